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
    let lines = text
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    let sentences =
        lines.filter(|line| !line.is_empty()).map(|line| Sentence {
            text: plain(&line),
            typed: line
                .chars()
                .filter(|mark| !mark.is_control())
                .take(MOST_MARKS)
                .collect(),
            section,
            line: None,
        });
    sentences.collect()
}

fn plain(line: &str) -> String {
    let text = regex!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(line, "^$0");
    let text = regex!("[₀-₉ᵢⱼ]+").replace_all(&text, "_$0");
    let spellings: [(&Regex, &str); 17] = [
        (
            regex!(
                r"^[-*•·] |[$`\u{200B}]|\\[()]|\\left|\\right|\\[,!]\s*|\{,\}"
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
        (regex!(r"\\times|\\cdot\b|[×⋅]"), "*"),
        (regex!(r"([0-9]) ?[xX] ?(10)"), "$1*$2"),
        (regex!("[−–]"), "-"),
        (regex!(r"\\[lcv]?dots|[⋯⋮]|\.\.\.+"), "…"),
        (regex!("[‘’]"), "'"),
        (regex!("[“”]"), "\""),
        (regex!(r"([_^])\{([0-9A-Za-z]+)\}"), "$1$2"),
        (regex!(r"\\ | +"), " "),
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
    let text = regex!("[0-9]{1,3}(,[0-9]{3})+")
        .replace_all(&text, |number: &Captures| number[0].replace(',', ""));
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

impl Sentence {
    pub fn is_conditional(&self) -> bool {
        self.section != Section::Story && regex!(r"(?i)(라|이|다|으)면|경우에?는?,? [^없]|[일할] 때|제외|\b(if|when|unless|except)\b").is_match(&self.text)
    }

    /// Whether the `rest`, which is not understood, seems to limit the input.
    pub fn may_constrain(&self, rest: &str, has_facts: bool) -> bool {
        if self.section == Section::Story {
            return regex!(r"(?i)보장|입력으로 주어지는 [^ ]+[은는] |길이가 같은|주어지지 않|만 (입력으로 )?주어|경우는 없|중복(된|되는) [^ ]+ 없|서로 다른 [^ ]+ ?(이|가|을|를|로) ?(주어|담|이루)|정렬된|(^|[ 진])트리[^플]|guarantee|may assume|distinct|sorted in|permutation|[≤≥]").is_match(rest);
        }
        let of_layout = regex!(concat!(
            r"(공백|빈 ?칸|띄어쓰기)[가-힣]* ?(없이|하나를|한 칸[가-힣]*)?|사이에|줄로 (이루어|구성)|케이스로 (이루어|구성)",
            r"|[A-Za-z0-9][-+A-Za-z0-9 ]*(번째|번|행|열|줄|개의 줄)|[A-Za-z_][A-Za-z0-9_]*[0-9]|다음과 같[가-힣]*|^인 입력만 주어|그 외에 다른 문자는 주어지지 않|[0-9]차원",
            r"|(?i:in the following format|inclusive|[01]-indexed)",
        ));
        let rest = &of_layout.replace_all(rest, " ");
        let is_permission =
            regex!(r"수도? 있(다|습니다|음)\.?$").is_match(rest);
        let is_about_output = regex!("(?i)return|리턴|반환|출력|(고려|생각|구분)하지 않|정해져 ?있지 않|무시|취급|정의합|해야 [합한]|하면 [된됩]")
            .is_match(rest)
            && !regex!("주어|입력|보장|(?i:guarantee)").is_match(rest);
        let is_definition = regex!(r"(의미|뜻)(합니다|한다|입니다)|나타(냅니다|낸다)|^예를 들|추가 제한 ?사항 없|오버플로|^(?i:for example)").is_match(rest);
        let has_bound = regex!(
            "[≤≥<>≠]|이상|이하|미만|초과|최[대소] ?[0-9]|넘|항상|반드시|보장"
        )
        .is_match(rest);
        if (is_permission || is_definition) && !has_bound
            || is_about_output && !has_facts
        {
            return false;
        }
        let has_cue = regex!(concat!(
            "[0-9=]|보다|다[르른릅]|중복|정렬|차순|적어도|유일|없|않|아[니닌닙][^지]|홀수|짝수|배수|소수|실수|만 |뿐|같[다습고은]|동일|일치",
            "|연결되|트리|순열|존재|범위|로만? ?(이루어|구성)|올바른",
            r"|(?i:\b(no|not|never|always|at most|at least|less|greater|distinct|unique|sorted|exactly|guarantee\w*|only|valid|tree|connected|permutation|even|odd|sum)\b)",
        ));
        let is_about_kind = regex!(
            r"^[A-Za-z0-9_]+ ?[은는] .*[가-힣]입니다\.?$|(정수|자연수|문자열|배열)(입니다|이다|임)?\.?$|(?i:integers?)\.?$"
        )
        .is_match(rest);
        has_bound
            || has_cue.is_match(rest)
            || self.section == Section::Limits
                && !has_facts
                && !is_about_kind
                && regex!("주어|입력|[A-Za-z]").is_match(rest)
    }
}
