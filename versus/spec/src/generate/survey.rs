//! What the generator and the shrinker want to know of each name, found once.

use super::edges::Demands;
use crate::Description;
use crate::expr::{Comparison, Expr, Relation};
use crate::model::{Form, Graph, Kind, Node, Property, Role, Test, VarId};
use crate::view::with_vars;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// It says how often something repeats, or how many vertices there are.
    Count,
    /// It counts test cases that have sizes of their own.
    Tests,
    /// It is a single number, and none of those.
    Single,
    No,
}

pub struct Survey<'a> {
    pub description: &'a Description,
    pub comparisons: Vec<(&'a Comparison, Vec<VarId>)>,
    pub sizes: Vec<Size>,
    /// For each name, the comparisons that its domain cannot stand for.
    pub ties: Vec<Vec<&'a Comparison>>,
    /// Whether a name's value changes other names' domains.
    pub governs: Vec<bool>,
    /// With whether a rule calls it a graph, or it only looks like one.
    pub graphs: Vec<(Graph, Demands, bool)>,
}

impl<'a> Survey<'a> {
    pub fn new(description: &'a Description) -> Self {
        let Description { vars, axes, .. } = description;
        let comparisons =
            with_vars(description.comparisons().chain(&description.implied));
        let of = |var: VarId| {
            comparisons.iter().filter(move |it| it.1.contains(&var))
        };
        let depth = |var: VarId| vars[var].depth();
        let ties = (0..vars.len()).map(|var| {
            let is_bound = |(comparison, all): &&(&Comparison, Vec<VarId>)| {
                comparison.relation != Relation::Unequal
                    && comparison.sides.contains(&Expr::Var(var))
                    && comparison.cells().next().is_none()
                    && all
                        .iter()
                        .all(|&other| vars[other].role != Role::Position)
                    && all
                        .iter()
                        .filter(|&&it| {
                            depth(it) >= depth(var)
                                || !vars[var].axes.starts_with(&vars[it].axes)
                        })
                        .count()
                        == 1
            };
            of(var).filter(|it| !is_bound(it)).map(|it| it.0).collect()
        });
        let governs = (0..vars.len()).map(|var| {
            let is_alone =
                vars[var].axes.last().is_none_or(|&it| axes[it].is_block());
            of(var).any(|it| {
                it.1.iter().any(|&other| {
                    depth(other) > depth(var) || is_alone && other != var
                })
            })
        });
        let (ties, governs, graphs) =
            (ties.collect(), governs.collect(), graphs(description));
        let sizes = (0..vars.len())
            .map(|var| size(description, &graphs, var))
            .collect();
        Self { description, comparisons, sizes, ties, governs, graphs }
    }

    pub fn dimensions(&self) -> impl Iterator<Item = VarId> {
        // A number in each of many rounds is only a value.
        let is_single = |var: VarId| {
            self.description.vars[var].axes.iter().all(|&it| {
                self.description.axes[it]
                    .count
                    .vars()
                    .all(|it| self.sizes[it] == Size::Tests)
            })
        };
        (0..self.sizes.len()).filter(move |&var| {
            self.sizes[var] == Size::Count
                || self.sizes[var] == Size::Single && is_single(var)
        })
    }

    /// The dimensions, and then the repeated numbers whose bound is a constant.
    pub fn scales(&self) -> impl Iterator<Item = VarId> {
        // In `1 ≤ l ≤ r ≤ N`, the bound of `l` is no more a constant than that of `r`.
        let mut tied = Vec::from_iter(self.dimensions());
        for _ in 0..2 {
            let ties = self.comparisons.iter().map(|(_, vars)| vars);
            let ties =
                ties.filter(|vars| vars.iter().any(|var| tied.contains(var)));
            tied.extend(Vec::from_iter(ties.flatten()));
        }
        let is_magnitude = move |&var: &VarId| {
            let own = &self.description.vars[var];
            own.role == Role::Written
                && matches!(own.kind, Kind::Number { places: 0 })
                && self.sizes[var] != Size::Tests
                && self.dimensions().all(|size| size != var)
                && !tied.contains(&var)
        };
        self.dimensions().chain((0..self.sizes.len()).filter(is_magnitude))
    }

    pub fn is_distinct(&self, var: VarId) -> bool {
        self.description.rules.iter().any(|it| matches!(&it.test, Test::Distinct(vars) if vars.contains(&var)))
    }

    /// Whether it counts edges or operations, and nothing else.
    pub fn counts_later_lines(&self, var: VarId) -> bool {
        let Description { vars, axes, .. } = self.description;
        let is_later = |it: &VarId| {
            vars[*it].role == Role::Choice
                || self.graphs.iter().any(|graph| graph.0.ends.contains(it))
        };
        axes.iter().any(|axis| {
            axis.count == Expr::Var(var) && axis.vars.iter().any(is_later)
        })
    }
}

fn size(
    description: &Description,
    graphs: &[(Graph, Demands, bool)],
    var: VarId,
) -> Size {
    let Description { vars, axes, .. } = description;
    let is_length = |var: VarId| matches!(vars[var].role, Role::Length(_));
    let gives_length = |var: VarId| {
        let mut equations = description
            .comparisons()
            .filter(|rule| rule.relation == Relation::Equal);
        equations.any(|rule| {
            rule.vars().any(is_length) && rule.vars().any(|other| other == var)
        })
    };
    let is_count = |var: VarId| {
        is_length(var)
            || gives_length(var)
            || axes.iter().any(|it| it.count.mentions(var))
            || graphs.iter().any(|it| it.0.last.mentions(var))
    };
    let is_word = |var: VarId| {
        (is_length(var) || gives_length(var))
            && description.domains[var].high <= 100
    };
    let is_single = vars[var].role == Role::Written
        && vars[var].choices().is_none()
        && !vars[var].is_text();
    let mut counted = axes.iter().filter(|it| it.count.mentions(var));
    if vars[var].role == Role::Position {
        Size::No
    } else if counted.any(|it| {
        it.is_block() && it.vars.iter().any(|&it| is_count(it) && !is_word(it))
    }) {
        Size::Tests
    } else if is_count(var) {
        Size::Count
    } else if is_single && vars[var].axes.iter().all(|&it| axes[it].is_block())
    {
        Size::Single
    } else {
        Size::No
    }
}

fn graphs(description: &Description) -> Vec<(Graph, Demands, bool)> {
    let stated = description.rules.iter().filter_map(|rule| match &rule.test {
        Test::Graph(graph, _) => Some((graph.clone(), true)),
        _ => None,
    });
    // Two neighbours on a line that both run up to a size may well be an edge.
    let lines = description.axes.iter().filter(|it| {
        !it.is_block()
            && (it.form == Form::Lines || description.function.is_some())
    });
    let pairs =
        lines.flat_map(|axis| axis.vars.windows(2)).filter_map(|pair| {
            let graph = description.graph([pair[0], pair[1]])?;
            let is_alike = description.span(pair[1])
                == description.span(pair[0])
                && graph.last.vars().next().is_some();
            (is_alike && !description.vars[pair[0]].optional)
                .then_some((graph, false))
        });
    let mut graphs = Vec::<(Graph, Demands, bool)>::new();
    for (graph, is_stated) in stated.chain(pairs) {
        if graphs
            .iter()
            .all(|it| graph.ends.iter().all(|end| !it.0.ends.contains(end)))
        {
            let demands = demands(description, &graph);
            graphs.push((graph, demands, is_stated));
        }
    }
    graphs
}

fn demands(description: &Description, graph: &Graph) -> Demands {
    let (mut demands, [u, v]) = (Demands::default(), graph.ends);
    for rule in &description.rules {
        match &rule.test {
            Test::Graph(other, property)
                if other.ends == [u, v] || other.ends == [v, u] =>
            {
                demands.connected |= matches!(
                    property,
                    Property::Tree | Property::Rooted | Property::Connected
                );
                demands.rooted |= *property == Property::Rooted;
                demands.acyclic |= *property == Property::Acyclic;
                demands.no_loops |= *property == Property::Simple;
                demands.unique = demands
                    .unique
                    .max((*property == Property::Simple).then_some(true));
            }
            Test::Distinct(vars) if *vars == [u, v] || *vars == [v, u] => {
                demands.unique = demands.unique.max(Some(false))
            }
            Test::Compare(Comparison {
                sides: [Expr::Var(a), Expr::Var(b)],
                relation,
                ..
            }) if [[u, v], [v, u]].contains(&[*a, *b]) => {
                demands.no_loops |=
                    matches!(relation, Relation::Less | Relation::Unequal);
                if matches!(relation, Relation::Less | Relation::AtMost) {
                    demands.lesser_end = Some(usize::from(*a == v));
                }
            }
            _ => {}
        }
    }
    // As with `1 ≤ u ≤ N-1; 2 ≤ v ≤ N`, which the lesser end first will meet.
    if let (Some(own), Some(other)) = (description.span(u), description.span(v))
        && own != other
        && !demands.rooted
    {
        let middle = |var: VarId| {
            description.domains[var].low + description.domains[var].high
        };
        if own[1].vars().eq(other[1].vars()) {
            demands.no_loops = true;
            demands
                .lesser_end
                .get_or_insert(usize::from(middle(u) > middle(v)));
        } else {
            demands.has_two_ranges = true;
        }
    }
    demands
}

impl Description {
    /// The names that belong to the alternatives of this choice.
    pub(crate) fn after_choice(
        &self,
        choice: VarId,
    ) -> impl Iterator<Item = VarId> {
        let line = self.vars[choice].place.line;
        (choice + 1..self.vars.len()).filter(move |&it| {
            self.vars[it].optional && self.vars[it].place.line == line
        })
    }
}

/// About how many values one round of these nodes has, beside any arrays.
pub fn width(nodes: &[Node]) -> usize {
    let own = |node: &Node| match node {
        Node::Line(items) => width(items).max(1),
        Node::Choice(_, ways) => {
            ways.iter().map(|it| width(it)).max().unwrap_or(1)
        }
        _ => 1,
    };
    nodes.iter().map(own).sum()
}
