//! # A whole row of the search in one word
//!
//! A *pose* is the log's centre and its orientation. Keep a row of poses as two
//! `u64`s, one flat and one upright, with a bit for each column. A few shifts
//! then move all of that row's *frontier*, the poses at the current distance.
//! Here are seven columns from the middle of a row:
//!
//! ```text
//! here            0 0 0 1 0 0 0    the flat frontier in this row
//! slid            0 0 1 0 1 0 0    here << 1 | here >> 1
//! above | below   1 0 0 0 0 0 0    slid in from the rows beside it
//! turned          0 0 0 0 0 0 1    the upright frontier, where it can turn
//! open            1 1 1 0 0 1 1    the log fits, and has not left here
//! next frontier   1 0 1 0 0 0 1    any of those moves, if it is open
//! ```
//!
//! As in `masks`, the legal poses are found first. Here one stays *open* until
//! the search has moved on from it. A step looks only at the *band* of rows
//! that hold the frontier, and one more on each side.
//!
//! - Time: O(N) a step, so O(N²) on open ground and O(N³) in a long maze.
//! - Space: O(N) words. A board over 64 wide is left to `masks`.
//! - Wins when the frontier is wide; loses in a corridor, where it is one pose.

use std::ops::Range;

use problems::log::Orientation::{self, Flat, Upright};
use problems::log::{Board, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::masks::Masks;

/// Breadth-first search, a row at a time.
pub struct Rows;

impl Solver for Rows {
    const WIDEST: usize = u64::BITS as usize;

    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        if board.size() > Self::WIDEST {
            return Masks::solve(board, probe);
        }
        let mut rows = legal(board);
        let Pose { row, column, orientation } = board.start();
        let first = row as usize + 1;
        rows[first].frontier[orientation as usize] = 1 << column;

        // No row outside this band has any of the frontier.
        let mut band = first..first + 1;
        let mut distance = 0;
        while !band.is_empty() {
            // This only shows the frontier to whoever is watching.
            for at in band.clone() {
                let poses = Pose::all_in(at as i32 - 1, rows[at].frontier);
                probe.visit_all(poses.map(|pose| (pose, distance)), 1);
            }
            if reached(&rows, board.goal()) {
                return Some(distance);
            }
            band = step(&mut rows, band);
            distance += 1;
        }
        None
    }
}

/// A word for each orientation, whose lowest bit is column 0.
type Poses = [u64; 2];

const NONE: Poses = [0; 2];

#[derive(Clone, Default)]
struct Row {
    frontier: Poses,
    open: Poses,
    can_turn: u64,
}

/// The board's rows, between two blocked ones, with every legal pose open.
fn legal(board: &Board) -> Vec<Row> {
    let n = board.size();
    let mut free = vec![0; n + 2];
    for (word, trees) in free[1..].iter_mut().zip(board.trees().chunks(n)) {
        *word = free_cells(trees);
    }
    let flat = |free: u64| (free << 1) & free & (free >> 1);
    let mut rows = vec![Row::default(); n + 2];
    for (row, three) in rows[1..].iter_mut().zip(free.windows(3)) {
        let [above, here, below] = [three[0], three[1], three[2]];
        row.open[Flat as usize] = flat(here);
        row.open[Upright as usize] = above & here & below;
        // Three flat logs, one above another, cover the 3×3 square of a turn.
        row.can_turn = flat(above) & flat(here) & flat(below);
    }
    rows
}

/// A bit for each cell of a row that has no tree, the first one lowest.
fn free_cells(trees: &[bool]) -> u64 {
    trees.iter().rfold(0, |word, &is_tree| (word << 1) | u64::from(!is_tree))
}

/// Replaces the frontier by the open poses one move beyond it, and returns the
/// band of rows that those are in.
#[inline]
fn step(rows: &mut [Row], band: Range<usize>) -> Range<usize> {
    let last = rows.len() - 1;
    // It runs backwards, and so is empty, until some row has a frontier.
    let mut next_band = last..0;
    let mut above = NONE;
    // One more row on each side, but never the two blocked ones.
    for at in (band.start - 1).max(1)..(band.end + 1).min(last) {
        let below = rows[at + 1].frontier;
        let row = &mut rows[at];
        let here = row.frontier;
        for orientation in Orientation::ALL {
            let (own, other) =
                (orientation as usize, orientation.turned() as usize);
            let slid = (here[own] << 1) | (here[own] >> 1);
            let turned = here[other] & row.can_turn;
            let moved = slid | above[own] | below[own] | turned;
            row.open[own] &= !here[own];
            row.frontier[own] = moved & row.open[own];
        }
        if row.frontier != NONE {
            next_band = next_band.start.min(at)..at + 1;
        }
        // The next row needs this one as it was before the step.
        above = here;
    }
    next_band
}

/// Whether a pose is in the frontier.
#[inline]
fn reached(rows: &[Row], pose: Pose) -> bool {
    let frontier = rows[pose.row as usize + 1].frontier;
    frontier[pose.orientation as usize] & (1 << pose.column) != 0
}

impl Variant for Rows {
    const PARENT: Option<&str> = Some("masks");
    const ABOUT: About = About {
        name: "rows",
        kind: Kind::Readable,
        idea: Text {
            en: "Move a whole row of the search at once, as a word's bits.",
            ko: "BFS의 한 행을 정수 하나의 비트로 들고 한꺼번에 옮깁니다.",
        },
        time: "O(N³)",
        space: "O(N)",
        source: source!("rows.rs"),
    };
}
