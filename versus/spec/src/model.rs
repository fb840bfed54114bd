//! A description of an input, once it has been understood.
//!
//! Each name is a [`Var`], and each repetition an [`Axis`]. A name inside two
//! repetitions has two axes, and one of its values is found by a *path* of two
//! indices. Totals, lengths and the choice among alternatives are names too,
//! which are never written, so that every rule is plain arithmetic.

use crate::Place;
use crate::expr::{Comparison, Expr};
use crate::pattern::Pattern;
use crate::range::Range;

pub use crate::expr::VarId;
pub type AxisId = usize;

/// The most values in one input.
pub const MOST_VALUES: usize = 20_000_000;

#[derive(Clone, Default)]
pub struct Description {
    pub(crate) vars: Vec<Var>,
    pub(crate) axes: Vec<Axis>,
    pub(crate) layout: Vec<Node>,
    pub(crate) rules: Vec<Rule>,
    /// The rules on the right output.
    pub(crate) promises: Vec<Rule>,
    /// What follows from the rules, and helps to build inputs that meet them.
    pub(crate) implied: Vec<Comparison>,
    /// Every quoted word and character, in order. A value is a place in this.
    pub(crate) symbols: Vec<String>,
    /// The widest range that each name can have.
    pub(crate) domains: Vec<Range>,
    /// The function's name, if the layout is its arguments.
    pub(crate) function: Option<String>,
}

#[derive(Clone)]
pub struct Var {
    pub name: String,
    pub place: Place,
    /// From the outermost.
    pub axes: Vec<AxisId>,
    /// How many of those lie outside the collection that it forms.
    pub scope: usize,
    /// Whether only some alternatives have it.
    pub optional: bool,
    pub role: Role,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Written,
    /// The length of a repetition, where the input does not give it.
    Counted,
    /// Which alternative a line is.
    Choice,
    /// Such as `k` in `N = 2^k`.
    Hidden,
    /// The number of the current round, from 1. Its value is not stored.
    Position,
    Length(VarId),
    Total(Total, VarId),
    /// How far from its tree's root a node is. The nodes stand in in-order, and
    /// the one with the least level is the root, so any levels make a tree.
    Level,
    /// A word of the right output.
    Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    Sum,
    Min,
    Max,
    Count(i64),
}

#[derive(Clone)]
pub enum Kind {
    /// Held as a whole number of its last decimal place.
    Number {
        places: u32,
    },
    NumberAmong(Vec<i64>),
    Symbol(Vec<i64>),
    Text(Pattern),
}

#[derive(Clone)]
pub struct Axis {
    pub count: Expr,
    /// How many axes lie outside it.
    pub depth: usize,
    pub form: Form,
    /// Every name inside it, however deep.
    pub vars: Vec<VarId>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    Array {
        touching: bool,
    },
    /// The values of a linked list.
    List,
    /// The values of a binary tree, each with its [`Role::Level`].
    Tree,
    /// Calls of a class's methods, each a choice.
    Calls,
    Lines,
    Block,
    /// Up to a line of these words, or else to the end of the input.
    Until(Option<String>),
}

#[derive(Clone)]
pub enum Node {
    /// Written only if its role is.
    Value(VarId),
    Literal(String),
    /// A line; in a function's layout, a tuple.
    Line(Vec<Node>),
    /// The end of a line, inside an alternative.
    Break,
    Repeat(AxisId, Vec<Node>),
    Choice(VarId, Vec<Vec<Node>>),
}

#[derive(Clone)]
pub struct Rule {
    pub place: Place,
    /// As it was understood.
    pub text: String,
    pub test: Test,
}

#[derive(Clone)]
pub enum Test {
    Compare(Comparison),
    Distinct(Vec<VarId>),
    /// No value is in both.
    Disjoint([VarId; 2]),
    Sorted {
        vars: Vec<VarId>,
        descending: bool,
    },
    Graph(Graph, Property),
}

#[derive(Clone, PartialEq)]
pub struct Graph {
    pub ends: [VarId; 2],
    /// The first and the last vertex.
    pub first: Expr,
    pub last: Expr,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    Tree,
    /// A tree whose edges lead away from the first vertex.
    Rooted,
    Simple,
    Connected,
    Acyclic,
}

impl Var {
    pub fn depth(&self) -> usize {
        self.axes.len()
    }

    pub fn places(&self) -> u32 {
        if let Kind::Number { places } = self.kind { places } else { 0 }
    }

    /// The values that it may have, if they are listed.
    pub fn choices(&self) -> Option<&[i64]> {
        match &self.kind {
            Kind::NumberAmong(values) | Kind::Symbol(values) => Some(values),
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text(_))
    }
}

impl Axis {
    pub fn is_block(&self) -> bool {
        matches!(self.form, Form::Block | Form::Until(_))
    }
}

impl Node {
    /// The names in it, in order; one in several alternatives comes again.
    pub fn vars(&self) -> Vec<VarId> {
        let all = |nodes: &[Self]| {
            nodes.iter().flat_map(Self::vars).collect::<Vec<_>>()
        };
        match self {
            Self::Value(var) => vec![*var],
            Self::Literal(_) | Self::Break => Vec::new(),
            Self::Line(nodes) | Self::Repeat(_, nodes) => all(nodes),
            Self::Choice(var, ways) => [*var]
                .into_iter()
                .chain(ways.iter().flat_map(|it| all(it)))
                .collect(),
        }
    }
}

impl Description {
    /// The rules' comparisons.
    pub(crate) fn comparisons(&self) -> impl Iterator<Item = &Comparison> {
        self.rules.iter().filter_map(|rule| match &rule.test {
            Test::Compare(comparison) => Some(comparison),
            _ => None,
        })
    }

    /// Whether a repetition's count hangs on this name.
    pub(crate) fn counts_rounds(&self, var: VarId) -> bool {
        self.axes.iter().any(|axis| axis.count.mentions(var))
    }

    pub(crate) fn with_role(&self, role: Role) -> Option<VarId> {
        self.vars.iter().position(|var| var.role == role)
    }

    /// A value as it is written.
    pub(crate) fn spell(&self, var: VarId, value: i128) -> String {
        match self.vars[var].kind {
            Kind::Symbol(_) => self.symbols[value as usize].clone(),
            Kind::Number { places: places @ 1.. } => {
                let (unit, width) = (10i128.pow(places), places as usize);
                let sign = if value < 0 { "-" } else { "" };
                format!(
                    "{sign}{}.{:0width$}",
                    value.abs() / unit,
                    value.abs() % unit
                )
            }
            _ => value.to_string(),
        }
    }

    /// The names that move when a repetition is sorted. A tree keeps its shape.
    pub(crate) fn sorted_along(&self, axis: AxisId) -> Vec<VarId> {
        let vars = self.axes[axis].vars.iter().copied();
        vars.filter(|&var| self.vars[var].role != Role::Level).collect()
    }

    /// The calls of its methods, if the layout is a class's.
    pub(crate) fn calls(&self) -> Option<(AxisId, &Node)> {
        match self.layout.last()? {
            Node::Repeat(axis, body)
                if self.axes[*axis].form == Form::Calls =>
            {
                Some((*axis, body.first()?))
            }
            _ => None,
        }
    }

    /// The function's name and its arguments' names, if the layout is one.
    pub(crate) fn signature(&self) -> Option<(&str, Vec<&str>)> {
        let written = |node: &Node| {
            node.vars()
                .into_iter()
                .find(|&it| self.vars[it].role == Role::Written)
        };
        let names = self
            .layout
            .iter()
            .filter_map(written)
            .map(|it| &*self.vars[it].name);
        Some((self.function.as_deref()?, names.collect()))
    }
}

impl Description {
    pub(crate) fn add(&mut self, var: Var) -> VarId {
        let id = self.vars.len();
        var.axes.iter().for_each(|&axis| self.axes[axis].vars.push(id));
        self.vars.push(var);
        id
    }

    /// The name for the number of a round of the last of these repetitions.
    pub(crate) fn position(&mut self, axes: &[AxisId], place: Place) -> VarId {
        let known = self
            .vars
            .iter()
            .position(|var| var.role == Role::Position && var.axes == axes);
        known.unwrap_or_else(|| {
            self.vars.push(Var {
                name: "i".into(),
                place,
                axes: axes.into(),
                scope: axes.len() - 1,
                optional: false,
                role: Role::Position,
                kind: Kind::Number { places: 0 },
            });
            self.vars.len() - 1
        })
    }

    /// Puts `var` into the layout just before `other`, wherever that stands.
    pub(crate) fn insert_before(&mut self, var: VarId, other: VarId) {
        insert(&mut self.layout, var, other, 0);
    }

    pub(crate) fn insert_after(&mut self, var: VarId, other: VarId) {
        insert(&mut self.layout, var, other, 1);
    }
}

fn insert(nodes: &mut Vec<Node>, var: VarId, other: VarId, offset: usize) {
    for node in nodes.iter_mut() {
        match node {
            Node::Line(inner) | Node::Repeat(_, inner) => {
                insert(inner, var, other, offset)
            }
            Node::Choice(_, ways) => {
                ways.iter_mut().for_each(|way| insert(way, var, other, offset))
            }
            _ => {}
        }
    }
    if let Some(at) = nodes
        .iter()
        .position(|node| matches!(node, Node::Value(id) if *id == other))
    {
        nodes.insert(at + offset, Node::Value(var));
    }
}
