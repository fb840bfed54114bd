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

mod memory;
pub(crate) mod pack;
mod state;

use std::ops::Range;

pub(crate) use memory::Memory;
use problems::log::{Board, Orientation, Pose, Probe, Unit};
pub(crate) use state::State;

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
    /// The tiles from one strip to the next.
    pub height: usize,
    pub start: State,
    pub goal: State,
    /// The [`estimate`] from the one to the other.
    pub estimate: u32,
}

/// The poses at one distance from the start.
pub(crate) struct Frontier {
    pub states: Vec<State>,
    pub distance: u32,
    /// A list for the next step to fill.
    pub spare: Vec<State>,
}

impl Frontier {
    /// Begins a search: the start is reached, and is the first frontier.
    pub fn new(ground: &mut Ground, probe: &mut impl Probe) -> Self {
        ground.start.claim(ground.open);
        let [mut states, spare] = [(); 2].map(|()| Vec::with_capacity(64));
        states.push(ground.start);
        let frontier = Self { states, distance: 0, spare };
        frontier.report(ground, probe);
        frontier
    }

    #[inline]
    pub fn report(&self, ground: &Ground, probe: &mut impl Probe) {
        let poses = self
            .states
            .iter()
            .map(|it| (it.pose(ground.height), self.distance));
        probe.queues(Unit::Poses);
        probe.visit_all(poses, self.states.len());
    }
}

impl<'a> Ground<'a> {
    /// Room for the poses of `board`, none of them open yet.
    #[inline]
    pub fn new(board: &Board, memory: &'a mut Memory) -> Self {
        let height = (board.size() + 1).next_multiple_of(BLOCK);
        let tiles = board.size().div_ceil(64) * height + 2 * BLOCK;
        let [open, turn] = memory.planes(tiles);
        Self {
            open,
            turn: &mut turn.as_flattened_mut()[..tiles],
            height,
            start: State::of(board.start(), height),
            goal: State::of(board.goal(), height),
            estimate: estimate(board.start(), board.goal()),
        }
    }

    /// A copy, with the start and the goal swapped.
    pub fn reversed<'b>(&self, memory: &'b mut Memory) -> Ground<'b> {
        let [open, turn] = memory.planes(self.open.len());
        let turn = &mut turn.as_flattened_mut()[..self.turn.len()];
        open.copy_from_slice(self.open);
        turn.copy_from_slice(self.turn);
        Ground { open, turn, start: self.goal, goal: self.start, ..*self }
    }

    /// Whether the board is more than one strip wide.
    pub fn is_wide(&self) -> bool {
        self.open.len() > self.height + 2 * BLOCK
    }

    /// Hands `fill` some rows of a strip, its first column, and their tiles. It
    /// goes in bands, so that a wide board is read while it is in the cache.
    #[inline(always)]
    pub fn each_strip(
        &mut self,
        board: &Board,
        mut fill: impl FnMut(Range<i32>, usize, &mut [Tile], &mut [u64]),
    ) {
        let n = board.size();
        // Spelling out the common case lets the compiler drop its tests.
        if n <= 64 {
            return fill(
                0..n as i32,
                0,
                &mut self.open[BLOCK..],
                &mut self.turn[BLOCK..],
            );
        }
        for top in (0..n).step_by(64) {
            let bottom = n.min(top + 64);
            for strip in 0..n.div_ceil(64) {
                let first = BLOCK + strip * self.height;
                let tiles = first + top..first + bottom;
                let (open, turn) =
                    (&mut self.open[tiles.clone()], &mut self.turn[tiles]);
                fill(top as i32..bottom as i32, strip * 64, open, turn);
            }
        }
    }
}

/// The moves from `pose` to `goal` on a board with no trees and no border.
pub(crate) fn estimate(pose: Pose, goal: Pose) -> u32 {
    let turn = u32::from(pose.orientation != goal.orientation);
    pose.row.abs_diff(goal.row) + pose.column.abs_diff(goal.column) + turn
}

impl State {
    fn of(pose: Pose, height: usize) -> Self {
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
            orientation: Orientation::ALL[self.side()],
        }
    }
}
