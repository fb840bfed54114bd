//! A problem's inputs, and who says what is right. It checks any program.

use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use runner::{Source, os};

use crate::case::Recipe;
use crate::comparer::Comparer;
use crate::executor::Executor;
use crate::expected::Entry;
use crate::found::Found;
use crate::options::Observer;
use crate::oracle::Oracle;
use crate::problem_programs::{Checker, Generator, ProblemProgram};
use crate::trial::Trial;
use crate::validation::Validation;
use crate::vote::{Answerer, Voter};
use crate::witnesses::Witnesses;
use crate::{
    Basis, Case, Findings, Options, Origin, ProblemPrograms, Progress,
    Submission, Task, Terms, Unread, parallel, vetting,
};

/// Where a solution may be spared random cases, it gets this many at a time.
pub const STAGE_CASES: usize = 250;

/// With few cases, one in so many is run.
const FEW_CASES_STEP: usize = 5;

/// What a solution may spend on small inputs, of which some are slow for it.
const TIME_BUDGET: Duration = Duration::from_secs(10);

/// With the large cases, a solution may spend so many times that.
const LARGE_TIME_BUDGET: u32 = 3;

type Rebuild<'a> =
    Box<dyn Fn(&Source) -> Result<Option<Submission>> + Sync + 'a>;

pub struct Suite<'a> {
    pub(crate) task: &'a dyn Task,
    pub terms: Terms,
    pub(crate) options: &'a Options,
    pub(crate) observer: Observer<'a>,
    pub(crate) oracle: Oracle<'a>,
    pub(crate) reference: Option<ProblemProgram>,
    /// Builds a source for PyPy, if that is another Python than its own.
    pub(crate) for_pypy: Rebuild<'a>,
    generator: Option<Generator>,
    /// Why each of the generator's inputs that was left out is not legal.
    pub(crate) refusals: Vec<String>,
    /// What a search has found to be costly.
    pub(crate) costly: Vec<Recipe>,
    plan: OnceLock<Plan>,
    stages: Vec<Stage>,
    /// The place of the largest planned cases among the stages.
    large_stage: usize,
}

/// The cases after the samples, in the order in which they are run.
#[derive(Clone)]
pub(crate) struct Plan {
    pub designed: Vec<Case>,
    pub random: Vec<Case>,
    pub large: Vec<Case>,
}

/// Cases whose outputs are asked for once, by the first check that needs them.
struct Stage {
    cases: Vec<Case>,
    time_budget: Option<Duration>,
    /// If there are any, only these programs are run on it.
    owners: Vec<Arc<Executor>>,
    /// With [`Oracle::discredited`] as it then was.
    entries: Mutex<Option<(usize, Arc<[Entry]>)>>,
}

impl Stage {
    fn is_for(&self, executor: &Executor) -> bool {
        self.owners.is_empty()
            || self.owners.iter().any(|owner| std::ptr::eq(&**owner, executor))
    }

    fn entries(&self, oracle: &Oracle) -> Result<Arc<[Entry]>> {
        let mut known = self.entries.lock().expect("no worker panics");
        let discredited = oracle.discredited();
        if let Some((_, entries)) =
            known.as_ref().filter(|(then, _)| *then == discredited)
        {
            return Ok(entries.clone());
        }
        let entries = oracle.entries(&self.cases, self.time_budget)?.into();
        Ok(known.insert((discredited, entries)).1.clone())
    }
}

impl<'a> Suite<'a> {
    pub(crate) fn new(
        task: &'a dyn Task,
        options: &'a Options,
        programs: ProblemPrograms<ProblemProgram>,
        observer: Observer<'a>,
    ) -> Self {
        let ProblemPrograms {
            reference,
            checker,
            validator,
            generator,
            largest_size,
        } = programs;
        let checker = checker.map(|program| Checker::new(program).into());
        let oracle = Oracle {
            comparer: Comparer { task, checker },
            samples: [task.samples(), options.samples.clone()].concat(),
            validator: validator.map(|program| Validation::new(program).into()),
            trusted: reference.as_ref().map(|program| {
                (Answerer::new(&program.executor), Basis::Reference)
            }),
            proven: None,
            witnesses: Witnesses::default(),
            voters: Vec::new(),
            crash: Mutex::default(),
        };
        Self {
            task,
            terms: task.terms(),
            options,
            observer,
            oracle,
            reference,
            generator: generator
                .map(|program| Generator { program, largest_size }),
            for_pypy: Box::new(|_| Ok(None)),
            refusals: Vec::new(),
            costly: Vec::new(),
            plan: OnceLock::new(),
            stages: Vec::new(),
            large_stage: 0,
        }
    }

    /// How long a solution may spend on random cases before it is spared the
    /// rest of them.
    pub(crate) fn time_budget(&self) -> Option<Duration> {
        (self.terms.origin != Origin::BuiltIn).then_some(TIME_BUDGET)
    }

    /// Drawn on first use, since counting needs none.
    pub(crate) fn plan(&self) -> &Plan {
        let Options { seed, more_cases, cases, .. } = self.options;
        self.plan.get_or_init(|| Plan {
            designed: [self.task.designed(*seed), cases.clone()].concat(),
            random: self.thinned(self.task.random(*seed, *more_cases)),
            large: self.thinned(self.task.large(*seed)),
        })
    }

    /// The last and heaviest is always kept.
    fn thinned<T>(&self, all: Vec<T>) -> Vec<T> {
        let step = if self.options.has_few_cases { FEW_CASES_STEP } else { 1 };
        all.into_iter().rev().step_by(step).rev().collect()
    }

    /// Readies it to check programs. Those of the `voters` that pass the
    /// samples say what is right, wherever nothing better is known.
    pub fn prepare(&mut self, voters: &[Submission]) -> Result<()> {
        // Where many answers are right, the reference's may be another.
        let reference = self
            .reference
            .as_ref()
            .filter(|_| self.terms.origin.unread() != Unread::Answer);
        vetting::on_samples(&self.oracle, reference)?;
        self.add_generated()?;
        self.stages.clear();
        let samples =
            self.oracle.samples.iter().map(|sample| sample.case.clone());
        self.add_stage(&Vec::from_iter(samples), None);

        let executors = voters
            .iter()
            .filter_map(|voter| Some((voter, voter.executor.as_ref().ok()?)));
        let (voters, executors): (Vec<_>, Vec<_>) = executors
            .map(|(voter, executor)| ((voter, executor), &**executor))
            .unzip();
        let on_samples = self.check_all(&executors)?;
        let passed = voters
            .into_iter()
            .zip(on_samples)
            .filter(|(_, found)| found.failure().is_none());
        self.oracle.voters = passed
            .map(|((voter, executor), _)| Voter {
                id: voter.id,
                fingerprint: voter.solution.fingerprint(),
                answerer: Answerer::new(executor),
            })
            .collect();

        let Plan { designed, random, large } = self.plan().clone();
        let time_budget = self.time_budget();
        self.add_stage(&designed, time_budget);
        for cases in
            random.chunks(time_budget.map_or(usize::MAX, |_| STAGE_CASES))
        {
            self.add_stage(cases, time_budget);
        }
        self.large_stage = self.stages.len();
        self.add_stage(
            &large,
            time_budget.map(|time| time * LARGE_TIME_BUDGET),
        );
        Ok(())
    }

    /// Adds what a search has found, for the solutions that it was aimed at. The
    /// small cases go before the large, so that slowness hides no wrong answer.
    pub(crate) fn extend(&mut self, found: &Found, aimed_at: &[&Submission]) {
        let time_budget =
            self.time_budget().map(|time| time * (LARGE_TIME_BUDGET + 1));
        let executors =
            aimed_at.iter().flat_map(|submission| &submission.executor);
        let owners = Vec::from_iter(executors.cloned());
        let private = |cases, time_budget| Stage {
            owners: owners.clone(),
            ..self.stage(cases, time_budget)
        };
        let (failing, rare) =
            (private(&found.failing, None), private(&found.rare, time_budget));
        let large = private(&found.large, time_budget);
        self.stages.splice(self.large_stage..self.large_stage, [failing, rare]);
        self.large_stage += 2;
        self.stages.push(large);
    }

    /// Adds cases for every solution. Returns whether any of them is new.
    pub(crate) fn add_stage(
        &mut self,
        cases: &[Case],
        time_budget: Option<Duration>,
    ) -> bool {
        let stage = self.stage(cases, time_budget);
        let is_new = !stage.cases.is_empty();
        self.stages.push(stage);
        is_new
    }

    /// Without the cases that every solution is run on already.
    fn stage(&self, cases: &[Case], time_budget: Option<Duration>) -> Stage {
        let shared = self.stages.iter().filter(|stage| stage.owners.is_empty());
        let earlier = shared.flat_map(|stage| &stage.cases);
        let mut seen: HashSet<_> = earlier.map(|case| &case.text).collect();
        let cases = cases.iter().filter(|case| seen.insert(&case.text));
        Stage {
            cases: cases.cloned().collect(),
            time_budget,
            owners: Vec::new(),
            entries: Mutex::default(),
        }
    }

    /// The samples, and the other cases that are quick to run, with their outputs.
    pub(crate) fn light_entries(&self) -> Result<Vec<Entry>> {
        let is_light = |&(at, stage): &(usize, &Stage)| {
            at == 0 || stage.cases.iter().any(|case| !case.heavy)
        };
        let mut all = Vec::new();
        for (at, stage) in self.stages.iter().enumerate().filter(is_light) {
            all.extend(
                stage
                    .entries(&self.oracle)?
                    .iter()
                    .filter(|(case, _)| at == 0 || !case.heavy)
                    .cloned(),
            );
        }
        Ok(all)
    }

    pub(crate) fn large_cases(&self) -> &[Case] {
        self.stages.get(self.large_stage).map_or(&[], |stage| &stage.cases)
    }

    fn add_generated(&mut self) -> Result<()> {
        let Some(generator) = &self.generator else { return Ok(()) };
        let (cases, refusals) = generator.cases(
            self.task,
            &self.thinned(generator.orders(self.options.seed)),
        )?;
        let (large, mut small): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|case| case.heavy);
        small.sort_by_key(|case| case.weight);
        let mut plan = self.plan().clone();
        plan.random.splice(..0, small);
        plan.large.extend(large);
        (self.plan, self.refusals) = (plan.into(), refusals);
        Ok(())
    }

    /// Runs a program on the cases, as far as its first certain failure.
    /// `None` if it was not built.
    pub fn check(&self, submission: &Submission) -> Result<Option<Findings>> {
        let executors = Vec::from_iter(submission.executor.as_deref());
        Ok(self.check_all(&executors)?.pop())
    }

    pub(crate) fn check_all(
        &self,
        executors: &[&Executor],
    ) -> Result<Vec<Findings>> {
        let discredited = || {
            let own =
                executors.iter().filter(|executor| executor.is_discredited());
            own.count() + self.oracle.discredited()
        };
        // What a batch has passed counts for nothing once it is discredited.
        loop {
            let (before, done) = (discredited(), AtomicUsize::new(0));
            let total = self.stages.len() * executors.len();
            let all = parallel::map(executors, 4 * os::cores(), |&executor| {
                let (trial, mut findings) = (
                    Trial { executor, oracle: &self.oracle },
                    Findings::default(),
                );
                for stage in &self.stages {
                    if findings.certain.is_none() && stage.is_for(executor) {
                        trial.run(
                            &stage.entries(&self.oracle)?,
                            stage.time_budget,
                            &mut findings,
                        )?;
                    }
                    let done = done.fetch_add(1, Relaxed) + 1;
                    (self.observer)(Progress::Running { done, total });
                }
                // Only a real run has a time, and can bear a batch out.
                let heaviest =
                    findings.passed.iter().max_by_key(|case| case.weight);
                if let Some(case) =
                    heaviest.filter(|_| executor.history().1.is_empty())
                {
                    executor.real_on(case)?;
                }
                Ok(findings)
            })?;
            if discredited() == before {
                return Ok(all);
            }
        }
    }

    pub(crate) fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    /// What the problem's generator prints, if it has one.
    pub fn generate(&self, seed: u64, size: u64) -> Result<Option<String>> {
        self.generator
            .as_ref()
            .map(|generator| generator.input(seed, size))
            .transpose()
    }

    /// Whether the validator, if any, takes a case as legal.
    pub(crate) fn is_valid(&self, case: &Case) -> Result<bool> {
        self.oracle
            .validator
            .as_ref()
            .map_or(Ok(true), |validator| validator.accepts(case))
    }

    /// Whether the validator and the reference, if any, take a case as legal.
    pub fn is_legal(&self, case: &Case) -> Result<bool> {
        if !self.is_valid(case)? {
            return Ok(false);
        }
        let run = self
            .reference
            .as_ref()
            .map(|program| program.executor.real_on(case));
        let solved = run.transpose()?.filter(|run| run.fault.is_none());
        Ok(solved.is_none_or(|run| self.task.admits(case, &run.output)))
    }
}
