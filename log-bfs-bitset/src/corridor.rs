//! # Leaping down corridors
//!
//! In a corridor a search has no choice to make, yet `masks` tries five moves
//! at every cell, and `rows` moves a whole word for one pose. So when each pose
//! of the frontier has just one way on, call them *runners*. Measure how far
//! they can all slide before any has a choice, and take that many moves in one
//! *leap*. Along a row, measuring is a count of bits.
//!
//! As in `masks`, a pose is *open* if it is legal and not yet reached. `Ground`
//! keeps those bits in *tiles*, each 64 columns of a row, and a `State` is the
//! address of one pose's bit. The tiles before and after one are the rows above
//! and below it.
//!
//! - Time: O(N²), but up to 63 moves along a row cost one step.
//! - Space: O(N²), as `masks`.
//! - Wins in straight passages one log wide; loses a little to `masks` where
//!   they twist, and gains little in the open.

mod column;
mod runners;
#[cfg(test)]
mod tests;

use problems::log::{Board, Move, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};
use runners::Runners;

use crate::ground::{Frontier, Ground, Memory, State};

/// `masks`, taking a straight passage in one leap.
pub struct Corridor;

impl Solver for Corridor {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        ground.open_all();

        let frontier = &mut Frontier::new(ground, probe);
        while !ground.has_reached_goal() {
            if frontier.states.is_empty() {
                return None;
            }
            if leap(ground, frontier, probe).is_none() {
                frontier.step(ground, probe);
            }
        }
        Some(frontier.distance)
    }
}

/// Slides the whole frontier two moves or more, if that skips no choice, and
/// says how far. All go equally far, so they stay at one distance from the
/// start.
#[inline]
pub(crate) fn leap(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) -> Option<u32> {
    // There are runners only if the frontier is a few poses with one slide
    // each.
    let runners = Runners::of(frontier, ground)?;
    let mut length = u32::MAX;
    for (state, way) in runners.each(frontier) {
        // Stop on the goal, and half way to any runner ahead, which may come
        // head on. `slides_to` is `None` for a pose that is not straight ahead.
        length =
            state.slides_to(ground.goal, way).unwrap_or(length).min(length);
        for &other in &frontier.states {
            if let Some(gap) = state.slides_to(other, way) {
                length = length.min(gap / 2);
            }
        }
        length = match way {
            Move::Up | Move::Down => {
                column::clear_run(ground, state, way, length)
            }
            _ => clear_row(ground, state, way).min(length),
        };
        if length < 2 {
            return None;
        }
    }
    runners.slide(length, ground, frontier, probe);
    Some(length)
}

/// How far `from` slides along its row before it is blocked or has a choice.
/// Sliding right is towards higher bits, which are written first:
///
/// ```text
///                       ↓ from
/// lane    0 1 1 1 1 1 1 0    six open poses lie ahead,
/// exits   0 0 0 1 0 0 0 0    but the fourth has another move
///               ↑            so it stops there, after four slides
/// ```
#[inline]
fn clear_row(ground: &Ground, from: State, way: Move) -> u32 {
    let (open, tile, o) = (&*ground.open, from.tile(), from.orientation());
    let lane = open[tile][o];
    // An exit is a turn, or a slide to the row above or below.
    let turns = ground.turn[tile] & open[tile][o ^ 1];
    let exits = turns | open[tile - 1][o] | open[tile + 1][o];
    // Shift out the columns behind the log, and count from there. Its own pose
    // may have an exit, but is no part of the lane ahead.
    if way == Move::Right {
        let (lane, exits) = (lane >> from.column(), exits >> from.column());
        (lane >> 1).trailing_ones().min(exits.trailing_zeros())
    } else {
        let behind = 63 - from.column();
        let (lane, exits) = (lane << behind, exits << behind);
        (lane << 1).leading_ones().min(exits.leading_zeros())
    }
}

impl Variant for Corridor {
    const PARENT: Option<&str> = Some("masks");
    const ABOUT: About = About {
        name: "corridor",
        kind: Kind::Tuned,
        idea: Text {
            en: "Where the log has only one way on, slide it to the next \
                 side opening in a single step.",
            ko: "갈 길이 하나뿐인 통로에서는 다음 갈림길까지 한 번에 \
                 미끄러져 갑니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("corridor.rs"),
    };
    const COMPANIONS: &[Source] = &[
        source!("corridor/runners.rs"),
        source!("corridor/column.rs"),
        source!("ground/mod.rs"),
        source!("ground/state.rs"),
        source!("ground/cells.rs"),
        source!("ground/frontier.rs"),
        source!("ground/memory.rs"),
    ];
}
