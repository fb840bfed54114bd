//! Checking and measuring, written once for every problem.

use std::time::Duration;

use problems::Entry;

use crate::{HeapMeter, Job, Measurement, Roster, interleave};

/// How a problem's variants are set against one another.
pub trait Contest: Roster {
    /// An input, and the form in which its result is taken.
    type Work;

    /// The built-in workloads.
    fn workloads() -> Vec<Workload<Self>>;

    /// The work to do on somebody's own input.
    fn work(input: Self::Input) -> Result<Self::Work, TooLarge>;

    /// How many things the work deals with, for throughput: moves or cells.
    fn elements(work: &Self::Work) -> u64;

    /// What the reference makes of the work.
    fn reference(work: &Self::Work) -> Outcome;

    /// What a variant makes of it, by the same code that [`Self::job`] times.
    fn outcome(entry: &Entry<Self>, work: &Self::Work) -> Outcome;

    /// The work, ready to be timed.
    fn job<'a>(entry: &'a Entry<Self>, work: &'a Self::Work) -> Job<'a>;

    /// Does the work once more, counting.
    fn counts(entry: &Entry<Self>, work: &Self::Work) -> Counts;
}

/// Exact measures of work by name: the total, then the most held at once.
pub type Counts = [(&'static str, u64); 2];

/// The result of some work.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) answer: u64,
    /// Whatever else must agree.
    pub(crate) detail: Vec<u8>,
}

/// An input that would take too long to time.
#[derive(Debug, thiserror::Error)]
#[error("N is over {limit}, the most that can be timed")]
pub struct TooLarge {
    pub(crate) limit: u32,
}

/// A variant and the reference differ.
#[derive(Debug, thiserror::Error)]
#[error("{variant} disagrees with the reference on {input}: {how}")]
pub struct Disagreement {
    variant: &'static str,
    input: String,
    how: String,
}

/// Some work with a name.
pub struct Workload<P: Contest> {
    /// Its name in reports.
    pub name: String,
    /// The work.
    pub work: P::Work,
}

impl<P: Contest> Workload<P> {
    /// Checks each entry against the reference, and returns the answer.
    pub fn check<'a>(
        &self,
        entries: impl IntoIterator<Item = &'a Entry<P>>,
    ) -> Result<u64, Disagreement> {
        let right = P::reference(&self.work);
        for entry in entries {
            let got = P::outcome(entry, &self.work);
            let how = if got.answer != right.answer {
                format!("it answers {}, not {}", got.answer, right.answer)
            } else if got != right {
                "its output differs".to_owned()
            } else {
                continue;
            };
            let (variant, input) = (entry.about.name, self.name.clone());
            return Err(Disagreement { variant, input, how });
        }
        Ok(right.answer)
    }

    /// Checks the entries, times them for about `budget` in all, and then
    /// counts their work and memory in runs of their own.
    pub fn measure(
        &self,
        entries: &[&Entry<P>],
        budget: Duration,
    ) -> Result<Vec<Measurement>, Disagreement> {
        let answer = self.check(entries.iter().copied())?;
        let mut jobs: Vec<Job> =
            entries.iter().map(|entry| P::job(entry, &self.work)).collect();
        let timings = interleave(&mut jobs, budget);
        let medians = timings.iter().map(|timing| timing.median_ns);
        let least = medians.fold(f64::INFINITY, f64::min);
        let fastest = timings.iter().find(|timing| timing.median_ns == least);

        let runs = entries.iter().zip(&mut jobs).zip(&timings);
        let measurements = runs.map(|((entry, job), &timing)| Measurement {
            problem: P::NAME,
            input: self.name.clone(),
            variant: entry.about.name,
            answer,
            timing,
            ratio: timing.median_ns / least,
            fastest: fastest.is_some_and(|fastest| timing.ties(fastest)),
            peak_heap_bytes: HeapMeter::peak(job),
            counts: P::counts(entry, &self.work),
        });
        Ok(measurements.collect())
    }
}
