//! Looks into one solution's verdict: its smallest input, its cause, its evidence.

use std::collections::HashMap;

use anyhow::Result;
use runner::cache::{Journal, recall};
use runner::trace::Defect;
use runner::{Fault, hints};

use crate::diagnosis::diagnose;
use crate::evidence::lines_not_run;
use crate::executor::Question;
use crate::growth::{self, Growth};
use crate::recall::{Stored, stored};
use crate::retrial::{self, Retrial};
use crate::shrink::shrink;
use crate::suite::Plan;
use crate::trial::Trial;
use crate::{
    Basis, Case, Evidence, Explanations, Failure, Findings, Hint, Origin,
    Progress, Ran, Remedy, SolutionId, Submission, Suite, Unread, Verdict,
    cause, sequence, vetting,
};

/// How many random cases a diagnosis must hold on, beside the others.
const DIAGNOSING_CASES: usize = 50;

pub type AllFindings = HashMap<SolutionId, Findings>;

/// One solution, once all have been checked.
pub struct Inquiry<'a> {
    pub suite: &'a Suite<'a>,
    pub submission: &'a Submission,
    pub trial: Trial<'a>,
    pub all: &'a AllFindings,
    pub is_search_cut: bool,
}

impl Inquiry<'_> {
    fn journal(&self) -> Option<&Journal> {
        self.trial.executor.program.journal()
    }

    fn wants(&self, explanations: Explanations) -> bool {
        self.suite.options.explanations >= explanations
    }

    fn is_built_in(&self) -> bool {
        self.suite.terms.origin == Origin::BuiltIn
    }

    pub fn result(&self) -> Result<Ran> {
        let findings = &self.all[&self.submission.id];
        let explained = findings.failure().map(|first| {
            let explain = || self.explain(first.clone(), findings);
            let seeks_cause = !self.is_built_in()
                && self.wants(Explanations::Causes)
                && self.journal().is_none();
            if seeks_cause {
                self.trial.executor.instrumented.meanwhile(explain)
            } else {
                explain()
            }
        });
        let (mut failure, hint) = explained.transpose()?.unzip();
        if failure.is_none()
            && self.suite.terms.shares_process
            && self.submission.solution.source().is_some()
        {
            failure = sequence::failure(self.suite, self.trial)?;
        }
        let origin = self.suite.terms.origin;
        let built = self.trial.executor.program.built();
        let is_guessed = built.is_some_and(|built| built.is_guessed);
        let is_excused = failure.as_ref().is_some_and(|own| {
            origin.excuses(&own.run)
                || matches!(origin, Origin::Page(_)) && is_guessed
        });
        // Only a sure failure on one input is looked into.
        let blamed =
            failure.as_ref().filter(|own| !is_excused && own.after.is_empty());
        let (cases, runs) = self.trial.executor.history();
        let (program, times) = (
            &self.trial.executor.program,
            runs.iter().map(|run| run.usage.time),
        );
        Ok(Ran {
            cases,
            runs: runs.len(),
            tally: findings.tally.clone(),
            slowest: times.clone().max().unwrap_or_default(),
            // No whole run is shorter than its own start.
            startup: program
                .startup()
                .and_then(|startup| times.chain([startup]).min()),
            peak_bytes: runs
                .iter()
                .map(|run| run.usage.peak_bytes)
                .max()
                .unwrap_or(0),
            prints: runs.iter().any(|run| run.prints),
            fallback: program.built().and_then(|built| built.fallback),
            chosen: program.built().and_then(|built| built.chosen),
            growth: blamed.map_or(Ok(None), |failure| self.growth(failure))?,
            under_pypy: blamed
                .map_or(Ok(None), |failure| self.under_pypy(failure))?,
            outside_call: self
                .submission
                .solution
                .source()
                .filter(|_| program.is_confined())
                .and_then(|source| {
                    hints::outside_calls(source).first().copied()
                }),
            hint: hint.flatten(),
            cause: blamed.map_or(Ok(Vec::new()), |failure| {
                self.cause(failure, findings)
            })?,
            remedy: blamed.map_or(Ok(None), |failure| self.remedy(failure))?,
            slow_on: blamed
                .map_or(Ok(None), |failure| self.slow_on(failure))?,
            evidence: self.evidence(findings)?,
            is_excused,
            failure,
        })
    }

    fn under_pypy(&self, failure: &Failure) -> Result<Option<Retrial>> {
        match self.submission.solution.source() {
            Some(source) if failure.diagnosis.is_none() => {
                retrial::under_pypy(self.suite, source, &failure.run)
            }
            _ => Ok(None),
        }
    }

    fn cause(
        &self,
        Failure { run, diagnosis, .. }: &Failure,
        findings: &Findings,
    ) -> Result<Vec<Defect>> {
        let is_explained = run.is_layout_only() || diagnosis.is_some();
        match is_explained || !self.wants(Explanations::Causes) {
            true => Ok(Vec::new()),
            false => {
                let question = (
                    "cause",
                    &run.case,
                    &run.expected.output,
                    findings.passed.len(),
                );
                recall(self.journal(), question, || {
                    cause::find(self.trial, run, &findings.passed)
                })
            }
        }
    }

    fn remedy(
        &self,
        Failure { run, diagnosis, .. }: &Failure,
    ) -> Result<Option<Remedy>> {
        let is_wanted = self.wants(Explanations::Causes)
            && diagnosis.is_none()
            && !run.is_layout_only();
        match self.submission.solution.source().filter(|_| is_wanted) {
            Some(source) => Remedy::find(
                self.suite,
                &*self.trial.executor.program,
                source,
                run,
            ),
            None => Ok(None),
        }
    }

    /// A wrong answer ends a solution's trial before the large inputs, so it is
    /// tried on the heaviest here, unless it has already run out of time.
    fn slow_on(&self, Failure { run, .. }: &Failure) -> Result<Option<Case>> {
        let (suite, executor) = (self.suite, self.trial.executor);
        if !matches!(
            run.verdict(),
            Verdict::WrongAnswer | Verdict::RuntimeError
        ) || suite.terms.origin.unread() != Unread::Nothing
        {
            return Ok(None);
        }
        if let Some(case) = executor.timed_out() {
            return Ok(Some(case));
        }
        let is_wanted = self.wants(Explanations::Estimates)
            && !self.is_built_in()
            && (suite.task.promise().is_none() || suite.reference.is_some());
        let Some(case) = suite.large_cases().last().filter(|_| is_wanted)
        else {
            return Ok(None);
        };
        let is_slow = suite.is_valid(case)?
            && executor.fair(Question::open(case), true)?.fault
                == Some(Fault::Time)
            && suite.is_legal(case)?
            && !suite.oracle.is_beyond_reference(case);
        Ok(is_slow.then(|| case.clone()))
    }

    fn evidence(&self, findings: &Findings) -> Result<Evidence> {
        let is_wanted = findings.failure().is_none()
            && !self.is_built_in()
            && self.wants(Explanations::Causes);
        Ok(Evidence {
            inputs: findings.passed.len(),
            answers: findings.answers.len(),
            skipped: findings.skipped,
            is_search_cut: self.is_search_cut,
            lines_not_run: match is_wanted {
                true => {
                    recall(self.journal(), ("lines", &findings.passed), || {
                        lines_not_run(
                            &self.trial.executor.instrumented,
                            &findings.passed,
                        )
                    })?
                }
                false => None,
            },
        })
    }

    fn explain(
        &self,
        first: Failure,
        findings: &Findings,
    ) -> Result<(Failure, Option<Hint>)> {
        let (program, was_ever_right) =
            (&*self.trial.executor.program, findings.tally.layout.is_some());
        let hint = match self.submission.solution.source() {
            Some(source) => {
                Hint::find(source, program, &first.run, was_ever_right)?
            }
            None => None,
        };
        // A solution that never sees its input says nothing of its method.
        let found =
            match matches!(hint, Some(Hint::Redirect(_))) || first.varies {
                true => first.clone(),
                false => self
                    .diagnosed(&first)?
                    .map_or_else(|| self.shrunk_or_recalled(&first), Ok)?,
            };
        let runs = &[&first.run, &found.run]
            [usize::from(first.run.case == found.run.case)..];
        for run in
            runs.iter().filter(|run| !self.suite.terms.origin.excuses(run))
        {
            vetting::on_failure(
                &self.suite.oracle,
                self.suite.reference.as_ref(),
                run,
            )?;
        }
        let is_named =
            found.diagnosis.is_some_and(|diagnosis| diagnosis.is_evident);
        let bad_layout = findings
            .lesser
            .as_ref()
            .is_some_and(|lesser| lesser.run.is_layout_only());
        Ok((Failure { bad_layout, ..found }, hint.filter(|_| !is_named)))
    }

    fn diagnosed(&self, first: &Failure) -> Result<Option<Failure>> {
        let solution = &self.submission.solution;
        (self.suite.observer)(Progress::Shrinking(solution.name()));
        if !self.is_built_in() || first.run.is_layout_only() {
            return Ok(None);
        }
        let Plan { designed, random, large } = self.suite.plan();
        let cases = designed
            .iter()
            .chain(random.iter().take(DIAGNOSING_CASES))
            .chain(large);
        let entries =
            self.suite.oracle.entries(&Vec::from_iter(cases.cloned()), None)?;
        let Some((diagnosis, lightest)) =
            diagnose(self.trial, solution, &first.run, &entries)?
        else {
            return Ok(None);
        };
        // The mistake's own example has been run, and none is smaller.
        let found =
            self.trial.confirm(&lightest, false)?.unwrap_or(first.clone());
        Ok(Some(Failure { diagnosis: Some(diagnosis), ..found }))
    }

    fn shrunk_or_recalled(&self, first: &Failure) -> Result<Failure> {
        let Some(journal) = self.journal() else {
            return self.shrunk(first.clone());
        };
        let question = self.suite.question((
            "shrink",
            &first.run.case,
            self.suite.options.shrink_time,
        ));
        if let Some((case, shrunk)) = journal.get::<(Stored, bool)>(question)
            && let Some(case) = self.suite.restored(&case)
            && let Some(found) = self
                .trial
                .confirm(&case, first.run.verdict() == Verdict::TimeLimit)?
            && found.run.is_like(&first.run)
        {
            return Ok(Failure { shrunk, ..found });
        }
        self.shrunk(first.clone()).inspect(|found| {
            journal.put(question, &(stored(&found.run.case), found.shrunk))
        })
    }

    fn shrunk(&self, first: Failure) -> Result<Failure> {
        let (run, oracle) = (&first.run, &self.suite.oracle);
        // A built-in problem has run all its smaller cases, and in time.
        let is_slow = run.verdict() == Verdict::TimeLimit
            && run.case.heavy
            && self.suite.task.mutator().is_none();
        // Only a reference could condemn a smaller input as a sample does.
        let is_on_sample = run.expected.basis == Basis::Samples
            && (oracle.trusted.is_none()
                || self.suite.terms.origin.unread() != Unread::Nothing);
        if is_slow || is_on_sample {
            return Ok(first);
        }
        let others = run
            .expected
            .votes
            .iter()
            .filter(|vote| !vote.voters.contains(&self.submission.id));
        let opponent = others
            .flat_map(|vote| &vote.voters)
            .min_by_key(|id| self.all[id].failure().is_some());
        let opponent = opponent.map(|&id| oracle.trusting(id));
        let quick =
            Trial { oracle: opponent.as_ref().unwrap_or(oracle), ..self.trial };
        shrink(self.trial, quick, first, self.suite.options.shrink_time)
    }

    /// The growth of a solution that is too slow for a large input, if its
    /// estimate bears that out.
    fn growth(
        &self,
        Failure { run, diagnosis, .. }: &Failure,
    ) -> Result<Option<Growth>> {
        let is_slow = run.verdict() == Verdict::TimeLimit
            && run.expected.basis != Basis::Samples
            && (run.case.heavy || run.case.weight.0 > 9);
        if !is_slow
            || diagnosis.is_some()
            || !self.wants(Explanations::Estimates)
        {
            return Ok(None);
        }
        let growth = growth::measure(
            self.suite,
            &[self.submission],
            growth::Scope::Time,
        )?
        .pop()
        .and_then(Result::ok);
        Ok(growth.filter(|growth| {
            growth.law.as_ref().ok().and_then(|law| law.estimate).is_some_and(
                |estimate| estimate.seconds > estimate.limit.as_secs_f64(),
            )
        }))
    }
}
