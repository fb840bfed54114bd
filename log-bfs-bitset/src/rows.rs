//! # A whole row of the search in one word
//!
//! A *pose* is the log's centre and its orientation. Keep a row of poses as two
//! `u64`s, one flat and one upright, with a bit for each column. A few shifts
//! then move all of that row's *frontier*, the poses at the current distance:
//!
//! ```text
//! here            0 0 0 1 0 0 0    the flat frontier in this row
//! slid            0 0 1 0 1 0 0    here << 1 | here >> 1
//! above | below   1 0 0 0 0 0 0    slid in from the rows beside it
//! turned          0 0 0 0 0 0 1    the upright frontier, where it can turn
//! open            1 1 1 0 0 1 1    the log fits, and has not been here
//! next frontier   1 0 1 0 0 0 1    any of those moves, if it is open
//! ```
//!
//! - Time: O(N) a step, so O(N²) on open ground and O(N³) in a long maze.
//! - Space: O(N) words. A board over 64 wide is left to a plain search.
//! - Wins when the frontier is wide; loses in a corridor, where it is one pose.

use problems::log::{Board, Pose, Probe, Solver, shortest_watched};
use problems::{About, Kind, Text, Variant, source};

/// Breadth-first search, a row at a time.
pub struct Rows;

impl Solver for Rows {
    const WIDEST: usize = 64;
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        if board.size() > Self::WIDEST {
            return shortest_watched(board, probe);
        }
        // The board's rows are 1..=n here, after one empty row and before two.
        let (n, trees) = (board.size(), board.trees());
        let mut words = [0].into_iter().chain(trees.chunks(n).map(pack));
        let free = [(); 67].map(|()| words.next().unwrap_or(0));
        // A flat log needs three cells in a row, and a turn three flat logs.
        let flat = free.map(|word| word & (word << 1) & (word >> 1));
        let (mut open, mut turn) = ([[0; 2]; 67], [0; 67]);
        for row in 1..=n {
            open[row] = [flat[row], free[row - 1] & free[row] & free[row + 1]];
            turn[row] = flat[row - 1] & flat[row] & flat[row + 1];
        }
        let (start, mut frontier) = (board.start(), [[0; 2]; 67]);
        let first = start.row as usize + 1;
        frontier[first][start.orientation as usize] = 1 << start.column;
        probe.visit(start, 0, 1);
        // The frontier lies in rows `top..=bottom`, which each step finds anew.
        let (mut top, mut bottom, mut distance) = (first, first, 0);
        while top <= bottom {
            let (band, mut above) = (top - 1..bottom + 2, [0; 2]);
            (top, bottom, distance) = (n, 0, distance + 1);
            for row in band {
                let (here, below) = (frontier[row], frontier[row + 1]);
                for o in 0..2 {
                    let slid = (here[o] << 1) | (here[o] >> 1);
                    let turned = here[1 - o] & turn[row];
                    let moved = slid | above[o] | below[o] | turned;
                    open[row][o] &= !here[o];
                    frontier[row][o] = moved & open[row][o];
                }
                if frontier[row] != [0; 2] {
                    (top, bottom) = (top.min(row), row);
                }
                let poses = Pose::all_in(row as i32 - 1, frontier[row]);
                probe.visit_all(poses.map(|pose| (pose, distance)), 1);
                above = here; // The next row needs this one as it was.
            }
            let Pose { row, column, orientation: o } = board.goal();
            if frontier[row as usize + 1][o as usize] & (1 << column) != 0 {
                return Some(distance);
            }
        }
        None
    }
}

/// A bit for each free cell. The product moves 8 cells into its top byte.
fn pack(trees: &[bool]) -> u64 {
    let mut cells = [true; 64];
    cells[..trees.len()].copy_from_slice(trees);
    !cells.as_chunks().0.iter().rfold(0, |word, eight| {
        let bytes = u64::from_le_bytes(eight.map(u8::from));
        (word << 8) | (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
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
