//! Holds a formula to the processor time of the real program, at two sizes.

use anyhow::Result;
use runner::{Counts, Fault};

use super::formula::Formula;
use super::inputs::Inputs;
use crate::program::{MOST_OUTPUT_BYTES, Pace, Program};

/// The seconds that the longer run aims at, and the least that tell anything.
const AIM: f64 = 0.4;
const TELLING: f64 = 0.12;

/// The shorter run has about this part of the longer one's size.
const APART: u64 = 8;

/// Caches and compilers make time and steps part by up to so many times.
const SLACK: f64 = 3.5;

/// No machine takes fewer seconds for a step.
const LEAST_STEP: f64 = 3e-11;

pub struct TimeCheck<'a> {
    pub inputs: &'a Inputs<'a>,
    pub program: &'a dyn Program,
    pub shape: usize,
    pub formula: &'a Formula,
    /// The counts that are expected at some sizes.
    pub project: &'a dyn Fn(&[u64]) -> Counts,
}

#[derive(Default)]
pub struct Timed {
    pub disagrees: bool,
    /// The first size, where it crashed.
    pub failed_at: Option<u64>,
    /// Its seconds at the limits, if it was too slow to be run there.
    pub estimate: Option<f64>,
}

#[derive(Clone)]
struct Run {
    level: usize,
    sizes: Vec<u64>,
    steps: f64,
    seconds: f64,
    fault: Option<Fault>,
}

impl TimeCheck<'_> {
    /// `diagonal` goes up to the limits, and was counted as far as `reach`.
    pub fn run(&self, diagonal: &[Vec<u64>], reach: usize) -> Result<Timed> {
        // One run may be disturbed, so a disagreement must come twice.
        let timed = self.once(diagonal, reach)?;
        if timed.disagrees { self.once(diagonal, reach) } else { Ok(timed) }
    }

    fn once(&self, diagonal: &[Vec<u64>], reach: usize) -> Result<Timed> {
        let Some(least) = self.first_of(diagonal, 0..reach)? else {
            return Ok(Timed::default());
        };
        let Some(mut long) = self.first_of(diagonal, (0..=reach).rev())? else {
            return Ok(Timed::default());
        };
        let noise = 0.003 + least.seconds / 6.0;
        let net = |run: &Run| (run.seconds - least.seconds).max(noise);
        // Where starting is slow, an estimate needs a longer run.
        let aim = AIM.max(40.0 * noise);
        let mut failed_at = None;
        while long.fault.is_none() {
            let growth = |level: usize| {
                self.steps(&diagonal[level]) / self.steps(&diagonal[long.level])
            };
            let affordable = (long.level + 1..diagonal.len())
                .take_while(|&level| net(&long) * growth(level) <= aim);
            let Some(longer) = self.first_of(
                diagonal,
                Vec::from_iter(affordable).into_iter().rev(),
            )?
            else {
                break;
            };
            if longer.fault.is_some_and(|fault| fault != Fault::Time) {
                failed_at = (longer.fault == Some(Fault::Crash))
                    .then_some(longer.sizes[0]);
                break;
            }
            long = longer;
        }
        let widest = |sizes: &[u64]| {
            sizes[..self.inputs.sizes].iter().copied().max().unwrap_or(0)
        };
        let is_apart = |&level: &usize| {
            widest(&diagonal[level]) * APART
                <= widest(&diagonal[long.level]) + APART
                || self.steps(&diagonal[level]) * (APART * APART) as f64
                    <= long.steps
        };
        let short = self
            .first_of(diagonal, (0..long.level).rev().filter(is_apart))?
            .unwrap_or(least.clone());

        let by_formula =
            self.formula.at(&long.sizes) / self.formula.at(&short.sizes);
        let (by_steps, by_time) =
            (long.steps / short.steps, net(&long) / net(&short));
        let is_slower =
            net(&long) > TELLING && by_time > SLACK * by_steps.max(by_formula);
        let is_faster = net(&short) > TELLING
            && by_time * 2.0 * SLACK < by_steps.min(by_formula)
            || long.seconds + noise < long.steps * LEAST_STEP;
        let can_estimate = long.level + 1 < diagonal.len()
            && long.fault.is_none()
            && failed_at.is_none()
            && net(&long) > 8.0 * noise;
        let estimate =
            net(&long) * self.steps(&self.inputs.limits()) / long.steps;
        Ok(Timed {
            disagrees: is_slower || is_faster,
            failed_at,
            estimate: can_estimate.then_some(estimate),
        })
    }

    fn steps(&self, sizes: &[u64]) -> f64 {
        let counts = (self.project)(sizes);
        counts
            .0
            .iter()
            .map(|(site, &count)| site.weight() * count as f64)
            .sum::<f64>()
            .max(1.0)
    }

    /// A run at the first of these levels that has an input.
    fn first_of(
        &self,
        diagonal: &[Vec<u64>],
        levels: impl Iterator<Item = usize>,
    ) -> Result<Option<Run>> {
        for level in levels {
            if let Some((case, sizes)) =
                self.inputs.case(self.shape, &diagonal[level])?
            {
                let run = self.program.run(
                    &case.text,
                    MOST_OUTPUT_BYTES,
                    Pace::Usual,
                )?;
                let (steps, seconds) =
                    (self.steps(&sizes), run.usage.time.as_secs_f64());
                return Ok(Some(Run {
                    level,
                    sizes,
                    steps,
                    seconds,
                    fault: run.fault,
                }));
            }
        }
        Ok(None)
    }
}
