//! Looks for ever smaller inputs on which a solution fails in the same way.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use runner::os;

use crate::program::Batching;
use crate::trial::Trial;
use crate::{Case, Cases, Failure, Run, Verdict};

/// Small batches come first, in case the search ends early. A batch takes
/// longer to start than to run a few hundred.
const BATCHES: [usize; 3] = [16, 250, 1000];

/// Each time-out has to be waited for. So a larger input than this is only
/// halved, in so many ways.
const LARGE: u64 = 300;
const MOST_HALVINGS: usize = 40;

/// `quick` makes the search, and `full` has the last word.
pub fn shrink(
    full: Trial,
    quick: Trial,
    failure: Failure,
    budget: Duration,
) -> Result<Failure> {
    let is_slow = failure.run.verdict() == Verdict::TimeLimit;
    let hurried = quick.executor.hurried();
    let quick =
        if is_slow { Trial { executor: &hurried, ..quick } } else { quick };

    let deadline = Instant::now() + budget.min(Duration::from_secs(1 << 30));
    let (mut steps, mut shrunk) = (vec![failure.run.clone()], true);
    while let Some(best) = steps.last() {
        match step(quick, best, deadline)? {
            Some(run) => steps.push(run),
            None => {
                shrunk = Instant::now() < deadline;
                break;
            }
        }
    }
    // A moment's time says little of the limit, so it goes back further.
    let retreats = if is_slow { &[0, 1, 3, 7, 15][..] } else { &[0, 1, 2] };
    for run in
        retreats.iter().filter_map(|&back| steps[1..].iter().nth_back(back))
    {
        let found = full.confirm(&run.case, is_slow)?;
        if let Some(found) = found.filter(|it| it.run.is_like(&failure.run)) {
            return Ok(Failure { shrunk, ..found });
        }
    }
    Ok(Failure { shrunk, ..failure })
}

/// A lighter run like `best`: the lightest in the first batch that has any.
fn step(trial: Trial, best: &Run, deadline: Instant) -> Result<Option<Run>> {
    let mut candidates = trial.oracle.comparer.task.smaller(&best.case);
    if best.verdict() == Verdict::TimeLimit && best.case.weight.0 > LARGE {
        let is_half = |case: &Case| case.weight.0 <= best.case.weight.0 * 3 / 5;
        candidates = Box::new(candidates.take(MOST_HALVINGS).filter(is_half));
    }
    // The batch sees wrong outputs and crashes, but not time or memory.
    let is_about_limits =
        matches!(best.verdict(), Verdict::MemoryLimit | Verdict::TimeLimit);
    let is_batched = trial.executor.program.batching() != Batching::Never
        && !is_about_limits;
    for round in usize::from(is_batched).. {
        // A slow program is given only as many as there is time for.
        let each =
            (trial.oracle.mean_time() + trial.executor.mean_time()).as_micros();
        let affordable =
            deadline.saturating_duration_since(Instant::now()).as_micros()
                / each.max(1);
        let most = BATCHES[round.min(BATCHES.len() - 1)]
            .min(affordable.max(os::cores() as u128) as usize);
        let mut cases = batch(&mut candidates, most);
        if cases.is_empty() || Instant::now() >= deadline {
            break;
        }
        cases.iter_mut().for_each(|case| case.heavy |= is_about_limits);
        let entries = trial.oracle.entries(&cases, None)?;
        let alike = Mutex::new(Vec::new());
        trial.search(&entries, |run| {
            let is_alike = run.is_like(best);
            alike
                .lock()
                .expect("no worker panics")
                .extend(is_alike.then(|| run.clone()));
            // What the batch has already run costs nothing to look through.
            let is_free =
                is_batched && !run.case.heavy && run.execution.fault.is_none();
            is_alike && !is_free || Instant::now() >= deadline
        })?;
        let alike = alike.into_inner().expect("no worker panics").into_iter();
        let found =
            alike.min_by_key(|run| (run.case.weight, run.case.text.clone()));
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Up to `most` cases, but only as many heavy ones as can run at once.
fn batch(candidates: &mut Cases, most: usize) -> Vec<Case> {
    let (mut cases, mut heavy) = (Vec::new(), 0);
    while cases.len() < most && heavy < os::cores() {
        let Some(case) = candidates.next() else { break };
        heavy += usize::from(case.heavy);
        cases.push(case);
    }
    cases
}
