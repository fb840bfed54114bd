//! Tries a batch of edits on the examples. Most die on the first.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::examples::{Example, Examples};
use super::queue::Attempt;
use crate::comparer::Comparer;
use crate::program::{Pace, Program};

/// An edit that mends none of so many failures is given up.
const PROBES: usize = 3;

/// One with a build of its own is run on only so many of the examples that pass.
const MOST_REAL_RUNS: usize = 8;

pub enum Screening {
    Untried,
    /// Its batch could not be built.
    Unbuilt,
    Useless,
    /// It breaks nothing, but these examples still fail.
    Partial(Vec<usize>),
    Passed,
}

pub struct Screen<'a> {
    program: &'a dyn Program,
    comparer: &'a Comparer<'a>,
    examples: &'a Examples,
    is_late: &'a (dyn Fn() -> bool + Sync),
    has_passed: AtomicBool,
}

impl<'a> Screen<'a> {
    pub fn new(
        program: &'a dyn Program,
        comparer: &'a Comparer,
        examples: &'a Examples,
        is_late: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            program,
            comparer,
            examples,
            is_late,
            has_passed: AtomicBool::new(false),
        }
    }

    /// The attempts must share their base.
    pub fn run(&self, batch: &[Attempt]) -> Result<Vec<Screening>> {
        let base = &batch[0].base;
        let edits =
            Vec::from_iter(batch.iter().map(|attempt| &attempt.candidate.edit));
        let edited = self
            .examples
            .is_traced()
            .then(|| self.program.edited(&base.source, &edits))
            .transpose()?
            .flatten();
        let mut passing =
            Vec::from_iter((0..self.examples.all.len()).filter(|at| {
                !base.failing.contains(at) && !self.examples.guards.contains(at)
            }));
        let mut screenings =
            Vec::from_iter(batch.iter().map(|_| Screening::Untried));
        let built = |at: usize| {
            edited.as_ref().and_then(|edited| Some((edited, edited.built[at]?)))
        };
        // Those that are built already come first.
        let mut order = Vec::from_iter(0..batch.len());
        order.sort_by_key(|&at| built(at).is_none());
        for at in order {
            let is_slow = built(at).is_none()
                || self.examples.all[base.failing[0]].is_costly;
            if (self.is_late)() || is_slow && self.has_passed.load(Relaxed) {
                break;
            }
            screenings[at] = match built(at) {
                Some((_, false)) => Screening::Useless,
                Some((edited, true)) => self.judge(
                    &base.failing,
                    &mut passing,
                    |Example { entry, most_steps, .. }| {
                        Ok(edited
                            .run(at, &entry.0.text, *most_steps)?
                            .output()
                            .map(String::from))
                    },
                )?,
                None if batch[at].is_batched() => Screening::Unbuilt,
                None => self.alone(&batch[at], &mut passing)?,
            };
            self.has_passed
                .fetch_or(matches!(screenings[at], Screening::Passed), Relaxed);
        }
        Ok(screenings)
    }

    fn alone(
        &self,
        attempt: &Attempt,
        passing: &mut [usize],
    ) -> Result<Screening> {
        let Some(program) = self.program.rebuilt(&attempt.source())? else {
            return Ok(Screening::Useless);
        };
        let few = passing.len().min(MOST_REAL_RUNS);
        self.judge(
            &attempt.base.failing,
            &mut passing[..few],
            |Example { entry: (case, expected), is_costly, .. }| {
                let pace = if *is_costly { Pace::Usual } else { Pace::Hurried };
                let run = program.run(
                    &case.text,
                    expected.question(case).most_output_bytes(),
                    pace,
                )?;
                Ok(run.fault.is_none().then_some(run.output))
            },
        )
    }

    /// An example of `passing` that an edit breaks moves to the front.
    fn judge(
        &self,
        failing: &[usize],
        passing: &mut [usize],
        output: impl Fn(&Example) -> Result<Option<String>>,
    ) -> Result<Screening> {
        let passes = |at: usize| {
            let example @ Example { entry: (case, expected), .. } =
                &self.examples.all[at];
            let outputs = output(example)?;
            outputs.zip(expected.certain()).map_or(
                Ok(false),
                |(output, answer)| {
                    Ok(self.comparer.compare(case, &output, answer)?.is_right())
                },
            )
        };
        let is_cheap = |at: &usize| !self.examples.all[*at].is_costly;
        let probes = Vec::from_iter(
            failing
                .iter()
                .copied()
                .step_by(failing.len().div_ceil(PROBES))
                .filter(is_cheap),
        );
        let mut results = probes.iter().map(|&at| passes(at));
        if !probes.is_empty()
            && results
                .find(|result: &Result<bool>| !matches!(result, Ok(false)))
                .transpose()?
                .is_none()
        {
            return Ok(Screening::Useless);
        }
        for place in 0..passing.len() {
            if !passes(passing[place])? {
                passing[..=place].rotate_right(1);
                return Ok(Screening::Useless);
            }
        }
        let guards = self
            .examples
            .guards
            .iter()
            .filter(|at| !failing.contains(at) && is_cheap(at));
        let mut left = Vec::new();
        for &at in failing.iter().chain(guards) {
            if !is_cheap(&at) && !left.is_empty() || !passes(at)? {
                left.push(at);
            }
        }
        Ok(match failing.iter().all(|at| left.contains(at)) {
            _ if left.is_empty() => Screening::Passed,
            true => Screening::Useless,
            false => Screening::Partial(left),
        })
    }
}
