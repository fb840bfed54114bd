//! A block, 8 rows of 64 columns, is what the wave moves in one step.

use crate::ground::{BLOCK, State, Tile};

pub(super) type Block = [Tile; BLOCK];

/// All that can send a pose into a block.
pub(super) struct Around<'a> {
    pub above: &'a Block,
    pub here: &'a Block,
    pub below: &'a Block,
    /// The blocks to the left and right, unless the board is one strip.
    pub beside: Option<[&'a Block; 2]>,
    pub turn: &'a [u64; BLOCK],
}

/// What a step reached.
pub(super) struct Reached {
    pub any: bool,
    /// Whether it touches the top, bottom, left and right edges.
    pub edges: [bool; 4],
}

/// One move for every pose in a block, in one instruction set.
pub(super) trait Spread: Copy {
    /// Moves into `next` the poses of `open` that are one move from `from`.
    fn spread(
        self,
        from: Around,
        open: &mut Block,
        next: &mut Block,
    ) -> Reached;
}

pub(super) fn states(at: usize, block: &Block) -> impl Iterator<Item = State> {
    let tiles = (at * BLOCK..).zip(block);
    tiles.flat_map(|(tile, &bits)| State::all_in(tile, bits))
}
