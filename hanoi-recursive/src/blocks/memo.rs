//! The text of the small calls, and where each one's is.

use std::ops::Range;

use problems::hanoi::Call;

use super::LARGEST;

#[derive(Default)]
pub(super) struct Memo {
    pub text: Vec<u8>,
    /// By `[n][from][to]`.
    blocks: [[[Option<Range<usize>>; 3]; 3]; LARGEST as usize + 1],
}

impl Memo {
    pub fn new(disks: u32) -> Self {
        // Three blocks, at four bytes a move.
        let text = Vec::with_capacity(3 * (4 << disks.min(LARGEST)));
        Self { text, ..Self::default() }
    }

    pub fn find(&self, Call { n, from, to, .. }: Call) -> Option<Range<usize>> {
        self.blocks[n as usize][from as usize][to as usize].clone()
    }

    pub fn remember(
        &mut self,
        Call { n, from, to, .. }: Call,
        block: Range<usize>,
    ) {
        self.blocks[n as usize][from as usize][to as usize] = Some(block);
    }
}
