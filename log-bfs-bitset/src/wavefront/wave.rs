//! A frontier as bits, and the blocks in which it may move next.

use std::ops::Range;

use problems::log::{Probe, Unit};

use super::Portable;
use super::awake::Awake;
use super::block::{self, Around, Block, Spread};
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use crate::ground::{BLOCK, Frontier, Ground, Memory, State, Tile};

/// Old layers are never wiped from the two planes. All their neighbours have
/// been reached, so they spread to nothing.
pub(crate) struct Wave<'a> {
    last: &'a mut [Block],
    next: &'a mut [Block],
    /// On a wide board, the blocks to move.
    awake: Option<Awake>,
    /// On one strip, which is few blocks, all that the wave has come near.
    span: Range<usize>,
    pub distance: u32,
}

impl<'a> Wave<'a> {
    pub fn new(
        frontier: &Frontier,
        ground: &Ground,
        memory: &'a mut Memory,
    ) -> Self {
        let [last, next] =
            memory.planes(ground.open.len()).map(|it| it.as_chunks_mut().0);
        let awake = ground
            .is_wide()
            .then(|| Awake::new(last.len(), ground.height / BLOCK));
        let start = ground.start.tile() / BLOCK;
        let mut wave =
            Self { last, next, awake, span: start..start, distance: 0 };
        wave.resume(frontier);
        wave
    }

    /// Goes on from a list of poses.
    pub fn resume(&mut self, frontier: &Frontier) {
        self.distance = frontier.distance;
        for state in &frontier.states {
            state.add_to(self.last.as_flattened_mut());
            let [first, last] =
                [state.tile() - 1, state.tile() + 1].map(|it| it / BLOCK);
            self.span = self.span.start.min(first)..self.span.end.max(last + 1);
            if let Some(awake) = &mut self.awake {
                awake.wake(state.tile() / BLOCK, [true; 4]);
            }
        }
    }

    /// Moves the whole frontier once, with the widest vectors that this
    /// processor has. False if it has died out.
    #[inline]
    pub fn step(
        &mut self,
        ground: &mut Ground,
        probe: &mut impl Probe,
    ) -> bool {
        #[cfg(target_arch = "x86_64")]
        if let Some(set) = Avx512::detect() {
            return set.enable(
                #[inline(always)]
                || self.step_with(set, ground, probe),
            );
        } else if let Some(set) = Avx2::detect() {
            return set.enable(
                #[inline(always)]
                || self.step_with(set, ground, probe),
            );
        }
        self.step_with(Portable, ground, probe)
    }

    #[inline(always)]
    pub(super) fn step_with(
        &mut self,
        set: impl Spread,
        ground: &mut Ground,
        probe: &mut impl Probe,
    ) -> bool {
        self.distance += 1;
        probe.queues(Unit::Blocks);
        let (distance, height, blocks) =
            (self.distance, ground.height, self.last.len());
        let (last, next) = (&self.last[..], &mut self.next[..blocks]);
        let open = &mut ground.open.as_chunks_mut().0[..blocks];
        let turn = &ground.turn.as_chunks().0[..blocks];
        let mut report = |at, block: &Block, waiting| {
            let poses = block::states(at, block).map(|it| it.pose(height));
            probe.visit_all(poses.map(|pose| (pose, distance)), waiting);
        };

        let mut any = false;
        if let Some(awake) = &mut self.awake {
            awake.advance();
            for nth in 0..awake.now.len() {
                let at = awake.now[nth];
                let from = Around::of(last, turn, at, Some(height / BLOCK));
                let reached = set.spread(from, &mut open[at], &mut next[at]);
                report(at, &next[at], awake.now.len());
                if reached.any {
                    any = true;
                    awake.wake(at, reached.edges);
                }
            }
        } else {
            // The first and last blocks are margins.
            let (first, end) =
                (self.span.start.max(1), self.span.end.min(blocks - 1));
            for at in first..end {
                let from = Around::of(last, turn, at, None);
                any |= set.spread(from, &mut open[at], &mut next[at]).any;
                report(at, &next[at], end - first);
            }
            let (top, bottom) = (next[first][0], next[end - 1][BLOCK - 1]);
            self.span = first - usize::from(top != [0; 2])
                ..end + usize::from(bottom != [0; 2]);
        }
        std::mem::swap(&mut self.last, &mut self.next);
        any
    }

    /// Shows `look` each block of the last step, beside the same of `plane`.
    #[inline]
    pub fn each_block(
        &self,
        plane: &[Tile],
        mut look: impl FnMut(&Block, &Block),
    ) {
        let plane = &plane.as_chunks().0[..self.last.len()];
        match &self.awake {
            Some(awake) => awake
                .now
                .iter()
                .for_each(|&at| look(&self.last[at], &plane[at])),
            None => self
                .span
                .clone()
                .for_each(|at| look(&self.last[at], &plane[at])),
        }
    }

    /// The poses of the last step.
    pub fn states(&self) -> impl Iterator<Item = State> {
        let listed = self.awake.iter().flat_map(|awake| &awake.now).copied();
        let all = self.span.clone().filter(|_| self.awake.is_none());
        listed.chain(all).flat_map(|at| block::states(at, &self.last[at]))
    }
}
