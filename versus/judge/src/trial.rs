//! One solution's runs, as far as a failure that stands up to a second look.

use std::sync::Mutex;

use anyhow::Result;

use crate::contestant::Contestant;
use crate::oracle::{Entry, Oracle};
use crate::{Basis, Case, Failure, Likeness, Run, Verdict};

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub contestant: &'a Contestant<'a>,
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
    /// The first run on the paper that is `wanted`, and its place. It may have
    /// been only in the sieve.
    pub fn search(
        self,
        paper: &[Entry],
        wanted: impl Fn(&Run) -> bool + Sync,
    ) -> Result<Option<(usize, Run)>> {
        let questions: Vec<_> =
            paper.iter().map(|(case, it)| it.question(case)).collect();
        self.contestant.scan(&questions, |at, execution| {
            let run = self.oracle.scales.grade(&paper[at], execution)?;
            Ok(wanted(&run).then_some((at, run)))
        })
    }

    /// Sits a paper, as far as a certain failure.
    pub fn sit(self, paper: &[Entry], findings: &mut Findings) -> Result<()> {
        let is_lesser = |run: &Run| {
            run.is_layout_only() || run.verdict() == Verdict::Disputed
        };
        let mut rest = paper;
        while findings.certain.is_none() {
            let (has_lesser, tally) =
                (findings.lesser.is_some(), Mutex::new(&mut findings.tally));
            let suspect = self.search(rest, |run| {
                let is_right = run.verdict() == Verdict::Accepted;
                if is_right {
                    tally.lock().expect("no worker panics").add(run);
                }
                !(is_right || has_lesser && is_lesser(run))
            })?;
            let Some((at, suspect)) = suspect else { break };
            rest = &rest[at + 1..];
            match self.confirm(&suspect.case, false)? {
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
        let (question, scales) = (expected.question(case), self.oracle.scales);
        let entry = &(case.clone(), expected);
        let run = scales
            .grade(entry, &self.contestant.fair(question, is_likely_slow)?)?;
        let varies = match run.verdict() {
            Verdict::Accepted => return Ok(None),
            Verdict::TimeLimit
            | Verdict::MemoryLimit
            | Verdict::OutputLimit => false,
            _ => {
                let again = self.contestant.again(question)?;
                again.fault.is_none() && again.output != run.execution.output
                    || again.fault.is_some() != run.execution.fault.is_some()
            }
        };
        Ok(Some(Failure {
            run,
            varies,
            diagnosis: None,
            shrunk: true,
            bad_layout: false,
        }))
    }
}
