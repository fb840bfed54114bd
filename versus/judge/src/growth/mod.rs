//! How a solution's work and its memory grow with its input.
//!
//! Counts choose the shapes, the sizes and the formula, so load cannot disturb
//! them. Time can only refuse a formula, and is the unit of an estimate.

mod alike;
mod design;
mod fit;
mod formula;
mod inference;
mod inputs;
mod regression;
mod row;
mod space;
mod space_fit;
mod sweep;
mod sweeper;
mod table;
mod term;
#[cfg(test)]
mod tests;
mod time_check;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use alike::{Alike, counts};
use anyhow::Result;
pub use formula::Formula;
use inference::{Inference, infer, project};
use inputs::{Inputs, SMALL};
use runner::{Counts, Function, Unbuilt, os};
use space::Gauge;
pub use space::Space;
use sweep::Sweep;
use sweeper::Sweeper;
use time_check::TimeCheck;

use crate::{Dimension, Progress, Quantity, Submission, Suite, parallel};

/// A formula needs so many points on the diagonal.
const FEWEST_LEVELS: usize = 6;

#[derive(Clone)]
pub struct Growth {
    /// The sizes that were varied, in the formula's order.
    pub letters: Vec<Dimension>,
    /// The kind of input on which it works hardest.
    pub shape: &'static str,
    /// The first letter's size and the steps, as all the letters grow together.
    pub points: Vec<(u64, u64)>,
    /// The counts at the last of them.
    pub last: Counts,
    pub law: Result<Law, Unknown>,
    /// The first letter's size at which it crashes, if it does.
    pub failed_at: Option<u64>,
    /// `None` if its memory was not measured.
    pub space: Option<Space>,
}

impl Growth {
    /// The term of its formula that is the greatest at the limits, in writing.
    pub fn leading(&self) -> Option<String> {
        let limits =
            Vec::from_iter(self.letters.iter().map(|letter| letter.most));
        Some(self.law.as_ref().ok()?.formula.leading(&limits).to_string())
    }
}

/// What is measured of a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Time,
    TimeAndSpace,
}

/// A formula that has passed every check, and what follows from it.
#[derive(Clone)]
pub struct Law {
    pub formula: Formula,
    pub class: Option<&'static str>,
    /// The counts that are expected with every letter at its limit.
    pub at_limits: Counts,
    pub estimate: Option<Estimate>,
}

/// Why there is no formula.
#[derive(Clone)]
pub enum Unknown {
    TooFewSizes,
    /// What the rest of it takes, and the line that follows no formula. That is
    /// 0 for the library's work.
    Irregular(Formula, usize),
    /// The formula of its steps, which its time does not follow.
    TimeDisagrees(Formula),
}

/// Its time at the limits, where it is too slow to be run.
#[derive(Clone, Copy)]
pub struct Estimate {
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

/// Each solution's growth, or why it was not counted.
pub type Growths = Vec<Result<Growth, Uncounted>>;

/// Solutions that are ready to be counted.
struct Counting<'a> {
    suite: &'a Suite<'a>,
    inputs: &'a Inputs<'a>,
    scope: Scope,
    solutions: Vec<(&'a Submission, Option<Sweeper<'a>>)>,
}

pub fn measure(
    suite: &Suite,
    submissions: &[&Submission],
    scope: Scope,
) -> Result<Growths> {
    match &Inputs::new(suite)? {
        Some(inputs) => {
            Counting::new(suite, inputs, submissions, scope)?.growths()
        }
        None => {
            Ok(submissions.iter().map(|_| Err(Uncounted::NoSizes)).collect())
        }
    }
}

/// The same in time and space, and their counts on one input.
pub fn measure_alike(
    suite: &Suite,
    submissions: &[&Submission],
) -> Result<(Growths, Option<Alike>)> {
    let Some(inputs) = &Inputs::new(suite)? else {
        let growths = measure(suite, submissions, Scope::Time)?;
        return Ok((growths, Alike::judged(suite, submissions)?));
    };
    let counting =
        Counting::new(suite, inputs, submissions, Scope::TimeAndSpace)?;
    let growths = counting.growths()?;
    let has_grown = growths
        .iter()
        .flatten()
        .any(|growth| !matches!(growth.law, Err(Unknown::TooFewSizes)));
    let made = if has_grown { counting.alike()? } else { None };
    let alike = match made {
        None => Alike::judged(suite, submissions)?,
        made => made,
    };
    Ok((growths, alike))
}

/// Only their counts on one input.
pub fn counts_alike(
    suite: &Suite,
    submissions: &[&Submission],
) -> Result<Option<Alike>> {
    let Some(inputs) = &Inputs::new(suite)? else { return Ok(None) };
    Counting::new(suite, inputs, submissions, Scope::Time)?.alike()
}

impl<'a> Counting<'a> {
    fn new(
        suite: &'a Suite<'a>,
        inputs: &'a Inputs<'a>,
        submissions: &[&'a Submission],
        scope: Scope,
    ) -> Result<Self> {
        (suite.observer)(Progress::Counting {
            done: 0,
            total: submissions.len(),
        });
        let solutions =
            parallel::map(submissions, 2 * os::cores(), |&submission| {
                let Some(counter) = submission.counter()? else {
                    return Ok((submission, None));
                };
                let needs_tracer =
                    scope == Scope::TimeAndSpace && !counter.has_footprints();
                let mut sweeper = Sweeper::new(inputs, counter)?;
                if let (true, Ok(executor)) =
                    (needs_tracer, &submission.executor)
                {
                    sweeper.tracer = executor.instrumented.tracer()?;
                }
                Ok((submission, Some(sweeper)))
            })?;
        Ok(Self { suite, inputs, scope, solutions })
    }

    fn growths(&self) -> Result<Growths> {
        let done = AtomicUsize::new(0);
        parallel::map(
            &self.solutions,
            2 * os::cores(),
            |(submission, sweeper)| {
                let growth = match (&submission.executor, sweeper) {
                    (Err(why), _) => Err(Uncounted::Unbuilt(why.clone())),
                    (_, None) => Err(Uncounted::NoCounter),
                    (_, Some(sweeper)) => self
                        .growth(submission, sweeper)?
                        .ok_or(Uncounted::Fails),
                };
                let (done, total) =
                    (done.fetch_add(1, Relaxed) + 1, self.solutions.len());
                (self.suite.observer)(Progress::Counting { done, total });
                Ok(growth)
            },
        )
    }

    fn growth(
        &self,
        submission: &Submission,
        sweeper: &Sweeper,
    ) -> Result<Option<Growth>> {
        let mut sweeps = sweeper.sweeps()?;
        sweeps.retain(|sweep| sweep.levels > 0);
        let Some(worst) = sweeps.last() else {
            return Ok(None);
        };
        let diagonal = worst.points[..worst.levels].iter().rev();
        let mut points = Vec::from_iter(
            diagonal.map(|point| (point.sizes[0], point.counts.total())),
        );
        points.dedup_by(|later, earlier| {
            later.0 == earlier.0 && {
                *earlier = *later;
                true
            }
        });
        let mut growth = Growth {
            letters: self.inputs.letters.clone(),
            shape: self.inputs.shapes[worst.shape],
            points,
            last: worst.points[0].counts.clone(),
            law: Err(Unknown::TooFewSizes),
            failed_at: None,
            space: None,
        };
        if worst.levels.max(sweeps[0].levels) >= FEWEST_LEVELS {
            (growth.law, growth.failed_at) =
                self.law(submission, sweeper, &sweeps, worst)?;
        }
        if self.scope == Scope::Time {
            return Ok(Some(growth));
        }
        growth.space = self.space(sweeper, &sweeps, &growth.law)?;
        // To fill memory takes steps. So a shape whose memory fits no formula within
        // the time's may have shown a term that the time lacks.
        let unfitted = growth
            .space
            .iter()
            .filter(|space| space.formula.is_none() && growth.law.is_ok());
        let mut shapes = unfitted.flat_map(|space| {
            self.inputs.shapes.iter().position(|&name| name == space.shape)
        });
        if let Some(shape) =
            shapes.find(|&shape| sweeps.iter().all(|own| own.shape != shape))
        {
            let (worst, more) = (sweeps.len() - 1, sweeper.sweep(shape)?);
            sweeps.extend((more.levels >= FEWEST_LEVELS).then_some(more));
            (growth.law, growth.failed_at) =
                self.law(submission, sweeper, &sweeps, &sweeps[worst])?;
            growth.space = self.space(sweeper, &sweeps, &growth.law)?;
        }
        Ok(Some(growth))
    }

    fn space(
        &self,
        sweeper: &Sweeper,
        sweeps: &[Sweep],
        law: &Result<Law, Unknown>,
    ) -> Result<Option<Space>> {
        let time = law.as_ref().map_or(&[][..], |law| &law.formula.terms);
        let space =
            Gauge { inputs: self.inputs, sweeper, time }.space(sweeps)?;
        // Nodes and a changed argument were there before the call.
        let function = self.suite.terms.function.as_ref();
        let makes_result = function.is_some_and(Function::makes_result);
        Ok(space.map(|space| Space {
            is_result: space.is_result && makes_result,
            ..space
        }))
    }

    fn law(
        &self,
        submission: &Submission,
        sweeper: &Sweeper,
        sweeps: &[Sweep],
        worst: &Sweep,
    ) -> Result<(Result<Law, Unknown>, Option<u64>)> {
        let (inputs, names) = (self.inputs, self.inputs.names());
        let Inference { formula, terms, unexplained } = infer(sweeps, &names);
        let Some(program) =
            submission.program().filter(|_| unexplained.is_none())
        else {
            return Ok((
                Err(Unknown::Irregular(
                    formula,
                    unexplained.map_or(0, |site| site.line),
                )),
                None,
            ));
        };
        let top = &worst.points[0].wanted;
        let mut diagonal = inputs.diagonal(sweeper.growing, false);
        if !diagonal.contains(top) {
            diagonal = inputs.diagonal(sweeper.growing, true);
            diagonal.extend(
                (diagonal.last() != Some(&inputs.limits()))
                    .then(|| inputs.limits()),
            );
        }
        let reach = diagonal.iter().position(|sizes| sizes == top).unwrap_or(0);
        let project = &|sizes: &[u64]| project(worst, &terms, sizes);
        let timed = TimeCheck {
            inputs,
            program,
            shape: worst.shape,
            formula: &formula,
            project,
        }
        .run(&diagonal, reach)?;
        if timed.disagrees {
            return Ok((Err(Unknown::TimeDisagrees(formula)), timed.failed_at));
        }
        let limit = submission.limits.time;
        let estimate = timed
            .estimate
            .filter(|&seconds| seconds > limit.as_secs_f64() / 2.0);
        let law = Law {
            class: formula.class().filter(|_| self.are_all_alike(&formula)),
            at_limits: project(&inputs.limits()),
            estimate: estimate.map(|seconds| Estimate { seconds, limit }),
            formula,
        };
        Ok((Ok(law), timed.failed_at))
    }

    /// Whether it is fair to call all of a formula's letters N. It is not for
    /// the bound on some values, or for a few colours beside a long array.
    fn are_all_alike(&self, formula: &Formula) -> bool {
        let letters = &self.inputs.letters;
        let are_all_small = letters[..self.inputs.sizes]
            .iter()
            .all(|letter| letter.most <= SMALL);
        let mut used = letters
            .iter()
            .filter(|letter| formula.letters().any(|name| name == letter.name));
        used.all(|letter| {
            letter.quantity != Quantity::Values
                && (letter.most > SMALL || are_all_small)
        })
    }

    fn alike(&self) -> Result<Option<Alike>> {
        let sweepers =
            self.solutions.iter().map(|(_, sweeper)| sweeper.as_ref());
        Alike::made_to_size(
            self.inputs,
            &Vec::from_iter(sweepers),
            self.scope == Scope::TimeAndSpace,
        )
    }
}
