//! # Recursion that copies its own text
//!
//! A call's output depends only on its arguments, and for each n there are
//! just six ways to choose the pegs. So remember where each small call's text
//! is, and the next time copy it. Printing becomes copying blocks that are
//! small enough to stay in the processor's nearest cache.
//!
//! - Time: O(2^N), the size of the output, at the speed of copying memory.
//! - Space: O(N), and 24 KB of text.
//! - Wins when text is wanted; for single moves it is `recursive`.

use std::io::{self, Write};
use std::ops::{ControlFlow, Range};

use problems::hanoi::{Call, Sink, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::recursive::Recursive;

/// The disks in the largest block. Its text is 8 KB, and one tower needs only
/// three of the six, since a given disk always goes the same way round.
const LARGEST: u32 = 11;

/// `h(n, from, to, temp)`, with the text of small calls remembered.
pub struct Blocks;

impl Solver for Blocks {
    const IS_FOR_TEXT: bool = true;

    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()> {
        Recursive::solve(disks, sink)
    }

    fn write_moves(disks: u32, out: &mut dyn Write) -> io::Result<()> {
        h(Call::first(disks), &mut Cache::new(disks), out, &mut ())
    }

    fn watch_writing(disks: u32, sink: &mut impl Sink) {
        let _ = h(
            Call::first(disks),
            &mut Cache::new(disks),
            &mut io::sink(),
            sink,
        );
    }
}

/// Writes the moves of `call`. The sink only watches, and `()` does not.
fn h(
    call: Call,
    cache: &mut Cache,
    out: &mut dyn Write,
    sink: &mut impl Sink,
) -> io::Result<()> {
    sink.enter(call);
    match call.split() {
        Some((before, step, after)) if call.n > LARGEST => {
            h(before, cache, out, sink)?;
            out.write_all(&step.line())?;
            h(after, cache, out, sink)?;
        }
        _ => {
            let block = cache.place(call).clone();
            let block = block.unwrap_or_else(|| cache.append(call, sink));
            out.write_all(&cache.text[block])?;
        }
    }
    sink.leave();
    Ok(())
}

#[derive(Default)]
struct Cache {
    text: Vec<u8>,
    /// Where each call's text is, by `[n][from][to]`.
    places: [[[Option<Range<usize>>; 3]; 3]; LARGEST as usize + 1],
}

impl Cache {
    fn new(disks: u32) -> Self {
        // Three blocks, at four bytes a move.
        let text = Vec::with_capacity(3 * (4 << disks.min(LARGEST)));
        Self { text, ..Self::default() }
    }

    fn place(&mut self, call: Call) -> &mut Option<Range<usize>> {
        &mut self.places[call.n as usize][call.from as usize][call.to as usize]
    }

    /// Adds a call's text to the end, and says where that is.
    fn append(&mut self, call: Call, sink: &mut impl Sink) -> Range<usize> {
        sink.enter(call);
        let start = self.text.len();
        if let Some(known) = self.place(call).clone() {
            self.text.extend_from_within(known);
        } else if let Some((before, step, after)) = call.split() {
            self.append(before, sink);
            self.text.extend(step.line());
            self.append(after, sink);
        }
        *self.place(call) = Some(start..self.text.len());
        sink.leave();
        start..self.text.len()
    }
}

impl Variant for Blocks {
    const ABOUT: About = About {
        name: "blocks",
        kind: Kind::Tuned,
        idea: Text {
            en: "The same call always prints the same text, so make each \
                 small call's text once and copy it from then on.",
            ko: "같은 호출은 늘 같은 내용을 출력합니다. 작은 호출의 출력을 한 \
                 번만 만들어 두고 그다음부터는 복사합니다.",
        },
        time: "O(2^N)",
        space: "O(N)",
        source: source!("blocks.rs"),
    };
}
