//! Tells which problem a file solves, when the user has not said.

use clap::ValueEnum;
use unicode_normalization::UnicodeNormalization;

use crate::code::Source;
use crate::topic::Statement;

/// A problem's number is believed before its name, and the path, from its end,
/// before the text.
pub fn statement_of(source: &Source) -> Option<&'static Statement> {
    let places = source.name.rsplit(['/', '\\']).chain([source.text.as_str()]);
    let places: Vec<String> =
        places.map(|text| text.to_lowercase().nfc().collect()).collect();
    let find = |clues: fn(&Statement) -> Vec<String>| {
        places.iter().find_map(|place| {
            let mut statements = Statement::value_variants().iter();
            statements
                .find(|it| clues(it).iter().any(|clue| mentions(place, clue)))
        })
    };
    find(|it| vec![it.number.to_string()]).or_else(|| {
        find(|it| it.clues.iter().map(ToString::to_string).collect())
    })
}

/// Whether `clue` is in `text`, and is not part of a longer word or number.
fn mentions(text: &str, clue: &str) -> bool {
    let continues =
        |mark: char| match clue.starts_with(|it: char| it.is_ascii_digit()) {
            true => mark.is_ascii_digit(),
            false => mark.is_ascii_alphabetic(),
        };
    text.match_indices(clue).any(|(at, _)| {
        !text[..at].ends_with(continues)
            && !text[at + clue.len()..].starts_with(continues)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_outrank_names_and_paths_outrank_text() {
        for (name, text, problem) in [
            ("hanoi/BOJ1914.java", "", Some("hanoi-big")),
            ("log/하노이탑.py", "", Some("hanoi")),
            ("w3/Main.java", "// 백준 1938", Some("log")),
            ("w3/a.cpp", "if (c == 'B')", Some("log")),
            ("hanoi.py", "from math import log", Some("hanoi")),
            ("blog/19380.py", "logger", None),
        ] {
            let source =
                Source { name: name.into(), syntax: None, text: text.into() };
            assert_eq!(
                statement_of(&source).map(|it| it.name),
                problem,
                "{name}"
            );
        }
    }
}
