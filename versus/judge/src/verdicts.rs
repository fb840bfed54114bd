//! Holds a session's contest, and gathers its results.

use std::sync::Arc;

use anyhow::Result;
use runner::Built;

use crate::contest::Contest;
use crate::helpers::{Check, Checker, Generator};
use crate::oracle::Scales;
use crate::program::Program;
use crate::session::Entrant;
use crate::{Doubt, Expected, Judged, Judgement, Outcome, Ran, Session};

impl Session<'_> {
    pub fn judge(&self) -> Result<Judgement> {
        let [reference, checker, validator, generator] = self.helpers();
        let checker =
            checker.map(|(name, program)| Checker::new(name, program));
        let (mut plan, mut doubts) = (self.plan.clone(), Vec::new());
        if let Some((name, program)) = generator {
            let (cases, refusals) = Generator { name, program }.cases(
                self.task,
                self.options.seed,
                self.largest_size,
            )?;
            let count = refusals.len();
            doubts.extend(
                refusals
                    .into_iter()
                    .next()
                    .map(|why| Doubt::IllegalInputs { count, why }),
            );
            let (large, mut small): (Vec<_>, Vec<_>) =
                cases.into_iter().partition(|it| it.heavy);
            small.sort_by_key(|case| case.weight);
            plan.random.splice(..0, small);
            plan.large.extend(large);
        }

        let runnable = self
            .entrants
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((at, self.program(it)?)));
        let (places, programs): (Vec<_>, Vec<_>) = runnable.unzip();
        let entrants = places
            .iter()
            .zip(&programs)
            .map(|(&at, it)| (&self.entrants[at].solution, it as &dyn Program));
        let (results, more_doubts) = Contest {
            scales: Scales {
                task: self.task,
                checker: checker.as_ref().map(|it| it as &dyn Check),
            },
            plan: &plan,
            entrants: entrants.collect(),
            reference: reference
                .as_ref()
                .map(|(name, it)| (*name, it as &dyn Program)),
            validator: validator
                .as_ref()
                .map(|(name, it)| (*name, it as &dyn Program)),
            shrink_time: self.options.shrink_time,
            progress: self.progress,
        }
        .hold()?;
        doubts.extend(more_doubts);

        let mut results =
            results.into_iter().map(|ran| renumbered(ran, &places));
        let solutions =
            self.entrants.iter().map(|Entrant { solution, limits, build }| {
                Judged {
                    solution: solution.clone(),
                    limits: *limits,
                    outcome: match build {
                        Ok(Built { fallback, chosen, .. }) => {
                            let ran =
                                results.next().expect("each has a result");
                            Outcome::Ran(
                                Ran {
                                    fallback: *fallback,
                                    chosen: *chosen,
                                    ..ran
                                }
                                .into(),
                            )
                        }
                        Err(why) => Outcome::Unbuilt(why.clone()),
                    },
                }
            });
        Ok(Judgement { solutions: solutions.collect(), doubts })
    }
}

/// The contest numbers only the solutions that run, and the results all.
fn renumbered(mut ran: Ran, places: &[usize]) -> Ran {
    if let Some(failure) = &mut ran.failure {
        let mut expected = Expected::clone(&failure.run.expected);
        let voters =
            expected.votes.iter_mut().flat_map(|vote| &mut vote.voters);
        voters.for_each(|voter| *voter = places[*voter]);
        failure.run.expected = Arc::new(expected);
    }
    ran
}
