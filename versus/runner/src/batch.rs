//! Tries a solution on thousands of inputs without starting thousands of JVMs
//! or interpreters.
//!
//! A language's batch runner reads frames and writes one for each. A frame is a line
//! with a length in bytes, and then those bytes. A crash is the line `-1`.

use std::io::{BufRead, Read};
use std::time::Duration;

use anyhow::Result;

use crate::pool::WorkerPool;
use crate::supervisor::{Order, Program};
use crate::{Company, Limits, MEGABYTE};

/// A batch runner is ended once it has printed this much.
const MOST_OUTPUT_BYTES: u64 = 16 * MEGABYTE;

pub fn run(
    pool: &WorkerPool,
    batch: &Program,
    inputs: &[&str],
    limits: Limits,
) -> Result<(Vec<Option<String>>, Duration)> {
    let order = Order {
        program: batch.clone(),
        sandbox: pool.sandbox,
        // Past runs leave garbage.
        limits: Limits { memory_bytes: limits.memory_bytes * 2, ..limits },
        most_output_bytes: MOST_OUTPUT_BYTES,
        in_laps: true,
    };
    let frames = inputs.iter().map(|input| frame(input));
    let report =
        pool.run(&order, &frames.collect::<String>(), Company::Shared)?;
    // However it ends, what it printed until then stands.
    let mut rest = &report.output[..];
    let outputs =
        std::iter::from_fn(|| read_frame(&mut rest)).take(inputs.len());
    Ok((outputs.collect(), report.reply.unwrap_or_default().time))
}

pub fn frame(text: &str) -> String {
    format!("{}\n{text}", text.len())
}

pub fn read_frame(from: &mut impl BufRead) -> Option<Option<String>> {
    let (mut line, mut text) = (String::new(), Vec::new());
    from.take(20).read_line(&mut line).ok()?;
    let length: i64 = line.strip_suffix('\n')?.parse().ok()?;
    let Ok(length) = u64::try_from(length) else { return Some(None) };
    from.take(length.min(MOST_OUTPUT_BYTES)).read_to_end(&mut text).ok()?;
    (text.len() as u64 == length)
        .then(|| Some(String::from_utf8_lossy(&text).into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_hold_any_text_and_one_cut_short_is_dropped() {
        let mut rest = &b"3\n\n\0\n-1\n0\n9\ncut"[..];
        let frames: Vec<_> =
            std::iter::from_fn(|| read_frame(&mut rest)).collect();
        assert_eq!(frames, [Some("\n\0\n".into()), None, Some(String::new())]);
    }
}
