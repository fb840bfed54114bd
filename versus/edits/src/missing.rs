//! A statement that was forgotten: a sort, a reset, an exit, or the other half of a pair.

use runner::Syntax;
use tree_sitter::Node;

use crate::Kind;
use crate::editor::{Editor, Place};
use crate::tree::{
    Role, ancestors, contains, field, is_exit, parts, role, sides, subtree,
};
use crate::variables::Variable;

/// What undoes a mark, after a recursive call.
const OPPOSITES: [(&str, &str); 4] =
    [("true", "false"), ("True", "False"), ("1", "0"), ("+=", "-=")];

pub fn propose(editor: &mut Editor) {
    for statement in editor.code.statements() {
        let mut named = Vec::from_iter(
            subtree(statement).filter_map(|node| editor.variables.used(node)),
        );
        named.sort_by_key(|variable| variable.node.start_byte());
        named.dedup_by_key(|variable| variable.node);
        named.retain(|variable| !contains(statement, variable.node));
        for variable in named.iter().filter(|variable| !variable.is_scalar()) {
            sort(editor, statement, variable);
        }
        reset(editor, statement);
        exit(editor, statement);
        other_exit(editor, statement);
        if statement.kind() == "expression_statement" {
            mirror(editor, statement, &named);
            undo(editor, statement);
        }
    }
    fall_through(editor);
}

/// A `break` at the end of a `case`.
fn fall_through(editor: &mut Editor) {
    let code = editor.code;
    let cases = code.nodes.iter().filter(|node| {
        matches!(node.kind(), "switch_block_statement_group" | "case_statement")
    });
    for last in cases.filter_map(|&case| parts(case).pop()) {
        if last.kind().ends_with("_statement") && !is_exit(last) {
            editor.insert(Kind::Exit, 1.0, Place::After(last), "break");
        }
    }
}

fn loops(node: Node) -> impl Iterator<Item = Node> {
    ancestors(node)
        .take_while(|&outer| role(outer) != Role::Function)
        .filter(|&outer| role(outer) == Role::Loop)
}

/// Whether it is an array, and no container of the library.
fn is_array(editor: &Editor, variable: &Variable) -> bool {
    let own_type = variable
        .declaration()
        .and_then(|declaration| field(declaration, "type"));
    own_type.is_some_and(|own| own.kind() == "array_type")
        || variable.node.parent().is_some_and(|parent| {
            parent.kind() == "array_declarator"
                || field(parent, "dimensions").is_some()
        })
        || editor.code.syntax == Syntax::C
}

/// A class of `java.util`, by a name that the source can use.
fn utility(editor: &Editor, class: &str) -> String {
    let is_imported = ["*", class].iter().any(|name| {
        editor.code.source.text.contains(&format!("java.util.{name};"))
    });
    if is_imported { class.into() } else { format!("java.util.{class}") }
}

fn sort<'t>(
    editor: &mut Editor<'t>,
    statement: Node<'t>,
    variable: &Variable<'t>,
) {
    let name = variable.name;
    if loops(statement).any(|outer| !contains(outer, variable.node)) {
        return;
    }
    let texts = match (editor.code.syntax, is_array(editor, variable)) {
        (Syntax::Python, _) => {
            vec![format!("{name}.sort()"), format!("{name}.sort(reverse=True)")]
        }
        (Syntax::Java, true) => {
            vec![format!("{}.sort({name})", utility(editor, "Arrays"))]
        }
        (Syntax::Java, false) => vec![format!("{name}.sort(null)")],
        (Syntax::Cpp, false) => vec![
            format!("sort({name}.begin(), {name}.end())"),
            format!("sort({name}.rbegin(), {name}.rend())"),
        ],
        (Syntax::Cpp, true)
            if variable.usages.iter().all(|usage| usage.0 < 2) =>
        {
            let lengths = editor
                .variables
                .visible(statement)
                .into_iter()
                .filter(|length| length.is_scalar());
            lengths
                .rev()
                .take(3)
                .map(|length| format!("sort({name}, {name} + {})", length.name))
                .collect()
        }
        _ => Vec::new(),
    };
    for (rank, text) in (1..).zip(texts) {
        editor.insert(
            Kind::Sort,
            1.0 / f64::from(rank * rank),
            Place::Before(statement),
            &text,
        );
    }
}

/// At the start of a loop or a function, for what lives longer than that.
fn reset<'t>(editor: &mut Editor<'t>, statement: Node<'t>) {
    let code = editor.code;
    let Some((block, head)) = statement
        .parent()
        .zip(statement.parent().and_then(|block| block.parent()))
    else {
        return;
    };
    if !matches!(role(head), Role::Loop | Role::Function)
        || parts(block)[0] != statement
    {
        return;
    }
    let share = 1.0 / (1 + loops(head).count()).pow(2) as f64;
    for variable in editor
        .variables
        .visible(statement)
        .into_iter()
        .filter(|variable| !contains(head, variable.node))
    {
        let name = variable.name;
        let is_used = subtree(head).any(|node| code.text(node) == name);
        let start = variable.value().filter(|value| {
            value.kind() != "argument_list"
                && !code.text(*value).contains("input")
        });
        let mut texts = Vec::from_iter(
            start.map(|value| format!("{name} = {}", code.text(value))),
        );
        match (code.syntax, is_array(editor, variable)) {
            _ if variable.is_scalar() => texts.push(format!("{name} = 0")),
            (Syntax::Java, true) => texts.extend(["0", "false"].map(|zero| {
                format!("{}.fill({name}, {zero})", utility(editor, "Arrays"))
            })),
            (_, true) => {
                texts.push(format!("memset({name}, 0, sizeof {name})"))
            }
            (Syntax::Cpp, _) => texts.extend([
                format!("{name}.clear()"),
                format!("{name} = {{}}"),
                format!("fill({name}.begin(), {name}.end(), 0)"),
            ]),
            _ => texts.push(format!("{name}.clear()")),
        }
        for text in texts {
            editor.insert(
                Kind::Reset,
                if is_used { share } else { share / 3.0 },
                Place::Before(statement),
                &text,
            );
        }
    }
}

/// At the end of a branch.
fn exit(editor: &mut Editor, statement: Node) {
    let Some(block) = statement.parent() else { return };
    let is_branch = block.parent().is_some_and(|head| {
        matches!(head.kind(), "if_statement" | "elif_clause" | "else_clause")
    });
    if !is_branch
        || is_exit(statement)
        || parts(block).last() != Some(&statement)
    {
        return;
    }
    let place = Place::After(statement);
    if loops(statement).next().is_some() {
        editor.insert(Kind::Exit, 1.0, place, "break");
        editor.insert(Kind::Exit, 0.4, place, "continue");
    }
    for text in returns(editor) {
        editor.insert(Kind::Exit, 0.5, place, text);
    }
}

/// The ways to leave a function that has no result, or the program.
fn returns(editor: &Editor) -> &'static [&'static str] {
    editor.code.spelt(
        &["return"][..],
        &["exit()", "return"],
        &["return 0", "return"],
    )
}

/// Leaves the function in place of the loop, or the other way round.
fn other_exit(editor: &mut Editor, statement: Node) {
    let (code, returns) = (editor.code, returns(editor));
    let own = code.text(statement).trim_end_matches(';');
    let others = match own {
        "break" | "continue" => returns,
        _ if returns.contains(&own) && loops(statement).next().is_some() => {
            &["break", "continue"]
        }
        _ => return,
    };
    for other in others {
        let text = format!("{other}{}", code.spelt(";", "", ";"));
        editor.replace(Kind::Control, 1.0, statement, text);
    }
}

/// The same statement with its two numbers swapped, as for an edge's other direction.
fn mirror<'t>(
    editor: &mut Editor<'t>,
    statement: Node<'t>,
    named: &[&Variable<'t>],
) {
    let code = editor.code;
    let scalars = Vec::from_iter(
        named
            .iter()
            .filter(|variable| variable.is_scalar())
            .map(|variable| variable.name),
    );
    let ([one, other, ..], true) = (&scalars[..], scalars.len() < named.len())
    else {
        return;
    };
    let mut text = code.text(statement).trim_end_matches(';').to_owned();
    for node in Vec::from_iter(
        subtree(statement).filter(|&node| role(node) == Role::Name),
    )
    .into_iter()
    .rev()
    {
        if let Some((_, new)) = [(one, other), (other, one)]
            .into_iter()
            .find(|(old, _)| **old == code.text(node))
        {
            text.replace_range(
                node.start_byte() - statement.start_byte()
                    ..node.end_byte() - statement.start_byte(),
                new,
            );
        }
    }
    editor.insert(Kind::Mirror, 1.0, Place::After(statement), &text);
}

/// Takes a mark back, after a later statement of its block.
fn undo(editor: &mut Editor, statement: Node) {
    let code = editor.code;
    let Some((left, operator, right)) = parts(statement)
        .pop()
        .and_then(sides)
        .filter(|(left, ..)| role(*left) == Role::Subscript)
    else {
        return;
    };
    let opposite = |word| {
        OPPOSITES
            .into_iter()
            .find(|(mark, _)| *mark == word)
            .map(|(_, opposite)| opposite)
    };
    let (operator, value) =
        match (opposite(operator), opposite(code.text(right))) {
            (Some(operator), _) => (operator, code.text(right)),
            (_, Some(value)) => (operator, value),
            _ => return,
        };
    let later = statement
        .parent()
        .map(parts)
        .unwrap_or_default()
        .into_iter()
        .filter(|later| later.start_byte() > statement.start_byte());
    for later in later {
        editor.insert(
            Kind::Reset,
            0.7,
            Place::After(later),
            &format!("{} {operator} {value}", code.text(left)),
        );
    }
}
