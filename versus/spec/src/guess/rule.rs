//! Guesses what a name holds.

use std::collections::BTreeSet;

use locale::say;

use super::Remarked;

/// A rule for a name that has these values in the samples.
pub fn rule(name: &str, seen: Vec<String>) -> Remarked {
    match seen.iter().all(|word| is_number(word)) {
        true => (format!("? ≤ {name} ≤ ?"), samples_have(seen)),
        false => for_words(name, seen),
    }
}

/// Whether it is written as numbers are, and fits in 64 bits.
pub fn is_number(word: &str) -> bool {
    regex!(r"^-?(0|[1-9][0-9]*)(\.[0-9]+)?$").is_match(word)
        && word.replace('.', "").parse::<i64>().is_ok()
}

/// A remark on the least and the greatest of these numbers.
pub fn samples_have(mut seen: Vec<String>) -> String {
    seen.sort_by(|a, b| {
        a.parse().unwrap_or(0f64).total_cmp(&b.parse().unwrap_or(0.0))
    });
    match seen.first().zip(seen.last()) {
        Some((least, most)) => say!(
            "the samples have {least} … {most}",
            "예제에서는 {least} … {most}"
        ),
        None => say!("guess", "추측"),
    }
}

pub fn lengths(words: &[String]) -> Vec<String> {
    words.iter().map(|word| word.chars().count().to_string()).collect()
}

/// The same for values that are words, even if of digits.
pub fn for_words(name: &str, seen: Vec<String>) -> Remarked {
    let marks = BTreeSet::from_iter(seen.iter().flat_map(|word| word.chars()));
    let rule = if seen.iter().any(|word| word.chars().count() != 1) {
        let rule = format!(
            "{name} matches {}+; ? ≤ len({name}) ≤ ?",
            wide_class(&seen)
        );
        return (rule, samples_have(lengths(&seen)));
    } else if marks.len() <= 8 && !marks.contains(&'"') {
        format!("{name} in \"{}\"", String::from_iter(marks))
    } else {
        format!("{name} matches {}", wide_class(&seen))
    };
    (rule, say!("guess", "추측"))
}

pub const RANGES: [std::ops::RangeInclusive<char>; 3] =
    ['0'..='9', 'A'..='Z', 'a'..='z'];

/// The class of their characters, in which any letter or digit brings its like.
pub fn wide_class(words: &[String]) -> String {
    let mut marks =
        BTreeSet::from_iter(words.iter().flat_map(|word| word.chars()));
    for range in RANGES {
        if marks.iter().any(|mark| range.contains(mark)) {
            marks.extend(range);
        }
    }
    class(&marks)
}

/// A regular expression for any one of these.
pub fn class(marks: &BTreeSet<char>) -> String {
    let marks = Vec::from_iter(marks.iter().copied());
    let runs = marks.chunk_by(|&a, &b| {
        a.is_alphanumeric() && b.is_alphanumeric() && a as u32 + 1 == b as u32
    });
    let runs = runs.map(|run| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        [mark @ ('"' | '\'' | '#' | ' ' | ';')] => {
            format!("\\x{:x}", *mark as u8)
        }
        _ => regex_syntax::escape(&String::from_iter(run)),
    });
    format!("[{}]", runs.collect::<String>())
}
