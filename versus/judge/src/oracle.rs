//! Says whether an input is legal, and what its right output is.
//!
//! Samples are the authority, then the problem's own answer or its reference,
//! and last the vote.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, os};

use crate::contestant::{Contestant, Question};
use crate::helpers::Check;
use crate::likeness::{is_past_64_bits, is_unwrapped};
use crate::vote::{self, Voter};
use crate::{Case, Likeness, Run, Sample, Task, Vote, parallel};

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Samples,
    Reference,
    Majority,
}

#[derive(Clone)]
pub struct Expected {
    /// None in an even split, or if too few solutions gave an answer.
    pub output: Option<String>,
    pub basis: Basis,
    /// Who printed what, if it came to a vote.
    pub votes: Vec<Vote>,
}

impl Expected {
    fn sure(output: &str, basis: Basis) -> Arc<Self> {
        Arc::new(Self { output: Some(output.into()), basis, votes: Vec::new() })
    }

    /// The output, unless it is only the majority's.
    pub fn certain(&self) -> Option<&str> {
        self.output.as_deref().filter(|_| self.basis != Basis::Majority)
    }

    pub(crate) fn question<'a>(&self, case: &'a Case) -> Question<'a> {
        Question::new(case, self.certain())
    }
}

/// A legal case, and what is expected of it. A list of them is a paper.
pub type Entry = (Case, Arc<Expected>);

/// Compares outputs, by the problem's rule and then by its checker.
#[derive(Clone, Copy)]
pub struct Scales<'a> {
    pub task: &'a dyn Task,
    pub checker: Option<&'a dyn Check>,
}

impl Scales<'_> {
    pub fn weigh(
        self,
        case: &Case,
        output: &str,
        answer: &str,
    ) -> Result<Likeness> {
        Ok(match (self.task.compare(output, answer), self.checker) {
            (Likeness::Different, Some(it))
                if it.accepts(case, output, answer)? =>
            {
                Likeness::Same
            }
            // The answer has wrapped round into the promised range, so the
            // input is not legal, and the wider output is no mistake.
            (Likeness::Different, _)
                if is_unwrapped(output, answer)
                    && !self.task.admits(case, output) =>
            {
                Likeness::Same
            }
            (likeness, _) => likeness,
        })
    }

    pub fn grade(
        self,
        (case, expected): &Entry,
        execution: &Arc<Execution>,
    ) -> Result<Run> {
        let likeness = match &expected.output {
            _ if execution.fault.is_some() => Likeness::Different,
            Some(answer) => self.weigh(case, &execution.output, answer)?,
            None if expected.votes.len() > 1 => Likeness::Different,
            None => Likeness::Same,
        };
        let (case, expected) = (case.clone(), expected.clone());
        Ok(Run { case, expected, execution: execution.clone(), likeness })
    }
}

pub struct Oracle<'a> {
    pub scales: Scales<'a>,
    pub samples: &'a [Sample],
    pub validator: Option<&'a Contestant<'a>>,
    /// A program that is believed, and what its word counts as.
    pub trusted: Option<(Voter<'a>, Basis)>,
    pub voters: Vec<Voter<'a>>,
    /// The lightest case on which the trusted program crashed.
    pub stumble: Mutex<Option<(Case, Arc<Execution>)>>,
}

impl<'a> Oracle<'a> {
    /// An oracle that takes one voter's word for the majority's. Shrinking asks
    /// it, since that is quicker than to ask them all.
    pub fn spokesman(&self, place: usize) -> Self {
        let voter = self.voters.iter().find(|voter| voter.place == place);
        Self {
            trusted: voter
                .map(|it| (Voter::new(place, it.contestant), Basis::Majority)),
            samples: &[],
            voters: Vec::new(),
            stumble: Mutex::default(),
            ..*self
        }
    }

    /// The legal ones among `cases`, with their outputs. A voter that has spent
    /// more than `patience` is not asked.
    pub fn set(
        &self,
        cases: &[Case],
        patience: Option<Duration>,
    ) -> Result<Vec<Entry>> {
        let mut known: Vec<_> =
            parallel::map(cases, os::cores(), |it| Ok(self.known(it)))?;
        let open = cases.iter().zip(&known).filter(|(_, it)| it.is_none());
        let mut open: Vec<_> = open.map(|(case, _)| case).collect();
        if let Some(validator) = self.validator {
            validator.answer(&open, |_, _| false)?;
            open.retain(|case| self.is_valid(case));
        }
        if let Some((voter, _)) = &self.trusted {
            voter.canvass(&open, usize::MAX, patience)?;
        }
        open.retain(|case| self.testimony(case).is_none());
        vote::canvass(&self.voters, &open, patience)?;

        let mut paper = Vec::new();
        for (case, known) in cases.iter().zip(&mut known) {
            let expected = known
                .take()
                .map_or_else(|| self.settle(case), |it| Ok(Some(it)))?;
            paper.extend(expected.map(|expected| (case.clone(), expected)));
        }
        Ok(paper)
    }

    /// The same for one case, with no sieve's word taken.
    pub fn confirm(&self, case: &Case) -> Result<Option<Arc<Expected>>> {
        if let Some(known) = self.known(case) {
            return Ok(Some(known));
        }
        if let Some(validator) = self.validator
            && validator.real(Question::open(case))?.fault.is_some()
        {
            return Ok(None);
        }
        if let Some((voter, _)) = &self.trusted {
            voter.confirm(case)?;
        }
        if self.testimony(case).is_none() {
            parallel::map(&self.voters, os::cores(), |voter| {
                voter.confirm(case)
            })?;
        }
        self.settle(case)
    }

    /// How many of these cases, which have been set, were legal.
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
                &self.scales.task.expected(case)?,
                Basis::Reference,
            )),
        }
    }

    fn is_valid(&self, case: &Case) -> bool {
        self.validator
            .is_none_or(|it| it.seen(case).is_some_and(|it| it.fault.is_none()))
    }

    /// What the trusted program did with a case, if that was within its reach.
    fn testimony(&self, case: &Case) -> Option<(Arc<Execution>, Basis)> {
        let (voter, basis) = self.trusted.as_ref()?;
        let seen = voter.contestant.seen(case)?;
        let is_too_deep = case.heavy && seen.usage.stack_overflow;
        (!vote::is_overrun(&seen) && !is_too_deep).then_some((seen, *basis))
    }

    /// `None` if the case is not legal, or seems not to be.
    fn settle(&self, case: &Case) -> Result<Option<Arc<Expected>>> {
        let admits = |output: &str| self.scales.task.admits(case, output);
        if !self.is_valid(case) {
            return Ok(None);
        }
        if let Some((execution, basis)) = self.testimony(case) {
            if execution.fault.is_none() {
                return Ok(admits(&execution.output)
                    .then(|| Expected::sure(&execution.output, basis)));
            }
            let mut stumble = self.stumble.lock().expect("no worker panics");
            if stumble.as_ref().is_none_or(|(it, _)| case.weight < it.weight) {
                *stumble = Some((case.clone(), execution));
            }
            return Ok(None);
        }
        let votes = vote::count(&self.voters, case, self.scales)?;
        let mut output = vote::winner(&votes).map(|vote| vote.output.clone());
        // Where many may be right, the many may still be wrong.
        if let (Some(checker), Some(text), [_, _, ..]) =
            (self.scales.checker, &output, &votes[..])
            && !checker.accepts(case, text, text)?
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
