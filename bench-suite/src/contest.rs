//! Checking and measuring, written once for every problem.

use std::time::Duration;

use problems::{Entry, Text};
use serde::{Serialize, Serializer};

use crate::{
    HeapMeter, Job, Measurement, Pool, Roster, Timing, interleave, pass,
};

/// How a problem's variants are set against one another.
pub trait Contest: Roster {
    /// An input, and the form in which its result is taken.
    type Work;

    /// The names of the few workloads and pools that a first look is taken on.
    const HEADLINE: &[&str] = &[];

    /// The built-in workloads.
    fn workloads() -> Vec<Workload<Self>>;

    /// The built-in pools, if the problem has random inputs.
    fn pools() -> Vec<Pool<Self>> {
        Vec::new()
    }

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

    /// Does the work once more, to see what it holds.
    fn footprint(_entry: &Entry<Self>, _work: &Self::Work) -> Footprint {
        Footprint::default()
    }

    /// Whether a variant does this work in a way of its own, and does not only
    /// call another.
    fn competes(_entry: &Entry<Self>, _work: &Self::Work) -> bool {
        true
    }
}

/// What a variant holds, beside its heap.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Footprint {
    /// The most stack that it held at once.
    pub peak_stack_bytes: usize,
    /// What was in its queue at the peak, if it has one.
    #[serde(serialize_with = "in_english")]
    pub queue_unit: Option<Text>,
}

fn in_english<S: Serializer>(
    text: &Option<Text>,
    to: S,
) -> Result<S::Ok, S::Error> {
    text.map(|text| text.en).serialize(to)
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
        check(&self.name, &self.work, entries)
    }
}

pub(crate) fn check<'a, P: Contest>(
    name: &str,
    work: &P::Work,
    entries: impl IntoIterator<Item = &'a Entry<P>>,
) -> Result<u64, Disagreement> {
    let right = P::reference(work);
    for entry in entries {
        let got = P::outcome(entry, work);
        let how = if got.answer != right.answer {
            format!("it answers {}, not {}", got.answer, right.answer)
        } else if got != right {
            "its output differs".to_owned()
        } else {
            continue;
        };
        return Err(Disagreement {
            variant: entry.about.name,
            input: name.into(),
            how,
        });
    }
    Ok(right.answer)
}

/// One variant's time on some works.
struct Run<'a, P: Contest> {
    entry: &'a Entry<P>,
    timing: Timing,
    /// False if it only hands them on to another variant.
    competes: bool,
}

pub(crate) fn measure<P: Contest>(
    name: &str,
    works: &[P::Work],
    answer: u64,
    entries: &[&Entry<P>],
    budget: Duration,
) -> Vec<Measurement> {
    let job = |entry| match works {
        [work] => P::job(entry, work),
        _ => pass(works.iter().map(|work| P::job(entry, work))),
    };
    let mut jobs = Vec::from_iter(entries.iter().copied().map(job));
    let timings = interleave(&mut jobs, budget)
        .into_iter()
        .map(|it| it.over(works.len()));
    let runs =
        Vec::from_iter(entries.iter().zip(timings).map(|(&entry, timing)| {
            let competes = works.iter().all(|work| P::competes(entry, work));
            Run { entry, timing, competes }
        }));
    let any_competes = runs.iter().any(|run| run.competes);
    let rivals = runs.iter().filter(|run| run.competes == any_competes);
    let timings = rivals.map(|run| run.timing);
    let Some(best) = timings.min_by(|a, b| a.median_ns.total_cmp(&b.median_ns))
    else {
        return Vec::new();
    };

    let measurements = runs.iter().zip(&mut jobs).map(
        |(&Run { entry, timing, competes }, job)| {
            let counts =
                Vec::from_iter(works.iter().map(|work| P::counts(entry, work)));
            let total: u64 = counts.iter().map(|[total, _]| total.1).sum();
            let fullest =
                (0..works.len()).max_by_key(|&at| counts[at][1].1).unwrap_or(0);
            let [(title, _), peak] = counts[fullest];
            Measurement {
                problem: P::NAME,
                input: name.into(),
                variant: entry.about.name,
                answer,
                timing,
                ratio: timing.median_ns / best.median_ns,
                fastest: competes == any_competes && timing.ties(&best),
                peak_heap_bytes: HeapMeter::peak(job),
                counts: [(title, total / works.len() as u64), peak],
                footprint: P::footprint(entry, &works[fullest]),
                ranked: competes,
            }
        },
    );
    measurements.collect()
}
