//! # Breadth-first search with a bit set
//!
//! A state is the log's centre and its orientation. A queue hands out states in
//! order of distance, so the first visit to the goal is by a shortest way.
//! A state packs into one integer in the queue, and takes one bit to mark.
//!
//! - Time: O(N²), because each of 2·N² states tries its 5 moves once.
//! - Space: O(N²), a bit for each state.
//! - Wins on memory, and so on large boards; loses a little on clarity.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use problems::log::{Board, Move, Orientation, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

/// One bit for each state, with the distance in the queue.
pub struct Bitset;

impl Solver for Bitset {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let n = board.size();
        let mut visited = FixedBitSet::with_capacity(n * n * 2);
        let mut queue = VecDeque::from([(pack(board.start()), 0)]);
        mark(&mut visited, board.start(), n);

        while let Some((state, distance)) = queue.pop_front() {
            let pose = unpack(state);
            probe.visit(pose, distance, queue.len() + 1);
            if pose == board.goal() {
                return Some(distance);
            }
            for slide in Move::SLIDES {
                let next = pose.after(slide);
                if fits(board, next) && mark(&mut visited, next, n) {
                    queue.push_back((pack(next), distance + 1));
                }
            }
            let next = pose.after(Move::Turn);
            if can_turn(board, pose) && mark(&mut visited, next, n) {
                queue.push_back((pack(next), distance + 1));
            }
        }
        None
    }
}

/// Marks a state as visited, and says whether it was new.
#[inline]
fn mark(visited: &mut FixedBitSet, pose: Pose, n: usize) -> bool {
    let cell = pose.row as usize * n + pose.column as usize;
    // `put` returns the old bit.
    !visited.put(cell * 2 + pose.orientation as usize)
}

/// Each part gets bits of its own, so that unpacking needs no division.
#[inline]
fn pack(pose: Pose) -> i32 {
    (pose.row << 16) | (pose.column << 1) | pose.orientation as i32
}

#[inline]
fn unpack(state: i32) -> Pose {
    let orientation = Orientation::ALL[state as usize & 1];
    Pose { row: state >> 16, column: (state >> 1) & 0x7FFF, orientation }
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
    const PARENT: Option<&str> = Some("vec3d");
    const ABOUT: About = About {
        name: "bitset",
        kind: Kind::Readable,
        idea: Text {
            en: "The same search, with each state packed into one integer \
                 and visited kept as one bit for each.",
            ko: "같은 BFS를 하되, 상태를 정수 하나로 압축하고 방문 여부를 \
                 상태당 1비트로 적습니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("bitset.rs"),
    };
}
