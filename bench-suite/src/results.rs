//! What was measured, as plain data.

use serde::{Serialize, Serializer};

use crate::{Counts, Footprint, Timing};

/// One variant on one input.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The problem's name.
    pub problem: &'static str,
    /// The workload's name.
    pub input: String,
    /// The variant's name.
    pub variant: &'static str,
    /// The first line of the output, as checked.
    pub answer: u64,
    /// How long it takes.
    #[serde(flatten)]
    pub timing: Timing,
    /// Its median over the fastest variant's.
    pub ratio: f64,
    /// Whether it is the fastest, or ties with it.
    pub fastest: bool,
    /// The most heap that it held at once; `None` without a
    /// [`HeapMeter`](crate::HeapMeter).
    pub peak_heap_bytes: Option<usize>,
    /// The work that it did.
    #[serde(flatten, serialize_with = "as_fields")]
    pub counts: Counts,
    /// What else it held.
    #[serde(flatten)]
    pub footprint: Footprint,
    /// False if, on this input, it only calls another variant.
    pub ranked: bool,
}

fn as_fields<S: Serializer>(counts: &Counts, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(*counts)
}

/// One variant over all the inputs of its problem.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Rank {
    /// The problem's name.
    pub problem: &'static str,
    /// The variant's name.
    pub variant: &'static str,
    /// Its place, from 1. Variants that tie share a place.
    pub place: usize,
    /// The geometric mean of its times, over the winner's.
    pub ratio: f64,
}

/// The measurements that a ranking rests on: those of the variants that are
/// ranked anywhere, on the inputs where all of them are.
pub fn comparable(all: &[Measurement]) -> Vec<&Measurement> {
    let enters = |m: &&Measurement| {
        all.iter().all(|it| !it.ranked)
            || all.iter().any(|it| it.variant == m.variant && it.ranked)
    };
    let entered = || all.iter().filter(enters);
    let is_fair = |m: &&Measurement| {
        entered().all(|it| it.input != m.input || it.ranked == m.ranked)
    };
    entered().filter(is_fair).collect()
}

/// Ranks the variants of one problem, fastest first.
///
/// The mean is geometric so that every input counts alike, however long it
/// takes. It is over the inputs that [`comparable`] keeps.
pub fn rank(measurements: &[Measurement]) -> Vec<Rank> {
    let measurements = &comparable(measurements);
    let Some(first) = measurements.first() else { return Vec::new() };
    let mut means: Vec<(&str, Timing)> = Vec::new();
    for Measurement { variant, .. } in measurements {
        if means.iter().all(|(known, _)| known != variant) {
            let own = measurements.iter().filter(|m| m.variant == *variant);
            let timings: Vec<Timing> = own.map(|m| m.timing).collect();
            means.push((variant, geometric_mean(&timings)));
        }
    }
    let timings: Vec<Timing> = means.iter().map(|(_, mean)| *mean).collect();
    let places = places(&timings, |a, b| timings[a].ties(&timings[b]));
    let ranks = places.iter().map(|&(at, place, ratio)| Rank {
        problem: first.problem,
        variant: means[at].0,
        place,
        ratio,
    });
    ranks.collect()
}

/// The timings from the fastest: each one's index, its place from 1, and its
/// median over the winner's. One that `ties`, by index, with the leader of the
/// place before it shares that place.
pub fn places(
    timings: &[Timing],
    ties: impl Fn(usize, usize) -> bool,
) -> Vec<(usize, usize, f64)> {
    let mut order = Vec::from_iter(0..timings.len());
    order.sort_by(|&a, &b| {
        timings[a].median_ns.total_cmp(&timings[b].median_ns)
    });
    let mut leader = 0;
    let places = order.iter().enumerate().map(|(rank, &at)| {
        if !ties(at, order[leader]) {
            leader = rank;
        }
        (at, leader + 1, timings[at].median_ns / timings[order[0]].median_ns)
    });
    places.collect()
}

/// One timing for several inputs, in which each counts alike.
pub fn geometric_mean(timings: &[Timing]) -> Timing {
    let mean = |part: fn(&Timing) -> f64| {
        let logarithms = timings.iter().map(|timing| part(timing).ln());
        (logarithms.sum::<f64>() / timings.len() as f64).exp()
    };
    Timing {
        median_ns: mean(|timing| timing.median_ns),
        q1_ns: mean(|timing| timing.q1_ns),
        q3_ns: mean(|timing| timing.q3_ns),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing::tests::timing;

    #[test]
    fn ranks_by_geometric_mean_and_lets_ties_share_a_place() {
        let times = [
            ("slow", [80.0, 2000.0]),
            ("quick", [10.0, 4000.0]),
            ("level", [40.0, 1020.0]),
        ];
        let measured = times.into_iter().flat_map(|(variant, times)| {
            times.map(|ns| Measurement {
                problem: "log",
                input: String::new(),
                variant,
                answer: 0,
                timing: timing(ns, ns, ns),
                ratio: 1.0,
                fastest: false,
                peak_heap_bytes: None,
                counts: [("", 0); 2],
                footprint: Footprint::default(),
                ranked: true,
            })
        });
        let ranks = rank(&measured.collect::<Vec<_>>());
        let places: Vec<_> =
            ranks.iter().map(|r| (r.variant, r.place)).collect();
        assert_eq!(places, [("quick", 1), ("level", 1), ("slow", 3)]);
        assert!((ranks[2].ratio - 2.0).abs() < 1e-9);
    }
}
