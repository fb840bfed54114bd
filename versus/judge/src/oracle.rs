//! Says whether an input is legal, and what its right output is.
//!
//! Samples are the authority, then the problem's own answer or its reference,
//! and last the vote.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, Limits, os};

use crate::comparer::Comparer;
use crate::expected::Entry;
use crate::likeness::is_past_64_bits;
use crate::validation::Validation;
use crate::vote::{self, Answerer, Voter};
use crate::witnesses::Witnesses;
use crate::{Basis, Case, Expected, Sample, SolutionId, Vote, parallel};

pub struct Oracle<'a> {
    pub comparer: Comparer<'a>,
    pub samples: Vec<Sample>,
    pub validator: Option<Arc<Validation>>,
    /// A program that is believed, and what its word counts as.
    pub trusted: Option<(Answerer, Basis)>,
    /// If it has passed the real tests: the limits that it kept there.
    pub proven: Option<Limits>,
    pub witnesses: Witnesses<'a>,
    pub voters: Vec<Voter>,
    /// The lightest case that was left out because the trusted program crashed
    /// on it, or because no program showed that it keeps a promise.
    pub crash: Mutex<Option<(Case, Arc<Execution>)>>,
}

impl Oracle<'_> {
    /// An oracle that takes one voter's word for the majority's. Shrinking asks
    /// it, since that is quicker than to ask them all.
    pub fn trusting(&self, id: SolutionId) -> Self {
        let voter = self.voters.iter().find(|voter| voter.id == id);
        Self {
            comparer: self.comparer.clone(),
            samples: Vec::new(),
            validator: self.validator.clone(),
            trusted: voter.map(|voter| {
                (Answerer::new(&voter.answerer.executor), Basis::Majority)
            }),
            proven: None,
            witnesses: Witnesses::default(),
            voters: Vec::new(),
            crash: Mutex::default(),
        }
    }

    /// How many of its programs have had their batches discredited, and how many
    /// witnesses have been called. What it has said counts for nothing once this
    /// grows.
    pub fn discredited(&self) -> usize {
        let voters = self.voters.iter().map(|voter| &voter.answerer);
        let trusted = self.trusted.iter().map(|(answerer, _)| answerer);
        let executors =
            voters.chain(trusted).map(|answerer| &answerer.executor);
        let validator =
            self.validator.iter().map(|validator| validator.executor());
        let discredited = executors
            .chain(validator)
            .filter(|executor| executor.is_discredited());
        discredited.count() + self.witnesses.called().len()
    }

    /// What it takes to learn a case's output, on average.
    pub fn mean_time(&self) -> Duration {
        match &self.trusted {
            Some((answerer, _)) => answerer.executor.mean_time(),
            None => self
                .voters
                .iter()
                .map(|voter| voter.answerer.executor.mean_time())
                .sum(),
        }
    }

    /// The legal ones among `cases`, with their outputs. A voter that has spent
    /// more than `time_budget` is not asked.
    pub fn entries(
        &self,
        cases: &[Case],
        time_budget: Option<Duration>,
    ) -> Result<Vec<Entry>> {
        let mut known: Vec<_> =
            parallel::map(cases, os::cores(), |it| Ok(self.known(it)))?;
        let open = cases.iter().zip(&known).filter(|(_, it)| it.is_none());
        let mut open: Vec<_> = open.map(|(case, _)| case).collect();
        if let Some(validator) = &self.validator {
            validator.run_all(&open)?;
            open.retain(|case| validator.has_accepted(case));
        }
        if let Some((voter, _)) = &self.trusted {
            voter.poll(&open, usize::MAX, time_budget)?;
        }
        parallel::map(self.witnesses.called(), os::cores(), |witness| {
            witness.poll(&open, usize::MAX, time_budget)
        })?;
        open.retain(|case| {
            self.proven.is_none() && self.trusted_run(case).is_none()
        });
        vote::poll(&self.voters, &open, time_budget)?;

        let mut entries = Vec::new();
        for (case, known) in cases.iter().zip(&mut known) {
            let expected = known
                .take()
                .map_or_else(|| self.settle(case), |it| Ok(Some(it)))?;
            entries.extend(expected.map(|expected| (case.clone(), expected)));
        }
        Ok(entries)
    }

    /// The same for one case, with no batch's word taken.
    pub fn confirm(&self, case: &Case) -> Result<Option<Arc<Expected>>> {
        if let Some(known) = self.known(case) {
            return Ok(Some(known));
        }
        if let Some(validator) = &self.validator
            && !validator.accepts(case)?
        {
            return Ok(None);
        }
        if let Some((voter, _)) = &self.trusted {
            voter.confirm(case)?;
        }
        self.witnesses.call(&self.samples, &self.comparer)?;
        for witness in self.witnesses.called() {
            if self.settle(case)?.is_none() {
                return Ok(None);
            }
            witness.confirm(case)?;
        }
        if self.proven.is_none() && self.trusted_run(case).is_none() {
            parallel::map(&self.voters, os::cores(), |voter| {
                voter.answerer.confirm(case)
            })?;
        }
        self.settle(case)
    }

    /// How many of these cases, which it has been asked about, were legal.
    pub fn count_legal(&self, cases: &[Case]) -> Result<usize> {
        cases
            .iter()
            .map(|case| Ok(usize::from(self.settle(case)?.is_some())))
            .sum()
    }

    fn known(&self, case: &Case) -> Option<Arc<Expected>> {
        match self.samples.iter().find(|sample| sample.case.text == case.text) {
            Some(sample) => {
                Some(Expected::sure(&sample.output, Basis::Samples))
            }
            None => Some(Expected::sure(
                &self.comparer.task.expected(case)?,
                Basis::Reference,
            )),
        }
    }

    /// What the trusted program did with a case, if that was within its reach.
    fn trusted_run(&self, case: &Case) -> Option<(Arc<Execution>, Basis)> {
        let (voter, basis) = self.trusted.as_ref()?;
        let seen = voter.executor.seen(case)?;
        let is_too_deep = case.heavy && seen.usage.stack_overflow;
        (!vote::is_overrun(&seen) && !is_too_deep).then_some((seen, *basis))
    }

    /// Whether a reference that has passed the real tests is hard pressed by it.
    /// Those tests are then unlikely to hold such an input.
    pub fn is_beyond_reference(&self, case: &Case) -> bool {
        self.proven.is_some_and(|Limits { time, memory_bytes }| {
            self.trusted_run(case).is_none_or(|(run, _)| {
                run.usage.time > time * 3 / 4
                    || run.usage.peak_bytes > memory_bytes
            })
        })
    }

    fn note_crash(&self, case: &Case, run: Arc<Execution>) {
        let mut crash = self.crash.lock().expect("no worker panics");
        if crash.as_ref().is_none_or(|(other, _)| case.weight < other.weight) {
            *crash = Some((case.clone(), run));
        }
    }

    /// Where the answer is promised to be so-and-so, only an answer shows that an
    /// input is legal. A solution may well fail on one that is not.
    fn may_break_promise(&self, case: &Case) -> bool {
        if self.comparer.task.promise().is_none() {
            return false;
        }
        let run = self
            .voters
            .iter()
            .find_map(|voter| voter.answerer.executor.seen(case));
        let is_too_large = case.heavy
            && run.as_ref().is_none_or(|run| {
                vote::is_overrun(run) || run.usage.stack_overflow
            });
        if is_too_large {
            return self.crash.lock().expect("no worker panics").is_some();
        }
        run.into_iter().for_each(|run| self.note_crash(case, run));
        true
    }

    /// `None` if the case is not legal, or seems not to be.
    fn settle(&self, case: &Case) -> Result<Option<Arc<Expected>>> {
        let admits = |output: &str| self.comparer.task.admits(case, output);
        if self
            .validator
            .as_ref()
            .is_some_and(|validator| !validator.has_accepted(case))
        {
            return Ok(None);
        }
        if self.is_beyond_reference(case) {
            return Ok(None);
        }
        if let Some((execution, basis)) = self.trusted_run(case) {
            if execution.fault.is_none() {
                let answer = &execution.output;
                let is_legal = admits(answer)
                    && !self.witnesses.object(&self.comparer, case, answer)?;
                return Ok(is_legal.then(|| Expected::sure(answer, basis)));
            }
            self.note_crash(case, execution);
            return Ok(None);
        }
        let votes = vote::count(&self.voters, case, &self.comparer)?;
        if votes.is_empty() && self.may_break_promise(case) {
            return Ok(None);
        }
        let mut output = vote::winner(&votes).map(|vote| vote.output.clone());
        // Where many may be right, the many may still be wrong.
        if let (Some(text), [_, _, ..]) = (&output, &votes[..])
            && !self.comparer.allows(case, text)?
        {
            output = None;
        }
        // Those with 64 bits may all have wrapped round into the promised range.
        let is_beyond = |vote: &Vote| {
            is_past_64_bits(&vote.output) && !admits(&vote.output)
        };
        let is_legal = match &output {
            Some(agreed) => admits(agreed) && !votes.iter().any(is_beyond),
            None => votes.iter().all(|vote| admits(&vote.output)),
        };
        Ok(is_legal.then(|| {
            Arc::new(Expected { output, basis: Basis::Majority, votes })
        }))
    }
}
