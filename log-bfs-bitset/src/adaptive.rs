//! # Choosing by how much room the log has
//!
//! One rule picks among the other variants: the more room, the more poses are
//! worth moving at once. `Terrain` measures that room.
//!
//! | room       | `Terrain` | method      | what one step moves         |
//! |------------|-----------|-------------|-----------------------------|
//! | nearly all |           | `beeline`   | the whole way to the goal   |
//! | much       | `Roomy`   | `detour`    | a *flood* towards the goal  |
//! | some       | `Thicket` | `meet`      | a *wave* from each end      |
//! | hardly any | `Lanes`   | `corridor`  | a pose from a short *list*  |
//!
//! Room is an average, and the way to the goal may have more or less. So a
//! method that stops paying hands over to the next row, and the last two hand
//! the frontier to and fro without starting again.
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

/// So many floods from a single tile are borne, and one more for every so many
/// moves, since a long way squeezes between trees now and then.
const TRICKLES: u32 = 8;
const MOVES_A_TRICKLE: u32 = 64;

/// Floods may start from each tile so many times before waves are cheaper.
const FLOODS_A_TILE: usize = 6;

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

/// Floods, waves and the list. Each part gives `Break(answer)` or `Continue`,
/// so a `?` returns the answer as soon as there is one.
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
    let mut most_steps = board.size() as u32;
    // On a board over 64 wide, waves take too long to set up for a few poses.
    let mut frontier = if terrain == Terrain::Lanes || ground.is_wide() {
        Frontier::new(ground, probe)
    } else {
        send_waves(ground, None, most_steps, probe)?
    };
    loop {
        walk_while_narrow(ground, &mut frontier, probe)?;
        most_steps *= 2;
        frontier = send_waves(ground, Some(&frontier), most_steps, probe)?;
    }
}

/// Gives up when the floods have cost what waves would, or too many have been
/// *trickles* from one tile, as in a lane.
fn flood(
    ground: &mut Ground,
    terrain: Terrain,
    probe: &mut impl Probe,
) -> Outcome {
    let memory = &mut Memory::new();
    let flood = &mut Flood::new(ground, memory);
    let most_trickles = TRICKLES + ground.estimate / MOVES_A_TRICKLE;
    let most_tiles = FLOODS_A_TILE * ground.open.len();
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
            en: "The more room the log has, the more it moves at once: a \
                 straight walk, a flood, a wave, or a single pose.",
            ko: "통나무가 움직일 공간이 넓을수록 한 번에 많이 옮깁니다. 곧장 \
                 걷기, 채우기, 비트로 옮기기, 하나씩 옮기기 가운데서 고릅니다.",
        },
        time: "O(N³)",
        space: "O(N²)",
        source: source!("adaptive.rs"),
    };
    const COMPANIONS: &[Source] =
        &[source!("adaptive/terrain.rs"), source!("adaptive/waves.rs")];
}
