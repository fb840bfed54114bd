//! The legal poses of a board, one bit each.
//!
//! A *tile* is 64 columns of one row: a word for the flat poses and a word
//! for the upright ones. The board is cut into strips one tile wide, and the
//! strips are stored one after another, with empty tiles between them:
//!
//! ```text
//!  columns  0..64   64..128
//!  row 0    tile 8  tile 8 + height      up, down:    tile ∓ 1
//!  row 1    tile 9  tile 9 + height      left, right: a shift, and at a
//!  ...                                   strip's edge tile ∓ height
//! ```
//!
//! So no move needs a test for the border, and a row is next to its
//! neighbours in memory however wide the board is.

mod cells;
mod frontier;
mod memory;
mod state;

use std::ops::ControlFlow;

pub(crate) use frontier::Frontier;
pub(crate) use memory::Memory;
use problems::log::{Board, Orientation, Pose};
pub(crate) use state::State;

use crate::vectors::with_vectors;

/// `Break` has the answer, so `?` returns as soon as there is one. `Continue`
/// means that the search must go on.
pub(crate) type Outcome = ControlFlow<Option<u32>>;

/// A bit for each of 64 columns, in each orientation.
pub(crate) type Tile = [u64; 2];

/// A strip's height, and the margin at each end, are multiples of this.
pub(crate) const BLOCK: usize = 8;

/// Where the log may go.
pub(crate) struct Ground<'a> {
    /// The poses that are legal and not yet reached. Clearing a bit marks the
    /// visit, so one test answers both questions.
    pub open: &'a mut [Tile],
    /// For each tile, the centres whose 3×3 square is clear.
    pub turn: &'a mut [u64],
    /// For each tile, the cells with no tree.
    pub free: &'a [u64],
    /// The tiles from one strip to the next.
    pub height: usize,
    pub start: State,
    pub goal: State,
    /// The [`estimate`] from the one to the other.
    pub estimate: u32,
}

impl<'a> Ground<'a> {
    /// Reads the cells of `board`. No pose is open yet.
    #[inline]
    pub fn new(board: &Board, memory: &'a mut Memory<4>) -> Self {
        let height = (board.size() + 1).next_multiple_of(BLOCK);
        let tiles = board.size().div_ceil(64) * height + 2 * BLOCK;
        let (open, rest) = memory.words(tiles).split_at_mut(2 * tiles);
        let (turn, free) = rest.split_at_mut(tiles);
        with_vectors!(|set| cells::pack(
            board,
            &mut free[BLOCK..],
            height,
            set
        ));
        Self {
            open: open.as_chunks_mut().0,
            turn,
            free,
            height,
            start: State::of(board.start(), height),
            goal: State::of(board.goal(), height),
            estimate: estimate(board.start(), board.goal()),
        }
    }

    pub fn has_reached_goal(&self) -> bool {
        !self.goal.is_in(self.open)
    }

    /// Whether the board is more than one strip wide.
    pub fn is_wide(&self) -> bool {
        self.open.len() > self.height + 2 * BLOCK
    }

    /// Opens every legal pose, and finds where there is room to turn.
    #[inline(always)]
    pub fn open_all(&mut self) {
        with_vectors!(|_set| cells::each_tile(
            self.free,
            self.height,
            self.open,
            self.turn
        ));
    }
}

/// The moves from `pose` to `goal` on a board with no trees and no border.
pub(crate) fn estimate(pose: Pose, goal: Pose) -> u32 {
    let turn = u32::from(pose.orientation != goal.orientation);
    pose.row.abs_diff(goal.row) + pose.column.abs_diff(goal.column) + turn
}

impl State {
    pub fn of(pose: Pose, height: usize) -> Self {
        let (row, column) = (pose.row as usize, pose.column as usize);
        let tile = BLOCK + column / 64 * height + row;
        Self::new(tile, pose.orientation as usize, column as u32 % 64)
    }

    /// The pose that this stands for, on ground of the given height.
    pub fn pose(self, height: usize) -> Pose {
        let tile = self.tile() - BLOCK;
        Pose {
            row: (tile % height) as i32,
            column: (tile / height * 64) as i32 + self.column() as i32,
            orientation: Orientation::ALL[self.orientation()],
        }
    }
}
