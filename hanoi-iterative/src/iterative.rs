//! # Recursion on an explicit stack
//!
//! To carry n disks, park the n − 1 smaller ones on the spare peg, move the
//! largest, and bring the smaller ones back on top of it. Here a call pushes a
//! frame and a return pops one: a stack of our own remembers where each
//! call must resume.
//!
//! - Time: O(2^N), because each call makes one move and two smaller calls.
//! - Space: O(N), one frame for each disk, and none of it on the heap.
//! - Wins where call depth is limited; loses time to resuming every frame.

use std::ops::ControlFlow;

use problems::hanoi::{Call, Move, Peg, Sink, Solver, Tower};
use problems::{About, Kind, Text, Variant, source};
use smallvec::SmallVec;

/// `h(n, from, to, temp)` on a stack of frames.
pub struct Iterative;

impl Solver for Iterative {
    const STACK: Text =
        Text { en: "explicit stack", ko: "직접 만든 스택" };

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
    let mut stack = SmallVec::<[Frame; Tower::MAX_MOVED as usize]>::new();
    stack.push(frame(n, from, to, temp));
    while let Some(Frame { call, resume }) = stack.last_mut() {
        let Call { n, from, to, temp } = *call;
        match resume {
            Resume::Start if n == 1 => {
                sink.enter(*call);
                sink.step(Move { disk: 1, from, to })?;
                *resume = Resume::End;
            }
            Resume::Start => {
                sink.enter(*call);
                *resume = Resume::Middle;
                // Clear the way for the largest disk.
                stack.push(frame(n - 1, from, temp, to));
            }
            Resume::Middle => {
                *resume = Resume::End;
                // Once it is on its target, it can be forgotten.
                sink.step(Move { disk: n, from, to })?;
                stack.push(frame(n - 1, temp, to, from));
            }
            Resume::End => {
                sink.leave();
                stack.pop();
            }
        }
    }
    ControlFlow::Continue(())
}

/// What a call stack keeps: the arguments, and the return address.
struct Frame {
    call: Call,
    resume: Resume,
}

enum Resume {
    Start,
    Middle,
    End,
}

fn frame(n: u32, from: Peg, to: Peg, temp: Peg) -> Frame {
    Frame { call: Call { n, from, to, temp }, resume: Resume::Start }
}

impl Variant for Iterative {
    const PARENT: Option<&str> = Some("recursive");
    const ABOUT: About = About {
        name: "iterative",
        kind: Kind::Readable,
        idea: Text {
            en: "Make the recursion's calls on a stack of our own. Each \
                 frame holds the arguments and the place to resume.",
            ko: "재귀와 같은 호출을 직접 만든 스택에서 수행합니다. 프레임마다 \
                 인자와 이어서 실행할 위치를 담습니다.",
        },
        time: "O(2^N)",
        space: "O(N)",
        source: source!("iterative.rs"),
    };
}
