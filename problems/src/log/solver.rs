//! The trait that the log's variants implement.

use super::effort::Counter;
use super::{Board, Effort, Log, Probe, Visit};
use crate::{Entry, Variant};

/// A way to find the log's shortest way.
pub trait Solver: Variant {
    /// What is printed when there is no way.
    const IMPOSSIBLE: i64 = 0;

    /// The widest board that it solves by itself. It is not ranked on a wider
    /// one.
    const WIDEST: usize = *Board::SIZES.end();

    /// The fewest moves from the start to the goal, if there is a way.
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32>;
}

type Watcher<'a> = &'a mut dyn FnMut(Visit);

/// A [`Solver`], compiled for each of its uses.
pub struct Compiled {
    widest: usize,
    solve: fn(&Board) -> Option<u32>,
    watch: fn(&Board, Watcher) -> Option<u32>,
    count: fn(&Board, &mut Counter) -> Option<u32>,
}

impl Entry<Log> {
    /// The roster entry for `S`.
    pub const fn of<S: Solver>() -> Self {
        Self {
            about: S::ABOUT,
            parent: S::PARENT,
            companions: S::COMPANIONS,
            answer: |board, out| {
                let moves = S::solve(board, &mut ());
                writeln!(out, "{}", moves.map_or(S::IMPOSSIBLE, i64::from))
            },
            compiled: Compiled {
                widest: S::WIDEST,
                solve: |board| S::solve(board, &mut ()),
                watch: |board, mut watcher| S::solve(board, &mut watcher),
                count: S::solve,
            },
        }
    }

    /// See [`Solver::WIDEST`].
    pub fn widest(&self) -> usize {
        self.compiled.widest
    }

    /// Solves at full speed, unwatched.
    pub fn solve(&self, board: &Board) -> Option<u32> {
        (self.compiled.solve)(board)
    }

    /// Solves, and counts the work.
    pub fn effort(&self, board: &Board) -> Effort {
        let mut counter = Counter::new();
        std::hint::black_box(self.compiled.count)(board, &mut counter);
        counter.effort
    }

    /// Solves, showing `watcher` each pose that the search settles.
    pub fn watch(
        &self,
        board: &Board,
        mut watcher: impl FnMut(Visit),
    ) -> Option<u32> {
        (self.compiled.watch)(board, &mut watcher)
    }
}
