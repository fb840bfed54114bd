//! Checks the solutions against a suite, and looks into each failure.

use anyhow::Result;
use runner::os;

use crate::doubt::Agreement;
use crate::inquiry::{AllFindings, Inquiry};
use crate::search::search;
use crate::trial::Trial;
use crate::{
    Findings, Judged, Judgement, Outcome, SolutionId, Submission, Suite, doubt,
    parallel,
};

/// Prepares the suite with the submissions as its voters, and judges them.
pub fn judge(
    suite: &mut Suite,
    submissions: &[Submission],
) -> Result<Judgement> {
    suite.prepare(submissions)?;
    let mut all = check(suite, submissions.iter())?;
    let cut_short = check_further(suite, submissions, &mut all)?;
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
    let own = own.chain(
        suite.oracle.witnesses.called().iter().map(|witness| &witness.executor),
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

/// Searches for the mistakes of those whose answers have been right so far.
/// Returns those that were too slow for the whole search.
fn check_further(
    suite: &mut Suite,
    submissions: &[Submission],
    all: &mut AllFindings,
) -> Result<Vec<SolutionId>> {
    let unrefuted = |all: &AllFindings| {
        Vec::from_iter(submissions.iter().filter(|submission| {
            all.get(&submission.id).is_some_and(Findings::has_right_answers)
        }))
    };
    let searched = unrefuted(all);
    let mut cut_short = Vec::new();
    for (aimed_at, found) in search(suite, &searched)? {
        suite.extend(&found, &aimed_at);
        suite.costly.extend(found.costly);
        cut_short.extend(found.cut_short);
    }
    all.extend(check(suite, searched.iter().copied())?);
    // What has shown one solution's mistake may show another's.
    let failures =
        searched.iter().filter_map(|submission| all[&submission.id].failure());
    let telling =
        Vec::from_iter(failures.map(|failure| failure.run.case.clone()));
    if suite.add_stage(&telling, None) {
        all.extend(check(suite, unrefuted(all).into_iter())?);
    }
    Ok(cut_short)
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
