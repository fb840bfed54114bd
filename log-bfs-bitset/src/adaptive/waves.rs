//! Takes a search over from a list, and hands it back.

use std::ops::ControlFlow::{self, Break, Continue};

use problems::log::{Probe, Visit};

use crate::ground::{Frontier, Ground, Memory, State};
use crate::meet;
use crate::vectors::{InstructionSet, with_vectors};
use crate::wavefront::{Chessboard, Wave};

/// Goes on from a frontier, or from the start, for at most so many `steps`. If
/// that does not give the answer, it gives the frontier that it has come to.
pub(super) fn send_waves(
    ground: &mut Ground,
    from: Option<&Frontier>,
    steps: u32,
    probe: &mut impl Probe,
) -> ControlFlow<Option<u32>, Frontier> {
    with_vectors!(|set| send_with(set, ground, from, steps, probe))
}

#[inline(always)]
fn send_with(
    set: impl InstructionSet,
    ground: &mut Ground,
    from: Option<&Frontier>,
    steps: u32,
    probe: &mut impl Probe,
) -> ControlFlow<Option<u32>, Frontier> {
    let (start, height) = (&[ground.start][..], ground.height);
    let (states, distance) =
        from.map_or((start, 0), |from| (&from.states, from.distance));
    if from.is_none() {
        probe.visit(ground.start.pose(height), 0, 1);
    }
    let memory = &mut Memory::new();
    let chessboard = &Chessboard::new(ground, memory);
    let (for_forth, for_back) = (&mut Memory::new(), &mut Memory::new());
    let forth = &mut Wave::new(states, distance, chessboard, for_forth);
    let back = &mut Wave::new(&[ground.goal], 0, chessboard, for_back);
    for _ in 0..steps {
        // A picture shows distances from the start, which only one wave knows.
        if !probe.draws() {
            meet::step([forth, back], chessboard, set, probe)?;
        } else if !forth.step(chessboard, set, probe) {
            return Break(None);
        } else if forth.has_reached(ground.goal) {
            return Break(Some(forth.distance));
        }
    }

    // A wave does not keep its frontier apart, so watch it take one more step.
    let mut frontier = Frontier::empty(forth.distance);
    forth.step(chessboard, set, &mut |visit: Visit| {
        frontier.next.push(State::of(visit.pose, height))
    });
    forth.close(ground.open);
    frontier.advance(1, ground, probe);
    Continue(frontier)
}
