//! What the right solutions cost: on the clock, in steps and in memory.

use anyhow::Result;
use judge::growth::{self, Alike, Growth, Uncounted};
use judge::{Judgement, SolutionId, Submission, Suite};
use runner::{Counts, Footprint};

use super::approach::{self, Approach, Observed};
use super::standings::Standings;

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
        let right = judgement.unrefuted(submissions);
        let (growths, alike) = growth::measure_alike(suite, &right)?;
        let approaches = approaches(&right, &growths, &standings)?;
        let measured = right.iter().zip(growths).zip(approaches);
        let measured = measured.map(|((submission, growth), approach)| {
            Measured { id: submission.id, growth, approach }
        });
        Ok(Self { standings, alike, measured: measured.collect() })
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

/// A solution with no formula is counted on the first input that was timed.
fn approaches(
    right: &[&Submission],
    growths: &[Result<Growth, Uncounted>],
    standings: &Standings,
) -> Result<Vec<Option<Approach>>> {
    let mut observed = Vec::from_iter(right.iter().zip(growths).map(
        |(submission, growth)| {
            Observed::growing(
                submission.solution.source()?,
                growth.as_ref().ok()?,
            )
        },
    ));
    let (places, rest): (Vec<_>, Vec<_>) = (0..right.len())
        .filter(|&at| observed[at].is_none())
        .map(|at| (at, right[at]))
        .unzip();
    let counts = match standings.workloads.first() {
        Some(workload) => growth::counts(&rest, &workload.case)?,
        None => Vec::new(),
    };
    for (at, counts) in places.into_iter().zip(&counts) {
        let seen = right[at].solution.source().zip(counts.as_ref());
        observed[at] =
            seen.map(|(source, counts)| Observed::once(source, counts));
    }
    Ok(approach::group(&observed))
}
