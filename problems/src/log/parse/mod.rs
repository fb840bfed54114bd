//! Reads a board, between an optional title and an optional answer.
//!
//! The first clean row gives the width. Only then can the lines above it be
//! understood: `100` is a size over a wide board, and a row over a narrow one.

mod grid;
mod prose;

use std::io::Read;

use super::{Board, BoardError};
use crate::input::{Both, Line, Lines, Skipped};
use crate::{InputError, Parsed};
use grid::Grid;
use locale::say;
use prose::{is_number, looks_like_a_row, width};

/// More lines than any title has.
const MOST_ABOVE: usize = 1000;

pub(super) fn read(source: impl Read) -> Result<Parsed<Board>, InputError> {
    let mut lines = Lines::new(source);
    let (mut above, first_row) = read_to_first_row(&mut lines)?;

    let first_width = first_row.marks().count();
    let mut rows = vec![first_row];
    while let Some(row) = above.pop_if(|line| width(line) == Some(first_width))
    {
        rows.insert(0, row);
    }
    let size_line = above.pop_if(|line| is_size(line, first_width));
    let size = match &size_line {
        Some(line) => size(line)?,
        None if Board::SIZES.contains(&first_width) => first_width,
        None => return Err(rows[0].error(too_wide(first_width))),
    };
    let title = skip_title(&above, size, size_line.is_some())?;

    let mut grid = Grid::new(size, rows[0].number, size_line.is_some());
    rows.iter().try_for_each(|row| grid.push(row))?;
    let mut next = lines.next_unless(|bytes| grid.push_plain(bytes))?;
    while !grid.is_full() {
        let row = next.ok_or_else(|| lines.ended(grid.rows_missing()))?;
        let is_prose = width(&row).is_none()
            && row.marks().count() != size
            && !looks_like_a_row(&row, size);
        if is_prose {
            return Err(row.error(grid.rows_missing()));
        }
        grid.push(&row)?;
        lines.claim();
        next = lines.next_unless(|bytes| grid.push_plain(bytes))?;
    }
    let answer = skip_answer(next, &mut lines, &grid)?;

    let notes = [title.note("above the board"), answer.note("below the board")];
    Ok(Parsed::new(grid.finish()?, notes))
}

/// Returns the first line that can only be a row, and all the lines above.
fn read_to_first_row(
    lines: &mut Lines<impl Read>,
) -> Result<(Vec<Line>, Line), InputError> {
    let mut above = Vec::new();
    while let Some(line) = lines.next()? {
        if width(&line).is_some_and(|cells| cells >= 3) && !is_number(&line) {
            return Ok((above, line));
        }
        if above.len() == MOST_ABOVE {
            return Err(no_board(
                &above,
                line.error(say!(both:
                    "no board has begun yet",
                    "아직 판이 나오지 않았습니다"
                )),
            ));
        }
        above.push(line);
    }
    let cause = if above.is_empty() {
        say!(both:
            "the input is empty; expected a board",
            "입력이 비어 있습니다. 판이 와야 합니다"
        )
    } else {
        say!(both:
            "the input ends without a row that holds the log (B) or its goal (E)",
            "통나무(B)나 목표(E)가 있는 행이 없습니다"
        )
    };
    Err(no_board(&above, lines.ended(cause)))
}

/// Looks for a better reason than `otherwise` why no row was found.
fn no_board(lines: &[Line], otherwise: InputError) -> InputError {
    let rows = lines.iter().filter(|line| looks_like_a_row(line, 3));
    let damage = rows.filter(|line| !is_number(line)).find_map(grid::damage);
    let number = lines.iter().find(|line| line.digits().is_some());
    let bad_size = number.and_then(|line| size(line).err());
    damage.or(bad_size).unwrap_or(otherwise)
}

/// Whether the line just above the rows is their size, be it right or wrong.
fn is_size(line: &Line, width: usize) -> bool {
    line.digits().is_some_and(|digits| {
        digits.len() != width
            && (digits.parse() == Ok(width) || !looks_like_a_row(line, width))
    })
}

fn size(line: &Line) -> Result<usize, InputError> {
    let error = BoardError::Size;
    let size = line.digits().and_then(|digits| digits.parse().ok());
    size.filter(|size| Board::SIZES.contains(size)).ok_or_else(|| {
        line.error(say!(both: "{error}", "판의 크기는 3부터 4096까지입니다"))
    })
}

fn too_wide(width: usize) -> Both {
    let error = BoardError::Size;
    say!(both:
        "this row has {width} cells, and {error}",
        "이 행은 {width}칸입니다. 판의 크기는 3부터 4096까지입니다"
    )
}

/// Checks that nothing in the title is a piece of the board.
fn skip_title(
    title: &[Line],
    size: usize,
    has_size_line: bool,
) -> Result<Skipped, InputError> {
    let is_the_size = |line: &Line| line.digits() == Some(size.to_string());
    let below_size = match title.iter().position(is_the_size) {
        Some(at) if !has_size_line => at + 1,
        _ => title.len(),
    };
    let rows: Vec<&Line> = (title.iter().enumerate())
        .filter(|&(at, line)| at >= below_size || looks_like_a_row(line, size))
        .map(|(_, line)| line)
        .filter(|line| !is_the_size(line))
        .collect();
    if let Some(first) = rows.first() {
        let fault = rows.iter().find_map(|row| grid::fault(row, size));
        let apart = || {
            first.error(say!(both:
                "a row stands apart, above the board",
                "판 위쪽에 따로 떨어진 행이 있습니다"
            ))
        };
        return Err(fault.unwrap_or_else(apart));
    }
    let mut skipped = Skipped::default();
    title.iter().for_each(|line| skipped.add(line.number));
    Ok(skipped)
}

/// Checks that nothing below the board is more board.
fn skip_answer(
    mut next: Option<Line>,
    lines: &mut Lines<impl Read>,
    grid: &Grid,
) -> Result<Skipped, InputError> {
    let mut skipped = Skipped::default();
    let mut previous: Option<Line> = None;
    while let Some(line) = next {
        if looks_like_a_row(&line, grid.size()) {
            return Err(match previous {
                None => line.error(grid.row_too_many()),
                Some(previous) => {
                    let first =
                        if is_number(&previous) { previous } else { line };
                    first.error(say!(both:
                        "a second board starts here; give one at a time",
                        "여기서 두 번째 판이 시작됩니다. 하나씩 넣으세요"
                    ))
                }
            });
        }
        skipped.add(line.number);
        previous = Some(line);
        next = lines.next()?;
    }
    Ok(skipped)
}
