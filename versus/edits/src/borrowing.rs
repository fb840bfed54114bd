//! A line from a solution that is right, with its names changed to this one's.

use std::collections::HashMap;

use runner::Source;
use similar::TextDiff;
use tree_sitter::Node;

use crate::Kind;
use crate::editor::{Editor, Place};
use crate::tree::{self, Code, Role, is_field, role, subtree};
use crate::variables::Variables;

/// Lines that share less than this are not each other's counterparts.
const LEAST_LIKENESS: f64 = 0.55;

/// A statement without a body, a condition, or what a loop walks through.
struct Line<'t> {
    node: Node<'t>,
    is_condition: bool,
    words: Vec<Node<'t>>,
    /// Its words, with nothing for each variable.
    shape: Vec<&'t str>,
}

pub fn propose(editor: &mut Editor, donors: &[&Source]) {
    for donor in
        donors.iter().filter(|donor| donor.syntax == Some(editor.code.syntax))
    {
        if let Some(tree) = tree::parse(donor)
            && let Some(code) = Code::new(donor, &tree)
        {
            borrow(editor, &code);
        }
    }
}

fn lines<'t>(code: &Code<'t>) -> Vec<Line<'t>> {
    let variables = Variables::new(code);
    let is_variable = |word| {
        variables.used(word).is_some()
            || variables.all.iter().any(|variable| variable.node == word)
    };
    let lines = code.nodes.iter().filter_map(|&node| {
        let is_condition = is_field(node, "condition right")
            && node.parent().is_some_and(|parent| {
                parent.kind().contains("if_") || role(parent) == Role::Loop
            });
        let is_statement = tree::parent_role(node) == Role::Block
            && node.is_named()
            && node.start_position().row + 1 >= node.end_position().row
            && tree::field(node, "body").is_none();
        let is_line = (is_condition || is_statement) && !node.has_error();
        let words = Vec::from_iter(
            subtree(is_line.then_some(node)?)
                .filter(|word| word.child_count() == 0),
        );
        let shape = words
            .iter()
            .map(|&word| if is_variable(word) { "" } else { code.text(word) })
            .collect();
        Some(Line { node, is_condition, words, shape })
    });
    lines.collect()
}

fn likeness(a: &Line, b: &Line) -> f64 {
    if a.is_condition == b.is_condition {
        TextDiff::from_slices(&a.shape, &b.shape).ratio().into()
    } else {
        0.0
    }
}

/// Each of the donor's variables, and the one that stands in its place here.
fn names<'a, 't>(
    theirs: (&Code<'a>, &[Line<'a>]),
    ours: (&Code<'t>, &[Line<'t>]),
) -> HashMap<&'a str, &'t str> {
    let mut votes = HashMap::<_, f64>::new();
    for line in theirs.1 {
        let twins = Vec::from_iter(
            ours.1.iter().filter(|own| likeness(line, own) > 0.75),
        );
        for own in &twins {
            let diff = TextDiff::from_slices(&line.shape, &own.shape);
            let places = diff.iter_all_changes().filter_map(|change| {
                change.old_index().zip(change.new_index())
            });
            for (a, b) in places.filter(|&(a, _)| line.shape[a].is_empty()) {
                let pair =
                    (theirs.0.text(line.words[a]), ours.0.text(own.words[b]));
                *votes.entry(pair).or_default() +=
                    line.shape.len() as f64 / twins.len() as f64;
            }
        }
    }
    let mut votes = Vec::from_iter(votes);
    votes.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let mut names = HashMap::new();
    for ((theirs, ours), _) in votes {
        if names.values().all(|taken| *taken != ours) {
            names.entry(theirs).or_insert(ours);
        }
    }
    names
}

fn borrow(editor: &mut Editor, donor: &Code) {
    let code = editor.code;
    let (theirs, ours) = (lines(donor), lines(code));
    let names = names((donor, &theirs), (code, &ours));
    for (at, line) in theirs.iter().enumerate() {
        let (mut text, mut needed) =
            (donor.text(line.node).to_owned(), Vec::new());
        for (word, _) in line
            .words
            .iter()
            .zip(&line.shape)
            .rev()
            .filter(|(_, shape)| shape.is_empty())
        {
            let name = names
                .get(donor.text(*word))
                .copied()
                .unwrap_or(donor.text(*word));
            text.replace_range(
                word.start_byte() - line.node.start_byte()
                    ..word.end_byte() - line.node.start_byte(),
                name,
            );
            needed.push(name);
        }
        let text = text.replace(
            &format!("\n{}", donor.indent(line.node).unwrap_or("")),
            "\n",
        );
        let is_same = |own: &Line| {
            code.text(own.node)
                .split_whitespace()
                .flat_map(str::chars)
                .eq(text.split_whitespace().flat_map(str::chars))
        };
        if ours.iter().any(is_same) {
            continue;
        }
        let neighbours =
            [at.checked_sub(1), Some(at + 1)].map(|at| theirs.get(at?));
        for own in &ours {
            let visible = editor.variables.visible(own.node);
            let is_known = |name: &&str| {
                visible.iter().any(|variable| variable.name == *name)
                    || own.words.iter().any(|&word| code.text(word) == *name)
            };
            if !needed.iter().all(is_known) {
                continue;
            }
            let share = |line: Option<&Line>| {
                line.map(|line| likeness(line, own))
                    .filter(|&share| share > LEAST_LIKENESS)
                    .map(|share| share.powi(4))
            };
            if let Some(share) = share(Some(line)) {
                editor.replace(
                    Kind::Borrowed,
                    share,
                    own.node,
                    text.replace(
                        '\n',
                        &format!("\n{}", code.indent(own.node).unwrap_or("")),
                    ),
                );
            }
            for (neighbour, place) in neighbours
                .into_iter()
                .zip([Place::After(own.node), Place::Before(own.node)])
            {
                if let Some(share) = share(neighbour)
                    .filter(|_| !line.is_condition && !own.is_condition)
                {
                    editor.change(
                        Kind::Borrowed,
                        share / 2.0,
                        own.node,
                        Vec::from_iter(editor.insertion(place, &text)),
                    );
                }
            }
        }
    }
}
