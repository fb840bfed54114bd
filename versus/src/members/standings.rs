//! Members' solutions, set against one another as the variants are.

use std::time::Duration;

use anyhow::Result;
use bench_suite::{Timing, geometric_mean, places};
use judge::timing::{self, Workload};
use judge::{Judgement, SolutionId, Submission, Suite, growth};
use runner::Source;

/// Whole processes differ by this much from run to run, however often they are
/// timed, so a smaller gap says nothing.
const PROCESS_NOISE: f64 = 1.15;

/// A run this short, beyond twice its language's start-up, is mostly start-up.
const INSTANT: Duration = Duration::from_millis(4);

/// A call this short is mostly the cost of running any code for the first time.
const INSTANT_CALL: Duration = Duration::from_micros(500);

/// The right solutions, timed.
pub struct Standings {
    pub workloads: Vec<Workload>,
    /// From the fastest.
    pub placings: Vec<Placing>,
    /// Whether start-up hides every difference.
    pub all_tie: bool,
}

pub struct Placing {
    pub id: SolutionId,
    pub place: usize,
    pub ratio: f64,
    /// On each input, and over them all.
    pub timings: Vec<Timing>,
    pub mean: Timing,
    pub peak_bytes: Vec<u64>,
    /// The steps that it takes on the first input, if the times say nothing.
    pub steps: Option<u64>,
}

pub fn ties(a: &Timing, b: &Timing) -> bool {
    a.is_too_noisy(b)
        || a.median_ns.max(b.median_ns)
            <= a.median_ns.min(b.median_ns) * PROCESS_NOISE
}

impl Standings {
    pub fn measure(
        suite: &Suite,
        submissions: &[Submission],
        judgement: &Judgement,
    ) -> Result<Self> {
        let right = judgement.accepted(submissions);
        let workloads = timing::measure(suite, &right)?;
        let Some(first) = workloads.first() else {
            return Ok(Self {
                workloads,
                placings: Vec::new(),
                all_tie: false,
            });
        };
        let timings = Vec::from_iter(
            (0..right.len()).map(|at| pooled(&workloads, &right, at)),
        );
        let means =
            Vec::from_iter(timings.iter().map(|own| geometric_mean(own)));
        let is_hidden = right.iter().zip(&means).map(|(submission, mean)| {
            let startup = judgement
                .of(submission.id)
                .outcome
                .ran()
                .and_then(|ran| ran.startup);
            mean.median_ns
                < floor(startup, submission.solution.source().is_some())
                    .as_nanos() as f64
        });
        let is_hidden = Vec::from_iter(is_hidden);
        let all_tie = right.len() > 1 && !is_hidden.contains(&false);
        let counts =
            growth::counts(if all_tie { &right } else { &[] }, &first.case)?;

        let placings =
            rank(&means, &is_hidden).into_iter().map(|(at, place, ratio)| {
                Placing {
                    id: right[at].id,
                    place,
                    ratio,
                    timings: timings[at].clone(),
                    mean: means[at],
                    peak_bytes: workloads
                        .iter()
                        .map(|workload| workload.runs[at].peak_bytes)
                        .collect(),
                    steps: counts
                        .get(at)
                        .and_then(|counts| Some(counts.as_ref()?.total())),
                }
            });
        Ok(Self { placings: placings.collect(), workloads, all_tie })
    }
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

/// Under this time, start-up hides what a solution does. A file without any is
/// a function.
fn floor(startup: Option<Duration>, is_file: bool) -> Duration {
    match startup {
        None if is_file => INSTANT_CALL,
        startup => 2 * startup.unwrap_or_default() + INSTANT,
    }
}

/// From the fastest: each timing's index, its place and its ratio.
fn rank(means: &[Timing], is_hidden: &[bool]) -> Vec<(usize, usize, f64)> {
    let (all, time) = (0..means.len(), |at: usize| means[at].median_ns);
    let is_level = |a: usize, b: usize| {
        ties(&means[a], &means[b]) || is_hidden[a] && is_hidden[b]
    };
    // Two that tie must share a place, so a gap parts places only if no tie
    // reaches across it.
    let is_bridged = |gap: f64| {
        let mut below = all.clone().filter(|&at| time(at) < gap);
        let above = all.clone().filter(|&at| time(at) >= gap);
        below.any(|a| above.clone().any(|b| is_level(a, b)))
    };
    places(means, |slower, faster| {
        let mut gaps = all
            .clone()
            .map(time)
            .filter(|&gap| time(faster) < gap && gap <= time(slower));
        gaps.all(is_bridged)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The places of these medians, each with quartiles so far to either side.
    fn places_of(
        medians: &[f64],
        spread: f64,
        hidden_under: f64,
    ) -> Vec<usize> {
        let timing = |&median_ns: &f64| {
            Timing::of(vec![
                median_ns - 2.0 * spread,
                median_ns - spread,
                median_ns,
                median_ns + spread,
                median_ns + 2.0 * spread,
            ])
        };
        let means = Vec::from_iter(medians.iter().map(timing));
        let is_hidden =
            Vec::from_iter(medians.iter().map(|&median| median < hidden_under));
        let mut ranked = rank(&means, &is_hidden);
        ranked.sort_by_key(|(at, ..)| *at);
        ranked.into_iter().map(|(_, place, _)| place).collect()
    }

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
    fn start_up_hides_twice_its_own_time() {
        let startup = Duration::from_millis(50);
        assert_eq!(floor(Some(startup), true), 2 * startup + INSTANT);
        assert_eq!(
            [floor(None, true), floor(None, false)],
            [INSTANT_CALL, INSTANT]
        );
    }

    #[test]
    fn only_a_clear_gap_parts_places() {
        assert_eq!(places_of(&[300.0, 100.0, 200.0], 1.0, 0.0), [3, 1, 2]);
        assert_eq!(places_of(&[100.0, 114.0, 200.0], 1.0, 0.0), [1, 1, 3]);
        assert_eq!(places_of(&[100.0, 116.0], 1.0, 0.0), [1, 2]);
        // Noise, start-up, and a chain of ties.
        assert_eq!(places_of(&[100.0, 150.0, 400.0], 30.0, 0.0), [1, 1, 3]);
        assert_eq!(places_of(&[100.0, 200.0, 400.0], 1.0, 250.0), [1, 1, 3]);
        assert_eq!(places_of(&[100.0, 112.0, 125.0], 1.0, 0.0), [1, 1, 1]);
    }
}
