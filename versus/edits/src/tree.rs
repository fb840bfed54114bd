//! A source's syntax tree, in terms that hold for every language.

use std::iter::successors;
use std::ops::Range;

use runner::{Source, Syntax};
use tree_sitter::{Node, Parser, Tree};

/// A deeper tree is no person's work.
const MOST_DEPTH: u32 = 200;

pub fn parse(source: &Source) -> Option<Tree> {
    let grammar = match source.syntax? {
        _ if source.text.len() > crate::MOST_BYTES => return None,
        Syntax::Java => tree_sitter_java::LANGUAGE,
        Syntax::Python => tree_sitter_python::LANGUAGE,
        Syntax::C | Syntax::Cpp => tree_sitter_cpp::LANGUAGE,
        _ => return None,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    parser.parse(&source.text, None)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Name,
    Number,
    Quoted,
    Binary,
    Parenthesized,
    Call,
    Arguments,
    Subscript,
    Member,
    Assignment,
    Declaration,
    Block,
    Loop,
    Function,
    Other,
}

pub fn role(node: Node) -> Role {
    match node.kind() {
        _ if !node.is_named() => Role::Other,
        "identifier" => Role::Name,
        "integer"
        | "float"
        | "number_literal"
        | "decimal_integer_literal"
        | "hex_integer_literal"
        | "decimal_floating_point_literal" => Role::Number,
        "string" | "string_literal" | "char_literal" | "character_literal" => {
            Role::Quoted
        }
        "binary_expression"
        | "binary_operator"
        | "boolean_operator"
        | "comparison_operator" => Role::Binary,
        "parenthesized_expression" | "condition_clause" => Role::Parenthesized,
        "call" | "call_expression" | "method_invocation" => Role::Call,
        "argument_list" => Role::Arguments,
        "subscript" | "subscript_expression" | "array_access" => {
            Role::Subscript
        }
        "attribute" | "field_expression" | "field_access" => Role::Member,
        "assignment" | "augmented_assignment" | "assignment_expression" => {
            Role::Assignment
        }
        "declaration" | "local_variable_declaration" | "field_declaration" => {
            Role::Declaration
        }
        "block" | "compound_statement" | "constructor_body" | "module" => {
            Role::Block
        }
        "for_statement"
        | "while_statement"
        | "do_statement"
        | "enhanced_for_statement"
        | "for_range_loop" => Role::Loop,
        "function_definition"
        | "method_declaration"
        | "constructor_declaration"
        | "lambda"
        | "lambda_expression" => Role::Function,
        _ => Role::Other,
    }
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    successors(node.parent(), Node::parent)
}

/// Its named children, less comments.
pub fn parts(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk())
        .filter(|part| !part.is_extra())
        .collect()
}

/// A node and all below it, in the order of the text, each with its depth.
fn walk(node: Node) -> Vec<(Node, u32)> {
    let (mut found, mut stack) = (Vec::new(), vec![(node, 0)]);
    while let Some((node, depth)) = stack.pop() {
        let is_heading = node.kind().contains("import")
            || matches!(node.kind(), "package_declaration" | "preproc_include");
        if !is_heading && !node.kind().ends_with("comment") {
            found.push((node, depth));
            let children = Vec::from_iter(node.children(&mut node.walk()));
            stack.extend(
                children.into_iter().rev().map(|child| (child, depth + 1)),
            );
        }
    }
    found
}

pub fn subtree(node: Node) -> impl Iterator<Item = Node> {
    walk(node).into_iter().map(|(node, _)| node)
}

/// The first of these space-separated fields that it has.
pub fn field<'t>(node: Node<'t>, names: &str) -> Option<Node<'t>> {
    names.split(' ').find_map(|name| node.child_by_field_name(name))
}

/// Whether it is one of these fields of its parent.
pub fn is_field(node: Node, names: &str) -> bool {
    node.parent().is_some_and(|parent| {
        names.split(' ').any(|name| {
            parent
                .children_by_field_name(name, &mut parent.walk())
                .any(|child| child == node)
        })
    })
}

pub fn parent_role(node: Node) -> Role {
    node.parent().map_or(Role::Other, role)
}

/// The left side, the operator and the right side of an operation or an assignment.
pub fn sides(node: Node) -> Option<(Node, &'static str, Node)> {
    let is_operation = matches!(role(node), Role::Binary | Role::Assignment)
        && node.child_count() == 3;
    is_operation.then(|| {
        Some((node.child(0)?, node.child(1)?.kind(), node.child(2)?))
    })?
}

pub fn operator(node: Node) -> &'static str {
    sides(node).map_or("", |(_, operator, _)| operator)
}

/// What a subscript, a member or a method belongs to.
pub fn owner(node: Node) -> Option<Node> {
    let has_one =
        matches!(role(node), Role::Subscript | Role::Member | Role::Call);
    field(node, "value array argument object").filter(|_| has_one)
}

/// The last name of what a call calls.
pub fn callee(call: Node) -> Option<Node> {
    let function =
        field(call, "function name").filter(|_| role(call) == Role::Call)?;
    field(function, "attribute field name").or(Some(function))
}

pub fn is_exit(statement: Node) -> bool {
    matches!(
        statement.kind(),
        "break_statement" | "continue_statement" | "return_statement"
    )
}

pub fn contains(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte()
        && inner.end_byte() <= outer.end_byte()
}

pub struct Code<'t> {
    pub source: &'t Source,
    pub syntax: Syntax,
    /// In the order of the text, less imports and comments.
    pub nodes: Vec<Node<'t>>,
}

impl<'t> Code<'t> {
    pub fn new(source: &'t Source, tree: &'t Tree) -> Option<Self> {
        let (nodes, depths): (Vec<_>, Vec<_>) =
            walk(tree.root_node()).into_iter().unzip();
        let syntax = source.syntax?;
        (depths.into_iter().max()? <= MOST_DEPTH).then_some(Self {
            source,
            syntax,
            nodes,
        })
    }

    pub fn text(&self, node: Node) -> &'t str {
        &self.source.text[node.byte_range()]
    }

    pub fn all(&self, wanted: Role) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().copied().filter(move |&node| role(node) == wanted)
    }

    /// The spelling for its language.
    pub fn spelt<T>(&self, java: T, python: T, native: T) -> T {
        match self.syntax {
            Syntax::Java => java,
            Syntax::Python => python,
            _ => native,
        }
    }

    /// Its text, fit to stand beside any operator.
    pub fn operand(&self, node: Node) -> String {
        match role(node) {
            Role::Binary | Role::Assignment | Role::Other => {
                format!("({})", self.text(node))
            }
            _ => self.text(node).into(),
        }
    }

    /// The whole lines that it is on.
    pub fn lines(&self, node: Node) -> Range<usize> {
        let (text, end) = (&self.source.text, node.end_byte());
        let start =
            text[..node.start_byte()].rfind('\n').map_or(0, |at| at + 1);
        start..text[end..].find('\n').map_or(text.len(), |at| end + at + 1)
    }

    /// What is before it on its line, if that is only space.
    pub fn indent(&self, node: Node) -> Option<&'t str> {
        let before =
            &self.source.text[self.lines(node).start..node.start_byte()];
        before.trim().is_empty().then_some(before)
    }

    pub fn is_print(&self, statement: Node) -> bool {
        statement.kind() == "expression_statement"
            && ["print", "cout", "puts(", "stdout.write("]
                .iter()
                .any(|word| self.text(statement).contains(word))
    }

    /// The statements that stand in a block.
    pub fn statements(&self) -> Vec<Node<'t>> {
        self.all(Role::Block)
            .flat_map(parts)
            .filter(|node| {
                !node.has_error() && !node.kind().ends_with("_definition")
            })
            .collect()
    }
}
