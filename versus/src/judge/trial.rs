//! One solution's runs: to its first failure, and on to a smaller one.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use problems::Verdict;

use super::crew::{Crew, Runner};
use super::grade::{grade, most_output_bytes};
use super::sieve::sift;
use super::supervisor::{Limits, Order, Program, Usage};
use super::toolchain::Built;
use crate::topic::{Cases, Statement};

/// What the runtimes say when they run out of memory, and out of stack.
const OUT_OF_MEMORY: [&str; 3] =
    ["MemoryError", "std::bad_alloc", "memory allocation of"];
const OUT_OF_STACK: [&str; 3] =
    ["StackOverflowError", "RecursionError", "overflowed its stack"];

/// One run of a solution on one input.
#[derive(Clone)]
pub struct Run<I> {
    pub input: I,
    pub verdict: Verdict,
    pub usage: Usage,
    /// What it printed, unless that was right.
    pub output: String,
    /// The telling part of its standard error, unless it was right.
    pub errors: String,
}

pub struct Trial<'a, P: Cases> {
    pub crew: &'a mut Crew,
    pub progress: &'a ProgressBar,
    pub built: &'a Built,
    pub limits: Limits,
    pub runs: Vec<Run<P::Input>>,
    /// How many more inputs the sieve has passed.
    pub sifted: usize,
}

impl<P: Cases> Trial<'_, P> {
    /// Runs the new ones among `inputs` until `enough` says so of a run, and
    /// returns the first such run.
    pub fn run_until(
        &mut self,
        inputs: impl Iterator<Item = P::Input> + Send,
        enough: impl Fn(&Run<P::Input>) -> bool + Sync,
    ) -> Result<Option<&Run<P::Input>>> {
        let Self { crew, progress, built, limits, runs, .. } = self;
        let mut tried: HashSet<_> =
            runs.iter().map(|run| run.input.clone()).collect();
        let inputs = inputs.filter(|input| tried.insert(input.clone()));
        let new = crew.until(inputs, |runner, input| {
            let run = Run::new::<P>(runner, &built.program, *limits, input)?;
            progress.inc(1);
            Ok(match enough(&run) {
                true => ControlFlow::Break((run, true)),
                false => ControlFlow::Continue((run, false)),
            })
        })?;
        let first = new
            .iter()
            .position(|(_, enough)| *enough)
            .map(|at| runs.len() + at);
        runs.extend(new.into_iter().map(|(run, _)| run));
        Ok(first.map(|at| &runs[at]))
    }

    /// Goes through `inputs` to the first with a verdict that is `wanted`, and
    /// returns that verdict. It lets the sieve pass over those that it can.
    pub fn hunt(
        &mut self,
        mut inputs: impl Iterator<Item = P::Input> + Send,
        wanted: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Option<Verdict>> {
        let wanted = |run: &Run<P::Input>| wanted(run.verdict);
        let Some(sieve) = &self.built.sieve else {
            return Ok(self.run_until(inputs, wanted)?.map(|run| run.verdict));
        };
        // Small batches come first, in case the search ends early.
        for size in [16, 200].into_iter().chain(std::iter::repeat(1000)) {
            let batch: Vec<_> = inputs.by_ref().take(size).collect();
            if batch.is_empty() {
                break;
            }
            let suspects = sift::<P>(self.crew, sieve, self.limits, &batch)?;
            let passed = batch.len() - suspects.len();
            self.sifted += passed;
            self.progress.inc(passed as u64);
            if let Some(run) = self.run_until(suspects.into_iter(), wanted)? {
                return Ok(Some(run.verdict));
            }
        }
        Ok(None)
    }

    /// The run with this verdict whose input is smallest.
    pub fn smallest(&self, verdict: Verdict) -> Option<&Run<P::Input>> {
        let alike = self.runs.iter().filter(|run| run.verdict == verdict);
        alike.min_by_key(|run| P::weight(&run.input))
    }

    /// Looks for ever smaller inputs with this verdict. Returns whether it ran
    /// out of inputs to try before it ran out of time.
    pub fn shrink(
        &mut self,
        verdict: Verdict,
        statement: &Statement,
        budget: Duration,
    ) -> Result<bool> {
        let began = Instant::now();
        while let Some(best) =
            self.smallest(verdict).map(|run| run.input.clone())
        {
            let mut out_of_time = false;
            let smaller =
                P::smaller(&best).filter(|input| statement.allows::<P>(input));
            let in_time = smaller.take_while(|_| {
                out_of_time = began.elapsed() >= budget;
                !out_of_time
            });
            // The sieve sees wrong outputs and crashes, but not time or memory.
            let found = if verdict >= Verdict::RuntimeError {
                self.hunt(in_time, |it| it == verdict)?.is_some()
            } else {
                self.run_until(in_time, |run| run.verdict == verdict)?.is_some()
            };
            if !found {
                return Ok(!out_of_time);
            }
        }
        Ok(true)
    }
}

impl<I: ToString> Run<I> {
    fn new<P: Cases<Input = I>>(
        runner: &mut Runner,
        program: &Program,
        limits: Limits,
        input: I,
    ) -> Result<Self> {
        let expected = P::expected(&input);
        let most_output_bytes = most_output_bytes(&expected);
        let order =
            Order { program: program.clone(), limits, most_output_bytes };
        let mut usage =
            runner.run(&order, &input.to_string())?.map_err(|cause| {
                anyhow!("cannot run {}: {cause}", program.words[0].display())
            })?;
        let output = runner.output(most_output_bytes + 1)?;
        let mut output = String::from_utf8_lossy(&output).into_owned();
        let graded = grade(&output, &expected);

        let crashed = usage.crash.is_some();
        let errors = if crashed || graded != Verdict::Accepted {
            runner.errors()?
        } else {
            String::new()
        };
        let died_of = |signs: [&str; 3]| {
            crashed && signs.iter().any(|sign| errors.contains(sign))
        };
        usage.stack_overflow |= died_of(OUT_OF_STACK);
        let faults = [
            (usage.time > limits.time, Verdict::TimeLimit),
            (usage.peak_bytes > limits.memory_bytes, Verdict::MemoryLimit),
            (died_of(OUT_OF_MEMORY), Verdict::MemoryLimit),
            (crashed, Verdict::RuntimeError),
        ];
        let faults = faults.into_iter().filter(|(found, _)| *found);
        let verdict =
            faults.map(|(_, verdict)| verdict).fold(graded, Verdict::min);

        // Thousands of runs are kept, and only a wrong answer is read whole.
        match verdict {
            Verdict::WrongAnswer => {}
            Verdict::Accepted => output = String::new(),
            _ => output = output.chars().take(4096).collect(),
        }
        Ok(Self {
            input,
            verdict,
            usage,
            output,
            errors: telling_part(&errors),
        })
    }
}

/// Java and Rust give the cause first, and then the stack; Python, last.
fn telling_part(errors: &str) -> String {
    const LINES: usize = 5;
    let lines: Vec<_> = errors.lines().collect();
    let is_cause = |line: &&str| {
        line.contains("Exception in thread") || line.contains("panicked")
    };
    let first = lines
        .iter()
        .position(is_cause)
        .unwrap_or(lines.len().saturating_sub(LINES));
    crate::render::excerpt(
        &lines[first..]
            .iter()
            .take(LINES)
            .copied()
            .collect::<Vec<_>>()
            .join("\n"),
        LINES,
    )
}
