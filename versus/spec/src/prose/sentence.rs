//! A statement's sentences, in one spelling.

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

/// The most of a sentence that is quoted.
const MOST_MARKS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Story,
    Input,
    Limits,
}

pub struct Sentence {
    pub typed: String,
    pub text: String,
    pub section: Section,
    /// The part of the layout that it is about, if that is known.
    pub line: Option<usize>,
}

pub fn split(text: &str, section: Section) -> Vec<Sentence> {
    // KaTeX puts a subscript or a power on a line of its own.
    let text =
        regex!(" ?\n([^\n]{1,12})\n\u{200B}\n ?").replace_all(text, "_{$1}");
    let text =
        regex!("([0-9]) \n([0-9A-Za-z]{1,3})\n ").replace_all(&text, "$1^$2");
    // Bounds in brackets belong to the sentence before them.
    let text = regex!(r#"([^. ]\.(?: ?\([^가-힣\n]*\))?)[ \t]+"#)
        .replace_all(&text, "$1\n");
    let lines = text.lines().map(|line| {
        Vec::from_iter(line.split_whitespace())
            .join(" ")
            .replace(char::is_control, "")
    });
    let sentences =
        lines.filter(|line| !line.is_empty()).map(|line| Sentence {
            text: plain(&line),
            typed: line.chars().take(MOST_MARKS).collect(),
            section,
            line: None,
        });
    sentences.collect()
}

fn plain(line: &str) -> String {
    let text = regex!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(line, "^$0");
    let text = regex!("[₀-₉ᵢⱼ]+").replace_all(&text, "_$0");
    let spellings: [(&Regex, &str); 22] = [
        (
            regex!(
                r"^[-*•·] |[$`\u{200B}]|\\[()]|\\left|\\right|\\[,!]\s*|\{,?\}"
            ),
            "",
        ),
        (regex!(r"\\(?:text|math)[a-z]*\{([^{}]*)\}"), "$1"),
        (regex!(r"\\leqq?|\\le|<=|≦|⩽"), "≤"),
        (regex!(r"\\geqq?|\\ge|>=|≧|⩾"), "≥"),
        (regex!(r"\\neq|\\ne|!="), "≠"),
        (regex!(r"\\lt"), "<"),
        (regex!(r"\\gt"), ">"),
        (regex!("=="), "="),
        (
            regex!(r"(?-u)\((\w+), ?(\w+)\) ?(?u:≠) ?\((\w+), ?(\w+)\)"),
            "abs($1-$3) + abs($2-$4) > 0",
        ),
        (regex!(r"\\times|\\cdot\b|[×⋅]"), "*"),
        (regex!(r"([0-9]) ?[xX] ?(10)"), "$1*$2"),
        (regex!("[−–]"), "-"),
        (regex!(r"\\[lcv]?dots|[⋯⋮]|\.\.\.+"), "…"),
        (regex!("([A-Za-z]_?1)부터 ([A-Za-z]_?[A-Za-z])까지"), "$1, …, $2"),
        (
            regex!(
                r"([A-Za-z])\[1\], ?(?:[A-Za-z]\[2\], ?)?…, ?[A-Za-z]\[([A-Za-z])\]"
            ),
            "${1}_1, …, ${1}_$2",
        ),
        (regex!(r"([가-힣]) (째 줄)|(개의) 각( 줄)"), "$1$2$3$4"),
        (regex!("[‘’]"), "'"),
        (regex!("[“”]"), "\""),
        (regex!(r"([_^])\{([0-9A-Za-z]+)\}"), "$1$2"),
        (regex!(r"(\\? )+"), " "),
        // Words that explain a name: "n (= its height)", "the table(board)".
        (
            regex!(
                r" ?\(= ?[가-힣 ]+\)|([행열])\((?:row|column)\)|[가-힣]+\(([a-z_]{3,})\)([의은는])"
            ),
            "$1$2$3",
        ),
        (
            regex!(r#"([A-Za-z0-9'"\])]) (의|은|는|로|으로|과|와)([ 만])"#),
            "$1$2$3",
        ),
    ];
    let text = spellings.iter().fold(
        String::from_iter(text.nfkc()),
        |text, (pattern, plain)| {
            pattern.replace_all(&text, *plain).into_owned()
        },
    );
    let text = regex!(r"[0-9]{1,3}([,'][0-9]{3})+|\b[0-9]{1,3}( 000)+")
        .replace_all(&text, |number: &Captures| {
            number[0].replace([',', '\'', ' '], "")
        });
    let counts = ["여섯", "일곱", "여덟", "아홉"];
    let text =
        (6..).zip(counts).fold(text.into_owned(), |text, (count, word)| {
            text.replace(&format!("{word} "), &format!("{count}"))
        });
    let large = regex!(
        "([0-9]+)(만|백만|천만|억)( ?(?:보다|이하|이상|미만|개|까지|을|자|글자|[)≤<]|$))"
    );
    let in_digits = |number: &Captures| {
        let zeros = [("만", 4), ("백만", 6), ("천만", 7), ("억", 8)]
            .into_iter()
            .find(|(word, _)| *word == &number[2]);
        format!(
            "{}{}{}",
            &number[1],
            "0".repeat(zeros.map_or(0, |(_, zeros)| zeros)),
            &number[3]
        )
    };
    large.replace_all(&text, in_digits).trim().into()
}
