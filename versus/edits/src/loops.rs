//! Loops that run in the wrong direction, or are nested in the wrong order.

use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use crate::Kind;
use crate::editor::Editor;
use crate::tree::{Role, field, parts, role, sides, subtree};

pub fn propose(editor: &mut Editor) {
    let code = editor.code;
    for outer in
        code.all(Role::Loop).filter(|node| node.kind() == "for_statement")
    {
        if let Some(items) = field(outer, "right") {
            editor.replace(
                Kind::Direction,
                0.5,
                items,
                format!("reversed({})", code.text(items)),
            );
        }
        reverse(editor, outer);
        let nest = Vec::from_iter(
            successors(Some(outer), |&node| only_loop_in(node)).take(3),
        );
        let heads = Vec::from_iter(
            nest.into_iter().filter_map(|node| head(editor, node)),
        );
        // An inner loop becomes the outermost, and the others move in by one.
        for last in 1..heads.len() {
            let mut texts = Vec::from_iter(
                heads[..=last]
                    .iter()
                    .map(|head| code.source.text[head.clone()].to_owned()),
            );
            texts.rotate_right(1);
            editor.change(
                Kind::Direction,
                0.5,
                outer,
                heads.iter().cloned().zip(texts).collect(),
            );
        }
    }
}

fn only_loop_in(outer: Node) -> Option<Node> {
    let body = field(outer, "body")?;
    let inside =
        if role(body) == Role::Block { parts(body) } else { vec![body] };
    inside
        .first()
        .copied()
        .filter(|inner| inside.len() == 1 && inner.kind() == "for_statement")
}

/// A loop, less its body.
fn head(editor: &Editor, node: Node) -> Option<Range<usize>> {
    let text = &editor.code.source.text[..field(node, "body")?.start_byte()];
    Some(node.start_byte()..text.trim_end().len())
}

/// Makes `for (i = a; i <= b; i++)` count down, and the other way round.
fn reverse(editor: &mut Editor, node: Node) -> Option<()> {
    let code = editor.code;
    let start = subtree(field(node, "init initializer")?)
        .find_map(|part| field(part, "value right"))?;
    let (condition, update) =
        (field(node, "condition")?, field(node, "update")?);
    let (counter, relation, bound) = sides(condition)?;
    let (counter, bound) = (code.text(counter), code.text(bound));
    let (last, relation, step) = match relation {
        "<" => (format!("{bound} - 1"), ">=", "--"),
        "<=" => (bound.into(), ">=", "--"),
        ">" => (format!("{bound} + 1"), "<=", "++"),
        ">=" => (bound.into(), "<=", "++"),
        _ => return None,
    };
    let changes = [
        (start, last),
        (condition, format!("{counter} {relation} {}", code.text(start))),
        (update, format!("{counter}{step}")),
    ];
    editor.change(
        Kind::Direction,
        0.5,
        node,
        changes.map(|(part, text)| (part.byte_range(), text)).into(),
    );
    Some(())
}
