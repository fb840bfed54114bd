//! # One word for both orientations, and several rows at once
//!
//! Colour the poses like a chessboard, by whether row + column + orientation (0
//! or 1) is even. Every move changes the colour, so a frontier is one colour.
//! On any cell, only one orientation has that colour. So half the bits that
//! `rows` moves are always 0, and one word can hold both orientations:
//!
//! ```text
//! flat      0 1 0 0 0 1     a frontier has these only in every other column,
//! upright   0 0 1 0 0 0     and these only in the columns between
//! here      0 1 1 0 0 1     so nothing is lost
//! ```
//!
//! A step is then the same few operations for every row, and the processor's
//! vector instructions do each to several words at once. A `Vector` here is a
//! *block* of 8 rows by 64 columns, and its `|`, `&` and shifts work row by
//! row.
//!
//! - Time: O(N³) at worst, as `rows`, but for a board of any width. On a wide
//!   one, `Wave` moves only the blocks near the frontier.
//! - Space: O(N²), a few bits for each cell.
//! - Wins when the frontier is wide; loses in corridors, where whole blocks
//!   are moved for the sake of one pose.

mod awake;
mod chessboard;
mod wave;

pub(crate) use chessboard::Chessboard;
use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};
use wave::Around;
pub(crate) use wave::Wave;

use crate::ground::{Ground, Memory};
use crate::vectors::{InstructionSet, Vector, with_vectors};

/// Breadth-first search, a whole frontier at a time.
pub struct Wavefront;

impl Solver for Wavefront {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        ground.open_all();
        probe.visit(board.start(), 0, 1);
        // `set` stands for the best vector instructions that this processor
        // has.
        with_vectors!(|set| search(ground, set, probe))
    }
}

#[inline(always)]
fn search(
    ground: &Ground,
    set: impl InstructionSet,
    probe: &mut impl Probe,
) -> Option<u32> {
    let [for_colours, for_wave] = &mut [Memory::new(), Memory::new()];
    let chessboard = &Chessboard::new(ground, for_colours);
    let wave = &mut Wave::new(&[ground.start], 0, chessboard, for_wave);
    while !wave.has_reached(ground.goal) {
        // This calls `spread` for each block, and says if any pose was new.
        if !wave.step(chessboard, set, probe) {
            return None;
        }
    }
    Some(wave.distance)
}

/// The poses that are one move from `from`, of those that are `allowed`: the
/// legal poses of the other colour.
///
/// `from` is all that has been reached in one colour. The older poses in it
/// lead to nothing new, so the frontier need not be kept apart from them.
#[inline(always)]
fn spread<V: Vector>(from: Around<V>, turn: V, allowed: V) -> V {
    let slid = (from.here << 1) | (from.here >> 1) | from.above | from.below;
    // The edge columns of the blocks to the left and right slide in too.
    let crossed = (from.left >> 63) | (from.right << 63);
    // The same bit in the other colour is the other orientation.
    let turned = from.here & turn;
    (slid | crossed | turned) & allowed
}

impl Variant for Wavefront {
    const PARENT: Option<&str> = Some("rows");
    const ABOUT: About = About {
        name: "wavefront",
        kind: Kind::Tuned,
        idea: Text {
            en: "A frontier is one colour of a chessboard, so both \
                 orientations fit in one word. A vector moves eight rows.",
            ko: "BFS의 한 층은 체스판의 한 색에만 있습니다. 그래서 두 방향을 \
                 정수 하나에 담고, 벡터 명령으로 여러 행을 한꺼번에 옮깁니다.",
        },
        time: "O(N³)",
        space: "O(N²)",
        source: source!("wavefront.rs"),
    };
    const COMPANIONS: &[Source] = &[
        source!("wavefront/wave.rs"),
        source!("wavefront/chessboard.rs"),
        source!("wavefront/awake.rs"),
        source!("vectors/mod.rs"),
        source!("vectors/avx2.rs"),
        source!("vectors/portable.rs"),
    ];
}
