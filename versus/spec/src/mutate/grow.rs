//! Makes an input longer, by repeating a block of its rounds.

use std::cmp::Reverse;
use std::ops::Range as Span;

use super::Mutator;
use crate::generate::survey::Size;
use crate::generate::{Generated, MOST_GENERATED, stream};
use crate::input::Value;
use crate::model::{AxisId, Kind, Role, VarId};
use crate::random::Random;
use crate::shrink::restore::{counter, first_label, labels};
use crate::view::View;

/// One size in so many stays small, while the others grow.
const SPARED: usize = 4;

/// How the numbers in each copy of a block differ from those in the last.
#[derive(Clone, Copy)]
enum Drift {
    By(i64),
    /// Each is one more than all so far, as a new vertex is.
    Fresh,
}

fn leaves(value: &Value) -> usize {
    let mut count = 0;
    value.each_leaf(&mut |leaf| count += 1 + leaf.key().1.len() / 2);
    count
}

impl Mutator<'_> {
    pub(super) fn grow(&mut self) -> Option<()> {
        let description = self.survey.description;
        let axis = self.random.below(description.axes.len());
        let Some(size) = counter(self.survey, axis) else { return Some(()) };
        let at = self.any_path(size, &[], description.vars[size].depth())?;
        let most = self.random.among(&[1, 1, 1, 1, 2, 3, 8, 30]);
        let blocks = self.any_blocks(self.rounds(axis, &at)?);
        self.repeat_blocks(size, &at, &blocks, |_| most)?;
        self.count_labels()
    }

    /// With blocks repeated until each size is as near to `cap` as it can be.
    /// The seeds' blocks have equal shares, and each has a drift of its own.
    pub fn repeated(mut self, seeds: &[u64], cap: i64) -> Option<Generated> {
        let description = self.survey.description;
        self.room = MOST_GENERATED;
        let mut done = Vec::new();
        for axis in 0..description.axes.len() {
            let size = counter(self.survey, axis).filter(|size| {
                self.survey.sizes[*size] == Size::Count && !done.contains(size)
            });
            // The rows of a ragged table stay short.
            let is_own = |size: &VarId| {
                description.vars[*size]
                    .axes
                    .iter()
                    .all(|&outer| description.axes[outer].is_block())
            };
            let Some(size) = size.filter(is_own) else { continue };
            done.push(size);
            if self.random.one_in(SPARED) {
                continue;
            }
            let at =
                self.input.paths(size, description.vars[size].depth()).pop()?;
            let most =
                self.share(description.domains[size].clamp(cap.into()) as i64);
            let spare = (most - self.input.get(size, &at).number()?).max(0);
            let share = spare as usize / seeds.len();
            for (blocks, random) in
                self.seeded_blocks(seeds, axis, self.rounds(axis, &at)?)
            {
                let outer = std::mem::replace(self.random, random);
                self.repeat_blocks(size, &at, &blocks, |rounds| {
                    share / rounds
                })?;
                *self.random = outer;
            }
        }
        for var in
            self.free_vars().filter(|&var| description.vars[var].is_text())
        {
            self.repeat_text(var, seeds, cap)?;
        }
        self.count_labels()?;
        for var in self.free_vars() {
            if self.survey.sizes[var] == Size::Single && self.random.one_in(3) {
                let high =
                    description.domains[var].clamp(i128::from(cap) / 2) as i64;
                self.input
                    .slot(var, &[])
                    .each_leaf_mut(&mut |leaf| *leaf = Value::Number(high));
            }
        }
        self.finish()
    }

    fn repeat_text(
        &mut self,
        var: VarId,
        seeds: &[u64],
        cap: i64,
    ) -> Option<()> {
        let description = self.survey.description;
        let own = &description.vars[var];
        let most = description.domains
            [description.with_role(Role::Length(var))?]
        .clamp(cap.into()) as usize;
        if own.axes.iter().any(|&axis| !description.axes[axis].is_block())
            || self.random.one_in(SPARED)
        {
            return Some(());
        }
        let at = self.input.paths(var, own.depth()).pop()?;
        let mut marks =
            Vec::from_iter(self.input.get(var, &at).key().1.chars());
        let share = (self.share(most as i64) as usize)
            .saturating_sub(marks.len())
            / seeds.len();
        for (blocks, _) in self.seeded_blocks(seeds, var, marks.len()) {
            let span = blocks.into_iter().next()?;
            let more = marks[span.clone()].iter().copied().cycle().take(share);
            marks.splice(span.end..span.end, Vec::from_iter(more));
        }
        *self.input.slot(var, &at) = Value::Text(marks.into_iter().collect());
        Some(())
    }

    /// Mostly all. But a pattern as long as its text has only one place in it.
    fn share(&mut self, most: i64) -> i64 {
        if self.random.one_in(SPARED) { most / 2 } else { most }
    }

    /// How many rounds a repetition has, in its first instance under `at`.
    fn rounds(&self, axis: AxisId, at: &[usize]) -> Option<usize> {
        let axis = &self.survey.description.axes[axis];
        let mut first = at.to_vec();
        first.resize(axis.depth, 0);
        Some(self.input.get(*axis.vars.first()?, &first).items().len())
    }

    /// One block of so many rounds, or else each round by itself, the last first.
    fn any_blocks(&mut self, length: usize) -> Vec<Span<usize>> {
        let block = self.any_span(length);
        match self.random.below(4) {
            0 => (0..length).rev().map(|round| round..round + 1).collect(),
            1 => Vec::from_iter(Some(length - block.len()..length)),
            _ => Vec::from_iter(Some(block)),
        }
    }

    /// Each seed's blocks, and what draws its drifts. The last come first, so
    /// that their copies move no other block.
    fn seeded_blocks(
        &mut self,
        seeds: &[u64],
        salt: usize,
        length: usize,
    ) -> Vec<(Vec<Span<usize>>, Random)> {
        let mut all = Vec::from_iter(seeds.iter().map(|&seed| {
            let outer = std::mem::replace(self.random, stream(seed, salt));
            let mut blocks = self.any_blocks(length);
            if seeds.len() > 1 && blocks.len() > 1 {
                blocks = vec![blocks.swap_remove(self.random.below(length))];
            }
            (blocks, std::mem::replace(self.random, outer))
        }));
        all.sort_by_key(|(blocks, _)| {
            Reverse(blocks.first().map(|block| block.end))
        });
        all
    }

    /// Repeats blocks in every repetition that `size` counts. `times` gets how
    /// many rounds they have.
    fn repeat_blocks(
        &mut self,
        size: VarId,
        at: &[usize],
        blocks: &[Span<usize>],
        times: impl Fn(usize) -> usize,
    ) -> Option<()> {
        let description = self.survey.description;
        let now = self.input.get(size, at).number()?;
        let rounds = blocks.iter().map(Span::len).sum::<usize>().max(1);
        let spare =
            usize::try_from(description.domains[size].high - i128::from(now))
                .ok()?;
        let times = times(rounds).min(spare / rounds);
        // The two ends of an edge mostly move together.
        let steps = [0, 0, 0, 0, 1, 2, rounds as i64, rounds as i64 / 2];
        let shared = Drift::By(self.random.among(&steps));
        let all_labels = Vec::from_iter(
            (0..description.vars.len())
                .flat_map(|size| labels(self.survey, size)),
        );
        for counted in description
            .axes
            .iter()
            .filter(|axis| axis.count.mentions(size) && axis.depth >= at.len())
        {
            for &var in &counted.vars {
                let own = &description.vars[var];
                let is_plain = own.role == Role::Written
                    && matches!(own.kind, Kind::Number { .. })
                    && !description.counts_rounds(var)
                    && own.depth() == counted.depth + 1;
                let drift = match self.random.below(6) {
                    _ if !is_plain => Drift::By(0),
                    0 => Drift::Fresh,
                    1 | 2 if self.survey.is_distinct(var) => Drift::Fresh,
                    _ if all_labels.contains(&var) => shared,
                    _ => Drift::By(self.random.among(&[
                        0,
                        0,
                        1,
                        -1,
                        -1,
                        rounds as i64,
                    ])),
                };
                let top = match labels(self.survey, size).contains(&var) {
                    true => {
                        now - 1
                            + first_label(self.survey, &self.input, var, at)?
                    }
                    false => self
                        .input
                        .get(var, at)
                        .numbers()
                        .into_iter()
                        .max()
                        .unwrap_or(0),
                };
                for path in self
                    .input
                    .paths(var, counted.depth)
                    .into_iter()
                    .filter(|path| path.starts_with(at))
                {
                    let mut top = top;
                    for block in blocks {
                        self.insert_copies(
                            var,
                            &path,
                            block.clone(),
                            times,
                            (drift, &mut top),
                        )?;
                    }
                }
                self.lift(var, at);
            }
        }
        *self.input.slot(size, at) =
            Value::Number(now + (times * rounds) as i64);
        Some(())
    }

    fn insert_copies(
        &mut self,
        var: VarId,
        path: &[usize],
        block: Span<usize>,
        times: usize,
        (drift, top): (Drift, &mut i64),
    ) -> Option<()> {
        let Value::List(items) = self.input.slot(var, path) else {
            return Some(());
        };
        // Another repetition with the same count may be a round shorter.
        let end = block.end.min(items.len());
        let Some(start) = end.checked_sub(block.len()) else { return Some(()) };
        self.room = self.room.checked_sub(
            items[start..end].iter().map(leaves).sum::<usize>() * times,
        )?;
        let copies = (1..=times as i64).flat_map(|copy| {
            items[start..end].iter().map(move |item| (copy, item))
        });
        let copies = copies.map(|(copy, item)| match (item, drift) {
            (Value::Number(number), Drift::By(step)) => {
                Value::Number(number.saturating_add(step * copy))
            }
            (Value::Number(_), Drift::Fresh) => {
                *top = top.saturating_add(1);
                Value::Number(*top)
            }
            _ => item.clone(),
        });
        let copies = Vec::from_iter(copies);
        items.splice(end..end, copies);
        Some(())
    }

    /// Raises a name's values together, if some have drifted below its least.
    fn lift(&mut self, var: VarId, at: &[usize]) {
        let description = self.survey.description;
        let least = self
            .input
            .get(var, at)
            .numbers()
            .into_iter()
            .min()
            .unwrap_or(i64::MAX);
        let lack = (description.domains[var].low - i128::from(least))
            .clamp(0, i64::MAX.into()) as i64;
        if lack > 0 && !description.vars[var].is_text() {
            self.input.slot(var, at).each_leaf_mut(&mut |leaf| {
                *leaf = Value::Number(
                    leaf.number().unwrap_or(0).saturating_add(lack),
                )
            });
        }
    }

    /// Raises each size until it has all the things that the input refers to.
    fn count_labels(&mut self) -> Option<()> {
        let description = self.survey.description;
        for size in 0..description.vars.len() {
            for label in labels(self.survey, size) {
                for at in self.input.paths(size, description.vars[size].depth())
                {
                    let Some(now) = self.input.get(size, &at).number() else {
                        continue;
                    };
                    let first =
                        first_label(self.survey, &self.input, label, &at)?;
                    let most = self
                        .input
                        .get(label, &at)
                        .numbers()
                        .into_iter()
                        .max()
                        .map_or(0, |last| {
                            last.saturating_sub(first).saturating_add(1)
                        });
                    *self.input.slot(size, &at) = Value::Number(
                        description.domains[size].clamp(now.max(most).into())
                            as i64,
                    );
                }
            }
        }
        Some(())
    }

    /// Brings each repetition up to its count, with copies of its rounds.
    pub(super) fn pad(&mut self) -> Option<()> {
        let description = self.survey.description;
        for axis in &description.axes {
            for &var in &axis.vars {
                for path in self.input.paths(var, axis.depth) {
                    let count = View::new(description, &self.input, &path)
                        .value(&axis.count)?;
                    let Value::List(items) = self.input.slot(var, &path) else {
                        continue;
                    };
                    for at in 0..(count - items.len() as i128).max(0) as usize {
                        let Some(copy) = items.get(at).cloned() else { break };
                        self.room =
                            self.room.checked_sub(leaves(&copy).max(1))?;
                        items.push(copy);
                    }
                }
            }
        }
        Some(())
    }
}
