//! # Legal poses as bit masks
//!
//! `bitset` reads up to 21 cells for each pose, to learn what fits. Here ANDs
//! find every legal pose beforehand, 64 at a time, as the first half of `rows`
//! does. The search still takes one pose at a time, but a move is one bit test:
//! a pose's bit is set while it is *open*, that is legal and not yet reached.
//!
//! `Ground` holds those bits for a board of any width, in *tiles*: 64 columns
//! of one row, as a flat word and an upright word. A `State` is the address of
//! one pose's bit. Closed poses lie all round the board, so no move tests for
//! its edge.
//!
//! - Time: O(N²), with one bit test for each move.
//! - Space: O(N²), four bits for each cell.
//! - Wins over `bitset` by a steady factor; loses to `rows` wherever the
//!   frontier is wide.

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};

use crate::ground::{Cells, Frontier, Ground, Memory, Tile};

/// Breadth-first search over precomputed legal poses.
pub struct Masks;

impl Solver for Masks {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        // The ground's bits live here: on the stack, if the board is small.
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        ground.fill(legal);

        let frontier = &mut Frontier::new(ground, probe);
        while !ground.has_reached_goal() {
            if frontier.states.is_empty() {
                return None;
            }
            step(ground, frontier, probe);
        }
        Some(frontier.distance)
    }
}

/// From the cells of three rows, the middle row's poses that fit, and its
/// centres with room to turn.
///
/// ```text
/// free            0 1 1 1 1 0 1    mirrored, since column 0 is the lowest bit
/// left_is_free    1 1 1 1 0 1 0    free << 1
/// right_is_free   0 0 1 1 1 1 0    free >> 1
/// flat            0 0 1 1 0 0 0    all three: a flat log's centre fits
/// ```
#[inline(always)]
pub(crate) fn legal([above, here, below]: [Cells; 3]) -> (Tile, u64) {
    let flat = |row: Cells| row.left_is_free & row.free & row.right_is_free;
    let upright = above.free & here.free & below.free;
    // Three flat logs, one above another, cover the 3×3 square of a turn.
    let turn = flat(above) & flat(here) & flat(below);
    ([flat(here), upright], turn)
}

/// Replaces the frontier by the open poses one move beyond it.
#[inline(always)]
pub(crate) fn step(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) {
    let open = &mut *ground.open;
    for &state in &frontier.states {
        for slid in state.slides(ground.height) {
            // This says whether the pose's bit was set, and clears it.
            if slid.claim(open) {
                frontier.next.push(slid);
            }
        }
        let can_turn = (ground.turn[state.tile()] & state.bit()) != 0;
        if can_turn && state.turned().claim(open) {
            frontier.next.push(state.turned());
        }
    }
    frontier.advance(1, ground, probe);
}

impl Variant for Masks {
    const PARENT: Option<&str> = Some("bitset");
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
        source!("ground/cells.rs"),
        source!("ground/frontier.rs"),
        source!("ground/memory.rs"),
    ];
}
