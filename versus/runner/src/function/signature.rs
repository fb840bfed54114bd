//! What a function's head declares: its parameters' types, and its result's.

use std::ops::Range;

use crate::Syntax;
use crate::source::outline::closers;
use crate::source::{Kind, Source, Token, starts_with, tokens};

/// The classes whose objects LeetCode writes as arrays.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum NodeClass {
    List,
    Tree,
}

/// An argument that is a linked list or a tree, or `depth` arrays of them.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct Nodes {
    pub class: NodeClass,
    pub depth: usize,
}

impl NodeClass {
    pub(crate) const ALL: [Self; 2] = [Self::List, Self::Tree];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
        }
    }

    /// Whether the code uses it, and leaves it for the site to define.
    pub(crate) fn is_lacking(self, code: &[Token]) -> bool {
        code.iter().any(|token| token.text == self.name())
            && !defines(code, self.name())
    }
}

#[derive(Default)]
pub struct Head<'a> {
    /// The words of each parameter's type; none if it is not declared.
    pub parameters: Vec<Vec<&'a str>>,
    /// `None` if the result's type is not declared.
    pub returns_nothing: Option<bool>,
    /// The parameters, as they are written.
    pub text: &'a str,
}

impl<'a> Head<'a> {
    /// That of the function whose name is at `at` in the source's `code`.
    pub fn read(source: &'a Source, code: &[Token<'a>], at: usize) -> Self {
        let closers = closers(code);
        let Some(open) = opening(code, at) else {
            let parameters = vec![Vec::new()];
            return Self { parameters, returns_nothing: None, text: "" };
        };
        let close = closers[open];
        let has_types_first =
            matches!(source.syntax, Some(Syntax::Java | Syntax::Cpp));
        let declared = |range: Range<usize>| {
            let words = code[range].iter().map(|token| token.text);
            let words =
                words.skip_while(|&word| !has_types_first && word != ":");
            words.take_while(|&word| word != "=").collect()
        };
        let after = |pattern| starts_with(&code[close + 1..], pattern);
        let returns_nothing = match has_types_first {
            true => code[..at].iter().rev().take(5).find_map(|token| {
                (!matches!(token.text, ":" | "Solution"))
                    .then_some(token.text == "void")
            }),
            false if source.syntax == Some(Syntax::Python) => {
                after("- >").then(|| after("- > None"))
            }
            false => after(":").then(|| after(": void")),
        };
        let offset = |at: usize| {
            code[at].text.as_ptr().addr() - source.text.as_ptr().addr()
        };
        Self {
            parameters: split(code, &closers, open).map(declared).collect(),
            returns_nothing,
            text: &source.text
                [offset(open) + 1..offset(close).max(offset(open) + 1)],
        }
    }

    /// A type among its parameters' that only the site can make. Its template
    /// shows such a class in a comment.
    pub fn foreign_type(&self, source: &Source) -> Option<&'a str> {
        let (syntax, code) = (source.syntax?, source.code());
        let comments = tokens(&source.text, syntax)
            .filter(|token| token.kind == Kind::Comment);
        let comments = String::from_iter(comments.map(|token| token.text));
        let is_foreign = |name: &&str| {
            let is_shown =
                ["class", "struct", "interface"].iter().any(|word| {
                    [" {", ":", "("].iter().any(|end| {
                        comments.contains(&format!("{word} {name}{end}"))
                    })
                });
            NodeClass::ALL.iter().all(|class| class.name() != *name)
                && (is_shown && !defines(&code, name)
                    || name.trim_matches(['_', '\'', '"']) == "Node")
        };
        self.parameters.iter().flatten().copied().find(is_foreign)
    }
}

/// What the words of a declared type stand for.
pub fn nodes(declared: &[&str]) -> Option<Nodes> {
    let text = declared.concat();
    let class =
        NodeClass::ALL.into_iter().find(|class| text.contains(class.name()))?;
    let arrays = ["List[", "list[", "Array<", "[]"];
    let depth = arrays.iter().map(|array| text.matches(array).count()).sum();
    Some(Nodes { class, depth })
}

fn defines(code: &[Token], name: &str) -> bool {
    code.windows(3).any(|words| {
        matches!(words[0].text, "class" | "struct" | "function")
            && words[1].text == name
            && !matches!(words[2].text, "*" | ";")
    })
}

/// The bracket that opens the parameters of the function named at `at`.
pub fn opening(code: &[Token], at: usize) -> Option<usize> {
    (at..code.len()).take(8).find(|&at| code[at].text == "(")
}

/// The places of each parameter in the list that begins at `open`.
fn split(
    code: &[Token],
    closers: &[usize],
    open: usize,
) -> impl Iterator<Item = Range<usize>> {
    let (mut ranges, mut start, mut angles) = (Vec::new(), open + 1, 0);
    let mut at = start;
    while at < closers[open] {
        match code[at].text {
            "<" => angles += 1,
            ">" if code[at - 1].text != "=" => angles -= 1,
            "," if angles == 0 => {
                ranges.push(start..at);
                start = at + 1;
            }
            _ => {}
        }
        at = closers[at] + 1;
    }
    ranges.push(start..closers[open]);
    ranges
        .retain(|range| !range.is_empty() && code[range.start].text != "self");
    ranges.into_iter()
}
