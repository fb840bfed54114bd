//! # Flooding by the number of detours
//!
//! With no trees the log would need its Manhattan distance, and a turn if it
//! lies the wrong way: call that a pose's *estimate*. Every move lowers it by
//! one or, as a *detour*, raises it by one, which takes another move to undo.
//! So the answer is the start's estimate plus two for each detour (Hadlock's
//! idea).
//!
//! *Flood* all that needs no detour, then all that needs one, and so on. Within
//! a flood the order does not matter, so where `rows` slides a word by one
//! cell, this fills a whole run of poses at once.
//!
//! A *tile* is 64 columns of a row, as a flat word and an upright word. A pose
//! is *open* if it is legal and not yet reached. A flood starts from its
//! *seeds*, and a `Course` says which way the goal lies from a tile.
//!
//! - Time: O(N²), since a tile is filled only to reach a new pose in it.
//! - Space: O(N²), a few bits for each cell.
//! - Wins when the way is nearly straight; loses when it leads far from the
//!   goal, since each step away is a flood of its own.

mod course;
mod flood;
mod poses;

use std::ops::ControlFlow::{Break, Continue};

use course::Course;
pub(crate) use flood::Flood;
use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};

use crate::ground::{Ground, Memory, Outcome, Tile};

/// Hadlock's algorithm, a row at a time.
pub struct Detour;

impl Solver for Detour {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        ground.open_all();

        let memory = &mut Memory::new();
        let flood = &mut Flood::new(ground, memory);
        loop {
            if let Break(answer) = step(flood, ground, probe) {
                return answer;
            }
        }
    }
}

/// Floods all that needs no more detours. `Break` has the answer, if it is
/// known.
#[inline]
pub(crate) fn step(
    flood: &mut Flood,
    ground: &mut Ground,
    probe: &mut impl Probe,
) -> Outcome {
    while let Some(seeded) = flood.next_seeded_tile() {
        // Run up or down to the goal's row, for as long as any pose gets
        // through.
        let (course, mut poses) = (Course::of(seeded, ground), [0; 2]);
        for tile in course.tiles() {
            let arrived = flood.with_seeds(poses, tile);
            poses =
                fill(arrived, ground.open[tile], ground.turn[tile], &course);
            if poses == [0; 2] {
                break;
            }
            // This closes them, and seeds the tile beside if they flow into it.
            flood.cover(tile, poses, &course, ground, probe);
        }
        if ground.has_reached_goal() {
            return Break(Some(ground.estimate + 2 * flood.detours));
        }
    }
    // Every move towards the goal has been made, so whatever is still open next
    // to the flood is one detour further. Those poses are the next seeds.
    flood.seed_neighbours(ground);
    if flood.breadth() == 0 { Break(None) } else { Continue(()) }
}

/// All that the poses which have `arrived` in a tile reach in it with no
/// detour.
#[inline(always)]
fn fill(arrived: Tile, open: Tile, turn: u64, course: &Course) -> Tile {
    // Both sides include the goal's own column.
    let slide = |seeds: u64, open: u64| {
        fill_right(seeds, open & course.left_of_goal)
            | fill_left(seeds, open & course.right_of_goal)
    };
    // A turn is no detour only if it is into the goal's orientation. So the
    // other one slides first, and then lends it the poses that can turn.
    let [flat, upright] = arrived;
    if course.ends_flat {
        let upright = slide(upright, open[1]);
        [slide(flat | (upright & turn), open[0]), upright]
    } else {
        let flat = slide(flat, open[0]);
        [flat, slide(upright | (flat & turn), open[1])]
    }
}

/// Spreads seeds to higher columns through runs of `open`. The carry does it.
///
/// ```text
/// open           0 1 1 0 1 1 1 1    higher columns are written first
/// seeds          0 0 0 0 0 0 1 0
/// open + seeds   0 1 1 1 0 0 0 1    the carry runs to the end of the run
/// ... ^ open     0 0 0 1 1 1 1 0    the bits that it flipped
/// ... & open     0 0 0 0 1 1 1 0    less the closed pose that stopped it
/// ```
#[inline(always)]
fn fill_right(seeds: u64, open: u64) -> u64 {
    let seeds = seeds & open;
    // A second seed in a run would stay unflipped, so the seeds are put back.
    ((open.wrapping_add(seeds) ^ open) | seeds) & open
}

/// No carry runs to lower bits, so this jumps 1, 2, 4, … columns instead.
#[inline(always)]
fn fill_left(seeds: u64, mut open: u64) -> u64 {
    let mut filled = seeds & open;
    // Often nothing can slide at all.
    if ((filled >> 1) & open & !filled) != 0 {
        for stride in [1, 2, 4, 8, 16, 32] {
            filled |= (filled >> stride) & open;
            // Keep the cells that a jump twice as long can safely land on.
            open &= open >> stride;
        }
    }
    filled
}

impl Variant for Detour {
    const PARENT: Option<&str> = Some("rows");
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
    const COMPANIONS: &[Source] = &[
        source!("detour/flood.rs"),
        source!("detour/course.rs"),
        source!("detour/poses.rs"),
    ];
}
