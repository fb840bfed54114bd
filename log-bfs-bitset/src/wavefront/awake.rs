//! Which blocks the wave may enter next.

/// Two lists of blocks, each block in a list at most once.
pub(super) struct Awake {
    /// Each has room for every block, and a length.
    now: (Vec<u32>, usize),
    next: (Vec<u32>, usize),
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
            now: (vec![0; blocks], 0),
            next: (vec![0; blocks], 0),
            woken: vec![0; blocks],
            step: 1,
            strip,
        }
    }

    /// The blocks to move in this step.
    #[inline(always)]
    pub(super) fn now(&self) -> &[u32] {
        &self.now.0[..self.now.1]
    }

    /// Wakes `block`, and its neighbours past those `edges` that are touched.
    #[inline(always)]
    pub(super) fn wake(&mut self, block: usize, edges: [bool; 4]) {
        let [top, bottom, left, right] = edges;
        self.wake_if(true, block);
        self.wake_if(top, block - 1);
        self.wake_if(bottom, block + 1);
        if left {
            self.wake_if(true, block.wrapping_sub(self.strip));
        }
        if right {
            self.wake_if(true, block + self.strip);
        }
    }

    /// A processor cannot predict which blocks wake, so this does not branch on
    /// it.
    #[inline(always)]
    fn wake_if(&mut self, is_touched: bool, block: usize) {
        // The first and last blocks are margins, with nothing beyond them.
        if (1..self.woken.len() - 1).contains(&block) {
            let (list, length) = &mut self.next;
            let woken = self.woken[block];
            list[*length] = block as u32;
            *length += usize::from(is_touched & (woken != self.step));
            self.woken[block] = woken.max(self.step * u32::from(is_touched));
        }
    }

    /// Goes on to the blocks that have been woken.
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        std::mem::swap(&mut self.now, &mut self.next);
        self.next.1 = 0;
        self.step += 1;
    }
}
