//! Finds the function to call.

use super::Function;
use crate::Syntax;
use crate::source::outline::{self, Block, closers};
use crate::source::{Kind, Source, Token, starts_with};

/// The class that LeetCode gives, whose method is named after the problem.
const CLASS: &str = "Solution";

pub struct Entry {
    pub name: String,
    /// The classes and namespaces that it is in, from the outermost.
    pub owners: Vec<String>,
    pub line: usize,
    /// Its head, on one line.
    pub signature: String,
    /// How many arguments it will be given.
    pub arity: usize,
    /// Whether another function has as good a claim.
    pub has_rivals: bool,
}

impl Entry {
    pub fn find(source: &Source, function: &Function) -> Option<Self> {
        let code = source.code();
        let closers = closers(&code);
        let mut blocks = outline::blocks(source, &code);
        // One inside another function cannot be called from outside.
        let mut end = 0;
        blocks.retain(|it| {
            let is_outer = it.function.is_some() && it.tokens.start >= end;
            end = if is_outer { it.tokens.end } else { end };
            is_outer
        });

        let arity = function.parameters.len();
        let claims = blocks.iter().filter_map(|block| {
            let (name, at) = (block.function?, block.tokens.start);
            let owners = owners(source, &code, &closers, at);
            let is_method = owners.last().is_some_and(|it| it == CLASS);
            let is_named = |wanted: &str| {
                name.eq_ignore_ascii_case(wanted)
                    && owners.last().is_none_or(|it| it != name)
            };
            let is_bare =
                owners.is_empty() && source.syntax == Some(Syntax::JavaScript);
            let may_be_any = (is_method || is_bare)
                && !["main", "__init__", "constructor", CLASS].contains(&name);
            let naming =
                [is_named(&function.name), is_named("solution"), may_be_any]
                    .iter()
                    .position(|&it| it)?;
            let is_helper = naming == 2 && is_called(&code, &blocks, name);
            let misfits = parameters(&code, &closers, at) != arity;
            // A script may be a whole program, whose helpers are no solution.
            if naming == 2 && is_bare && (is_helper || misfits) {
                return None;
            }
            Some(((naming, is_helper, misfits, !is_method), (at, owners)))
        });
        let claims: Vec<_> = claims.collect();
        let best = claims.iter().map(|it| it.0).min()?;
        let mut equals =
            claims.into_iter().filter(|it| it.0 == best).map(|it| it.1);
        let (mut at, owners) = equals.next()?;
        let mut has_rivals = false;
        for (other, others) in equals {
            // In a script, the later of two namesakes replaces the earlier.
            let is_script = matches!(
                source.syntax,
                Some(Syntax::Python | Syntax::JavaScript)
            );
            if is_script
                && others == owners
                && code[other].text == code[at].text
            {
                at = other;
            }
            has_rivals = true;
        }
        let (name, line) = (code[at].text.into(), code[at].line);
        let last = code[list(&code, at).map_or(at, |it| closers[it])].line;
        let head =
            Vec::from_iter((line..=last).map(|it| source.line(it))).join(" ");
        let signature = head
            .split(" {")
            .next()
            .unwrap_or("")
            .trim_end_matches([':', '{'])
            .chars()
            .take(300)
            .collect();
        Some(Self { name, owners, line, signature, arity, has_rivals })
    }

    /// Whether it is written for LeetCode, which supplies the imports.
    pub fn expects_imports(&self) -> bool {
        self.owners.last().is_some_and(|it| it == CLASS)
    }
}

/// Whether a function other than itself and `main` calls it.
fn is_called(code: &[Token], functions: &[Block], name: &str) -> bool {
    let mut others = functions
        .iter()
        .filter(|it| it.function != Some(name) && it.function != Some("main"));
    others.any(|it| {
        code[it.tokens.clone()]
            .windows(2)
            .any(|it| it[0].text == name && it[1].text == "(")
    })
}

/// The bracket that opens the parameters of the function named at `at`.
fn list(code: &[Token], at: usize) -> Option<usize> {
    (at..code.len()).take(6).find(|&it| code[it].text == "(")
}

fn parameters(code: &[Token], closers: &[usize], at: usize) -> usize {
    let Some(open) = list(code, at) else { return 1 };
    let (mut at, mut angles) = (open + 1, 0);
    let mut count = usize::from(at < closers[open] && code[at].text != "self");
    while at < closers[open] {
        match code[at].text {
            "<" => angles += 1,
            ">" => angles -= 1,
            "," if angles == 0 && at + 1 < closers[open] => count += 1,
            _ => {}
        }
        at = closers[at] + 1;
    }
    count
}

fn owners(
    source: &Source,
    code: &[Token],
    closers: &[usize],
    at: usize,
) -> Vec<String> {
    let indent = |at: usize| source.indent(code[at].line);
    let holds = |&head: &usize| match source.syntax {
        Some(Syntax::Python) => {
            let mut starts = (head + 1..=at).filter(|&it| {
                code[it].line > code[it - 1].line
                    && matches!(code[it].text, "def" | "class")
            });
            code[head].line < code[at].line
                && starts.all(|it| indent(it) > indent(head))
        }
        _ => {
            let body =
                (head..at).find(|&it| matches!(code[it].text, "{" | ";" | "("));
            body.is_some_and(|it| code[it].text == "{" && closers[it] > at)
        }
    };
    let heads = (0..at).filter(|&it| {
        matches!(
            code[it].text,
            "class" | "struct" | "namespace" | "interface" | "enum"
        ) && code[it + 1].kind == Kind::Word
    });
    // C++ may define a method outside its class.
    let qualifier =
        at.checked_sub(3).filter(|&it| starts_with(&code[it + 1..], ": :"));
    let names = heads.filter(holds).map(|it| it + 1).chain(qualifier);
    names.map(|it| code[it].text.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Syntax::{Cpp, Java, JavaScript, Python};

    #[test]
    fn finds_the_function_by_its_name_or_its_place() {
        let function = Function {
            name: "solution".into(),
            parameters: vec![String::new(); 2],
            widest: vec![],
        };
        for (syntax, text, found) in [
            (
                Java,
                "class A { class B {} static class C { int solution(Map<A, B> a, int b) {} } }",
                "A.C.solution 1",
            ),
            (
                Java,
                "class A { int solution(int a) {}\nint solution(int a, int b) {} }",
                "A.solution 2",
            ),
            (
                Java,
                "class Solution { Solution() {} int go(int a, int b) {}\nint sum(int a, int b) { go(a, b); } }",
                "Solution.sum 2",
            ),
            (Java, "class Main { int go(int a, int b) {} }", "none"),
            (
                Cpp,
                "using namespace std; struct P {};\nint Solution::sum(int a, int b) {}",
                "Solution.sum 2",
            ),
            (
                Python,
                "class Node:\n  def f(self): pass\ndef solution(a, b): pass",
                "solution 3",
            ),
            (
                Python,
                "def solution(a, b): pass\ndef solution(a, b): pass",
                "solution 2 rival",
            ),
            (
                Python,
                "class Solution:\n  def sum(self, a, b):\n    def go(a, b): pass",
                "Solution.sum 2",
            ),
            (Python, "solution = lambda a, b: a", "solution 1"),
            (
                JavaScript,
                "const go = (a, b) => a;\nvar sum = function (a, b) { go(a, b); }",
                "sum 2",
            ),
        ] {
            let entry = Entry::find(&Source::new("", syntax, text), &function)
                .map(|it| {
                    let rival = if it.has_rivals { " rival" } else { "" };
                    format!(
                        "{} {}{rival}",
                        [it.owners, vec![it.name]].concat().join("."),
                        it.line
                    )
                });
            assert_eq!(entry.as_deref().unwrap_or("none"), found, "{text}");
        }
    }
}
