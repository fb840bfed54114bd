//! What kind of ground a board has, by a sample of its tiles.

use crate::ground::{BLOCK, Ground};

/// How many tiles are looked at.
const SAMPLE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    /// So much room that floods beat waves.
    Roomy,
    Thicket,
    /// So many trees that any long way is a passage between them.
    Lanes,
}

impl Terrain {
    #[inline]
    pub fn of(ground: &Ground, n: usize) -> Self {
        let (mut cells, mut free, mut turns, mut left) = (0, 0, 0, 0);
        for nth in 0..SAMPLE {
            // Steps of 0.618 of the board do not keep time with any rows of
            // walls.
            let row = (nth * 633 + 300) % 1024 * n / 1024;
            let tile = BLOCK + left / 64 * ground.height + row;
            cells += (n - left).min(64) as u32;
            free += ground.free[tile].count_ones();
            turns += ground.turn[tile].count_ones();
            left = if left + 64 < n { left + 64 } else { 0 };
        }
        // A turn needs nine free cells. So with 18% of trees a sixth of the
        // cells have room for one, and with 11% a third. Waves take a short way
        // on one strip in so little time that floods need the third.
        let is_far = ground.is_wide() || ground.estimate >= 64;
        if 100 * free < 72 * cells {
            Self::Lanes
        } else if turns * if is_far { 6 } else { 3 } >= cells {
            Self::Roomy
        } else {
            Self::Thicket
        }
    }
}
