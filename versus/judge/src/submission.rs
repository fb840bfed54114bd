//! A solution that has been built, or could not be.

use std::sync::Arc;

use anyhow::Result;
use runner::{Counter, Limits, Unbuilt};

use crate::executor::Executor;
use crate::program::Program;
use crate::{Solution, SolutionId};

pub struct Submission {
    pub id: SolutionId,
    pub solution: Solution,
    pub limits: Limits,
    pub(crate) executor: Result<Arc<Executor>, Unbuilt>,
}

impl Submission {
    /// It may run so many `lanes` of batches at once.
    pub(crate) fn new(
        solution: Solution,
        limits: Limits,
        program: Result<Arc<dyn Program>, Unbuilt>,
        lanes: usize,
    ) -> Self {
        let executor =
            program.map(|program| Executor::new(program, lanes).into());
        Self { id: SolutionId::next(), solution, limits, executor }
    }

    pub(crate) fn program(&self) -> Option<&dyn Program> {
        Some(&*self.executor.as_ref().ok()?.program)
    }

    /// `None` if its steps cannot be counted.
    pub(crate) fn counter(&self) -> Result<Option<Counter>> {
        self.program().map_or(Ok(None), |program| program.counter())
    }
}
