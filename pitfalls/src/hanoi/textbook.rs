//! The right recursion, with each step open to be got wrong.

use std::io::{self, Write};
use std::marker::PhantomData;
use std::ops::ControlFlow;

use problems::hanoi::{Call, Move, Sink, Solver, Tower};
use problems::{About, Stop, Variant};

/// Enough for 21 disks, the first tower whose moves are not wanted.
pub const MOST_CALLS: u32 = 1 << 21;

/// Far deeper than any right solution goes, and far short of a real overflow.
const MOST_DEPTH: u32 = 1000;

/// The steps of a recursive solution. Every default is right.
pub trait Steps: Variant {
    fn count(tower: Tower) -> String {
        tower.move_count().to_string()
    }

    fn prints_moves(tower: Tower) -> bool {
        tower.disks() <= Tower::MAX_PRINTED
    }

    fn is_base_case(n: u32) -> bool {
        n == 1
    }

    /// The call that brings `n` parked disks back on top of the largest.
    fn second_call(n: u32, Call { from, to, temp, .. }: Call) -> Call {
        Call { n, from: temp, to, temp: from }
    }
}

/// The solver that follows the steps `S`.
pub struct Recursion<S>(PhantomData<S>);

impl<S: Steps> Solver for Recursion<S> {
    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()> {
        if disks == 0 {
            return ControlFlow::Continue(());
        }
        h::<S>(Call::first(disks), 0, &mut 0, sink)
    }

    fn count(tower: Tower) -> String {
        S::count(tower)
    }

    fn answer(tower: Tower, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", Self::count(tower))?;
        if S::prints_moves(tower) {
            Self::write_moves(tower.disks(), out)?;
        }
        Ok(())
    }
}

fn h<S: Steps>(
    call: Call,
    depth: u32,
    calls: &mut u32,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    *calls += 1;
    if *calls > MOST_CALLS {
        Stop::OutOfTime.raise();
    } else if depth > MOST_DEPTH {
        Stop::StackOverflow.raise();
    }
    sink.enter(call);
    let Call { n: disk, from, to, temp } = call;
    if S::is_base_case(disk) {
        sink.step(Move { disk, from, to })?;
    } else {
        let n = disk.wrapping_sub(1);
        h::<S>(Call { n, from, to: temp, temp: to }, depth + 1, calls, sink)?;
        sink.step(Move { disk, from, to })?;
        h::<S>(S::second_call(n, call), depth + 1, calls, sink)?;
    }
    sink.leave();
    ControlFlow::Continue(())
}

impl<S: Steps> Variant for Recursion<S> {
    const ABOUT: About = S::ABOUT;
}
