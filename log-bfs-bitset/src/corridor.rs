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

mod lane;

use lane::{clear_run, pass};
use problems::log::{Board, Move, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::ground::{Frontier, Ground, State, Unfinished};
use crate::masks::{report, step};

/// A wider frontier is seldom all in corridors, so it is not worth asking.
pub(crate) const MOST_RUNNERS: usize = 4;

/// `masks`, taking a straight passage in one leap.
pub struct Corridor;

impl Solver for Corridor {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        Ground::with(board, |ground| {
            let mut frontier = ground.begin();
            search(ground, &mut frontier, usize::MAX, probe).ok().flatten()
        })
    }
}

/// Searches on from `frontier` until it holds more than `widest` poses.
pub(crate) fn search(
    ground: &mut Ground,
    frontier: &mut Frontier,
    widest: usize,
    probe: &mut impl Probe,
) -> Result<Option<u32>, Unfinished> {
    let mut spare = Vec::with_capacity(frontier.states.capacity());
    report(ground, frontier, probe);
    while ground.goal.is_in(ground.open) {
        match frontier.states.len() {
            0 => return Ok(None),
            width if width > widest => return Err(Unfinished),
            ..=MOST_RUNNERS if leap(ground, frontier, probe).is_some() => {}
            _ => step(ground, frontier, &mut spare),
        }
        report(ground, frontier, probe);
    }
    Ok(Some(frontier.distance))
}

/// Slides the whole frontier two moves or more, if that skips no choice.
fn leap(
    ground: &mut Ground,
    frontier: &mut Frontier,
    probe: &mut impl Probe,
) -> Option<()> {
    let runners = &mut frontier.states;
    let mut ways = [Move::Up; MOST_RUNNERS];
    for (way, &runner) in ways.iter_mut().zip(&*runners) {
        *way = only_way(ground, runner)?;
    }
    let mut length = (ground.height as u32).max(64);
    for (&way, &runner) in ways.iter().zip(&*runners) {
        // Stop on the goal, and half way to a runner that may come head on.
        let others =
            runners.iter().filter_map(|&other| ahead(runner, way, other));
        let goal = ahead(runner, way, ground.goal);
        length = others.map(|gap| gap / 2).chain(goal).fold(length, u32::min);
        length = clear_run(ground, runner, way, length as usize) as u32;
        if length < 2 {
            return None;
        }
    }

    let (waiting, mut ways) = (runners.len(), ways.into_iter());
    runners.retain_mut(|runner| {
        let (from, height) = (*runner, ground.height);
        let way = ways.next().expect("each runner has its way");
        let next = move |pose: &Pose| Some(pose.after(way));
        let passed = std::iter::once_with(|| from.pose(height))
            .flat_map(|pose| std::iter::successors(Some(pose), next))
            .zip(frontier.distance..frontier.distance + length);
        probe.visit_all(passed.skip(1), waiting);
        *runner = pass(ground.open, from, way, length as usize);
        // Two runners may land on the same crossing.
        runner.claim(ground.open)
    });
    frontier.distance += length;
    Some(())
}

/// The slide that leads to a new pose, if just one does.
#[inline]
fn only_way(ground: &Ground, state: State) -> Option<Move> {
    let [up, down, left, right] = state.slides(ground.height);
    let bit = |slid: State| u8::from(slid.is_in(ground.open));
    let ways = bit(up) | bit(down) << 1 | bit(left) << 2 | bit(right) << 3;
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
}
