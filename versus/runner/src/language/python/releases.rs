//! Tells syntax that is newer than the local Python from a real mistake.

use crate::Source;
use crate::source::{Kind, Token};

/// The release of Python 3 that first takes what stands on this line, if that
/// is a known addition. `complaint` is the local Python's.
pub fn needed(source: &Source, line: usize, complaint: &str) -> Option<u32> {
    let code = source.code();
    let tokens = Vec::from_iter(code.iter().filter(|token| token.line == line));
    let words = Vec::from_iter(tokens.iter().map(|token| token.text));
    let text = source.line(line);
    let has_prefix = |letter: &str| {
        let is_prefix = |pair: &[&Token]| {
            pair[0].text.eq_ignore_ascii_case(letter)
                && pair[1].kind == Kind::Quoted
        };
        tokens.windows(2).any(is_prefix)
    };
    // Since 3.12 its fields may hold its own quotes, backslashes and line ends.
    let is_free_f_string = has_prefix("f")
        && (text.ends_with('{')
            || complaint.contains("backslash")
            || has_quote_in_field(&tokens)
                && text.matches('{').count() == text.matches('}').count());
    match words[..] {
        _ if is_free_f_string => Some(12),
        _ if has_prefix("t") => Some(14),
        ["except", _, ",", .., ":"] => Some(14),
        ["type", _, "=" | "[", ..] | ["def" | "class", _, "[", ..] => Some(12),
        ["except", "*", ..] => Some(11),
        ["match", .., ":"] => Some(10),
        _ if text.contains(":=") => Some(8),
        _ => None,
    }
}

/// Whether, read the old way, a string ends inside one of its fields.
fn has_quote_in_field(line: &[&Token]) -> bool {
    line.iter().any(|token| {
        token.kind == Kind::Quoted
            && token.text.matches('{').count() > token.text.matches('}').count()
    })
}

#[test]
fn additions_are_known_and_mistakes_are_not() {
    for (text, release) in [
        (r#"print(f"{" ".join(words)}")"#, Some(12)),
        ("type Grid = list[str]", Some(12)),
        ("def first[T](items: list[T]) -> T:", Some(12)),
        ("match command:", Some(10)),
        (r#"print(f"{total")"#, None),
        ("def first(:", None),
        ("print 3", None),
    ] {
        let source = Source::new("", crate::Syntax::Python, text);
        assert_eq!(needed(&source, 1, ""), release, "{text}");
    }
}
