//! Times solutions one at a time, taking turns.

use std::time::{Duration, Instant};

use anyhow::Result;
use runner::Fault;

use crate::executor::Executor;
use crate::program::{MOST_OUTPUT_BYTES, Pace};
use crate::{Case, Progress, Quantity, Scaler, Submission, Suite};

/// The usual rounds are fewer if they take longer than this.
const BUDGET: Duration = Duration::from_secs(4);
const FEWEST_ROUNDS: usize = 3;
const USUAL_ROUNDS: usize = 7;

/// While a difference is in doubt, the rounds go on as far as these.
const LONGEST: Duration = Duration::from_secs(24);
const MOST_ROUNDS: usize = 45;

/// Inputs after so many are timed only if the budget has room for them.
const FEWEST_INPUTS: usize = 3;

/// A judged input is timed too if it took some solution so many times as long as
/// the usual ones, and this much more.
const COSTLIER: u32 = 3;
const NOTICEABLE: Duration = Duration::from_millis(50);

/// A smaller input is timed only if it has so many times fewer lines.
const LOPSIDED: u64 = 4;

/// One input, and each solution's runs on it.
pub struct Workload {
    pub name: String,
    pub case: Case,
    /// The first line of the output.
    pub answer: String,
    pub output_bytes: usize,
    pub runs: Vec<Runs>,
}

#[derive(Clone, Default)]
pub struct Runs {
    pub times: Vec<Duration>,
    pub peak_bytes: u64,
}

/// Where one count may be far above the others, as a graph's edges are, an input
/// on which it is not. It is named for that count.
fn lopsided(scaler: &dyn Scaler, seed: u64) -> Option<(String, Case)> {
    let dimensions = scaler.dimensions().0;
    let mut counts = Vec::from_iter(
        (0..dimensions.len())
            .filter(|&at| dimensions[at].quantity == Quantity::Count),
    );
    counts.sort_by_key(|&at| dimensions[at].most);
    let &[next, widest] = counts.last_chunk()?;
    let mut sizes =
        Vec::from_iter(dimensions.iter().map(|dimension| dimension.most));
    let is_far_above = sizes[widest] / LOPSIDED >= 2 * sizes[next];
    sizes[widest] = (2 * sizes[next]).max(dimensions[widest].least);
    let (case, sizes) =
        is_far_above.then(|| scaler.sized(seed, 0, &sizes))??;
    Some((
        format!("{} = {}", dimensions[widest].name, sizes[widest]),
        case.into_heavy(),
    ))
}

/// The task's own inputs, and second among them any that is far costlier.
fn inputs(
    suite: &Suite,
    executors: &[&Executor],
) -> Result<Vec<(String, Case)>> {
    let mut inputs = Vec::<(String, Case)>::new();
    let (scaler, seed) = (suite.task.scaler(), suite.options.seed);
    let mut usual = scaler.map_or(Vec::new(), |scaler| scaler.workloads(seed));
    if let Some(lopsided) = scaler.and_then(|scaler| lopsided(scaler, seed)) {
        usual.insert(usual.len().min(1), lopsided);
    }
    for (name, case) in usual {
        if inputs.iter().all(|(_, known)| known.text != case.text)
            && suite.is_valid(&case)?
        {
            inputs.push((name, case));
        }
    }
    let is_usual =
        |case: &Case| inputs.iter().any(|(_, usual)| usual.text == case.text);
    let outliers = executors.iter().filter_map(|executor| {
        let times = executor.times();
        let usual = times.iter().filter(|(_, case)| is_usual(case));
        // If none of those is legal, the quickest input shows its start-up.
        let usual = usual.map(|&(time, _)| time).max();
        let usual = usual.or(times.iter().map(|&(time, _)| time).min())?;
        let (time, case) = times.into_iter().max_by_key(|&(time, _)| time)?;
        (time > usual * COSTLIER + NOTICEABLE).then(|| (time - usual, case))
    });
    if let Some((_, case)) = outliers.max_by_key(|&(excess, _)| excess) {
        inputs.insert(inputs.len().min(1), ("costliest".into(), case));
    }
    Ok(inputs)
}

/// Times solutions that have been accepted. An input on which any of them then
/// fails is left out.
pub fn measure(
    suite: &Suite,
    accepted: &[&Submission],
    is_settled: &dyn Fn(&[Workload]) -> bool,
) -> Result<Vec<Workload>> {
    let executors = Vec::from_iter(
        accepted.iter().flat_map(|submission| submission.executor.as_deref()),
    );
    let workloads =
        inputs(suite, &executors)?.into_iter().map(|(name, case)| Workload {
            name,
            case,
            answer: String::new(),
            output_bytes: 0,
            runs: vec![Runs::default(); executors.len()],
        });
    let mut workloads = Vec::from_iter(workloads);
    let began = Instant::now();
    for round in 0..MOST_ROUNDS {
        let spent = began.elapsed();
        workloads.retain(|workload| !workload.runs.is_empty());
        let has_usual =
            round >= USUAL_ROUNDS || round >= FEWEST_ROUNDS && spent > BUDGET;
        if workloads.is_empty()
            || has_usual && (spent > LONGEST || is_settled(&workloads))
        {
            break;
        }
        (suite.observer)(Progress::Timing {
            done: round,
            total: USUAL_ROUNDS.max(round + 1),
        });
        for (nth, workload) in workloads.iter_mut().enumerate() {
            if round == 0
                && nth >= FEWEST_INPUTS
                && began.elapsed() * FEWEST_ROUNDS as u32 > 2 * BUDGET
            {
                workload.runs.clear();
            }
            for turn in 0..workload.runs.len() {
                // Every other round goes backwards: none always follows another.
                let at = if round % 2 == 0 {
                    turn
                } else {
                    executors.len() - 1 - turn
                };
                let (executor, case) = (executors[at], &workload.case);
                let run = executor.program.run(
                    &case.text,
                    MOST_OUTPUT_BYTES,
                    Pace::Alone,
                )?;
                // One that has only just passed may now only just run out of time.
                let has_passed = || {
                    executor
                        .seen(case)
                        .is_some_and(|first| first.fault.is_none())
                };
                match run.fault {
                    Some(Fault::Time) if has_passed() => {}
                    None if round > 0
                        || suite.task.admits(case, &run.output) =>
                    {
                        workload.answer = run
                            .output
                            .lines()
                            .next()
                            .unwrap_or("")
                            .trim()
                            .into();
                        workload.output_bytes = run.output.len();
                    }
                    _ => {
                        workload.runs.clear();
                        break;
                    }
                }
                workload.runs[at].times.push(run.usage.time);
                workload.runs[at].peak_bytes =
                    workload.runs[at].peak_bytes.max(run.usage.peak_bytes);
            }
        }
    }
    workloads.retain(|workload| !workload.runs.is_empty());
    Ok(workloads)
}
