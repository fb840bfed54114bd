//! What kind of ground a board has, judging by its first 64 columns.

use problems::log::Board;

use crate::ground::{BLOCK, Ground};
use crate::vectors::with_vectors;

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
        let cells = (n * n.min(64)) as u64;
        let (free, turns) = with_vectors!(|_set| (
            count(&ground.free[BLOCK..][..n]),
            count(&ground.turn[BLOCK..][..n])
        ));
        // A turn needs nine free cells. So with 18% of trees 17% of the cells
        // have room for one, and with 8% about 43%. Waves take a short way on
        // one strip in so little time that floods need the larger share.
        let is_far = ground.is_wide() || ground.estimate >= 64;
        let roomy_percent = if is_far { 17 } else { 43 };
        if 100 * free < 72 * cells {
            Self::Lanes
        } else if 100 * turns >= roomy_percent * cells {
            Self::Roomy
        } else {
            Self::Thicket
        }
    }
}

#[inline(always)]
fn count(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// Whether a look along two lines is worth its time. Among trees it is nearly
/// always in vain, which on a small board wastes a tenth of the whole search.
#[inline]
pub(super) fn may_be_bare(board: &Board) -> bool {
    let trees = |cells: &[bool; 64]| cells.map(u8::from).iter().sum::<u8>();
    board.size() > 64
        || board.trees().first_chunk().is_none_or(|cells| trees(cells) < 2)
}
