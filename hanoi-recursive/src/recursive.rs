//! # Recursion
//!
//! To carry n disks, park the n − 1 smaller ones on the spare peg, move the
//! largest, and bring the smaller ones back on top of it. Trust the two calls
//! for n − 1 without looking inside: the language's call stack remembers where
//! each of them must resume.
//!
//! - Time: O(2^N), because each call makes one move and two smaller calls.
//! - Space: O(N), one frame for each disk.
//! - Wins on clarity; loses a little time to a call for every move.

use std::ops::ControlFlow;

use problems::hanoi::{Call, Move, Peg, Sink, Solver};
use problems::{About, Kind, Text, Variant, source};

/// `h(n, from, to, temp)` on the call stack.
pub struct Recursive;

impl Solver for Recursive {
    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()> {
        if disks == 0 {
            return ControlFlow::Continue(());
        }
        h(disks, Peg::One, Peg::Three, Peg::Two, sink)
    }
}

/// Carries the top `n` disks of `from` to `to`, by way of `temp`.
fn h(
    n: u32,
    from: Peg,
    to: Peg,
    temp: Peg,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    sink.enter(Call { n, from, to, temp });
    if n == 1 {
        sink.step(Move { disk: 1, from, to })?;
    } else {
        // Clear the way for the largest disk.
        h(n - 1, from, temp, to, sink)?;
        // Once it is on its target, it can be forgotten.
        sink.step(Move { disk: n, from, to })?;
        h(n - 1, temp, to, from, sink)?;
    }
    sink.leave();
    ControlFlow::Continue(())
}

impl Variant for Recursive {
    const ABOUT: About = About {
        name: "recursive",
        kind: Kind::Readable,
        idea: Text {
            en: "Park n − 1 disks on the spare peg, move the largest, and \
                 bring them back on top. The call stack keeps the place.",
            ko: "위의 n − 1개를 보조 기둥으로 치우고, 가장 큰 원판을 옮긴 뒤 \
                 그 위에 다시 쌓습니다. 돌아갈 위치는 호출 스택이 기억합니다.",
        },
        time: "O(2^N)",
        space: "O(N)",
        source: source!("recursive.rs"),
    };
}
