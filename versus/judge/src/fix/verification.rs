//! Decides whether an edited source may be offered. Only real builds count.

use anyhow::Result;
use runner::{Fault, Source, os};

use super::examples::Examples;
use crate::search::search_afresh;
use crate::trial::Trial;
use crate::{Failure, Findings, Run, Solution, Submission, Suite};

/// What an edited source has passed.
pub struct Passed {
    pub inputs: usize,
    /// Whether a search was aimed at it.
    pub is_searched: bool,
    /// Whether it runs out of time on a large input, as the original does.
    pub is_slow: bool,
}

pub enum Verification {
    Passed(Passed),
    /// With the place of the input among the examples.
    Failed(usize),
    /// It does not compile, is too slow to try on everything, or is disputed.
    Unknown,
}

/// `searches` counts the searches so far, since each has a seed of its own.
pub fn verify(
    suite: &mut Suite,
    original: &Submission,
    source: &Source,
    examples: &mut Examples,
    searches: &mut u64,
) -> Result<Verification> {
    let program = original
        .program()
        .map(|program| program.rebuilt(source))
        .transpose()?
        .flatten();
    let Some(program) = program else { return Ok(Verification::Unknown) };
    let edited = Submission::new(
        Solution::File(source.clone()),
        original.limits,
        Ok(program),
        os::cores(),
    );
    let Ok(executor) = &edited.executor else {
        return Ok(Verification::Unknown);
    };

    for at in examples
        .guards
        .iter()
        .rev()
        .chain(examples.failing.first())
        .copied()
        .collect::<Vec<_>>()
    {
        let trial = Trial { executor, oracle: &suite.oracle };
        if let Some(failure) =
            trial.confirm(&examples.all[at].entry.0, false)?
        {
            return Ok(failed(&failure.run, examples));
        }
    }
    let mut findings = executor
        .instrumented
        .meanwhile(|| suite.check(&edited))?
        .unwrap_or_default();
    let is_slow = is_only_as_slow(&findings, original, examples)?;
    let is_sound = |findings: &Findings| match is_slow {
        true => findings.has_right_answers(),
        false => findings.failure().is_none() && findings.skipped == 0,
    };
    let mut is_searched = false;
    if is_sound(&findings) {
        *searches += 1;
        let found = search_afresh(suite, &edited, *searches)?;
        is_searched = !found.rare.is_empty();
        suite.extend(&found, &[&edited]);
        findings = suite.check(&edited)?.unwrap_or_default();
    }
    let inputs = findings.passed.len();
    let is_slow = is_slow || is_only_as_slow(&findings, original, examples)?;
    Ok(match findings.failure() {
        _ if is_sound(&findings) || is_slow && findings.has_right_answers() => {
            Verification::Passed(Passed { inputs, is_searched, is_slow })
        }
        Some(failure) => failed(&failure.run, examples),
        None => Verification::Unknown,
    })
}

/// Whether an edit has mended a wrong answer, and all that is left is a time-out
/// that the original has too.
fn is_only_as_slow(
    findings: &Findings,
    original: &Submission,
    examples: &Examples,
) -> Result<bool> {
    let (Some(Failure { run, .. }), Ok(executor)) =
        (findings.failure(), &original.executor)
    else {
        return Ok(false);
    };
    Ok(findings.has_right_answers()
        && !examples.is_about_time
        && executor.fair(run.question(), true)?.fault == Some(Fault::Time))
}

fn failed(run: &Run, examples: &mut Examples) -> Verification {
    match run.expected.certain() {
        Some(_) => Verification::Failed(examples.add_guard(run)),
        None => Verification::Unknown,
    }
}
