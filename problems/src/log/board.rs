//! The board.

use std::fmt;
use std::ops::RangeInclusive;

use super::Pose;

/// A valid input: a square of ground and trees, the log, and its goal.
///
/// It keeps one plain `bool` a cell. A variant that wants bits or tables
/// makes them itself, in its own time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    trees: Vec<bool>,
    start: Pose,
    goal: Pose,
}

/// Why some parts do not make a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is outside [`Board::SIZES`].
    #[error("the size must be from 3 to 4096")]
    Size,
    /// There are not N² cells.
    #[error("the cells do not fill the square")]
    NotSquare,
    /// The log or its goal is off the board or on a tree.
    #[error("the log and its goal must lie on free ground")]
    Obstructed,
    /// A cell would have to be both `B` and `E`.
    #[error("the log and its goal overlap")]
    Overlap,
}

impl Board {
    /// The sizes that a board can have.
    pub const SIZES: RangeInclusive<usize> = 3..=4096;

    /// Checks the parts of a board. `trees` goes row by row.
    pub fn new(
        size: usize,
        trees: Vec<bool>,
        start: Pose,
        goal: Pose,
    ) -> Result<Self, BoardError> {
        if !Self::SIZES.contains(&size) {
            return Err(BoardError::Size);
        }
        if trees.len() != size * size {
            return Err(BoardError::NotSquare);
        }
        let board = Self { size, trees, start, goal };
        let lies_free = |pose: Pose| {
            board.is_free(pose.row, pose.column)
                && pose.cells().iter().all(|&(r, c)| board.is_free(r, c))
        };
        if !lies_free(start) || !lies_free(goal) {
            return Err(BoardError::Obstructed);
        }
        if start.cells().iter().any(|cell| goal.cells().contains(cell)) {
            return Err(BoardError::Overlap);
        }
        Ok(board)
    }

    /// Like [`Self::new`], asking `is_tree` about each cell in reading order.
    /// The ground under the log and its goal is cleared.
    pub fn from_fn(
        size: usize,
        start: Pose,
        goal: Pose,
        mut is_tree: impl FnMut(i32, i32) -> bool,
    ) -> Result<Self, BoardError> {
        if !Self::SIZES.contains(&size) {
            return Err(BoardError::Size);
        }
        let cleared = [start.cells(), goal.cells()].concat();
        let side = 0..size as i32;
        let trees = (side.clone())
            .flat_map(|row| side.clone().map(move |column| (row, column)))
            .map(|cell| is_tree(cell.0, cell.1) && !cleared.contains(&cell));
        Self::new(size, trees.collect(), start, goal)
    }

    /// N, the length of a side.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// Where the log lies: the `B` cells.
    #[inline]
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Where it must end: the `E` cells.
    #[inline]
    pub fn goal(&self) -> Pose {
        self.goal
    }

    /// Whether each cell is a tree, row by row.
    #[inline]
    pub fn trees(&self) -> &[bool] {
        &self.trees
    }

    /// Whether a cell is on the board.
    #[inline]
    pub fn contains(&self, row: i32, column: i32) -> bool {
        // A negative number becomes a huge one, so one test covers both ends.
        (row as usize) < self.size && (column as usize) < self.size
    }

    /// Whether a cell is on the board and has no tree.
    #[inline]
    pub fn is_free(&self, row: i32, column: i32) -> bool {
        self.contains(row, column)
            && !self.trees[row as usize * self.size + column as usize]
    }

    /// The eight ways to rotate and mirror the board, itself first.
    pub fn symmetries(&self) -> impl Iterator<Item = Self> + use<> {
        let next = |(board, count): &(Self, u8)| {
            let image = if count % 2 == 0 {
                board.transposed()
            } else {
                board.flipped()
            };
            (*count < 7).then_some((image, count + 1))
        };
        std::iter::successors(Some((self.clone(), 0)), next)
            .map(|(board, _)| board)
    }

    pub(super) fn transposed(&self) -> Self {
        self.mirrored(|(row, column)| (column, row))
    }

    fn flipped(&self) -> Self {
        self.mirrored(|(row, column)| (self.size as i32 - 1 - row, column))
    }

    fn mirrored(&self, mirror: impl Fn((i32, i32)) -> (i32, i32)) -> Self {
        let image = |pose: Pose| {
            let mut cells = pose.cells().map(&mirror);
            cells.sort_unstable();
            Pose::on(cells).expect("a mirror keeps a line straight")
        };
        Self::from_fn(self.size, image(self.start), image(self.goal), |r, c| {
            let (row, column) = mirror((r, c));
            !self.is_free(row, column)
        })
        .expect("a mirror keeps a board valid")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.size)?;
        for (row, trees) in (0..).zip(self.trees.chunks(self.size)) {
            let digit = |&tree| if tree { '1' } else { '0' };
            let mut line: String = trees.iter().map(digit).collect();
            for (pose, letter) in [(self.start, "B"), (self.goal, "E")] {
                for (_, c) in pose.cells().iter().filter(|(r, _)| *r == row) {
                    line.replace_range(*c as usize..=*c as usize, letter);
                }
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
