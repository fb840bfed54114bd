//! Zeroed memory for two planes of bits.

use problems::{HUGE_PAGE, prefer_huge_pages};

use super::Tile;

/// Enough for one strip of the judge's 50 rows, and its margins.
const SMALL: usize = 72;

/// A vector load that straddles two cache lines costs double.
const LINE: usize = 64;
const SLACK: usize = LINE / size_of::<Tile>();

/// A small board is solved in less time than a few allocations take, so its
/// planes are on the stack. A large one's come zeroed from the system, and
/// cost nothing until they are touched.
pub(crate) struct Memory {
    stack: [Tile; 2 * SMALL + SLACK],
    heap: Vec<Tile>,
}

impl Memory {
    #[inline(always)]
    pub fn new() -> Self {
        Self { stack: [[0; 2]; 2 * SMALL + SLACK], heap: Vec::new() }
    }

    /// Its two empty planes, each on a cache line or a huge page. Ask only once.
    #[inline]
    pub fn planes(&mut self, tiles: usize) -> [&mut [Tile]; 2] {
        let is_huge = 2 * tiles * size_of::<Tile>() > HUGE_PAGE / 2;
        let (alignment, slack) = if is_huge {
            (HUGE_PAGE, 2 * HUGE_PAGE / size_of::<Tile>())
        } else {
            (LINE, SLACK)
        };
        let memory = if tiles <= SMALL {
            &mut self.stack[..]
        } else {
            self.heap = vec![[0; 2]; 2 * tiles + slack];
            prefer_huge_pages(&mut self.heap);
            &mut self.heap[..]
        };
        let skipped = memory.as_ptr().addr().wrapping_neg() % alignment;
        let (first, rest) =
            memory[skipped / size_of::<Tile>()..].split_at_mut(tiles);
        [first, &mut rest[..tiles]]
    }
}
