//! Builds programs for one problem, each under the limits that are its due.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use locale::say;
use runner::{Limits, Runner, Source, Unavailable, Unbuilt, Unit, Variety, os};

use crate::options::Observer;
use crate::problem_programs::ProblemProgram;
use crate::program::{Process, Program};
use crate::witnesses::Witnesses;
use crate::{
    Allowances, Options, Origin, ProblemPrograms, Solution, Submission, Suite,
    Task, Terms, Unread, parallel,
};

/// For a checker, a validator or a generator.
const GENEROUS: Limits =
    Limits { time: Duration::from_secs(20), memory_bytes: 2 << 30 };

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub runner: &'a Arc<Runner>,
    pub task: &'a dyn Task,
    pub options: &'a Options,
}

impl<'a> Builder<'a> {
    /// A suite, with its inputs drawn while the solutions are built.
    pub fn for_judging(
        self,
        solutions: &[Solution],
        observer: Observer<'a>,
    ) -> Result<(Suite<'a>, Vec<Submission>)> {
        let suite = self.suite(observer)?;
        let submissions = thread::scope(|scope| {
            if !solutions.is_empty() {
                scope.spawn(|| suite.plan());
            }
            self.submissions(solutions)
        });
        Ok((suite, submissions?))
    }

    /// A suite, with the problem's own programs built.
    pub fn suite(self, observer: Observer<'a>) -> Result<Suite<'a>> {
        let mut sources = self.task.programs();
        sources.reference = self.usable_reference(sources.reference)?;
        let proven = sources.reference.clone().filter(|_| {
            self.options.trusted.is_none()
                && matches!(
                    self.task.terms().origin,
                    Origin::Folder { .. } | Origin::Page(_)
                )
        });
        let proven = proven
            .map(|source| self.limits(&Solution::File(source)))
            .transpose()?;
        let reference = self.options.trusted.clone().or(sources.reference);
        // A slow reference is cut off where a solution would be.
        let time = reference
            .clone()
            .map(|source| self.limits(&Solution::File(source)))
            .transpose()?;
        let orders = [
            (reference, true, time.unwrap_or(GENEROUS).time),
            (sources.checker, false, GENEROUS.time),
            (sources.validator, false, GENEROUS.time / 2),
            (sources.generator, false, GENEROUS.time),
        ];
        let built = parallel::map(
            &orders,
            os::cores(),
            |(source, is_solution, time)| {
                source
                    .clone()
                    .map(|source| {
                        self.problem_program(source, *is_solution, *time)
                    })
                    .transpose()
            },
        )?;
        let [reference, checker, validator, generator] =
            [0, 1, 2, 3].map(|at| built[at].clone());
        let programs = ProblemPrograms {
            reference,
            checker,
            validator,
            generator,
            largest_size: sources.largest_size,
        };
        let mut suite = Suite::new(self.task, self.options, programs, observer);
        suite.oracle.proven = proven;
        suite.oracle.witnesses = Witnesses::new(Box::new(move || {
            let sources = self.task.witnesses().into_iter();
            self.submissions(&Vec::from_iter(sources.map(Solution::File)))
        }));
        suite.for_pypy = Box::new(move |source| self.for_pypy(source));
        Ok(suite)
    }

    /// A witness stands in for a reference that needs what this machine lacks.
    fn usable_reference(self, own: Option<Source>) -> Result<Option<Source>> {
        let witnesses = self.task.witnesses();
        for source in
            own.iter().filter(|_| !witnesses.is_empty()).chain(&witnesses)
        {
            if self
                .build(&Solution::File(source.clone()), true, GENEROUS)?
                .is_ok()
            {
                return Ok(Some(source.clone()));
            }
        }
        Ok(own)
    }

    fn for_pypy(self, source: &Source) -> Result<Option<Submission>> {
        if !self.runner.can_try_pypy(source)? {
            return Ok(None);
        }
        let source = Source { variety: Variety::PyPy, ..source.clone() };
        Ok(self.submissions(&[Solution::File(source)])?.pop())
    }

    pub fn submissions(
        self,
        solutions: &[Solution],
    ) -> Result<Vec<Submission>> {
        let lanes = (os::cores() / solutions.len().max(1)).max(1);
        parallel::map(solutions, os::cores(), |solution| {
            let limits = self.limits(solution)?;
            let program = self.build(solution, true, limits)?;
            Ok(Submission::new(solution.clone(), limits, program, lanes))
        })
    }

    fn problem_program(
        self,
        source: Source,
        is_solution: bool,
        time: Duration,
    ) -> Result<ProblemProgram> {
        let solution = Solution::File(source.clone());
        let build =
            self.build(&solution, is_solution, Limits { time, ..GENEROUS })?;
        let program = build.map_err(|why| {
            anyhow!(say!(
                "cannot build {}: {why}",
                "빌드할 수 없습니다: {}: {why}",
                source.name
            ))
        })?;
        Ok(ProblemProgram::new(source, program))
    }

    fn limits(self, solution: &Solution) -> Result<Limits> {
        let (options, Terms { limits: stated, allowances, .. }) =
            (self.options, self.task.terms());
        let granted =
            if options.no_allowance { Allowances::None } else { allowances };
        let allowed =
            match solution.source().filter(|_| granted != Allowances::None) {
                Some(source) => self.runner.allowed(source, stated)?,
                None => stated,
            };
        let time = if granted == Allowances::Both {
            allowed.time
        } else {
            stated.time
        };
        Ok(Limits {
            time: options.time_limit.unwrap_or(time),
            memory_bytes: options.memory_bytes.unwrap_or(allowed.memory_bytes),
        })
    }

    fn build(
        self,
        solution: &Solution,
        is_solution: bool,
        limits: Limits,
    ) -> Result<Result<Arc<dyn Program>, Unbuilt>> {
        let Terms { function, origin, .. } = self.task.terms();
        let function = function.filter(|_| is_solution);
        let build = match solution {
            _ if origin.unread() == Unread::Call => {
                Err(Unavailable::NoCall.into())
            }
            Solution::Command(_, words) => {
                Ok(self.runner.command(words.clone(), limits)?)
            }
            Solution::File(source) => self.runner.build(Unit {
                source,
                function: function.as_ref(),
                limits,
                original: None,
                is_timed: is_solution,
            })?,
        };
        let build = build.map_err(|why| match (why, origin) {
            (Unbuilt::Misfit { wanted, .. }, Origin::Page(_)) => {
                Unavailable::OtherCall { wanted }.into()
            }
            (why, _) => why,
        });
        let (runner, source) =
            (self.runner.clone(), solution.source().cloned());
        Ok(build.map(|built| {
            Arc::new(Process { runner, built, source, function }) as _
        }))
    }
}
