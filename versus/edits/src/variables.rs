//! A source's variables: where each is defined, and how it is used.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use runner::Syntax;
use tree_sitter::Node;

use crate::tree::{
    Code, Role, ancestors, callee, contains, field, is_field, owner,
    parent_role, parts, role,
};

/// How many subscripts follow a name, and whether a member follows those.
pub type Usage = (usize, bool);

pub const PLAIN: Usage = (0, false);

pub struct Variable<'t> {
    pub name: &'t str,
    /// Its name, where it is first defined.
    pub node: Node<'t>,
    pub scope: Node<'t>,
    pub usages: HashSet<Usage>,
}

impl<'t> Variable<'t> {
    /// Whether it is never used as a container or an object.
    pub fn is_scalar(&self) -> bool {
        self.usages.iter().all(|&usage| usage == PLAIN)
    }

    /// What gives it its type.
    pub fn declaration(&self) -> Option<Node<'t>> {
        ancestors(self.node)
            .take_while(|&node| role(node) != Role::Block)
            .find(|&node| field(node, "type").is_some())
    }

    /// The value that it starts with.
    pub fn value(&self) -> Option<Node<'t>> {
        field(
            self.node.parent().filter(|&parent| role(parent) != Role::Loop)?,
            "value right",
        )
    }
}

pub struct Variables<'t> {
    pub all: Vec<Variable<'t>>,
    /// Each use of a variable but its first definition, and its place in `all`.
    uses: HashMap<Node<'t>, usize>,
}

impl<'t> Variables<'t> {
    pub fn new(code: &Code<'t>) -> Self {
        let mut variables = Self { all: Vec::new(), uses: HashMap::new() };
        let names = || {
            code.nodes.iter().copied().filter(|node| {
                matches!(node.kind(), "identifier" | "field_identifier")
            })
        };
        for node in names().filter(|&node| is_definition(code, node)) {
            let (name, scope) = (code.text(node), scope(code, node));
            if variables
                .all
                .iter()
                .all(|known| (known.name, known.scope) != (name, scope))
            {
                variables.all.push(Variable {
                    name,
                    node,
                    scope,
                    usages: HashSet::new(),
                });
            }
        }
        for node in names() {
            let named =
                variables.all.iter().enumerate().filter(|(_, known)| {
                    known.name == code.text(node) && contains(known.scope, node)
                });
            let innermost =
                named.max_by_key(|(_, known)| known.scope.start_byte());
            if let Some((at, known)) = innermost
                && known.node != node
                && !is_field(node, "function name field attribute")
            {
                variables.all[at].usages.insert(usage(node));
                variables.uses.insert(node, at);
            }
        }
        variables
    }

    /// The variable that this name uses.
    pub fn used(&self, node: Node<'t>) -> Option<&Variable<'t>> {
        Some(&self.all[*self.uses.get(&node)?])
    }

    /// Those that can be named here, the last defined first.
    pub fn visible(&self, at: Node<'t>) -> Vec<&Variable<'t>> {
        let function =
            |node| ancestors(node).find(|&outer| role(outer) == Role::Function);
        let (mut seen, own) = (HashSet::new(), function(at));
        let is_visible = |known: &&Variable<'t>| {
            contains(known.scope, at)
                && (known.node.end_byte() <= at.start_byte()
                    || function(known.node) != own
                    || known.scope.kind().ends_with("comprehension"))
        };
        self.all
            .iter()
            .rev()
            .filter(is_visible)
            .filter(|known| seen.insert(known.name))
            .collect()
    }
}

/// A name, and then each subscript or member that is built on it.
pub fn chain(name: Node) -> impl Iterator<Item = Node> {
    successors(Some(name), |&node| {
        node.parent().filter(|&parent| owner(parent) == Some(node))
    })
}

pub fn usage(name: Node) -> Usage {
    let subscripts = chain(name)
        .skip(1)
        .take_while(|&node| role(node) == Role::Subscript)
        .count();
    (subscripts, chain(name).count() > subscripts + 1)
}

fn is_definition(code: &Code, name: Node) -> bool {
    let is_pattern = |node: &Node| {
        node.kind().contains("pattern")
            || node.kind() == "structured_binding_declarator"
    };
    let whole = ancestors(name).take_while(is_pattern).last().unwrap_or(name);
    let Some(parent) = whole.parent() else { return false };
    match parent.kind() {
        "parameters"
        | "lambda_parameters"
        | "inferred_parameters"
        | "typed_parameter"
        | "reference_declarator" => true,
        "variable_declarator"
        | "formal_parameter"
        | "enhanced_for_statement"
        | "default_parameter"
        | "preproc_def" => is_field(whole, "name"),
        "assignment" | "for_statement" | "for_in_clause" => {
            is_field(whole, "left")
        }
        "function_declarator" => false,
        // As in `rep(i, n)`, a macro that stands for a loop.
        "argument_list" => {
            let called = parent
                .parent()
                .and_then(callee)
                .map(|callee| code.text(callee).to_lowercase());
            code.spelt(false, false, true)
                && parts(parent)[0] == whole
                && called.is_some_and(|name| {
                    name.len() < 6
                        && (name.contains("rep") || name.starts_with("for"))
                })
        }
        _ => is_field(whole, "declarator"),
    }
}

fn scope<'t>(code: &Code<'t>, name: Node<'t>) -> Node<'t> {
    let is_scope = |&node: &Node| match code.syntax {
        Syntax::Python => {
            role(node) == Role::Function
                || node.kind().ends_with("comprehension")
                || node.kind() == "generator_expression"
        }
        _ => {
            matches!(role(node), Role::Block | Role::Loop | Role::Function)
                || matches!(
                    node.kind(),
                    "class_body" | "field_declaration_list"
                )
        }
    };
    ancestors(name).find(is_scope).unwrap_or(code.nodes[0])
}

/// Whether it is the variable or the cell that an assignment sets.
pub fn is_assigned(node: Node) -> bool {
    parent_role(node) == Role::Assignment && is_field(node, "left")
}
