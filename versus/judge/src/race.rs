//! Times solutions one at a time, taking turns.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::contestant::Question;
use crate::program::{Pace, Program};
use crate::{Case, Progress, Session};

/// The rounds go on until they have taken this long, within these bounds.
const BUDGET: Duration = Duration::from_secs(8);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 15;

/// Inputs after so many are timed only if the budget has room for them.
const FEWEST_INPUTS: usize = 2;

/// One input, and each solution's runs on it.
pub struct Heat {
    pub name: String,
    pub case: Case,
    /// The first line of the output.
    pub answer: String,
    pub lanes: Vec<Lane>,
}

#[derive(Clone, Default)]
pub struct Lane {
    pub times: Vec<Duration>,
    pub peak_bytes: u64,
}

impl Session<'_> {
    /// Races the solutions with these places, which have been accepted. An
    /// input on which any of them then fails is left out.
    pub fn race(&self, places: &[usize]) -> Result<Vec<Heat>> {
        let programs: Vec<_> = places
            .iter()
            .filter_map(|&at| self.program(&self.entrants[at]))
            .collect();
        let mut heats = Vec::<Heat>::new();
        for (name, case) in self.task.workloads(self.options.seed) {
            if heats.iter().all(|it| it.case.text != case.text)
                && self.is_valid(&case)?
            {
                heats.push(Heat {
                    name,
                    case,
                    answer: String::new(),
                    lanes: vec![Lane::default(); programs.len()],
                });
            }
        }
        let began = Instant::now();
        for round in 0..MOST_ROUNDS {
            let spent = began.elapsed();
            if round >= FEWEST_ROUNDS && spent > BUDGET {
                break;
            }
            let done = (spent.as_millis() * MOST_ROUNDS as u128
                / BUDGET.as_millis()) as usize;
            (self.progress)(Progress::Timing {
                done: done.clamp(round, MOST_ROUNDS),
                total: MOST_ROUNDS,
            });
            for (nth, heat) in heats.iter_mut().enumerate() {
                if round == 0
                    && nth >= FEWEST_INPUTS
                    && began.elapsed() * FEWEST_ROUNDS as u32 > BUDGET
                {
                    heat.lanes.clear();
                }
                for turn in 0..heat.lanes.len() {
                    // Every other round goes backwards: none always follows another.
                    let at = if round % 2 == 0 {
                        turn
                    } else {
                        programs.len() - 1 - turn
                    };
                    let run = programs[at].run(
                        &heat.case.text,
                        Question::open(&heat.case).most_output_bytes(),
                        Pace::Alone,
                    )?;
                    if run.fault.is_some()
                        || round == 0
                            && !self.task.admits(&heat.case, &run.output)
                    {
                        heat.lanes.clear();
                        break;
                    }

                    heat.answer =
                        run.output.lines().next().unwrap_or("").trim().into();
                    heat.lanes[at].times.push(run.usage.time);
                    heat.lanes[at].peak_bytes =
                        heat.lanes[at].peak_bytes.max(run.usage.peak_bytes);
                }
            }
        }
        heats.retain(|heat| !heat.lanes.is_empty());
        Ok(heats)
    }
}
