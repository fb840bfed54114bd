//! The step in plain words, for any processor: a row at a time.

use super::block::{Around, Block, Reached, Spread};
use crate::ground::BLOCK;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Spread for Portable {
    #[inline]
    fn spread(
        self,
        from: Around,
        open: &mut Block,
        next: &mut Block,
    ) -> Reached {
        let mut all = 0;
        for row in 0..BLOCK {
            let here = from.here[row];
            let above =
                from.here[..row].last().unwrap_or(&from.above[BLOCK - 1]);
            let below = from.here.get(row + 1).unwrap_or(&from.below[0]);
            for side in 0..2 {
                let mut moved = above[side] | below[side];
                moved |= here[side] << 1 | here[side] >> 1;
                moved |= here[side ^ 1] & from.turn[row];
                if let Some([left, right]) = from.beside {
                    moved |= left[row][side] >> 63 | right[row][side] << 63;
                }
                next[row][side] = moved & open[row][side];
                open[row][side] &= !moved;
                all |= next[row][side];
            }
        }
        let (top, bottom) = (next[0] != [0; 2], next[BLOCK - 1] != [0; 2]);
        Reached {
            any: all != 0,
            edges: [top, bottom, all & 1 != 0, all >> 63 != 0],
        }
    }
}
