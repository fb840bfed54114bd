//! Looks for a small edit that makes a wrong solution right.
//!
//! The `examples` rank its lines. The likeliest edits are taken from a `queue`,
//! built many at once, and tried in a `screen`. What passes that goes on to
//! `verification`: it is judged as any solution is, with a search of its own.

mod budget;
mod examples;
mod queue;
mod screen;
mod search;
mod verification;

use std::time::Duration;

use anyhow::Result;
use budget::Budget;
pub use edits::Kind;
use edits::{Candidate, Ingredients};
use examples::Examples;
use queue::Queue;
use runner::outside_effect;
use search::Search;
pub use verification::Passed;

use crate::executor::Executor;
use crate::expected::Entry;
use crate::suite::Plan;
use crate::{
    Basis, Doubt, Judgement, Origin, Ran, SolutionId, Submission, Suite,
};

/// How many suspect lines are named.
const SUSPECTS: usize = 3;

/// With trusted answers for fewer inputs than this, a fix cannot be believed.
const FEWEST_ANSWERS: usize = 10;

pub struct Repair {
    pub id: SolutionId,
    /// Lines, the most suspect first.
    pub suspects: Vec<usize>,
    /// How many edits were run.
    pub tried: usize,
    pub fix: Result<Fix, NoFix>,
}

pub struct Fix {
    /// The whole edited source.
    pub text: String,
    /// What each of its one or two edits does, and on which of the old lines.
    pub edits: Vec<(Kind, usize)>,
    pub passed: Passed,
    /// Whether the reference, which it makes the solution agree with, is doubted.
    pub is_in_doubt: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoFix {
    /// Too few answers are known for certain.
    Untrusted,
    /// Only a vote says that it is wrong, or an input that may be illegal.
    Disputed,
    /// It fails only after other calls in its process.
    Sequence,
    /// It is in another language, or too large.
    Unsupported,
    /// There is no sandbox, and this line, or else a file that it imports, can
    /// write or delete files, start processes or use the network.
    Unconfined {
        line: Option<usize>,
    },
    /// Every edit was tried.
    Exhausted,
    OutOfTime,
}

/// A repair for each solution that ran and failed, in at most about `time` each.
pub fn repairs(
    suite: &mut Suite,
    submissions: &[Submission],
    judgement: &Judgement,
    time: Duration,
) -> Result<Vec<Repair>> {
    let reference =
        suite.reference.as_ref().map(|program| program.source.clone());
    let accepted = judgement
        .passing(submissions)
        .into_iter()
        .filter_map(|right| right.solution.source());
    let samples = suite
        .oracle
        .samples
        .iter()
        .flat_map(|sample| sample.output.split_whitespace());
    let ingredients = Ingredients {
        donors: accepted.chain(&reference).collect(),
        limits: limits(suite),
        words: samples
            .filter(|word| word.parse::<f64>().is_err())
            .take(20)
            .map(String::from)
            .collect(),
    };
    let is_in_doubt = judgement.doubts.iter().any(Doubt::blames_reference);
    let mut repairs = Vec::new();
    for submission in submissions {
        let ran = judgement
            .of(submission.id)
            .outcome
            .ran()
            .filter(|ran| ran.failure.is_some());
        if let (Some(ran), Ok(executor)) = (ran, &submission.executor) {
            let wrong = Wrong {
                submission,
                executor,
                ran,
                ingredients: &ingredients,
                is_in_doubt,
            };
            repairs.push(wrong.repair(suite, time)?);
        }
    }
    Ok(repairs)
}

/// Whether a fix that passes these could be believed. A generator's small inputs
/// alone would let many a false one through.
fn has_enough_answers(suite: &Suite, certain: &[Entry]) -> bool {
    let is_described =
        suite.terms.origin == Origin::BuiltIn || suite.task.mutator().is_some();
    let trusted = certain
        .iter()
        .filter(|(_, expected)| expected.basis == Basis::Reference)
        .count();
    // Hundreds of draws find no other, so the problem has hardly any.
    let Plan { designed, random, large } = suite.plan();
    let has_all = || {
        let mut planned = designed.iter().chain(random).chain(large);
        planned.all(|case| {
            certain.iter().any(|(known, _)| known.text == case.text)
        })
    };
    match trusted {
        0 => false,
        1..FEWEST_ANSWERS => is_described && has_all(),
        _ => is_described || !suite.large_cases().is_empty(),
    }
}

/// The largest sizes, and the least and the greatest value in the large inputs.
fn limits(suite: &Suite) -> Vec<i64> {
    let sizes = suite
        .task
        .scaler()
        .into_iter()
        .flat_map(|scaler| scaler.dimensions().0)
        .filter(|dimension| dimension.quantity != crate::Quantity::Values)
        .map(|dimension| dimension.most as i64);
    let values = suite
        .large_cases()
        .iter()
        .flat_map(|case| case.text.split([' ', '\n', ',', '[', ']']).take(1000))
        .flat_map(str::parse::<i64>);
    sizes.chain(values.clone().min()).chain(values.max()).collect()
}

/// A solution that has failed.
struct Wrong<'a> {
    submission: &'a Submission,
    executor: &'a Executor,
    ran: &'a Ran,
    ingredients: &'a Ingredients<'a>,
    is_in_doubt: bool,
}

impl Wrong<'_> {
    fn repair(&self, suite: &mut Suite, time: Duration) -> Result<Repair> {
        let id = self.submission.id;
        let refusal = |why| {
            Ok(Repair { id, suspects: Vec::new(), tried: 0, fix: Err(why) })
        };
        let mut entries = suite.light_entries()?;
        entries.retain(|(_, expected)| expected.certain().is_some());
        if !has_enough_answers(suite, &entries) {
            return refusal(NoFix::Untrusted);
        }
        let failure = self
            .ran
            .failure
            .as_ref()
            .filter(|failure| failure.run.expected.certain().is_some());
        let Some(failure) = failure.filter(|_| !self.ran.is_excused) else {
            return refusal(NoFix::Disputed);
        };
        if !failure.after.is_empty() {
            return refusal(NoFix::Sequence);
        }
        let source = self.submission.solution.source();
        let Some((source, mut candidates)) = source.and_then(|source| {
            Some((source, edits::candidates(source, self.ingredients)?))
        }) else {
            return refusal(NoFix::Unsupported);
        };
        let is_confined = self.executor.program.is_confined();
        let parts =
            if is_confined { Vec::new() } else { runner::parts(source) };
        if !is_confined
            && let Some((file, line)) = outside_effect(source, &parts)
        {
            let line = (file.name == source.name).then_some(line);
            return refusal(NoFix::Unconfined { line });
        }
        let mut examples = Examples::gather(
            self.executor,
            &suite.oracle.comparer,
            &failure.run,
            entries,
        )?;
        examples.suspect_most(self.ran.cause.first().map(|cause| cause.line));
        let remedy =
            self.ran.remedy.iter().map(|remedy| remedy.candidate.clone());
        candidates.extend(
            remedy.map(|remedy| Candidate {
                likelihood: f64::MAX.sqrt(),
                ..remedy
            }),
        );
        let queue = Queue::new(
            source,
            candidates,
            &examples,
            (!is_confined).then_some(parts),
        );
        let checker = suite.oracle.comparer.checker.clone();
        let budget =
            Budget::new(time, &*self.executor.program, checker.as_deref());
        let mut search =
            Search { wrong: self, queue, examples, budget, verified: 0 };
        let fix = search.run(suite)?;
        let Search { queue, examples, .. } = search;
        self.executor.shut_down();
        let mut suspects = examples.suspects(source, queue.promise());
        suspects.truncate(SUSPECTS);
        Ok(Repair { id, suspects, tried: queue.tried, fix })
    }
}
