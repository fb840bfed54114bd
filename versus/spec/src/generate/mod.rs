//! Legal inputs, each in a style of its own.
//!
//! An input is built to meet the rules, and then checked like any other. One
//! that fails is drawn again, smaller if need be.

mod collections;
mod edges;
mod maker;
mod style;
pub(crate) mod survey;
mod totals;
mod values;

pub(crate) use maker::MOST_GENERATED;
use maker::{Maker, Stuck};
use style::{LARGE, Style};
use survey::{Size, Survey};

use crate::model::{Form, Role, Rule};
use crate::random::Random;
use crate::range::Range;
use crate::{Description, Input, Result};

/// How many attempts an input is worth. Once one is large, far fewer.
pub(crate) const MOST_ATTEMPTS: usize = 60;
const MOST_LARGE_ATTEMPTS: usize = 4;

/// The caps on the sizes of small inputs, in turn.
const SMALL_CAPS: [i128; 12] = [1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 10];

/// A legal input, and its text.
pub struct Generated {
    pub input: Input,
    pub text: String,
    /// Whether it is smaller than was wanted, for the limit on an input's size.
    pub is_capped: bool,
}

/// A count, a single number, or the bound on a repeated one.
pub struct Scale<'a> {
    pub name: &'a str,
    pub least: u64,
    pub most: u64,
    pub is_count: bool,
    pub is_repeated: bool,
}

pub struct Generator<'a> {
    pub(crate) survey: Survey<'a>,
}

impl Description {
    pub fn generator(&self) -> Generator<'_> {
        Generator { survey: Survey::new(self) }
    }

    /// The input with its text, if it keeps the rules and reads back as itself.
    pub(crate) fn certify(
        &self,
        mut input: Input,
    ) -> std::result::Result<Generated, Option<&Rule>> {
        self.check(&mut input).map_err(|breach| Some(breach.rule))?;
        // Unless a rule counts its rounds, an `until` has at least one.
        let mut unnamed = self.vars.iter().enumerate().filter(|(_, var)| {
            var.role == Role::Counted && var.name.is_empty()
        });
        if unnamed.any(|(id, _)| input.get(id, &[]).numbers().contains(&0)) {
            return Err(None);
        }
        let text = self.write(&input);
        // A round may look like the last line, or one alternative like another.
        let is_plain = !self
            .symbols
            .iter()
            .any(|it| it.contains(char::is_whitespace))
            && self.axes.iter().all(|it| !matches!(it.form, Form::Until(_)))
            && self.vars.iter().all(|it| !it.optional && !it.is_text());
        if is_plain
            || self.read(&text).is_ok_and(|again| self.write(&again) == text)
        {
            Ok(Generated { input, text, is_capped: false })
        } else {
            Err(None)
        }
    }

    /// Fails if no input can be built at all.
    pub(crate) fn must_be_satisfiable(&self) -> Result<()> {
        let (generator, mut culprit) = (self.generator(), None);
        let random = &mut Random(0);
        for cap in [3, 10, 6, 30, 100, 1000] {
            match generator.attempts(Style::small(cap, random), random) {
                Ok(_) => return Ok(()),
                Err(rule) => culprit = rule.or(culprit),
            }
        }
        Err(self.unsatisfiable(
            culprit.or(self.rules.last()).map(|rule| rule.place),
        ))
    }
}

impl<'a> Generator<'a> {
    /// The names of the styles of the largest inputs.
    pub const SHAPES: [&'static str; LARGE.len()] = {
        let (mut names, mut at) = ([""; LARGE.len()], 0);
        while at < LARGE.len() {
            names[at] = LARGE[at].0;
            at += 1;
        }
        names
    };

    /// The error is the rule that was last broken, if any.
    fn attempts(
        &self,
        mut style: Style,
        random: &mut Random,
    ) -> std::result::Result<Generated, Option<&'a Rule>> {
        let (description, mut culprit, mut failures) =
            (self.survey.description, None, 0);
        let mut is_capped = false;
        for attempt in 1..=MOST_ATTEMPTS {
            let stuck = match Maker::make(&self.survey, style, random)
                .map(|it| description.certify(it))
            {
                Ok(Ok(generated)) => {
                    return Ok(Generated { is_capped, ..generated });
                }
                Ok(Err(rule)) => {
                    culprit = rule.or(culprit);
                    Stuck::Cornered
                }
                Err(stuck) => stuck,
            };
            let cap = style
                .cap
                .unwrap_or(i128::MAX)
                .min(self.largest_count())
                .min(MOST_GENERATED as i128 * 2);
            failures += usize::from(stuck == Stuck::Cornered);
            if stuck == Stuck::TooLarge {
                is_capped = true;
                style.cap = Some(cap * 3 / 4);
                style.most_tests = style.most_tests * 3 / 4 + 1;
            } else if style.full && cap > 100 {
                // The bounds may allow a size that the other rules exclude.
                style.manner = style.manner.filter(|_| failures < 2);
                let lower = if failures % MOST_LARGE_ATTEMPTS == 0 {
                    cap * 2 / 3
                } else {
                    cap
                };
                let has_size = style.cap.is_some()
                    || self.survey.sizes.contains(&Size::Count);
                style.cap = has_size.then_some(lower);
            } else if attempt % 5 == 0 {
                style = Style {
                    cap: style.cap.map(|it| it + i128::from(!style.full)),
                    most_tests: style.most_tests,
                    full: style.full && attempt < 30,

                    ..Style::default()
                };
            }
        }
        Err(culprit)
    }

    fn largest_count(&self) -> i128 {
        let highs =
            self.survey.description.domains.iter().zip(&self.survey.sizes);
        highs
            .filter(|it| *it.1 == Size::Count)
            .map(|it| it.0.high)
            .max()
            .unwrap_or(i128::MAX)
    }

    /// The small input with this number, from 0. The first are the least.
    pub fn small(&self, seed: u64, number: usize) -> Option<Generated> {
        let random = &mut stream(seed, number);
        let cap =
            if number < 8 { 0 } else { SMALL_CAPS[number % SMALL_CAPS.len()] };
        self.attempts(Style::small(cap, random), random).ok()
    }

    /// An input whose sizes are up to `cap`.
    pub fn medium(
        &self,
        seed: u64,
        number: usize,
        cap: u64,
    ) -> Option<Generated> {
        let random = &mut stream(!seed, number);
        self.attempts(Style::small(cap.into(), random), random).ok()
    }

    /// The largest input in the style with this place among [`Self::SHAPES`].
    pub fn large(&self, seed: u64, shape: usize) -> Option<Generated> {
        self.attempts(LARGE[shape].1, &mut stream(seed, !shape)).ok()
    }

    /// The same, with each of its sizes as near to `size` as it can be.
    pub fn sized(
        &self,
        seed: u64,
        shape: usize,
        size: u64,
    ) -> Option<Generated> {
        let style = Style {
            cap: Some(size.into()),
            most_tests: 1,
            full: true,
            apart: None,
            ..LARGE[shape].1
        };
        self.attempts(style, &mut stream(seed, !shape)).ok()
    }

    /// An input with a size for each of its [`Self::scales`].
    pub fn scaled(
        &self,
        seed: u64,
        shape: usize,
        sizes: &[u64],
    ) -> Option<Generated> {
        let style = Style {
            most_tests: 1,
            full: true,
            apart: None,
            cap: None,
            sizes,
            ..LARGE[shape].1
        };
        let random = &mut stream(seed, !shape);
        let mut made = (0..MOST_LARGE_ATTEMPTS)
            .filter_map(|_| Maker::make(&self.survey, style, random).ok());
        made.find_map(|it| self.survey.description.certify(it).ok())
    }

    /// How large each of its [`Self::scales`] is in an input.
    pub fn sizes(&self, input: &Input) -> Vec<u64> {
        let largest = |var| {
            let numbers = input.get(var, &[]).numbers();
            numbers.into_iter().map(i64::unsigned_abs).max().unwrap_or(0)
        };
        self.survey.scales().map(largest).collect()
    }

    /// Whether some of an input's lines are drawn as a graph's edges.
    pub fn draws_graphs(&self) -> bool {
        !self.survey.graphs.is_empty()
    }

    /// The names that may say how large an input is.
    pub fn scales(&self) -> Vec<Scale<'a>> {
        let Survey { description, sizes, .. } = &self.survey;
        let dimensions = self.survey.dimensions().count();
        let scales = self.survey.scales().enumerate().map(|(at, var)| {
            let Range { low, high } = description.domains[var];
            Scale {
                name: &description.vars[var].name,
                least: low.max(0) as u64,
                most: high.max(0) as u64,
                is_count: sizes[var] == Size::Count,
                is_repeated: at >= dimensions,
            }
        });
        scales.collect()
    }
}

pub(crate) fn stream(seed: u64, number: usize) -> Random {
    Random(Random(Random(seed).next() ^ number as u64).next())
}
