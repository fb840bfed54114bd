//! Reads the board 64 cells at a time.

use problems::log::Board;

use super::{BLOCK, Tile};
use crate::vectors::InstructionSet;

/// For 64 columns of a row, a bit for each cell that is free, and for each
/// whose neighbour on one side is. Off the board, none is free.
#[derive(Clone, Copy)]
struct Cells {
    free: u64,
    left_is_free: u64,
    right_is_free: u64,
}

/// From the cells of three rows, the middle row's poses that fit, and its
/// centres with room to turn.
#[inline(always)]
fn legal([above, here, below]: [Cells; 3]) -> (Tile, u64) {
    let flat = |row: Cells| row.left_is_free & row.free & row.right_is_free;
    let upright = above.free & here.free & below.free;
    // Three flat logs, one above another, cover the 3×3 square of a turn.
    let turn = flat(above) & flat(here) & flat(below);
    ([flat(here), upright], turn)
}

/// Sets a bit for each free cell, in strips of the given height.
#[inline(always)]
pub(super) fn pack(
    board: &Board,
    free: &mut [u64],
    height: usize,
    set: impl InstructionSet,
) {
    let (n, trees) = (board.size(), board.trees());
    // The last strip has from 1 to 64 columns.
    let (whole, width) = ((n - 1) / 64, (n - 1) % 64 + 1);
    let (free, last) = free.split_at_mut(whole * height);
    for (row, last) in last[..n].iter_mut().enumerate() {
        let cells = &trees[row * n..];
        for (strip, cells) in
            cells[..whole * 64].as_chunks().0.iter().enumerate()
        {
            free[strip * height + row] = !set.pack(cells);
        }
        // Reading on into the next row is cheaper than stopping at this one's
        // end.
        let rest = &cells[whole * 64..];
        let word = match (rest.first_chunk(), trees.last_chunk()) {
            (Some(cells), _) => set.pack(cells),
            (_, Some(cells)) => set.pack(cells) >> (64 - rest.len()),
            _ => rest
                .iter()
                .rfold(0, |word, &tree| (word << 1) | u64::from(tree)),
        };
        *last = !word & (u64::MAX >> (64 - width));
    }
}

/// Fills in each tile. The compiler makes vector code of the loop.
#[inline(always)]
pub(super) fn each_tile(
    free: &[u64],
    height: usize,
    open: &mut [Tile],
    turn: &mut [u64],
) {
    let strips = (free.len() - 2 * BLOCK) / height;
    // A strip, from the row above its first to the row below its last.
    let words =
        |strip: usize| &free[BLOCK + strip * height - 1..][..height + 2];
    for strip in 0..strips {
        // Where there is no strip beside this one, any will do, masked out.
        let (has_left, has_right) = (strip > 0, strip + 1 < strips);
        let left = words(strip - usize::from(has_left));
        let right = words(strip + usize::from(has_right));
        let here = words(strip);
        let cells = |row: usize| Cells {
            free: here[row],
            left_is_free: (here[row] << 1)
                | ((left[row] >> 63) & u64::from(has_left)),
            right_is_free: (here[row] >> 1)
                | ((right[row] & u64::from(has_right)) << 63),
        };
        let open = &mut open[BLOCK + strip * height..][..height];
        let turn = &mut turn[BLOCK + strip * height..][..height];
        for row in 0..height {
            (open[row], turn[row]) =
                legal([cells(row), cells(row + 1), cells(row + 2)]);
        }
    }
}
