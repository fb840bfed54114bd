//! Calls a function on several inputs in one process, as LeetCode does. What one
//! call leaves in a static field, or in a default argument, is there for the next.

use std::sync::Arc;

use anyhow::Result;
use runner::Execution;

use crate::expected::Entry;
use crate::program::{MOST_OUTPUT_BYTES, Pace};
use crate::trial::Trial;
use crate::{Basis, Failure, Run, Suite, Unread, Verdict};

/// How many calls are made, and how many of them are tried alone before the one
/// that fails.
const CALLS: usize = 40;
const MOST_PAIRS: usize = 8;

/// The failure of a solution that passes each input by itself.
pub fn failure(suite: &Suite, trial: Trial) -> Result<Option<Failure>> {
    let is_sure = |(case, expected): &Entry| {
        expected.output.is_some()
            && trial.executor.seen(case).is_some()
            && (expected.basis == Basis::Samples
                || suite.terms.origin.unread() == Unread::Nothing)
    };
    let (samples, others): (Vec<_>, Vec<_>) =
        (suite.light_entries()?.into_iter())
            .filter(is_sure)
            .partition(|(_, expected)| expected.basis == Basis::Samples);
    let spread = others.iter().step_by(others.len() / CALLS + 1);
    let calls = Vec::from_iter(samples.iter().chain(spread));
    if calls.len() < 2 || first_failure(trial, &calls)?.is_none() {
        return Ok(None);
    }
    // A crash takes every result with it, so the calls are added one at a time.
    for last in 1..calls.len() {
        let Some(run) = first_failure(trial, &calls[..=last])? else {
            continue;
        };
        let mut found = (calls[..last].to_vec(), run);
        for &earlier in calls[..last].iter().take(MOST_PAIRS) {
            if let Some(run) = first_failure(trial, &[earlier, calls[last]])? {
                found = (vec![earlier], run);
                break;
            }
        }
        let (earlier, run) = found;
        let is_right_alone = trial.confirm(&run.case, false)?.is_none()
            && trial.oracle.confirm(&run.case)?.is_some();
        let after = earlier.into_iter().map(|(case, _)| case.clone()).collect();
        return Ok(
            is_right_alone.then(|| Failure { after, ..Failure::new(run) })
        );
    }
    Ok(None)
}

/// The first call that is wrong. A crash is put down to the last.
fn first_failure(trial: Trial, calls: &[&Entry]) -> Result<Option<Run>> {
    let input = String::from_iter(calls.iter().map(|(case, _)| &*case.text));
    let whole =
        trial.executor.program.run(&input, MOST_OUTPUT_BYTES, Pace::Usual)?;
    let grade = |entry, execution| {
        trial.oracle.comparer.grade(entry, &Arc::new(execution))
    };
    if whole.fault.is_some() {
        // The time of many calls together is no call's.
        let run = grade(calls[calls.len() - 1], whole)?;
        return Ok((run.verdict() == Verdict::RuntimeError).then_some(run));
    }
    for (entry, result) in calls.iter().zip(whole.output.split_inclusive('\n'))
    {
        let run =
            grade(entry, Execution { output: result.into(), ..whole.clone() })?;
        if run.verdict() != Verdict::Accepted {
            return Ok(Some(run));
        }
    }
    Ok(None)
}
