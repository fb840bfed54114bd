//! # Flooding by the number of detours
//!
//! With no trees the log would need its Manhattan distance, and a turn if it
//! lies the wrong way. Every move either lowers that estimate by one or raises
//! it by one, so the answer is the estimate plus two for each raising move, or
//! *detour* (Hadlock's idea). Flood all that needs no detour, then all that
//! needs one, and so on. Within a flood order does not matter, so a whole run
//! of free poses in a row fills at once, by one addition.
//!
//! - Time: O(N²); about N²/64 for each flood.
//! - Space: O(N²), seven bits for each cell.
//! - Wins when the way is nearly straight; loses when it leads far from the
//!   goal, since each step away is a flood of its own.

mod flood;

use flood::{Flood, Poses};
use problems::log::{Board, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::ground::{Ground, State, Unfinished};

/// Hadlock's algorithm, a row at a time.
pub struct Detour;

impl Solver for Detour {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        Ground::with(board, |ground| {
            search(board, ground, |_| true, probe).ok().flatten()
        })
    }
}

/// The moves from `pose` to `goal` on a board with no trees and no border.
pub(crate) fn estimate(pose: Pose, goal: Pose) -> u32 {
    let turn = u32::from(pose.orientation != goal.orientation);
    pose.row.abs_diff(goal.row) + pose.column.abs_diff(goal.column) + turn
}

/// What the floods have cost so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effort {
    /// How often a tile was filled.
    pub fills: usize,
    /// How many floods began from only a pose or two, as in a corridor.
    pub trickles: u32,
}

/// Floods for as long as `go_on` approves.
pub(crate) fn search(
    board: &Board,
    ground: &mut Ground,
    go_on: impl Fn(Effort) -> bool,
    probe: &mut impl Probe,
) -> Result<Option<u32>, Unfinished> {
    let (height, goal, wide) = (ground.height, board.goal(), ground.is_wide());
    let [seeds, filled] =
        ground.spare.each_mut().map(|plane| Poses::new(plane));
    let (open, turn) = (&mut *ground.open, &*ground.turn);
    let mut flood =
        Flood { open, turn, height, wide, goal: ground.goal, seeds, filled };
    let mut start = [0; 2];
    start[ground.start.side()] = ground.start.bit();
    flood.sow(ground.start.tile(), start);

    let (mut detours, mut effort) = (0, Effort::default());
    while !flood.seeds.tiles.is_empty() {
        effort.trickles += u32::from(flood.seeds.are_few());
        if !go_on(effort) {
            flood.seeds.drain().for_each(drop);
            return Err(Unfinished);
        }
        let total = estimate(board.start(), goal) + 2 * detours;
        let mut sown = 0;
        while let Some(&tile) = flood.seeds.tiles.get(sown) {
            let waiting = flood.seeds.tiles.len() - sown;
            flood.run_from(tile as usize, |tile, bits| {
                effort.fills += 1;
                let poses = State::all_in(tile, bits).map(|s| s.pose(height));
                let poses = poses.map(|p| (p, total - estimate(p, goal)));
                probe.visit_all(poses, waiting);
            });
            if !flood.goal.is_in(flood.open) {
                return Ok(Some(total));
            }
            sown += 1;
        }
        flood.seeds.tiles.clear();
        flood.sow_detours();
        detours += 1;
    }
    Ok(None)
}

impl Variant for Detour {
    const ABOUT: About = About {
        name: "detour",
        kind: Kind::Tuned,
        idea: Text {
            en: "Count only the moves that lead away from the goal. All that \
                 needs no more of them is flooded a row at a time.",
            ko: "목표에서 멀어지는 이동만 셉니다. 더 돌아가지 않고 닿는 곳은 \
                 한 줄씩 한꺼번에 채웁니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("detour.rs"),
    };
}
