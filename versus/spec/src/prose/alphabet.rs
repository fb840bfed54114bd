//! The phrases that list the characters or words that a name may hold.

use std::collections::BTreeSet;

use regex::{Captures, Regex};

use super::Fact;
use super::names::{Kind, Name};
use super::subject::Context;

const QUOTED: &str = r#"'[^']'|"[^"]"|"[A-Za-z]+""#;

/// The words for kinds of characters, and those characters.
const CLASSES: [(&str, &str); 6] = [
    (
        "대 ?[,/]? ?소문자|소 ?대문자|(?:uppercase and lowercase|lowercase and uppercase) (?:English )?letters",
        "azAZ",
    ),
    ("소문자|lower-?case (?:English )?letters?", "az"),
    ("대문자|upper-?case (?:English )?letters?", "AZ"),
    ("(?:0(?:부터 | ?~ ?)9(?:까지의?)? |아라비아 )?숫자|digits?", "09"),
    ("공백(?: ?문자)?|spaces?", "  "),
    ("알파벳|영문자|English letters?", "azAZ"),
];

/// A list of characters or kinds of them, and words that say that it is whole.
pub fn pattern() -> String {
    let classes = CLASSES.map(|(words, _)| words).join("|");
    let item = format!(
        r"(?:(?:알파벳|영어|영문) ?)*(?:{classes}|{QUOTED}|\b[0-9A-Za-z])(?: 알파벳)?(?:;[^;]*;|\([^()]*\))?"
    );
    let list = format!(
        "{item}(?:(?:,? ?(?:또는|혹은|그리고|및) | ?,? (?:and/or|and|or) |, ?|[와과] |이?나 ){item})*"
    );
    let korean = "들?(?: ?만?으?로만? ?(?:이루어|이뤄|구성|된|되어)[가-힣]*(?: 있[가-힣]*)?|만이? (?:주어|존재|포함)[가-힣]*|[이가] (?:(?:빈칸|공백) 없이 )?주어[가-힣]*| 이?외[에의] (?:다른 )?문자는 주어지지 않[가-힣]*| (?:둘 )?중 하나|의 값만 가[가-힣]*| 한 글자| ?입니다| ?이다)";
    let english = "(?:consists?|consisting|contains?) (?:only )?(?:of )?(?:only )?|is (?:either )?";
    format!(r"({list}){korean}|(?:{english})({list})(?: only)?\.?$")
}

impl Context<'_> {
    pub fn alphabet(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        let list = regex!(r#";[^;]*;|([가-힣])\([^()]*\)|(?:(?:알파벳|영어|영문) ?)+([대소a-z'"])|(자) 알파벳"#)
            .replace_all(found.extract::<1>().1[0], "$1$2$3");
        // "A number is given" says nothing of characters.
        if regex!("(숫자|공백|[0-9A-Za-z])들?([이가] | ?입니다| ?이다)")
            .is_match(&found[0])
            && !list.contains([',', '와', '과', '나', '또', '혹'])
        {
            return None;
        }
        let (mut rest, mut marks) = (list.into_owned(), BTreeSet::new());
        for (words, ends) in CLASSES {
            let pattern = Regex::new(words).ok()?;
            if pattern.is_match(&rest) {
                marks.extend(between(ends));
                rest = pattern.replace_all(&rest, "").into_owned();
            }
        }
        marks.extend(
            regex!(r#"'(.)'|"(.[A-Za-z]*)"|\b(?:and|or|([0-9A-Za-z]))"#)
                .captures_iter(&rest)
                .filter_map(|mark| mark.iter().skip(1).flatten().next())
                .map(|mark| mark.as_str().to_owned()),
        );
        // "Made of these words" would be a text in which they are joined.
        let is_choice = regex!("하나|입니다|이다|^is").is_match(&found[0]);
        if !is_choice && marks.iter().any(|mark| mark.chars().count() > 1) {
            return None;
        }
        let name = |subject: &String| {
            let inner = subject
                .strip_prefix("len(")
                .map(|inner| inner.trim_end_matches(')'));
            self.names.get(inner.unwrap_or(subject))
        };
        subjects.iter().map(|subject| choices(name(subject)?, &marks)).collect()
    }

    /// The characters in "a string S of capitals". A story has other texts too,
    /// so it must give the name; and words before the list may be a part of it.
    pub fn alphabet_in_story(&self, text: &str) -> Option<Vec<Fact>> {
        let phrase = regex!(format!(
            "^(?:[가-힣]+[은는] )?(?:{}) 문자열 ([A-Za-z][A-Za-z0-9_]*)[이가을를]",
            pattern()
        ));
        let named = phrase.captures(text)?;
        let name = named.iter().flatten().last()?.as_str();
        self.alphabet(&regex!(pattern()).captures(&named[0])?, &[name.into()])
    }

    /// Takes "0 is a wall, and 1 is free" out of a sentence on a grid's line.
    pub fn legend(&self, text: &mut String) -> Option<Fact> {
        let name = self.only(self.line?).filter(|name| name.is_repeated)?;
        let mark = regex!(
            r#"['"(](\S)['")]|(?:^| )(-1|[0-9A-Za-z.#*])(?:[은는이가을를로와과,]|으로|[인일] 경우|라면)"#
        );
        let is_mark = |mark: &&str| {
            !mark.starts_with(char::is_alphabetic)
                || name.seen.iter().any(|word| word.contains(mark))
                || name.kind != Kind::Number
                    && mark.starts_with(char::is_uppercase)
                    && self.names.get(mark).is_none()
        };
        let found =
            Vec::from_iter(mark.captures_iter(text).filter_map(|found| {
                found
                    .iter()
                    .skip(1)
                    .flatten()
                    .find(|mark| is_mark(&mark.as_str()))
            }));
        let (first, last) = (found.first()?.start(), found.last()?.end());
        let start = regex!("줄에는? |[며고], ")
            .find_iter(&text[..first])
            .last()
            .map_or(0, |end| end.end());
        let end = regex!("[며고],? ")
            .find_at(text, last)
            .map_or(text.len(), |end| end.end());
        let says_more = regex!(
            "이상|이하|보다|부터|까지|~|항상|반드시|보장|적어도|하나[^씩]|한 ?[개번명]|나머지|그 외|같|다르|경우는 없"
        );
        let marks = found.iter().map(|mark| mark.as_str().to_owned()).collect();
        let fact = choices(name, &marks)
            .filter(|_| !says_more.is_match(&text[start..end]))?;
        text.replace_range(start..end, "");
        Some(fact)
    }
}

/// The characters from each odd one of `ends` to the next.
pub fn between(ends: &str) -> impl Iterator<Item = String> {
    let ranges = ends.as_bytes().chunks(2);
    ranges
        .flat_map(|ends| char::from(ends[0])..=char::from(ends[1]))
        .map(String::from)
}

/// `None` unless the name has only these in the samples.
pub fn choices(name: &Name, marks: &BTreeSet<String>) -> Option<Fact> {
    let are_characters = marks.iter().all(|mark| mark.chars().count() == 1);
    let is_listed = |word: &String| match are_characters {
        true => word.chars().all(|mark| marks.contains(&mark.to_string())),
        false => marks.contains(word),
    };
    (marks.len() > 1
        && name.kind != Kind::Size
        && name.seen.iter().all(is_listed))
    .then(|| Fact::Alphabet(name.name.clone(), marks.clone()))
}
