//! Collects rows into a board.

use locale::say;

use super::prose::is_cell;
use crate::InputError;
use crate::input::{Both, Line, describe};
use crate::log::{Board, Pose};

/// A board that is still being read.
pub(super) struct Grid {
    size: usize,
    first_line: usize,
    has_size_line: bool,
    trees: Vec<bool>,
    start: Letters,
    goal: Letters,
}

impl Grid {
    pub(super) fn new(
        size: usize,
        first_line: usize,
        has_size_line: bool,
    ) -> Self {
        Self {
            size,
            first_line,
            has_size_line,
            trees: Vec::with_capacity(size * size),
            start: Letters::new('B', "the log"),
            goal: Letters::new('E', "the goal"),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn is_full(&self) -> bool {
        self.trees.len() == self.size * self.size
    }

    /// The fast path: takes a row of nothing but `0` and `1`, as nearly all
    /// rows are. Neither loop branches, so both compile to vector code.
    pub(super) fn push_plain(&mut self, bytes: &[u8]) -> bool {
        let plain = bytes.len() == self.size
            && !self.is_full()
            && bytes.iter().fold(0, |bits, byte| bits | (byte ^ b'0')) <= 1;
        if plain {
            self.trees.extend(bytes.iter().map(|&byte| byte == b'1'));
        }
        plain
    }

    pub(super) fn push(&mut self, line: &Line) -> Result<(), InputError> {
        if self.is_full() {
            return Err(line.error(self.row_too_many()));
        }
        if let Some(error) = fault(line, self.size) {
            return Err(error);
        }
        let row = (self.trees.len() / self.size) as i32;
        for (column, (at, mark)) in (0..).zip(line.marks()) {
            match mark {
                'B' | 'b' => {
                    self.start.add((row, column), (line.number, at))?
                }
                'E' | 'e' => self.goal.add((row, column), (line.number, at))?,
                _ => {}
            }
            self.trees.extend([mark == '1']);
        }
        Ok(())
    }

    pub(super) fn rows_missing(&self) -> Both {
        let (size, wanted) = (self.size, self.rows_wanted());
        let rows = self.trees.len() / size;
        say!(both:
            "the board ends after {rows} of {wanted}",
            "판은 {size}행이어야 하는데 {rows}행에서 끝납니다"
        )
    }

    pub(super) fn row_too_many(&self) -> Both {
        let (size, wanted) = (self.size, self.rows_wanted());
        say!(both:
            "row {} is one more than {wanted}",
            "판은 {size}행인데 {}번째 행이 있습니다",
            size + 1
        )
    }

    fn rows_wanted(&self) -> String {
        let source = if self.has_size_line { "size" } else { "width" };
        format!("the {} rows that its {source} calls for", self.size)
    }

    pub(super) fn finish(self) -> Result<Board, InputError> {
        let start = self.start.pose(self.first_line)?;
        let goal = self.goal.pose(self.first_line)?;
        Board::new(self.size, self.trees, start, goal).map_err(|error| {
            InputError::new(
                self.first_line,
                1,
                say!(both:
                    "{error}",
                    "통나무와 목표는 서로 겹치지 않는 빈 칸에 있어야 합니다"
                ),
            )
        })
    }
}

/// The first character of a line that is not a cell.
pub(super) fn damage(line: &Line) -> Option<InputError> {
    let (column, mark) = line.marks().find(|&(_, mark)| !is_cell(mark))?;
    let name = describe(mark);
    let cause = say!(both:
        "{name} is not a cell (0, 1, B or E)",
        "{mark:?}: 칸에는 0, 1, B, E만 쓸 수 있습니다"
    );
    Some(InputError::new(line.number, column, cause))
}

/// What keeps a line from being a row of `size` cells.
pub(super) fn fault(line: &Line, size: usize) -> Option<InputError> {
    damage(line).or_else(|| {
        let cells = line.marks().count();
        if cells == size {
            return None;
        }
        let column = match line.marks().nth(size) {
            Some((extra, _)) => extra,
            None => line.marks().last()?.0 + 1,
        };
        let plural = if cells == 1 { "" } else { "s" };
        let cause = say!(both:
            "this row has {cells} cell{plural}, not {size}",
            "이 행은 {size}칸이어야 하는데 {cells}칸입니다"
        );
        Some(InputError::new(line.number, column, cause))
    })
}

/// The `B` cells, or the `E` cells.
struct Letters {
    letter: char,
    meaning: &'static str,
    cells: Vec<(i32, i32)>,
    /// The line and column of the first.
    place: Option<(usize, usize)>,
}

impl Letters {
    fn new(letter: char, meaning: &'static str) -> Self {
        Self { letter, meaning, cells: Vec::new(), place: None }
    }

    fn add(
        &mut self,
        cell: (i32, i32),
        place: (usize, usize),
    ) -> Result<(), InputError> {
        let Self { letter, meaning, .. } = self;
        if self.cells.len() == 3 {
            let cause = say!(both:
                "a fourth {letter}; {meaning} is 3 cells long",
                "{letter} 칸이 네 개째입니다. 세 칸이어야 합니다"
            );
            return Err(InputError::new(place.0, place.1, cause));
        }
        self.cells.push(cell);
        self.place.get_or_insert(place);
        Ok(())
    }

    fn pose(&self, first_line: usize) -> Result<Pose, InputError> {
        let Self { letter, meaning, .. } = self;
        let cause = match self.cells[..] {
            [a, b, c] => match Pose::on([a, b, c]) {
                Some(pose) => return Ok(pose),
                None => say!(both:
                    "the {letter} cells are not three in a line",
                    "{letter} 세 칸이 한 줄로 이어져 있지 않습니다"
                ),
            },
            [] => say!(both:
                "the board has no {letter} cells to mark {meaning}",
                "판에 {letter} 칸이 없습니다"
            ),
            _ => say!(both:
                "{meaning} needs 3 {letter} cells, and has {}",
                "{letter} 칸은 3개여야 하는데 {}개입니다",
                self.cells.len()
            ),
        };
        let (line, column) = self.place.unwrap_or((first_line, 1));
        Err(InputError::new(line, column, cause))
    }
}
