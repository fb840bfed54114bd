//! Checks the solutions against a suite, and looks into each failure.

use anyhow::Result;
use runner::os;

use crate::doubt::Agreement;
use crate::inquiry::{AllFindings, Inquiry};
use crate::search::{Found, search};
use crate::trial::Trial;
use crate::{Judged, Judgement, Outcome, Submission, Suite, doubt, parallel};

/// Prepares the suite with the submissions as its voters, and judges them.
pub fn judge(
    suite: &mut Suite,
    submissions: &[Submission],
) -> Result<Judgement> {
    suite.prepare(submissions)?;
    let mut all = check(suite, submissions.iter())?;
    let has_passed = |submission: &&Submission| {
        all.get(&submission.id)
            .is_some_and(|findings| findings.failure().is_none())
    };
    let passing = Vec::from_iter(submissions.iter().filter(has_passed));
    let Found { failing, rare, large, costly, cut_short } =
        search(suite, &passing)?;
    suite.costly = costly;
    if failing.len() + rare.len() + large.len() > 0 {
        suite.extend(&failing, &rare, &large);
        all.extend(check(suite, passing.into_iter())?);
    }
    let suite = &*suite;

    let solutions = parallel::map(submissions, os::cores(), |submission| {
        let Submission { id, solution, limits, executor } = submission;
        let outcome = match executor {
            Ok(executor) => {
                let trial = Trial { executor, oracle: &suite.oracle };
                Outcome::Ran(
                    Inquiry {
                        suite,
                        submission,
                        trial,
                        all: &all,
                        is_search_cut: cut_short.contains(id),
                    }
                    .result()?
                    .into(),
                )
            }
            Err(why) => Outcome::Unbuilt(why.clone()),
        };
        Ok(Judged {
            id: *id,
            solution: solution.clone(),
            limits: *limits,
            outcome,
        })
    })?;
    let failures = solutions
        .iter()
        .filter_map(|judged| Some((judged.id, &judged.outcome.failure()?.run)));
    let failures = Vec::from_iter(failures);
    let accepted = solutions.iter().find(|judged| judged.outcome.has_passed());
    let mut doubts = doubt::doubts(
        suite,
        &failures,
        accepted.map(|judged| &all[&judged.id]),
    )?;
    let mut ran = solutions.iter().filter_map(|judged| judged.outcome.ran());
    let agreement = if accepted.is_some() {
        Agreement::Always
    } else if ran.any(|ran| ran.tally.by_reference > 0) {
        Agreement::Sometimes
    } else {
        Agreement::Never
    };
    doubts.splice(..0, doubt::against_reference(suite, &failures, agreement));
    let own = suite.reference.iter().map(|program| &program.executor).chain(
        suite.oracle.validator.iter().map(|validation| validation.executor()),
    );
    let executors = Vec::from_iter(
        submissions
            .iter()
            .flat_map(|submission| &submission.executor)
            .chain(own),
    );
    parallel::map(&executors, executors.len(), |executor| {
        executor.shut_down();
        Ok(())
    })?;
    Ok(Judgement { solutions, doubts })
}

fn check<'a>(
    suite: &Suite,
    submissions: impl Iterator<Item = &'a Submission>,
) -> Result<AllFindings> {
    let built = submissions.filter_map(|submission| {
        Some((submission.id, submission.executor.as_deref().ok()?))
    });
    let (ids, executors): (Vec<_>, Vec<_>) = built.unzip();
    Ok(ids.into_iter().zip(suite.check_all(&executors)?).collect())
}
