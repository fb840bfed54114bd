//! What the right solutions cost: on the clock, in steps and in memory.

use anyhow::Result;
use judge::growth::{self, Alike, Growth, Uncounted};
use judge::{Judgement, SolutionId, Submission, Suite};
use runner::{Counts, Footprint};

use super::approach::{self, Approach, Observed};
use super::standings::{Placing, Standings};

pub struct Costs {
    pub standings: Standings,
    /// Their counts on one input, in the order of `measured`.
    pub alike: Option<Alike>,
    measured: Vec<Measured>,
}

struct Measured {
    id: SolutionId,
    growth: Result<Growth, Uncounted>,
    approach: Option<Approach>,
}

impl Costs {
    pub fn measure(
        suite: &Suite,
        submissions: &[Submission],
        judgement: &Judgement,
    ) -> Result<Self> {
        let standings = Standings::measure(suite, submissions, judgement)?;
        // From the fastest, which is how the approaches are numbered.
        let mut right = judgement.unrefuted(submissions);
        right.sort_by_key(|submission| {
            let mut placings = standings.placings.iter();
            let own = placings.find(|placing| placing.id == submission.id);
            own.map(|placing| placing.place)
        });
        let (growths, alike) = growth::measure_alike(suite, &right)?;
        let approaches = approaches(&right, &growths, alike.as_ref());
        let measured = right.iter().zip(growths).zip(approaches);
        let measured = measured.map(|((submission, growth), approach)| {
            Measured { id: submission.id, growth, approach }
        });
        Ok(Self { standings, alike, measured: measured.collect() })
    }

    /// The right solutions, from the fastest.
    pub fn ids(&self) -> impl Iterator<Item = SolutionId> {
        self.measured.iter().map(|measured| measured.id)
    }

    /// `None` if it was not timed.
    pub fn placing(&self, id: SolutionId) -> Option<&Placing> {
        self.standings.placings.iter().find(|placing| placing.id == id)
    }

    fn place(&self, id: SolutionId) -> Option<usize> {
        self.measured.iter().position(|measured| measured.id == id)
    }

    /// `None` if it is not among the right ones.
    pub fn counted(
        &self,
        id: SolutionId,
    ) -> Option<&Result<Growth, Uncounted>> {
        Some(&self.measured[self.place(id)?].growth)
    }

    pub fn growth(&self, id: SolutionId) -> Option<&Growth> {
        self.counted(id)?.as_ref().ok()
    }

    pub fn approach(&self, id: SolutionId) -> Option<&Approach> {
        self.measured[self.place(id)?].approach.as_ref()
    }

    pub fn counts(&self, id: SolutionId) -> Option<&Counts> {
        self.alike.as_ref()?.counts[self.place(id)?].as_ref()
    }

    pub fn footprint(&self, id: SolutionId) -> Option<&Footprint> {
        self.alike.as_ref()?.footprints[self.place(id)?].as_ref()
    }
}

/// A solution with no formula is seen on the input that all were counted on.
fn approaches(
    right: &[&Submission],
    growths: &[Result<Growth, Uncounted>],
    alike: Option<&Alike>,
) -> Vec<Option<Approach>> {
    let observed = right.iter().enumerate().map(|(at, submission)| {
        let (source, growth) = (submission.solution.source()?, &growths[at]);
        let growing = |growth| Observed::growing(source, growth);
        growth.as_ref().ok().and_then(growing).or_else(|| {
            Some(Observed::once(source, alike?.counts[at].as_ref()?))
        })
    });
    approach::group(&Vec::from_iter(observed))
}
