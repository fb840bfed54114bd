//! Signs that the fault is in the problem's description, not in the solutions.

use anyhow::Result;
use runner::{Fault, os};

use crate::contestant::Question;
use crate::oracle::{Entry, Oracle};
use crate::{Basis, Case, Run, Verdict, parallel, vote};

/// Solutions that pass the samples seldom differ on this share of the inputs.
const LARGE_PERCENT: usize = 40;

/// How many inputs that share is taken from.
const MOST_POLLED: usize = 100;

pub enum Doubt {
    /// With what it said.
    ReferenceCrashes {
        case: Case,
        errors: String,
    },
    MostCrash {
        case: Case,
        crashed: usize,
        of: usize,
    },
    Disagreement {
        percent: usize,
    },
    /// Most of the largest inputs were turned down, so time is hardly tested.
    FewLarge {
        kept: usize,
        of: usize,
    },
    /// A generator made so many illegal inputs, the first for this reason.
    IllegalInputs {
        count: usize,
        why: String,
    },
}

/// `failures` are those of the voters, and `paper` has small random cases.
pub fn doubts(
    oracle: &Oracle,
    failures: &[&Run],
    paper: &[Entry],
) -> Result<Vec<Doubt>> {
    let stumble = oracle.stumble.lock().expect("no worker panics").take();
    let stumble = stumble.map(|(case, it)| Doubt::ReferenceCrashes {
        case,
        errors: it.errors.clone(),
    });
    let is_wrong = |run: &&Run| {
        matches!(run.verdict(), Verdict::WrongAnswer | Verdict::Disputed)
    };
    let disagreement = match failures.iter().any(is_wrong) {
        true => disagreement(oracle, &paper[..paper.len().min(MOST_POLLED)])?,
        false => None,
    };
    Ok([stumble, most_crash(oracle, failures)?, disagreement]
        .into_iter()
        .flatten()
        .collect())
}

fn is_most(count: usize, of: usize) -> bool {
    count >= 2 && count * 2 > of
}

fn most_crash(oracle: &Oracle, failures: &[&Run]) -> Result<Option<Doubt>> {
    let crashes: Vec<_> = failures
        .iter()
        .filter(|run| run.verdict() == Verdict::RuntimeError)
        .collect();
    let of = oracle.voters.len();
    for Run { case, .. } in
        crashes.iter().filter(|_| is_most(crashes.len(), of))
    {
        let runs = parallel::map(&oracle.voters, os::cores(), |it| {
            it.contestant.real(Question::open(case))
        })?;
        let crashed =
            runs.iter().filter(|it| it.fault == Some(Fault::Crash)).count();
        if is_most(crashed, of) {
            return Ok(Some(Doubt::MostCrash {
                case: case.clone(),
                crashed,
                of,
            }));
        }
    }
    Ok(None)
}

fn disagreement(oracle: &Oracle, paper: &[Entry]) -> Result<Option<Doubt>> {
    let cases: Vec<_> = paper.iter().map(|(case, _)| case).collect();
    vote::canvass(&oracle.voters, &cases, oracle.scales.task.patience())?;
    let mut contested = 0;
    for (case, expected) in paper {
        let votes = vote::count(&oracle.voters, case, oracle.scales)?;
        contested += usize::from(match (&expected.output, expected.basis) {
            (Some(right), Basis::Reference) => {
                let mut against = 0;
                for vote in &votes {
                    let is_right = oracle
                        .scales
                        .weigh(case, &vote.output, right)?
                        .is_right();
                    against += if is_right { 0 } else { vote.voters.len() };
                }
                is_most(against, oracle.voters.len())
            }
            _ => votes.len() > 1,
        });
    }
    let percent = contested * 100 / paper.len().max(1);
    Ok((percent >= LARGE_PERCENT).then_some(Doubt::Disagreement { percent }))
}
