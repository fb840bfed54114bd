//! A program, and all that it has been seen to do.
//!
//! A case has had a real run, in a process of its own, or only one in a `batch`.

mod batch;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, Fault, MEGABYTE, os};

use crate::instrumented::Instrumented;
use crate::program::{MOST_OUTPUT_BYTES, Pace, Program};
use crate::{Case, parallel};

/// Fewer cases than this are not worth a batch's start.
const FEWEST_BATCHED: usize = 3;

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

    /// The lightest case on which it has run out of time, with nothing beside it.
    pub fn timed_out(&self) -> Option<Case> {
        let memory = self.memory();
        let slow = memory.seen.iter().filter(|(_, record)| {
            matches!(record, Record::Real(run, Pace::Alone) if run.fault == Some(Fault::Time))
        });
        slow.map(|(case, _)| case).min_by_key(|case| case.weight).cloned()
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
