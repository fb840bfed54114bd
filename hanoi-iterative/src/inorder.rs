//! # A stack of only the moves still to make
//!
//! To carry n disks, park the n − 1 smaller ones on the spare peg, move the
//! largest, and bring the smaller ones back on top of it. A call has nothing to
//! do after its second call, so it can leave the stack at its move. Then no
//! frame needs a place to resume: this is an in-order walk of the call tree.
//!
//! - Time: O(2^N), because each call makes one move and two smaller calls.
//! - Space: O(N), one frame for each disk, and none of it on the heap.
//! - Wins over `iterative`, which looks at a frame up to three times.

use std::ops::ControlFlow;

use problems::hanoi::{Call, Move, Peg, Sink, Solver, Tower};
use problems::{About, Kind, Text, Variant, source};
use smallvec::SmallVec;

/// `h(n, from, to, temp)` on a stack of the calls that wait to move.
pub struct Inorder;

impl Solver for Inorder {
    const STACK: Text = Text { en: "moves to make", ko: "남은 이동" };

    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()> {
        if disks == 0 {
            return ControlFlow::Continue(());
        }
        h(disks, Peg::One, Peg::Three, Peg::Two, sink)
    }
}

/// Carries the top `n` disks of `from` to `to`, by way of `temp`.
fn h(
    mut n: u32,
    mut from: Peg,
    mut to: Peg,
    mut temp: Peg,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    let mut stack = SmallVec::<[Call; Tower::MAX_MOVED as usize]>::new();
    loop {
        sink.enter(Call { n, from, to, temp });
        if n > 1 {
            // Clear the way for the largest disk.
            stack.push(Call { n, from, to, temp });
            (n, to, temp) = (n - 1, temp, to); // the first call
            continue;
        }
        sink.step(Move { disk: 1, from, to })?;
        sink.leave();

        let Some(call) = stack.pop() else { return ControlFlow::Continue(()) };
        Call { n, from, to, temp } = call;
        // Once it is on its target, it can be forgotten.
        sink.step(Move { disk: n, from, to })?;
        sink.leave();
        (n, from, temp) = (n - 1, temp, from); // the second call
    }
}

impl Variant for Inorder {
    const PARENT: Option<&str> = Some("iterative");
    const ABOUT: About = About {
        name: "inorder",
        kind: Kind::Readable,
        idea: Text {
            en: "Stack only the calls that still have a move to make. Go \
                 down, pop one, make its move, and go on with its second call.",
            ko: "아직 원판을 옮기지 않은 호출만 스택에 쌓습니다. 끝까지 내려간 \
                 뒤 하나를 꺼내 옮기고, 그 두 번째 호출로 넘어갑니다.",
        },
        time: "O(2^N)",
        space: "O(N)",
        source: source!("inorder.rs"),
    };
}
