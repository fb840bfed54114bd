//! A frontier in which every pose has one way on.

use problems::log::{Move, Probe};

use crate::ground::{Frontier, Ground, State};

/// A wider frontier is seldom all in corridors, so it is not worth asking.
const MOST: usize = 4;

/// The one slide that is open to each pose of a frontier.
#[derive(Clone, Copy)]
pub(super) struct Runners([Move; MOST]);

impl Runners {
    #[inline]
    pub fn of(frontier: &Frontier, ground: &Ground) -> Option<Self> {
        let mut ways = [Move::Up; MOST];
        let needed = ways.get_mut(..frontier.states.len())?;
        for (way, &state) in needed.iter_mut().zip(&frontier.states) {
            *way = only_way(ground, state)?;
        }
        Some(Self(ways))
    }

    #[inline]
    pub fn each(
        self,
        frontier: &Frontier,
    ) -> impl Iterator<Item = (State, Move)> {
        frontier.states.iter().copied().zip(self.0)
    }

    /// Slides each so far, and closes the poses that it passes.
    #[inline]
    pub fn slide(
        self,
        length: u32,
        ground: &mut Ground,
        frontier: &mut Frontier,
        probe: &mut impl Probe,
    ) {
        for (&from, way) in frontier.states.iter().zip(self.0) {
            let passed = (1..length).map(|slides| {
                (
                    from.after(way, slides).pose(ground.height),
                    frontier.distance + slides,
                )
            });
            probe.visit_all(passed, frontier.states.len());
            let to = from.after(way, length);
            from.clear_between(to, ground.open);
            // Two may land on the same crossing.
            if to.claim(ground.open) {
                frontier.next.push(to);
            }
        }
        frontier.advance(length, ground, probe);
    }
}

/// The slide that leads to an open pose, if just one does. A turn is found
/// when the run is measured.
#[inline]
fn only_way(ground: &Ground, state: State) -> Option<Move> {
    let [up, down, left, right] = state.slides(ground.height);
    let bit = |slid: State| u8::from(slid.is_in(ground.open));
    let ways =
        bit(up) | (bit(down) << 1) | (bit(left) << 2) | (bit(right) << 3);
    ways.is_power_of_two().then(|| Move::SLIDES[ways.trailing_zeros() as usize])
}
