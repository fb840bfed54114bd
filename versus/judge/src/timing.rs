//! Times solutions one at a time, taking turns.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::program::{MOST_OUTPUT_BYTES, Pace};
use crate::{Case, Progress, Submission, Suite};

/// The usual rounds are fewer if they take longer than this.
const BUDGET: Duration = Duration::from_secs(4);
const FEWEST_ROUNDS: usize = 3;
const USUAL_ROUNDS: usize = 7;

/// While a difference is in doubt, the rounds go on as far as these.
const LONGEST: Duration = Duration::from_secs(24);
const MOST_ROUNDS: usize = 45;

/// Inputs after so many are timed only if the budget has room for them.
const FEWEST_INPUTS: usize = 2;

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

/// Times solutions that have been accepted. An input on which any of them then
/// fails is left out.
pub fn measure(
    suite: &Suite,
    accepted: &[&Submission],
    is_settled: &dyn Fn(&[Workload]) -> bool,
) -> Result<Vec<Workload>> {
    let programs = Vec::from_iter(
        accepted.iter().filter_map(|submission| submission.program()),
    );
    let mut workloads = Vec::<Workload>::new();
    for (name, case) in suite.task.workloads(suite.options.seed) {
        if workloads.iter().all(|it| it.case.text != case.text)
            && suite.is_valid(&case)?
        {
            workloads.push(Workload {
                name,
                case,
                answer: String::new(),
                output_bytes: 0,
                runs: vec![Runs::default(); programs.len()],
            });
        }
    }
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
                    programs.len() - 1 - turn
                };
                let run = programs[at].run(
                    &workload.case.text,
                    MOST_OUTPUT_BYTES,
                    Pace::Alone,
                )?;
                if run.fault.is_some()
                    || round == 0
                        && !suite.task.admits(&workload.case, &run.output)
                {
                    workload.runs.clear();
                    break;
                }

                workload.answer =
                    run.output.lines().next().unwrap_or("").trim().into();
                workload.output_bytes = run.output.len();
                workload.runs[at].times.push(run.usage.time);
                workload.runs[at].peak_bytes =
                    workload.runs[at].peak_bytes.max(run.usage.peak_bytes);
            }
        }
    }
    workloads.retain(|workload| !workload.runs.is_empty());
    Ok(workloads)
}
