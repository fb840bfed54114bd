//! Edits that test a suspected cause: if one cures the failure, that was it.

use runner::Syntax;
use runner::source::Edit;
use runner::trace::Defect;
use tree_sitter::Node;

use crate::Kind;
use crate::editor::{Editor, Place};
use crate::tree::{Role, callee, field, operator, parts};

/// Far deeper than any input asks for, and still within a judge's memory.
const RECURSION_LIMIT: &str = "10**6";

/// Takes away each statement that prints, one at a time.
pub fn propose_silence(editor: &mut Editor) {
    let code = editor.code;
    for statement in code.statements() {
        if code.is_print(statement) {
            // Python has no empty block.
            let is_only = statement.parent().is_some_and(|block| {
                parts(block).into_iter().all(|part| code.is_print(part))
                    && parts(block)[0] == statement
            });
            let change = match is_only && code.syntax == Syntax::Python {
                true => (statement.byte_range(), "pass".into()),
                false => editor.removal(statement),
            };
            editor.change(Kind::Removal, 1.0, statement, vec![change]);
        }
    }
}

/// Raises Python's limit on the depth of calls, where it is set or at the top.
pub fn propose_recursion_limit(editor: &mut Editor) {
    let code = editor.code;
    let is_setting = |&call: &Node| {
        callee(call).is_some_and(|name| code.text(name) == "setrecursionlimit")
    };
    let setting = code.all(Role::Call).filter(is_setting).last();
    if let Some(arguments) = setting.and_then(|call| field(call, "arguments")) {
        let limit = format!("({RECURSION_LIMIT})");
        return editor.replace(Kind::RecursionLimit, 1.0, arguments, limit);
    }
    let is_heading = |statement: &Node| {
        statement.kind().contains("import")
            || code.text(*statement).starts_with(['"', '\''])
    };
    let (headings, rest): (Vec<_>, Vec<_>) =
        parts(code.nodes[0]).into_iter().partition(is_heading);
    let Some(&first) = rest.first() else { return };
    let has_import = headings.iter().any(|heading| {
        code.text(*heading) == "import sys"
            && heading.start_byte() < first.start_byte()
    });
    let import = if has_import { "" } else { "import sys\n" };
    let text = format!("{import}sys.setrecursionlimit({RECURSION_LIMIT})");
    editor.insert(Kind::RecursionLimit, 1.0, Place::Before(first), &text);
}

/// Makes these overflows happen even in the build with wider numbers, through
/// `narrow` of the runner's `wide.hpp`. `None` if one of them is not found.
pub fn narrowing(editor: &Editor, overflows: &[Defect]) -> Option<Edit> {
    let mut changes = Vec::new();
    for Defect { line, operation, type_name, .. } in overflows {
        let bits = if type_name == "int" { 32 } else { 64 };
        let is_like = |node: &&Node| {
            operator(**node).trim_end_matches('=') == operation
                && node
                    .child(1)
                    .is_some_and(|sign| sign.start_position().row + 1 == *line)
        };
        let before = changes.len();
        for node in editor.code.nodes.iter().filter(is_like) {
            let (start, end) = (node.start_byte(), node.end_byte());
            changes.push((start..start, format!("versus_::narrow<{bits}>(")));
            changes.push((end..end, ")".into()));
        }
        if changes.len() == before {
            return None;
        }
    }
    changes.sort_by_key(|(range, _)| range.start);
    Some(Edit { changes, statement: None })
}
