//! Wider numbers: a cast, or a type with all the declarations that must follow.

use std::iter::successors;

use runner::Syntax;
use tree_sitter::Node;

use crate::Kind;
use crate::editor::{Change, Editor};
use crate::expressions::is_arithmetic;
use crate::tree::{
    Role, ancestors, callee, field, is_field, operator, owner, parts, role,
    sides, subtree,
};

/// Each word that changes with a type: as it is, in Java, and in C and C++.
const WIDER: [[&str; 3]; 9] = [
    ["int", "long", "long long"],
    ["short", "int", "int"],
    ["float", "double", "double"],
    ["Integer", "Long", "Integer"],
    ["parseInt", "parseLong", "parseInt"],
    ["nextInt", "nextLong", "nextInt"],
    ["stoi", "stoi", "stoll"],
    ["INT_MAX", "INT_MAX", "LLONG_MAX"],
    ["INT_MIN", "INT_MIN", "LLONG_MIN"],
];

/// A value, and the declaration of what it is put into.
struct Flow<'t> {
    value: Node<'t>,
    target: Node<'t>,
}

pub fn propose(editor: &mut Editor) {
    let code = editor.code;
    if code.syntax == Syntax::Python {
        return;
    }
    for &node in &code.nodes {
        if let Some((left, operator @ ("+" | "-" | "*" | "/" | "<<"), _)) =
            sides(node)
            && !code.text(left).contains(['"', '<'])
            && !code.text(left).ends_with("cout")
        {
            let share = if matches!(operator, "*" | "<<") { 1.0 } else { 0.2 };
            editor.change(Kind::Cast, share, node, vec![cast(editor, node)]);
            if operator == "/" {
                editor.replace(
                    Kind::Cast,
                    0.3,
                    left,
                    format!("(double) {}", code.operand(left)),
                );
            }
        }
        // The type of its start is that of the sum.
        if let Some(start) = arguments(node).get(2).filter(|_| {
            callee(node).is_some_and(|name| code.text(name) == "accumulate")
        }) {
            editor.replace(
                Kind::Cast,
                1.0,
                *start,
                format!("{}LL", code.text(*start)),
            );
        }
    }
    let flows = flows(editor);
    let mut declarations = Vec::from_iter(
        editor
            .variables
            .all
            .iter()
            .filter_map(|variable| variable.declaration()),
    );
    declarations.extend(
        code.all(Role::Function)
            .filter(|&function| name(editor, function) != "main"),
    );
    declarations.dedup();
    for first in declarations
        .into_iter()
        .filter(|&declaration| is_narrow(editor, declaration))
        .collect::<Vec<_>>()
    {
        let is_counter =
            first.parent().is_some_and(|parent| role(parent) == Role::Loop);
        let share = if is_counter { 0.15 } else { 1.0 };
        let wide = followers(editor, &flows, first);
        let values = Vec::from_iter(
            flows
                .iter()
                .filter(|flow| wide.contains(&flow.target))
                .map(|flow| flow.value),
        );
        let types =
            wide.iter().filter_map(|&declaration| field(declaration, "type"));
        let words = types
            .chain(values.iter().copied())
            .flat_map(quantities)
            .filter_map(|word| wider(editor, word));
        let mut changes = Vec::from_iter(words.chain(formats(editor, &wide)));
        editor.change(Kind::Type, share, first, changes.clone());
        let products = values
            .into_iter()
            .flat_map(quantities)
            .filter(|&node| matches!(operator(node), "*" | "<<"));
        changes.extend(products.map(|product| cast(editor, product)));
        editor.change(Kind::Type, share * 0.8, first, changes);
    }
}

/// Makes the first operand of an operation wide, and so all of it.
fn cast(editor: &Editor, operation: Node) -> Change {
    let code = editor.code;
    let first =
        successors(Some(operation), |&node| sides(node).map(|(left, ..)| left))
            .last()
            .unwrap_or(operation);
    match code.text(first).parse::<u32>() {
        Ok(_) => (
            first.end_byte()..first.end_byte(),
            code.spelt("L", "", "LL").into(),
        ),
        Err(_) => (
            first.start_byte()..first.start_byte(),
            code.spelt("(long) ", "", "(long long) ").into(),
        ),
    }
}

fn wider(editor: &Editor, word: Node) -> Option<Change> {
    let is_sized = word
        .parent()
        .is_some_and(|parent| parent.kind() == "sized_type_specifier");
    let [_, java, native] = WIDER
        .into_iter()
        .find(|[narrow, ..]| *narrow == editor.code.text(word) && !is_sized)?;
    Some((word.byte_range(), editor.code.spelt(java, "", native).into()))
}

fn is_narrow(editor: &Editor, declaration: Node) -> bool {
    field(declaration, "type").is_some_and(|own| {
        subtree(own).any(|word| wider(editor, word).is_some())
    })
}

fn arguments(call: Node) -> Vec<Node> {
    field(call, "arguments").map(parts).unwrap_or_default()
}

fn name<'t>(editor: &Editor<'t>, function: Node) -> &'t str {
    let name =
        successors(Some(function), |&node| field(node, "name declarator"))
            .last();
    editor.code.text(name.unwrap_or(function))
}

/// The parts of a value that make up its size: not its indices, lengths or tests.
fn quantities(value: Node) -> Vec<Node> {
    let is_aside = |node: Node| {
        is_field(node, "index indices dimensions condition")
            || role(node) == Role::Binary
                && !is_arithmetic(node)
                && operator(node) != "<<"
    };
    let (mut found, mut stack) = (Vec::new(), vec![value]);
    while let Some(node) = stack.pop() {
        found.push(node);
        stack.extend(
            node.children(&mut node.walk()).filter(|&child| !is_aside(child)),
        );
    }
    found
}

fn function_called<'t>(
    editor: &Editor<'t>,
    call: Node<'t>,
) -> Option<Node<'t>> {
    let called = editor.code.text(callee(call)?);
    editor
        .code
        .all(Role::Function)
        .find(|&function| name(editor, function) == called)
}

/// The declaration of the variable at the root of `a[i].b`.
fn declaration<'t>(editor: &Editor<'t>, place: Node<'t>) -> Option<Node<'t>> {
    let root = successors(Some(place), |&node| {
        owner(node).or(field(node, "function"))
    })
    .last()?;
    editor.variables.used(root)?.declaration()
}

fn flows<'t>(editor: &Editor<'t>) -> Vec<Flow<'t>> {
    let mut flows = Vec::new();
    let mut add = |value: Option<Node<'t>>, target: Option<Node<'t>>| {
        flows.extend(
            value.zip(target).map(|(value, target)| Flow { value, target }),
        );
    };
    for variable in &editor.variables.all {
        let walked = variable
            .declaration()
            .filter(|&node| role(node) == Role::Loop)
            .and_then(|node| field(node, "value right"));
        add(variable.value().or(walked), variable.declaration());
    }
    for &node in &editor.code.nodes {
        if let Some((left, _, right)) =
            sides(node).filter(|_| role(node) == Role::Assignment)
        {
            add(Some(right), declaration(editor, left));
        } else if node.kind() == "return_statement" {
            add(
                parts(node).pop(),
                ancestors(node).find(|&outer| role(outer) == Role::Function),
            );
        } else if let Some(function) = function_called(editor, node) {
            let list = field(function, "parameters").or_else(|| {
                field(field(function, "declarator")?, "parameters")
            });
            for (argument, parameter) in arguments(node)
                .into_iter()
                .zip(list.map(parts).unwrap_or_default())
            {
                add(Some(argument), Some(parameter));
            }
        } else if callee(node).is_some_and(|name| {
            ["add", "offer", "push", "put", "insert", "emplace"]
                .iter()
                .any(|verb| editor.code.text(name).starts_with(verb))
        }) {
            add(arguments(node).pop(), declaration(editor, node));
        }
    }
    flows
}

fn mentions<'t>(
    editor: &Editor<'t>,
    value: Node<'t>,
    wide: &[Node<'t>],
) -> bool {
    quantities(value).into_iter().any(|node| {
        let is_length = node.parent().is_some_and(|parent| {
            [".length", ".size", ".size()"]
                .iter()
                .any(|end| editor.code.text(parent).ends_with(end))
        });
        let source = editor
            .variables
            .used(node)
            .and_then(|variable| variable.declaration())
            .or_else(|| function_called(editor, node));
        !is_length && source.is_some_and(|source| wide.contains(&source))
    })
}

/// A declaration, and all that take a value from it, however indirectly.
fn followers<'t>(
    editor: &Editor<'t>,
    flows: &[Flow<'t>],
    first: Node<'t>,
) -> Vec<Node<'t>> {
    let mut wide = vec![first];
    while let Some(flow) = flows.iter().find(|flow| {
        !wide.contains(&flow.target)
            && name(editor, flow.target) != "main"
            && mentions(editor, flow.value, &wide)
    }) {
        wide.push(flow.target);
    }
    wide
}

/// Each `%d` of `printf` and `scanf` that now stands for a wide number.
fn formats<'t>(editor: &Editor<'t>, wide: &[Node<'t>]) -> Vec<Change> {
    let (code, mut changes) = (editor.code, Vec::new());
    for call in code.all(Role::Call).filter(|_| code.syntax != Syntax::Java) {
        let arguments = arguments(call);
        let Some((&format, values)) = arguments
            .split_first()
            .filter(|(format, _)| role(**format) == Role::Quoted)
        else {
            continue;
        };
        for ((at, _), &value) in
            code.text(format).match_indices('%').zip(values)
        {
            let place = format.start_byte() + at + 1;
            if code.source.text[place..].starts_with('d')
                && mentions(editor, value, wide)
            {
                changes.push((place..place, "ll".into()));
            }
        }
    }
    changes
}
