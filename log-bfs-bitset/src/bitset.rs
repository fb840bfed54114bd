//! # Breadth-first search with a bit set
//!
//! A state is the log's centre and its orientation. A queue hands out states in
//! order of distance, so the first visit to the goal is by a shortest way.
//! A state packs into one integer, which is also its place in a set of bits.
//!
//! - Time: O(N²), because each of 2·N² states tries its 5 moves once.
//! - Space: O(N²), a bit for each state.
//! - Wins on memory, and so on large boards; loses a little on clarity.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use problems::log::{Board, Move, Orientation, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

/// One bit for each packed state, with the distance in the queue.
pub struct Bitset;

impl Solver for Bitset {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let n = board.size();
        let mut visited = FixedBitSet::with_capacity(n * n * 2);
        let mut queue = VecDeque::from([(pack(board.start(), n), 0)]);
        mark(&mut visited, pack(board.start(), n));

        while let Some((state, distance)) = queue.pop_front() {
            let pose = unpack(state, n);
            probe.visit(pose, distance, queue.len() + 1);
            if pose == board.goal() {
                return Some(distance);
            }
            for slide in Move::SLIDES {
                let next = pose.after(slide);
                if fits(board, next) && mark(&mut visited, pack(next, n)) {
                    queue.push_back((pack(next, n), distance + 1));
                }
            }
            let next = state ^ 1; // the orientation is the lowest bit
            if can_turn(board, pose) && mark(&mut visited, next) {
                queue.push_back((next, distance + 1));
            }
        }
        None
    }
}

/// Marks a state as visited, and says whether it was new.
#[inline]
fn mark(visited: &mut FixedBitSet, state: u32) -> bool {
    !visited.put(state as usize)
}

/// Numbers the states as a flattened `[row][column][orientation]` would.
#[inline]
fn pack(pose: Pose, n: usize) -> u32 {
    let cell = pose.row as u32 * n as u32 + pose.column as u32;
    cell * 2 + pose.orientation as u32
}

#[inline]
fn unpack(state: u32, n: usize) -> Pose {
    let (cell, n) = (state / 2, n as u32);
    let orientation = Orientation::ALL[state as usize % 2];
    Pose { row: (cell / n) as i32, column: (cell % n) as i32, orientation }
}

/// Whether the three cells under the log are on the board and free.
#[inline]
fn fits(board: &Board, pose: Pose) -> bool {
    pose.cells().iter().all(|&(row, column)| board.is_free(row, column))
}

/// A turn needs the whole 3×3 square, corners and all.
#[inline]
fn can_turn(board: &Board, pose: Pose) -> bool {
    (-1..2)
        .all(|r| (-1..2).all(|c| board.is_free(pose.row + r, pose.column + c)))
}

impl Variant for Bitset {
    const ABOUT: About = About {
        name: "bitset",
        kind: Kind::Readable,
        idea: Text {
            en: "The same search, with each state packed into one integer \
                 and visited kept as one bit for each.",
            ko: "같은 BFS를 하되, 상태를 정수 하나로 압축하고 방문 여부를 \
                 상태당 1비트로 적는다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("bitset.rs"),
    };
}
