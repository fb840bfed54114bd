//! The rules on a whole collection, which no single value can be drawn to meet:
//! some are laid out before its rounds, and some restored after them.

use rustc_hash::FxHashSet;

use super::edges::edges;
use super::maker::{Made, Maker, Stuck};
use super::style::{Manner, spell};
use crate::input::Value;
use crate::model::{AxisId, Kind, Node, Role, Test, VarId};
use crate::random::Deck;
use crate::range::Range;

pub const MOST_TRIES: usize = 50;

impl<'a> Maker<'a> {
    /// Returns the names that have been dealt.
    pub fn prefill(
        &mut self,
        axis: AxisId,
        count: usize,
    ) -> Made<Vec<&'a [VarId]>> {
        let (survey, description) = (self.survey, self.survey.description);
        let is_here = |var: VarId| {
            description.vars[var].axes.last() == Some(&axis)
                && !description.vars[var].optional
        };
        for (graph, demands, is_stated) in
            survey.graphs.iter().filter(|it| is_here(it.0.ends[0]))
        {
            let (Some(first), Some(last)) = (
                self.view().value(&graph.first),
                self.view().value(&graph.last),
            ) else {
                return Err(Stuck::Cornered);
            };
            let Range { low: first, high: last } =
                match demands.has_two_ranges && !demands.connected {
                    true => self.domains[graph.ends[0]]
                        .and(self.domains[graph.ends[1]]),
                    false => Range::new(first, last),
                };
            let vertices = Range::new(first, last).count() as usize;
            let is_tied = graph.ends.iter().any(|&it| {
                survey.ties[it].len() > 1
                    || survey.is_distinct(it) && demands.unique.is_none()
            });
            if count == 0
                || vertices == 0
                || !is_stated
                    && (is_tied
                        || self.style.shape.is_none() && self.random.one_in(2))
            {
                continue;
            }
            let shape = self.style.shape(self.random);
            let edges = edges(vertices, count, shape, *demands, self.random)
                .ok_or(Stuck::Cornered)?;
            for (side, var) in graph.ends.into_iter().enumerate() {
                let column = edges.iter().map(|edge| {
                    Value::Number(first as i64 + edge[side] as i64)
                });
                *self.input.slot(var, &self.path) =
                    Value::List(column.collect());
            }
        }
        let pairs =
            description.rules.iter().filter_map(|rule| match rule.test {
                Test::Disjoint([first, second]) if is_here(second) => {
                    Some((first, second))
                }
                _ => None,
            });
        pairs.clone().for_each(|(_, second)| self.taken[second].clear());
        for (first, second) in pairs {
            self.taken[second]
                .extend(self.input.get(first, &self.path).numbers());
        }
        let mut dealt = Vec::new();
        for rule in &description.rules {
            let Test::Distinct(vars) = &rule.test else { continue };
            let is_open = |&var: &VarId| {
                let own = &description.vars[var];
                is_here(var)
                    && !own.is_text()
                    && own.scope + 1 == own.depth()
                    && self.input.get(var, &self.path).items().is_empty()
            };
            if vars.iter().all(is_open) {
                self.deal(vars, count)?;
                dealt.push(&vars[..]);
            }
        }
        if let [var] = description.axes[axis].vars[..] {
            self.spell_row(var, count);
        }
        Ok(dealt)
    }

    /// Different tuples, dealt from all that the domains hold.
    fn deal(&mut self, vars: &[VarId], count: usize) -> Made {
        let description = self.survey.description;
        let manner = self.pickers[vars[0]].manner;
        let side = (2.0 * (count + self.taken[vars[0]].len()) as f64 + 2.0)
            .powf(1.0 / vars.len() as f64) as i128
            + 1;
        let windows = vars.iter().map(|&var| {
            let domain = self.domains[var];
            match (description.vars[var].choices(), manner) {
                (Some(all), _) => Range::new(0, all.len() as i128 - 1),
                (_, Manner::Plain(_) | Manner::Lowest | Manner::Few(_)) => {
                    domain.and(Range::new(
                        domain.clamp(0) - side,
                        domain.clamp(0) + side,
                    ))
                }
                (_, Manner::Highest | Manner::NearHighest) => {
                    domain.and(Range::from(domain.high - side))
                }
                _ => domain,
            }
        });
        let windows: Vec<_> = windows.collect();
        let all = windows
            .iter()
            .fold(1i128, |all, it| all.saturating_mul(it.count()));
        let (mut deck, mut refused) = (Deck::new(all), Vec::new());
        let hangs_on_place = vars.iter().any(|&it| {
            self.survey.ties[it].iter().any(|it| it.cells().next().is_some())
        });
        for at in 0..count {
            self.path.push(at);
            for tries in 0.. {
                let card = deck
                    .deal(self.random)
                    .filter(|_| tries < MOST_TRIES * 100)
                    .ok_or(Stuck::Cornered)?;
                let mut rest = card;
                vars.iter().for_each(|&var| {
                    *self.input.slot(var, &self.path) = Value::Unset
                });
                let fits = vars.iter().zip(&windows).all(|(&var, window)| {
                    // Past 64 bits of tuples, chance alone keeps them apart.
                    let value = if all >> 64 > 0 {
                        self.random.within(*window)
                    } else {
                        window.low + rest % window.count()
                    };
                    rest /= window.count();
                    let value = description.vars[var]
                        .choices()
                        .map_or(value as i64, |all| all[value as usize]);
                    self.domains[var].contains(value.into())
                        && self.put(var, Value::Number(value))
                });
                if fits {
                    break;
                }
                refused.extend(hangs_on_place.then_some(card));
            }
            refused.drain(..).for_each(|card| deck.put_back(card));
            self.path.pop();
        }
        if matches!(manner, Manner::Ascending | Manner::Descending)
            && !hangs_on_place
        {
            self.sort(vars, vars, manner == Manner::Descending);
        }
        Ok(())
    }

    /// A lone row of characters is spelt as a text is.
    fn spell_row(&mut self, var: VarId, count: usize) {
        let description = self.survey.description;
        let own = &description.vars[var];
        let is_free = own.depth() == own.scope + 1
            && self.survey.ties[var].is_empty()
            && self.input.get(var, &self.path).items().is_empty();
        let (Kind::Symbol(all), true, None) =
            (&own.kind, is_free, self.style.manner)
        else {
            return;
        };
        let marks = all
            .iter()
            .map(|&it| description.symbols[it as usize].parse().ok())
            .collect::<Option<Vec<char>>>();
        if let Some(marks) = marks.filter(|_| self.random.one_in(2)) {
            let symbol = |mark| {
                Value::Number(
                    all[marks.iter().take_while(|&&it| it != mark).count()],
                )
            };
            *self.input.slot(var, &self.path) = Value::List(
                spell(&marks, count, self.random)
                    .into_iter()
                    .map(symbol)
                    .collect(),
            );
        }
    }

    pub fn finish(
        &mut self,
        axis: AxisId,
        body: &[Node],
        dealt: &[&[VarId]],
    ) -> Made {
        let description = self.survey.description;
        let is_complete = |var: VarId| {
            description.vars[var].axes.get(description.vars[var].scope)
                == Some(&axis)
        };
        for rule in &description.rules {
            if let Test::Distinct(vars) = &rule.test
                && is_complete(vars[0])
                && !dealt.contains(&&vars[..])
                && vars.iter().all(|&it| {
                    description.vars[it].axes == description.vars[vars[0]].axes
                })
            {
                self.part_twins(vars, axis, body)?;
            }
        }
        let totals = description.vars.iter().enumerate().filter_map(
            |(id, var)| match var.role {
                Role::Total(total, of) if is_complete(of) => {
                    Some((id, total, of))
                }
                _ => None,
            },
        );
        let mut settled = Vec::new();
        for (id, total, of) in totals {
            self.meet_total(id, total, of, &mut settled)?;
        }
        for rule in &description.rules {
            if let Test::Sorted { vars, descending } = &rule.test
                && is_complete(vars[0])
            {
                self.sort(vars, &description.sorted_along(axis), *descending);
            }
        }
        Ok(())
    }

    /// Draws anew whatever repeats an earlier value, where dealing could not
    /// prevent that.
    fn part_twins(
        &mut self,
        vars: &[VarId],
        axis: AxisId,
        body: &[Node],
    ) -> Made {
        let description = self.survey.description;
        let (outer, mut seen) = (self.path.clone(), FxHashSet::default());
        let is_row = description.vars[vars[0]].depth() == outer.len() + 1;
        for path in self.leaves(vars[0]) {
            self.path = path;
            for tries in 0.. {
                let key = vars
                    .iter()
                    .map(|&it| self.input.get(it, &self.path).number());
                if seen.insert(key.collect::<Vec<_>>()) {
                    break;
                } else if tries == MOST_TRIES * 100 {
                    return Err(Stuck::Cornered);
                } else if is_row {
                    let mut redrawn = description.axes[axis].vars.clone();
                    redrawn.retain(|it| {
                        self.survey.graphs.iter().all(
                            |(graph, _, is_stated)| {
                                !is_stated || !graph.ends.contains(it)
                            },
                        )
                    });
                    self.redo(&redrawn, body)?;
                } else {
                    self.redo(
                        vars,
                        &Vec::from_iter(vars.iter().copied().map(Node::Value)),
                    )?;
                }
            }
        }
        self.path = outer;
        Ok(())
    }

    /// The paths of the collection's values.
    pub fn leaves(&self, var: VarId) -> Vec<Vec<usize>> {
        let (levels, mut paths) = (
            self.survey.description.vars[var].depth() - self.path.len(),
            Vec::new(),
        );
        self.input.get(var, &self.path).walk(
            levels,
            &mut self.path.clone(),
            &mut |path, _| {
                paths.push(path.to_vec());
                true
            },
        );
        paths
    }

    /// Sorts the rows of the `moved` names by those of the `keys`.
    fn sort(&mut self, keys: &[VarId], moved: &[VarId], descending: bool) {
        let order = self.input.sorted_order(keys, &self.path, descending);
        for &var in moved {
            if let Value::List(items) = self.input.slot(var, &self.path)
                && items.len() == order.len()
            {
                *items = order
                    .iter()
                    .map(|&at| std::mem::take(&mut items[at]))
                    .collect();
            }
        }
    }
}
