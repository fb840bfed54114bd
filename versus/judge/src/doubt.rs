//! Signs that the fault is in the problem's description, not in the solutions.

use anyhow::Result;
use runner::source::fingerprint;
use runner::{Fault, os};

use crate::expected::Entry;
use crate::oracle::Oracle;
use crate::suite::STAGE_CASES;
use crate::vote::Voter;
use crate::{
    Basis, Case, Dictionary, Findings, Origin, Run, SolutionId, Suite, Unread,
    Verdict, parallel, vote,
};

/// Solutions that pass the samples seldom differ on this share of the inputs.
const LARGE_PERCENT: usize = 40;

/// How many inputs that share is taken from.
const MOST_POLLED: usize = 100;

/// Fewer inputs than this with any other answer test little.
const FEW_ANSWERS: usize = 10;

/// A smaller constant in a program is seldom meant as infinity.
const LEAST_INFINITY: i64 = 9_999_999;

pub enum Doubt {
    /// So many of the inputs have one and the same answer.
    AnswersAlike {
        alike: usize,
        of: usize,
    },
    /// So many unlike solutions agree on another output than the reference's.
    ReferenceAlone {
        case: Case,
        against: usize,
    },
    /// Its answer is its own number for "infinity", and a solution's is greater.
    ReferenceSaturates {
        case: Case,
    },
    /// It has no sample to pass, and no solution has agreed with it even once.
    ReferenceUnchecked,
    /// It has no sample to pass, and no solution agrees with it on every input.
    ReferenceUnconfirmed,
    /// No solution showed that this input keeps the promise on the answer.
    Unanswered {
        case: Case,
        errors: String,
    },
    /// The validator crashed on so many inputs, which were taken as illegal.
    ValidatorCrashes {
        count: usize,
    },
    /// So many inputs were too large for the validator.
    Unvalidated {
        count: usize,
    },
    /// So many of the largest were too much for a reference that the site accepts.
    BeyondReference {
        count: usize,
    },
    /// The largest inputs are smaller than the bounds allow.
    Capped,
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

impl Doubt {
    pub fn blames_reference(&self) -> bool {
        matches!(
            self,
            Self::ReferenceAlone { .. }
                | Self::ReferenceSaturates { .. }
                | Self::ReferenceUnchecked
        )
    }

    /// Whether it puts a failure in doubt, and does not only weaken an AC.
    pub fn is_grave(&self) -> bool {
        self.blames_reference()
            || matches!(
                self,
                Self::ReferenceUnconfirmed
                    | Self::ReferenceCrashes { .. }
                    | Self::MostCrash { .. }
                    | Self::Disagreement { .. }
            )
    }
}

/// On how many inputs the solution closest to the reference gave its answer.
pub enum Agreement {
    Never,
    Sometimes,
    Always,
}

/// What puts the reference in doubt, even with a single solution.
pub fn against_reference(
    suite: &Suite,
    failures: &[(SolutionId, &Run)],
    agreement: Agreement,
) -> Option<Doubt> {
    let constants =
        Dictionary::of([&suite.reference.as_ref()?.source].into_iter()).numbers;
    let runs = failures.iter().map(|&(_, run)| run);
    let mut convicted = runs.filter(|run| {
        run.verdict() == Verdict::WrongAnswer
            && run.expected.basis == Basis::Reference
    });
    let is_saturated = |run: &&Run| {
        let outputs = [
            run.expected.output.as_deref().unwrap_or(""),
            &run.execution.output,
        ];
        let [Ok(expected), Ok(own)] =
            outputs.map(|output| output.trim().parse::<i64>())
        else {
            return false;
        };
        expected >= LEAST_INFINITY
            && own > expected
            && constants.iter().any(|constant| constant.abs_diff(expected) < 10)
    };
    if let Some(run) = convicted.clone().find(is_saturated) {
        return Some(Doubt::ReferenceSaturates { case: run.case.clone() });
    }
    // The user vouches for a reference of their own, and a sample for any.
    let is_vouched_for = !matches!(suite.terms.origin, Origin::Folder { .. })
        || !suite.oracle.samples.is_empty();
    if is_vouched_for || convicted.next().is_none() {
        return None;
    }
    match agreement {
        Agreement::Never => Some(Doubt::ReferenceUnchecked),
        Agreement::Sometimes => Some(Doubt::ReferenceUnconfirmed),
        Agreement::Always => None,
    }
}

pub fn doubts(
    suite: &Suite,
    failures: &[(SolutionId, &Run)],
    accepted: Option<&Findings>,
) -> Result<Vec<Doubt>> {
    let (oracle, plan, count) =
        (&suite.oracle, suite.plan(), suite.refusals.len());
    let mut doubts = Vec::from_iter(
        suite
            .refusals
            .first()
            .map(|why| Doubt::IllegalInputs { count, why: why.clone() }),
    );
    // A problem that knows its own answers is in no doubt.
    if suite.terms.origin == Origin::BuiltIn {
        return Ok(doubts);
    }
    let is_voter = |id| oracle.voters.iter().any(|voter| voter.id == id);
    let failures = Vec::from_iter(
        failures.iter().filter(|(id, _)| is_voter(*id)).map(|(_, run)| *run),
    );

    let alone = reference_alone(suite, &failures)?;
    let is_wrong = |run: &&Run| {
        matches!(run.verdict(), Verdict::WrongAnswer | Verdict::Disputed)
    };
    let may_be_loose = alone.is_none() && failures.iter().any(is_wrong);
    doubts.splice(..0, alone);

    let crash = oracle.crash.lock().expect("no worker panics").take();
    // A page's reader has said by itself what it lacks.
    let crash =
        crash.filter(|_| suite.terms.origin.unread() == Unread::Nothing);
    doubts.extend(crash.map(|(case, run)| {
        let errors = run.errors.clone();
        let by_reference = suite
            .reference
            .as_ref()
            .and_then(|program| program.executor.seen(&case));
        match by_reference.is_some_and(|run| run.fault == Some(Fault::Crash)) {
            true => Doubt::ReferenceCrashes { case, errors },
            false => Doubt::Unanswered { case, errors },
        }
    }));
    doubts.extend(most_crash(oracle, &failures)?);
    if may_be_loose {
        let small = &plan.random[..plan.random.len().min(STAGE_CASES)];
        let entries = oracle.entries(small, suite.time_budget())?;
        doubts.extend(disagreement(
            suite,
            &entries[..entries.len().min(MOST_POLLED)],
        )?);
    }
    if let Some(findings) = accepted {
        doubts.extend(answers_alike(findings));
        doubts.extend(untried(suite)?);
    }
    Ok(doubts)
}

fn answers_alike(Findings { answers, passed, .. }: &Findings) -> Option<Doubt> {
    let (alike, of) = (*answers.values().max()?, passed.len());
    (of >= MOST_POLLED && of - alike < FEW_ANSWERS)
        .then_some(Doubt::AnswersAlike { alike, of })
}

/// What an AC has not been tried on.
fn untried(suite: &Suite) -> Result<Vec<Doubt>> {
    let (large, validator) =
        (suite.large_cases(), suite.oracle.validator.as_ref());
    let too_large = validator
        .map(|validator| validator.too_large().clone())
        .unwrap_or_default();
    let is_beyond = |case: &&Case| {
        validator.is_none_or(|validator| validator.has_accepted(case))
            && suite.oracle.is_beyond_reference(case)
    };
    let (count, beyond) =
        (too_large.len(), large.iter().filter(is_beyond).count());
    let of = large
        .iter()
        .filter(|case| !too_large.contains(case) && !is_beyond(case))
        .count();
    let kept = suite.oracle.count_legal(large)?;
    let crashes = validator.map_or(0, |validator| validator.crashes());
    let doubts = [
        (crashes > 0).then_some(Doubt::ValidatorCrashes { count: crashes }),
        (count > 0).then_some(Doubt::Unvalidated { count }),
        (beyond > 0).then_some(Doubt::BeyondReference { count: beyond }),
        (kept * 2 < of).then_some(Doubt::FewLarge { kept, of }),
        large.iter().any(|case| case.is_capped).then_some(Doubt::Capped),
    ];
    Ok(doubts.into_iter().flatten().collect())
}

/// An input on which unlike solutions agree against an unsupported reference.
fn reference_alone(suite: &Suite, failures: &[&Run]) -> Result<Option<Doubt>> {
    let is_convicted = |run: &&&Run| {
        run.verdict() == Verdict::WrongAnswer
            && run.expected.basis == Basis::Reference
    };
    let convicted = Vec::from_iter(failures.iter().filter(is_convicted));
    for Run { case, expected, .. } in
        convicted.iter().filter(|_| convicted.len() > 1)
    {
        parallel::map(&suite.oracle.voters, os::cores(), |voter| {
            voter.answerer.confirm(case)
        })?;
        for side in
            opposition(suite, case, expected.certain().unwrap_or_default())?
        {
            let against = vote::sound_weight(side, case)?;
            if against > 1 {
                return Ok(Some(Doubt::ReferenceAlone {
                    case: case.clone(),
                    against,
                }));
            }
        }
    }
    Ok(None)
}

/// The voters who give each other output than the reference's `answer`. Members
/// often share a mistake, so they count for nothing once an unlike solution
/// sides with the reference.
fn opposition<'a>(
    suite: &'a Suite,
    case: &Case,
    answer: &str,
) -> Result<Vec<Vec<&'a Voter>>> {
    let Oracle { voters, comparer, .. } = &suite.oracle;
    let own = suite
        .reference
        .as_ref()
        .map(|reference| fingerprint(&reference.source));
    let mut sides = Vec::new();
    for vote in vote::count(voters, case, comparer)? {
        let mut side =
            voters.iter().filter(|voter| vote.voters.contains(&voter.id));
        if !comparer.compare(case, &vote.output, answer)?.is_right() {
            sides.push(side.collect());
        } else if side.any(|voter| Some(voter.fingerprint) != own) {
            return Ok(Vec::new());
        }
    }
    Ok(sides)
}

fn is_most(count: usize, of: usize) -> bool {
    count >= 2 && count * 2 > of
}

fn most_crash(oracle: &Oracle, failures: &[&Run]) -> Result<Option<Doubt>> {
    let crashes: Vec<_> = failures
        .iter()
        .filter(|run| run.verdict() == Verdict::RuntimeError)
        .collect();
    let of = vote::weight(&oracle.voters);
    for Run { case, .. } in
        crashes.iter().filter(|_| is_most(crashes.len(), of))
    {
        let runs = parallel::map(&oracle.voters, os::cores(), |it| {
            it.answerer.executor.real_on(case)
        })?;
        let crashers = oracle
            .voters
            .iter()
            .zip(runs)
            .filter(|(_, run)| run.fault == Some(Fault::Crash));
        let crashed = vote::weight(crashers.map(|(voter, _)| voter));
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

fn disagreement(suite: &Suite, entries: &[Entry]) -> Result<Option<Doubt>> {
    let oracle = &suite.oracle;
    let cases: Vec<_> = entries.iter().map(|(case, _)| case).collect();
    vote::poll(&oracle.voters, &cases, suite.time_budget())?;
    let mut contested = 0;
    for (case, expected) in entries {
        contested += usize::from(match (&expected.output, expected.basis) {
            (Some(right), Basis::Reference) => {
                let against = opposition(suite, case, right)?;
                is_most(
                    vote::weight(against.concat()),
                    vote::weight(&oracle.voters),
                )
            }
            // One wrong solution can always part from one or more right ones.
            _ => {
                let votes =
                    vote::count(&oracle.voters, case, &oracle.comparer)?;
                votes.len() > 2 && vote::winner(&votes).is_none()
            }
        });
    }
    let percent = contested * 100 / entries.len().max(1);
    Ok((percent >= LARGE_PERCENT).then_some(Doubt::Disagreement { percent }))
}
