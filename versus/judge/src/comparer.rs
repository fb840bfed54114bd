//! Compares outputs, by the problem's rule and then by its checker.

use std::sync::Arc;

use anyhow::Result;
use runner::Execution;
use runner::interrupt::Interrupted;

use crate::expected::Entry;
use crate::likeness::is_unwrapped;
use crate::problem_programs::Checker;
use crate::{Basis, Case, Likeness, Run, Task};

#[derive(Clone)]
pub struct Comparer<'a> {
    pub task: &'a dyn Task,
    pub checker: Option<Arc<Checker>>,
}

impl Comparer<'_> {
    pub fn compare(
        &self,
        case: &Case,
        output: &str,
        answer: &str,
    ) -> Result<Likeness> {
        let mut likeness = self.task.compare(output, answer);
        if let Some(checker) =
            self.checker.as_ref().filter(|_| !likeness.is_right())
        {
            likeness = match checker.compare(case, output, answer)? {
                Likeness::Different => likeness,
                ruling => ruling,
            };
        }
        // The answer has wrapped round into the promised range, so the input is not
        // legal, and the wider output is no mistake.
        let is_beyond = likeness == Likeness::Different
            && is_unwrapped(output, answer)
            && !self.task.admits(case, output);
        Ok(if is_beyond { Likeness::Same } else { likeness })
    }

    /// The same, for an answer that may be only some solutions' own.
    pub fn compare_on(
        &self,
        basis: Basis,
        case: &Case,
        output: &str,
        answer: &str,
    ) -> Result<Likeness> {
        let ruling = self.compare(case, output, answer);
        if basis == Basis::Majority { excused(ruling) } else { ruling }
    }

    /// Whether the checker takes the solutions' own `answer` as right.
    pub fn allows(&self, case: &Case, answer: &str) -> Result<bool> {
        let Some(checker) = &self.checker else { return Ok(true) };
        Ok(excused(checker.compare(case, answer, answer))?.is_right())
    }

    pub fn grade(
        &self,
        (case, expected): &Entry,
        execution: &Arc<Execution>,
    ) -> Result<Run> {
        let likeness = match &expected.output {
            _ if execution.fault.is_some() => Likeness::Different,
            Some(answer) => self.compare_on(
                expected.basis,
                case,
                &execution.output,
                answer,
            )?,
            None if expected.votes.len() > 1 => Likeness::Different,
            None => Likeness::Same,
        };
        let (case, expected) = (case.clone(), expected.clone());
        Ok(Run { case, expected, execution: execution.clone(), likeness })
    }
}

/// A checker may fail when it is given a wrong answer as the right one, and is
/// not to blame for that.
fn excused(ruling: Result<Likeness>) -> Result<Likeness> {
    match ruling {
        Err(why) if !why.is::<Interrupted>() => Ok(Likeness::Different),
        ruling => ruling,
    }
}
