//! What judging found, as plain data.

use std::time::Duration;

use runner::trace::Defect;
use runner::{Limits, Unbuilt};

use crate::growth::Growth;
use crate::{
    Basis, Case, Doubt, Evidence, Failure, Hint, Remedy, Retrial, Solution,
    SolutionId, Submission, Tally, Verdict,
};

pub struct Judgement {
    pub solutions: Vec<Judged>,
    pub doubts: Vec<Doubt>,
}

impl Judgement {
    pub fn passing<'a>(&self, all: &'a [Submission]) -> Vec<&'a Submission> {
        all.iter()
            .filter(|submission| self.of(submission.id).outcome.has_passed())
            .collect()
    }

    /// Those, and the ones that only a vote speaks against.
    pub fn unrefuted<'a>(&self, all: &'a [Submission]) -> Vec<&'a Submission> {
        all.iter()
            .filter(|submission| self.of(submission.id).outcome.is_unrefuted())
            .collect()
    }

    pub fn of(&self, id: SolutionId) -> &Judged {
        let found = self.solutions.iter().find(|judged| judged.id == id);
        found.expect("each submission is judged")
    }
}

pub struct Judged {
    pub id: SolutionId,
    pub solution: Solution,
    pub limits: Limits,
    pub outcome: Outcome,
}

pub enum Outcome {
    Unbuilt(Unbuilt),
    Ran(Box<Ran>),
}

pub struct Ran {
    /// The inputs that it was tried on, and those that had a real run.
    pub cases: usize,
    pub runs: usize,
    pub tally: Tally,
    pub slowest: Duration,
    /// How long an empty program takes in its language.
    pub startup: Option<Duration>,
    pub peak_bytes: u64,
    /// The flags that it needed beyond the usual ones, if any.
    pub fallback: Option<&'static str>,
    /// The line of the function that was called, if others were as likely.
    pub chosen: Option<usize>,
    /// Whether it is a function that prints.
    pub prints: bool,
    pub failure: Option<Failure>,
    /// Whether that may come of a page that was not wholly understood.
    pub is_excused: bool,
    pub hint: Option<Hint>,
    /// The defects that together make it fail, where that is certain.
    pub cause: Vec<Defect>,
    pub remedy: Option<Remedy>,
    /// An input on which it runs out of time, if it fails in another way too.
    pub slow_on: Option<Case>,
    pub evidence: Evidence,
    /// How it grows, if that explains a time-out.
    pub growth: Option<Growth>,
    /// How it does under PyPy, if it ran out of time under another Python.
    pub under_pypy: Option<Retrial>,
    /// A line that may ask for what the sandbox refuses.
    pub outside_call: Option<usize>,
}

impl Ran {
    /// `None` if there was no answer to hold its own against.
    pub fn basis(&self) -> Option<Basis> {
        let compared =
            self.failure.as_ref().map(|failure| &failure.run.expected);
        match compared.filter(|it| it.output.is_some() || it.votes.len() > 1) {
            Some(expected) => Some(expected.basis),
            None if self.tally.by_reference > 0 => Some(Basis::Reference),
            None if self.tally.by_majority > 0 => Some(Basis::Majority),
            None if self.tally.samples == 0 => None,
            None => Some(Basis::Samples),
        }
    }
}

impl Outcome {
    pub fn ran(&self) -> Option<&Ran> {
        if let Self::Ran(ran) = self { Some(ran) } else { None }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.ran()?.failure.as_ref()
    }

    /// The known mistake that it evidently makes.
    pub fn mistake(&self) -> Option<&'static str> {
        self.failure()?.diagnosis.filter(|it| it.is_evident).map(|it| it.name)
    }

    /// `None` if it cannot be judged here.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Unbuilt(Unbuilt::Unavailable(_)) => None,
            Self::Unbuilt(_) => Some(Verdict::CompileError),
            Self::Ran(ran) if ran.is_excused => Some(Verdict::Disputed),
            Self::Ran(ran) => Some(
                self.failure()
                    .map_or(ran.tally.verdict(), |it| it.run.verdict()),
            ),
        }
    }

    /// Whether it ran and showed no fault, be its answers checked or not.
    pub fn has_passed(&self) -> bool {
        self.ran().is_some_and(|ran| ran.failure.is_none())
    }

    /// Whether it has passed, or only a vote speaks against it.
    pub fn is_unrefuted(&self) -> bool {
        self.has_passed() || self.verdict() == Some(Verdict::Disputed)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }
}
