//! The inputs that edits are tried on, and the lines that they make suspect.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use runner::Source;
use runner::trace::Ending;

use crate::comparer::Comparer;
use crate::executor::Executor;
use crate::expected::Entry;
use crate::{Run, Verdict};

/// How many inputs are traced, and how many of each outcome are kept.
const MOST_TRACED: usize = 800;
const MOST_FAILING: usize = 24;
const MOST_PASSING: usize = 80;

/// A small input may use 1/100 of a second's steps.
const SHARE: u64 = 100;

/// An edit may take so many times the steps that the unedited program took.
const SLACK: u64 = 4;

/// The suspicion of a line that is not counted, such as a declaration's; and
/// the least of any line.
const UNCOUNTED: f64 = 0.5;
const LEAST: f64 = 0.01;

pub struct Example {
    pub entry: Entry,
    pub most_steps: u64,
    pub is_costly: bool,
}

#[derive(Default)]
pub struct Examples {
    pub all: Vec<Example>,
    /// Places in `all`, the lightest first.
    pub failing: Vec<usize>,
    /// Those that have since shown an edit to be wrong.
    pub guards: Vec<usize>,
    /// Whether the failure to be mended is a time-out.
    pub is_about_time: bool,
    /// The steps in a second; 0 if it cannot be traced.
    speed: u64,
    /// Each counted line's Ochiai coefficient: high if the failing inputs run it
    /// and the passing ones do not.
    lines: BTreeMap<usize, f64>,
    cause: Option<usize>,
}

/// So many of the items, evenly spread.
fn spread<T>(items: Vec<T>, most: usize) -> Vec<T> {
    let step = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(step).collect()
}

impl Examples {
    pub fn gather(
        executor: &Executor,
        comparer: &Comparer,
        failure: &Run,
        mut entries: Vec<Entry>,
    ) -> Result<Self> {
        let first = (failure.case.clone(), failure.expected.clone());
        let is_about_time = failure.verdict() == Verdict::TimeLimit;
        let Some(tracer) = executor.instrumented.tracer()? else {
            let all =
                vec![Example { entry: first, most_steps: 0, is_costly: false }];
            return Ok(Self {
                all,
                failing: vec![0],
                is_about_time,
                ..Self::default()
            });
        };
        let speed = tracer.speed;
        entries.retain(|(case, _)| case.text != first.0.text);
        entries.sort_by_key(|(case, _)| case.weight);
        let entries = spread(entries, MOST_TRACED);
        let own = executor.instrumented.trace(&[&first.0], speed)?.remove(0);
        let least = executor.instrumented.trace(&[&entries[0].0], speed / 4)?
            [0]
        .steps
        .min(own.steps);
        let allowed = speed / SHARE + 2 * least;
        // One that is slow on all inputs is traced on fewer.
        let entries = spread(entries, (8 * speed / allowed) as usize);
        let traces = executor.instrumented.trace(
            &Vec::from_iter(entries.iter().map(|(case, _)| case)),
            allowed,
        )?;

        let (mut failing, mut passing) = (vec![(first, own)], Vec::new());
        for ((case, expected), trace) in entries.into_iter().zip(traces) {
            let group = match (&trace.ending, expected.certain()) {
                (Ending::Printed(output), Some(answer))
                    if comparer.compare(&case, output, answer)?.is_right() =>
                {
                    &mut passing
                }
                (Ending::Printed(_) | Ending::Crashed, _) => &mut failing,
                _ => continue,
            };
            group.push(((case, expected), trace));
        }
        let mut counts =
            BTreeMap::from_iter(tracer.lines().map(|line| (line, [0.0; 2])));
        for (side, group) in [&failing, &passing].into_iter().enumerate() {
            let lines = group.iter().flat_map(|(_, trace)| {
                BTreeSet::from_iter(tracer.lines_run(trace))
            });
            lines.for_each(|line| counts.entry(line).or_default()[side] += 1.0);
        }
        let total = failing.len() as f64;
        let lines = counts.into_iter().map(|(line, [failed, passed])| {
            (line, failed / (total * (failed + passed)).sqrt().max(1.0))
        });

        let mut failing = spread(failing, MOST_FAILING);
        failing.sort_by_key(|(_, trace)| trace.steps > allowed);
        let places = (0..failing.len()).collect();
        let all = failing.into_iter().chain(spread(passing, MOST_PASSING)).map(
            |(entry, trace)| Example {
                entry,
                most_steps: (SLACK * trace.steps + allowed / 2).min(2 * speed),
                is_costly: trace.steps > allowed,
            },
        );
        Ok(Self {
            all: all.collect(),
            failing: places,
            is_about_time,
            speed,
            lines: lines.collect(),
            ..Self::default()
        })
    }

    /// Keeps an input that has shown an edit to be wrong. Returns its place.
    pub fn add_guard(&mut self, run: &Run) -> usize {
        let known = self
            .guards
            .iter()
            .copied()
            .find(|&at| self.all[at].entry.0 == run.case);
        known.unwrap_or_else(|| {
            let entry = (run.case.clone(), run.expected.clone());
            self.guards.push(self.all.len());
            self.all.push(Example {
                entry,
                most_steps: self.speed,
                is_costly: run.case.heavy,
            });
            self.all.len() - 1
        })
    }

    pub fn is_traced(&self) -> bool {
        self.speed > 0
    }

    pub fn suspect_most(&mut self, cause: Option<usize>) {
        self.cause = cause;
    }

    /// From nearly 0 to 1, and more for the line of the cause.
    pub fn suspicion(&self, line: usize) -> f64 {
        let most =
            self.lines.values().copied().fold(f64::MIN_POSITIVE, f64::max);
        match self.lines.get(&line) {
            _ if self.cause == Some(line) => 10.0,
            Some(own) => (own / most).max(LEAST),
            None => UNCOUNTED,
        }
    }

    /// The lines, the most suspect first. `promise` is the largest share of the
    /// failures that an edit of each has mended.
    pub fn suspects(
        &self,
        source: &Source,
        promise: &BTreeMap<usize, f64>,
    ) -> Vec<usize> {
        let run = self
            .lines
            .iter()
            .filter(|(_, own)| **own > 0.0)
            .map(|(line, _)| line);
        let mut lines = Vec::from_iter(BTreeSet::from_iter(
            run.chain(promise.keys()).chain(&self.cause).copied(),
        ));
        let score = |line: &usize| {
            self.suspicion(*line) + promise.get(line).unwrap_or(&0.0)
        };
        // Of lines that run alike, one that does more has more to get wrong.
        let marks = |line: &usize| {
            source
                .line(*line)
                .matches(['+', '-', '*', '/', '%', '<', '>', '['])
                .count()
        };
        lines.sort_by(|a, b| {
            score(b).total_cmp(&score(a)).then(marks(b).cmp(&marks(a)))
        });
        lines
    }
}
