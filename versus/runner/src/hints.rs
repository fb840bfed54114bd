//! Lines of a source that may explain its verdict.

use std::collections::BTreeSet;

use crate::errors;
use crate::source::outline::{self, Block};
use crate::source::{Source, Token, effects, starts_with};

/// What is opened there is a standard stream after all.
const STANDARD_STREAMS: [&str; 7] = [
    "0",
    "1",
    "sys",
    "FileDescriptor",
    "\"/dev/stdin\"",
    "'/dev/stdin'",
    "NULL",
];

/// The first line that opens a file.
pub fn redirect(source: &Source) -> Option<usize> {
    let (code, patterns) =
        (source.code(), source.syntax?.vocabulary().redirects);
    let blocks = outline::blocks(source, &code);
    let opens = |&(at, pattern): &(usize, &str)| {
        let next = code.get(at + pattern.split(' ').count());
        let is_own = blocks.iter().any(|it| it.function == Some(code[at].text));
        let is_method =
            at > 0 && code[at - 1].text == "." && pattern.starts_with("open");
        !is_own
            && !is_method
            && next.is_none_or(|it| !STANDARD_STREAMS.contains(&it.text))
    };
    live_matches(&code, patterns).find(opens).map(|(at, _)| code[at].line)
}

/// The lines that may write or delete a file, start a process or use the
/// network, and are more than an import.
pub fn outside_calls(source: &Source) -> Vec<usize> {
    let code = source.code();
    let live = Vec::from_iter(live(&code).map(|at| code[at].line));
    let is_import = |line| {
        let first = source.line(line).split(' ').next();
        matches!(first, Some("import" | "from" | "use"))
    };
    let mut lines = effects::lines(source, &[]);
    lines.retain(|&line| live.contains(&line) && !is_import(line));
    lines.dedup();
    lines
}

/// The line that the sandbox has refused, if the run's `errors` name one, or
/// only one line can be meant.
pub fn refused(source: &Source, errors: &str) -> Option<usize> {
    let mut lines = BTreeSet::from_iter(outside_calls(source));
    lines.extend(redirect(source));
    let only = lines.first().copied().filter(|_| lines.len() == 1);
    let mut own =
        errors.lines().filter(|frame| frame.contains(source.file_name()));
    own.find_map(errors::own_line)
        .or(only)
        .filter(|_| errors::is_refusal(errors))
}

/// A line that flushes the output, and can be reached again and again: in a
/// loop, or else in a function other than `main`.
pub fn flush(source: &Source) -> Option<usize> {
    let (code, patterns) = (source.code(), source.syntax?.vocabulary().flushes);
    let blocks = outline::blocks(source, &code);
    let is_recursive = |block: &Block| {
        let mut body = code[block.tokens.clone()].iter().skip(1);
        body.any(|token| Some(token.text) == block.function)
    };
    let inside = |wanted: &dyn Fn(&Block) -> bool| {
        let mut places =
            live_matches(&code, patterns).map(|(at, _)| at).take(100);
        places.find(|at| {
            blocks.iter().any(|it| it.tokens.contains(at) && wanted(it))
        })
    };
    let place =
        inside(&|block| block.function.is_none() || is_recursive(block))
            .or_else(|| inside(&|block| block.function != Some("main")));
    place.map(|at| code[at].line)
}

/// The places outside `#if` blocks, which is where people keep their `freopen`
/// from the judge.
fn live(code: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0u32;
    (0..code.len()).filter(move |&at| {
        let here = |pattern: &&str| starts_with(&code[at..], pattern);
        if ["# if", "# ifdef", "# ifndef"].iter().any(here) {
            depth += 1;
        } else if here(&"# endif") {
            depth = depth.saturating_sub(1);
        }
        depth == 0
    })
}

/// Where the patterns stand among those places.
fn live_matches<'a>(
    code: &'a [Token],
    patterns: &'a [&str],
) -> impl Iterator<Item = (usize, &'a str)> {
    live(code).filter_map(move |at| {
        let mut patterns = patterns.iter().copied();
        Some((at, patterns.find(|pattern| starts_with(&code[at..], pattern))?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Syntax::{Cpp, Java, Python};

    #[test]
    fn only_a_live_redirect_is_pointed_at() {
        let guarded = "#ifndef ONLINE_JUDGE\nfreopen(a);\n#endif\n";
        for (syntax, text, line) in [
            (Java, "// System.setIn(a);\nSystem.setIn(b);", Some(2)),
            (Python, "\n\nsys.stdin=open('in.txt')", Some(3)),
            (Python, "sys.stdin = open(0) # freopen()", None),
            (Python, "def open(r): pass\nopen(2)", None),
            (Python, "door.open(2)", None),
            (Java, "void f() { open(2); }", None),
            (Cpp, guarded, None),
            (Cpp, &format!("{guarded}freopen(b);"), Some(4)),
        ] {
            assert_eq!(
                redirect(&Source::new("", syntax, text)),
                line,
                "{text}"
            );
        }
    }

    #[test]
    fn the_flush_is_one_that_can_repeat() {
        let once = "void main() { System.out.println(count); }\n";
        let again = "void h() { h(); System.out.printf(a, b); }";
        assert_eq!(flush(&Source::new("", Java, once)), None);
        assert_eq!(
            flush(&Source::new("", Java, &format!("{once}{again}"))),
            Some(2)
        );
    }
}
