//! Eight words at a time, in the widest registers that the processor has.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
pub(crate) mod portable;

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

pub(crate) type Words = [u64; 8];

/// Eight words. An operator works on each of them.
pub(crate) trait Vector:
    Copy
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn words(self) -> Words;
    fn is_zero(self) -> bool;
}

/// The instructions that this processor is known to have.
pub(crate) trait InstructionSet: Copy {
    type Vector: Vector;

    fn load(self, words: &Words) -> Self::Vector;

    /// A bit for each of 64 flags, the first lowest.
    fn pack(self, flags: &[bool; 64]) -> u64;
}

/// Runs some work with the best [`InstructionSet`]. Only what is inlined into
/// the work is compiled for that set, so its functions are `#[inline(always)]`.
macro_rules! with_vectors {
    (|$set:ident| $work:expr) => {
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($set) = $crate::vectors::avx2::Avx2::detect() {
                break 'done $set.enable(
                    #[inline(always)]
                    || $work,
                );
            }
            let $set = $crate::vectors::portable::Portable;
            break 'done $crate::vectors::portable::apart(|| $work);
        }
    };
}
pub(crate) use with_vectors;

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    fn agrees_with_plain_words(set: impl InstructionSet) {
        let word = |seed: usize| {
            (seed as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
        };
        for seed in 0..2000 {
            let [a, b]: [Words; 2] =
                [0, 8].map(|skip| from_fn(|at| word(seed + skip + at)));
            let (x, y, by) = (set.load(&a), set.load(&b), seed as u32 % 64);
            let expected: Words =
                from_fn(|at| (a[at] << by) | ((b[at] >> by) & !a[at]));
            assert_eq!(((x << by) | ((y >> by) & !x)).words(), expected);

            let one_bit = from_fn(|at| u64::from(at == seed / 64 % 9) << by);
            assert_eq!(set.load(&one_bit).is_zero(), one_bit == [0; 8]);
            assert_eq!(set.pack(&from_fn(|at| (a[0] >> at) & 1 == 1)), a[0]);
        }
    }

    #[test]
    fn every_instruction_set_agrees_with_plain_words() {
        agrees_with_plain_words(portable::Portable);
        with_vectors!(|best| agrees_with_plain_words(best));
    }
}
