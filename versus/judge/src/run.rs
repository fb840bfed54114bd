//! One run of a solution, and its verdict.

use std::sync::Arc;

use runner::{Execution, Fault};

use crate::executor::Question;
use crate::{Basis, Case, Diagnosis, Expected, Likeness, Verdict};

#[derive(Clone)]
pub struct Run {
    pub case: Case,
    pub expected: Arc<Expected>,
    pub execution: Arc<Execution>,
    /// `Same` where there is nothing to compare with.
    pub likeness: Likeness,
}

impl Run {
    pub fn verdict(&self) -> Verdict {
        let room = self.question().most_output_bytes();
        match self.execution.fault {
            Some(Fault::Time) => Verdict::TimeLimit,
            Some(Fault::Memory) => Verdict::MemoryLimit,
            Some(Fault::Output) => Verdict::OutputLimit,
            Some(Fault::Crash) => Verdict::RuntimeError,
            None if self.likeness.is_right() => Verdict::Accepted,
            None if self.expected.basis == Basis::Majority => Verdict::Disputed,
            None if self.execution.output.len() as u64 > room => {
                Verdict::OutputLimit
            }
            None => Verdict::WrongAnswer,
        }
    }

    /// Whether it printed the right words, badly laid out.
    pub fn is_layout_only(&self) -> bool {
        self.execution.fault.is_none() && self.likeness == Likeness::WrongLayout
    }

    /// Whether its words are right, however they are laid out.
    pub(crate) fn is_right_in_substance(&self) -> bool {
        self.execution.fault.is_none() && self.likeness <= Likeness::WrongLayout
    }

    /// Whether `other` fails in the same way.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let symptom = |run: &Self| (run.verdict(), run.is_layout_only());
        symptom(self) == symptom(other)
    }

    pub(crate) fn question(&self) -> Question<'_> {
        self.expected.question(&self.case)
    }
}

#[derive(Clone)]
pub struct Failure {
    /// A real run on the smallest input found.
    pub run: Run,
    /// Whether a second run on that input did something else.
    pub varies: bool,
    pub diagnosis: Option<Diagnosis>,
    /// Whether shrinking came to its end within its time.
    pub shrunk: bool,
    /// Whether it lays out badly even the answers that it gets right.
    pub bad_layout: bool,
    /// The calls that must come before it in its process, if it passes alone.
    pub after: Vec<Case>,
}

impl Failure {
    pub(crate) fn new(run: Run) -> Self {
        Self {
            run,
            varies: false,
            diagnosis: None,
            shrunk: true,
            bad_layout: false,
            after: Vec::new(),
        }
    }
}
