//! Moving a log across a grid.
//!
//! A log three cells long lies among trees on an N×N board. A move slides it
//! one cell, or turns it a quarter about its centre, for which the whole 3×3
//! square must be clear. The output is the fewest moves that bring it to its
//! goal, or 0 if none do.

mod board;
mod effort;
mod generate;
mod lanes;
mod parse;
mod probe;
mod reference;
mod solver;
mod types;

use std::io::Read;

pub use board::{Board, BoardError};
pub use effort::Effort;
pub use generate::{Shape, every_4x4_board, random_boards};
pub use probe::{Probe, Unit, Visit};
pub use reference::{Distances, shortest};
pub use solver::Solver;
pub use types::{Move, Orientation, Pose};

use crate::{InputError, Parsed, Problem};

/// Moving a log, as a [`Problem`].
pub struct Log;

impl Problem for Log {
    const NAME: &'static str = "log";
    type Input = Board;
    type Compiled = solver::Compiled;

    fn read(source: impl Read) -> Result<Parsed<Board>, InputError> {
        parse::read(source)
    }

    fn expected(board: &Board) -> String {
        format!("{}\n", shortest(board).unwrap_or(0))
    }
}
