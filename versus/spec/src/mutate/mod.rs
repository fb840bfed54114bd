//! Legal inputs that are like another.
//!
//! A mutation changes `values`, or the `order` of the rounds of a repetition, or
//! makes them `grow`; or it keeps a `relation`. As after a cut, whatever hangs on it is then restored, and
//! the result is checked like any other input.

mod grow;
mod order;
mod relation;
mod values;

use crate::generate::survey::{Size, Survey};
use crate::generate::{Generated, Generator, MOST_ATTEMPTS, stream};
use crate::input::{Input, Value};
use crate::model::{Role, VarId};
use crate::random::Random;
use crate::shrink::any_cut;
use crate::shrink::restore::restore_rules;

/// How many values a mutant may gain.
const ROOM: usize = 600;

/// What the programs suggest.
#[derive(Clone, Copy, Default)]
pub struct Hints<'a> {
    /// Their constants.
    pub numbers: &'a [i64],
    pub words: &'a [String],
    /// Numbers that they have compared with each other, on this input.
    pub operands: &'a [[i64; 2]],
    /// Another input to take values from.
    pub mate: Option<&'a Input>,
}

pub(crate) struct Mutator<'a> {
    survey: &'a Survey<'a>,
    hints: Hints<'a>,
    random: &'a mut Random,
    input: Input,
    /// How many more values there is room for.
    room: usize,
}

impl<'a> Mutator<'a> {
    pub fn new(
        survey: &'a Survey,
        input: &Input,
        hints: Hints<'a>,
        random: &'a mut Random,
    ) -> Self {
        Self { survey, hints, random, input: input.clone(), room: ROOM }
    }

    /// After one or a few mutations. `None` if the result is not legal.
    pub fn mutant(mut self) -> Option<Generated> {
        let has_rounds = !self.survey.description.axes.is_empty();
        if self.random.one_in(3) && self.keep_relation().is_some() {
            return self.finish();
        }
        let mut count = self.random.among(&[1, 1, 1, 1, 2, 2, 2, 3, 4, 6]);
        // A cut needs a legal input, so it comes first.
        if has_rounds && self.random.one_in(8) {
            self.input = any_cut(self.survey, &self.input, self.random)?;
            count -= 1;
        }
        for _ in 0..count {
            // One that finds nothing to change leaves the input as it was.
            let _ = match self.random.below(if has_rounds { 21 } else { 12 }) {
                0 => self.cross(),
                1 => self.extrapolate(),
                2..12 => self.any_var().and_then(|var| self.change(var, &[])),
                12..18 => self.reorder(),
                _ => Some(self.grow().and_then(|()| self.pad())?),
            };
        }
        self.finish()
    }

    fn finish(mut self) -> Option<Generated> {
        self.pad()?;
        self.sort();
        self.survey
            .description
            .certify(restore_rules(self.survey, self.input)?)
            .ok()
    }

    /// Takes the values of one name from the other parent, as far as both have any.
    fn cross(&mut self) -> Option<()> {
        let (var, mate) = (self.any_var()?, self.hints.mate?);
        for path in
            self.input.paths(var, self.survey.description.vars[var].depth())
        {
            if mate.get(var, &path).number().is_some() {
                *self.input.slot(var, &path) = mate.get(var, &path).clone();
            }
        }
        Some(())
    }

    /// The written names that count nothing.
    fn free_vars(&self) -> impl Iterator<Item = VarId> + use<'a> {
        let description = self.survey.description;
        (0..description.vars.len()).filter(move |&var| {
            matches!(description.vars[var].role, Role::Written | Role::Level)
                && !description.counts_rounds(var)
        })
    }

    /// A repeated name is the likelier.
    fn any_var(&mut self) -> Option<VarId> {
        let vars = &self.survey.description.vars;
        let tickets = self.free_vars().flat_map(|var| {
            std::iter::repeat_n(var, 1 + vars[var].depth().min(2))
        });
        self.random.any(&Vec::from_iter(tickets)).copied()
    }

    /// Any path of a name that begins with `prefix`, and is so deep.
    fn any_path(
        &mut self,
        var: VarId,
        prefix: &[usize],
        depth: usize,
    ) -> Option<Vec<usize>> {
        let mut path = prefix[..prefix.len().min(depth)].to_vec();
        while path.len() < depth {
            let items = self.input.get(var, &path).items();
            let present = Vec::from_iter(
                (0..items.len()).filter(|&at| items[at] != Value::Absent),
            );
            // Mistakes gather at the ends.
            let ends = [present.first(), present.last()];
            path.push(*if self.random.one_in(5) {
                self.random.among(&ends)?
            } else {
                self.random.any(&present)?
            });
        }
        (!matches!(self.input.get(var, &path), Value::Absent | Value::Unset))
            .then_some(path)
    }

    /// A stretch of so many things, more often short than long.
    fn any_span(&mut self, length: usize) -> std::ops::Range<usize> {
        let most = if self.random.one_in(3) { length } else { length.min(3) };
        let count = (1 + self.random.below(most)).min(length);
        let start = self.random.below(length - count + 1);
        start..start + count
    }
}

impl Generator<'_> {
    /// A legal input that is `input` changed a little.
    pub fn mutant(
        &self,
        input: &Input,
        hints: Hints,
        seed: u64,
        number: usize,
    ) -> Option<Generated> {
        let random = &mut stream(seed ^ 0x5A5A, number);
        let is_changed = |mutant: &Generated| mutant.input != *input;
        (0..MOST_ATTEMPTS / 4).find_map(|_| {
            Mutator::new(&self.survey, input, hints, random)
                .mutant()
                .filter(is_changed)
        })
    }

    /// The legal inputs that have `value` for one of the single numbers of `input`.
    pub fn with_value(&self, input: &Input, value: i64) -> Vec<Generated> {
        let Survey { description, sizes, .. } = &self.survey;
        let singles =
            (0..sizes.len()).filter(|&var| sizes[var] == Size::Single);
        let changed = singles.filter_map(|var| {
            let mut input = input.clone();
            input
                .slot(var, &[])
                .each_leaf_mut(&mut |leaf| *leaf = Value::Number(value));
            description.certify(input).ok()
        });
        changed.collect()
    }

    /// `input` with blocks of it repeated, until its sizes are as near to `size`
    /// as they can be. Each seed chooses a block.
    pub fn repeated(
        &self,
        input: &Input,
        seeds: &[u64],
        size: u64,
    ) -> Option<Generated> {
        let random = &mut Random(!*seeds.first()?);
        Mutator::new(&self.survey, input, Hints::default(), random)
            .repeated(seeds, size.try_into().ok()?)
    }
}
