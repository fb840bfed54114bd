//! Looks for inputs that the plan has missed, by watching the programs run.
//!
//! The `fuzzer` changes earlier inputs, and keeps in a `corpus` those that do
//! something new. Its budget is in inputs and steps, so a seed always finds the
//! same. It gives no verdict: what it finds is added to the suite.

mod corpus;
mod fuzzer;
mod subject;
mod worst_case;

use anyhow::Result;
use fuzzer::run;
use runner::cache::recall;

use crate::case::Repetition;
use crate::recall::{Stored, stored};
use crate::{Case, SolutionId, Submission, Suite};

/// With fewer programs to run, it makes more inputs in the same time.
const FEW_PROGRAMS: usize = 5;

#[derive(Default)]
pub struct Found {
    /// Inputs on which a solution has failed.
    pub failing: Vec<Case>,
    /// Inputs that did something that few others do.
    pub rare: Vec<Case>,
    /// Inputs that may take a solution too long.
    pub large: Vec<Case>,
    /// How such inputs are made, at any size. An audit does not keep these.
    pub costly: Vec<Repetition>,
    /// The solutions whose budget ended early.
    pub cut_short: Vec<SolutionId>,
}

/// Aims at these solutions, with a suite that has been prepared.
pub fn search(suite: &Suite, solutions: &[&Submission]) -> Result<Found> {
    let share =
        FEW_PROGRAMS as f64 / (solutions.len() + 1).min(FEW_PROGRAMS) as f64;
    let (seed, scale) = (suite.options.seed, share * suite.options.search);
    let journals = Vec::from_iter(
        solutions.iter().map(|submission| submission.program()?.journal()),
    );
    let Some(journal) =
        journals.first().copied().flatten().filter(|_| scale > 0.0)
    else {
        return run(suite, solutions, seed, scale);
    };
    let question = suite.question(("search", &journals, seed, scale.to_bits()));
    let (cases, are_cut): ([Vec<Stored>; 3], Vec<bool>) =
        recall(Some(journal), question, || {
            let Found { failing, rare, large, cut_short, .. } =
                run(suite, solutions, seed, scale)?;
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
    suite.costly = search(suite, &Vec::from_iter(built))?.costly;
    Ok(())
}

/// A search for one edited solution, with inputs of its own. It is never off.
pub fn search_afresh(
    suite: &Suite,
    solution: &Submission,
    round: u64,
) -> Result<Found> {
    run(
        suite,
        &[solution],
        suite.options.seed.wrapping_add(round << 32),
        suite.options.search.max(1.0),
    )
}
