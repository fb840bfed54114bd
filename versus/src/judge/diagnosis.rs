//! Names the pitfall that a failing solution has fallen into, if any.
//!
//! A wrong name is worse than none. So a pitfall is named only if the solution
//! does what it does on every case, and no other pitfall fits as well.

use std::sync::Mutex;

use anyhow::Result;
use problems::{Entry, Stop, Verdict};

use super::errors::OUT_OF_BOUNDS;
use super::grade::{most_output_bytes, same_words};
use super::run::Run;
use super::trial::Trial;
use crate::code::{Source, tokens};
use crate::topic::{Cases, Statement, counterexample};

/// Pitfalls that other slips can mimic, and a token that the real one has.
const TELLTALES: [(&str, &str); 1] = [("turn-tilde", "~")];

/// Runs the rest of `cases` for as long as some pitfall fits.
pub fn diagnose<P: Cases>(
    trial: &mut Trial<P>,
    source: Option<&Source>,
    statement: &Statement,
    cases: &[P::Input],
) -> Result<Option<&'static Entry<P>>> {
    let plausible = P::PITFALLS
        .iter()
        .filter(|entry| !lacks_telltale(source, entry.about.name));
    let suspects = plausible.filter_map(|entry| {
        let example = counterexample(entry)
            .filter(|input| statement.allows::<P>(input))?;
        // The latest runs are the failures, which rule out the most.
        let mut suspect = Suspect { entry, witnesses: vec![example] };
        trial.runs.iter().rev().all(|run| suspect.fits(run)).then(|| {
            let by_size = |input: &&P::Input| P::weight(input).0;
            let largest = cases.iter().rev().max_by_key(by_size);
            suspect.witnesses.extend(largest.cloned());
            suspect
        })
    });
    let suspects = Mutex::new(suspects.collect::<Vec<_>>());
    let left = || suspects.lock().expect("no worker panics");

    let rest = cases
        .iter()
        .filter(|input| left().iter().any(|s| s.is_tested_by(input)));
    trial.run_until(rest.cloned(), |run| {
        let mut left = left();
        left.retain(|suspect| suspect.fits(run));
        left.is_empty()
    })?;
    let mut left = left();
    left.retain(|suspect| suspect.is_witnessed_in(&trial.runs));
    Ok(if let [only] = &left[..] { Some(only.entry) } else { None })
}

fn lacks_telltale(source: Option<&Source>, pitfall: &str) -> bool {
    let Some(Source { text, syntax: Some(syntax), .. }) = source else {
        return false;
    };
    let mut wanted = TELLTALES.iter().filter(|(name, _)| *name == pitfall);
    wanted.any(|(_, telltale)| {
        tokens(text, *syntax).all(|token| token.text != *telltale)
    })
}

struct Suspect<P: Cases> {
    entry: &'static Entry<P>,
    /// Its counter-example, and the largest case.
    witnesses: Vec<P::Input>,
}

/// What a pitfall does with an input.
enum Forecast {
    Prints(String),
    Crashes(Stop),
    /// It runs or prints past its budget.
    GoesOn,
}

impl<P: Cases> Suspect<P> {
    fn forecast(&self, input: &P::Input) -> Forecast {
        let mut room = vec![0; most_output_bytes(&P::expected(input)) as usize];
        let mut rest = &mut room[..];
        match Stop::catch(|| self.entry.answer(input, &mut rest)) {
            Ok(Ok(())) => {
                let unused = rest.len();
                Forecast::Prints(
                    String::from_utf8_lossy(&room[..room.len() - unused])
                        .into(),
                )
            }
            Ok(Err(_)) | Err(Stop::OutOfTime) => Forecast::GoesOn,
            Err(stop) => Forecast::Crashes(stop),
        }
    }

    /// Waiting for a time-out is slow, so that is done only on the witnesses.
    fn is_tested_by(&self, input: &P::Input) -> bool {
        self.witnesses.contains(input)
            || !matches!(self.forecast(input), Forecast::GoesOn)
    }

    fn declared(&self) -> Option<Verdict> {
        self.entry.about.kind.mistake().map(|mistake| mistake.verdict)
    }

    fn fits(&self, run: &Run<P::Input>) -> bool {
        let fits_on = |input: &P::Input| match self.forecast(input) {
            Forecast::Prints(text) => match run.verdict {
                Verdict::WrongAnswer => same_words(&text, &run.output),
                Verdict::Accepted => text == P::expected(input),
                _ => false,
            },
            Forecast::Crashes(stop) => crashed_by(run, stop),
            // A real program may get further in its time than a pitfall does
            // in its budget.
            Forecast::GoesOn => {
                went_on(run)
                    || run.is_right_in_substance()
                        && self.declared() == Some(Verdict::TimeLimit)
            }
        };
        // Whether a crash comes before the goal can hang on the order in which
        // the moves are tried, and a mirror changes that order.
        fits_on(&run.input)
            || self.declared() == Some(Verdict::RuntimeError)
                && P::mirrors(&run.input).iter().any(fits_on)
    }

    /// On its witnesses no machine is fast enough to be excused.
    fn is_witnessed_in(&self, runs: &[Run<P::Input>]) -> bool {
        let mut on_witnesses =
            runs.iter().filter(|run| self.witnesses.contains(&run.input));
        on_witnesses.all(|run| {
            went_on(run)
                || !matches!(self.forecast(&run.input), Forecast::GoesOn)
        })
    }
}

fn crashed_by<I>(run: &Run<I>, stop: Stop) -> bool {
    // Native code crashes without a word.
    let out_of_bounds = run.errors.is_empty()
        || OUT_OF_BOUNDS.iter().any(|sign| run.errors.contains(sign));
    run.verdict == Verdict::RuntimeError
        && match stop {
            Stop::StackOverflow => run.usage.stack_overflow,
            _ => out_of_bounds && !run.usage.stack_overflow,
        }
}

fn went_on<I>(run: &Run<I>) -> bool {
    matches!(
        run.verdict,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
    )
}
