//! # Two waves that meet
//!
//! Every move can be undone, so a wave can start from the goal as well. The two
//! take turns. When one first reaches a pose that the other has been to, the
//! answer is the sum of their distances: that grows by one a turn, so a shorter
//! way would have made them meet before. If either dies out, there is no way.
//!
//! - Time: as `wavefront`, but two discs of half the radius cover half the
//!   area.
//! - Space: O(N²), a few bits for each cell.
//! - Wins among many trees, where one end is often shut in a small pocket;
//!   loses the time to check each step for a meeting.

use std::ops::ControlFlow::{Break, Continue};

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::ground::{Ground, Memory, Outcome};
use crate::vectors::{InstructionSet, with_vectors};
use crate::wavefront::{Chessboard, Wave, Wavefront};

/// Breadth-first search from both ends, a whole frontier at a time.
pub struct Meet;

impl Solver for Meet {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        // A picture shows distances from the start, which only one wave knows.
        if probe.draws() {
            return Wavefront::solve(board, probe);
        }
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        ground.open_all();
        with_vectors!(|set| search(ground, set, probe))
    }
}

#[inline(always)]
fn search(
    ground: &Ground,
    set: impl InstructionSet,
    probe: &mut impl Probe,
) -> Option<u32> {
    let [for_colours, for_forth, for_back] =
        &mut [Memory::new(), Memory::new(), Memory::new()];
    let chessboard = &Chessboard::new(ground, for_colours);
    let forth = &mut Wave::new(&[ground.start], 0, chessboard, for_forth);
    let back = &mut Wave::new(&[ground.goal], 0, chessboard, for_back);
    loop {
        if let Break(answer) = step([forth, back], chessboard, set, probe) {
            return answer;
        }
    }
}

/// Moves each wave once, unless that gives the answer.
#[inline(always)]
pub(crate) fn step(
    [forth, back]: [&mut Wave; 2],
    chessboard: &Chessboard,
    set: impl InstructionSet,
    probe: &mut impl Probe,
) -> Outcome {
    take_turn(forth, back, chessboard, set, probe)?;
    take_turn(back, forth, chessboard, set, probe)
}

#[inline(always)]
fn take_turn(
    wave: &mut Wave,
    other: &Wave,
    chessboard: &Chessboard,
    set: impl InstructionSet,
    probe: &mut impl Probe,
) -> Outcome {
    if !wave.step(chessboard, set, probe) {
        return Break(None);
    }
    // No way is shorter than the estimate, which is the answer with no trees.
    let moves = wave.distance + other.distance;
    if moves >= chessboard.estimate && wave.touches(other, set) {
        return Break(Some(moves));
    }
    Continue(())
}

impl Variant for Meet {
    const PARENT: Option<&str> = Some("wavefront");
    const ABOUT: About = About {
        name: "meet",
        kind: Kind::Tuned,
        idea: Text {
            en: "Send a wave from each end. They meet half way, and if either \
                 dies out there is no way.",
            ko: "출발점과 목표 양쪽에서 BFS를 합니다. 둘은 중간에서 만나고, \
                 한쪽이라도 막히면 갈 수 없습니다.",
        },
        time: "O(N³)",
        space: "O(N²)",
        source: source!("meet.rs"),
    };
}
