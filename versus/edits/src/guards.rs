//! A check that was forgotten: for an empty stack or queue, or a zero divisor.

use tree_sitter::Node;

use crate::Kind;
use crate::editor::{Editor, Place};
use crate::tree::{
    Role, ancestors, callee, contains, field, is_exit, parent_role, role,
    sides, subtree,
};

/// Methods that need something to be there.
const TAKING: &str = "pop popleft poll peek top front back remove pop_back pop_front pollFirst pollLast peekFirst peekLast removeFirst removeLast";

pub fn propose(editor: &mut Editor) {
    let code = editor.code;
    code.all(Role::Binary).for_each(|operation| divisor(editor, operation));
    for call in code.all(Role::Call) {
        let takes = callee(call).is_some_and(|name| {
            TAKING.split(' ').any(|word| word == code.text(name))
        });
        let container =
            subtree(call).find(|&node| editor.variables.used(node).is_some());
        let statement =
            ancestors(call).find(|&outer| parent_role(outer) == Role::Block);
        if let (true, Some(container), Some(statement)) =
            (takes, container, statement)
        {
            guard(editor, call, code.text(container), statement);
        }
    }
}

/// Takes a quotient to be 0 where its divisor is.
fn divisor(editor: &mut Editor, operation: Node) {
    let code = editor.code;
    let Some((_, "/" | "//" | "%", right)) = sides(operation) else { return };
    if role(right) == Role::Number {
        return;
    }
    let (quotient, divisor) = (code.text(operation), code.text(right));
    let ternary = format!("{divisor} == 0 ? 0 : {quotient}");
    let guarded = code
        .spelt(&ternary, &format!("{quotient} if {divisor} else 0"), &ternary)
        .clone();
    let text = match parent_role(operation) {
        Role::Assignment | Role::Arguments => guarded,
        _ => format!("({guarded})"),
    };
    editor.replace(Kind::Divisor, 0.5, operation, text);
}

fn guard<'t>(
    editor: &mut Editor<'t>,
    call: Node<'t>,
    name: &str,
    statement: Node<'t>,
) {
    let code = editor.code;
    let (empty, filled) = code.spelt(
        (format!("{name}.isEmpty()"), format!("!{name}.isEmpty()")),
        (format!("not {name}"), name.into()),
        (format!("{name}.empty()"), format!("!{name}.empty()")),
    );
    let conditions =
        ancestors(call).filter_map(|outer| field(outer, "condition"));
    for condition in conditions.filter(|&condition| contains(condition, call)) {
        let Some(inner) = subtree(condition)
            .find(|&node| node.is_named() && role(node) != Role::Parenthesized)
        else {
            continue;
        };
        for check in [
            format!("{filled} {}", code.spelt("&&", "and", "&&")),
            format!("{empty} {}", code.spelt("||", "or", "||")),
        ] {
            editor.replace(
                Kind::Guard,
                1.0,
                inner,
                format!("{check} {}", code.text(inner)),
            );
        }
    }
    // It leaves as its function does elsewhere: before taking, or with some left over.
    let function = ancestors(call)
        .find(|&outer| role(outer) == Role::Function)
        .unwrap_or(code.nodes[0]);
    let exits = Vec::from_iter(subtree(function).filter(|&node| is_exit(node)));
    let last = exits.last().filter(|exit| exit.kind() == "return_statement");
    let places = [(statement, &empty)]
        .into_iter()
        .chain(last.map(|&last| (last, &filled)));
    for (place, check) in places {
        for exit in
            exits.iter().map(|&exit| code.text(exit).trim_end_matches(';'))
        {
            let text = code.spelt(
                format!("if ({check}) {exit}"),
                format!("if {check}: {exit}"),
                format!("if ({check}) {exit}"),
            );
            editor.insert(Kind::Guard, 0.5, Place::Before(place), &text);
        }
    }
}
