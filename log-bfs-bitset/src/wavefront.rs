//! # A bit-parallel wavefront
//!
//! Back to `masks`, with the frontier as bits too. Shifting a word slides
//! 64 logs at once, the rows above and below are the other two slides, and an
//! AND with the turn mask is the turn. A *block* is 8 tiles of a strip, a few
//! vector registers. A step moves only the blocks that the wave has come near.
//!
//! - Time: O(N²) at worst; a step moves up to 1,024 poses, a block's worth.
//! - Space: O(N²), seven bits for each cell.
//! - Wins when the frontier is wide; loses in corridors, where a whole block
//!   is moved for the sake of one pose.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod awake;
mod block;
#[cfg(test)]
mod tests;
mod wave;

use block::{Around, Block, Reached, Spread};
use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};
pub(crate) use wave::Wave;

use crate::ground::{BLOCK, Frontier, Ground, Memory};
use crate::masks::open_legal_poses;

/// Breadth-first search, a whole layer at a time.
pub struct Wavefront;

impl Solver for Wavefront {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        open_legal_poses(board, ground);

        let memory = &mut Memory::new();
        let wave =
            &mut Wave::new(&Frontier::new(ground, probe), ground, memory);
        while ground.goal.is_in(ground.open) {
            // A step calls `spread` for each of those blocks.
            if !wave.step(ground, probe) {
                return None;
            }
        }
        Some(wave.distance)
    }
}

/// The step in `u64`s. `avx2` and `avx512` do several rows at once.
#[derive(Clone, Copy)]
struct Portable;

impl Spread for Portable {
    /// Moves into `next` the open poses that are one move from the frontier.
    ///
    /// ```text
    /// here           0 0 0 1 0 0 0     the frontier in this row
    /// shifted        0 0 1 0 1 0 0     slid left and right
    /// above, below   0 1 0 0 0 0 0     slid down and up
    /// other & turn   0 0 0 0 0 0 1     turned, from the other side
    /// open           1 1 1 0 0 1 1     legal, and not yet reached
    /// next           0 1 1 0 0 0 1     any of those moves, if it is open
    /// ```
    #[inline]
    fn spread(
        self,
        from: Around,
        open: &mut Block,
        next: &mut Block,
    ) -> Reached {
        for row in 0..BLOCK {
            let (above, here, below) = from.rows(row);
            // Side 0 is the flat poses, and side 1 the upright.
            for side in 0..2 {
                let mut moved = above[side] | below[side];
                moved |= (here[side] << 1) | (here[side] >> 1);
                moved |= here[side ^ 1] & from.turn[row];
                if let Some([left, right]) = from.beside {
                    moved |= (left[row][side] >> 63) | (right[row][side] << 63);
                }
                next[row][side] = moved & open[row][side];
                open[row][side] &= !moved;
            }
        }
        Reached::of(next)
    }
}

impl Variant for Wavefront {
    const ABOUT: About = About {
        name: "wavefront",
        kind: Kind::Tuned,
        idea: Text {
            en: "Keep the frontier as bits, and move all of it with a few \
                 shifts, in the widest vectors that the processor has.",
            ko: "BFS의 한 층을 비트로 들고, 시프트 몇 번으로 층 전체를 \
                 옮깁니다. CPU가 가진 가장 넓은 벡터 명령을 씁니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("wavefront.rs"),
    };
    const COMPANIONS: &[Source] = &[
        source!("wavefront/wave.rs"),
        source!("wavefront/block.rs"),
        source!("wavefront/awake.rs"),
        source!("wavefront/avx2.rs"),
        source!("wavefront/avx512.rs"),
    ];
}
