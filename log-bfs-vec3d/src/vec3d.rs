//! # Breadth-first search with a 3D visited array
//!
//! A state is the log's centre and its orientation. A queue hands out states in
//! order of distance, so the first visit to the goal is by a shortest way.
//! One flag for each row, column and orientation stops a second visit.
//!
//! - Time: O(N²), because each of 2·N² states tries its 5 moves once.
//! - Space: O(N²), a byte for each state.
//! - Wins on clarity; loses when the array outgrows the cache.

use std::collections::VecDeque;

use problems::log::{Board, Move, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

/// `visited[row][column][orientation]`, with the distance in the queue.
pub struct Vec3d;

impl Solver for Vec3d {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let n = board.size();
        let mut visited = vec![vec![[false; 2]; n]; n];
        let mut queue = VecDeque::from([(board.start(), 0)]);
        mark(&mut visited, board.start());

        while let Some((pose, distance)) = queue.pop_front() {
            probe.visit(pose, distance, queue.len() + 1);
            if pose == board.goal() {
                return Some(distance);
            }
            for slide in Move::SLIDES {
                let next = pose.after(slide);
                if fits(board, next) && mark(&mut visited, next) {
                    queue.push_back((next, distance + 1));
                }
            }
            let next = pose.after(Move::Turn);
            if can_turn(board, pose) && mark(&mut visited, next) {
                queue.push_back((next, distance + 1));
            }
        }
        None
    }
}

/// Marks a state as visited, and says whether it was new.
#[inline]
fn mark(visited: &mut [Vec<[bool; 2]>], pose: Pose) -> bool {
    let cell = &mut visited[pose.row as usize][pose.column as usize];
    !std::mem::replace(&mut cell[pose.orientation as usize], true)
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

impl Variant for Vec3d {
    const ABOUT: About = About {
        name: "vec3d",
        kind: Kind::Readable,
        idea: Text {
            en: "Search breadth-first over (centre, orientation), with a 3D \
                 visited array and the distance carried in the queue.",
            ko: "(중심, 방향)을 상태로 BFS를 합니다. 방문 여부는 3차원 배열에 \
                 적고, 거리는 큐에 함께 넣습니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("vec3d.rs"),
    };
}
