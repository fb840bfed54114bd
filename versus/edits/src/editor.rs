//! Collects the edits that are proposed for one source.

use std::collections::HashSet;
use std::ops::Range;

use runner::source::Edit;
use tree_sitter::Node;

use crate::Kind;
use crate::tree::{Code, Role, ancestors, is_field, role};
use crate::variables::Variables;

/// Past this many, the rest could never be tried.
const MOST_CANDIDATES: usize = 100_000;

/// A line that reads the input is seldom the wrong one.
const READING: [&str; 9] = [
    "input(",
    "readline",
    "readLine",
    "scanf",
    "cin",
    ".next",
    "System.in",
    "stdin",
    "sync_with",
];
const READING_FACTOR: f64 = 0.2;

#[derive(Clone)]
pub struct Candidate {
    pub edit: Edit,
    pub kind: Kind,
    /// The line where it begins, from 1.
    pub line: usize,
    /// Against the source's other edits, before anything has run.
    pub likelihood: f64,
}

impl Candidate {
    /// Whether it adds a statement, which may only hide a mistake in another.
    pub fn is_addition(&self) -> bool {
        use Kind::{Borrowed, Exit, Guard, Mirror, Reset, Sort};
        matches!(self.kind, Sort | Reset | Exit | Mirror | Guard | Borrowed)
            && self.edit.changes.iter().all(|(range, _)| range.is_empty())
    }
}

pub type Change = (Range<usize>, String);

pub struct Editor<'t> {
    pub code: &'t Code<'t>,
    pub variables: &'t Variables<'t>,
    found: Vec<Candidate>,
}

impl<'t> Editor<'t> {
    pub fn new(code: &'t Code<'t>, variables: &'t Variables<'t>) -> Self {
        Self { code, variables, found: Vec::new() }
    }

    /// `share` is how likely it is among the edits of its kind, at most 1.
    pub fn change(
        &mut self,
        kind: Kind,
        share: f64,
        at: Node,
        mut changes: Vec<Change>,
    ) {
        changes.sort_by_key(|(range, _)| (range.start, range.end));
        changes.dedup();
        changes.retain(|(range, text)| {
            self.code.source.text[range.clone()] != *text
        });
        let (Some(first), Some(last)) = (changes.first(), changes.last())
        else {
            return;
        };
        if self.found.len() == MOST_CANDIDATES
            || changes.windows(2).any(|pair| pair[0].0.end > pair[1].0.start)
        {
            return;
        }
        let statement = enclosing_statement(at, first.0.start..last.0.end);
        let line = at.start_position().row + 1;
        let text = &self.code.source.text[self.code.lines(at)];
        let first_line = text.lines().next().unwrap_or(text);
        let reads = kind != Kind::Type
            && READING.iter().any(|word| first_line.contains(word));
        let likelihood =
            kind.prior() * share * if reads { READING_FACTOR } else { 1.0 };
        self.found.push(Candidate {
            edit: Edit { changes, statement },
            kind,
            line,
            likelihood,
        });
    }

    pub fn replace(
        &mut self,
        kind: Kind,
        share: f64,
        node: Node,
        text: impl Into<String>,
    ) {
        self.change(kind, share, node, vec![(node.byte_range(), text.into())]);
    }

    pub fn swap(&mut self, share: f64, one: Node, other: Node) {
        let changes = [(one, other), (other, one)]
            .map(|(to, from)| (to.byte_range(), self.code.text(from).into()));
        self.change(Kind::Order, share, one, changes.into());
    }

    /// A new statement, as `text` less any semicolon, before or after an old one.
    pub fn insert(&mut self, kind: Kind, share: f64, place: Place, text: &str) {
        let text = format!("{text}{}", self.code.spelt(";", "", ";"));
        let (Place::Before(node) | Place::After(node)) = place;
        self.change(
            kind,
            share,
            node,
            Vec::from_iter(self.insertion(place, &text)),
        );
    }

    /// Puts whole statements on lines of their own, if their neighbour has one.
    pub fn insertion(&self, place: Place, text: &str) -> Option<Change> {
        let (Place::Before(node) | Place::After(node)) = place;
        let gap = match self.code.indent(node) {
            Some(indent) => format!("\n{indent}"),
            None => self.code.spelt(Some(" "), None, Some(" "))?.into(),
        };
        let text = text.replace('\n', &gap);
        Some(match place {
            Place::Before(_) => {
                (node.start_byte()..node.start_byte(), text + &gap)
            }
            Place::After(_) => {
                let comment = node.next_sibling().filter(|next| {
                    next.is_extra()
                        && next.start_position().row == node.end_position().row
                });
                let end = comment.unwrap_or(node).end_byte();
                (end..end, gap + &text)
            }
        })
    }

    /// Takes a statement away, with its lines if it has them to itself.
    pub fn removal(&self, node: Node) -> Change {
        let lines = self.code.lines(node);
        let is_alone =
            self.code.source.text[lines.clone()].trim() == self.code.text(node);
        (if is_alone { lines } else { node.byte_range() }, String::new())
    }

    /// The likeliest first, and each result only once.
    pub fn finish(mut self) -> Vec<Candidate> {
        self.found.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        let mut seen = HashSet::new();
        self.found
            .retain(|candidate| seen.insert(candidate.edit.changes.clone()));
        self.found
    }
}

#[derive(Clone, Copy)]
pub enum Place<'t> {
    Before(Node<'t>),
    After(Node<'t>),
}

/// The least statement round a range that means the same inside braces.
fn enclosing_statement(at: Node, range: Range<usize>) -> Option<Range<usize>> {
    let fits = |node: &Node| {
        let kind = node.kind();
        let is_switch_body = is_field(*node, "body")
            && node
                .parent()
                .is_some_and(|parent| parent.kind() == "switch_statement");
        // A macro that stands for a loop looks like a statement that is cut short.
        let is_whole = role(*node) == Role::Block || !node.has_error();
        node.start_byte() <= range.start
            && range.end <= node.end_byte()
            && (kind.ends_with("_statement") || role(*node) == Role::Loop)
            && !matches!(
                kind,
                "case_statement" | "labeled_statement" | "init_statement"
            )
            && is_whole
            && !is_switch_body
            && ancestors(*node).any(|outer| role(outer) == Role::Function)
    };
    [at].into_iter()
        .chain(ancestors(at))
        .find(fits)
        .map(|node| node.byte_range())
}
