//! Which cases a warm worker may run, and which of those need a real run too.
//!
//! It is used for as long as it agrees with the real runs. The costliest cases
//! always get one, and so do all heavy ones once it has come near a limit.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, WarmRun};

use super::{Executor, FEWEST_BATCHED, Record};
use crate::program::{Batching, Pace};
use crate::{Case, parallel};

/// More than this many are worth a second batch, on an idle core.
const MOST_IN_A_LANE: usize = 300;

/// A batch that ends early this often is given up.
const MOST_STALLS: usize = 3;

impl Executor {
    pub(super) fn batchable<'c>(
        &self,
        cases: impl Iterator<Item = &'c Case>,
    ) -> Vec<&'c Case> {
        let memory = self.memory();
        let batching = match memory.discredited || memory.stalls >= MOST_STALLS
        {
            true => Batching::Never,
            false => self.program.batching(),
        };
        let takes_heavy = batching == Batching::Always
            && self.pace == Pace::Usual
            && !memory.is_near_limit;
        let is_taken = |case: &Case| {
            if case.heavy { takes_heavy } else { batching != Batching::Never }
        };
        let mut fresh =
            Vec::from_iter(cases.filter(|case| {
                is_taken(case) && !memory.seen.contains_key(case)
            }));
        let is_heavy = fresh.first().is_some_and(|first| first.heavy);
        fresh.retain(|case| case.heavy == is_heavy);
        fresh
    }

    pub(super) fn run_batches(&self, cases: &[&Case]) -> Result<()> {
        let lanes = cases.len().div_ceil(MOST_IN_A_LANE).min(self.lanes);
        let batches = Vec::from_iter(cases.chunks(cases.len().div_ceil(lanes)));
        parallel::map(&batches, lanes, |batch| self.run_batch(batch)).map(drop)
    }

    fn run_batch(&self, cases: &[&Case]) -> Result<()> {
        let inputs = Vec::from_iter(cases.iter().map(|case| &*case.text));
        let is_heavy = cases[0].heavy;
        let (runs, time) = self.program.run_batch(&inputs, is_heavy)?;
        let costliest = self.costliest(cases, &runs);
        let mut memory = self.memory();
        memory.spent += time;
        if is_heavy {
            memory.is_near_limit |= runs.len() < cases.len();
        } else {
            memory.stalls +=
                usize::from(runs.len() < cases.len().min(FEWEST_BATCHED));
        }
        let outputs = runs.iter().flat_map(|run| &run.output);
        memory.printed_bytes +=
            outputs.map(|output| output.len() as u64).sum::<u64>();

        let records = runs.into_iter().map(|run| match run.output {
            Some(output) => Record::Batched(Arc::new(Execution {
                output,
                ..Execution::default()
            })),
            None => Record::Suspect(self.pace),
        });
        // What ended the batch is likely to run out of time, and a time-out
        // counts only alone.
        let pace =
            if self.pace == Pace::Usual { Pace::Alone } else { self.pace };
        for (&case, record) in
            cases.iter().zip(records.chain([Record::Suspect(pace)]))
        {
            memory.seen.entry(case.clone()).or_insert(record);
        }
        drop(memory);
        costliest.into_iter().try_for_each(|case| self.real_on(case).map(drop))
    }

    /// The cases of a batch that need a real run, to show its time and memory.
    fn costliest<'c>(
        &self,
        cases: &[&'c Case],
        runs: &[WarmRun],
    ) -> Vec<&'c Case> {
        let ended =
            cases.iter().zip(runs).filter(|(_, run)| run.output.is_some());
        let slowest = ended.clone().max_by_key(|(_, run)| run.time);
        let slowest = slowest.filter(|(case, run)| {
            case.heavy || self.program.is_near_limit(run.time, 0)
        });
        let mut memory = self.memory();
        let checked =
            memory.checked_bytes.max(slowest.map_or(0, |(_, run)| run.bytes));
        let largest =
            ended.max_by_key(|(_, run)| run.bytes).filter(|(case, run)| {
                let is_notable = case.heavy
                    || self.program.is_near_limit(Duration::ZERO, run.bytes);
                // Much the same figure would show nothing new.
                is_notable && run.bytes - run.bytes / 8 > checked
            });
        memory.checked_bytes = largest.map_or(checked, |(_, run)| run.bytes);
        slowest.into_iter().chain(largest).map(|(&case, _)| case).collect()
    }
}
