//! Looks for inputs that the plan has missed, by watching the programs run.
//!
//! The `fuzzer` changes earlier inputs, and keeps in a `corpus` those that do
//! something new. Its budget is in inputs and steps, so a seed always finds the
//! same. It gives no verdict: what it finds is added to the suite.

mod corpus;
mod fuzzer;
mod subject;
mod worst_case;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use runner::cache::recall;
use runner::{Syntax, os};

use crate::found::Found;
use crate::recall::{Stored, stored};
use crate::{Progress, Submission, Suite, parallel};

/// What was found, for each group of the solutions that was searched together.
/// The suite must have been prepared.
///
/// Beside a reference, each is searched by itself, so that what is found does not
/// depend on who else is judged. Without one, they are each other's only check.
pub fn search<'a>(
    suite: &Suite,
    solutions: &[&'a Submission],
) -> Result<Vec<(Vec<&'a Submission>, Found)>> {
    if solutions.is_empty() || suite.options.search == 0.0 {
        return Ok(Vec::new());
    }
    let has_traced_reference =
        suite.reference.as_ref().is_some_and(|reference| {
            matches!(
                reference.source.syntax,
                Some(Syntax::Java | Syntax::Python | Syntax::C | Syntax::Cpp)
            )
        });
    let together = if has_traced_reference { 1 } else { solutions.len() };
    let groups = Vec::from_iter(solutions.chunks(together));
    let total = groups.len() * fuzzer::budget(suite.options.search);
    let done = AtomicUsize::new(0);
    let advance = |inputs: usize| {
        let done = done.fetch_add(inputs, Relaxed);
        (suite.observer)(Progress::Searching { done, total });
    };
    parallel::map(&groups, os::cores(), |group| {
        Ok((group.to_vec(), search_together(suite, group, &advance)?))
    })
}

fn search_together(
    suite: &Suite,
    solutions: &[&Submission],
    advance: &dyn Fn(usize),
) -> Result<Found> {
    let (seed, scale) = (suite.options.seed, suite.options.search);
    let run = || fuzzer::run(suite, solutions, seed, scale, advance);
    let journals = Vec::from_iter(
        solutions.iter().map(|submission| submission.program()?.journal()),
    );
    let Some(journal) = journals[0] else { return run() };
    let question = suite.question(("search", &journals, seed, scale.to_bits()));
    let (cases, are_cut): ([Vec<Stored>; 3], Vec<bool>) =
        recall(Some(journal), question, || {
            let Found { failing, rare, large, cut_short, .. } = run()?;
            let are_cut = solutions
                .iter()
                .map(|submission| cut_short.contains(&submission.id));
            Ok((
                [failing, rare, large]
                    .map(|cases| cases.iter().map(stored).collect()),
                are_cut.collect(),
            ))
        })?;
    let [failing, rare, large] = cases.map(|cases| {
        cases.iter().filter_map(|case| suite.restored(case)).collect()
    });
    let cut_short = solutions
        .iter()
        .zip(are_cut)
        .filter_map(|(submission, is_cut)| is_cut.then_some(submission.id));
    Ok(Found {
        failing,
        rare,
        large,
        costly: Vec::new(),
        cut_short: cut_short.collect(),
    })
}

/// Looks for costly inputs as judging would, for a suite that has judged nothing.
pub fn search_shapes(
    suite: &mut Suite,
    submissions: &[Submission],
) -> Result<()> {
    if suite.options.search == 0.0 || suite.task.mutator().is_none() {
        return Ok(());
    }
    suite.prepare(submissions)?;
    let built =
        submissions.iter().filter(|submission| submission.executor.is_ok());
    let found = search(suite, &Vec::from_iter(built))?;
    suite.costly.extend(found.into_iter().flat_map(|(_, found)| found.costly));
    Ok(())
}

/// A search for one edited solution, with inputs of its own. It is never off.
pub fn search_afresh(
    suite: &Suite,
    solution: &Submission,
    round: u64,
) -> Result<Found> {
    fuzzer::run(
        suite,
        &[solution],
        suite.options.seed.wrapping_add(round << 32),
        suite.options.search.max(1.0),
        &|_| {},
    )
}
