//! A statement that is too many, or in the wrong place.

use tree_sitter::Node;

use crate::Kind;
use crate::editor::{Editor, Place};
use crate::tree::{Role, field, parent_role, parts, role};

/// How many statements on it may move into a block.
const REACH: usize = 3;

/// A longer statement is not moved.
const MOST_LINES: usize = 4;

pub fn propose(editor: &mut Editor) {
    let code = editor.code;
    for statement in code.statements() {
        let (Some(block), text) = (statement.parent(), code.text(statement))
        else {
            continue;
        };
        if text.lines().count() > MOST_LINES {
            continue;
        }
        if role(statement) != Role::Declaration {
            let share = if text.contains("print") || text.contains("cout") {
                1.0
            } else {
                0.3
            };
            editor.change(
                Kind::Removal,
                share,
                statement,
                vec![editor.removal(statement)],
            );
        }
        let siblings = parts(block);
        let at = siblings
            .iter()
            .position(|&sibling| sibling == statement)
            .unwrap_or(0);
        // Lines that print for debugging come in runs, and one alone mends nothing.
        let run = Vec::from_iter(
            siblings[at..]
                .iter()
                .take_while(|&&node| code.is_print(node))
                .map(|&node| editor.removal(node))
                .take(3),
        );
        (2..=run.len()).for_each(|length| {
            editor.change(Kind::Removal, 0.5, statement, run[..length].into())
        });
        let (before, after) =
            (siblings[..at].last().copied(), &siblings[at + 1..]);
        let head = std::iter::successors(block.parent(), Node::parent)
            .find(|&head| parent_role(head) == Role::Block)
            .filter(|&head| role(head) != Role::Function);
        let near = |is_near| if is_near { 1.0 } else { 0.3 };

        let mut places = Vec::new();
        places.extend(after.first().map(|&next| (Place::After(next), 0.3)));
        places.extend(before.map(|previous| (Place::Before(previous), 0.3)));
        places.extend(
            head.map(|head| {
                (Place::Before(head), near(before.is_none()) / 2.0)
            }),
        );
        places.extend(
            head.map(|head| (Place::After(head), near(after.is_empty()))),
        );
        places.extend(
            before
                .and_then(|previous| body(previous).pop())
                .map(|last| (Place::After(last), 1.0)),
        );
        let firsts = after
            .iter()
            .take(REACH)
            .filter_map(|&next| body(next).first().copied());
        places.extend(firsts.map(|first| (Place::Before(first), 0.5)));

        let text = text.replace(
            &format!("\n{}", code.indent(statement).unwrap_or("")),
            "\n",
        );
        for (place, share) in places {
            if let Some(insertion) = editor.insertion(place, &text) {
                editor.change(
                    Kind::Move,
                    share,
                    statement,
                    vec![editor.removal(statement), insertion],
                );
            }
        }
    }
}

/// The statements of a loop, or of a condition's first branch.
fn body(statement: Node) -> Vec<Node> {
    let block = field(statement, "body consequence").filter(|&body| {
        role(body) == Role::Block && role(statement) != Role::Function
    });
    block.map(parts).unwrap_or_default()
}
