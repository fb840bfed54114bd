//! One solution's runs, as far as a failure that stands up to a second look.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::time::Duration;

use anyhow::Result;

use crate::executor::Executor;
use crate::expected::Entry;
use crate::oracle::Oracle;
use crate::{Basis, Case, Failure, Likeness, Run, Verdict};

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub executor: &'a Executor,
    pub oracle: &'a Oracle<'a>,
}

/// What a trial has found so far.
#[derive(Clone, Default)]
pub struct Findings {
    /// The failure that ends it.
    pub certain: Option<Failure>,
    /// A dispute or a wrong layout, which counts if nothing worse lies behind.
    pub lesser: Option<Failure>,
    pub tally: Tally,
    /// The cases that it passed, and how often it gave each answer, by its hash.
    pub passed: Vec<Case>,
    pub answers: HashMap<u64, usize>,
    /// How many cases it was spared.
    pub skipped: usize,
}

impl Findings {
    fn add(&mut self, run: &Run) {
        self.tally.add(run);
        self.passed.push(run.case.clone());
        *self
            .answers
            .entry(self.answers.hasher().hash_one(&run.execution.output))
            .or_default() += 1;
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.certain.as_ref().or(self.lesser.as_ref())
    }

    /// Whether it has not failed, or has only run out of time on a large input.
    pub fn has_right_answers(&self) -> bool {
        let is_slow = |Failure { run, .. }: &Failure| {
            run.verdict() == Verdict::TimeLimit
                && run.case.heavy
                && run.expected.basis != Basis::Samples
        };
        self.lesser.is_none() && self.certain.as_ref().is_none_or(is_slow)
    }

    pub fn verdict(&self) -> Verdict {
        self.failure()
            .map_or(self.tally.verdict(), |failure| failure.run.verdict())
    }
}

/// What its right runs have been like.
#[derive(Clone, Default)]
pub struct Tally {
    /// The worst layout that was forgiven.
    pub layout: Option<Likeness>,
    pub samples: usize,
    pub by_reference: usize,
    pub by_majority: usize,
    /// The cases that could test only for crashes, time and memory.
    pub unchecked: usize,
}

impl Tally {
    /// The verdict of a solution that has not failed.
    pub fn verdict(&self) -> Verdict {
        match self.samples + self.by_reference + self.by_majority {
            0 => Verdict::Unchecked,
            _ => Verdict::Accepted,
        }
    }

    fn add(&mut self, run: &Run) {
        // A vote says nothing of how the problem wants its output laid out.
        if run.expected.basis != Basis::Majority {
            self.layout = self.layout.max(Some(run.likeness));
        }
        *match (&run.expected.output, run.expected.basis) {
            (None, _) => &mut self.unchecked,
            (_, Basis::Samples) => &mut self.samples,
            (_, Basis::Reference) => &mut self.by_reference,
            (_, Basis::Majority) => &mut self.by_majority,
        } += 1;
    }
}

impl Trial<'_> {
    /// The first run on the entries that is `wanted`, and its place. It may have
    /// been only in a batch.
    pub fn search(
        self,
        entries: &[Entry],
        wanted: impl Fn(&Run) -> bool + Sync,
    ) -> Result<Option<(usize, Run)>> {
        let questions: Vec<_> =
            entries.iter().map(|(case, it)| it.question(case)).collect();
        self.executor.scan(&questions, |at, execution| {
            let run = self.oracle.comparer.grade(&entries[at], execution)?;
            Ok(wanted(&run).then_some((at, run)))
        })
    }

    /// Runs the entries, as far as a certain failure. Once out of `time_budget`, it is
    /// judged only on what it has already run.
    pub fn run(
        self,
        entries: &[Entry],
        time_budget: Option<Duration>,
        findings: &mut Findings,
    ) -> Result<()> {
        let is_lesser = |run: &Run| {
            run.is_layout_only() || run.verdict() == Verdict::Disputed
        };
        let (mut entries, mut is_over_budget) = (entries.to_vec(), false);
        while findings.certain.is_none() {
            if !is_over_budget && self.executor.is_over_budget(time_budget) {
                findings.skipped += entries
                    .extract_if(.., |(case, _)| {
                        self.executor.seen(case).is_none()
                    })
                    .count();
                is_over_budget = true;
            }
            let has_lesser = findings.lesser.is_some();
            let is_suspect = |run: &Run| {
                run.verdict() != Verdict::Accepted
                    && !(has_lesser && is_lesser(run))
            };
            let stop = self.search(&entries, |run| {
                is_suspect(run)
                    || !is_over_budget
                        && self.executor.is_over_budget(time_budget)
            })?;
            // Runs past the stop come round again, and must count only once.
            for entry in
                &entries[..stop.as_ref().map_or(entries.len(), |it| it.0 + 1)]
            {
                let run = self
                    .executor
                    .seen(&entry.0)
                    .map(|it| self.oracle.comparer.grade(entry, &it))
                    .transpose()?;
                run.filter(|it| it.verdict() == Verdict::Accepted)
                    .inspect(|it| findings.add(it));
            }
            let Some((at, run)) = stop else { break };
            entries.drain(..=at);
            match is_suspect(&run)
                .then(|| self.confirm(&run.case, false))
                .transpose()?
                .flatten()
            {
                Some(failure) if !is_lesser(&failure.run) => {
                    findings.certain = Some(failure)
                }
                found => findings.lesser = findings.lesser.take().or(found),
            }
        }
        Ok(())
    }

    /// The failure on this case, if real runs of all concerned show one.
    pub fn confirm(
        self,
        case: &Case,
        is_likely_slow: bool,
    ) -> Result<Option<Failure>> {
        let Some(expected) = self.oracle.confirm(case)? else {
            return Ok(None);
        };
        let (question, comparer) =
            (expected.question(case), &self.oracle.comparer);
        let entry = &(case.clone(), expected);
        let run = comparer
            .grade(entry, &self.executor.fair(question, is_likely_slow)?)?;
        let varies = match run.verdict() {
            Verdict::Accepted => return Ok(None),
            Verdict::TimeLimit
            | Verdict::MemoryLimit
            | Verdict::OutputLimit => false,
            _ => {
                let again = self.executor.again(question)?;
                again.fault.is_none() && again.output != run.execution.output
                    || again.fault.is_some() != run.execution.fault.is_some()
            }
        };
        Ok(Some(Failure { varies, ..Failure::new(run) }))
    }
}
