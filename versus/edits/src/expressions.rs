//! Edits inside one expression: off by one, a term too many or too few, an order.

use runner::Syntax;
use tree_sitter::Node;

use crate::Kind;
use crate::editor::Editor;
use crate::tree::{
    Role, callee, field, is_field, operator, owner, parent_role, parts, role,
    sides,
};
use crate::variables::is_assigned;

/// Calls whose results are no numbers.
const NOT_NUMBERS: &str = "range list map input readline split sorted set str enumerate zip strip rstrip join tuple print begin end readLine nextToken next toString equals isEmpty empty substring";

pub fn propose(editor: &mut Editor) {
    let code = editor.code;
    for &node in &code.nodes {
        if is_number(editor, node) {
            off_by_one(editor, node);
            wrap(editor, node);
        }
        if let Some((left, operator, right)) = sides(node) {
            match role(node) {
                Role::Binary => operation(editor, node, left, operator, right),
                _ => assignment(editor, node, left, operator, right),
            }
        }
        reorder(editor, node);
        negate(editor, node);
        unwrap(editor, node);
    }
}

pub fn is_arithmetic(node: Node) -> bool {
    role(node) == Role::Binary
        && matches!(operator(node), "+" | "-" | "*" | "/" | "//" | "%" | "**")
}

fn is_sum(node: Node) -> bool {
    matches!(operator(node), "+" | "-")
}

/// Whether it may well be a number, and is not a mere term of a sum.
fn is_number<'t>(editor: &Editor<'t>, node: Node<'t>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_value = match role(node) {
        Role::Name => editor
            .variables
            .used(node)
            .is_some_and(|variable| variable.is_scalar()),
        Role::Call => callee(node).is_some_and(|name| {
            NOT_NUMBERS.split(' ').all(|other| other != editor.code.text(name))
        }),
        Role::Subscript | Role::Member => !is_field(node, "function"),
        _ => is_arithmetic(node),
    };
    let is_elsewhere = owner(parent) == Some(node)
        || is_assigned(node)
        || is_sum(parent)
        || matches!(operator(parent), "&&" | "||" | "and" | "or" | "in")
        || editor.code.text(parent).starts_with("cin")
        || matches!(
            parent.kind(),
            "expression_statement"
                | "update_expression"
                | "pointer_expression"
                | "pattern_list"
                | "global_statement"
                | "nonlocal_statement"
        )
        || role(parent) == Role::Loop;
    is_value && !is_elsewhere
}

/// A sum that takes a node's place, in parentheses if it needs them there.
fn fitted(node: Node, sum: String) -> String {
    let is_tight = node.parent().is_some_and(|parent| {
        is_arithmetic(parent)
            || matches!(
                parent.kind(),
                "cast_expression" | "unary_expression" | "unary_operator"
            )
    });
    if is_tight { format!("({sum})") } else { sum }
}

fn off_by_one(editor: &mut Editor, node: Node) {
    let (code, text) = (editor.code, editor.code.text(node));
    // A number at the end of a sum is changed as a constant.
    if !(is_sum(node)
        && sides(node).is_some_and(|(.., right)| role(right) == Role::Number))
    {
        let is_bound = node
            .parent()
            .and_then(|parent| parent.parent())
            .is_some_and(|outer| {
                role(outer) == Role::Loop
                    || callee(outer)
                        .is_some_and(|name| code.text(name) == "range")
            });
        let share = if is_bound {
            1.0
        } else if node.parent().is_some_and(is_arithmetic) {
            0.1
        } else {
            0.25
        };
        editor.replace(
            Kind::OffByOne,
            share,
            node,
            fitted(node, format!("{text} + 1")),
        );
        editor.replace(
            Kind::OffByOne,
            share / 2.0,
            node,
            fitted(node, format!("{text} - 1")),
        );
    }
    let scalars = Vec::from_iter(
        editor
            .variables
            .visible(node)
            .into_iter()
            .filter(|variable| variable.is_scalar()),
    );
    for variable in &scalars {
        if is_sum(node) {
            editor.replace(
                Kind::Variable,
                0.3 / scalars.len() as f64,
                node,
                variable.name,
            );
        }
        for sign in ["+", "-"] {
            editor.replace(
                Kind::Term,
                0.05 / scalars.len() as f64,
                node,
                fitted(node, format!("{text} {sign} {}", variable.name)),
            );
        }
    }
}

/// The names and the numbers that the source takes remainders by.
fn moduli<'t>(editor: &Editor<'t>) -> Vec<&'t str> {
    let code = editor.code;
    let divisors = code
        .nodes
        .iter()
        .filter_map(|&node| sides(node))
        .filter(|(_, operator, _)| matches!(*operator, "%" | "%="));
    let named = editor
        .variables
        .all
        .iter()
        .map(|variable| variable.name)
        .filter(|name| name.eq_ignore_ascii_case("mod"));
    let mut moduli = Vec::from_iter(
        divisors.map(|(.., right)| code.text(right)).chain(named),
    );
    moduli.retain(|modulus| {
        modulus.parse().map_or(true, |number: u64| number > 10)
    });
    moduli.sort_unstable();
    moduli.dedup();
    moduli
}

/// Puts a modulus, an absolute value or a bound round a number.
fn wrap(editor: &mut Editor, node: Node) {
    let (code, text) = (editor.code, editor.code.text(node));
    let math = code.spelt("Math.", "", "");
    let is_difference = operator(node) == "-";
    editor.replace(
        Kind::Clamp,
        if is_difference { 1.0 } else { 0.03 },
        node,
        format!("{math}abs({text})"),
    );
    let at_least_zero = match code.syntax {
        // C has no `max`, and that of C++ needs both types alike.
        Syntax::C | Syntax::Cpp => format!("({text} > 0 ? {text} : 0)"),
        _ => format!("{math}max(0, {text})"),
    };
    editor.replace(
        Kind::Clamp,
        if is_difference { 0.7 } else { 0.03 },
        node,
        at_least_zero,
    );
    for modulus in moduli(editor) {
        let share =
            if is_sum(node) || operator(node) == "*" { 1.0 } else { 0.2 };
        editor.replace(
            Kind::Modulus,
            share,
            node,
            format!("{} % {modulus}", code.operand(node)),
        );
    }
}

fn operation(
    editor: &mut Editor,
    node: Node,
    left: Node,
    operator: &str,
    right: Node,
) {
    let code = editor.code;
    let (a, b) = (code.text(left), code.text(right));
    match operator {
        "+" | "-" if b == "1" => editor.replace(Kind::OffByOne, 1.0, node, a),
        "+" | "-" | "*" | "/" | "//" | "%" | "&&" | "||" | "and" | "or" => {
            editor.replace(Kind::Term, 1.0, node, a);
            editor.replace(Kind::Term, 0.5, node, b);
        }
        "==" | "!="
            if code.syntax == Syntax::Java
                && role(right) != Role::Number
                && b != "null"
                && !b.starts_with('\'') =>
        {
            let not = if operator == "!=" { "!" } else { "" };
            editor.replace(
                Kind::Equals,
                1.0,
                node,
                format!("{not}{}.equals({b})", code.operand(left)),
            );
        }
        _ => {}
    }
    // Outside Python, the remainder of a negative number is negative.
    if operator == "%" && code.syntax != Syntax::Python {
        editor.replace(
            Kind::Modulus,
            if a.contains('-') { 1.0 } else { 0.3 },
            node,
            format!("({a} % {b} + {b}) % {b}"),
        );
    }
    // All the rows would be one list.
    if operator == "*" && left.kind() == "list" && a.starts_with("[[") {
        editor.replace(
            Kind::Rows,
            1.0,
            node,
            format!("{} for _ in range({b})]", &a[..a.len() - 1]),
        );
    }
    if matches!(operator, "/" | "//") {
        editor.replace(Kind::OffByOne, 0.3, left, format!("({a} + {b} - 1)"));
    }
    if matches!(operator, "-" | "/" | "//" | "%") && role(left) != Role::Binary
    {
        editor.swap(0.5, left, right);
    }
    // The other way to group three operands.
    if let Some((.., middle)) = sides(left)
        .filter(|(_, inner, _)| *inner != operator || operator != "*")
        && is_arithmetic(left) == is_arithmetic(node)
    {
        editor.change(
            Kind::Order,
            0.3,
            node,
            vec![
                (middle.start_byte()..middle.start_byte(), "(".into()),
                (right.end_byte()..right.end_byte(), ")".into()),
            ],
        );
    }
    if let Some((middle, ..)) =
        sides(right).filter(|_| is_arithmetic(right) == is_arithmetic(node))
    {
        editor.change(
            Kind::Order,
            0.3,
            node,
            vec![
                (left.start_byte()..left.start_byte(), "(".into()),
                (middle.end_byte()..middle.end_byte(), ")".into()),
            ],
        );
    }
}

fn assignment(
    editor: &mut Editor,
    node: Node,
    left: Node,
    operator: &str,
    right: Node,
) {
    let code = editor.code;
    let (target, value) = (code.text(left), code.text(right));
    let is_first =
        editor.variables.all.iter().any(|variable| variable.node == left);
    if operator == "=" && !is_first && role(right) != Role::Number {
        for extreme in ["min", "max"] {
            editor.replace(
                Kind::Clamp,
                0.3,
                right,
                format!(
                    "{}{extreme}({target}, {value})",
                    code.spelt("Math.", "", "")
                ),
            );
        }
    }
    if let sign @ ("+" | "-" | "*") = operator.trim_end_matches('=') {
        let value =
            if sign == "+" { value.into() } else { code.operand(right) };
        for modulus in moduli(editor) {
            editor.replace(
                Kind::Modulus,
                1.0,
                node,
                format!("{target} = ({target} {sign} {value}) % {modulus}"),
            );
        }
    }
}

/// Swaps two neighbours among arguments, two branches, or two subscripts.
fn reorder(editor: &mut Editor, node: Node) {
    let code = editor.code;
    let is_list = role(node) == Role::Arguments
        || matches!(
            node.kind(),
            "tuple"
                | "list"
                | "expression_list"
                | "pattern_list"
                | "initializer_list"
                | "array_initializer"
        );
    let is_symmetric = node.parent().and_then(callee).is_some_and(|name| {
        matches!(code.text(name), "min" | "max" | "map" | "swap")
    });
    if is_list && !is_symmetric {
        parts(node)
            .windows(2)
            .take(8)
            .for_each(|pair| editor.swap(0.5, pair[0], pair[1]));
    }
    if let (
        "ternary_expression" | "conditional_expression",
        &[first, second, third],
    ) = (node.kind(), &parts(node)[..])
    {
        editor.swap(1.0, code.spelt(second, first, second), third);
    }
    let index = |node| {
        field(node, "index indices subscript")
            .filter(|_| role(node) == Role::Subscript)
    };
    if let Some((inner, outer)) = owner(node).and_then(index).zip(index(node)) {
        editor.swap(1.0, inner, outer);
    }
}

/// Drops a call round one argument, a first argument, or a narrowing cast.
fn unwrap(editor: &mut Editor, node: Node) {
    let code = editor.code;
    let arguments = field(node, "arguments").map(parts).unwrap_or_default();
    match (callee(node).map(|name| code.text(name)), &arguments[..]) {
        (
            Some("abs" | "sorted" | "set" | "reversed" | "int" | "round"),
            &[only],
        ) => editor.replace(Kind::Term, 0.5, node, code.text(only)),
        (Some("range"), &[first, end]) => editor.change(
            if code.text(first) == "1" { Kind::OffByOne } else { Kind::Term },
            0.5,
            node,
            vec![(first.start_byte()..end.start_byte(), String::new())],
        ),
        (Some("print"), &[only])
            if role(only) != Role::Quoted && code.syntax == Syntax::Python =>
        {
            editor.replace(
                Kind::Term,
                0.5,
                only,
                format!("*{}", code.text(only)),
            )
        }
        _ => {}
    }
    if let Some(value) =
        field(node, "value").filter(|_| node.kind() == "cast_expression")
    {
        editor.replace(Kind::Cast, 0.3, node, code.text(value));
    }
}

fn negate(editor: &mut Editor, node: Node) {
    let code = editor.code;
    let is_condition = is_field(node, "condition")
        && role(node) != Role::Parenthesized
        || parent_role(node) == Role::Parenthesized
            && node.is_named()
            && node
                .parent()
                .is_some_and(|parent| is_field(parent, "condition"));
    if node.kind() == "not_operator"
        || node.kind() == "unary_expression" && code.text(node).starts_with('!')
    {
        parts(node).first().into_iter().for_each(|&inner| {
            editor.replace(Kind::Logic, 0.5, node, code.text(inner))
        });
    } else if is_condition && role(node) != Role::Binary {
        editor.replace(
            Kind::Logic,
            0.3,
            node,
            format!("{}{}", code.spelt("!", "not ", "!"), code.operand(node)),
        );
    }
}
