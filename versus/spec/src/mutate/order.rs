//! Moves and copies the rounds of a repetition, and leaves their count as it is.

use super::Mutator;
use crate::input::Value;
use crate::model::{Kind, Test, VarId};

impl Mutator<'_> {
    /// For each of so many places, the place that it is filled from.
    pub(super) fn any_order(&mut self, length: usize) -> Vec<usize> {
        let (mut order, span) =
            (Vec::from_iter(0..length), self.any_span(length));
        let [here, there] = [(); 2].map(|()| self.random.below(length));
        match self.random.below(9) {
            _ if length < 2 => {}
            0..3 => order.swap(here, there),
            3 => order[here.min(there)..=here.max(there)].reverse(),
            4 => order[here.min(there)..=here.max(there)].rotate_left(1),
            5 => order.reverse(),
            6 => (0..length / 2).for_each(|at| order[length - 1 - at] = at),
            7 => (span.end..=here.max(there))
                .for_each(|at| order[at] = order[at - span.len()]),
            _ => order.copy_within(span.clone(), here.min(length - span.len())),
        }
        order
    }

    pub(super) fn reorder(&mut self) -> Option<()> {
        let description = self.survey.description;
        let axis = self.random.any(&description.axes)?;
        let &first = self.random.any(&axis.vars)?;
        let at = self.any_path(first, &[], axis.depth)?;
        let length = self.input.get(first, &at).items().len();
        let free = Vec::from_iter(
            self.free_vars().filter(|var| axis.vars.contains(var)),
        );
        match self.random.below(9) {
            8 => self.combine(&free, &at, length)?,
            0 => {
                let descending = self.random.one_in(2);
                self.sort_rounds(&[first], &axis.vars, &at, descending);
            }
            1 => {
                let var = *self.random.any(&free)?;
                self.copy_from_other(var, &at)?;
            }
            // Rounds that differ in one value are seldom drawn.
            2..5 => {
                let (mut order, here) =
                    (Vec::from_iter(0..length), self.random.below(length));
                *order.get_mut(here)? = self.random.below(length);
                self.rearrange(&axis.vars, &at, &order);
                let var = *self.random.any(&free)?;
                self.change(var, &[&at[..], &[here]].concat())?;
            }
            _ => {
                let order = self.any_order(length);
                self.rearrange(&axis.vars, &at, &order);
            }
        }
        Some(())
    }

    /// Sets one round to a + b - c of three others, which puts points on a line
    /// or at the corners of a parallelogram.
    fn combine(
        &mut self,
        vars: &[VarId],
        at: &[usize],
        length: usize,
    ) -> Option<()> {
        let mut rounds = Vec::from_iter(0..length);
        self.random.shuffle(&mut rounds);
        let [target, a, c] = *rounds.first_chunk()?;
        let b =
            *rounds.get(3).filter(|_| self.random.below(3) > 0).unwrap_or(&a);
        for &var in vars.iter().filter(|&&var| {
            matches!(
                self.survey.description.vars[var].kind,
                Kind::Number { .. }
            )
        }) {
            let [a, b, c] = [a, b, c].map(|round| {
                self.input.get(var, &[at, &[round]].concat()).number()
            });
            let slot = self.input.slot(var, &[at, &[target]].concat());
            *slot = Value::Number(
                slot.number().and(a)?.checked_add(b?)?.checked_sub(c?)?,
            );
        }
        Some(())
    }

    /// Lays another list of values over this one.
    fn copy_from_other(&mut self, var: VarId, at: &[usize]) -> Option<()> {
        let vars = &self.survey.description.vars;
        let other = *self.random.any(&self.like(var))?;
        let there =
            self.any_path(other, &[], vars[other].depth().checked_sub(1)?)?;
        let source = self.input.get(other, &there).items().to_vec();
        let Value::List(items) = self.input.slot(var, at) else { return None };
        let spare = items.len().abs_diff(source.len());
        let skipped = self.random.below(spare + 1);
        let (own, others) = if items.len() > source.len() {
            (skipped, 0)
        } else {
            (0, skipped)
        };
        for (item, value) in
            items.iter_mut().skip(own).zip(source.into_iter().skip(others))
        {
            if item.number().and(value.number()).is_some() {
                *item = value;
            }
        }
        Some(())
    }

    fn rearrange(&mut self, vars: &[VarId], at: &[usize], order: &[usize]) {
        for &var in vars {
            if let Value::List(items) = self.input.slot(var, at)
                && items.len() == order.len()
            {
                *items =
                    order.iter().map(|&from| items[from].clone()).collect();
            }
        }
    }

    fn sort_rounds(
        &mut self,
        keys: &[VarId],
        moved: &[VarId],
        at: &[usize],
        descending: bool,
    ) {
        let order = self.input.sorted_order(keys, at, descending);
        self.rearrange(moved, at, &order);
    }

    /// Restores the rules that ask for an order.
    pub(super) fn sort(&mut self) {
        let description = self.survey.description;
        for rule in &description.rules {
            let Test::Sorted { vars, descending } = &rule.test else {
                continue;
            };
            let first = &description.vars[vars[0]];
            for at in self.input.paths(vars[0], first.scope) {
                self.sort_rounds(
                    vars,
                    &description.sorted_along(first.axes[first.scope]),
                    &at,
                    *descending,
                );
            }
        }
    }
}
