//! How a solution's work and its memory grow with its input.
//!
//! Counts choose the shapes, the sizes and the formula, so load cannot disturb
//! them. Time can only refuse a formula, and is the unit of an estimate.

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

use anyhow::Result;
pub use formula::Formula;
use inference::{Inference, infer, project};
use inputs::{Inputs, SMALL};
use locale::say;
use runner::{Counter, Counts, Detail, Footprint, Function, Unbuilt, Work, os};
use space::Gauge;
pub use space::Space;
use sweep::Sweep;
use sweeper::Sweeper;
use time_check::TimeCheck;

use crate::{Case, Dimension, Progress, Quantity, Submission, Suite, parallel};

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

/// Solutions' counts on one input.
pub struct Alike {
    /// Its sizes, in writing.
    pub sizes: String,
    pub shape: &'static str,
    pub counts: Vec<Option<Counts>>,
    pub footprints: Vec<Option<Footprint>>,
}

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
        return Ok((growths, on_a_judged_input(suite, submissions)?));
    };
    let counting =
        Counting::new(suite, inputs, submissions, Scope::TimeAndSpace)?;
    let growths = counting.growths()?;
    let has_grown = growths
        .iter()
        .flatten()
        .any(|growth| !matches!(growth.law, Err(Unknown::TooFewSizes)));
    let alike = match has_grown {
        true => counting.alike()?,
        false => on_a_judged_input(suite, submissions)?,
    };
    Ok((growths, alike))
}

/// Where inputs cannot be made to size, the largest that is quick to run will do.
fn on_a_judged_input(
    suite: &Suite,
    submissions: &[&Submission],
) -> Result<Option<Alike>> {
    let entries = suite.light_entries()?;
    let cases = entries.iter().map(|(case, _)| case);
    let Some(case) = cases.max_by_key(|case| case.weight) else {
        return Ok(None);
    };
    let values = case.text.split_whitespace().count();
    Ok(Some(Alike {
        sizes: say!("{values} values", "값 {values}개"),
        shape: "judged",
        counts: counts(submissions, case)?,
        footprints: vec![None; submissions.len()],
    }))
}

/// Only their counts on one input.
pub fn counts_alike(
    suite: &Suite,
    submissions: &[&Submission],
) -> Result<Option<Alike>> {
    let Some(inputs) = &Inputs::new(suite)? else { return Ok(None) };
    Counting::new(suite, inputs, submissions, Scope::Time)?.alike()
}

/// These solutions' counts on one case.
pub fn counts(
    submissions: &[&Submission],
    case: &Case,
) -> Result<Vec<Option<Counts>>> {
    parallel::map(submissions, os::cores(), |submission| {
        counter(submission)?
            .map_or(Ok(None), |counter| Ok(counter.count(&case.text)?.ok()))
    })
}

fn counter(submission: &Submission) -> Result<Option<Counter>> {
    submission.program().map_or(Ok(None), |program| program.counter())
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
                let Some(counter) = counter(submission)? else {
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

    /// On the largest input that all are quick on, in the shape that runs the
    /// most of their own code.
    fn alike(&self) -> Result<Option<Alike>> {
        let sweepers = Vec::from_iter(
            self.solutions.iter().map(|(_, sweeper)| sweeper.as_ref()),
        );
        let modest = parallel::map(&sweepers, os::cores(), |sweeper| {
            sweeper.map_or(Ok(None), Sweeper::modest)
        })?;
        let least = |a: Vec<u64>, b: Vec<u64>| {
            a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()
        };
        let Some(wanted) = modest.into_iter().flatten().reduce(least) else {
            return Ok(None);
        };
        let mut best: Option<(f64, usize, Alike)> = None;
        for shape in (0..self.inputs.shapes.len())
            .filter(|&shape| self.inputs.is_drawn(shape))
        {
            let Some((_, sizes)) = self.inputs.case(shape, &wanted)? else {
                continue;
            };
            let counts = parallel::map(&sweepers, os::cores(), |sweeper| {
                let point = sweeper.map_or(Ok(None), |sweeper| {
                    sweeper.point(shape, &wanted)
                })?;
                Ok(point.and_then(Result::ok).map(|point| point.counts))
            })?;
            let own = counts
                .iter()
                .flatten()
                .flat_map(|counts| &counts.0)
                .filter(|(site, _)| site.work == Work::Own);
            let activity: f64 =
                own.map(|(_, &count)| (count as f64).ln_1p()).sum();
            if best.as_ref().is_none_or(|(most, ..)| activity > 1.03 * most) {
                let letters =
                    self.inputs.letters.iter().zip(sizes).filter(
                        |(letter, _)| letter.quantity != Quantity::Values,
                    );
                let sizes =
                    Vec::from_iter(letters.map(|(letter, size)| {
                        format!("{} = {size}", letter.name)
                    }))
                    .join(", ");
                best = Some((
                    activity,
                    shape,
                    Alike {
                        sizes,
                        shape: self.inputs.shapes[shape],
                        counts,
                        footprints: Vec::new(),
                    },
                ));
            }
        }
        let Some((_, shape, alike)) = best else { return Ok(None) };
        let footprints = parallel::map(&sweepers, os::cores(), |sweeper| {
            match sweeper.filter(|_| self.scope == Scope::TimeAndSpace) {
                Some(sweeper) => Ok(sweeper
                    .footprint(shape, &wanted, Detail::Lines)?
                    .map(|(_, footprint)| footprint)),
                None => Ok(None),
            }
        })?;
        Ok(Some(Alike { footprints, ..alike }))
    }
}
