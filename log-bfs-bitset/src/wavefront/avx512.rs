//! The step in AVX-512: four rows in a register.

#![allow(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use super::block::{Around, Block, Reached, Spread};

/// Proof that the processor has AVX-512.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx512f").then_some(Self(()))
    }

    /// Compiles whatever is inlined into `work` with AVX-512, and runs it.
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has AVX-512.
        unsafe { enabled(work) }
    }
}

impl Spread for Avx512 {
    #[inline(always)]
    fn spread(
        self,
        from: Around,
        open: &mut Block,
        next: &mut Block,
    ) -> Reached {
        // SAFETY: `self` exists only if the processor has AVX-512, and the one load
        // from a pointer reads exactly the 64 bytes of `turn`.
        unsafe {
            let or = |a, b| _mm512_or_si512(a, b);
            let [a, b] = load(from.here);
            let rows = [load(from.above)[1], a, b, load(from.below)[0]];
            let turns = _mm512_loadu_si512(from.turn.as_ptr().cast());
            let (mut still_open, mut reached) = (load(open), [a; 2]);
            for at in 0..2 {
                let here = rows[at + 1];
                let above = _mm512_alignr_epi64::<6>(here, rows[at]);
                let below = _mm512_alignr_epi64::<2>(rows[at + 2], here);
                let slid = or(
                    _mm512_slli_epi64::<1>(here),
                    _mm512_srli_epi64::<1>(here),
                );
                let twice = _mm512_setr_epi64(0, 0, 1, 1, 2, 2, 3, 3);
                let twice = or(twice, _mm512_set1_epi64(at as i64 * 4));
                let turn = _mm512_permutexvar_epi64(twice, turns);
                let turned =
                    _mm512_and_si512(_mm512_shuffle_epi32::<0x4E>(here), turn);
                let mut moved = or(or(above, below), or(slid, turned));
                if let Some([left, right]) = from.beside {
                    moved = or(moved, _mm512_srli_epi64::<63>(load(left)[at]));
                    moved = or(moved, _mm512_slli_epi64::<63>(load(right)[at]));
                }
                reached[at] = _mm512_and_si512(moved, still_open[at]);
                still_open[at] = _mm512_andnot_si512(moved, still_open[at]);
            }
            (*open, *next) = (store(still_open), store(reached));

            let all = or(reached[0], reached[1]);
            let has = |bits, mask| _mm512_test_epi64_mask(bits, mask) != 0;
            let edges = [
                has(reached[0], _mm512_setr_epi64(-1, -1, 0, 0, 0, 0, 0, 0)),
                has(reached[1], _mm512_setr_epi64(0, 0, 0, 0, 0, 0, -1, -1)),
                has(all, _mm512_set1_epi64(1)),
                has(all, _mm512_set1_epi64(1 << 63)),
            ];
            Reached { any: has(all, all), edges }
        }
    }
}

#[inline(always)]
fn load(block: &Block) -> [__m512i; 2] {
    // SAFETY: both types are 128 bytes, for which any bits are valid.
    unsafe { std::mem::transmute(*block) }
}

#[inline(always)]
fn store(vectors: [__m512i; 2]) -> Block {
    // SAFETY: both types are 128 bytes, for which any bits are valid.
    unsafe { std::mem::transmute(vectors) }
}
