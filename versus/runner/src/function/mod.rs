//! Solutions that are one function, and not a whole program.
//!
//! Each language has a harness. It reads one JSON value a line, converts each
//! to the type of its parameter, and makes the call. Then it writes [`MARK`], the
//! call's nanoseconds, a space and the result as JSON. With [`DRY_RUN`] set, it
//! stops short of the call, and writes the mark and `misfit` if the arguments do
//! not convert.
//!
//! What the function prints is thrown away as cheaply as can be, but for a dot
//! to show that it did. If it still makes 256 MB of text to print, the harness
//! writes the mark and `flood`, and fails.

mod entry;
pub(crate) mod script;

use std::time::Duration;

pub(crate) use entry::Entry;

/// JSON escapes this character, so no result holds it.
const MARK: char = '\u{1e}';
pub(crate) const DRY_RUN: &str = "VERSUS_DRY_RUN";

/// What a function may print in ways that its harness cannot stop.
pub(crate) const MOST_PRINTED: u64 = 64 * crate::MEGABYTE;

/// What a harness may take to read a byte of its input.
const READING: Duration = Duration::from_nanos(250);

/// The function that a problem asks for.
#[derive(Clone, Hash)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    /// For each parameter, JSON that fits a type only if every input does.
    pub widest: Vec<String>,
}

impl Function {
    /// A call with the widest arguments, by their names.
    pub(crate) fn wanted(&self) -> String {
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

/// The call's time and its result, from all that the process printed. There is
/// neither if the function ended the process.
pub(crate) fn result(printed: &str) -> Option<(Duration, String)> {
    let (time, json) =
        printed.rsplit_once(MARK)?.1.lines().next()?.split_once(' ')?;
    Some((Duration::from_nanos(time.parse().ok()?), format!("{json}\n")))
}

/// What is to be checked of all that a process printed: a call's result, or else
/// the whole.
pub(crate) fn answer(printed: String, is_call: bool) -> String {
    if is_call { result(&printed).unwrap_or_default().1 } else { printed }
}
