//! # Switching by what the search sees
//!
//! No rung wins on every board, so this takes steps of each while they pay.
//! First the `beeline`. Then `detour`, unless the ground is a thicket. Last
//! breadth-first: as `corridor` or `masks` while the frontier is narrow, and
//! as `meet` or `wavefront` while it is wide.
//!
//! - Time: O(N²); a lost bet costs a few passes over the masks.
//! - Space: O(N²), up to thirteen bits for each cell.
//! - Wins on average; loses the cost of its bets to whichever rung suits the
//!   board best.

use std::ops::ControlFlow::{self, Break, Continue};

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::detour::Flood;
use crate::ground::{Frontier, Ground, Memory};
use crate::masks::open_legal_poses;
use crate::wavefront::Wave;
use crate::{beeline, corridor, masks, meet};

/// Floods pay if the log can turn on one cell in so many. That is up to 18% of
/// trees, since 0.82⁹ is about 1/6.
const ROOMY: usize = 6;

/// With room on fewer than one in so many, the ground is lanes. One flood is
/// then worth a try, for a lane that never leads away from the goal.
const LANES: usize = 24;

/// The bet is off when the floods have started from each tile this often.
const PASSES: usize = 6;

/// A frontier of more poses than `WIDE` is cheaper to move as bits. That is
/// above the width to switch back at, so that the search does not dither.
const WIDE: usize = 6;
const NARROW: usize = 3;

/// Counting a wave costs more than moving it, so it is seldom done.
const COUNT_EVERY: u32 = 32;

/// A shorter leap does not pay for its measuring.
const LONG_LEAP: u32 = 8;

/// `Break` has the answer, so `?` returns as soon as there is one. `Continue`
/// leaves it to the next way to search.
type Outcome = ControlFlow<Option<u32>>;

/// Each of the other rungs, for as long as it suits the board.
pub struct Adaptive;

impl Solver for Adaptive {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        beeline::walk(board, probe)
            .or_else(|| search(board, probe).break_value().flatten())
    }
}

fn search(board: &Board, probe: &mut impl Probe) -> Outcome {
    let memory = &mut Memory::new();
    let ground = &mut Ground::new(board, memory);
    open_legal_poses(board, ground);
    let cells_per_turn = cells_per_turn(board, ground);
    if !(ROOMY..LANES).contains(&cells_per_turn) {
        flood(board, ground, cells_per_turn < ROOMY, probe)?;
        // Forget the floods, and start again.
        open_legal_poses(board, ground);
    }

    let frontier = &mut Frontier::new(ground, probe);
    while_narrow(ground, frontier, probe)?;
    let memory = &mut Memory::new();
    let wave = &mut Wave::new(frontier, ground, memory);
    if !probe.draws() {
        from_both_ends(ground, wave, probe)?;
    }
    loop {
        while_wide(ground, wave, probe)?;
        frontier.states.clear();
        frontier.states.extend(wave.states());
        frontier.distance = wave.distance;
        while_narrow(ground, frontier, probe)?;
        wave.resume(frontier);
    }
}

/// The cells for each one with room to turn, by a sample of the tiles.
fn cells_per_turn(board: &Board, ground: &Ground) -> usize {
    let stride = (ground.turn.len() / 24) | 1;
    let turns = ground.turn.iter().step_by(stride).map(|it| it.count_ones());
    (board.size() - 2).pow(2) / (turns.sum::<u32>() as usize * stride).max(1)
}

fn flood(
    board: &Board,
    ground: &mut Ground,
    is_roomy: bool,
    probe: &mut impl Probe,
) -> Outcome {
    let memory = &mut Memory::new();
    let flood = &mut Flood::new(board, ground, memory);
    // A trickle is a flood from one tile. A few are squeezes between trees, of
    // which a longer way has more; many are a corridor.
    let most_trickles = 8 + ground.estimate / 64;
    let most_tiles = PASSES * ground.open.len();
    let (mut trickles, mut tiles) = (0, 0);
    flood.step(ground, probe)?;
    while is_roomy && trickles <= most_trickles && tiles <= most_tiles {
        flood.step(ground, probe)?;
        trickles += u32::from(flood.breadth() == 1);
        tiles += flood.breadth();
    }
    Continue(())
}

/// While leaps fail or are short, it waits longer and longer to try the next.
fn while_narrow(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) -> Outcome {
    let (mut misses, mut wait) = (0, 0);
    while ground.goal.is_in(ground.open) {
        match frontier.states.len() {
            0 => return Break(None),
            width if width > WIDE => return Continue(()),
            _ if wait > 0 => wait -= 1,
            _ => {
                let leap = corridor::leap(ground, frontier, probe);
                misses = if leap >= Some(LONG_LEAP) {
                    0
                } else {
                    (misses + 1).min(9)
                };
                wait = (1 << misses) / 8;
                if leap.is_some() {
                    continue;
                }
            }
        }
        masks::step(ground, frontier, probe);
    }
    Break(Some(frontier.distance))
}

fn from_both_ends(
    ground: &mut Ground,
    forth: &mut Wave,
    probe: &mut impl Probe,
) -> Outcome {
    let [memory, more] = &mut [Memory::new(), Memory::new()];
    let reversed = &mut ground.reversed(memory);
    // The poses behind the first wave are closed in the copy too. That does no
    // harm: the second would have to cross the first to get there.
    let back = &mut Wave::new(&Frontier::new(reversed, probe), reversed, more);
    loop {
        meet::step((forth, ground), (back, reversed), probe)?;
        if back.distance.is_multiple_of(COUNT_EVERY) && has_thinned(forth) {
            return Continue(());
        }
    }
}

fn while_wide(
    ground: &mut Ground,
    wave: &mut Wave,
    probe: &mut impl Probe,
) -> Outcome {
    while wave.step(ground, probe) {
        if !ground.goal.is_in(ground.open) {
            return Break(Some(wave.distance));
        } else if wave.distance.is_multiple_of(COUNT_EVERY) && has_thinned(wave)
        {
            return Continue(());
        }
    }
    Break(None)
}

fn has_thinned(wave: &Wave) -> bool {
    wave.states().nth(NARROW).is_none()
}

impl Variant for Adaptive {
    const ABOUT: About = About {
        name: "adaptive",
        kind: Kind::Tuned,
        idea: Text {
            en: "Take steps of each other rung while they pay: walk, then \
                 flood, then leap in corridors and send waves in the open.",
            ko: "다른 풀이들을 이득이 되는 동안만 차례로 씁니다. 곧장 걸어 보고, \
                 채워 보고, 통로에서는 건너뛰고 넓은 곳에서는 비트로 옮깁니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("adaptive.rs"),
    };
}
