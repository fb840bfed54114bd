//! How a solution's work grows with its input.
//!
//! Counts choose the shape, the sizes and the class, so load cannot disturb
//! them. Time is only a check on them, and the unit of an estimate.

mod class;
mod climb;
mod ladder;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
pub use class::Class;
use climb::Climb;
use ladder::Ladder;
use runner::{Counter, Counts, Unbuilt, os};

use crate::session::Entrant;
use crate::{
    Basis, Case, Judgement, Outcome, Progress, Run, Session, Verdict, parallel,
};

#[derive(Clone)]
pub struct Growth {
    /// The dimension that the sizes are of, and the others that grew with it.
    pub dimensions: Vec<String>,
    pub shape: &'static str,
    /// Sizes and counts.
    pub points: Vec<(u64, u64)>,
    /// The counts at the last of them.
    pub last: Counts,
    /// Sizes and counts on inputs that are the same for every solution.
    pub alike: Vec<(u64, Counts)>,
    pub class: Option<Class>,
    /// The class of its own lines alone, if the library's work changes it.
    pub class_of_lines: Option<Class>,
    /// Whether its time grows clearly faster than its counts.
    pub time_parts: bool,
    /// For each dimension, the power of it that the count grows like.
    pub powers: Vec<(String, f64)>,
    /// The size at which it crashes, if that is what stopped it.
    pub failed_at: Option<u64>,
    pub estimate: Option<Estimate>,
}

/// Its time at the largest size, which it is too slow to be run on.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub size: u64,
    pub seconds: f64,
    pub limit: Duration,
}

pub enum Uncounted {
    Unbuilt(Unbuilt),
    /// Its language, or this machine's tools for it, cannot count.
    NoCounter,
    /// The problem's inputs have no size to grow.
    NoSizes,
    /// It fails even on small inputs.
    Fails,
}

impl Session<'_> {
    /// The growth of the solutions with these places.
    pub fn growth(
        &self,
        places: &[usize],
    ) -> Result<Vec<Result<Growth, Uncounted>>> {
        let (ladder, done) = (Ladder::new(self), AtomicUsize::new(0));
        parallel::map(places, 2 * os::cores(), |&at| {
            let entrant = &self.entrants[at];
            let growth = match (&entrant.build, &ladder) {
                (Err(why), _) => Err(Uncounted::Unbuilt(why.clone())),
                (_, None) => Err(Uncounted::NoSizes),
                (_, Some(ladder)) => {
                    match self.counter(entrant)?.zip(self.program(entrant)) {
                        Some((counter, program)) => Climb {
                            ladder,
                            counter,
                            program,
                            counted: Default::default(),
                        }
                        .growth()?
                        .ok_or(Uncounted::Fails),
                        None => Err(Uncounted::NoCounter),
                    }
                }
            };
            (self.progress)(Progress::Counting {
                done: done.fetch_add(1, Relaxed) + 1,
                total: places.len(),
            });
            Ok(growth)
        })
    }

    /// Adds the growth of each solution that is too slow for a large input, if
    /// its estimate bears that out.
    pub fn estimate_time_outs(&self, judgement: &mut Judgement) -> Result<()> {
        let is_slow = |run: &Run| {
            run.verdict() == Verdict::TimeLimit
                && run.expected.basis != Basis::Samples
                && (run.case.heavy || run.case.weight.0 > 9)
        };
        let places = (0..judgement.solutions.len()).filter(|&at| {
            judgement.solutions[at]
                .outcome
                .failure()
                .is_some_and(|it| is_slow(&it.run) && it.diagnosis.is_none())
        });
        let places: Vec<_> = places.collect();
        for (growth, at) in self.growth(&places)?.into_iter().zip(places) {
            if let Outcome::Ran(ran) = &mut judgement.solutions[at].outcome {
                ran.growth = growth.ok().filter(|it| {
                    it.estimate
                        .is_some_and(|it| it.seconds > it.limit.as_secs_f64())
                });
            }
        }
        Ok(())
    }

    /// These solutions' counts on one case.
    pub fn counts(
        &self,
        places: &[usize],
        case: &Case,
    ) -> Result<Vec<Option<Counts>>> {
        parallel::map(places, os::cores(), |&at| {
            match self.counter(&self.entrants[at])? {
                Some(counter) => counter.count(&self.crew, &case.text),
                None => Ok(None),
            }
        })
    }

    /// Every solution's counts on the largest input that all can be counted on,
    /// and that input's size in words.
    pub fn counts_alike(&self) -> Result<Option<(String, Vec<Counts>)>> {
        let counters =
            parallel::map(&self.entrants, os::cores(), |it| self.counter(it))?;
        let (Some(ladder), Some(counters)) = (
            Ladder::new(self),
            counters.into_iter().collect::<Option<Vec<_>>>(),
        ) else {
            return Ok(None);
        };
        let mut found = None;
        for n in ladder.sizes() {
            let Some((case, sizes)) = ladder.rung(0, ladder.together(n))?
            else {
                continue;
            };
            let counts = parallel::map(&counters, os::cores(), |it| {
                it.count(&self.crew, &case.text)
            })?;
            let Some(counts) = counts.into_iter().collect::<Option<Vec<_>>>()
            else {
                break;
            };
            let is_last = counters
                .iter()
                .zip(&counts)
                .any(|(counter, it)| counter.cost(it) > counter.budget / 4);
            let sizes = ladder
                .dimensions
                .iter()
                .zip(sizes)
                .map(|(it, size)| format!("{} = {size}", it.name));
            found = Some((sizes.collect::<Vec<_>>().join(", "), counts));
            if is_last {
                break;
            }
        }
        Ok(found)
    }

    fn counter(
        &self,
        Entrant { solution, limits, .. }: &Entrant,
    ) -> Result<Option<Counter>> {
        match (self.toolchain(solution), solution.source()) {
            (Some(Ok(toolchain)), Some(source)) => toolchain.counter(
                &self.crew,
                source,
                self.function.as_ref(),
                *limits,
            ),
            _ => Ok(None),
        }
    }
}
