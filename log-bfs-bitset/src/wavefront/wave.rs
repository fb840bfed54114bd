//! All that a search has reached, and the blocks in which it may move next.

use problems::log::{Probe, Unit};

use super::awake::Awake;
use super::chessboard::{Chessboard, by_orientation, colour};
use super::spread;
use crate::ground::{BLOCK, Memory, State, Tile};
use crate::vectors::{InstructionSet, Vector, Words};

const EMPTY: &Words = &[0; BLOCK];

/// A block's top and bottom rows, and its left and right columns.
const EDGES: [Words; 4] = [
    [!0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, !0],
    [1; BLOCK],
    [1 << 63; BLOCK],
];

pub(crate) struct Wave<'a> {
    /// What it has reached in its frontier's colour, and in the other.
    last: &'a mut [Words],
    before: &'a mut [Words],
    colour: usize,
    /// On one strip, the first and last tiles that it can have come to.
    band: [usize; 2],
    /// On a wide board, the blocks to move.
    awake: Option<Box<Awake>>,
    pub distance: u32,
}

/// A block, and the same moved by a row or a strip each way.
pub(super) struct Around<V> {
    pub here: V,
    pub above: V,
    pub below: V,
    pub left: V,
    pub right: V,
}

impl<V: Vector> Around<V> {
    /// From the block above, itself and the one below, with no other strip.
    #[inline(always)]
    fn of(blocks: &[Words], set: impl InstructionSet<Vector = V>) -> Self {
        let from = |row: usize| {
            blocks.as_flattened()[row..].first_chunk().unwrap_or(EMPTY)
        };
        Self {
            here: set.load(from(BLOCK)),
            above: set.load(from(BLOCK - 1)),
            below: set.load(from(BLOCK + 1)),
            left: set.load(EMPTY),
            right: set.load(EMPTY),
        }
    }
}

impl<'a> Wave<'a> {
    /// Goes on from a frontier, which is `distance` from the start.
    #[inline(always)]
    pub fn new(
        frontier: &[State],
        distance: u32,
        board: &Chessboard,
        memory: &'a mut Memory<2>,
    ) -> Self {
        let blocks = board.turn.len();
        let (last, before) =
            memory.words(blocks * BLOCK).as_chunks_mut().0.split_at_mut(blocks);
        let mut awake = board
            .is_wide
            .then(|| Box::new(Awake::new(blocks, board.height / BLOCK)));
        let mut band = [usize::MAX, 0];
        for state in frontier {
            band = [band[0].min(state.tile()), band[1].max(state.tile())];
            last.as_flattened_mut()[state.tile()] |= state.bit();
            if let Some(awake) = &mut awake {
                awake.wake(state.tile() / BLOCK, [true; 4]);
            }
        }
        Self {
            last,
            before,
            colour: colour(frontier[0]),
            band,
            awake,
            distance,
        }
    }

    /// Moves the whole frontier once. False if it has died out.
    #[inline(always)]
    pub fn step(
        &mut self,
        board: &Chessboard,
        set: impl InstructionSet,
        probe: &mut impl Probe,
    ) -> bool {
        (self.distance, self.colour) = (self.distance + 1, self.colour ^ 1);
        probe.queues(Unit::Blocks);
        let is_alive = match board.is_wide {
            true => self.move_awake(board, set, probe),
            false => self.move_band(board, set, probe),
        };
        std::mem::swap(&mut self.last, &mut self.before);
        is_alive
    }

    #[inline(always)]
    fn move_band(
        &mut self,
        board: &Chessboard,
        set: impl InstructionSet,
        probe: &mut impl Probe,
    ) -> bool {
        let (colour, distance, blocks) =
            (self.colour, self.distance, self.last.len());
        // The first and last blocks are margins.
        self.band = [
            (self.band[0] - 1).max(BLOCK),
            (self.band[1] + 1).min((blocks - 1) * BLOCK - 1),
        ];
        let (first, end) = (self.band[0] / BLOCK, self.band[1] / BLOCK + 1);
        let masks =
            board.turn[first..end].iter().zip(&board.legal(colour)[first..end]);
        let planes = self.last[first - 1..end + 1]
            .windows(3)
            .zip(&mut self.before[first..end]);
        let mut all_new = set.load(EMPTY);
        for (at, ((last, next), (turn, legal))) in planes.zip(masks).enumerate()
        {
            let reached =
                spread(Around::of(last, set), set.load(turn), set.load(legal));
            let new = reached & !set.load(next);
            (*next, all_new) = (reached.words(), all_new | new);
            probe.visit_all(
                board.visits(new, first + at, colour, distance),
                end - first,
            );
        }
        !all_new.is_zero()
    }

    #[inline(always)]
    fn move_awake(
        &mut self,
        board: &Chessboard,
        set: impl InstructionSet,
        probe: &mut impl Probe,
    ) -> bool {
        let Some(awake) = &mut self.awake else { return false };
        let (colour, distance, blocks) =
            (self.colour, self.distance, self.last.len());
        let (last, next) = (&*self.last, &mut self.before[..blocks]);
        let (turn, legal) =
            (&board.turn[..blocks], &board.legal(colour)[..blocks]);
        let strip = board.height / BLOCK;
        awake.advance();
        let mut is_alive = false;
        for nth in 0..awake.now().len() {
            let at = awake.now()[nth] as usize;
            let from = Around {
                left: set
                    .load(last.get(at.wrapping_sub(strip)).unwrap_or(EMPTY)),
                right: set.load(last.get(at + strip).unwrap_or(EMPTY)),
                ..Around::of(&last[at - 1..][..3], set)
            };
            let reached =
                spread(from, set.load(&turn[at]), set.load(&legal[at]));
            let new = reached & !set.load(&next[at]);
            next[at] = reached.words();
            probe.visit_all(
                board.visits(new, at, colour, distance),
                awake.now().len(),
            );
            if !new.is_zero() {
                is_alive = true;
                let mut touched = [false; 4];
                for (touched, edge) in touched.iter_mut().zip(&EDGES) {
                    *touched = !(new & set.load(edge)).is_zero();
                }
                awake.wake(at, touched);
            }
        }
        is_alive
    }

    /// Whether `state` has the frontier's colour, and has been reached.
    #[inline(always)]
    pub fn has_reached(&self, state: State) -> bool {
        colour(state) == self.colour
            && (self.last.as_flattened()[state.tile()] & state.bit()) != 0
    }

    /// Whether the other wave's frontier has the same colour, and that wave has
    /// reached any pose of this one's frontier.
    #[inline(always)]
    pub fn touches(&self, other: &Wave, set: impl InstructionSet) -> bool {
        if self.colour != other.colour {
            return false;
        }
        let mut shared = set.load(EMPTY);
        if let Some(awake) = &self.awake {
            for at in awake.now().iter().map(|&at| at as usize) {
                shared = shared
                    | (set.load(&self.last[at]) & set.load(&other.last[at]));
            }
        } else {
            for (own, other) in self.last.iter().zip(&*other.last) {
                shared = shared | (set.load(own) & set.load(other));
            }
        }
        !shared.is_zero()
    }

    /// Clears the bits of all the poses that it has reached.
    #[inline(always)]
    pub fn close(&self, open: &mut [Tile]) {
        for (plane, colour) in
            [(&self.last, self.colour), (&self.before, self.colour ^ 1)]
        {
            for (at, (tile, &word)) in
                open.iter_mut().zip(plane.as_flattened()).enumerate()
            {
                let [flat, upright] = by_orientation(word, at, colour);
                *tile = [tile[0] & !flat, tile[1] & !upright];
            }
        }
    }
}
