//! Edits of one word: an operator, a keyword, a function or a variable.

use tree_sitter::Node;

use crate::Kind;
use crate::editor::Editor;
use crate::tree::{Role, ancestors, parent_role, role, subtree};
use crate::variables::{PLAIN, usage};

/// Any word of a group may take the place of another.
const GROUPS: [(Kind, f64, &str); 8] = [
    (Kind::Boundary, 1.0, "< <=, > >="),
    (Kind::Comparison, 1.0, "< >, <= >=, == !=, == <=, == >="),
    (Kind::Comparison, 0.3, "< <= > >= == !="),
    (Kind::Arithmetic, 1.0, "+ -, += -=, ++ --, = +=, / //, /= //="),
    (
        Kind::Arithmetic,
        0.2,
        "+ - * / %, + - * // %, * **, << >>, & | ^, += -= *= =, |= &= ^= =",
    ),
    (Kind::Logic, 1.0, "&& ||, and or, true false, True False"),
    (Kind::Control, 1.0, "break continue, if while, if elif"),
    (
        Kind::Function,
        1.0,
        "min max, lower_bound upper_bound, bisect_left bisect_right, bisect bisect_left, floor ceil round, int round, any all, \
        min_element max_element, first second, front back, less greater, pop popleft, append appendleft, find rfind, indexOf lastIndexOf, \
        push_back push_front, pop_back pop_front, addFirst addLast, offerFirst offerLast, pollFirst pollLast, peekFirst peekLast, \
        removeFirst removeLast, poll pollLast, poll peek, push add, floor lower, ceiling higher, floorKey lowerKey, ceilingKey higherKey, \
        getKey getValue, print println, err out, next nextLine, set multiset, list set sorted, strip rstrip, permutations combinations, \
        MAX_VALUE MIN_VALUE, INT_MAX INT_MIN, LLONG_MAX LLONG_MIN, HashSet TreeSet, HashMap TreeMap, unordered_map map, LinkedList ArrayList",
    ),
];

/// A variable whose name is as near as this many lines is a likelier slip.
const NEAR: usize = 3;

pub fn propose(editor: &mut Editor) {
    let code = editor.code;
    for &node in code.nodes.iter().filter(|node| node.child_count() == 0) {
        if editor.variables.used(node).is_some() {
            other_variables(editor, node);
        } else if is_replaceable(node) {
            other_words(editor, node);
        }
    }
}

/// The same marks also make types, declarations and pointers.
fn is_replaceable(word: Node) -> bool {
    let is_operator =
        matches!(parent_role(word), Role::Binary | Role::Assignment)
            || word
                .parent()
                .is_some_and(|parent| parent.kind() == "update_expression");
    let is_word =
        word.is_named() || word.kind().starts_with(char::is_alphabetic);
    is_operator || is_word && parent_role(word) != Role::Quoted
}

fn other_words(editor: &mut Editor, node: Node) {
    let code = editor.code;
    let word = code.text(node);
    let is_stream = node.parent().is_some_and(|parent| {
        ["cin", "cout", "std::c"]
            .iter()
            .any(|name| code.text(parent).starts_with(name))
    });
    if is_stream || word == "int" && code.spelt(true, false, true) {
        return;
    }
    let foreign: &[&str] = code.spelt(
        &["//", "//=", "**", "elif"][..],
        &[],
        &["//", "//=", "**", "elif"],
    );
    for (kind, share, groups) in GROUPS {
        let groups = groups.split(',').map(str::split_whitespace);
        let others = groups
            .filter(|group| group.clone().any(|member| member == word))
            .flatten();
        for other in others.filter(|other| !foreign.contains(other)) {
            // Most plain assignments are meant.
            editor.replace(
                kind,
                if word == "=" { share / 4.0 } else { share },
                node,
                other,
            );
        }
    }
}

fn other_variables<'t>(editor: &mut Editor<'t>, node: Node<'t>) {
    let (code, variables, usage) = (editor.code, editor.variables, usage(node));
    let Some(own) = variables.used(node) else { return };
    let mut others = variables.visible(node);
    others.retain(|other| {
        other.name != own.name
            && match usage {
                PLAIN => other.is_scalar() == own.is_scalar(),
                _ => other.usages.contains(&usage),
            }
    });
    let row = node.start_position().row;
    let statement = ancestors(node)
        .find(|&outer| parent_role(outer) == Role::Block)
        .unwrap_or(node);
    let nearby = Vec::from_iter(
        subtree(statement)
            .filter(|&name| {
                role(name) == Role::Name
                    && name.start_position().row.abs_diff(row) <= NEAR
            })
            .map(|name| code.text(name)),
    );
    for other in &others {
        // Names that are defined together, such as rows and columns, are mixed up.
        let is_twin = other
            .node
            .start_position()
            .row
            .abs_diff(own.node.start_position().row)
            <= 1;
        let is_near = nearby.contains(&other.name)
            || other.node.start_position().row.abs_diff(row) <= NEAR;
        let weight = if is_twin {
            4.0
        } else if is_near || other.usages.is_empty() {
            2.0
        } else {
            1.0
        };
        editor.replace(
            Kind::Variable,
            weight / (others.len() + 3) as f64,
            node,
            other.name,
        );
    }
}
