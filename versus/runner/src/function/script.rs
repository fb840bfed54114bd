//! Takes a member's own test calls out of a script.
//!
//! They would run before ours, and leave their globals changed.

use std::ops::Range;

use super::Entry;
use crate::Syntax;
use crate::source::outline::{self, closers};
use crate::source::{Kind, Source, Token, starts_with};

/// A statement with one of these is there only to try the function out.
const TRIAL_SIGNS: [&str; 5] =
    ["input (", "open (", "stdin", "readFileSync", "__name__"];

const DEFINERS: [&str; 7] =
    ["export", "def", "class", "import", "from", "@", "function"];

/// The source with spaces for each top-level statement that leads to a call of
/// the function, reads input, or uses what such a statement made.
pub fn without_trials(source: &Source, entry: &Entry) -> String {
    let code = source.code();
    let mut functions = outline::blocks(source, &code);
    functions.retain(|it| it.function.is_some());
    let mentions = |tokens: &[Token], names: &[&str]| {
        tokens.iter().any(|it| names.contains(&it.text))
    };

    let mut tainted =
        vec![entry.owners.first().unwrap_or(&entry.name).as_str()];
    while let Some(name) = functions.iter().find_map(|it| {
        it.function.filter(|name| {
            !tainted.contains(name)
                && mentions(&code[it.tokens.clone()], &tainted)
        })
    }) {
        tainted.push(name);
    }

    let offset = |token: &Token| {
        token.text.as_ptr().addr() - source.text.as_ptr().addr()
    };
    let mut text = source.text.clone().into_bytes();
    for range in statements(source, &code) {
        let tokens = &code[range.clone()];
        let is_definition = DEFINERS.contains(&tokens[0].text)
            || starts_with(&tokens[1..], ". prototype")
            || tokens[0].kind != Kind::Mark
                && functions.iter().any(|it| {
                    (range.start..range.end)
                        .take(3)
                        .any(|at| at == it.tokens.start)
                });
        let has_sign = (0..tokens.len()).any(|at| {
            TRIAL_SIGNS.iter().any(|it| starts_with(&tokens[at..], it))
        });
        if is_definition || !(has_sign || mentions(tokens, &tainted)) {
            continue;
        }
        let is_target =
            |it: &&Token| it.kind != Kind::Mark || ",[]".contains(it.text);
        let targets = tokens.iter().take_while(is_target).count();
        if starts_with(&tokens[targets..], "=") {
            tainted.extend(
                tokens[..targets]
                    .iter()
                    .filter(|it| it.kind == Kind::Word)
                    .map(|it| it.text),
            );
        }
        let last = &tokens[tokens.len() - 1];
        for byte in
            &mut text[offset(&tokens[0])..offset(last) + last.text.len()]
        {
            *byte = if *byte == b'\n' { b'\n' } else { b' ' };
        }
    }
    String::from_utf8(text).expect("only whole tokens are replaced")
}

/// The top-level statements, as places in `code`.
fn statements(source: &Source, code: &[Token]) -> Vec<Range<usize>> {
    let (closers, is_python) =
        (closers(code), source.syntax == Some(Syntax::Python));
    let (mut statements, mut at) = (Vec::<Range<usize>>::new(), 0);
    while let Some(token) = code.get(at) {
        let begins = statements.last().is_none_or(|current| {
            let last = code[at - 1];
            let is_new_line =
                token.line > last.line + last.text.matches('\n').count();
            let goes_on = matches!(
                token.text,
                "else" | "elif" | "except" | "catch" | "finally"
            );
            !goes_on
                && match is_python {
                    true => {
                        is_new_line
                            && source.indent(token.line) == 0
                            && last.text != "\\"
                    }
                    false => {
                        let is_head = last.text == ")"
                            && matches!(
                                code[current.start].text,
                                "if" | "for" | "while"
                            )
                            && closers[current.start + 1] == at - 1;
                        let is_whole = !is_head
                            && last.text != "else"
                            && (last.kind != Kind::Mark
                                || ")]}".contains(last.text));
                        last.text == ";"
                            || is_new_line
                                && is_whole
                                && (token.kind != Kind::Mark
                                    || last.text == "}"
                                        && "([".contains(token.text))
                    }
                }
        });
        match statements.last_mut().filter(|_| !begins) {
            Some(current) => current.end = closers[at] + 1,
            None => statements.push(at..closers[at] + 1),
        }
        at = closers[at] + 1;
    }
    statements
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Function;

    /// Each line that must go is marked by its comment.
    #[test]
    fn trials_go_and_all_else_stays_on_its_line() {
        let python = "open = '(['\nn = int(input()) # goes\nsize = n + 1 # goes\n@cache\ndef solution(a): pass\ndef test(): solution(1)\nfor i in a: # goes\n  test() # goes\nelse: pass # goes\ntable = [0]";
        let script = "let total = 0\nconst solution = (a) =>\n  a\nconst got = solution('가') // goes\nconsole // goes\n  .log(got); // goes\nfor (const a of b) // goes\n  solution(a) // goes\nconst after = 1";
        for (syntax, text) in
            [(Syntax::Python, python), (Syntax::JavaScript, script)]
        {
            let function =
                Function { name: "solution".into(), ..Function::default() };
            let source = Source::new("", syntax, text);
            let kept = without_trials(
                &source,
                &Entry::find(&source, &source, &function).ok().unwrap(),
            );
            for (before, after) in text.lines().zip(kept.lines()) {
                let is_gone = after
                    .trim()
                    .trim_start_matches(['#', '/', ' '])
                    .trim_start_matches("goes")
                    .is_empty();
                assert_eq!(
                    (is_gone, after == before),
                    (before.ends_with("goes"), !is_gone),
                    "{before}"
                );
            }
        }
    }
}
