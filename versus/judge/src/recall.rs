//! Keeps what searching and shrinking have found, for the next audit.
//!
//! Only inputs are kept. They are read and judged anew, like any others.

use std::hash::Hash;

use runner::cache::{Journal, Key, key};

use crate::{Case, Suite};

/// A case's text, and whether it is heavy.
pub type Stored = (String, bool);

pub fn stored(case: &Case) -> Stored {
    (case.text.to_string(), case.heavy)
}

impl Suite<'_> {
    /// `None` if it is no longer legal.
    pub(crate) fn restored(&self, (text, heavy): &Stored) -> Option<Case> {
        Some(Case { heavy: *heavy, ..self.task.read(text).ok()?.0 })
    }

    /// A question, with all else that the answer may hang on.
    pub(crate) fn question(&self, question: impl Hash) -> Key {
        let (oracle, plan) = (&self.oracle, self.plan());
        let own = self.reference.iter().chain(
            oracle.validator.iter().map(|validation| &validation.validator),
        );
        let own = own.chain(
            oracle.comparer.checker.iter().map(|checker| &checker.program),
        );
        let voters = oracle.voters.iter().filter(|_| self.reference.is_none());
        let executors = own
            .map(|program| &program.executor)
            .chain(voters.map(|voter| &voter.answerer.executor));
        let programs: Vec<Option<&Journal>> =
            executors.map(|executor| executor.program.journal()).collect();
        let samples = Vec::from_iter(
            oracle.samples.iter().map(|sample| (&sample.case, &sample.output)),
        );
        let large = Vec::from_iter(plan.large.iter().map(|case| case.weight));
        key((question, programs, samples, &plan.designed, &plan.random, large))
    }
}
