//! How much room a board leaves the log, judging by its first 64 columns.
//!
//! A turn needs nine free cells. So if a share `p` of the cells are trees, at
//! random, (1 − `p`)⁹ of them have room. The limits for floods are the room
//! at which they were measured to tie with waves on such boards.

use problems::log::Board;

use crate::ground::{BLOCK, Ground};
use crate::vectors::with_vectors;

/// Floods beat waves from this percentage of room on, which is 8% of trees.
const ROOMY: u64 = 43;

/// Waves cost more for a far goal, so floods then win up to 18% of trees.
const ROOMY_IF_FAR: u64 = 17;
const FAR_MOVES: u32 = 64;

/// With less, as when a third are trees, a wave is hardly wider than one pose.
const CRAMPED: u64 = 2;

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
        let turns = with_vectors!(|_set| count(&ground.turn[BLOCK..][..n]));
        let has_room = |percent| 100 * turns >= percent * cells;
        let is_far = ground.is_wide() || ground.estimate >= FAR_MOVES;
        if has_room(if is_far { ROOMY_IF_FAR } else { ROOMY }) {
            Self::Roomy
        } else if has_room(CRAMPED) {
            Self::Thicket
        } else {
            Self::Lanes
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
