//! Solutions that are one function or one class, and not a whole program.
//!
//! Each language has a harness. It reads one JSON value a line, converts each
//! to the type of its parameter, and makes the call. Then it writes [`MARK`], the
//! call's nanoseconds, a space and the result as JSON. With [`DRY_RUN`] set, it
//! stops short of the call, and writes the mark and `misfit` if the arguments do
//! not convert.
//!
//! A class gets two lines: the names of its constructor and of the methods to
//! call, and a list of arguments for each. Its result is the list of theirs. If
//! the input goes on, a harness makes another call in the same process.
//!
//! What the function prints is thrown away as cheaply as can be, but for a dot
//! to show that it did. If it still makes 256 MB of text to print, the harness
//! writes the mark and `flood`, and fails.

mod entry;
pub(crate) mod script;
mod signature;

use std::time::Duration;

pub(crate) use entry::Entry;
pub use signature::{NodeClass, Nodes};

/// JSON escapes this character, so no result holds it.
const MARK: char = '\u{1e}';
pub(crate) const DRY_RUN: &str = "VERSUS_DRY_RUN";

/// What a function may print in ways that its harness cannot stop.
pub(crate) const MOST_PRINTED: u64 = 64 * crate::MEGABYTE;

/// What a harness may take to read a byte of its input.
const READING: Duration = Duration::from_nanos(250);

/// The function that a problem asks for, or the class and its constructor.
#[derive(Clone, Default, Hash)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// What each parameter is, where the solution declares no type.
    pub nodes: Vec<Option<Nodes>>,
    /// The lines of an input that fits a type only if every input does.
    pub widest: Vec<String>,
    pub answer: Answer,
    /// A function has none.
    pub methods: Vec<String>,
}

/// What is checked of a call. An argument is known by its place.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
pub enum Answer {
    #[default]
    Returned,
    /// The argument, as the call leaves it.
    Changed(usize),
    /// So many of its first elements as the call returns.
    Prefix(usize),
}

impl Function {
    /// Whether what is checked of a call is surely memory that the call has made.
    pub fn makes_result(&self) -> bool {
        self.answer == Answer::Returned
            && self.methods.is_empty()
            && self.nodes.iter().all(Option::is_none)
    }

    /// A call with the widest arguments, by their names.
    pub(crate) fn wanted(&self) -> String {
        if !self.methods.is_empty() {
            return self.widest.join(" ");
        }
        let arguments = self
            .parameters
            .iter()
            .zip(&self.widest)
            .map(|(name, value)| format!("{name} = {value}"));
        format!("{}({})", self.name, arguments.collect::<Vec<_>>().join(", "))
    }
}

/// Whether the harness's last word is this one.
pub(crate) fn ends_with(printed: &str, word: &str) -> bool {
    printed.rsplit_once(MARK).is_some_and(|(_, last)| last.trim() == word)
}

/// Whether anything comes before the harness's own output.
pub(crate) fn prints(printed: &str) -> bool {
    !printed.is_empty() && !printed.starts_with(MARK)
}

/// The time that a process needs beside its call's.
pub(crate) fn overhead(lead: Duration, input: &str) -> Duration {
    lead + READING * input.len() as u32
}

/// The calls' time and a line for each result, from all that the process printed.
/// There is neither if the function ended the process.
pub(crate) fn result(printed: &str) -> Option<(Duration, String)> {
    let calls = printed.split(MARK).skip(1).filter_map(|part| {
        let (time, json) = part.lines().next()?.split_once(' ')?;
        Some((Duration::from_nanos(time.parse().ok()?), format!("{json}\n")))
    });
    calls.reduce(|(sum, lines), (time, line)| (sum + time, lines + &line))
}

/// What is to be checked of all that a process printed: a call's result, or else
/// the whole.
pub(crate) fn answer(printed: String, is_call: bool) -> String {
    if is_call { result(&printed).unwrap_or_default().1 } else { printed }
}
