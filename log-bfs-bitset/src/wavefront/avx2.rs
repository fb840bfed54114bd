//! The step in AVX2: two rows in a register.

#![allow(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use super::block::{Around, Block, Reached, Spread};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Compiles whatever is inlined into `work` with AVX2, and runs it.
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe { enabled(work) }
    }
}

impl Spread for Avx2 {
    #[inline(always)]
    fn spread(
        self,
        from: Around,
        open: &mut Block,
        next: &mut Block,
    ) -> Reached {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe {
            let or = |a, b| _mm256_or_si256(a, b);
            let [a, b, c, d] = load(from.here);
            let rows = [load(from.above)[3], a, b, c, d, load(from.below)[0]];
            let (mut still_open, mut reached) = (load(open), [a; 4]);
            for at in 0..4 {
                let here = rows[at + 1];
                let above = _mm256_permute2x128_si256::<0x21>(rows[at], here);
                let below =
                    _mm256_permute2x128_si256::<0x21>(here, rows[at + 2]);
                let slid = or(
                    _mm256_slli_epi64::<1>(here),
                    _mm256_srli_epi64::<1>(here),
                );
                let (upper, lower) =
                    (from.turn[at * 2] as i64, from.turn[at * 2 + 1] as i64);
                let turn = _mm256_setr_epi64x(upper, upper, lower, lower);
                let turned =
                    _mm256_and_si256(_mm256_shuffle_epi32::<0x4E>(here), turn);
                let mut moved = or(or(above, below), or(slid, turned));
                if let Some([left, right]) = from.beside {
                    moved = or(moved, _mm256_srli_epi64::<63>(load(left)[at]));
                    moved = or(moved, _mm256_slli_epi64::<63>(load(right)[at]));
                }
                reached[at] = _mm256_and_si256(moved, still_open[at]);
                still_open[at] = _mm256_andnot_si256(moved, still_open[at]);
            }
            (*open, *next) = (store(still_open), store(reached));

            let all =
                or(or(reached[0], reached[1]), or(reached[2], reached[3]));
            let has = |bits, mask| _mm256_testz_si256(bits, mask) == 0;
            let edges = [
                has(reached[0], _mm256_setr_epi64x(-1, -1, 0, 0)),
                has(reached[3], _mm256_setr_epi64x(0, 0, -1, -1)),
                has(all, _mm256_set1_epi64x(1)),
                has(all, _mm256_set1_epi64x(1 << 63)),
            ];
            Reached { any: has(all, all), edges }
        }
    }
}

#[inline(always)]
fn load(block: &Block) -> [__m256i; 4] {
    // SAFETY: both types are 128 bytes, for which any bits are valid.
    unsafe { std::mem::transmute(*block) }
}

#[inline(always)]
fn store(vectors: [__m256i; 4]) -> Block {
    // SAFETY: both types are 128 bytes, for which any bits are valid.
    unsafe { std::mem::transmute(vectors) }
}
