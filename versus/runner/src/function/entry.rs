//! Finds the function to call.

use serde_json::json;

use super::signature::{self, Head, opening};
use super::{Answer, Function, NodeClass, Nodes};
use crate::source::outline::{self, Block, closers};
use crate::source::{Kind, Source, Token, starts_with};
use crate::{Syntax, Unavailable, Unbuilt};

/// The class that LeetCode gives, whose method is named after the problem.
const CLASS: &str = "Solution";

pub struct Entry {
    pub name: String,
    /// The classes and namespaces that it is in, from the outermost.
    pub owners: Vec<String>,
    pub line: usize,
    /// Its head, on one line.
    pub signature: String,
    /// Its parameters, as they are written.
    pub parameters: String,
    /// What each argument is to be made into.
    pub nodes: Vec<Option<Nodes>>,
    pub answer: Answer,
    /// Those to call, if it is a class. It is then its own last owner.
    pub methods: Vec<String>,
    /// The names of the other functions that have as good a claim.
    pub rivals: Vec<String>,
}

/// Where an entry is named in its source's code.
struct Place {
    at: usize,
    owners: Vec<String>,
    rivals: Vec<String>,
}

impl Entry {
    /// `typed` is the source as it was written, and `source` what is run of it.
    pub fn find(
        source: &Source,
        typed: &Source,
        function: &Function,
    ) -> Result<Self, Unbuilt> {
        let code = source.code();
        let place = match function.methods.is_empty() {
            true => Place::of_function(source, &code, function),
            false => Place::of_class(source, &code, &function.name),
        };
        let Place { at, owners, rivals } = place.ok_or_else(|| {
            Unbuilt::Misfit { found: None, wanted: function.wanted() }
        })?;
        let (name, line) = (code[at].text.to_owned(), code[at].line);
        let typed_code = typed.code();
        // Types may have gone from before it, but no other token of its name.
        let is_namesake =
            |token: &Token| token.line == line && token.text == name;
        let earlier = code[..at].iter().filter(|it| is_namesake(it)).count();
        let mut namesakes =
            (0..typed_code.len()).filter(|&at| is_namesake(&typed_code[at]));
        let own = namesakes.nth(earlier);
        let head = match function.methods.is_empty() {
            true => own,
            false => own.and_then(|at| constructor(&typed_code, at)),
        };
        let head = head
            .map(|at| Head::read(typed, &typed_code, at))
            .unwrap_or_default();
        if let Some(name) = head.foreign_type(typed) {
            return Err(Unavailable::ForeignType { name: name.into() }.into());
        }
        let nodes = (0..function.parameters.len()).map(|at| {
            match head.parameters.get(at).filter(|words| !words.is_empty()) {
                Some(declared) => signature::nodes(declared),
                None => undeclared(function, at, &code),
            }
        });
        // LeetCode's template says so in a comment, where there are no types.
        let is_told = typed.text.contains("Do not return anything");
        let answer = match (
            function.answer,
            head.returns_nothing.or(is_told.then_some(true)),
        ) {
            _ if !function.methods.is_empty() => Answer::Returned,
            // LeetCode has such functions, and Programmers has none.
            (Answer::Returned, Some(true))
                if name != "solution" && takes_collection(function) =>
            {
                Answer::Changed(0)
            }
            (Answer::Changed(_), Some(false)) => Answer::Returned,
            (answer, _) => answer,
        };
        Ok(Self {
            signature: written_head(source, &code, at),
            parameters: head.text.into(),
            nodes: nodes.collect(),
            methods: function.methods.clone(),
            answer,
            name,
            owners,
            line,
            rivals,
        })
    }

    pub fn is_class(&self) -> bool {
        !self.methods.is_empty()
    }

    /// Whether it is written for LeetCode, which supplies the imports.
    pub fn expects_imports(&self) -> bool {
        self.is_class() || self.owners.last().is_some_and(|it| it == CLASS)
    }

    /// All that a script's harness must know, as JSON.
    pub fn plan(&self) -> String {
        let nodes = self.nodes.iter().map(|nodes| {
            json!([
                nodes.map(|it| it.class.name()),
                nodes.map_or(0, |it| it.depth)
            ])
        });
        let changed = match self.answer {
            Answer::Returned => None,
            Answer::Changed(at) | Answer::Prefix(at) => Some(at),
        };
        let plan = json!({
            "nodes": Vec::from_iter(nodes),
            "changed": changed,
            "is_prefix": matches!(self.answer, Answer::Prefix(_)),
            "is_class": self.is_class(),
        });
        plan.to_string()
    }
}

impl Place {
    fn of_class(source: &Source, code: &[Token], name: &str) -> Option<Self> {
        let definers = ["class", "struct", "function", "var", "let", "const"];
        let at = (1..code.len()).rfind(|&at| {
            code[at].text == name
                && definers.contains(&code[at - 1].text)
                && (code[at - 1].text != "const"
                    || starts_with(&code[at + 1..], "="))
        })?;
        let mut owners = owners(source, code, &closers(code), at - 1);
        owners.push(name.into());
        Some(Self { at, owners, rivals: Vec::new() })
    }

    fn of_function(
        source: &Source,
        code: &[Token],
        function: &Function,
    ) -> Option<Self> {
        let closers = closers(code);
        let mut blocks = outline::blocks(source, code);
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
            let owners = owners(source, code, &closers, at);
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
            let is_helper = naming == 2 && is_called(code, &blocks, name);
            let misfits =
                Head::read(source, code, at).parameters.len() != arity;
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
        let mut rivals = Vec::new();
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
            rivals.push(code[other].text.into());
        }
        Some(Self { at, owners, rivals })
    }
}

/// The constructor of the class that is named at `at`. In JavaScript a function
/// may stand for both.
fn constructor(code: &[Token], at: usize) -> Option<usize> {
    if !matches!(code[at - 1].text, "class" | "struct") {
        return Some(at);
    }
    (at + 1..code.len()).find(|&own| {
        ["__init__", "constructor", code[at].text].contains(&code[own].text)
            && starts_with(&code[own + 1..], "(")
            && !matches!(code[own - 1].text, "new" | "~" | "=")
    })
}

/// What the problem says of a parameter. One that says nothing of its shape may
/// still give it LeetCode's usual name.
fn undeclared(function: &Function, at: usize, code: &[Token]) -> Option<Nodes> {
    let usual = [
        ("head", ". next", NodeClass::List),
        ("root", ". left", NodeClass::Tree),
    ];
    let by_name = usual.into_iter().find(|(name, link, _)| {
        function.parameters[at] == *name
            && function
                .widest
                .get(at)
                .is_some_and(|value| value.starts_with('['))
            && (0..code.len()).any(|at| starts_with(&code[at..], link))
    });
    let stated = function.nodes.get(at).copied().flatten();
    stated.or(by_name.map(|(.., class)| Nodes { class, depth: 0 }))
}

/// Whether its first argument is one that a call can change.
fn takes_collection(function: &Function) -> bool {
    function.widest.first().is_some_and(|value| value.starts_with('['))
}

/// The head of the function that is named at `at`, on one line.
fn written_head(source: &Source, code: &[Token], at: usize) -> String {
    let last = code[opening(code, at).map_or(at, |it| closers(code)[it])].line;
    let lines = (code[at].line..=last).map(|line| source.line(line));
    let head = Vec::from_iter(lines).join(" ");
    let head = head.split(" {").next().unwrap_or("");
    head.trim_end_matches([':', '{']).chars().take(300).collect()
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
            ..Function::default()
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
            let source = Source::new("", syntax, text);
            let entry =
                Entry::find(&source, &source, &function).ok().map(|it| {
                    let rival =
                        if it.rivals.is_empty() { "" } else { " rival" };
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
