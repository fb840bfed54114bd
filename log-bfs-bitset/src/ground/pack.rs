//! Turns 64 cells into 64 bits.

use problems::log::Board;

/// A bit for each free cell among the 64 from `column`, between the bits of the
/// cell before them and the cell after. Off the board, none is free.
#[inline(always)]
pub(crate) fn free(board: &Board, row: i32, column: usize) -> (u64, u64, u64) {
    let (n, trees) = (board.size(), board.trees());
    if row as usize >= n {
        return (0, 0, 0);
    }
    let (at, width) = (row as usize * n + column, n - column);
    let west = column > 0 && !trees[at - 1];
    let east = width > 64 && !trees[at + 64];
    // Reading on into the next row is cheaper than stopping at this one's end.
    let bits = match trees[at..].first_chunk() {
        Some(cells) => pack(cells),
        None => match trees.last_chunk() {
            Some(cells) => pack(cells) >> (at + 64 - trees.len()),
            None => one_by_one(&trees[at..]),
        },
    };
    let on_board = u64::MAX >> 64usize.saturating_sub(width);
    (west.into(), !bits & on_board, east.into())
}

fn one_by_one(cells: &[bool]) -> u64 {
    cells.iter().rfold(0, |bits, &cell| (bits << 1) | u64::from(cell))
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "vector instructions")]
#[inline]
fn pack(cells: &[bool; 64]) -> u64 {
    use std::arch::x86_64::{
        _mm_loadu_si128, _mm_movemask_epi8, _mm_slli_epi64,
    };
    cells.as_chunks::<16>().0.iter().rfold(0, |bits, sixteen| {
        // SAFETY: every x86-64 has SSE2, and the load reads exactly the 16
        // bytes of `sixteen`, with no need for alignment.
        let top_bits = unsafe {
            let bytes = _mm_loadu_si128(sixteen.as_ptr().cast());
            _mm_movemask_epi8(_mm_slli_epi64::<7>(bytes))
        };
        (bits << 16) | top_bits as u64
    })
}

#[cfg(not(target_arch = "x86_64"))]
use pack_portable as pack;

/// The multiplier shifts each of eight bytes' low bits into the top byte.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline]
fn pack_portable(cells: &[bool; 64]) -> u64 {
    cells.as_chunks::<8>().0.iter().rfold(0, |bits, eight| {
        let bytes = u64::from_le_bytes(eight.map(u8::from));
        (bits << 8) + (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}

#[test]
fn every_way_packs_the_same_bits() {
    for seed in 0..4096u64 {
        let bits = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let cells = std::array::from_fn(|at| ((bits >> at) & 1) == 1);
        let packed = [pack(&cells), pack_portable(&cells), one_by_one(&cells)];
        assert_eq!(packed, [bits; 3]);
    }
}
