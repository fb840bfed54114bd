//! Every path that this machine has, not only the widest.

use std::array::from_fn;

use problems::log::{Shape, random_boards, shortest};

use super::*;

fn agrees_with_the_reference(set: impl Spread) {
    assert!(steps(set) == steps(Portable));
    for size in [3, 8, 50, 63, 64, 65, 130] {
        let shapes = Shape::ALL.iter().map(|s| s.board(size, 5).unwrap());
        for board in shapes.chain(random_boards(size..=size, 13, 5).take(20)) {
            let [memory, more] = &mut [Memory::new(), Memory::new()];
            let ground = &mut Ground::new(&board, memory);
            open_legal_poses(&board, ground);
            let mut wave =
                Wave::new(&Frontier::new(ground, &mut ()), ground, more);
            while ground.goal.is_in(ground.open)
                && wave.step_with(set, ground, &mut ())
            {}
            let got =
                (!ground.goal.is_in(ground.open)).then_some(wave.distance);
            assert_eq!(got, shortest(&board), "{board}");
        }
    }
}

/// All that a step gives, on arbitrary blocks from sparse to dense.
fn steps(set: impl Spread) -> Vec<([Block; 2], bool, [bool; 4])> {
    let mut bits = 1u64;
    let mut word = |thinning| {
        (0..thinning).fold(u64::MAX, |word, _| {
            bits = bits.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
            word & bits
        })
    };
    let steps = (0..2000).map(|round| {
        let block = |_| from_fn(|_| from_fn(|_| word(1 + round % 6)));
        let [above, here, below, left, right, mut open, mut next] =
            from_fn(block);
        let (above, here, below) = (&above, &here, &below);
        let beside = (round % 5 != 0).then_some([&left, &right]);
        let from =
            Around { above, here, below, beside, turn: &from_fn(|_| word(1)) };
        let reached = set.spread(from, &mut open, &mut next);
        ([open, next], reached.any, reached.edges)
    });
    steps.collect()
}

#[test]
fn every_instruction_set_agrees_with_the_reference() {
    agrees_with_the_reference(Portable);
    #[cfg(target_arch = "x86_64")]
    {
        let avx2 = avx2::Avx2::detect().map(agrees_with_the_reference);
        let avx512 = avx512::Avx512::detect().map(agrees_with_the_reference);
        assert_eq!(avx2.is_some(), is_x86_feature_detected!("avx2"));
        assert_eq!(avx512.is_some(), is_x86_feature_detected!("avx512f"));
    }
}
