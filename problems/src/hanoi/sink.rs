//! Where a variant sends its moves.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::{Call, Move};

/// Takes a variant's moves, and may watch its calls.
pub trait Sink {
    /// Takes the next move. `Break` stops the variant, which matters when
    /// 2^64 − 1 are on their way to a closed pipe.
    fn step(&mut self, step: Move) -> ControlFlow<()>;

    /// A call begins. Unless a sink overrides this, it compiles to nothing.
    fn enter(&mut self, _call: Call) {}

    /// The latest call returns.
    fn leave(&mut self) {}
}

/// Drops the moves, and compiles to nothing.
impl Sink for () {
    fn step(&mut self, _: Move) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Sink for &mut dyn Sink {
    fn step(&mut self, step: Move) -> ControlFlow<()> {
        (**self).step(step)
    }

    fn enter(&mut self, call: Call) {
        (**self).enter(call);
    }

    fn leave(&mut self) {
        (**self).leave();
    }
}

impl Sink for Vec<Move> {
    fn step(&mut self, step: Move) -> ControlFlow<()> {
        self.push(step);
        ControlFlow::Continue(())
    }
}

/// A number that depends on every move and on their order.
///
/// A sink that only counted would let the compiler skip the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum(u64);

impl Sink for Checksum {
    #[inline]
    fn step(&mut self, Move { disk, from, to }: Move) -> ControlFlow<()> {
        let code = u64::from(disk) * 16 + from as u64 * 4 + to as u64;
        self.0 = self.0.wrapping_mul(5).wrapping_add(code);
        ControlFlow::Continue(())
    }
}

/// Prints moves a few thousand at a time.
pub(super) struct Printer<'a> {
    out: &'a mut dyn Write,
    lines: [[u8; 4]; 2048],
    filled: usize,
    result: io::Result<()>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, lines: [[0; 4]; 2048], filled: 0, result: Ok(()) }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        if self.result.is_ok() {
            self.drain();
        }
        self.result
    }

    #[cold]
    fn drain(&mut self) {
        let lines = &self.lines[..std::mem::take(&mut self.filled)];
        self.result = self.out.write_all(lines.as_flattened());
    }
}

impl Sink for Printer<'_> {
    #[inline]
    fn step(&mut self, step: Move) -> ControlFlow<()> {
        if self.filled >= self.lines.len() {
            self.drain();
            if self.result.is_err() {
                return ControlFlow::Break(());
            }
        }
        self.lines[self.filled] = step.line();
        self.filled += 1;
        ControlFlow::Continue(())
    }
}
