//! # Legal poses as bit masks
//!
//! `bitset` looks at up to 21 cells for each state, to learn what fits. Here
//! shifts and ANDs find every legal pose beforehand, 64 at a time, and a
//! visit clears the pose's bit: one test then tells both that a move is legal
//! and that it is new. The queue is two lists, this distance and the next.
//!
//! A *tile* is 64 columns of one row, as two words or *sides*: one for the flat
//! poses and one for the upright. A *strip* is those columns of every row. A
//! pose is *open* if it is legal and not yet reached, and a `State` is the
//! address of its bit.
//!
//! - Time: O(N²), with one bit test for each move.
//! - Space: O(N²), three bits for each cell.
//! - Wins over `bitset` by a steady factor; loses to any search that takes
//!   many poses in one step.

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};

use crate::ground::{Frontier, Ground, Memory, pack};

/// Breadth-first search over precomputed legal poses.
pub struct Masks;

impl Solver for Masks {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        open_legal_poses(board, ground);

        let frontier = &mut Frontier::new(ground, probe);
        while ground.goal.is_in(ground.open) {
            if frontier.states.is_empty() {
                return None;
            }
            step(ground, frontier, probe);
        }
        Some(frontier.distance)
    }
}

/// Replaces the frontier by the new poses one move beyond it.
#[inline(always)]
pub(crate) fn step(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) {
    let (open, next) = (&mut ground.open[..], &mut frontier.spare);
    next.clear();
    for &state in &frontier.states {
        for slid in state.slides(ground.height) {
            // This tests the pose's bit, and clears it.
            if slid.claim(open) {
                next.push(slid);
            }
        }
        let can_turn = (ground.turn[state.tile()] & state.bit()) != 0;
        if can_turn && state.turned().claim(open) {
            next.push(state.turned());
        }
    }
    std::mem::swap(&mut frontier.states, next);
    frontier.distance += 1;
    frontier.report(ground, probe);
}

/// Sets the bit of each pose that fits, and of each centre with room to turn.
///
/// ```text
/// free        0 1 1 1 1 0 1     column 0 is the lowest bit, on the right
/// free << 1   1 1 1 1 0 1 0     the neighbour on one side is free
/// free >> 1   0 0 1 1 1 1 0     and the one on the other
/// flat        0 0 1 1 0 0 0     all three: a flat log's centre fits
/// ```
pub(crate) fn open_legal_poses(board: &Board, ground: &mut Ground) {
    ground.each_strip(
        board,
        #[inline(always)]
        |rows, column, open, turn| {
            let read = |row| {
                // `west` and `east` are the cells beyond the tile's two ends.
                let (west, free, east) = pack::free(board, row, column);
                let flat =
                    free & ((free << 1) | west) & ((free >> 1) | (east << 63));
                Row { free, flat }
            };
            let (mut above, mut here) =
                (read(rows.start - 1), read(rows.start));
            for ((row, open), turn) in rows.zip(open).zip(turn) {
                let below = read(row + 1);
                // Three free cells in a column hold an upright log, and three
                // flat logs make room to turn.
                *open = [here.flat, above.free & here.free & below.free];
                *turn = above.flat & here.flat & below.flat;
                (above, here) = (here, below);
            }
        },
    );
}

struct Row {
    free: u64,
    flat: u64,
}

impl Variant for Masks {
    const ABOUT: About = About {
        name: "masks",
        kind: Kind::Tuned,
        idea: Text {
            en: "Find every legal pose first, 64 at a time with shifts and \
                 ANDs. Each move of the search is then one bit test.",
            ko: "놓을 수 있는 자리를 시프트와 AND로 64칸씩 미리 구해 둡니다. \
                 그러면 탐색의 이동 한 번은 비트 검사 한 번입니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("masks.rs"),
    };
    const COMPANIONS: &[Source] = &[
        source!("ground/mod.rs"),
        source!("ground/state.rs"),
        source!("ground/pack.rs"),
        source!("ground/memory.rs"),
    ];
}
