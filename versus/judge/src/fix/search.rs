//! Tries one solution's edits in rounds, until one is verified.

use anyhow::Result;
use runner::os;

use super::budget::Budget;
use super::examples::Examples;
use super::queue::{Attempt, Queue};
use super::screen::{Screen, Screening};
use super::verification::{Verification, verify};
use super::{Fix, NoFix, Wrong};
use crate::{Progress, Suite, parallel};

/// Once an added statement has worked, this part of the time goes on a change to
/// an old one, since a new `sort()` may only hide a slip of the pen.
const SECOND_LOOK: u32 = 6;

pub struct Search<'a> {
    pub wrong: &'a Wrong<'a>,
    pub queue: Queue,
    pub examples: Examples,
    pub budget: Budget<'a>,
    /// How many edits have been searched, since each has a seed of its own.
    pub verified: u64,
}

impl Search<'_> {
    pub fn run(&mut self, suite: &mut Suite) -> Result<Result<Fix, NoFix>> {
        let addition = match self.next(suite, true)? {
            Ok((fix, attempt))
                if attempt.candidate.is_addition() && attempt.is_first() =>
            {
                fix
            }
            found => return Ok(found.map(|(fix, _)| fix)),
        };
        let Budget { time, .. } = self.budget;
        self.budget.time = time.min(self.budget.used() + time / SECOND_LOOK);
        self.queue.retain(|attempt| {
            attempt.is_first()
                && attempt.is_batched()
                && !attempt.candidate.is_addition()
        });
        Ok(Ok(self.next(suite, false)?.map_or(addition, |(fix, _)| fix)))
    }

    /// The next edit that is verified.
    fn next(
        &mut self,
        suite: &mut Suite,
        tries_pairs: bool,
    ) -> Result<Result<(Fix, Attempt), NoFix>> {
        while !self.budget.is_spent() {
            let Some(mut passed) = self.screen(suite)? else {
                return Ok(Err(NoFix::Exhausted));
            };
            passed.sort_by_key(Attempt::size);
            // What has come so far is worth its verification, even if it is late.
            for (rank, attempt) in passed.into_iter().enumerate() {
                if rank > 0 && self.budget.is_spent() {
                    break;
                }
                let (source, original) =
                    (attempt.source(), self.wrong.submission);
                match verify(
                    suite,
                    original,
                    &source,
                    &mut self.examples,
                    &mut self.verified,
                )? {
                    Verification::Passed(passed) => {
                        let fix = Fix {
                            text: source.text,
                            edits: attempt.edits(),
                            passed,
                            is_in_doubt: self.wrong.is_in_doubt,
                        };
                        return Ok(Ok((fix, attempt)));
                    }
                    Verification::Failed(example) => {
                        self.queue.follow(&attempt, vec![example])
                    }
                    Verification::Unknown => {}
                }
            }
            if tries_pairs {
                self.queue.extend(self.wrong.ingredients, &self.examples);
            }
        }
        Ok(Err(NoFix::OutOfTime))
    }

    /// Those of the next edits that pass every example. `None` if none is left.
    fn screen(&mut self, suite: &Suite) -> Result<Option<Vec<Attempt>>> {
        let Self { wrong, queue, examples, budget, .. } = self;
        (suite.observer)(Progress::Fixing {
            name: wrong.submission.solution.name(),
            done: queue.tried,
            total: queue.tried + queue.waiting(),
        });
        let batches = queue.take(os::cores());
        if batches.is_empty() {
            return Ok(None);
        }
        let is_late = || budget.is_spent();
        let screen = Screen::new(
            &*wrong.executor.program,
            &suite.oracle.comparer,
            examples,
            &is_late,
        );
        let screenings =
            parallel::map(&batches, os::cores(), |batch| screen.run(batch))?;
        let (attempts, mut passed) =
            (batches.into_iter().flatten(), Vec::new());
        for (attempt, screening) in
            attempts.zip(screenings.into_iter().flatten())
        {
            queue.tried += usize::from(!matches!(
                screening,
                Screening::Untried | Screening::Unbuilt
            ));
            match screening {
                Screening::Untried => queue.put_back(attempt),
                Screening::Unbuilt => queue.put_back(attempt.apart()),
                Screening::Useless => {}
                Screening::Partial(failing) => queue.follow(&attempt, failing),
                Screening::Passed => passed.push(attempt),
            }
        }
        Ok(Some(passed))
    }
}
