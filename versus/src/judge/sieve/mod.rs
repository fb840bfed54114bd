//! Tries a solution on thousands of inputs without starting thousands of JVMs
//! or interpreters.
//!
//! A small program beside this file runs it on a whole batch in one process.
//! That is not how a judge runs it, so the sieve gives no verdict: it only
//! picks the inputs that deserve a real run. A solution that it cannot run has
//! all its inputs picked.

use anyhow::Result;
use problems::{Problem, Verdict};

use super::crew::Crew;
use super::grade::{grade, most_output_bytes};
use super::supervisor::{Limits, Order, Program};
use crate::os;

pub const JAVA: &str = include_str!("Sieve.java");
pub const JAVA_CLASS: &str = "versus_.Sieve";
pub const PYTHON: &str = include_str!("sieve.py");

/// The inputs on which the solution did not print the right output.
pub fn sift<P: Problem>(
    crew: &mut Crew,
    sieve: &Program,
    limits: Limits,
    inputs: &[P::Input],
) -> Result<Vec<P::Input>> {
    let batches = inputs.chunks(inputs.len().div_ceil(os::cores()).max(1));
    let suspects = crew.each(batches, |runner, batch| {
        let expected: Vec<_> = batch.iter().map(P::expected).collect();
        let most_output_bytes = most_output_bytes(&expected.concat());
        // A batch takes longer than a run, and past runs leave garbage.
        let limits = Limits {
            time: limits.time.saturating_mul(2),
            memory_bytes: limits.memory_bytes * 2,
        };
        let order = Order { program: sieve.clone(), limits, most_output_bytes };
        let text: String =
            batch.iter().map(|input| format!("{input}\n")).collect();
        // However it ends, what it printed until then stands.
        let _ = runner.run(&order, &text)?;

        let output = runner.output(most_output_bytes)?;
        let output = String::from_utf8_lossy(&output);
        let mut outputs =
            output.split_inclusive('\0').filter_map(|it| it.strip_suffix('\0'));
        let suspects = batch.iter().zip(&expected).filter(|(_, expected)| {
            outputs.next().is_none_or(|output| {
                grade(output, expected) != Verdict::Accepted
            })
        });
        Ok(suspects.map(|(input, _)| input.clone()).collect::<Vec<_>>())
    })?;
    Ok(suspects.concat())
}
