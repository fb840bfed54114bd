//! The trait that Hanoi's variants implement.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::sink::Printer;
use super::{Checksum, Hanoi, Sink, Tower};
use crate::{Entry, Text, Variant};

/// A way to solve the Tower of Hanoi.
pub trait Solver: Variant {
    /// What pictures call the place where its calls wait.
    const STACK: Text = Text { en: "call stack", ko: "호출 스택" };

    /// Whether its idea is all in [`Self::write_moves`], and [`Self::solve`]
    /// only calls another variant.
    const IS_FOR_TEXT: bool = false;

    /// Sends `sink` the moves that carry the tower from peg 1 to peg 3.
    ///
    /// # Panics
    ///
    /// It may, if `disks` is over [`Tower::MAX_MOVED`].
    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()>;

    /// Writes those moves, one to a line.
    fn write_moves(disks: u32, out: &mut dyn Write) -> io::Result<()> {
        let mut printer = Printer::new(out);
        // The printer breaks only on an error, which `finish` returns.
        let _ = Self::solve(disks, &mut printer);
        printer.finish()
    }

    /// Shows `sink` the calls that [`Self::write_moves`] makes.
    fn watch_writing(disks: u32, sink: &mut impl Sink) {
        let _ = Self::solve(disks, sink);
    }

    /// The number of moves, as it is printed.
    fn count(tower: Tower) -> String {
        tower.move_count().to_string()
    }

    /// Writes all that a judge expects.
    fn answer(tower: Tower, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", Self::count(tower))?;
        if tower.disks() <= Tower::MAX_PRINTED {
            Self::write_moves(tower.disks(), out)?;
        }
        Ok(())
    }
}

/// A [`Solver`], compiled for each of its uses.
pub struct Compiled {
    stack: Text,
    is_for_text: bool,
    watch_writing: fn(u32, &mut dyn Sink),
    checksum: fn(u32) -> Checksum,
    write_moves: fn(u32, &mut dyn Write) -> io::Result<()>,
    watch: fn(u32, &mut dyn Sink) -> ControlFlow<()>,
}

impl Entry<Hanoi> {
    /// The roster entry for `S`.
    pub const fn of<S: Solver>() -> Self {
        Self {
            about: S::ABOUT,
            parent: S::PARENT,
            companions: S::COMPANIONS,
            answer: |tower, out| S::answer(*tower, out),
            compiled: Compiled {
                stack: S::STACK,
                is_for_text: S::IS_FOR_TEXT,
                watch_writing: |disks, mut sink| {
                    S::watch_writing(disks, &mut sink)
                },
                checksum: |disks| {
                    let mut checksum = Checksum::default();
                    let _ = S::solve(disks, &mut checksum);
                    checksum
                },
                write_moves: S::write_moves,
                watch: |disks, mut sink| S::solve(disks, &mut sink),
            },
        }
    }

    /// See [`Solver::STACK`].
    pub fn stack(&self) -> Text {
        self.compiled.stack
    }

    /// See [`Solver::IS_FOR_TEXT`].
    pub fn is_for_text(&self) -> bool {
        self.compiled.is_for_text
    }

    /// See [`Solver::watch_writing`].
    pub fn watch_writing(&self, disks: u32, sink: &mut dyn Sink) {
        (self.compiled.watch_writing)(disks, sink);
    }

    /// Makes every move, and keeps only their checksum.
    pub fn checksum(&self, disks: u32) -> Checksum {
        (self.compiled.checksum)(disks)
    }

    /// See [`Solver::write_moves`].
    pub fn write_moves(
        &self,
        disks: u32,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        (self.compiled.write_moves)(disks, out)
    }

    /// See [`Solver::solve`].
    pub fn watch(&self, disks: u32, sink: &mut dyn Sink) -> ControlFlow<()> {
        (self.compiled.watch)(disks, sink)
    }
}
