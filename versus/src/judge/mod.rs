//! Judges members' solutions.
//!
//! A [`Solution`] is built by its `toolchain` and run by the `crew`, a
//! `supervisor` for each core. Its `trial` goes as far as the first failure.
//! That gets a `diagnosis`, or else it is shrunk, and the `report` explains it.

mod crew;
mod diagnosis;
mod errors;
pub mod grade;
mod hints;
mod java;
mod options;
pub mod pairs;
pub mod report;
mod results;
mod run;
mod sieve;
mod solution;
pub mod supervisor;
mod toolchain;
mod trial;

use std::collections::{BTreeMap, BTreeSet};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use crew::{Crew, Runner};
use hints::Hint;
pub use options::Options;
use problems::Verdict;
pub use results::{Failure, Judged, Outcome, Ran};
pub use solution::{Selection, Solution};
use supervisor::{Limits, Order, Program};
use toolchain::{Build, Built, Toolchain};
use trial::Trial;

use crate::code::Syntax;
use crate::terminal;
use crate::topic::{Cases, Statement, counterexample};

/// How many random inputs a diagnosis must hold on, beside the designed ones.
const DIAGNOSING_INPUTS: usize = 50;

type Toolchains = BTreeMap<Syntax, Toolchain>;

pub fn judge<P: Cases>(
    statement: &Statement,
    solutions: Vec<Solution>,
    options: &Options,
) -> Result<Vec<Judged<P>>> {
    let own_cases = match &options.cases {
        Some(folder) => pairs::load::<P>(folder, statement)?,
        None => Vec::new(),
    };
    let progress = terminal::progress(solutions.len());
    progress.set_message("compiling");
    let crew = &mut Crew::hire()?;
    let limits =
        |solution: &Solution| options.limits(statement, solution.syntax());

    let (designed, built) = thread::scope(|scope| {
        let designing =
            scope.spawn(|| design::<P>(statement, own_cases, options.seed));
        let built = find_toolchains(crew, &solutions).and_then(|toolchains| {
            let builds = crew.each(solutions.iter(), |runner, solution| {
                progress.inc(1);
                build(solution, &toolchains, limits(solution), runner)
            })?;
            Ok((toolchains, builds))
        });
        (designing.join().expect("designing cases cannot fail"), built)
    });
    let (toolchains, builds) = built?;

    let inputs = designed.len() + options.random::<P>().count();
    let (mut judged, total) = (Vec::new(), solutions.len());
    for (solution, build) in solutions.into_iter().zip(builds) {
        let (syntax, limits) = (solution.syntax(), limits(&solution));
        let outcome = match build {
            None => Outcome::NoToolchain,
            Some(Err(complaint)) => Outcome::NotCompiled(complaint),
            Some(Ok(built)) => {
                let (at, name) =
                    (judged.len() + 1, terminal::harmless(solution.name()));
                progress.set_message(format!("{at}/{total} {name}"));
                progress.set_position(0);
                progress.set_length(inputs as u64);

                let mut trial = Trial {
                    crew,
                    progress: &progress,
                    built: &built,
                    limits,
                    runs: vec![],
                    sifted: 0,
                };
                let failure = examine(
                    &mut trial, &solution, statement, &designed, options,
                )?;
                let floor = syntax.map(|syntax| toolchains[&syntax].floor);
                Outcome::Ran(Ran::new(&trial, failure, floor).into())
            }
        };
        let hint = hint(&solution, &outcome);
        judged.push(Judged { solution, limits, outcome, hint });
    }
    Ok(judged)
}

/// The cases that every solution gets, the likeliest to fail first.
fn design<P: Cases>(
    statement: &Statement,
    own: Vec<P::Input>,
    seed: u64,
) -> Vec<P::Input> {
    let mut cases: Vec<_> =
        P::PITFALLS.iter().filter_map(counterexample).collect();
    cases.sort_by_key(P::weight);
    cases.extend(own.into_iter().chain(P::designed(seed)));
    cases.retain(|input| statement.allows::<P>(input));
    cases
}

fn find_toolchains(
    crew: &mut Crew,
    solutions: &[Solution],
) -> Result<Toolchains> {
    let needed: BTreeSet<_> =
        solutions.iter().filter_map(Solution::syntax).collect();
    let found = crew.each(needed.into_iter(), |runner, syntax| {
        Ok(Toolchain::find(syntax, runner)?.map(|found| (syntax, found)))
    })?;
    Ok(found.into_iter().flatten().collect())
}

/// `None` if there is no toolchain for it.
fn build(
    solution: &Solution,
    toolchains: &Toolchains,
    limits: Limits,
    runner: &mut Runner,
) -> Result<Option<Build>> {
    match solution {
        Solution::File(source, syntax) => {
            let toolchain = toolchains.get(syntax);
            toolchain
                .map(|it| it.build(&source.text, limits, runner))
                .transpose()
        }
        Solution::Command(_, words) => {
            let program = Program {
                words: words.clone(),
                folder: runner.new_folder()?.into(),
            };
            // A mistyped command is refused before anything is judged.
            let limits = Limits { time: Duration::ZERO, ..limits };
            run::start(
                runner,
                &Order {
                    program: program.clone(),
                    limits,
                    most_output_bytes: 0,
                },
                "",
            )?;
            Ok(Some(Ok(Built::plain(program))))
        }
    }
}

/// Runs the cases as far as a failure, and then looks into it.
fn examine<P: Cases>(
    trial: &mut Trial<P>,
    solution: &Solution,
    statement: &Statement,
    designed: &[P::Input],
    options: &Options,
) -> Result<Option<Failure<P>>> {
    // A wrong layout is the failure only if no worse one lies behind it.
    let is_wrong = |run: &run::Run<P::Input>| !run.is_right_in_substance();
    let wrong = trial.run_until(designed.iter().cloned(), is_wrong)?;
    let layout =
        trial.runs.iter().find(|run| run.layout_only).map(run::Run::symptom);
    let failed = match wrong.or(layout) {
        None => trial.hunt(options.random::<P>(), |run| {
            run.verdict != Verdict::Accepted
        })?,
        found => found,
    };
    let Some(symptom) = failed else { return Ok(None) };

    // A solution that never sees its input says nothing about its algorithm.
    let redirect =
        solution.source().and_then(|it| Hint::find(hints::Kind::Redirect, it));
    let pitfall = if redirect.is_some() && is_wrong(&trial.runs[0]) {
        None
    } else {
        let random = options.random::<P>().take(DIAGNOSING_INPUTS);
        let cases: Vec<_> = designed.iter().cloned().chain(random).collect();
        diagnosis::diagnose(trial, solution.source(), statement, &cases)?
    };
    // A pitfall's own counter-example has been run, and none is smaller.
    let shrunk = pitfall.is_some() || {
        trial.progress.set_message(trial.progress.message() + ": shrinking");
        trial.shrink(symptom, statement, options.shrink_time)?
    };
    let run = trial.smallest(symptom).cloned();
    Ok(run.map(|run| Failure {
        run,
        pitfall,
        shrunk,
        bad_layout: layout.is_some(),
    }))
}

fn hint<P: Cases>(solution: &Solution, outcome: &Outcome<P>) -> Option<Hint> {
    let (source, failure) = (solution.source()?, outcome.failure()?);
    if failure.pitfall.is_some() {
        return None;
    }
    let prints_much =
        P::expected(&failure.run.input).lines().nth(1000).is_some();
    let slow_output = failure.run.verdict == Verdict::TimeLimit && prints_much;
    Hint::find(hints::Kind::Redirect, source).or_else(|| {
        Hint::find(hints::Kind::Flush, source).filter(|_| slow_output)
    })
}
