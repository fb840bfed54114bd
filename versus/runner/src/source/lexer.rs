//! Splits code into tokens: just enough to tell code from comments and
//! strings. It takes any text, and the tokens always add up to that text.

use crate::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Space,
    Comment,
    /// A string or a character.
    Quoted,
    Number,
    Keyword,
    Word,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The line that it starts on, from 1.
    pub line: usize,
}

impl Token<'_> {
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment)
    }
}

pub fn tokens(
    mut rest: &str,
    syntax: Syntax,
) -> impl Iterator<Item = Token<'_>> {
    let (mut line, mut wants_value) = (1, true);
    std::iter::from_fn(move || {
        let pattern = pattern(rest)
            .filter(|_| wants_value && syntax.runtime() == Syntax::JavaScript);
        let (kind, length) = pattern
            .map(|it| (Kind::Quoted, it))
            .or_else(|| next(rest, syntax))?;
        let token = Token { kind, text: &rest[..length], line };
        line += token.text.matches('\n').count();
        rest = &rest[length..];
        if token.is_code() {
            wants_value = token.text == "return"
                || kind == Kind::Mark && !")]}+-".contains(token.text);
        }
        Some(token)
    })
}

/// The value of a literal, or its whole part.
pub fn number(literal: &str) -> Option<i64> {
    let digits = literal.to_ascii_lowercase().replace(['_', '\''], "");
    let digits = digits.trim_end_matches(['l', 'u']);
    match digits.strip_prefix("0x") {
        Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16).ok(),
        None => digits
            .parse()
            .ok()
            .or_else(|| digits.parse().ok().map(|decimal: f64| decimal as i64)),
    }
}

/// The kind and the length of the token that `text` starts with.
fn next(text: &str, syntax: Syntax) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let (python, script) =
        (syntax == Syntax::Python, syntax.runtime() == Syntax::JavaScript);
    let run =
        |of: fn(char) -> bool| text.find(|c| !of(c)).unwrap_or(text.len());
    let in_word = |c: char| {
        c.is_ascii_alphanumeric()
            || "_$".contains(c)
            || !(c.is_ascii() || c.is_whitespace())
    };

    Some(if first.is_whitespace() {
        (Kind::Space, run(char::is_whitespace))
    } else if text.starts_with(if python { "#" } else { "//" }) {
        (Kind::Comment, run(|c| c != '\n'))
    } else if !python && text.starts_with("/*") {
        (Kind::Comment, text[2..].find("*/").map_or(text.len(), |at| at + 4))
    } else if first == '"'
        || first == '`' && script
        || first == '\'' && (python || script || is_character(text))
    {
        (Kind::Quoted, quoted(text, syntax))
    } else if first.is_ascii_digit() {
        (Kind::Number, run(in_word))
    } else if in_word(first) {
        let word = &text[..run(in_word)];
        let is_keyword = syntax.is_keyword(word);
        (if is_keyword { Kind::Keyword } else { Kind::Word }, word.len())
    } else {
        (Kind::Mark, first.len_utf8())
    })
}

/// The length of the regular expression that `text` starts with, if it does.
fn pattern(text: &str) -> Option<usize> {
    let body =
        text.strip_prefix('/').filter(|it| !it.starts_with(['/', '*']))?;
    let (mut marks, mut in_class) = (body.char_indices(), false);
    loop {
        match marks.next()? {
            (_, '\n') => return None,
            (_, '\\') => _ = marks.next(),
            (_, mark @ ('[' | ']')) => in_class = mark == '[',
            (at, '/') if !in_class => return Some(at + 2),
            _ => {}
        }
    }
}

/// Tells `'a'` from a Rust lifetime or a C++ digit separator.
fn is_character(text: &str) -> bool {
    text.starts_with("'\\") || text.chars().nth(2) == Some('\'')
}

/// The length of the string that `text` starts with, closed or not.
fn quoted(text: &str, syntax: Syntax) -> usize {
    let triple =
        matches!(syntax, Syntax::Python | Syntax::Java | Syntax::Kotlin)
            && (text.starts_with("\"\"\"") || text.starts_with("'''"));
    let quote = &text[..if triple { 3 } else { 1 }];
    let mut marks = text.char_indices().skip(quote.len());
    while let Some((at, mark)) = marks.next() {
        if mark == '\\' {
            marks.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if mark == '\n'
            && !triple
            && quote != "`"
            && syntax != Syntax::Rust
        {
            return at;
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Syntax::{Cpp, Java, JavaScript, Python, Rust};

    fn only(kind: Kind, text: &str, syntax: Syntax) -> Vec<&str> {
        tokens(text, syntax)
            .filter(|t| t.kind == kind)
            .map(|t| t.text)
            .collect()
    }

    #[test]
    fn comments_and_strings_hide_one_another() {
        let java = r#"a = "// \" /*"; /* " */ b = '"'; // c"#;
        assert_eq!(only(Kind::Quoted, java, Java), [r#""// \" /*""#, "'\"'"]);
        assert_eq!(only(Kind::Comment, java, Java), ["/* \" */", "// c"]);
        let python = "a // 2 # half\n\"\"\"x\n# y\"\"\"";
        assert_eq!(only(Kind::Comment, python, Python), ["# half"]);
        let script = "a / b / f(/[/'(]/, 'cd', `\n`)";
        assert_eq!(
            only(Kind::Quoted, script, JavaScript),
            ["/[/'(]/", "'cd'", "`\n`"]
        );
        assert_eq!(only(Kind::Quoted, "&'a str, 'b'", Rust), ["'b'"]);
        assert_eq!(only(Kind::Quoted, "1'000'000 \"open\nx", Cpp), ["\"open"]);
    }

    proptest::proptest! {
        #[test]
        fn the_tokens_add_up_to_the_text(text in "[ \n/*#'\"\\\\a1가\u{2005}]{0,40}") {
            for syntax in Syntax::ALL {
                let joined: String = tokens(&text, syntax).map(|t| t.text).collect();
                assert_eq!(joined, text);
            }
        }
    }
}
