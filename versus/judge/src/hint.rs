//! A line of the source, where the runs bear out that it is the cause.

use anyhow::Result;
use runner::{Source, hints};

use crate::program::{Pace, Program};
use crate::{Run, Verdict};

/// With fewer lines than this to print, flushing each costs no verdict.
const MANY_LINES: usize = 1000;

/// Each with the line's number.
#[derive(Clone, Copy)]
pub enum Hint {
    /// It opens a file, and does the same with no input at all.
    Redirect(usize),
    /// It flushes again and again, and ran out of time while printing.
    Flush(usize),
    /// It crashed when the sandbox refused what this line asked for.
    Refused(usize),
}

impl Hint {
    pub(crate) fn find(
        source: &Source,
        program: &dyn Program,
        run: &Run,
        was_ever_right: bool,
    ) -> Result<Option<Self>> {
        let seen = &run.execution;
        if program.is_confined()
            && seen.fault.is_some()
            && let Some(line) = hints::refused(source, &seen.errors)
        {
            return Ok(Some(Self::Refused(line)));
        }
        if let Some(line) = hints::redirect(source).filter(|_| !was_ever_right)
        {
            let blind = program.run(
                "",
                run.question().most_output_bytes(),
                Pace::Usual,
            )?;
            if (blind.fault, &blind.output, &blind.errors)
                == (seen.fault, &seen.output, &seen.errors)
            {
                return Ok(Some(Self::Redirect(line)));
            }
        }
        let has_many_lines =
            |text: &str| text.lines().nth(MANY_LINES).is_some();
        let was_printing = run.verdict() == Verdict::TimeLimit
            && !seen.output.is_empty()
            && run.expected.output.as_deref().is_some_and(has_many_lines);
        Ok(hints::flush(source).filter(|_| was_printing).map(Self::Flush))
    }

    pub fn line(self) -> usize {
        let (Self::Redirect(line) | Self::Flush(line) | Self::Refused(line)) =
            self;
        line
    }
}
