//! A program, and all that it has been seen to do.
//!
//! Cases are run in batches by a warm worker, for as long as that agrees with
//! the real runs. Once they differ, every case gets a real run. The costliest
//! cases always do, and so do all heavy ones once it has come near a limit.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, Fault, MEGABYTE, WarmRun, os};

use crate::instrumented::Instrumented;
use crate::program::{Batching, MOST_OUTPUT_BYTES, Pace, Program};
use crate::{Case, parallel};

/// Fewer cases than this are not worth a batch's start.
const FEWEST_BATCHED: usize = 3;

/// More than this many are worth a second batch, on an idle core.
const MOST_IN_A_LANE: usize = 300;

/// A batch that ends early this often is given up.
const MOST_STALLS: usize = 3;

/// A case, and the most that may be printed for it.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub case: &'a Case,
    most_output_bytes: u64,
}

impl<'a> Question<'a> {
    /// It leaves room for any layout, and for a good deal of debugging.
    pub fn new(case: &'a Case, expected: Option<&str>) -> Self {
        let room = expected.map(|it| 2 * it.len() as u64 + MEGABYTE);
        Self { case, most_output_bytes: room.unwrap_or(MOST_OUTPUT_BYTES) }
    }

    pub fn open(case: &'a Case) -> Self {
        Self::new(case, None)
    }

    pub fn most_output_bytes(self) -> u64 {
        self.most_output_bytes
    }
}

#[derive(Clone)]
enum Record {
    Batched(Arc<Execution>),
    /// The batch gave no output, so it is to be run at this pace.
    Suspect(Pace),
    Real(Arc<Execution>, Pace),
}

#[derive(Default)]
struct Memory {
    seen: HashMap<Case, Record>,
    stalls: usize,
    discredited: bool,
    is_near_limit: bool,
    /// The most that its worker has used on a case that then got a real run.
    checked_bytes: u64,
    spent: Duration,
    printed_bytes: u64,
}

pub struct Executor {
    pub program: Arc<dyn Program>,
    pub instrumented: Instrumented,
    pace: Pace,
    /// How many batches it may run at once.
    lanes: usize,
    memory: Mutex<Memory>,
}

impl Executor {
    pub fn new(program: Arc<dyn Program>, lanes: usize) -> Self {
        let instrumented = Instrumented::new(program.clone());
        Self {
            program,
            instrumented,
            pace: Pace::Usual,
            lanes,
            memory: Mutex::default(),
        }
    }

    /// The same program with no memory, and no time to spare.
    pub fn hurried(&self) -> Self {
        Self { pace: Pace::Hurried, ..Self::new(self.program.clone(), 1) }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().expect("no worker panics")
    }

    /// A real run on any case, new or remembered.
    pub fn real_on(&self, case: &Case) -> Result<Arc<Execution>> {
        self.real(Question::open(case))
    }

    /// Goes through the questions in order, as far as the first of which
    /// `stop` makes something.
    pub fn scan<R: Send>(
        &self,
        questions: &[Question],
        stop: impl Fn(usize, &Arc<Execution>) -> Result<Option<R>> + Sync,
    ) -> Result<Option<R>> {
        let numbered: Vec<_> = questions.iter().enumerate().collect();
        let mut rest = &numbered[..];
        while !rest.is_empty() {
            let fresh = self.batchable(rest.iter().map(|(_, it)| it.case));
            let ready = match fresh.first() {
                Some(&first) if fresh.len() >= FEWEST_BATCHED => {
                    rest.iter().take_while(|(_, it)| it.case != first).count()
                }
                _ => rest.len(),
            };
            if ready == 0 {
                self.run_batches(&fresh)?;
                continue;
            }
            let look = |&(at, question): &(usize, &Question)| {
                stop(at, &self.look(*question)?)
            };
            let found = parallel::until(
                &rest[..ready],
                os::cores(),
                look,
                Option::is_some,
            )?;
            if let Some(found) = found.into_iter().flatten().next() {
                return Ok(Some(found));
            }
            rest = &rest[ready..];
        }
        Ok(None)
    }

    /// Runs the cases in order, as far as one that is `enough`.
    pub fn answer(
        &self,
        cases: &[&Case],
        enough: impl Fn(&Case, &Execution) -> bool + Sync,
    ) -> Result<()> {
        let questions: Vec<_> =
            cases.iter().map(|it| Question::open(it)).collect();
        self.scan(&questions, |at, it| Ok(enough(cases[at], it).then_some(())))
            .map(drop)
    }

    fn batchable<'c>(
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

    fn run_batches(&self, cases: &[&Case]) -> Result<()> {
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

    fn look(&self, question: Question) -> Result<Arc<Execution>> {
        self.seen(question.case).map_or_else(|| self.real(question), Ok)
    }

    /// What it did with a case, in a batch or for real.
    pub fn seen(&self, case: &Case) -> Option<Arc<Execution>> {
        match self.memory().seen.get(case)? {
            Record::Batched(execution) | Record::Real(execution, _) => {
                Some(execution.clone())
            }
            Record::Suspect(_) => None,
        }
    }

    /// A real run, new or remembered.
    pub fn real(&self, question: Question) -> Result<Arc<Execution>> {
        let known = self.memory().seen.get(question.case).cloned();
        match known {
            Some(Record::Real(execution, _)) => Ok(execution),
            Some(Record::Suspect(pace)) => self.record(question, pace),
            _ => self.record(question, self.pace),
        }
    }

    /// A real run, which breaks a limit only if it does so on its own.
    pub fn fair(
        &self,
        question: Question,
        is_likely_slow: bool,
    ) -> Result<Arc<Execution>> {
        if is_likely_slow && self.seen(question.case).is_none() {
            return self.record(question, Pace::Alone);
        }
        let execution = self.real(question)?;
        let was_alone = matches!(
            self.memory().seen.get(question.case),
            Some(Record::Real(_, Pace::Alone))
        );
        match execution.fault {
            Some(Fault::Time | Fault::Memory) if !was_alone => {
                self.record(question, Pace::Alone)
            }
            _ => Ok(execution),
        }
    }

    /// One more real run, which is not remembered.
    pub fn again(&self, question: Question) -> Result<Arc<Execution>> {
        let Question { case, most_output_bytes } = question;
        self.program
            .run(&case.text, most_output_bytes, Pace::Afresh)
            .map(Arc::new)
    }

    fn record(&self, question: Question, pace: Pace) -> Result<Arc<Execution>> {
        let Question { case, most_output_bytes } = question;
        let real =
            Arc::new(self.program.run(&case.text, most_output_bytes, pace)?);
        let mut memory = self.memory();
        memory.spent += real.usage.time;
        memory.printed_bytes += real.output.len() as u64;
        let before =
            memory.seen.insert(case.clone(), Record::Real(real.clone(), pace));
        // The batch writes a line's end as the system does, so all must match.
        if let Some(Record::Batched(batched)) = before
            && real.fault.is_none_or(|fault| fault == Fault::Crash)
            && (real.fault.is_some() || batched.output != real.output)
        {
            memory.discredited = true;
            memory.seen.retain(|_, it| !matches!(it, Record::Batched(_)));
        }
        if self.program.is_near_limit(real.usage.time, real.usage.peak_bytes) {
            memory.is_near_limit = true;
            memory.seen.retain(|case, record| {
                !(case.heavy && matches!(record, Record::Batched(_)))
            });
        }
        Ok(real)
    }

    /// Ends its workers, until they are next needed.
    pub fn shut_down(&self) {
        self.program.built().iter().for_each(|built| built.shut_down());
        self.instrumented.shut_down();
    }

    /// Whether a real run has contradicted its batch.
    pub fn is_discredited(&self) -> bool {
        self.memory().discredited
    }

    /// Whether it has used up its time, or filled our memory.
    pub fn is_over_budget(&self, time_budget: Option<Duration>) -> bool {
        let memory = self.memory();
        time_budget.is_some_and(|it| {
            memory.spent > it || memory.printed_bytes > 4 * MOST_OUTPUT_BYTES
        })
    }

    /// What a case has taken it, on average.
    pub fn mean_time(&self) -> Duration {
        let memory = self.memory();
        memory.spent / memory.seen.len().max(1) as u32
    }

    /// The cases that it has really run to a good end, with their times.
    pub fn times(&self) -> Vec<(Duration, Case)> {
        let memory = self.memory();
        let timed =
            memory.seen.iter().filter_map(|(case, record)| match record {
                Record::Real(run, _) if run.fault.is_none() => {
                    Some((run.usage.time, case.clone()))
                }
                _ => None,
            });
        timed.collect()
    }

    /// How many cases it has been tried on, and its real runs.
    pub fn history(&self) -> (usize, Vec<Arc<Execution>>) {
        let memory = self.memory();
        let tried =
            memory.seen.values().filter(|it| !matches!(it, Record::Suspect(_)));
        let real = memory.seen.values().filter_map(|record| match record {
            Record::Real(execution, _) => Some(execution.clone()),
            _ => None,
        });
        (tried.count(), real.collect())
    }
}
