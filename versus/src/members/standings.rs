//! Members' solutions, set against one another as the variants are.

use anyhow::Result;
use bench_suite::{Timing, places};
use judge::timing::{self, Workload};
use judge::{Judgement, SolutionId, Submission, Suite, growth};
use runner::Source;

/// Whole processes differ by this much from run to run, however often they are
/// timed, so a smaller gap says nothing.
const PROCESS_NOISE: f64 = 1.15;

/// So does a gap of fewer nanoseconds than this: for a process it is the system's
/// doing, and for a call the cost of running any code for the first time.
const PROCESS_JITTER: f64 = 2e6;
const CALL_JITTER: f64 = 3e5;

/// The right solutions, timed.
pub struct Standings {
    pub workloads: Vec<Workload>,
    /// From the fastest.
    pub placings: Vec<Placing>,
    /// Whether there are several, and no time differs from another.
    pub all_tie: bool,
    jitter: f64,
}

pub struct Placing {
    pub id: SolutionId,
    pub place: usize,
    pub ratio: f64,
    /// On each input, and on its slowest, by which it is ranked.
    pub timings: Vec<Timing>,
    pub slowest: Timing,
    pub peak_bytes: Vec<u64>,
    /// The steps that it takes on the first input, if the times say nothing.
    pub steps: Option<u64>,
}

pub fn are_close(a: &Timing, b: &Timing) -> bool {
    a.median_ns.max(b.median_ns) <= a.median_ns.min(b.median_ns) * PROCESS_NOISE
}

/// What can be said of two timings.
#[derive(Debug, PartialEq, Eq)]
enum Gap {
    Slight,
    /// It is wide, but more rounds might close it.
    Unsure,
    Clear,
}

/// A median is sure to within 1.58 IQR / √rounds, as a box plot's notch has it.
fn gap(a: &Timing, b: &Timing, rounds: usize, jitter: f64) -> Gap {
    let notch = |timing: &Timing| {
        1.58 * (timing.q3_ns - timing.q1_ns) / (rounds as f64).sqrt()
    };
    match (a.median_ns - b.median_ns).abs() {
        apart if apart < jitter || are_close(a, b) => Gap::Slight,
        apart if apart < notch(a) + notch(b) => Gap::Unsure,
        _ => Gap::Clear,
    }
}

impl Standings {
    pub fn measure(
        suite: &Suite,
        submissions: &[Submission],
        judgement: &Judgement,
    ) -> Result<Self> {
        let (right, is_function) =
            (judgement.unrefuted(submissions), suite.terms.function.is_some());
        let jitter = if is_function { CALL_JITTER } else { PROCESS_JITTER };
        let gaps = |workloads: &[Workload]| {
            let worst = Vec::from_iter(
                (0..right.len())
                    .map(|at| slowest(&pooled(workloads, &right, at))),
            );
            let rounds = workloads[0].runs[0].times.len();
            move |a: usize, b: usize| gap(&worst[a], &worst[b], rounds, jitter)
        };
        let is_settled = |workloads: &[Workload]| {
            let gap = gaps(workloads);
            (0..right.len()).all(|a| (0..a).all(|b| gap(a, b) != Gap::Unsure))
        };
        let workloads = timing::measure(suite, &right, &is_settled)?;
        let Some(first) = workloads.first() else {
            return Ok(Self {
                workloads,
                placings: Vec::new(),
                all_tie: false,
                jitter,
            });
        };
        let timings = Vec::from_iter(
            (0..right.len()).map(|at| pooled(&workloads, &right, at)),
        );
        let worst = Vec::from_iter(timings.iter().map(|own| slowest(own)));
        let gap = gaps(&workloads);
        let all_tie = right.len() > 1
            && (0..right.len())
                .all(|a| (0..a).all(|b| gap(a, b) == Gap::Slight));
        let counts =
            growth::counts(if all_tie { &right } else { &[] }, &first.case)?;

        let placings = places(&worst, |a, b| gap(a, b) != Gap::Clear)
            .into_iter()
            .map(|(at, place, ratio)| Placing {
                id: right[at].id,
                place,
                ratio,
                timings: timings[at].clone(),
                slowest: worst[at],
                peak_bytes: workloads
                    .iter()
                    .map(|workload| workload.runs[at].peak_bytes)
                    .collect(),
                steps: counts
                    .get(at)
                    .and_then(|counts| Some(counts.as_ref()?.total())),
            });
        Ok(Self { placings: placings.collect(), workloads, all_tie, jitter })
    }

    /// Whether two solutions' times on an input clearly differ.
    pub fn are_apart(&self, a: &Placing, b: &Placing, input: usize) -> bool {
        let rounds = self.workloads[input].runs[0].times.len();
        gap(&a.timings[input], &b.timings[input], rounds, self.jitter)
            == Gap::Clear
    }
}

fn slowest(timings: &[Timing]) -> Timing {
    let slowest =
        timings.iter().max_by(|a, b| a.median_ns.total_cmp(&b.median_ns));
    *slowest.expect("some input was timed")
}

/// One solution's timing on each input. Two copies of one file are one program,
/// timed twice as often.
fn pooled(
    workloads: &[Workload],
    all: &[&Submission],
    own: usize,
) -> Vec<Timing> {
    let copies = copies(
        &Vec::from_iter(
            all.iter().map(|submission| submission.solution.source()),
        ),
        own,
    );
    let timing = |workload: &Workload| {
        let times = copies.iter().flat_map(|&at| &workload.runs[at].times);
        Timing::of(times.map(|time| time.as_nanos().max(1) as f64).collect())
    };
    workloads.iter().map(timing).collect()
}

/// A source's place, and those of any that are the same.
fn copies(sources: &[Option<&Source>], own: usize) -> Vec<usize> {
    let code =
        |at: usize| sources[at].map(|source| (source.syntax, &source.text));
    (0..sources.len())
        .filter(|&at| at == own || code(at).is_some() && code(at) == code(own))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_file_is_pooled() {
        let [a, b] = ["1", "2"]
            .map(|text| Source::new("", runner::Syntax::Python, text));
        let sources = [Some(&a), None, Some(&b), Some(&a), None];
        assert_eq!(
            [0, 1, 2].map(|own| copies(&sources, own)),
            [vec![0, 3], vec![1], vec![2]]
        );
    }

    #[test]
    fn more_rounds_settle_a_wide_gap_and_never_a_slight_one() {
        let timing = |ms: f64| {
            Timing::of(
                [ms - 30.0, ms - 20.0, ms, ms + 20.0, ms + 30.0]
                    .map(|ms| ms * 1e6)
                    .into(),
            )
        };
        let gap =
            |a, b, rounds| gap(&timing(a), &timing(b), rounds, PROCESS_JITTER);
        assert_eq!(
            [3, 15].map(|rounds| gap(126.0, 180.0, rounds)),
            [Gap::Unsure, Gap::Clear]
        );
        assert_eq!(
            [gap(100.0, 114.0, 999), gap(1.0, 2.5, 999)],
            [Gap::Slight, Gap::Slight]
        );
    }
}
