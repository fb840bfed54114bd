//! # Breadth-first search with a 3D distance array
//!
//! A state is the log's centre and its orientation. A queue hands out states in
//! order of distance, so the first visit to the goal is by a shortest way.
//! The array keeps each state's distance; a state that has one was visited.
//!
//! - Time: O(N²), because each of 2·N² states tries its 5 moves once.
//! - Space: O(N²), four bytes for each state.
//! - Wins when every distance is wanted afterwards; loses on memory.

use std::collections::VecDeque;

use problems::log::{Board, Move, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

/// `distances[row][column][orientation]`, with only poses in the queue.
pub struct Vec3dDist;

const UNSEEN: u32 = u32::MAX;

impl Solver for Vec3dDist {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let n = board.size();
        let mut distances = vec![vec![[UNSEEN; 2]; n]; n];
        let mut queue = VecDeque::from([board.start()]);
        mark(&mut distances, board.start(), 0);

        while let Some(pose) = queue.pop_front() {
            let distance = *slot(&mut distances, pose);
            probe.visit(pose, distance, queue.len() + 1);
            if pose == board.goal() {
                return Some(distance);
            }
            let further = distance + 1;
            for slide in Move::SLIDES {
                let next = pose.after(slide);
                if fits(board, next) && mark(&mut distances, next, further) {
                    queue.push_back(next);
                }
            }
            let next = pose.after(Move::Turn);
            if can_turn(board, pose) && mark(&mut distances, next, further) {
                queue.push_back(next);
            }
        }
        None
    }
}

/// Gives a state its distance, and says whether it was new.
#[inline]
fn mark(distances: &mut [Vec<[u32; 2]>], pose: Pose, distance: u32) -> bool {
    let slot = slot(distances, pose);
    let new = *slot == UNSEEN;
    if new {
        *slot = distance;
    }
    new
}

#[inline]
fn slot(distances: &mut [Vec<[u32; 2]>], pose: Pose) -> &mut u32 {
    let cell = &mut distances[pose.row as usize][pose.column as usize];
    &mut cell[pose.orientation as usize]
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

impl Variant for Vec3dDist {
    const PARENT: Option<&str> = Some("vec3d");
    const ABOUT: About = About {
        name: "vec3d-dist",
        kind: Kind::Readable,
        idea: Text {
            en: "The same search, with a 3D array of distances that serves \
                 as the visited array too.",
            ko: "같은 BFS를 하되, 거리를 3차원 배열에 적어 방문 배열을 \
                 겸하게 합니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("vec3d_dist.rs"),
    };
}
