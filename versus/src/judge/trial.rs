//! One solution's runs: to its first failure, and on to a smaller one.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use problems::Verdict;

use super::crew::Crew;
use super::run::{Run, Symptom};
use super::sieve::sift;
use super::supervisor::Limits;
use super::toolchain::Built;
use crate::topic::{Cases, Statement};

pub struct Trial<'a, P: Cases> {
    pub crew: &'a mut Crew,
    pub progress: &'a ProgressBar,
    pub built: &'a Built,
    pub limits: Limits,
    pub runs: Vec<Run<P::Input>>,
    /// How many more inputs the sieve has passed.
    pub sifted: usize,
}

impl<P: Cases> Trial<'_, P> {
    /// Runs the new ones among `inputs` until `enough` says so of a run, and
    /// returns what the first such run shows.
    pub fn run_until(
        &mut self,
        inputs: impl Iterator<Item = P::Input> + Send,
        enough: impl Fn(&Run<P::Input>) -> bool + Sync,
    ) -> Result<Option<Symptom>> {
        let Self { crew, progress, built, limits, runs, .. } = self;
        let mut tried: HashSet<_> =
            runs.iter().map(|run| run.input.clone()).collect();
        let inputs = inputs.filter(|input| tried.insert(input.clone()));
        let new = crew.until(inputs, |runner, input| {
            let run = Run::new::<P>(runner, &built.program, *limits, input)?;
            progress.inc(1);
            Ok(match enough(&run) {
                true => ControlFlow::Break((run, true)),
                false => ControlFlow::Continue((run, false)),
            })
        })?;
        let first = new
            .iter()
            .find(|(_, enough)| *enough)
            .map(|(run, _)| run.symptom());
        runs.extend(new.into_iter().map(|(run, _)| run));
        Ok(first)
    }

    /// Goes through `inputs` to the first run that is `wanted`. It lets the
    /// sieve pass over those that it can.
    pub fn hunt(
        &mut self,
        mut inputs: impl Iterator<Item = P::Input> + Send,
        wanted: impl Fn(&Run<P::Input>) -> bool + Sync,
    ) -> Result<Option<Symptom>> {
        let Some(sieve) = &self.built.sieve else {
            return self.run_until(inputs, wanted);
        };
        // Small batches come first, in case the search ends early.
        for size in [16, 200].into_iter().chain(std::iter::repeat(1000)) {
            let batch: Vec<_> = inputs.by_ref().take(size).collect();
            if batch.is_empty() {
                break;
            }
            let suspects = sift::<P>(self.crew, sieve, self.limits, &batch)?;
            let passed = batch.len() - suspects.len();
            self.sifted += passed;
            self.progress.inc(passed as u64);
            if let Some(symptom) =
                self.run_until(suspects.into_iter(), &wanted)?
            {
                return Ok(Some(symptom));
            }
        }
        Ok(None)
    }

    /// The run with this symptom whose input is smallest.
    pub fn smallest(&self, symptom: Symptom) -> Option<&Run<P::Input>> {
        let alike = self.runs.iter().filter(|run| run.symptom() == symptom);
        alike.min_by_key(|run| P::weight(&run.input))
    }

    /// Looks for ever smaller inputs with this symptom. Returns whether it ran
    /// out of inputs to try before it ran out of time.
    pub fn shrink(
        &mut self,
        symptom: Symptom,
        statement: &Statement,
        budget: Duration,
    ) -> Result<bool> {
        let began = Instant::now();
        while let Some(best) =
            self.smallest(symptom).map(|run| run.input.clone())
        {
            let mut out_of_time = false;
            let smaller =
                P::smaller(&best).filter(|input| statement.allows::<P>(input));
            let in_time = smaller.take_while(|_| {
                out_of_time = began.elapsed() >= budget;
                !out_of_time
            });
            // The sieve sees wrong outputs and crashes, but not time or memory.
            let alike = |run: &Run<P::Input>| run.symptom() == symptom;
            let found = match symptom.0 {
                Verdict::WrongAnswer | Verdict::RuntimeError => {
                    self.hunt(in_time, alike)?
                }
                _ => self.run_until(in_time, alike)?,
            };
            if found.is_none() {
                return Ok(!out_of_time);
            }
        }
        Ok(true)
    }
}
