//! # A bit-parallel wavefront
//!
//! Keep the frontier as bits too. Shifting a word slides 64 logs at once, the
//! rows above and below are the other two slides, and an AND with the turn
//! mask is the turn. A vector register holds several rows. On a board wider
//! than a word, only the blocks that the wave touches are awake.
//!
//! - Time: O(N²) at worst; a step moves up to 1,024 poses, a block's worth.
//! - Space: O(N²), seven bits for each cell.
//! - Wins when the frontier is wide; loses in corridors, where a whole block
//!   is moved for the sake of one pose.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod awake;
mod block;
mod portable;
#[cfg(test)]
mod tests;

pub(crate) use awake::Awake;
use block::{Around, Spread};
use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::ground::{BLOCK, Frontier, Ground, Unfinished};

/// Counting the frontier costs more than moving it, so it is seldom done.
const COUNT_EVERY: u32 = 32;

/// Breadth-first search, a whole layer at a time.
pub struct Wavefront;

impl Solver for Wavefront {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        probe.visit(board.start(), 0, 1);
        Ground::with(board, |ground| {
            let (frontier, awake) =
                (&mut ground.begin(), &mut Awake::default());
            search(ground, frontier, awake, 0, probe).ok().flatten()
        })
    }
}

/// Searches on from `frontier`, with the widest vectors that this processor
/// has. If the wave thins to `narrowest` poses, they go back into `frontier`.
pub(crate) fn search(
    ground: &mut Ground,
    frontier: &mut Frontier,
    awake: &mut Awake,
    narrowest: usize,
    probe: &mut impl Probe,
) -> Result<Option<u32>, Unfinished> {
    let wave = Wave { ground, frontier, awake, narrowest };
    #[cfg(target_arch = "x86_64")]
    if let Some(set) = avx512::Avx512::detect() {
        return set.enable(
            #[inline(always)]
            || wave.run(set, probe),
        );
    } else if let Some(set) = avx2::Avx2::detect() {
        return set.enable(
            #[inline(always)]
            || wave.run(set, probe),
        );
    }
    wave.run(portable::Portable, probe)
}

struct Wave<'a, 'g> {
    ground: &'a mut Ground<'g>,
    frontier: &'a mut Frontier,
    awake: &'a mut Awake,
    narrowest: usize,
}

impl Wave<'_, '_> {
    #[inline(always)]
    fn run(
        self,
        set: impl Spread,
        probe: &mut impl Probe,
    ) -> Result<Option<u32>, Unfinished> {
        match self.ground.is_wide() {
            true => self.roll::<true>(set, probe),
            false => self.roll::<false>(set, probe),
        }
    }

    /// One strip is so few blocks that, unless `WIDE`, all stay awake.
    ///
    /// Old layers are never wiped from the two planes. All their neighbours
    /// have been reached, so they spread to nothing.
    #[inline(always)]
    fn roll<const WIDE: bool>(
        self,
        set: impl Spread,
        probe: &mut impl Probe,
    ) -> Result<Option<u32>, Unfinished> {
        let Self { ground, frontier, awake, narrowest } = self;
        let (height, strip) = (ground.height, ground.height / BLOCK);
        let open = ground.open.as_chunks_mut().0;
        let turn = &ground.turn.as_chunks().0[..open.len()];
        let [mut last, mut next] = (ground.spare.each_mut())
            .map(|plane| &mut plane.as_chunks_mut().0[..open.len()]);

        awake.reset(open.len(), strip);
        for state in frontier.states.drain(..) {
            state.add_to(last.as_flattened_mut());
            awake.wake(state.tile() / BLOCK, [true; 4]);
        }
        loop {
            awake.advance();
            let count = if WIDE { awake.now.len() } else { open.len() - 2 };
            let nth =
                |awake: &Awake, n| if WIDE { awake.now[n] } else { n + 1 };
            let (mut any, distance) = (false, frontier.distance + 1);
            for n in 0..count {
                let at = nth(awake, n);
                let beside =
                    |at: usize| last.get(at).unwrap_or(&[[0; 2]; BLOCK]);
                let from = Around {
                    above: &last[at - 1],
                    here: &last[at],
                    below: &last[at + 1],
                    beside: WIDE.then(|| {
                        [beside(at.wrapping_sub(strip)), beside(at + strip)]
                    }),
                    turn: &turn[at],
                };
                let reached = set.spread(from, &mut open[at], &mut next[at]);
                let poses =
                    block::states(at, &next[at]).map(|s| s.pose(height));
                probe.visit_all(poses.map(|pose| (pose, distance)), count);
                any |= reached.any;
                if WIDE && reached.any {
                    awake.wake(at, reached.edges);
                }
            }
            frontier.distance = distance;
            if !any || !ground.goal.is_in(open.as_flattened()) {
                return Ok(any.then_some(distance));
            }
            if narrowest > 0 && distance % COUNT_EVERY == 0 {
                let blocks = (0..count).map(|n| nth(awake, n));
                let states = blocks.flat_map(|at| block::states(at, &next[at]));
                frontier.states.extend(states.take(narrowest + 1));
                if frontier.states.len() <= narrowest {
                    return Err(Unfinished);
                }
                frontier.states.clear();
            }
            std::mem::swap(&mut last, &mut next);
        }
    }
}

impl Variant for Wavefront {
    const ABOUT: About = About {
        name: "wavefront",
        kind: Kind::Tuned,
        idea: Text {
            en: "Keep the frontier as bits, and move all of it with a few \
                 shifts, in the widest vectors that the processor has.",
            ko: "BFS의 한 층을 비트로 들고, 시프트 몇 번으로 층 전체를 \
                 옮깁니다. CPU가 가진 가장 넓은 벡터 명령을 씁니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("wavefront.rs"),
    };
}
