//! Decides whether an edited source may be offered. Only real builds count.

use anyhow::Result;
use runner::{Source, os};

use super::examples::Examples;
use crate::search::{Found, search_afresh};
use crate::trial::Trial;
use crate::{Findings, Run, Solution, Submission, Suite};

pub enum Verification {
    Passed {
        inputs: usize,
        is_searched: bool,
    },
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
    let mut is_searched = false;
    if findings.failure().is_none() && findings.skipped == 0 {
        *searches += 1;
        let Found { failing, rare, large, .. } =
            search_afresh(suite, &edited, *searches)?;
        is_searched = !rare.is_empty();
        suite.extend(&failing, &rare, &large);
        findings = suite.check(&edited)?.unwrap_or_default();
    }
    Ok(match (findings.failure(), &findings) {
        (Some(failure), _) => failed(&failure.run, examples),
        (None, Findings { skipped: 0, passed, .. }) => {
            Verification::Passed { inputs: passed.len(), is_searched }
        }
        _ => Verification::Unknown,
    })
}

fn failed(run: &Run, examples: &mut Examples) -> Verification {
    match run.expected.certain() {
        Some(_) => Verification::Failed(examples.add_guard(run)),
        None => Verification::Unknown,
    }
}
