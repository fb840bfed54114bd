//! # Walking straight at the goal
//!
//! No way is shorter than one on which every move brings the log nearer. So
//! before any mask is made, look at the two simplest: along the row and then
//! the column, or the other way round. That reads a few cells for each move,
//! and not the whole board. If neither is clear, `detour` does the search.
//!
//! - Time: O(N) if a line is clear, and otherwise as `detour`.
//! - Space: O(1) if one is clear, and otherwise as `detour`.
//! - Wins where there are hardly any trees; elsewhere it wastes two looks.

use std::iter::once;

use problems::log::{Board, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::detour::Detour;
use crate::ground::estimate;

/// Two straight lines, with `detour` behind it.
pub struct Beeline;

impl Solver for Beeline {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        walk(board, probe).or_else(|| Detour::solve(board, probe))
    }
}

/// The number of moves, if two straight slides and at most one turn will do.
///
/// ```text
/// start ──────▶ corner
///   │              │        If it has to turn, it does so at the corner.
///   ▼              ▼
/// corner ──────▶ goal
/// ```
#[inline]
pub(crate) fn walk(board: &Board, probe: &mut impl Probe) -> Option<u32> {
    let (start, goal) = (board.start(), board.goal());
    let corners = [(start.row, goal.column), (goal.row, start.column)];
    let (arrived, turned) = corners.into_iter().find_map(|(row, column)| {
        let (arrived, turned) =
            (Pose { row, column, ..start }, Pose { row, column, ..goal });
        let is_way = (arrived == turned || can_turn(board, arrived))
            && is_clear(board, start, arrived)
            && is_clear(board, turned, goal);
        is_way.then_some((arrived, turned))
    })?;

    // The poses on the way are listed only if somebody is watching.
    let legs = [(start, arrived), (arrived, turned), (turned, goal)];
    let way = legs.into_iter().flat_map(|(from, to)| leg(from, to));
    probe.visit_all(once(start).chain(way).zip(0..), 1);
    Some(estimate(start, goal))
}

/// Whether the rectangle that a slide sweeps is on the board and free.
#[inline]
fn is_clear(board: &Board, from: Pose, to: Pose) -> bool {
    let (top, left) = from.cells()[0].min(to.cells()[0]);
    let (bottom, right) = from.cells()[2].max(to.cells()[2]);
    let cells = |row| {
        let at = |column| row as usize * board.size() + column as usize;
        &board.trees()[at(left)..=at(right)]
    };
    board.contains(top, left)
        && board.contains(bottom, right)
        && (top..bottom + 1).all(|row| !cells(row).contains(&true))
}

/// The poses after `from`, up to `to`.
fn leg(from: Pose, to: Pose) -> impl Iterator<Item = Pose> {
    (1..=estimate(from, to) as i32).map(move |moves| Pose {
        row: from.row + (to.row - from.row).signum() * moves,
        column: from.column + (to.column - from.column).signum() * moves,
        ..to
    })
}

/// A turn needs the whole 3×3 square, corners and all.
#[inline]
fn can_turn(board: &Board, pose: Pose) -> bool {
    (-1..2)
        .all(|r| (-1..2).all(|c| board.is_free(pose.row + r, pose.column + c)))
}

impl Variant for Beeline {
    const PARENT: Option<&str> = Some("detour");
    const ABOUT: About = About {
        name: "beeline",
        kind: Kind::Tuned,
        idea: Text {
            en: "First look along two straight lines to the goal. If one is \
                 clear, no way is shorter, and no search is needed.",
            ko: "먼저 목표까지 한 번만 꺾는 두 길을 살펴봅니다. 하나라도 뚫려 \
                 있으면 그것이 최단 경로이므로 탐색할 필요가 없습니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("beeline.rs"),
    };
}
