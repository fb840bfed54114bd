//! The right search, with each step open to be got wrong.

use std::collections::VecDeque;
use std::marker::PhantomData;

use problems::log::{Board, Move, Pose, Probe, Solver};
use problems::{About, Stop, Variant};

pub type Queue = VecDeque<(Pose, u32)>;
pub type Visited = [Vec<[bool; 2]>];

/// The steps of a breadth-first search. Every default is right.
pub trait Steps: Variant {
    const IMPOSSIBLE: i64 = 0;

    /// The most states to take from the queue before giving up.
    const BUDGET: u64 = u64::MAX;

    /// Where the log or its goal is taken to be, given where its letters are.
    fn locate(_board: &Board, letters: Pose) -> Pose {
        letters
    }

    fn take(queue: &mut Queue) -> Option<(Pose, u32)> {
        queue.pop_front()
    }

    fn is_goal(pose: Pose, goal: Pose) -> bool {
        pose == goal
    }

    fn can_slide(board: &Board, to: Pose) -> bool {
        all_free(board, to.cells())
    }

    fn can_turn(board: &Board, pose: Pose) -> bool {
        all_free(board, square(pose))
    }

    fn turn(pose: Pose) -> Pose {
        pose.after(Move::Turn)
    }

    /// Marks a state as visited, and says whether it was new.
    fn mark(visited: &mut Visited, pose: Pose) -> bool {
        let cell = &mut visited[pose.row as usize][pose.column as usize];
        !std::mem::replace(&mut cell[pose.orientation as usize], true)
    }
}

/// The solver that follows the steps `S`.
pub struct Search<S>(PhantomData<S>);

impl<S: Steps> Solver for Search<S> {
    const IMPOSSIBLE: i64 = S::IMPOSSIBLE;

    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let start = S::locate(board, board.start());
        let goal = S::locate(board, board.goal());
        let mut visited = vec![vec![[false; 2]; board.size()]; board.size()];
        let mut queue = Queue::from([(start, 0)]);
        S::mark(&mut visited, start);

        for _ in 0..S::BUDGET {
            let (pose, distance) = S::take(&mut queue)?;
            probe.visit(pose, distance, queue.len() + 1);
            if S::is_goal(pose, goal) {
                return Some(distance);
            }
            let slides = Move::SLIDES.map(|slide| pose.after(slide));
            let slides =
                slides.into_iter().filter(|&to| S::can_slide(board, to));
            let turn = S::can_turn(board, pose).then(|| S::turn(pose));
            for next in slides.chain(turn) {
                if S::mark(&mut visited, next) {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Stop::OutOfTime.raise()
    }
}

impl<S: Steps> Variant for Search<S> {
    const ABOUT: About = S::ABOUT;
}

pub fn all_free(
    board: &Board,
    cells: impl IntoIterator<Item = (i32, i32)>,
) -> bool {
    cells.into_iter().all(|(row, column)| board.is_free(row, column))
}

/// The 3×3 square around the log's centre.
pub fn square(
    Pose { row, column, .. }: Pose,
) -> impl Iterator<Item = (i32, i32)> {
    (-1..=1).flat_map(move |r| (-1..=1).map(move |c| (row + r, column + c)))
}
