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
mod pack;
mod state;

use problems::log::{Board, Orientation, Pose};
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
    /// Two empty planes, for a search to use as it likes.
    pub spare: [&'a mut [Tile]; 2],
    /// The tiles from one strip to the next.
    pub height: usize,
    pub start: State,
    pub goal: State,
}

/// The poses at one distance from the start.
pub(crate) struct Frontier {
    pub states: Vec<State>,
    pub distance: u32,
}

/// A search has stopped short of the answer, so that another may go on.
pub(crate) struct Unfinished;

impl Ground<'_> {
    /// Works out the legal poses of `board`, and lends them to `search`.
    pub fn with<T>(board: &Board, search: impl FnOnce(&mut Ground) -> T) -> T {
        let height = (board.size() + 1).next_multiple_of(BLOCK);
        let tiles = board.size().div_ceil(64) * height + 2 * BLOCK;
        memory::with_planes(tiles, |[open, turn, first, second]| {
            let mut ground = Ground {
                open,
                turn: &mut turn.as_flattened_mut()[..tiles],
                spare: [first, second],
                height,
                start: State::of(board.start(), height),
                goal: State::of(board.goal(), height),
            };
            ground.reopen(board);
            search(&mut ground)
        })
    }

    /// Whether the board is more than one strip wide.
    pub fn is_wide(&self) -> bool {
        self.open.len() > self.height + 2 * BLOCK
    }

    /// Opens every legal pose, forgetting any visit.
    pub fn reopen(&mut self, board: &Board) {
        // Spelling out the common case lets the compiler drop the inner loop.
        match board.size().div_ceil(64) {
            1 => self.read_rows(board, 1),
            strips => self.read_rows(board, strips),
        }
        // Three free cells in a column make an upright log, and three flat
        // logs make room to turn.
        let (mut above, mut here) = ([0; 2], self.open[BLOCK]);
        for tile in BLOCK..self.open.len() - BLOCK {
            let below = self.open[tile + 1];
            self.turn[tile] = above[0] & here[0] & below[0];
            self.open[tile][1] = above[1] & here[1] & below[1];
            (above, here) = (here, below);
        }
    }

    /// A flat log needs three free cells side by side. The upright words get
    /// the free cells themselves, for now.
    #[inline(always)]
    fn read_rows(&mut self, board: &Board, strips: usize) {
        let (n, trees, height) = (board.size(), board.trees(), self.height);
        let flat = |left: u64, here: u64, right: u64| {
            here & (here << 1 | left >> 63) & (here >> 1 | right << 63)
        };
        for row in 0..n {
            let free = |column| pack::free(trees, row * n + column, n - column);
            let (mut left, mut here, mut tile) = (0, free(0), BLOCK + row);
            for strip in 1..strips {
                let right = free(strip * 64);
                self.open[tile] = [flat(left, here, right), here];
                (left, here, tile) = (here, right, tile + height);
            }
            self.open[tile] = [flat(left, here, 0), here];
        }
    }

    /// Begins a search: the start is reached, and is the first frontier.
    pub fn begin(&mut self) -> Frontier {
        self.start.claim(self.open);
        let mut states = Vec::with_capacity(64);
        states.push(self.start);
        Frontier { states, distance: 0 }
    }

    pub fn pose(&self, state: State) -> Pose {
        state.pose(self.height)
    }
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
