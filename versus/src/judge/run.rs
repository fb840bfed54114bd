//! One run of a solution, and its verdict.

use anyhow::{Result, anyhow};
use problems::{Problem, Verdict};

use super::crew::Runner;
use super::errors::{OUT_OF_MEMORY, OUT_OF_STACK, telling_part};
use super::grade::{grade, most_output_bytes, same_words};
use super::supervisor::{Limits, Order, Program, Usage};

#[derive(Clone)]
pub struct Run<I> {
    pub input: I,
    pub verdict: Verdict,
    /// Whether it printed the right words, badly laid out.
    pub layout_only: bool,
    pub usage: Usage,
    /// What it printed, unless that was right.
    pub output: String,
    /// The telling part of its standard error, unless it was right.
    pub errors: String,
}

/// What a smaller input must keep of a failure: the verdict, and whether only
/// the layout is wrong.
pub type Symptom = (Verdict, bool);

impl<I: ToString> Run<I> {
    pub fn new<P: Problem<Input = I>>(
        runner: &mut Runner,
        program: &Program,
        limits: Limits,
        input: I,
    ) -> Result<Self> {
        let expected = P::expected(&input);
        let most_output_bytes = most_output_bytes(&expected);
        let order =
            Order { program: program.clone(), limits, most_output_bytes };
        let mut usage = start(runner, &order, &input.to_string())?;
        let output = runner.output(most_output_bytes + 1)?;
        let mut output = String::from_utf8_lossy(&output).into_owned();
        let graded = grade(&output, &expected);

        let crashed = usage.crash.is_some();
        let errors = if crashed || graded != Verdict::Accepted {
            runner.errors()?
        } else {
            String::new()
        };
        let died_of = |signs: &[&str]| {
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
        let layout_only =
            verdict == Verdict::WrongAnswer && same_words(&output, &expected);

        // Thousands of runs are kept, and only a wrong answer is read whole.
        match verdict {
            Verdict::WrongAnswer => {}
            Verdict::Accepted => output = String::new(),
            _ => output = output.chars().take(4096).collect(),
        }
        let errors = telling_part(&errors);
        Ok(Self { input, verdict, layout_only, usage, output, errors })
    }

    pub fn symptom(&self) -> Symptom {
        (self.verdict, self.layout_only)
    }

    /// Whether its numbers are right, however they are laid out.
    pub fn is_right_in_substance(&self) -> bool {
        self.verdict == Verdict::Accepted || self.layout_only
    }
}

/// Runs a program. That it cannot even start is the user's error.
pub fn start(runner: &mut Runner, order: &Order, input: &str) -> Result<Usage> {
    let name = order.program.words[0].display();
    runner
        .run(order, input)?
        .map_err(|cause| anyhow!("cannot run {name}: {cause}"))
}
