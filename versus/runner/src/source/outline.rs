//! Where a source's functions and loops are, as far as tokens can tell.

use std::ops::{Range, RangeInclusive};

use super::{Kind, Source, Token, starts_with};
use crate::Syntax;

/// The most tokens between a function's arguments and its body.
const LONGEST_SUFFIX: usize = 24;

/// A function or a loop.
pub struct Block<'a> {
    /// The function's name. A loop has none.
    pub function: Option<&'a str>,
    /// Its place in [`Source::code`], from the name or the loop's keyword.
    pub tokens: Range<usize>,
    pub lines: RangeInclusive<usize>,
}

/// The blocks of `source`, whose tokens are `code`, in the order of their
/// beginnings.
pub fn blocks<'a>(source: &Source, code: &[Token<'a>]) -> Vec<Block<'a>> {
    let closers = closers(code);
    let found = match source.syntax {
        Some(Syntax::Python) => indented(source, code, &closers),
        syntax => {
            let end = |at: usize| match syntax {
                Some(Syntax::JavaScript | Syntax::TypeScript) => {
                    assigned(code, &closers, at)
                        .or_else(|| braced(code, &closers, at))
                }
                // A call may be followed by a block, as in `repeat(n) {}`.
                Some(Syntax::Kotlin)
                    if !is_loop(code[at].text)
                        && (at == 0 || code[at - 1].text != "fun") =>
                {
                    None
                }
                _ => braced(code, &closers, at),
            };
            (0..code.len()).filter_map(|at| Some(at..end(at)? + 1)).collect()
        }
    };
    let blocks = found.into_iter().map(|tokens| {
        let (first, last) = (code[tokens.start], code[tokens.end - 1]);
        let function = (!is_loop(first.text)).then_some(first.text);
        Block { function, tokens, lines: first.line..=last.line }
    });
    blocks.collect()
}

fn is_loop(word: &str) -> bool {
    matches!(word, "for" | "while" | "do" | "loop")
}

/// For each opening bracket, where it closes; for any other token, itself.
pub fn closers(code: &[Token]) -> Vec<usize> {
    let (mut closers, mut open) = (Vec::from_iter(0..code.len()), Vec::new());
    for (at, token) in code.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(at),
            ")" | "]" | "}" => {
                open.pop().into_iter().for_each(|it| closers[it] = at)
            }
            _ => {}
        }
    }
    closers
}

/// The last token of the block that begins at `at`, if one does.
fn braced(code: &[Token], closers: &[usize], at: usize) -> Option<usize> {
    let text = |at: usize| code.get(at).map_or("", |token| token.text);
    let outer =
        std::iter::successors(Some(at), |&it| Some(closers.get(it)? + 1));
    let mut outer = outer.take_while(|&it| it < code.len());
    if code[at].kind == Kind::Keyword && is_loop(text(at)) {
        let body =
            outer.take(1000).find(|&it| matches!(text(it), "{" | ";"))?;
        return Some(closers[body]);
    }
    let is_call = matches!(text(at.wrapping_sub(1)), "new" | "." | "@");
    if code[at].kind != Kind::Word || text(at + 1) != "(" || is_call {
        return None;
    }
    outer.nth(1);
    let mut suffix = outer.take(LONGEST_SUFFIX).peekable();
    let first = text(*suffix.peek()?);
    let may_follow = ["{", "throws", "const", "noexcept", "-", ":"];
    let end =
        suffix.find(|&it| matches!(text(it), "{" | ";" | ")" | "}" | "="))?;
    (may_follow.contains(&first) && text(end) == "{").then(|| closers[end])
}

/// The same for `f = function () {}` and `f = (a) => a`.
fn assigned(code: &[Token], closers: &[usize], at: usize) -> Option<usize> {
    if code[at].kind != Kind::Word || !starts_with(&code[at + 1..], "=") {
        return None;
    }
    let after = |at: usize| {
        closers.get(at).map(|it| it + 1).filter(|&it| it < code.len())
    };
    let mut outer = std::iter::successors(after(at + 1), |&it| after(it));
    let (first, second) = (outer.next()?, outer.next()?);
    if code[first].text == "function" {
        return outer
            .take(2)
            .find(|&it| code[it].text == "{")
            .map(|it| closers[it]);
    }
    let body = outer.nth(1).filter(|_| starts_with(&code[second..], "= >"))?;
    let goes_on = |&it: &usize| {
        code[it].line == code[it - 1].line && code[it].text != ";"
    };
    Some(closers[outer.take_while(goes_on).last().unwrap_or(body)])
}

fn indented(
    source: &Source,
    code: &[Token],
    closers: &[usize],
) -> Vec<Range<usize>> {
    let indents: Vec<_> = source
        .text
        .lines()
        .map(|it| it.len() - it.trim_start().len())
        .collect();
    let (mut blocks, mut open) = (Vec::<Range<usize>>::new(), Vec::new());
    let mut at = 0;
    while let Some(token) = code.get(at) {
        if at == 0 || code[at - 1].line < token.line {
            let indent = indents[token.line - 1];
            while let Some((block, _)) = open.pop_if(|(_, it)| *it >= indent) {
                let ended: &mut Range<usize> = &mut blocks[block];
                ended.end = at.max(ended.start + 1);
            }
            let is_function = token.text == "def" && at + 1 < code.len();
            let is_lambda = starts_with(&code[at + 1..], "= lambda");
            if is_function || is_lambda || matches!(token.text, "for" | "while")
            {
                open.push((blocks.len(), indent));
                blocks.push(at + usize::from(is_function)..code.len());
            }
        }
        at = closers[at] + 1;
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(syntax: Syntax, text: &str) -> String {
        let source = Source::new("", syntax, text);
        let blocks = blocks(&source, &source.code()).into_iter();
        let words = blocks.map(|it| {
            format!("{} {:?}", it.function.unwrap_or("loop"), it.lines)
        });
        words.collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn finds_functions_and_loops() {
        let java = "class A {\nvoid f(int a) throws E, F {\nif (g(a)) { new B() {}; }\nfor (;;)\nh(1);\n} }";
        assert_eq!(outline(Syntax::Java, java), "f 2..=6, loop 4..=5");
        let python = "def f(\na):\n  for x in a:\n    g(\nx)\n  return\nf()";
        assert_eq!(outline(Syntax::Python, python), "f 1..=6, loop 3..=5");
    }

    proptest::proptest! {
        #[test]
        fn any_text_has_blocks_inside_it(text in "(def|for|f|=|=>|[ \n(){};])*") {
            for syntax in Syntax::ALL {
                let source = Source::new("", syntax, &text);
                for block in blocks(&source, &source.code()) {
                    assert!(*block.lines.end() <= text.lines().count());
                }
            }
        }
    }
}
