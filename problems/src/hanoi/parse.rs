//! Reads N, between an optional title and an optional answer.

use std::io::Read;

use locale::say;

use super::Tower;
use crate::input::{Line, Lines, Skipped, describe};
use crate::{InputError, Parsed};

pub(super) fn read(source: impl Read) -> Result<Parsed<Tower>, InputError> {
    let mut lines = Lines::new(source);
    let (mut above, mut below) = (Skipped::default(), Skipped::default());

    let mut first_prose = None;
    let tower = loop {
        let Some(line) = lines.next()? else {
            return Err(first_prose.unwrap_or_else(|| {
                lines.ended(say!(both:
                    "the input is empty; expected the number of disks",
                    "입력이 비어 있습니다. 원판의 개수가 와야 합니다"
                ))
            }));
        };
        if looks_like_a_number(&line) {
            break tower(&line)?;
        }
        above.add(line.number);
        first_prose.get_or_insert_with(|| {
            line.error(say!(both:
                "expected the number of disks, on a line of its own",
                "원판의 개수만 적힌 줄이 있어야 합니다"
            ))
        });
    };

    // A bare number straight below could as well be the N that was meant.
    let mut first = true;
    while let Some(line) = lines.next()? {
        if std::mem::take(&mut first)
            && looks_like_a_number(&line)
            && line.digits() != Some(tower.move_count().to_string())
        {
            return Err(line.error(say!(both:
                "a second number; give one N at a time",
                "수가 또 있습니다. N은 하나만 적으세요"
            )));
        }
        below.add(line.number);
    }

    let notes = [above.note("above N"), below.note("below N")];
    Ok(Parsed::new(tower, notes))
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
                let name = describe(mark);
                let cause = say!(both:
                    "N is a whole number, but here is {name}",
                    "N은 0 이상의 정수여야 하는데 {mark:?} 문자가 있습니다"
                );
                InputError::new(line.number, column, cause)
            }
            None => line.error(say!(both:
                "expected one number, with no space or comma",
                "공백이나 쉼표 없이 수 하나만 적으세요"
            )),
        });
    };
    digits.parse().ok().and_then(Tower::new).ok_or_else(|| {
        line.error(say!(both:
            "N is over the limit of {}",
            "N은 {} 이하여야 합니다",
            Tower::MAX_DISKS
        ))
    })
}
