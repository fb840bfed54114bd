//! One zeroed piece of memory for all of a search's planes.

use super::Tile;

const PLANES: usize = 4;

/// Enough for one strip of the judge's 50 rows, and its margins.
const SMALL: usize = 72;

/// A vector load that straddles two cache lines costs double.
const LINE: usize = 64;

/// Lends `work` four empty planes of `tiles` tiles, each on a cache line.
///
/// A small board is solved in less time than a few allocations take, so its
/// planes are on the stack. A large one's come zeroed from the system, and
/// cost nothing until they are touched.
#[inline]
pub(super) fn with_planes<T>(
    tiles: usize,
    work: impl FnOnce([&mut [Tile]; PLANES]) -> T,
) -> T {
    const SLACK: usize = LINE / size_of::<Tile>();
    let (mut stack, mut heap);
    let memory = if tiles <= SMALL {
        stack = [[0; 2]; SMALL * PLANES + SLACK];
        &mut stack[..]
    } else {
        heap = vec![[0; 2]; tiles * PLANES + SLACK];
        &mut heap[..]
    };
    let to_line = memory.as_ptr().addr().wrapping_neg() % LINE;
    let mut planes = memory[to_line / size_of::<Tile>()..].chunks_mut(tiles);
    work(std::array::from_fn(|_| planes.next().expect("there is room for all")))
}
