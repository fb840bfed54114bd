//! Which blocks the wave may enter next.

/// Two lists of blocks, each block in a list at most once.
pub(super) struct Awake {
    /// The blocks to move in this step.
    pub now: Vec<usize>,
    next: Vec<usize>,
    /// For each block, the last step in which it was woken.
    woken: Vec<u32>,
    step: u32,
    /// The blocks from one strip to the next.
    strip: usize,
}

impl Awake {
    /// Every block is asleep.
    pub(super) fn new(blocks: usize, strip: usize) -> Self {
        Self {
            now: Vec::new(),
            next: Vec::new(),
            woken: vec![0; blocks],
            step: 1,
            strip,
        }
    }

    /// Wakes `block`, and its neighbours past those `edges` that are touched.
    #[inline]
    pub(super) fn wake(&mut self, block: usize, edges: [bool; 4]) {
        let [top, bottom, left, right] = edges;
        self.wake_if(true, block);
        self.wake_if(top, block - 1);
        self.wake_if(bottom, block + 1);
        self.wake_if(left, block.wrapping_sub(self.strip));
        self.wake_if(right, block + self.strip);
    }

    #[inline]
    fn wake_if(&mut self, touched: bool, block: usize) {
        // The first and last blocks are margins, with nothing beyond them.
        let inside = (1..self.woken.len() - 1).contains(&block);
        if touched && inside && self.woken[block] != self.step {
            self.woken[block] = self.step;
            self.next.push(block);
        }
    }

    /// Goes on to the blocks that have been woken.
    pub(super) fn advance(&mut self) {
        std::mem::swap(&mut self.now, &mut self.next);
        self.next.clear();
        self.step += 1;
    }
}
