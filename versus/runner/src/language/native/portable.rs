//! Makes up for a compiler that is not the judges' GCC on 64-bit Linux.
//!
//! What is cheap to bridge is rewritten, and no line moves. The rest is "not
//! run", since it says nothing of the solution.

use std::ops::Range;

use crate::installation::Installation;
use crate::source::{Kind, Token, starts_with, tokens};
use crate::{Source, Syntax, Unavailable};

/// The names that stand for a `long`, and their twins for a `long long`.
const LONG_NAMES: [(&str, &str); 13] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("to_ulong", "to_ullong"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

const SCALARS: [&str; 7] =
    ["bool", "char", "double", "int", "ll", "long", "short"];

/// The errors of Clang's that GCC gives too, for certain.
const PLAIN_ERRORS: [&str; 6] = [
    "expected ",
    "extraneous ",
    "missing terminating ",
    "redefinition of ",
    "unknown type name ",
    "use of undeclared identifier ",
];

/// The bits of precision in a `long double` on the judges' x86.
const EXTENDED_DIGITS: u32 = 64;

pub fn is_clang(compiler: &Installation) -> bool {
    compiler.setting("#define __clang__ ").is_some()
}

fn has_narrow_long(compiler: &Installation) -> bool {
    compiler.number("#define __SIZEOF_LONG__ ") == Some(4)
}

/// A source's text, so that it means to this compiler what it does to the judges'.
pub fn bridged(text: &str, compiler: &Installation) -> String {
    let all = Vec::from_iter(tokens(text, Syntax::Cpp));
    let places = Vec::from_iter((0..all.len()).filter(|&at| all[at].is_code()));
    let code = Vec::from_iter(places.iter().map(|&at| all[at]));
    let mut words =
        Vec::from_iter(all.iter().map(|token| token.text.to_owned()));
    let (is_narrow, is_clang) = (has_narrow_long(compiler), is_clang(compiler));
    for at in 0..code.len() {
        if is_narrow && let Some(wide) = widened(&code, at) {
            words[places[at]] = wide;
        }
        // Clang takes no braces there, so a second variable's value clears it.
        if is_clang && let Some(braces) = zeroed_array(&code, at) {
            let (array, cleared) = (code[at].text, format!("versus_{at}_"));
            places[braces.clone()]
                .iter()
                .for_each(|&place| words[place].clear());
            words[places[braces.start]] = format!(
                ", *{cleared} = (__typeof__({cleared}))__builtin_memset({array}, 0, sizeof {array})"
            );
        }
    }
    words.concat()
}

/// On Windows a `long` has 32 bits, so it is spelt `long long`.
fn widened(code: &[Token], at: usize) -> Option<String> {
    let Token { kind, text, .. } = code[at];
    let word = |at: usize| code.get(at).map_or("", |token| token.text);
    let is_modifier =
        |word: &&str| matches!(*word, "int" | "signed" | "unsigned");
    match kind {
        Kind::Keyword if text == "long" => {
            let before =
                (0..at).rev().map(word).find(|word| !is_modifier(word));
            let after = (at + 1..).map(word).find(|word| !is_modifier(word));
            let is_alone = ![before, after]
                .iter()
                .any(|word| matches!(word, Some("long" | "double")));
            is_alone.then(|| "long long".into())
        }
        Kind::Number
            if word(at.wrapping_sub(1)) != "." && word(at + 1) != "." =>
        {
            let is_decimal =
                text.contains(['e', 'E']) && !text.contains(['x', 'X']);
            let mut suffix = text.match_indices(['l', 'L']);
            let (place, letter) = suffix.next().filter(|_| !is_decimal)?;
            suffix
                .next()
                .is_none()
                .then(|| [&text[..place], letter, &text[place..]].concat())
        }
        Kind::Quoted => Some(with_wide_conversions(text)),
        Kind::Word => {
            let twin = LONG_NAMES.iter().find(|(name, _)| *name == text);
            twin.map(|(_, wide)| wide.to_string())
        }
        _ => None,
    }
}

/// `%lld` for `%ld`, and so on.
fn with_wide_conversions(format: &str) -> String {
    let mut pieces = Vec::from_iter(format.split('%').map(String::from));
    for piece in &mut pieces[1..] {
        let width =
            piece.find(|mark| !"0123456789-+*.".contains(mark)).unwrap_or(0);
        if ["ld", "li", "lu", "lx"]
            .iter()
            .any(|long| piece[width..].starts_with(long))
        {
            piece.insert(width, 'l');
        }
    }
    pieces.join("%")
}

/// The place of `= {0}` in `int a[n] = {0}`, if the name is at `name` and the
/// length is a variable.
fn zeroed_array(code: &[Token], name: usize) -> Option<Range<usize>> {
    let word = |at: usize| code.get(at).map_or("", |token| token.text);
    let line_of = |at: usize| {
        code.iter().filter(move |token| token.line == code[at].line)
    };
    let is_declared = || match word(name.wrapping_sub(1)) {
        "," => line_of(name)
            .next()
            .is_some_and(|first| SCALARS.contains(&first.text)),
        before => SCALARS.contains(&before),
    };
    if word(name + 1) != "[" || !is_declared() {
        return None;
    }
    let end =
        (name..).find(|&at| matches!(word(at), "=" | "{" | ";" | "," | ""))?;
    let is_constant = |length: &str| {
        (0..name).filter(|&at| word(at) == length).take(1).all(|first| {
            line_of(first).any(|token| {
                matches!(token.text, "define" | "const" | "constexpr" | "enum")
            })
        })
    };
    code[name + 1..end]
        .iter()
        .find(|token| token.kind == Kind::Word && !is_constant(token.text))?;
    let open = end + usize::from(word(end) == "=");
    let zeros =
        ["{ }", "{ 0 }", "{ 0 , }", "{ false }", "{ false , }", "{ { 0 } }"];
    let zeros =
        zeros.into_iter().find(|zeros| starts_with(&code[open..], zeros))?;
    Some(end..open + zeros.split(' ').count())
}

/// Why this compiler cannot give a solution the verdict that the judges' would.
pub fn obstacle(
    source: &Source,
    compiler: &Installation,
) -> Option<Unavailable> {
    let digits = compiler.number("#define __LDBL_MANT_DIG__ ")?;
    let code = source.code();
    let mut places =
        code.windows(2).filter(|pair| starts_with(pair, "long double"));
    // A template declares `typedef long double ld` whether that is used or not.
    let is_used = |pair: &&[Token]| {
        let line = code.iter().filter(|token| token.line == pair[0].line);
        let words = Vec::from_iter(line.map(|token| token.text));
        match words[..] {
            ["typedef", "long", "double", alias, ";"]
            | ["using", alias, "=", "long", "double", ";"]
            | ["#", "define", alias, "long", "double"] => {
                code.iter().filter(|token| token.text == alias).count() > 1
            }
            _ => true,
        }
    };
    let pair = places.find(is_used).filter(|_| digits < EXTENDED_DIGITS)?;
    Some(Unavailable::NarrowLongDouble { line: pair[0].line })
}

/// Whether the judges' compiler may well take what this one has refused.
pub fn is_in_doubt(complaint: &str, compiler: &Installation) -> bool {
    let first = complaint.lines().find_map(|line| line.split_once(" error: "));
    let (place, error) = first.unwrap_or_default();
    if has_narrow_long(compiler) && error.contains("redefinition") {
        // Overloads for `long` and for `long long` have become one.
        return error.contains("long long");
    }
    let is_plain = place.contains("main.c")
        && PLAIN_ERRORS.iter().any(|plain| error.starts_with(plain))
        && !error.contains("'_")
        && !error.contains("different kind");
    is_clang(compiler) && !is_plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bridged_for(identity: &str, text: &str) -> String {
        bridged(
            text,
            &Installation { identity: identity.into(), ..Default::default() },
        )
    }

    #[test]
    fn a_long_of_32_bits_is_widened_and_no_other_type() {
        let narrow = "#define __SIZEOF_LONG__ 4";
        let text = r#"unsigned long a = 1UL << 40, b = LONG_MAX; printf("%3ld %lld %lf");"#;
        assert_eq!(
            bridged_for(narrow, text),
            r#"unsigned long long a = 1ULL << 40, b = LLONG_MAX; printf("%3lld %lld %lf");"#
        );
        assert_eq!(bridged_for("#define __SIZEOF_LONG__ 8", text), text);
        let wide =
            "long long a = 1LL; long int long b; long double c = 1.5L + 1e9L;";
        assert_eq!(bridged_for(narrow, wide), wide);
    }

    #[test]
    fn only_a_zeroed_array_of_variable_length_is_rewritten_for_clang() {
        let is_rewritten = |declaration: &str| {
            let text = format!("const int M = 9;\nint n;\n{declaration}");
            bridged_for("#define __clang__ 1", &text) != text
        };
        assert!(
            ["int s[n+1] = {0};", "int a, s[M][n]{};"].map(is_rewritten)
                == [true; 2]
        );
        let kept = ["int s[M] = {0};", "v[n] = {0};", "int s[n] = {0, 1};"];
        assert_eq!(kept.map(is_rewritten), [false; 3]);
    }
}
