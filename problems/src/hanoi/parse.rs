//! Reads N, between an optional title and an optional answer.

use std::io::Read;

use super::Tower;
use crate::input::{Line, Lines, Skipped, describe};
use crate::{InputError, Parsed};

pub(super) fn read(source: impl Read) -> Result<Parsed<Tower>, InputError> {
    let mut lines = Lines::new(source)?;
    let (mut above, mut below) = (Skipped::default(), Skipped::default());

    let mut first_prose = None;
    let tower = loop {
        let Some(line) = lines.next()? else {
            return Err(first_prose.unwrap_or_else(|| {
                lines.ended("the input is empty; expected the number of disks")
            }));
        };
        if looks_like_a_number(&line) {
            break tower(&line)?;
        }
        above.add(line.number);
        first_prose.get_or_insert_with(|| {
            line.error("expected the number of disks, on a line of its own")
        });
    };

    // A bare number straight below could as well be the N that was meant.
    let mut first = true;
    while let Some(line) = lines.next()? {
        if std::mem::take(&mut first)
            && looks_like_a_number(&line)
            && line.digits() != Some(tower.move_count().to_string())
        {
            return Err(line.error("a second number; give one N at a time"));
        }
        below.add(line.number);
    }

    let notes = [above.note("above N"), below.note("below N")];
    Ok(Parsed { value: tower, notes: notes.into_iter().flatten().collect() })
}

/// Whether a line is a number, or a slip of one, such as `-3`, `2.5` or `1O`.
fn looks_like_a_number(line: &Line) -> bool {
    let text = line.trimmed();
    let unsigned = text.trim_start_matches(['-', '+', '−', '.']);
    let others = unsigned.chars().filter(|mark| mark.is_alphabetic()).count();
    unsigned.starts_with(char::is_numeric) && others <= 1
}

fn tower(line: &Line) -> Result<Tower, InputError> {
    let Some(digits) = line.digits() else {
        let stray = line.marks().find(|(_, mark)| !mark.is_ascii_digit());
        return Err(match stray {
            Some((column, mark)) => {
                let mark = describe(mark);
                let cause = format!("N is a whole number, but here is {mark}");
                InputError::new(line.number, column, cause)
            }
            None => line.error("expected one number, with no space or comma"),
        });
    };
    digits.parse().ok().and_then(Tower::new).ok_or_else(|| {
        line.error(format!("N is over the limit of {}", Tower::MAX_DISKS))
    })
}
