//! Asks a problem's validator which inputs are legal.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use locale::say;
use runner::{Execution, Fault, errors};

use crate::Case;
use crate::executor::{Executor, Question};
use crate::problem_programs::{ProblemProgram, blame, is_deliberate, trouble};

/// No validator needs its whole time for an input this short.
const TINY_BYTES: usize = 2000;

pub struct Validation {
    pub validator: ProblemProgram,
    /// The cases that were too large for it, and so were not tried.
    too_large: Mutex<HashSet<Case>>,
    /// Those that it crashed on. It may well trust a size before it checks that.
    crashed: Mutex<HashSet<Case>>,
}

impl Validation {
    pub fn new(validator: ProblemProgram) -> Self {
        Self {
            validator,
            too_large: Mutex::default(),
            crashed: Mutex::default(),
        }
    }

    pub fn executor(&self) -> &Arc<Executor> {
        &self.validator.executor
    }

    pub fn too_large(&self) -> MutexGuard<'_, HashSet<Case>> {
        self.too_large.lock().expect("no worker panics")
    }

    pub fn crashes(&self) -> usize {
        self.crashed.lock().expect("no worker panics").len()
    }

    /// Has it run the cases. Once one is too large, so are all that weigh more.
    pub fn run_all(&self, cases: &[&Case]) -> Result<()> {
        let mut cases = cases.to_vec();
        loop {
            let questions =
                Vec::from_iter(cases.iter().map(|case| Question::open(case)));
            let stop = self.executor().scan(&questions, |at, run| {
                Ok(self.ruling(cases[at], run)?.is_none().then_some(at))
            })?;
            let Some(at) = stop else { return Ok(()) };
            let (lighter, heavier): (Vec<&Case>, Vec<&Case>) = cases[at..]
                .iter()
                .partition(|case| case.weight < cases[at].weight);
            self.too_large().extend(
                heavier
                    .into_iter()
                    .filter(|case| !self.has_accepted(case))
                    .cloned(),
            );
            cases = lighter;
        }
    }

    pub fn has_accepted(&self, case: &Case) -> bool {
        self.executor().seen(case).is_some_and(|run| run.fault.is_none())
    }

    /// By a real run.
    pub fn accepts(&self, case: &Case) -> Result<bool> {
        Ok(self.ruling(case, &*self.executor().real_on(case)?)? == Some(true))
    }

    /// `None` if the case is too large for it. To hang on a tiny one is an error.
    fn ruling(&self, case: &Case, run: &Execution) -> Result<Option<bool>> {
        let source = &self.validator.source;
        let line = errors::own_line(&run.errors)
            .map_or("", |number| source.line(number));
        let is_thrown =
            ["raise", "throw", "panic!"].iter().any(|word| line.contains(word));
        let is_overrun =
            run.fault != Some(Fault::Crash) || run.usage.stack_overflow;
        match run.fault {
            None => Ok(Some(true)),
            _ if !is_overrun && (is_thrown || is_deliberate(run)) => {
                Ok(Some(false))
            }
            _ if is_overrun && (case.heavy || case.text.len() > TINY_BYTES) => {
                Ok(None)
            }
            Some(Fault::Crash | Fault::Memory) => {
                self.crashed
                    .lock()
                    .expect("no worker panics")
                    .insert(case.clone());
                Ok(Some(false))
            }
            _ => Err(blame(
                say!("the validator {}", "validator({})", source.name),
                case,
                trouble(run),
            )),
        }
    }
}
