//! Towers, pegs, moves and calls.

use std::fmt;

use num_bigint::BigUint;

/// The input: how many disks there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower(u32);

impl Tower {
    /// The most disks whose moves are counted.
    pub const MAX_DISKS: u32 = 100_000;
    /// The most disks whose moves a variant can make.
    pub const MAX_MOVED: u32 = 64;
    /// The most disks whose moves a judge wants printed.
    pub const MAX_PRINTED: u32 = 20;

    /// A tower of up to [`Self::MAX_DISKS`] disks.
    pub fn new(disks: u32) -> Option<Self> {
        (disks <= Self::MAX_DISKS).then_some(Self(disks))
    }

    /// The number of disks.
    pub fn disks(self) -> u32 {
        self.0
    }

    /// The length of the shortest solution, 2^N − 1, exactly.
    pub fn move_count(self) -> BigUint {
        (BigUint::from(1u8) << self.0) - 1u8
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0)
    }
}

/// One of the three pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peg {
    /// Where the tower starts.
    One,
    /// The spare.
    Two,
    /// Where the tower must end.
    Three,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// The number that a judge knows it by.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One disk going from the top of one peg to the top of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The disk's size; 1 is the smallest.
    pub disk: u32,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    /// The move's line of output, such as `1 3\n`.
    pub const fn line(self) -> [u8; 4] {
        [b'0' + self.from.number(), b' ', b'0' + self.to.number(), b'\n']
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.from, self.to)
    }
}

/// The arguments of `h(n, from, to, temp)`: carry `n` disks by way of `temp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// How many disks to carry.
    pub n: u32,
    /// Where they are.
    pub from: Peg,
    /// Where they go.
    pub to: Peg,
    /// The peg left over.
    pub temp: Peg,
}

impl Call {
    /// The call that solves the puzzle: from peg 1 to peg 3.
    pub const fn first(disks: u32) -> Self {
        Self { n: disks, from: Peg::One, to: Peg::Three, temp: Peg::Two }
    }

    /// The call before its own move, that move, and the call after. With no
    /// disks there is nothing to split.
    #[inline]
    pub fn split(self) -> Option<(Self, Move, Self)> {
        let Self { n: disk, from, to, temp } = self;
        let n = disk.checked_sub(1)?;
        let before = Self { n, from, to: temp, temp: to };
        let after = Self { n, from: temp, to, temp: from };
        Some((before, Move { disk, from, to }, after))
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { n, from, to, temp } = self;
        write!(f, "h({n}, {from}, {to}, {temp})")
    }
}
