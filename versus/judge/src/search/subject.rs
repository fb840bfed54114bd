//! A program that the search watches, and its budget.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use runner::os;
use runner::trace::{Trace, Tracer};

use crate::executor::Executor;
use crate::validation::Validation;
use crate::{Case, Origin, SolutionId, Submission, Suite, parallel};

/// The seconds' worth of steps that it has, at a scale of 1.
const SECONDS: f64 = 3.0;

/// Only a backstop, for work that no step counts.
const MOST_TIME: Duration = Duration::from_secs(10);

/// One input may use 1/150 of a second's steps, beyond what the least inputs use.
const SHARE: u64 = 150;
const LEAST_INPUTS: usize = 3;

/// One whose traces mislead this often is not taken at its word again.
const MOST_FALSE_ALARMS: usize = 6;

const MOST_UNFINISHED: usize = 3;

#[derive(Clone, Copy)]
pub enum Role {
    Validator,
    Reference,
    Solution(SolutionId),
}

pub struct Subject<'a> {
    pub role: Role,
    pub executor: &'a Executor,
    pub tracer: Arc<Tracer>,
    /// The lightest cases that it did not finish. Those that the reference did
    /// not finish either come last.
    pub unfinished: Vec<(bool, Case)>,
    steps_left: u64,
    most_steps: u64,
    most_time: Duration,
    false_alarms: usize,
    has_failed: bool,
}

/// The validator, if it is worth asking before each input is tried. If not, it
/// is still asked about each that is kept.
pub fn strict_validator<'a>(suite: &'a Suite) -> Option<&'a Validation> {
    suite.oracle.validator.as_deref().filter(|_| {
        suite.terms.origin != Origin::Folder { is_closely_described: true }
    })
}

impl<'a> Subject<'a> {
    /// Those of the programs that can be traced.
    pub fn all(
        suite: &'a Suite,
        solutions: &[&'a Submission],
        scale: f64,
    ) -> Result<Vec<Self>> {
        let validator = strict_validator(suite)
            .into_iter()
            .map(|validation| (Role::Validator, &**validation.executor()));
        let reference = suite
            .reference
            .iter()
            .map(|program| (Role::Reference, &*program.executor));
        let solutions = solutions.iter().filter_map(|submission| {
            Some((
                Role::Solution(submission.id),
                submission.executor.as_deref().ok()?,
            ))
        });
        let all = Vec::from_iter(validator.chain(reference).chain(solutions));
        let subjects =
            parallel::map(&all, os::cores(), |&(role, executor)| {
                Self::new(suite, role, executor, scale)
            })?;
        Ok(subjects.into_iter().flatten().collect())
    }

    fn new(
        suite: &Suite,
        role: Role,
        executor: &'a Executor,
        scale: f64,
    ) -> Result<Option<Self>> {
        let Some(tracer) = executor.instrumented.tracer()? else {
            return Ok(None);
        };
        let samples =
            suite.oracle.samples.iter().map(|sample| &sample.case).take(1);
        let least = Vec::from_iter(
            samples.chain(&suite.plan().designed).take(LEAST_INPUTS),
        );
        let traces = executor.instrumented.trace(&least, tracer.speed / 4)?;
        let fixed_cost =
            traces.iter().map(|trace| trace.steps).min().unwrap_or(0);
        // Other searches use the problem's own programs meanwhile.
        let sharers =
            if matches!(role, Role::Solution(_)) { 1 } else { os::cores() };
        Ok(Some(Self {
            role,
            executor,
            unfinished: Vec::new(),
            steps_left: (tracer.speed as f64 * SECONDS * scale) as u64,
            most_steps: tracer.speed / SHARE + 2 * fixed_cost,
            most_time: tracer.used()
                + MOST_TIME.mul_f64(scale.max(1.0) * sharers as f64),
            false_alarms: 0,
            has_failed: false,
            tracer,
        }))
    }

    pub fn trace(&self, cases: &[&Case]) -> Result<Vec<Trace>> {
        self.executor.instrumented.trace_once(cases, self.most_steps)
    }

    pub fn charge(&mut self, traces: &[Trace]) {
        let steps =
            traces.iter().map(|trace| trace.steps.min(self.most_steps)).sum();
        self.steps_left = if self.is_stuck() {
            0
        } else {
            self.steps_left.saturating_sub(steps)
        };
    }

    pub fn is_active(&self) -> bool {
        self.steps_left > 0 && !self.has_failed
    }

    /// Whether it has taken far longer than its steps would.
    pub fn is_stuck(&self) -> bool {
        self.tracer.has_given_up() || self.tracer.used() > self.most_time
    }

    /// Whether it is a solution that has not failed.
    pub fn is_open(&self) -> bool {
        matches!(self.role, Role::Solution(_)) && !self.has_failed
    }

    pub fn is_believed(&self) -> bool {
        !self.has_failed && self.false_alarms < MOST_FALSE_ALARMS
    }

    /// Notes what came of a trace in which it seemed to fail.
    pub fn settle(&mut self, has_failed: bool) {
        self.has_failed = has_failed;
        self.false_alarms += usize::from(!has_failed);
    }

    pub fn note_unfinished(&mut self, case: &Case, is_hard: bool) {
        self.unfinished.push((is_hard, case.clone()));
        self.unfinished.sort_by_key(|(is_hard, case)| (*is_hard, case.weight));
        self.unfinished.truncate(MOST_UNFINISHED);
    }

    pub fn cut_short(&self) -> Option<SolutionId> {
        match self.role {
            Role::Solution(id)
                if self.steps_left == 0
                    || self.false_alarms == MOST_FALSE_ALARMS =>
            {
                Some(id)
            }
            _ => None,
        }
    }
}
