//! Reading input that was pasted from a web page or saved by any editor.

mod lines;
mod words;

use std::fmt;
use std::ops::RangeInclusive;

pub(crate) use lines::Lines;
pub(crate) use words::{Line, describe};

/// An input, and what was passed over to find it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The input.
    pub value: T,
    /// A sentence for each stretch of text that was skipped.
    pub notes: Vec<String>,
}

/// Why an input was refused, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct InputError {
    line: usize,
    column: usize,
    cause: String,
}

impl InputError {
    pub(crate) fn new(
        line: usize,
        column: usize,
        cause: impl fmt::Display,
    ) -> Self {
        Self { line, column, cause: cause.to_string() }
    }
}

/// The lines of prose on one side of the input.
#[derive(Default)]
pub(crate) struct Skipped(Option<RangeInclusive<usize>>);

impl Skipped {
    pub(crate) fn add(&mut self, line: usize) {
        let first = self.0.as_ref().map_or(line, |lines| *lines.start());
        self.0 = Some(first..=line);
    }

    pub(crate) fn note(self, place: &str) -> Option<String> {
        let (first, last) = self.0?.into_inner();
        Some(if first == last {
            format!("skipped the text {place} (line {first})")
        } else {
            format!("skipped the text {place} (lines {first} to {last})")
        })
    }
}
