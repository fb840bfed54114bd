//! # Recursion that copies its own text
//!
//! `recursive` makes every line anew, yet a call's text depends only on its
//! arguments, and the same calls come again and again:
//!
//! ```text
//! h(3, 1→3)  =  h(2, 1→2)                  "1 3"  h(2, 2→3)
//!            =  h(1, 1→3) "1 2" h(1, 3→2)  "1 3"  h(1, 2→1) "2 3" h(1, 1→3)
//!               made here                                         and copied
//! ```
//!
//! So keep the text of each small call, a *block*, and the next time copy it.
//! Large calls recurse as before, so that the blocks stay few and small enough
//! for the processor's nearest cache.
//!
//! - Time: O(2^N), the size of the output, at the speed of copying memory.
//! - Space: O(N), and 24 KB of text.
//! - Wins when text is wanted; for moves one by one, it only calls `recursive`.

mod memo;

use std::io::{self, Write};
use std::ops::{ControlFlow, Range};

use memo::Memo;
use problems::hanoi::{Call, Sink, Solver};
use problems::{About, Kind, Source, Text, Variant, source};

use crate::recursive::Recursive;

/// The disks in the largest block, whose text is 8 KB. Of the six pairs of
/// pegs, the calls of one size in a tower use only three.
const LARGEST: u32 = 11;

/// `h(n, from, to, temp)`, with the text of small calls remembered.
pub struct Blocks;

impl Solver for Blocks {
    const IS_FOR_TEXT: bool = true;

    fn solve(disks: u32, sink: &mut impl Sink) -> ControlFlow<()> {
        Recursive::solve(disks, sink)
    }

    fn write_moves(disks: u32, out: &mut dyn Write) -> io::Result<()> {
        h(Call::first(disks), &mut Memo::new(disks), out, &mut ())
    }

    fn watch_writing(disks: u32, sink: &mut impl Sink) {
        let memo = &mut Memo::new(disks);
        let _ = h(Call::first(disks), memo, &mut io::sink(), sink);
    }
}

/// Writes the moves of `call`. The sink only watches the calls.
fn h(
    call: Call,
    memo: &mut Memo,
    out: &mut dyn Write,
    sink: &mut impl Sink,
) -> io::Result<()> {
    sink.enter(call);
    // Unless it has no disks, a call splits into a call, one move and a call.
    match call.split() {
        Some((before, step, after)) if call.n > LARGEST => {
            h(before, memo, out, sink)?;
            out.write_all(&step.line())?;
            h(after, memo, out, sink)?;
        }
        _ => {
            let block =
                memo.find(call).unwrap_or_else(|| make(call, memo, sink));
            out.write_all(&memo.text[block])?;
        }
    }
    sink.leave();
    Ok(())
}

/// The same recursion for a new small call, into the memo's own text. It says
/// where in that text the call's block is.
fn make(call: Call, memo: &mut Memo, sink: &mut impl Sink) -> Range<usize> {
    let start = memo.text.len();
    if let Some((before, step, after)) = call.split() {
        append(before, memo, sink);
        memo.text.extend(step.line());
        append(after, memo, sink);
    }
    let block = start..memo.text.len();
    memo.remember(call, block.clone());
    block
}

/// Adds a small call's text to the memo's, as a copy if there is one.
fn append(call: Call, memo: &mut Memo, sink: &mut impl Sink) {
    sink.enter(call);
    match memo.find(call) {
        Some(block) => memo.text.extend_from_within(block),
        None => _ = make(call, memo, sink),
    }
    sink.leave();
}

impl Variant for Blocks {
    const PARENT: Option<&str> = Some("recursive");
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
    const COMPANIONS: &[Source] = &[source!("blocks/memo.rs")];
}
