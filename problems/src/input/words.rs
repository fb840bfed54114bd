//! What can be seen on a line, once padding is set aside.

use super::{Both, InputError};

/// A line with something on it.
pub(crate) struct Line {
    pub(crate) number: usize,
    text: String,
}

impl Line {
    /// Decodes a line. A blank one and a code fence give `None`.
    pub(super) fn decode(number: usize, bytes: &[u8]) -> Option<Self> {
        let (text, _) = locale::decode(bytes);
        let seen = text.trim_start_matches(is_padding);
        if seen.is_empty() || seen.starts_with("```") || seen.starts_with("~~~")
        {
            return None;
        }
        Some(Self { number, text: text.into_owned() })
    }

    /// Each character that is not padding, with its column.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (usize, char)> {
        (1..).zip(self.text.chars()).filter(|&(_, mark)| !is_padding(mark))
    }

    /// The line without padding at its ends or invisible characters inside.
    pub(crate) fn trimmed(&self) -> String {
        self.text.trim_matches(is_padding).replace(is_invisible, "")
    }

    /// The line's digits, if it holds one whole number and nothing else.
    pub(crate) fn digits(&self) -> Option<String> {
        Some(self.trimmed())
            .filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// An error at the start of what the line shows.
    pub(crate) fn error(&self, cause: Both) -> InputError {
        let column = self.marks().next().map_or(1, |(column, _)| column);
        InputError::new(self.number, column, cause)
    }
}

/// Names a character so that a look-alike or a control code can be found.
pub(crate) fn describe(mark: char) -> String {
    match mark {
        _ if mark.is_ascii_alphabetic() => format!("the letter {mark}"),
        _ if mark.is_ascii_graphic() => format!("'{mark}'"),
        _ => format!("{mark:?} (U+{:04X})", u32::from(mark)),
    }
}

fn is_padding(mark: char) -> bool {
    mark.is_whitespace() || mark == ',' || is_invisible(mark)
}

/// Soft hyphens, zero-width spaces and joiners, direction marks, stray BOMs,
/// and the zeros between the digits of UTF-16 that has no BOM.
fn is_invisible(mark: char) -> bool {
    matches!(
        mark,
        '\0' | '\u{AD}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'
            | '\u{FEFF}'
    )
}
