//! # Choosing by what the board looks like
//!
//! No variant wins on every board, so this tries the others in turn:
//!
//! 1. `beeline` looks along two straight lines to the goal, if trees seem rare.
//! 2. `detour` *floods* towards the goal, for as long as that seems to pay.
//! 3. Breadth-first search finishes. It keeps its frontier as a *list* of poses
//!    (`masks`, with the leaps of `corridor`), or as *waves* of bits from both
//!    ends (`meet`), and changes between the two without starting again.
//!
//! A sample of the board gives its `Terrain`, which decides how much of each:
//!
//! | terrain   | trees                                 | floods | then  |
//! |-----------|---------------------------------------|--------|-------|
//! | `Roomy`   | under 8%, or 18% if the goal is far   | many   | waves |
//! | `Thicket` | up to 28%                             | none   | waves |
//! | `Lanes`   | more, so a long way is a narrow lane  | one    | list  |
//!
//! - Time: O(N³) at worst, as `meet`. Floods that fail cost a few passes.
//! - Space: O(N²), a few bits for each cell.
//! - Wins on average; loses what it tried in vain to whichever variant suits
//!   the board best.

mod terrain;
mod waves;

use std::ops::ControlFlow::{Break, Continue};

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};
use terrain::Terrain;
use waves::send_waves;

use crate::detour::Flood;
use crate::ground::{Frontier, Ground, Memory, Outcome};
use crate::{beeline, corridor, detour};

/// A list of more poses than this is cheaper to move as bits.
const LONG_LIST: usize = 6;

/// A shorter leap does not pay for its measuring.
const LONG_LEAP: u32 = 8;

/// Each of the other variants, for as long as it suits the board.
pub struct Adaptive;

impl Solver for Adaptive {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        if terrain::may_be_bare(board)
            && let Some(moves) = beeline::walk(board, probe)
        {
            return Some(moves);
        }
        search(board, probe).break_value().flatten()
    }
}

/// Steps 2 and 3. Each part gives `Break(answer)` or `Continue`, so a `?`
/// returns the answer as soon as there is one.
fn search(board: &Board, probe: &mut impl Probe) -> Outcome {
    let memory = &mut Memory::new();
    let ground = &mut Ground::new(board, memory);
    ground.open_all();
    let terrain = Terrain::of(ground, board.size());
    if terrain != Terrain::Thicket {
        flood(ground, terrain, probe)?;
        // Open again all that the floods have reached.
        ground.open_all();
    }

    // Waves mostly meet within this many steps. If not, they may be in a lane,
    // so the list has another try, from the start's wave. The goal's is
    // dropped.
    let mut patience = board.size() as u32;
    // On a board over 64 wide, waves take too long to set up for a few poses.
    let mut frontier = if terrain == Terrain::Lanes || ground.is_wide() {
        Frontier::new(ground, probe)
    } else {
        send_waves(ground, None, patience, probe)?
    };
    loop {
        walk_while_narrow(ground, &mut frontier, probe)?;
        patience *= 2;
        frontier = send_waves(ground, Some(&frontier), patience, probe)?;
    }
}

/// Gives up when the floods have started from six times the board's tiles, or
/// too many have been *trickles* from one tile, as in a lane. The limits are
/// measured.
fn flood(
    ground: &mut Ground,
    terrain: Terrain,
    probe: &mut impl Probe,
) -> Outcome {
    let memory = &mut Memory::new();
    let flood = &mut Flood::new(ground, memory);
    // A long way has a few trickles anyway, where it squeezes between trees.
    let most_trickles = 8 + ground.estimate / 64;
    let most_tiles = 6 * ground.open.len();
    let (mut trickles, mut tiles) = (0, 0);
    // Even among lanes one flood is worth a try: they may all lead to the goal.
    detour::step(flood, ground, probe)?;
    while terrain == Terrain::Roomy
        && trickles <= most_trickles
        && tiles <= most_tiles
    {
        detour::step(flood, ground, probe)?;
        trickles += u32::from(flood.breadth() == 1);
        tiles += flood.breadth();
    }
    Continue(())
}

/// Searches with the list while that is short. When leaps keep failing, it
/// waits 1, 2, 4, … up to 64 steps before it tries the next.
fn walk_while_narrow(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) -> Outcome {
    let (mut misses, mut wait) = (0, 0);
    while !ground.has_reached_goal() {
        match frontier.states.len() {
            0 => return Break(None),
            width if width > LONG_LIST => return Continue(()),
            _ if wait > 0 => wait -= 1,
            _ => {
                let leap = corridor::leap(ground, frontier, probe);
                let is_long = leap.is_some_and(|moves| moves >= LONG_LEAP);
                misses = if is_long { 0 } else { (misses + 1).min(9) };
                wait = (1 << misses) / 8;
                if leap.is_some() {
                    continue;
                }
            }
        }
        frontier.step(ground, probe);
    }
    Break(Some(frontier.distance))
}

impl Variant for Adaptive {
    const PARENT: Option<&str> = Some("meet");
    const ABOUT: About = About {
        name: "adaptive",
        kind: Kind::Tuned,
        idea: Text {
            en: "Use each other variant while it pays: walk, then \
                 flood, then leap in corridors and send waves in the open.",
            ko: "다른 풀이들을 이득이 되는 동안만 차례로 씁니다. 곧장 걸어 보고, \
                 채워 보고, 통로에서는 건너뛰고 넓은 곳에서는 비트로 옮깁니다.",
        },
        time: "O(N³)",
        space: "O(N²)",
        source: source!("adaptive.rs"),
    };
    const COMPANIONS: &[Source] =
        &[source!("adaptive/terrain.rs"), source!("adaptive/waves.rs")];
}
