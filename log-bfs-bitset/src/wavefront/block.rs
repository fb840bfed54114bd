//! A block, 8 rows of 64 columns, is what the wave moves in one step.

use crate::ground::{BLOCK, State, Tile};

pub(crate) type Block = [Tile; BLOCK];

/// All that can send a pose into a block.
pub(super) struct Around<'a> {
    pub above: &'a Block,
    pub here: &'a Block,
    pub below: &'a Block,
    /// The blocks to the left and right, unless the board is one strip.
    pub beside: Option<[&'a Block; 2]>,
    pub turn: &'a [u64; BLOCK],
}

impl<'a> Around<'a> {
    /// `strip` is the blocks from one strip to the next, if there are several.
    #[inline(always)]
    pub fn of(
        frontier: &'a [Block],
        turn: &'a [[u64; BLOCK]],
        at: usize,
        strip: Option<usize>,
    ) -> Self {
        let block = |at: usize| frontier.get(at).unwrap_or(&[[0; 2]; BLOCK]);
        Self {
            above: &frontier[at - 1],
            here: &frontier[at],
            below: &frontier[at + 1],
            beside: strip
                .map(|it| [block(at.wrapping_sub(it)), block(at + it)]),
            turn: &turn[at],
        }
    }

    /// A row of the block, between the row above it and the row below.
    #[inline]
    pub fn rows(&self, row: usize) -> (Tile, Tile, Tile) {
        let above = self.here[..row].last().unwrap_or(&self.above[BLOCK - 1]);
        let below = self.here.get(row + 1).unwrap_or(&self.below[0]);
        (*above, self.here[row], *below)
    }
}

/// What a step reached.
pub(super) struct Reached {
    pub any: bool,
    /// Whether it touches the top, bottom, left and right edges.
    pub edges: [bool; 4],
}

impl Reached {
    #[inline]
    pub fn of(block: &Block) -> Self {
        let all = block.as_flattened().iter().fold(0, |all, word| all | word);
        let (top, bottom) = (block[0] != [0; 2], block[BLOCK - 1] != [0; 2]);
        Self {
            any: all != 0,
            edges: [top, bottom, (all & 1) != 0, (all >> 63) != 0],
        }
    }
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
