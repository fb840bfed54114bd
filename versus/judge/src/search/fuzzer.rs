//! One search: it traces generations of mutants, and confirms each failure.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use anyhow::Result;
use runner::os;
use runner::trace::{Ending, Trace};

use super::corpus::Corpus;
use super::subject::{self, Role, Subject};
use super::worst_case::Sizer;
use super::{Found, worst_case};
use crate::trial::Trial;
use crate::{Case, Dictionary, Submission, Suite, parallel};

/// How many inputs it makes at a `scale` of 1. It goes on when they reach nothing
/// new, since a fault with no branch of its own is met only by many tries.
const INPUTS: usize = 6000;

/// Inputs of a few bytes cost so little that it makes so many times as many.
const TINY_BYTES: usize = 12;
const TINY_FACTOR: f64 = 2.5;

/// A generation is so many mutants of each of so many parents.
const PARENTS: usize = 24;
const MUTANTS: usize = 4;

/// How many inputs are traced at once, before the budgets are looked at.
const CHUNK: usize = PARENTS * MUTANTS;

/// How many outputs a checker is asked about, for that many inputs.
const MOST_RULINGS: usize = 200;

/// A longer input is too slow to be changed again and again.
const MOST_BYTES: usize = 2500;

/// The most inputs with rare features that it adds to the suite.
const MOST_KEPT: usize = 500;

/// How many right answers are tried as inputs.
const MOST_ANSWERS: usize = 16;

struct Search<'a> {
    suite: &'a Suite<'a>,
    /// The validator comes first, and then the reference.
    subjects: Vec<Subject<'a>>,
    corpus: Corpus,
    sizer: Sizer<'a>,
    seen: HashSet<Arc<str>>,
    failing: Vec<Case>,
    /// How many solutions have not failed yet, traced or not.
    open: usize,
    tried: usize,
    rulings: usize,
}

pub fn budget(scale: f64) -> usize {
    (INPUTS as f64 * scale) as usize
}

/// `advance` is told how many more inputs it is about to make.
pub fn run(
    suite: &Suite,
    solutions: &[&Submission],
    seed: u64,
    scale: f64,
    advance: &dyn Fn(usize),
) -> Result<Found> {
    let Some(mutator) = suite.task.mutator() else {
        return Ok(Found::default());
    };
    advance(0);
    let sources =
        solutions.iter().filter_map(|submission| submission.solution.source());
    let dictionary = Dictionary::of(
        sources.chain(suite.reference.as_ref().map(|program| &program.source)),
    );
    let mut search = Search {
        suite,
        subjects: Subject::all(suite, solutions, scale)?,
        corpus: Corpus::new(seed),
        sizer: Sizer::new(suite),
        seen: HashSet::new(),
        failing: Vec::new(),
        open: solutions.len(),
        tried: 0,
        rulings: 0,
    };
    let samples = Vec::from_iter(
        suite
            .oracle
            .samples
            .iter()
            .map(|sample| Case { heavy: false, ..sample.case.clone() }),
    );
    samples
        .iter()
        .filter(|case| case.text.len() <= MOST_BYTES)
        .for_each(|case| search.corpus.add_sample(case));
    search.try_all(
        [samples, suite.plan().designed.clone(), suite.plan().random.clone()]
            .concat(),
    )?;

    let is_tiny = search.seen.iter().all(|text| text.len() <= TINY_BYTES);
    let factor = if is_tiny { TINY_FACTOR } else { 1.0 };
    for _ in (0..budget(scale * factor)).step_by(CHUNK) {
        if !search.goes_on() {
            break;
        }
        advance((CHUNK as f64 / factor) as usize);
        let parents =
            Vec::from_iter((0..PARENTS).map(|_| search.corpus.pick()));
        let mutants = parallel::map(&parents, os::cores(), |parent| {
            Ok(mutator.mutants(parent, &dictionary, MUTANTS))
        })?;
        search.try_all(mutants.concat())?;
    }
    search.finish()
}

/// A right answer often lies on the very edge between two answers, so the largest
/// are tried as inputs, with their neighbours. They may be too costly to trace.
fn answers_as_inputs(suite: &Suite) -> Result<Vec<Case>> {
    let (entries, mutator) = (suite.light_entries()?, suite.task.mutator());
    let answered = entries.iter().filter_map(|(case, expected)| {
        Some((expected.output.as_ref()?.trim().parse::<i64>().ok()?, case))
    });
    let largest =
        BTreeMap::from_iter(answered).into_iter().rev().take(MOST_ANSWERS);
    let values = largest.flat_map(|(answer, case)| {
        [0, -1, 1].map(|step| (answer.saturating_add(step), case))
    });
    let cases = values
        .filter_map(|(value, case)| Some(mutator?.with_value(case, value)));
    Ok(cases.flatten().take(MOST_KEPT / 4).collect())
}

impl Search<'_> {
    fn goes_on(&self) -> bool {
        let is_watched = |subject: &Subject| {
            subject.is_active() && !matches!(subject.role, Role::Validator)
        };
        self.open > 0 && self.subjects.iter().any(is_watched)
    }

    fn try_all(&mut self, mut cases: Vec<Case>) -> Result<()> {
        cases.retain(|case| {
            case.text.len() <= MOST_BYTES && self.seen.insert(case.text.clone())
        });
        let mut rest = &cases[..];
        while !rest.is_empty() && self.goes_on() {
            // It starts small, so that a slow program is soon seen to be.
            let chunk = rest
                .split_off(..rest.len().min(self.tried / 2 + 4).min(CHUNK))
                .unwrap_or_default();
            self.tried += chunk.len();
            self.try_chunk(&self.validated(chunk)?)?;
        }
        Ok(())
    }

    fn validated<'c>(&self, cases: &'c [Case]) -> Result<Vec<&'c Case>> {
        let mut cases = Vec::from_iter(cases);
        let Some(validation) = subject::strict_validator(self.suite) else {
            return Ok(cases);
        };
        match self
            .subjects
            .first()
            .filter(|subject| matches!(subject.role, Role::Validator))
        {
            Some(validator) => {
                let mut traces = validator.trace(&cases)?.into_iter();
                cases.retain(|_| {
                    traces.next().is_some_and(|trace| trace.output().is_some())
                });
            }
            None => {
                validation.run_all(&cases)?;
                cases.retain(|case| validation.has_accepted(case));
            }
        }
        Ok(cases)
    }

    fn try_chunk(&mut self, cases: &[&Case]) -> Result<()> {
        let all =
            parallel::map(
                &self.subjects,
                os::cores(),
                |subject| match subject.is_active() {
                    true => subject.trace(cases),
                    false => Ok(Vec::new()),
                },
            )?;
        for (subject, traces) in self.subjects.iter_mut().zip(&all) {
            subject.charge(traces);
        }
        let mut suspects = Vec::new();
        for (at, &case) in cases.iter().enumerate() {
            let traces =
                all.iter().enumerate().filter_map(|(subject, traces)| {
                    Some((subject, traces.get(at)?))
                });
            suspects.extend(
                self.consider(case, &Vec::from_iter(traces))
                    .into_iter()
                    .map(|subject| (case, subject)),
            );
        }
        suspects.sort_by_key(|(case, _)| case.weight);
        suspects
            .into_iter()
            .try_for_each(|(case, subject)| self.confirm(case, subject))
    }

    /// Offers a case to the corpus. Returns the subjects that seem to fail on it.
    fn consider(
        &mut self,
        case: &Case,
        traces: &[(usize, &Trace)],
    ) -> Vec<usize> {
        let task = self.suite.task;
        let of = |is: fn(&Role) -> bool| {
            Vec::from_iter(
                traces
                    .iter()
                    .copied()
                    .filter(|(at, _)| is(&self.subjects[*at].role)),
            )
        };
        let (solutions, reference) = (
            of(|role| matches!(role, Role::Solution(_))),
            of(|role| matches!(role, Role::Reference)).pop(),
        );
        let outputs = solutions.iter().filter_map(|(_, trace)| trace.output());
        let agrees = |output: &str, answer: &str| {
            task.compare(output, answer).is_right()
        };
        let support = |answer: &&str| {
            outputs.clone().filter(|output| agrees(output, answer)).count()
        };
        let answer = reference
            .and_then(|(_, trace)| trace.output())
            .or_else(|| outputs.clone().max_by_key(support));
        let is_refused =
            reference.is_some_and(|(_, trace)| trace.ending == Ending::Crashed);
        if is_refused || answer.is_some_and(|answer| !task.admits(case, answer))
        {
            return Vec::new();
        }
        let has_ended = |trace: &Trace| {
            matches!(trace.ending, Ending::Printed(_) | Ending::Crashed)
        };
        if traces.iter().all(|(_, trace)| has_ended(trace)) {
            self.corpus.offer(case, self.sizer.size(case), traces, answer);
        }
        for &(at, _) in solutions.iter().filter(|(_, trace)| !has_ended(trace))
        {
            self.subjects[at].note_unfinished(
                case,
                reference.is_some_and(|(_, trace)| !has_ended(trace)),
            );
        }
        let mut suspects = Vec::new();
        for &(at, trace) in &solutions {
            let seems_wrong = match trace.output().zip(answer) {
                Some((output, answer)) => {
                    !agrees(output, answer)
                        && self.is_rejected(case, output, answer)
                }
                None => trace.ending == Ending::Crashed,
            };
            suspects.extend(seems_wrong.then_some(at));
        }
        suspects
    }

    /// A checker starts a process for each output, so it is asked only so often.
    fn is_rejected(&mut self, case: &Case, output: &str, answer: &str) -> bool {
        let Some(checker) = &self.suite.oracle.comparer.checker else {
            return true;
        };
        let is_due = self.rulings * INPUTS < self.tried * MOST_RULINGS;
        self.rulings += usize::from(is_due);
        // A checker that fails here is blamed only after real runs.
        is_due
            && checker
                .compare(case, output, answer)
                .ok()
                .is_none_or(|ruling| !ruling.is_right())
    }

    /// Asks the unedited programs.
    fn confirm(&mut self, case: &Case, at: usize) -> Result<()> {
        let (subject, oracle) = (&mut self.subjects[at], &self.suite.oracle);
        if !subject.is_believed() || !self.suite.is_valid(case)? {
            return Ok(());
        }
        let has_failed = Trial { executor: subject.executor, oracle }
            .confirm(case, false)?
            .is_some();
        subject.settle(has_failed);
        if has_failed {
            self.failing.push(case.clone());
            self.open -= 1;
        }
        Ok(())
    }

    fn finish(self) -> Result<Found> {
        let (large, costly) = if self.open > 0 {
            worst_case::inputs(self.suite, &self.subjects, &self.corpus)?
        } else {
            Default::default()
        };
        Ok(Found {
            large,
            costly,
            rare: if self.open > 0 {
                [answers_as_inputs(self.suite)?, self.corpus.rarest(MOST_KEPT)]
                    .concat()
            } else {
                Vec::new()
            },
            failing: self.failing,
            cut_short: self
                .subjects
                .iter()
                .filter_map(Subject::cut_short)
                .collect(),
        })
    }
}
