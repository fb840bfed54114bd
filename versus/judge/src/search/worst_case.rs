//! Looks for a large input on which a solution is slow, or the answer is large.
//!
//! A part of a promising small input is repeated, more and more often. The best
//! patterns go on to the next size, as in Singularity (Wei et al., 2018).

use std::cmp::Reverse;

use anyhow::Result;
use runner::os;
use runner::trace::Trace;

use super::corpus::{Corpus, hash, magnitude};
use super::subject::{Role, Subject};
use crate::case::Repetition;
use crate::{Case, Suite, parallel};

/// Each size, and how many patterns are tried at it.
const ROUNDS: [(u64, usize); 4] = [(64, 96), (256, 8), (1024, 2), (4096, 1)];

/// Four times the size is the sign of a worse class if it costs this much more
/// for each value.
const STEEP: f64 = 2.0;

/// Of inputs longer than this, only so many are kept.
const LONG_BYTES: usize = 2500;
const MOST_LONG: usize = 2;

struct Pattern<'a> {
    parent: &'a Case,
    seed: u64,
    /// The size of its last input, and what was measured on it.
    size: u64,
    measure: u64,
    /// By what factor that measure last grew, for each value of the input.
    growth: f64,
}

/// The large inputs that are worth a real run, and how the costly ones are made.
pub fn inputs(
    suite: &Suite,
    subjects: &[Subject],
    corpus: &Corpus,
) -> Result<(Vec<Case>, Vec<Repetition>)> {
    let open = subjects
        .iter()
        .enumerate()
        .filter(|(_, subject)| subject.is_open() && !subject.is_stuck());
    let costly =
        parallel::map(&Vec::from_iter(open), os::cores(), |&(at, subject)| {
            slowest(suite, subject, &corpus.costliest(at))
        })?;
    let (costly, repetitions): (Vec<_>, Vec<_>) = costly.into_iter().unzip();
    let solvers = subjects.iter().filter(|subject| {
        !subject.is_stuck()
            && (subject.is_open() || matches!(subject.role, Role::Reference))
    });
    let fastest = solvers.rev().max_by_key(|subject| subject.tracer.speed);
    let greatest = fastest
        .map(|subject| greatest_answer(suite, subject, &corpus.greatest()))
        .transpose()?;
    // Each solution's best comes before any other's second.
    let mut large = Vec::from_iter(
        costly.into_iter().flat_map(|cases| cases.into_iter().enumerate()),
    );
    large.sort_by_key(|(rank, case)| (*rank, case.weight));
    let mut long = 0;
    large.retain(|(_, case)| {
        let is_long = case.text.len() > LONG_BYTES;
        long += usize::from(is_long);
        !is_long || long <= MOST_LONG
    });
    let large = large.into_iter().map(|(_, case)| case);
    let large = greatest.flatten().into_iter().chain(large);
    Ok((large.map(Case::into_heavy).collect(), repetitions.concat()))
}

/// Inputs that may take a solution too long, the likeliest first.
fn slowest(
    suite: &Suite,
    subject: &Subject,
    parents: &[Case],
) -> Result<(Vec<Case>, Vec<Repetition>)> {
    let mut found = Vec::new();
    for (_, case) in &subject.unfinished {
        let traces = subject
            .executor
            .instrumented
            .trace(&[case], subject.tracer.speed / 3)?;
        if traces.iter().any(|trace| trace.output().is_none()) {
            found.push(case.clone());
            break;
        }
    }
    let best = best_pattern(suite, subject, parents, |trace| trace.steps)?;
    let mut repetitions =
        Vec::from_iter(found.iter().map(|case| (case.clone(), 0)));
    if let Some(pattern) = best.filter(|pattern| pattern.growth > STEEP) {
        found.extend(pattern.largest(suite));
        repetitions.push((pattern.parent.clone(), pattern.seed));
    }
    Ok((found, repetitions))
}

/// An input whose answer may be too large for a type, or for an "infinity".
fn greatest_answer(
    suite: &Suite,
    subject: &Subject,
    parents: &[Case],
) -> Result<Option<Case>> {
    let best = best_pattern(suite, subject, parents, |trace| {
        trace.output().and_then(magnitude).unwrap_or(0)
    })?;
    Ok(best
        .filter(|pattern| pattern.growth > 1.0 / STEEP)
        .and_then(|pattern| pattern.largest(suite)))
}

fn best_pattern<'a>(
    suite: &Suite,
    subject: &Subject,
    parents: &'a [Case],
    measure: fn(&Trace) -> u64,
) -> Result<Option<Pattern<'a>>> {
    let parents = parents
        .iter()
        .filter(|case| case.weight.0 <= ROUNDS[0].0)
        .cycle()
        .take(ROUNDS[0].1);
    let patterns = parents.enumerate().map(|(at, parent)| Pattern {
        parent,
        seed: hash((suite.options.seed, at)),
        size: 0,
        measure: 0,
        growth: 0.0,
    });
    let mut patterns = Vec::from_iter(patterns);
    for (size, count) in ROUNDS {
        patterns.truncate(count);
        let mut unfinished = 0;
        for pattern in &mut patterns {
            let case = suite
                .task
                .mutator()
                .and_then(|mutator| {
                    mutator.repeated(pattern.parent, pattern.seed, size)
                })
                .filter(|case| case.weight.0 > pattern.size);
            let traces = subject.executor.instrumented.trace(
                &Vec::from_iter(&case),
                subject.tracer.speed / (count as u64 + 1),
            )?;
            let Some((case, trace)) = case.zip(traces.first()) else {
                continue;
            };
            let (size, now) = (case.weight.0, measure(trace));
            let is_unfinished = trace.output().is_none();
            pattern.growth = match pattern.size {
                _ if is_unfinished => f64::INFINITY,
                0 => 1.0,
                _ => {
                    (now as f64 / size as f64)
                        / (pattern.measure.max(1) as f64 / pattern.size as f64)
                }
            };
            unfinished += usize::from(is_unfinished);
            (pattern.size, pattern.measure) = (
                size,
                if is_unfinished { now.max(pattern.measure) } else { now },
            );
        }
        patterns.sort_by_key(|pattern| Reverse(pattern.measure));
        if unfinished > 0 && count <= 2 {
            break;
        }
    }
    Ok(patterns.into_iter().next().filter(|pattern| pattern.measure > 0))
}

impl Pattern<'_> {
    /// The rules may not allow it all the way to the limit.
    fn largest(&self, suite: &Suite) -> Option<Case> {
        (6..=20).rev().find_map(|bits| {
            suite.task.mutator()?.repeated(self.parent, self.seed, 1 << bits)
        })
    }
}
