//! Looks for a small edit that makes a wrong solution right.
//!
//! The `examples` rank its lines. The likeliest edits are taken from a `queue`,
//! built many at once, and tried in a `screen`. What passes that goes on to
//! `verification`: it is judged as any solution is, with a search of its own.

mod examples;
mod queue;
mod screen;
mod verification;

use std::time::{Duration, Instant};

use anyhow::Result;
use edits::Ingredients;
pub use edits::Kind;
use examples::Examples;
use queue::{Attempt, Queue};
use runner::{os, outside_effect};
use screen::{Screen, Screening};
use verification::{Verification, verify};

use crate::executor::Executor;
use crate::{
    Basis, Doubt, Judgement, Progress, Ran, SolutionId, Submission, Suite,
    parallel,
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
    /// How many inputs it has passed.
    pub inputs: usize,
    /// Whether a search was aimed at it.
    pub is_searched: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoFix {
    /// Too few answers are known for certain.
    Untrusted,
    /// The reference, or the description, is in doubt.
    Disputed,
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
    let is_disputed = judgement.doubts.iter().any(Doubt::blames_reference);
    let mut repairs = Vec::new();
    for submission in submissions {
        let ran = judgement
            .of(submission.id)
            .outcome
            .ran()
            .filter(|ran| ran.failure.is_some());
        if let (Some(ran), Ok(executor)) = (ran, &submission.executor) {
            let wrong =
                Wrong { submission, executor, ran, ingredients: &ingredients };
            repairs.push(wrong.repair(suite, is_disputed, time)?);
        }
    }
    Ok(repairs)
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
}

impl Wrong<'_> {
    fn repair(
        &self,
        suite: &mut Suite,
        is_disputed: bool,
        time: Duration,
    ) -> Result<Repair> {
        let (began, id) = (Instant::now(), self.submission.id);
        let refusal = |why| {
            Ok(Repair { id, suspects: Vec::new(), tried: 0, fix: Err(why) })
        };
        let mut entries = suite.light_entries()?;
        entries.retain(|(_, expected)| expected.certain().is_some());
        if entries
            .iter()
            .filter(|(_, expected)| expected.basis == Basis::Reference)
            .count()
            < FEWEST_ANSWERS
        {
            return refusal(NoFix::Untrusted);
        }
        let failure = self
            .ran
            .failure
            .as_ref()
            .filter(|failure| failure.run.expected.certain().is_some());
        let Some(failure) = failure.filter(|_| !is_disputed) else {
            return refusal(NoFix::Disputed);
        };
        let source = self.submission.solution.source();
        let Some((source, candidates)) = source.and_then(|source| {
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
        examples.suspect_most(self.ran.cause.as_ref().map(|cause| cause.line));
        let mut queue = Queue::new(
            source,
            candidates,
            &examples,
            (!is_confined).then_some(parts),
        );
        let fix = self.search(suite, &mut queue, &mut examples, || {
            began.elapsed() >= time
        })?;
        self.executor.shut_down();
        let mut suspects = examples.suspects(source, queue.promise());
        suspects.truncate(SUSPECTS);
        Ok(Repair { id, suspects, tried: queue.tried, fix })
    }

    fn search(
        &self,
        suite: &mut Suite,
        queue: &mut Queue,
        examples: &mut Examples,
        is_late: impl Fn() -> bool + Sync,
    ) -> Result<Result<Fix, NoFix>> {
        let (name, mut searches) = (self.submission.solution.name(), 0);
        while !is_late() {
            (suite.observer)(Progress::Fixing {
                name,
                done: queue.tried,
                total: queue.tried + queue.waiting(),
            });
            let batches = queue.take(os::cores());
            if batches.is_empty() {
                return Ok(Err(NoFix::Exhausted));
            }
            let screen = Screen::new(
                &*self.executor.program,
                &suite.oracle.comparer,
                examples,
                &is_late,
            );
            let screenings = parallel::map(&batches, os::cores(), |batch| {
                screen.run(batch)
            })?;
            let mut passed = Vec::<Attempt>::new();
            for (attempt, screening) in batches
                .into_iter()
                .flatten()
                .zip(screenings.into_iter().flatten())
            {
                queue.tried += usize::from(!matches!(
                    screening,
                    Screening::Untried | Screening::Unbuilt
                ));
                match screening {
                    Screening::Untried => queue.put_back(attempt),
                    Screening::Unbuilt => queue.put_back(attempt.apart()),
                    Screening::Useless => {}
                    Screening::Partial(failing) => {
                        queue.follow(&attempt, failing)
                    }
                    Screening::Passed => passed.push(attempt),
                }
            }
            passed.sort_by_key(Attempt::size);
            for attempt in passed.into_iter().take_while(|_| !is_late()) {
                let source = attempt.source();
                match verify(
                    suite,
                    self.submission,
                    &source,
                    examples,
                    &mut searches,
                )? {
                    Verification::Passed { inputs, is_searched } => {
                        return Ok(Ok(Fix {
                            text: source.text,
                            edits: attempt.edits(),
                            inputs,
                            is_searched,
                        }));
                    }
                    Verification::Failed(example) => {
                        queue.follow(&attempt, vec![example])
                    }
                    Verification::Unknown => {}
                }
            }
            queue.extend(self.ingredients, examples);
        }
        Ok(Err(NoFix::OutOfTime))
    }
}
