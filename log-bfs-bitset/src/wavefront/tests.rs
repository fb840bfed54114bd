//! Every path that this machine has, not only the widest.

use problems::log::{Shape, random_boards, shortest};

use super::*;

fn agrees_with_the_reference(set: impl Spread) {
    for size in [3, 8, 50, 63, 64, 65, 130] {
        let shapes = Shape::ALL.iter().map(|s| s.board(size, 5).unwrap());
        for board in shapes.chain(random_boards(size..=size, 13, 5).take(20)) {
            let got = Ground::with(&board, |ground| {
                let (frontier, awake) =
                    (&mut ground.begin(), &mut Awake::default());
                Wave { ground, frontier, awake, narrowest: 0 }
                    .run(set, &mut ())
                    .ok()
            });
            assert_eq!(got, Some(shortest(&board)), "{board}");
        }
    }
}

#[test]
fn every_instruction_set_agrees_with_the_reference() {
    agrees_with_the_reference(portable::Portable);
    #[cfg(target_arch = "x86_64")]
    {
        let avx2 = avx2::Avx2::detect().map(agrees_with_the_reference);
        let avx512 = avx512::Avx512::detect().map(agrees_with_the_reference);
        println!("AVX2: {}; AVX-512: {}", avx2.is_some(), avx512.is_some());
    }
}
