//! Eight words in plain Rust, for any processor.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::{InstructionSet, Vector, Words};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

#[derive(Clone, Copy)]
pub(crate) struct EightWords(Words);

/// Keeps `work` from swelling a caller that mostly has a better set.
#[cfg_attr(target_arch = "x86_64", inline(never))]
pub(crate) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl InstructionSet for Portable {
    type Vector = EightWords;

    #[inline(always)]
    fn load(self, words: &Words) -> EightWords {
        EightWords(*words)
    }

    /// The product has the low bits of eight bytes side by side in its top
    /// byte.
    #[inline(always)]
    fn pack(self, flags: &[bool; 64]) -> u64 {
        flags.as_chunks().0.iter().rfold(0, |word, eight| {
            let bytes = u64::from_le_bytes(eight.map(u8::from));
            (word << 8) | (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56)
        })
    }
}

impl Vector for EightWords {
    #[inline(always)]
    fn words(self) -> Words {
        self.0
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl BitOr for EightWords {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for EightWords {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl Not for EightWords {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl Shl<u32> for EightWords {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self(self.0.map(|word| word << by))
    }
}

impl Shr<u32> for EightWords {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self(self.0.map(|word| word >> by))
    }
}
