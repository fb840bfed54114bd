//! A frontier as a list.

use problems::log::{Probe, Unit};

use super::{Ground, State};

/// The poses at one distance from the start.
pub(crate) struct Frontier {
    pub states: Vec<State>,
    pub distance: u32,
    /// The poses that have been found one move further.
    pub next: Vec<State>,
}

impl Frontier {
    /// Begins a search: the start is reached, and is the first frontier.
    pub fn new(ground: &mut Ground, probe: &mut impl Probe) -> Self {
        ground.start.claim(ground.open);
        let mut frontier = Self::empty(0);
        frontier.states.push(ground.start);
        frontier.report(ground, probe);
        frontier
    }

    pub fn empty(distance: u32) -> Self {
        let [states, next] = [(); 2].map(|()| Vec::with_capacity(64));
        Self { states, distance, next }
    }

    /// Moves on to the open poses one move beyond it.
    #[inline(always)]
    pub fn step(&mut self, ground: &mut Ground, probe: &mut impl Probe) {
        let open = &mut *ground.open;
        for &state in &self.states {
            for slid in state.slides(ground.height) {
                if slid.claim(open) {
                    self.next.push(slid);
                }
            }
            let can_turn = (ground.turn[state.tile()] & state.bit()) != 0;
            if can_turn && state.turned().claim(open) {
                self.next.push(state.turned());
            }
        }
        self.advance(1, ground, probe);
    }

    /// Makes the poses in `next`, which are so many moves further, the
    /// frontier.
    #[inline(always)]
    pub fn advance(
        &mut self,
        moves: u32,
        ground: &Ground,
        probe: &mut impl Probe,
    ) {
        std::mem::swap(&mut self.states, &mut self.next);
        self.next.clear();
        self.distance += moves;
        self.report(ground, probe);
    }

    #[inline]
    fn report(&self, ground: &Ground, probe: &mut impl Probe) {
        let poses = self
            .states
            .iter()
            .map(|state| (state.pose(ground.height), self.distance));
        probe.queues(Unit::Poses);
        probe.visit_all(poses, self.states.len());
    }
}
