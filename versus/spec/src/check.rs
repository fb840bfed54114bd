//! Whether an input keeps the rules.

use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering;

use crate::Description;
use crate::expr::{Comparison, Expr, View, propagate, with_vars};
use crate::input::{Input, Value, hash};
use crate::model::{Graph, Kind, Property, Role, Rule, Test, Total, VarId};
use crate::range::Range;
use crate::sets::Sets;

/// How many guesses a name such as `k` in `N = 2^k` is worth.
const MOST_GUESSES: usize = 100_000;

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
                Test::Distinct(vars) => self.rows(vars, input, &mut |rows| {
                    let mut seen = FxHashSet::with_capacity_and_hasher(
                        rows.len(),
                        Default::default(),
                    );
                    rows.enumerate()
                        .find_map(|(at, row)| (!seen.insert(row)).then_some(at))
                }),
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

    pub(crate) fn derive(&self, input: &mut Input) {
        for (id, var) in self.vars.iter().enumerate() {
            if let Role::Length(of) = var.role {
                let mut lengths = input.get(of, &[]).clone();
                lengths.each_leaf_mut(&mut |it| {
                    *it = Value::Number(if let Value::Text(text) = it {
                        text.chars().count() as i64
                    } else {
                        0
                    });
                });
                *input.slot(id, &[]) = lengths;
            }
        }
        for (id, var) in self.vars.iter().enumerate() {
            match var.role {
                Role::Total(total, of) => {
                    for path in input.paths(of, var.depth()) {
                        *input.slot(id, &path) =
                            total.of(&input.get(of, &path).numbers());
                    }
                }
                Role::Hidden => self.find_hidden(id, input),
                _ => {}
            }
        }
    }

    /// Looks for values of a hidden name that keep its rules, by halving its
    /// range. Where there is none, any value will show which rule is broken.
    fn find_hidden(&self, var: VarId, input: &mut Input) {
        let is_hidden = |it: VarId| self.vars[it].role == Role::Hidden;
        let comparisons =
            with_vars(self.comparisons().filter(|it| it.vars().any(is_hidden)));
        let hosts = comparisons
            .iter()
            .flat_map(|it| &it.1)
            .filter(|&&it| !is_hidden(it));
        let Some(&host) = hosts
            .clone()
            .find(|&&it| self.vars[it].axes == self.vars[var].axes)
        else {
            return;
        };
        let open: Vec<_> =
            (var..self.vars.len()).filter(|&it| is_hidden(it)).collect();
        for path in input.paths(host, self.vars[var].depth()) {
            let view = View::new(self, input, &path);
            let known = |it| {
                if open.contains(&it) {
                    None
                } else {
                    view.range(&Expr::Var(it))
                }
            };
            let mut waiting = vec![
                (0..self.vars.len())
                    .map(|it| known(it).unwrap_or(self.domains[it]))
                    .collect::<Vec<_>>(),
            ];
            let mut found = self.domains[var].low;
            for _ in 0..MOST_GUESSES {
                let Some(mut domains) = waiting.pop() else { break };
                if propagate(self, &comparisons, &mut domains).is_err() {
                    continue;
                }
                let Some(&wide) =
                    open.iter().find(|&&it| domains[it].value().is_none())
                else {
                    found = domains[var].low;
                    break;
                };
                let Range { low, high } = domains[wide];
                let middle = (low + high).div_euclid(2);
                for half in
                    [Range::new(middle + 1, high), Range::new(low, middle)]
                {
                    domains[wide] = half;
                    waiting.push(domains.clone());
                }
            }
            *input.slot(var, &path) = Value::Number(found as i64);
        }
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

impl Total {
    /// An empty collection has no least value, and no rule on that applies.
    pub(crate) fn of(self, numbers: &[i64]) -> Value {
        let all = numbers.iter().copied();
        let total = match self {
            Self::Sum => Some(all.fold(0, i64::saturating_add)),
            Self::Min => all.min(),
            Self::Max => all.max(),
            Self::Count(value) => {
                Some(all.filter(|&it| it == value).count() as i64)
            }
        };
        total.map_or(Value::Absent, Value::Number)
    }
}

fn has(property: Property, count: usize, edges: &[(usize, usize)]) -> bool {
    match property {
        Property::Tree => {
            edges.len() + 1 == count && has(Property::Connected, count, edges)
        }
        Property::Rooted => {
            let mut children = FxHashSet::from_iter([0]);
            has(Property::Tree, count, edges)
                && edges.iter().all(|it| children.insert(it.1))
        }
        Property::Simple => {
            let mut seen = FxHashSet::with_capacity_and_hasher(
                edges.len(),
                Default::default(),
            );
            edges
                .iter()
                .all(|&(u, v)| u != v && seen.insert((u.min(v), u.max(v))))
        }
        Property::Connected => {
            edges.len() + 1 >= count && {
                let mut sets = Sets::new(count);
                edges.iter().filter(|it| sets.join(it.0, it.1)).count() + 1
                    >= count
            }
        }
        Property::Acyclic => is_acyclic(edges),
    }
}

/// Takes away the vertices that nothing leads to, for as long as there are any.
fn is_acyclic(edges: &[(usize, usize)]) -> bool {
    let mut vertices = FxHashMap::<usize, (usize, Vec<usize>)>::default();
    for &(from, to) in edges {
        vertices.entry(from).or_default().1.push(to);
        vertices.entry(to).or_default().0 += 1;
    }
    let mut free: Vec<_> =
        vertices.iter().filter(|it| it.1.0 == 0).map(|it| *it.0).collect();
    while let Some((_, targets)) =
        free.pop().and_then(|it| vertices.remove(&it))
    {
        for target in targets {
            let arriving = &mut vertices.entry(target).or_default().0;
            *arriving -= 1;
            free.extend((*arriving == 0).then_some(target));
        }
    }
    vertices.is_empty()
}
