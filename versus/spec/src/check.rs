//! Whether an input keeps the rules.

use rustc_hash::FxHashSet;
use std::cmp::Ordering;

use crate::Description;
use crate::expr::{Comparison, Expr};
use crate::graph::has;
use crate::input::{Input, Value, hash};
use crate::model::{Graph, Kind, Property, Role, Rule, Test, VarId};
use crate::range::Range;
use crate::view::View;

/// A rule, and a value that breaks it, if one value is to blame.
pub struct Breach<'a> {
    pub rule: &'a Rule,
    pub at: Option<(VarId, Vec<usize>)>,
}

impl Description {
    /// Fills in the names that are not written, and tests the rules.
    pub(crate) fn check(&self, input: &mut Input) -> Result<(), Breach<'_>> {
        self.derive(input);
        for rule in &self.rules {
            let broken = match &rule.test {
                Test::Compare(comparison) => self.compare(comparison, input),
                Test::Distinct(vars)
                    if self.are_plainly_distinct(vars, input) =>
                {
                    None
                }
                Test::Distinct(vars) => self.rows(vars, input, &mut |rows| {
                    let mut seen = FxHashSet::with_capacity_and_hasher(
                        rows.len(),
                        Default::default(),
                    );
                    rows.enumerate()
                        .find_map(|(at, row)| (!seen.insert(row)).then_some(at))
                }),
                Test::Disjoint(vars) => self.shared_value(*vars, input),
                Test::Sorted { vars, descending } => {
                    let wrong = if *descending {
                        Ordering::Less
                    } else {
                        Ordering::Greater
                    };
                    self.rows(vars, input, &mut |rows| {
                        let rows: Vec<_> = rows.collect();
                        rows.windows(2)
                            .position(|it| it[0].cmp(&it[1]) == wrong)
                            .map(|at| at + 1)
                    })
                }
                Test::Graph(graph, property) => {
                    self.graph_fault(graph, *property, input)
                }
            };
            if let Some(at) = broken {
                return Err(Breach { rule, at });
            }
        }
        Ok(())
    }

    fn compare(
        &self,
        comparison: &Comparison,
        input: &Input,
    ) -> Option<Option<(VarId, Vec<usize>)>> {
        let Some(over) = comparison.over else {
            return (!View::new(self, input, &[]).allows(comparison))
                .then_some(None);
        };
        // With subscripts, it holds wherever the cell with the most letters is.
        let letters = |it: &[Expr]| {
            it.iter()
                .flat_map(Expr::parts)
                .filter(|it| matches!(it, Expr::Index(_)))
                .count()
        };
        let cell = comparison
            .cells()
            .max_by_key(|(_, subscripts)| letters(subscripts));
        let cell = cell.filter(|&(var, _)| self.vars[var].depth() >= over.1);
        let (var, depth) =
            cell.map_or(over, |(var, _)| (var, self.vars[var].depth()));
        let mut fault = None;
        input.get(var, &[]).walk(depth, &mut Vec::new(), &mut |path, _| {
            let view = View::new(self, input, path);
            let view = cell.map_or(Some(view), |(var, subscripts)| {
                view.bound_to(var, subscripts)
            });
            fault = view
                .filter(|it| !it.allows(comparison))
                .map(|_| Some((var, path.to_vec())));
            fault.is_none()
        });
        fault
    }

    fn shared_value(
        &self,
        [a, b]: [VarId; 2],
        input: &Input,
    ) -> Option<Option<(VarId, Vec<usize>)>> {
        input.paths(a, self.vars[a].scope).into_iter().find_map(|mut path| {
            let taken = FxHashSet::from_iter(input.get(a, &path).numbers());
            let is_taken = |value: &Value| {
                value.number().is_some_and(|number| taken.contains(&number))
            };
            path.push(input.get(b, &path).items().iter().position(is_taken)?);
            Some(Some((b, path)))
        })
    }

    /// A quick yes for one name, by sorting. It cannot say where a twin is.
    fn are_plainly_distinct(&self, vars: &[VarId], input: &Input) -> bool {
        let &[var] = vars else { return false };
        input.paths(var, self.vars[var].scope).iter().all(|path| {
            let mut numbers = input.get(var, path).numbers();
            numbers.sort_unstable();
            numbers.windows(2).all(|pair| pair[0] != pair[1])
        })
    }

    /// Gives `fault` the rows of each collection of these names.
    fn rows<'a>(
        &self,
        vars: &[VarId],
        input: &'a Input,
        fault: &mut dyn FnMut(
            &mut dyn ExactSizeIterator<Item = Row<'a>>,
        ) -> Option<usize>,
    ) -> Option<Option<(VarId, Vec<usize>)>> {
        let first = &self.vars[vars[0]];
        input.paths(vars[0], first.scope).into_iter().find_map(|mut path| {
            let columns = vars.iter().map(|&var| {
                let mut keys = Vec::new();
                input
                    .get(var, &path)
                    .each_leaf(&mut |leaf| keys.push(leaf.key()));
                keys
            });
            let columns: Vec<_> = columns.collect();
            // Single values are told from one another, and not as a tuple.
            let at = match first.depth() {
                0 => fault(&mut columns.iter().map(|it| (it[0], Vec::new()))),
                _ => {
                    let rest = |at: usize| {
                        columns[1..]
                            .iter()
                            .filter_map(|it| it.get(at).copied())
                            .collect()
                    };
                    fault(
                        &mut columns[0]
                            .iter()
                            .enumerate()
                            .map(|(at, &key)| (key, rest(at))),
                    )
                }
            }?;
            path.push(at);
            Some((path.len() == first.depth()).then_some((vars[0], path)))
        })
    }

    fn graph_fault(
        &self,
        graph: &Graph,
        property: Property,
        input: &Input,
    ) -> Option<Option<(VarId, Vec<usize>)>> {
        let is_broken = |path: &Vec<usize>| {
            let view = View::new(self, input, path);
            let (Some(first), Some(last)) =
                (view.value(&graph.first), view.value(&graph.last))
            else {
                return true;
            };
            let [us, vs] = graph.ends.map(|it| input.get(it, path).numbers());
            let from_zero = |it: i64| (i128::from(it) - first) as usize;
            let edges: Vec<_> = us
                .into_iter()
                .zip(vs)
                .map(|(u, v)| (from_zero(u), from_zero(v)))
                .collect();
            let count = Range::new(first, last).count() as usize;
            edges.iter().any(|it| it.0.max(it.1) >= count)
                || !has(property, count, &edges)
        };
        input
            .paths(graph.ends[0], self.vars[graph.ends[0]].scope)
            .iter()
            .any(is_broken)
            .then_some(None)
    }

    /// Whether a legal input may have this as its right output. The rules on
    /// `answer` hold for each number in it; `≠` holds for each word too.
    pub fn admits(&self, input: &Input, output: &str) -> bool {
        let Some(answer) = self.with_role(Role::Answer) else { return true };
        let mut domains = self.domains.clone();
        output
            .split(|it: char| it.is_whitespace() || "[],\"".contains(it))
            .filter(|it| !it.is_empty())
            .all(|word| {
                let decimal =
                    word.parse::<f64>().ok().filter(|it| it.is_finite());
                let number =
                    word.parse::<i128>().ok().map(Range::only).or(decimal.map(
                        |it| Range::new(it.floor() as i128, it.ceil() as i128),
                    ));
                domains[answer] = number.unwrap_or(Range::only(hash(word)));
                let view =
                    View { domains: &domains, ..View::new(self, input, &[]) };
                self.promises.iter().all(|rule| match &rule.test {
                    Test::Compare(it)
                        if number.is_some() || it.is_on_sameness() =>
                    {
                        view.allows(it)
                    }
                    _ => true,
                })
            })
    }

    pub fn has_promises(&self) -> bool {
        !self.promises.is_empty()
    }

    /// Whether a value is of its name's kind.
    pub(crate) fn is_of_kind(&self, var: VarId, value: &Value) -> bool {
        match (&self.vars[var].kind, value) {
            (Kind::Text(pattern), Value::Text(text)) => pattern.matches(text),
            (
                Kind::NumberAmong(all) | Kind::Symbol(all),
                Value::Number(number),
            ) => all.contains(number),
            _ => true,
        }
    }
}

/// The first key stands apart, so that a single value needs no allocation.
type Row<'a> = ((i64, &'a str), Vec<(i64, &'a str)>);
