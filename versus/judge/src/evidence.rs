//! What stands behind a verdict.

use anyhow::Result;

use crate::Case;
use crate::instrumented::Instrumented;

/// So many small inputs share a second's worth of steps.
const CHUNK: usize = 64;

/// The seconds' worth of steps that all the inputs may take.
const BUDGET: u64 = 3;

#[derive(Clone, Default)]
pub struct Evidence {
    /// The inputs that the unedited program passed, and its different answers.
    pub inputs: usize,
    pub answers: usize,
    /// The inputs that it was spared, for its slowness.
    pub skipped: usize,
    /// Whether it was too slow for the search to try it on all that it made.
    pub is_search_cut: bool,
    /// `None` where lines are not counted.
    pub lines_not_run: Option<Vec<usize>>,
}

/// The lines that were never seen to run, once these cases have been traced too.
pub fn lines_not_run(
    program: &Instrumented,
    cases: &[Case],
) -> Result<Option<Vec<usize>>> {
    let Some(tracer) = program.tracer()? else { return Ok(None) };
    let mut cases = Vec::from_iter(cases);
    cases.sort_by_key(|case| case.weight);
    let is_new = |case: &&Case| !program.has_finished(case);
    let is_over = |steps_left| {
        steps_left == 0 || program.lines_not_run(&tracer).is_empty()
    };

    // All are tried briefly, and then those that need more, the largest first.
    let (large, small): (Vec<&Case>, Vec<&Case>) =
        cases.iter().partition(|case| case.heavy);
    let mut steps_left = BUDGET * tracer.speed;
    for chunk in
        Vec::from_iter(small.iter().copied().filter(is_new)).chunks(CHUNK)
    {
        if is_over(steps_left) {
            break;
        }
        for trace in program.trace_once(chunk, tracer.speed / CHUNK as u64)? {
            steps_left = steps_left.saturating_sub(trace.steps);
        }
    }
    let (samples, large): (Vec<_>, Vec<_>) =
        large.into_iter().partition(|case| case.text.len() < 1 << 10);
    steps_left = steps_left.max(tracer.speed);
    for case in samples
        .into_iter()
        .chain(large.into_iter().rev())
        .chain(small)
        .filter(is_new)
    {
        if is_over(steps_left) {
            break;
        }
        for trace in
            program.trace_once(&[case], steps_left.min(tracer.speed))?
        {
            // Reading a byte is the library's work, and takes about a step.
            let reading =
                case.text.len() as u64 * (tracer.speed / 20_000_000).max(1);
            steps_left = steps_left.saturating_sub(trace.steps + reading);
        }
    }
    Ok((!cases.iter().all(is_new)).then(|| program.lines_not_run(&tracer)))
}
