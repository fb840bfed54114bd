//! Tries a solution that is too slow under CPython again under PyPy, which most
//! judges offer too.

use std::time::Duration;

use anyhow::Result;
use runner::Source;

use crate::trial::Trial;
use crate::{Run, Suite, Verdict};

#[derive(Clone, Copy)]
pub struct Retrial {
    pub verdict: Verdict,
    pub slowest: Duration,
}

/// `None` unless it ran out of time in Python, and PyPy is installed.
pub fn under_pypy(
    suite: &Suite,
    source: &Source,
    failed: &Run,
) -> Result<Option<Retrial>> {
    if failed.verdict() != Verdict::TimeLimit {
        return Ok(None);
    }
    let Some(submission) = (suite.for_pypy)(source)? else { return Ok(None) };
    let Ok(executor) = &submission.executor else { return Ok(None) };
    let trial = Trial { executor, oracle: &suite.oracle };
    let verdict = match trial.confirm(&failed.case, true)? {
        Some(failure) => failure.run.verdict(),
        None => suite.check(&submission)?.unwrap_or_default().verdict(),
    };
    let times = executor.history().1.into_iter().map(|run| run.usage.time);
    Ok(Some(Retrial { verdict, slowest: times.max().unwrap_or_default() }))
}
