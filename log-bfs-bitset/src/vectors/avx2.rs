//! Eight words in two AVX2 registers.

#![allow(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::{InstructionSet, Vector, Words};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

/// Only [`Avx2`] makes these, so they are proof too.
#[derive(Clone, Copy)]
pub(crate) struct Registers(__m256i, __m256i);

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Compiles whatever is inlined into `work` with AVX2, and runs it.
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe { enabled(work) }
    }
}

impl InstructionSet for Avx2 {
    type Vector = Registers;

    #[inline(always)]
    fn load(self, words: &Words) -> Registers {
        // SAFETY: both types are 64 bytes, for which any bits are valid.
        let [low, high] = unsafe { transmute::<Words, [__m256i; 2]>(*words) };
        Registers(low, high)
    }

    #[inline(always)]
    fn pack(self, flags: &[bool; 64]) -> u64 {
        // SAFETY: both types are 64 bytes, and any bits are a valid register.
        // `self` exists only if the processor has AVX2.
        unsafe {
            // The processor's own reading ahead stops at the end of each page.
            // This is only a hint, so its address may be any.
            _mm_prefetch::<_MM_HINT_T0>(
                flags.as_ptr().wrapping_add(2048).cast(),
            );
            let [low, high] = transmute::<[bool; 64], [__m256i; 2]>(*flags);
            // This gathers the top bit of each byte.
            let low = _mm256_movemask_epi8(_mm256_slli_epi64::<7>(low));
            let high = _mm256_movemask_epi8(_mm256_slli_epi64::<7>(high));
            u64::from(low as u32) | (u64::from(high as u32) << 32)
        }
    }
}

impl Vector for Registers {
    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: both types are 64 bytes, for which any bits are valid.
        unsafe { transmute([self.0, self.1]) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            let both = _mm256_or_si256(self.0, self.1);
            _mm256_testz_si256(both, both) == 1
        }
    }
}

impl BitOr for Registers {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            Self(
                _mm256_or_si256(self.0, other.0),
                _mm256_or_si256(self.1, other.1),
            )
        }
    }
}

impl BitAnd for Registers {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            Self(
                _mm256_and_si256(self.0, other.0),
                _mm256_and_si256(self.1, other.1),
            )
        }
    }
}

impl Not for Registers {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            let ones = _mm256_set1_epi64x(-1);
            Self(_mm256_xor_si256(self.0, ones), _mm256_xor_si256(self.1, ones))
        }
    }
}

impl Shl<u32> for Registers {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            let by = _mm256_set1_epi64x(by.into());
            Self(_mm256_sllv_epi64(self.0, by), _mm256_sllv_epi64(self.1, by))
        }
    }
}

impl Shr<u32> for Registers {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            let by = _mm256_set1_epi64x(by.into());
            Self(_mm256_srlv_epi64(self.0, by), _mm256_srlv_epi64(self.1, by))
        }
    }
}
