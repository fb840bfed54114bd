//! How much room a board leaves the log, judging by its first 64 columns.
//!
//! A turn needs nine free cells. So if a share `p` of the cells are trees, at
//! random, (1 − `p`)⁹ of them have room to turn. The limits are measured.

use problems::log::Board;

use crate::ground::{BLOCK, Ground};
use crate::vectors::with_vectors;

/// Floods beat waves if this percentage has room to turn, as with 8% of trees.
const ROOMY: u64 = 43;

/// Waves cost more for a far goal, so floods then win up to 18% of trees.
const ROOMY_IF_FAR: u64 = 17;
const FAR_MOVES: u32 = 64;

/// With a lower percentage of cells free, any long way is a lane between trees.
/// Room to turn does not show that, since a lane may be three cells wide.
const CRAMPED: u64 = 72;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    Roomy,
    Thicket,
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
        let is_far = ground.is_wide() || ground.estimate >= FAR_MOVES;
        let roomy = if is_far { ROOMY_IF_FAR } else { ROOMY };
        if 100 * free < CRAMPED * cells {
            Self::Lanes
        } else if 100 * turns >= roomy * cells {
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
