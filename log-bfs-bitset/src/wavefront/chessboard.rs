//! A ground's open poses, by colour instead of by orientation.

use problems::log::Pose;

use crate::ground::{BLOCK, Ground, Memory, State, Tile};
use crate::vectors::{Vector, Words};

pub(crate) struct Chessboard<'a> {
    /// The even poses, and the odd.
    legal: [&'a [Words]; 2],
    pub(super) turn: &'a [Words],
    /// The tiles from one strip to the next.
    pub(super) height: usize,
    pub(super) is_wide: bool,
    /// As the ground has it.
    pub estimate: u32,
}

impl<'a> Chessboard<'a> {
    #[inline(always)]
    pub fn new(ground: &'a Ground, memory: &'a mut Memory<2>) -> Self {
        let tiles = ground.open.len();
        let (even, odd) = memory.words(tiles).split_at_mut(tiles);
        let (even, odd) = (even.as_chunks_mut().0, odd.as_chunks_mut().0);
        let open = ground.open.as_chunks::<BLOCK>().0;
        for ((even, odd), open) in even.iter_mut().zip(&mut *odd).zip(open) {
            *even = in_colour(open, 0);
            *odd = in_colour(open, 1);
        }
        Self {
            legal: [even, odd],
            turn: ground.turn.as_chunks().0,
            height: ground.height,
            is_wide: ground.is_wide(),
            estimate: ground.estimate,
        }
    }

    #[inline(always)]
    pub(super) fn legal(&self, colour: usize) -> &[Words] {
        if colour == 0 { self.legal[0] } else { self.legal[1] }
    }

    /// The poses of one colour in a block, for a probe.
    #[inline(always)]
    pub(super) fn visits(
        &self,
        poses: impl Vector,
        block: usize,
        colour: usize,
        distance: u32,
    ) -> impl Iterator<Item = (Pose, u32)> {
        let tiles = (block * BLOCK..).zip(poses.words());
        let states = tiles.flat_map(move |(tile, word)| {
            State::all_in(tile, by_orientation(word, tile, colour))
        });
        states.map(move |state| (state.pose(self.height), distance))
    }
}

#[inline(always)]
fn in_colour(tiles: &[Tile; BLOCK], colour: usize) -> Words {
    let mut words = [0; BLOCK];
    for (row, [flat, upright]) in tiles.iter().enumerate() {
        let is_flat = flat_columns(row, colour);
        words[row] = (flat & is_flat) | (upright & !is_flat);
    }
    words
}

/// A tile has an even number if its row does, since a strip's height is even.
pub(super) fn colour(state: State) -> usize {
    (state.tile() + state.column() as usize + state.orientation()) % 2
}

/// A word of one colour, parted into its flat poses and its upright ones.
pub(super) fn by_orientation(word: u64, tile: usize, colour: usize) -> Tile {
    let is_flat = flat_columns(tile, colour);
    [word & is_flat, word & !is_flat]
}

#[inline(always)]
fn flat_columns(tile: usize, colour: usize) -> u64 {
    0x5555_5555_5555_5555 << ((tile + colour) % 2)
}
