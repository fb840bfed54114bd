//! # Each move from the bits of its number
//!
//! Count the moves in binary. Disk 1 moves every second time, disk 2 every
//! fourth, and so on: move k takes the disk of k's lowest set bit. Each disk
//! circles the pegs in one direction, so its pegs are remainders modulo 3.
//!
//! - Time: O(2^N), a few instructions for each move.
//! - Space: O(1), because the counter is the whole state.
//! - Wins when there is no stack to spare; loses on showing why it works.

use std::ops::ControlFlow;

use problems::hanoi::{Move, Peg, Sink, Solver};
use problems::{About, Kind, Text, Variant, source};

/// No stack: a counter and its bits.
pub struct Binary;

impl Solver for Binary {
    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()> {
        if disks == 0 {
            return ControlFlow::Continue(());
        }
        // The remainders send an odd tower to index 2 and an even one to
        // index 1, so peg 3 stands wherever this one will arrive.
        let pegs = if disks % 2 == 1 {
            [Peg::One, Peg::Two, Peg::Three]
        } else {
            [Peg::One, Peg::Three, Peg::Two]
        };
        let moves = u64::MAX >> (u64::BITS - disks); // 2^disks − 1
        for made in 0..moves {
            sink.step(nth(made + 1, pegs))?;
        }
        ControlFlow::Continue(())
    }
}

/// Move number `k`, counted from 1. The disk of k's lowest set bit moves at
/// k = bit, 3·bit, 5·bit and so on. It starts at index 0 and goes 2·bit round
/// the pegs each time, so move k is from k − bit to k + bit, modulo 3.
///
/// ```text
/// k        1100 = 12   bit = 100, so disk 3 moves
/// k − bit  1000 =  8   from index 8 % 3 = 2
/// k + bit 10000 = 16   to index 16 % 3 = 1
/// ```
fn nth(k: u64, pegs: [Peg; 3]) -> Move {
    let bit = 1 << k.trailing_zeros();
    let from = (k - bit) % 3;
    let to = (k % 3 + bit % 3) % 3; // k + bit itself could overflow
    Move {
        disk: k.trailing_zeros() + 1,
        from: pegs[from as usize],
        to: pegs[to as usize],
    }
}

impl Variant for Binary {
    const PARENT: Option<&str> = Some("recursive");
    const ABOUT: About = About {
        name: "binary",
        kind: Kind::Readable,
        idea: Text {
            en: "Use no stack. The lowest set bit of a move's number names \
                 the disk, and remainders modulo 3 name the pegs.",
            ko: "스택을 쓰지 않습니다. 이동 번호에서 가장 낮은 1비트가 원판을, \
                 3으로 나눈 나머지가 기둥을 알려 줍니다.",
        },
        time: "O(2^N)",
        space: "O(1)",
        source: source!("binary.rs"),
    };
}
