//! Many inputs, timed as one.

use std::time::Duration;

use problems::Entry;

use crate::contest::{check, measure};
use crate::{Contest, Disagreement, Job, Measurement, Workload};

/// Inputs that are each solved once a pass.
///
/// One input solved again and again teaches the branch predictor its every
/// turn, which no real use does.
#[non_exhaustive]
pub struct Pool<P: Contest> {
    /// Its name in reports.
    pub name: String,
    /// The inputs.
    pub works: Vec<P::Work>,
}

impl<P: Contest> From<Workload<P>> for Pool<P> {
    fn from(Workload { name, work }: Workload<P>) -> Self {
        Self { name, works: vec![work] }
    }
}

impl<P: Contest> Pool<P> {
    /// A pool of at least one input.
    pub fn new(name: impl Into<String>, works: Vec<P::Work>) -> Self {
        Self { name: name.into(), works }
    }

    /// Each workload by itself, and then the pools.
    pub fn built_in() -> Vec<Self> {
        P::workloads().into_iter().map(Self::from).chain(P::pools()).collect()
    }

    /// Those of them that are in [`Contest::HEADLINE`].
    pub fn headline() -> Vec<Self> {
        let mut pools = Self::built_in();
        pools.retain(|pool| P::HEADLINE.contains(&&*pool.name));
        pools
    }

    /// Checks each entry on every input, and returns the sum of the answers.
    pub fn check(&self, entries: &[&Entry<P>]) -> Result<u64, Disagreement> {
        self.works
            .iter()
            .map(|work| check(&self.name, work, entries.iter().copied()))
            .sum()
    }

    /// One pass over the inputs, ready to be timed.
    pub fn job<'a>(&'a self, entry: &'a Entry<P>) -> Job<'a> {
        pass(self.works.iter().map(|work| P::job(entry, work)))
    }

    /// Checks the entries, times them for about `budget` in all, and then counts
    /// their work and memory in runs of their own. A time or a total is the mean
    /// for one input, and a peak is the greatest.
    pub fn measure(
        &self,
        entries: &[&Entry<P>],
        budget: Duration,
    ) -> Result<Vec<Measurement>, Disagreement> {
        Ok(measure(
            &self.name,
            &self.works,
            self.check(entries)?,
            entries,
            budget,
        ))
    }
}

/// One job that does each of these in turn.
pub fn pass<'a>(jobs: impl IntoIterator<Item = Job<'a>>) -> Job<'a> {
    let mut jobs = Vec::from_iter(jobs);
    Box::new(move || jobs.iter_mut().for_each(|job| job()))
}
