//! The Tower of Hanoi.
//!
//! A tower of N disks, smallest on top, stands on the first of three pegs.
//! Carry it to the third, one disk at a time, never resting a disk on a
//! smaller one. The output is the number of moves, and then the moves.

mod parse;
mod pegs;
mod reference;
mod sink;
mod solver;
mod types;

use std::io::Read;

pub use pegs::{IllegalMove, Pegs};
pub use reference::shortest;
pub use sink::{Checksum, Sink};
pub use solver::Solver;
pub use types::{Call, Move, Peg, Tower};

use crate::{InputError, Parsed, Problem};

/// The Tower of Hanoi, as a [`Problem`].
pub struct Hanoi;

impl Problem for Hanoi {
    const NAME: &'static str = "hanoi";
    type Input = Tower;
    type Compiled = solver::Compiled;

    fn read(source: impl Read) -> Result<Parsed<Tower>, InputError> {
        parse::read(source)
    }

    fn expected(tower: &Tower) -> String {
        reference::output(*tower)
    }
}
