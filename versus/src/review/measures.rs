//! All that a review runs for one problem.

use std::time::Duration;

use anyhow::Result;
use judge::fix::{self, Repair};
use judge::growth::{Alike, Growth, Uncounted};
use judge::{Judgement, SolutionId, Submission, Suite};
use runner::Counts;

use crate::members::standings::Standings;

/// What running the solutions has shown.
pub struct Measures {
    pub judgement: Judgement,
    pub standings: Standings,
    /// For each solution whose answers are right, so far as it gets.
    pub growths: Vec<Option<Result<Growth, Uncounted>>>,
    /// The accepted solutions' counts, in their order.
    pub alike: Option<Alike>,
    pub repairs: Vec<Repair>,
}

impl Measures {
    pub fn take(
        suite: &mut Suite,
        submissions: &[Submission],
        fix_time: Duration,
        has_margins: bool,
    ) -> Result<Self> {
        let judgement = judge::judge(suite, submissions)?;
        let standings = Standings::measure(suite, submissions, &judgement)?;
        let (all, right) =
            (&judgement.solutions, judgement.unrefuted(submissions));
        let (measured, alike) =
            judge::growth::measure_alike(suite, &right, has_margins)?;
        let mut measured = measured.into_iter();
        let growths = all.iter().map(|it| match it.outcome.is_unrefuted() {
            true => measured.next(),
            false => it.outcome.ran()?.growth.clone().map(Ok),
        });
        let growths = growths.collect();
        let repairs = match fix_time.is_zero() {
            true => Vec::new(),
            false => fix::repairs(suite, submissions, &judgement, fix_time)?,
        };
        Ok(Self { growths, alike, judgement, standings, repairs })
    }

    pub fn growth(&self, id: SolutionId) -> Option<&Growth> {
        let at = self
            .judgement
            .solutions
            .iter()
            .position(|judged| judged.id == id)?;
        self.growths[at].as_ref()?.as_ref().ok()
    }

    pub fn counts(&self, id: SolutionId) -> Option<&Counts> {
        let mut accepted = self
            .judgement
            .solutions
            .iter()
            .filter(|judged| judged.outcome.is_unrefuted());
        self.alike.as_ref()?.counts
            [accepted.position(|judged| judged.id == id)?]
        .as_ref()
    }
}
