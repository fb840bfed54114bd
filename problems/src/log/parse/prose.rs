//! Tells a row, even a damaged one, from the prose around a board.

use crate::input::Line;

pub(super) fn is_cell(mark: char) -> bool {
    matches!(mark, '0' | '1' | 'B' | 'E' | 'b' | 'e')
}

/// The number of cells on a line that holds nothing else.
pub(super) fn width(line: &Line) -> Option<usize> {
    line.marks().try_fold(0, |n, (_, mark)| is_cell(mark).then_some(n + 1))
}

/// Whether a line is written as a size or an answer would be.
pub(super) fn is_number(line: &Line) -> bool {
    line.digits().is_some_and(|digits| {
        digits == "0" || (!digits.starts_with('0') && digits.len() <= 12)
    })
}

/// Whether a line was more likely meant as a row of `size` cells than as prose.
pub(super) fn looks_like_a_row(line: &Line, size: usize) -> bool {
    let marks: Vec<char> = line.marks().map(|(_, mark)| mark).collect();
    let cells = marks.iter().filter(|&&mark| is_cell(mark)).count();
    let look_alikes = marks.iter().filter(|m| "OoIl".contains(**m)).count();
    let longest_run = marks.split(|&m| !is_cell(m)).map(<[char]>::len).max();

    let only_cells = cells == marks.len() && cells >= 3 && !is_number(line);
    let misread = cells + look_alikes == marks.len() && marks.len() == size;
    let mostly_cells = cells * 2 > marks.len()
        && (marks.len() == size || (cells >= 3 && cells * 2 >= size))
        && !is_labelled_number(line);
    let row_with_a_remark = longest_run >= Some(size.max(4));
    only_cells || misread || mostly_cells || row_with_a_remark
}

/// Whether a line is a short word and a number, such as `ex 10` or `답 11`.
fn is_labelled_number(line: &Line) -> bool {
    line.trimmed().split_once(' ').is_some_and(|(label, number)| {
        number.len() <= label.chars().count().max(2)
            && number.parse::<u32>().is_ok()
            && !label.contains(['0', '1'])
            && !label.chars().all(is_cell)
    })
}
