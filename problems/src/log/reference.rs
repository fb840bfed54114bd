//! The solution that the variants are checked against.
//!
//! It shares no movement code with them. They think of a centre and an
//! orientation; it holds the log by its two ends, and asks of every move
//! whether the rectangle that the log passes over is clear.

use std::collections::VecDeque;

use super::{Board, Orientation, Pose};

/// The top or left end of the log, then the other, each as (row, column).
type Ends = [(i32, i32); 2];

/// The fewest moves from the start to the goal, if there is a way.
pub fn shortest(board: &Board) -> Option<u32> {
    Distances::from_start(board).get(board.goal())
}

/// A number of moves for some of the poses of a board.
pub struct Distances {
    size: usize,
    /// One more than the distance, so that untouched memory means "unknown".
    table: Vec<u32>,
}

impl Distances {
    /// The true distance of every pose that the log can reach.
    pub fn from_start(board: &Board) -> Self {
        let mut distances = Self::unknown(board);
        distances.record(board.start(), 0);
        let mut queue = VecDeque::from([(ends(board.start()), 0)]);
        while let Some((log, distance)) = queue.pop_front() {
            for (next, swept) in moves(log) {
                if is_clear(board, swept)
                    && distances.record(pose(next), distance + 1)
                {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The distance of `pose`, if it has one.
    pub fn get(&self, pose: Pose) -> Option<u32> {
        self.table[self.index(pose)?].checked_sub(1)
    }

    /// No distances yet.
    pub fn unknown(board: &Board) -> Self {
        let size = board.size();
        Self { size, table: vec![0; size * size * 2] }
    }

    /// Gives `pose` its distance. Returns `false` if it already had one.
    pub fn record(&mut self, pose: Pose, distance: u32) -> bool {
        let unknown = self.index(pose).filter(|&at| self.table[at] == 0);
        unknown.map(|at| self.table[at] = distance + 1).is_some()
    }

    fn index(&self, pose: Pose) -> Option<usize> {
        let inside = |x| usize::try_from(x).ok().filter(|&x| x < self.size);
        let cell = inside(pose.row)? * self.size + inside(pose.column)?;
        Some(cell * 2 + pose.orientation as usize)
    }
}

/// Each move as where the log ends up, and the corners of what must be clear.
fn moves([(top, left), (bottom, right)]: Ends) -> [(Ends, Ends); 5] {
    let slide = |down, across| {
        let log =
            [(top + down, left + across), (bottom + down, right + across)];
        (log, log)
    };
    let turn = if top == bottom {
        let square = [(top - 1, left), (bottom + 1, right)];
        ([(top - 1, left + 1), (bottom + 1, right - 1)], square)
    } else {
        let square = [(top, left - 1), (bottom, right + 1)];
        ([(top + 1, left - 1), (bottom - 1, right + 1)], square)
    };
    [slide(-1, 0), slide(1, 0), slide(0, -1), slide(0, 1), turn]
}

fn is_clear(board: &Board, [(top, left), (bottom, right)]: Ends) -> bool {
    let n = board.size() as i32;
    let has_tree = |row| {
        let cells = (row * n + left) as usize..=(row * n + right) as usize;
        board.trees()[cells].contains(&true)
    };
    top.min(left) >= 0 && bottom.max(right) < n && !(top..=bottom).any(has_tree)
}

fn ends(Pose { row, column, orientation }: Pose) -> Ends {
    match orientation {
        Orientation::Flat => [(row, column - 1), (row, column + 1)],
        Orientation::Upright => [(row - 1, column), (row + 1, column)],
    }
}

fn pose([(top, left), (bottom, _)]: Ends) -> Pose {
    if top == bottom {
        Pose::flat(top, left + 1)
    } else {
        Pose::upright(top + 1, left)
    }
}
