//! Solutions that check one another.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, Fault, os};

use crate::comparer::Comparer;
use crate::executor::Executor;
use crate::{Basis, Case, SolutionId, Vote, Weight, parallel};

/// A voter that crashes this often in one batch is spared the rest of it.
const MOST_CRASHES: usize = 20;

/// One that breaks a limit this often is asked no more.
const MOST_OVERRUNS: usize = 3;

pub struct Voter {
    pub id: SolutionId,
    /// The same for copies of one source.
    pub fingerprint: u64,
    pub answerer: Answerer,
}

impl Voter {
    fn overflows(&self, case: &Case) -> Result<bool> {
        let executor = &self.answerer.executor;
        let seen = executor.seen(case).unwrap_or_default();
        executor.instrumented.overflows(case, &seen.output)
    }
}

/// A program that is asked for answers, as far as it can reach.
pub struct Answerer {
    pub executor: Arc<Executor>,
    /// The weights of the cases on which it broke a limit.
    overruns: Mutex<Vec<Weight>>,
}

impl Answerer {
    pub fn new(executor: &Arc<Executor>) -> Self {
        Self { executor: executor.clone(), overruns: Mutex::default() }
    }

    fn reaches(&self, case: &Case) -> bool {
        let overruns = self.overruns.lock().expect("no worker panics");
        overruns.len() < MOST_OVERRUNS
            && overruns.iter().all(|&it| case.weight < it)
    }

    /// Has it run the cases within its reach, and `most_crashes` of them badly.
    pub fn poll(
        &self,
        cases: &[&Case],
        most_crashes: usize,
        time_budget: Option<Duration>,
    ) -> Result<()> {
        let within: Vec<_> =
            cases.iter().copied().filter(|it| self.reaches(it)).collect();
        if self.executor.is_over_budget(time_budget) {
            return Ok(());
        }
        let crashes = AtomicUsize::new(0);
        self.executor.answer(&within, |case, execution| {
            if is_overrun(execution) {
                let mut overruns =
                    self.overruns.lock().expect("no worker panics");
                // Runs side by side overrun together, which is one lesson.
                if overruns.iter().all(|&it| case.weight < it) {
                    overruns.push(case.weight);
                }
                return true;
            }
            execution.fault.is_some()
                && crashes.fetch_add(1, Relaxed) >= most_crashes
                || self.executor.is_over_budget(time_budget)
        })
    }

    /// Backs whatever it was seen to do with a real run.
    pub fn confirm(&self, case: &Case) -> Result<()> {
        if self.reaches(case) || self.executor.seen(case).is_some() {
            self.executor.real_on(case)?;
        }
        Ok(())
    }
}

/// Whether the input was too much for it, and not unlike what it expects.
pub fn is_overrun(execution: &Execution) -> bool {
    execution.fault.is_some_and(|fault| fault != Fault::Crash)
}

pub fn poll(
    voters: &[Voter],
    cases: &[&Case],
    time_budget: Option<Duration>,
) -> Result<()> {
    parallel::map(voters, os::cores(), |it| {
        it.answerer.poll(cases, MOST_CRASHES, time_budget)
    })
    .map(drop)
}

/// The votes on a case that the voters have run, the most first.
pub fn count(
    voters: &[Voter],
    case: &Case,
    comparer: &Comparer,
) -> Result<Vec<Vote>> {
    let passes = |output: &str, answer: &str| {
        let likeness =
            comparer.compare_on(Basis::Majority, case, output, answer)?;
        anyhow::Ok(likeness.is_right())
    };
    let mut votes: Vec<Vote> = Vec::new();
    'voters: for Voter { id, answerer, .. } in voters {
        let seen = answerer.executor.seen(case).filter(|it| it.fault.is_none());
        let Some(output) = seen.as_ref().map(|it| &it.output) else { continue };
        for vote in &mut votes {
            // A checker takes the answer on trust, so each must pass as both.
            if passes(output, &vote.output)? && passes(&vote.output, output)? {
                vote.voters.push(*id);
                continue 'voters;
            }
        }
        votes.push(Vote {
            output: output.clone(),
            voters: vec![*id],
            weight: 0,
        });
    }
    for vote in &mut votes {
        vote.weight = weight(
            voters.iter().filter(|voter| vote.voters.contains(&voter.id)),
        );
    }
    votes.sort_by_key(|vote| Reverse(vote.weight));
    // A vote is looked into only if that could change the winner.
    for at in 0..votes.len() {
        let is_settled = winner(&votes).is_some() && at > 0;
        if votes.len() > 1
            && !is_settled
            && is_overflow(voters, case, &votes[at])?
        {
            votes[at].weight = 0;
        }
    }
    votes.sort_by_key(|vote| Reverse(vote.weight));
    Ok(votes)
}

/// Whether all who give an output have overflowed on the way.
fn is_overflow(voters: &[Voter], case: &Case, vote: &Vote) -> Result<bool> {
    for voter in voters.iter().filter(|voter| vote.voters.contains(&voter.id)) {
        if !voter.overflows(case)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How many votes these have on a case, less those that overflow on it.
pub fn sound_weight(voters: Vec<&Voter>, case: &Case) -> Result<usize> {
    let mut sound = Vec::new();
    for voter in voters {
        sound.extend((!voter.overflows(case)?).then_some(voter));
    }
    Ok(weight(sound))
}

/// How many votes these have. Copies have one between them.
pub fn weight<'a>(voters: impl IntoIterator<Item = &'a Voter>) -> usize {
    HashSet::<_>::from_iter(voters.into_iter().map(|voter| voter.fingerprint))
        .len()
}

/// The output with the most votes, if there is no tie and it does not stand alone.
pub fn winner(votes: &[Vote]) -> Option<&Vote> {
    let runner_up = votes.get(1).map_or(1, |vote| vote.weight);
    votes.first().filter(|vote| vote.weight > runner_up)
}
