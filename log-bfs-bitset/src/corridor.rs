//! # Leaping down corridors
//!
//! In a corridor a search has no choice to make, yet `masks` still tries five
//! moves at every cell. When the frontier is a few poses, each with one way
//! on, measure how far all can slide before any meets a side opening, and
//! take that many moves at once. Along a row, that is a count of zero bits.
//!
//! - Time: O(N²), but up to 63 moves along a row cost one step.
//! - Space: O(N²), as `masks`.
//! - Wins in straight passages one log wide; loses a little to `masks` where
//!   they twist, and gains nothing in the open.

mod column;
#[cfg(test)]
mod tests;

use problems::log::{Board, Move, Probe, Solver};
use problems::{About, Kind, Source, Text, Variant, source};

use crate::ground::{Frontier, Ground, Memory, State};
use crate::masks::{open_legal_poses, step};

/// A wider frontier is seldom all in corridors, so it is not worth asking.
const MOST_RUNNERS: usize = 4;

/// `masks`, taking a straight passage in one leap.
pub struct Corridor;

impl Solver for Corridor {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        open_legal_poses(board, ground);

        let frontier = &mut Frontier::new(ground, probe);
        while ground.goal.is_in(ground.open) {
            if frontier.states.is_empty() {
                return None;
            }
            if leap(ground, frontier, probe).is_none() {
                step(ground, frontier, probe);
            }
        }
        Some(frontier.distance)
    }
}

/// Slides the whole frontier two moves or more, if that skips no choice, and
/// says how far. Its poses are the *runners*.
#[inline]
pub(crate) fn leap(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) -> Option<u32> {
    let runners = &mut frontier.states;
    let mut ways = [Move::Up; MOST_RUNNERS];
    for (way, &runner) in
        ways.get_mut(..runners.len())?.iter_mut().zip(&*runners)
    {
        *way = only_way(ground, runner)?;
    }
    // No leap is longer than a column, or than a word.
    let mut length = (ground.height as u32).max(64);
    for (&way, &runner) in ways.iter().zip(&*runners) {
        // Stop on the goal, and half way to a runner that may come head on.
        let others =
            runners.iter().filter_map(|&other| ahead(runner, way, other));
        let goal = ahead(runner, way, ground.goal);
        length = others.map(|gap| gap / 2).chain(goal).fold(length, u32::min);
        length = clear_run(ground, runner, way, length);
        if length < 2 {
            return None;
        }
    }

    let (waiting, mut ways) = (runners.len(), ways.into_iter());
    runners.retain_mut(|runner| {
        let (from, height) = (*runner, ground.height);
        let way = ways.next().expect("each runner has its way");
        let passed = (1..length).map(|slides| {
            (from.after(way, slides).pose(height), frontier.distance + slides)
        });
        probe.visit_all(passed, waiting);
        *runner = from.after(way, length);
        from.clear_between(*runner, ground.open);
        // Two runners may land on the same crossing.
        runner.claim(ground.open)
    });
    frontier.distance += length;
    frontier.report(ground, probe);
    Some(length)
}

/// How far `from` slides, up to `most`, before it could leave its line.
///
/// ```text
///                         ↓ from; higher columns are to the left here
/// lane      0 1 1 1 1 1 1 0     six open poses lie ahead,
/// exits     0 0 0 1 0 0 0 0     but the fourth has another move
///                 ↑             it lands here, past four zero bits
/// ```
#[inline]
fn clear_run(ground: &Ground, from: State, way: Move, most: u32) -> u32 {
    if matches!(way, Move::Up | Move::Down) {
        return column::clear_run(ground, from, way, most);
    }
    let (open, tile, side) = (&*ground.open, from.tile(), from.side());
    // An exit is a turn, or a slide to the row above or below.
    let turns = ground.turn[tile] & open[tile][side ^ 1];
    let exits = open[tile - 1][side] | open[tile + 1][side] | turns;
    let (lane, behind) = (open[tile][side], from.column());
    let (free, to_exit) = if way == Move::Right {
        (
            ((lane >> behind) >> 1).trailing_ones(),
            (exits >> behind).trailing_zeros(),
        )
    } else {
        let behind = 63 - behind;
        (
            ((lane << behind) << 1).leading_ones(),
            (exits << behind).leading_zeros(),
        )
    };
    free.min(to_exit).min(most)
}

/// The slide that leads to a new pose, if just one does. A turn is left for
/// `clear_run` to find.
#[inline]
fn only_way(ground: &Ground, state: State) -> Option<Move> {
    let [up, down, left, right] = state.slides(ground.height);
    let bit = |slid: State| u8::from(slid.is_in(ground.open));
    let ways =
        bit(up) | (bit(down) << 1) | (bit(left) << 2) | (bit(right) << 3);
    ways.is_power_of_two().then(|| Move::SLIDES[ways.trailing_zeros() as usize])
}

/// How many slides `way` take `from` to `to`, if any do within one leap.
fn ahead(from: State, way: Move, to: State) -> Option<u32> {
    let down = to.tile() as i32 - from.tile() as i32;
    let across = to.column() as i32 - from.column() as i32;
    let gap = match (way, down, across) {
        (Move::Up, _, 0) => -down,
        (Move::Down, _, 0) => down,
        (Move::Left, 0, _) => -across,
        (Move::Right, 0, _) => across,
        _ => return None,
    };
    (gap > 0 && from.side() == to.side()).then_some(gap as u32)
}

impl Variant for Corridor {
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
    const COMPANIONS: &[Source] = &[source!("corridor/column.rs")];
}
