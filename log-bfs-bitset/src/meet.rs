//! # Two waves that meet
//!
//! Every move can be undone, so a wave can start from the goal as well. The two
//! take turns. When one first reaches a pose that the other has been to, the
//! answer is the sum of their distances: that grows by one a turn, so a shorter
//! way would have made them meet before. If either dies out, there is no way.
//!
//! - Time: O(N²) at worst; two discs of half the radius cover half the area.
//! - Space: O(N²), thirteen bits for each cell.
//! - Wins among many trees, where one end is often shut in a small pocket;
//!   loses the time to check each step for a meeting.

use std::ops::ControlFlow::{self, Break, Continue};

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::ground::{Frontier, Ground, Memory};
use crate::masks::open_legal_poses;
use crate::wavefront::{Wave, Wavefront};

/// Breadth-first search from both ends, a whole layer at a time.
pub struct Meet;

impl Solver for Meet {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        // A picture shows distances from the start, which only one wave knows.
        if probe.draws() {
            return Wavefront::solve(board, probe);
        }
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        open_legal_poses(board, ground);

        let spare = &mut [Memory::new(), Memory::new(), Memory::new()];
        let [for_ground, for_forth, for_back] = spare;
        let reversed = &mut ground.reversed(for_ground);
        let start = Frontier::new(ground, probe);
        let goal = Frontier::new(reversed, probe);
        let forth = &mut Wave::new(&start, ground, for_forth);
        let back = &mut Wave::new(&goal, reversed, for_back);
        loop {
            if let Break(answer) =
                step((forth, ground), (back, reversed), probe)
            {
                return answer;
            }
        }
    }
}

/// A wave, and the ground on which it clears the poses that it reaches.
type Side<'s, 'w, 'g> = (&'s mut Wave<'w>, &'s mut Ground<'g>);

/// Moves each wave once, unless that gives the answer.
#[inline]
pub(crate) fn step(
    (forth, ground): Side,
    (back, reversed): Side,
    probe: &mut impl Probe,
) -> ControlFlow<Option<u32>> {
    // The estimate is the answer with no trees. A move away from the goal takes
    // another to make up for it, so the real answer is more by an even number.
    let fewest = ground.estimate;
    let is_possible =
        |moves: u32| moves >= fewest && (moves - fewest).is_multiple_of(2);
    let moves = forth.distance + back.distance;
    if !forth.step(ground, probe) {
        Break(None)
    } else if is_possible(moves + 1) && meets(forth, reversed) {
        Break(Some(moves + 1))
    } else if !back.step(reversed, probe) {
        Break(None)
    } else if is_possible(moves + 2) && meets(back, ground) {
        Break(Some(moves + 2))
    } else {
        Continue(())
    }
}

/// A legal pose that is not open on the other wave's ground is one that the
/// other has reached.
///
/// ```text
/// frontier            0 0 1 0 0 1 0
/// open to the other   1 1 1 1 0 0 0
/// frontier & !open    0 0 0 0 0 1 0     they meet here
/// ```
#[inline]
fn meets(wave: &Wave, other: &Ground) -> bool {
    let mut shared = 0;
    wave.each_block(other.open, |frontier, open| {
        for (frontier, open) in
            frontier.as_flattened().iter().zip(open.as_flattened())
        {
            shared |= frontier & !open;
        }
    });
    shared != 0
}

impl Variant for Meet {
    const ABOUT: About = About {
        name: "meet",
        kind: Kind::Tuned,
        idea: Text {
            en: "Send a wave from each end. They meet half way, and if either \
                 dies out there is no way.",
            ko: "출발점과 목표 양쪽에서 BFS를 합니다. 둘은 중간에서 만나고, \
                 한쪽이라도 막히면 갈 수 없습니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("meet.rs"),
    };
}
