//! Boards that are all trees but for one lane, just wide enough for a flat log.

use super::{Board, Pose};

/// A place of the log's centre, as (row, column), at which the lane bends.
type Bend = (i32, i32);

/// To and fro in bands of three rows, bending up or down every four columns.
pub(super) fn zigzag(n: i32) -> Vec<Bend> {
    let (mut columns, mut bends) =
        (Vec::from_iter((1..n - 1).step_by(4)), Vec::new());
    for top in (0..n - 2).step_by(4) {
        let mut row = top;
        for (count, &column) in (1..).zip(&columns) {
            bends.push((row, column));
            row = if row == top || count == columns.len() {
                top + 2
            } else {
                top
            };
            bends.push((row, column));
        }
        columns.reverse();
    }
    bends
}

/// Round and round, to the middle.
pub(super) fn spiral(n: i32) -> Vec<Bend> {
    let (mut top, mut left, mut bottom, mut right) = (0, 1, n - 1, n - 2);
    let mut bends = vec![(top, left), (top, right)];
    while top + 4 <= bottom && left + 8 <= right {
        top += 2;
        bends.extend([(bottom, right), (bottom, left), (top, left)]);
        (left, bottom, right) = (left + 4, bottom - 2, right - 4);
        bends.push((top, right));
    }
    bends.push((bottom, right));
    bends
}

/// From corner to corner, three across and three down.
pub(super) fn staircase(n: i32) -> Vec<Bend> {
    let steps =
        (0..n + 2).step_by(3).flat_map(|at| [(at, at + 1), (at, at + 4)]);
    steps.map(|(row, column)| (row.min(n - 1), column.min(n - 2))).collect()
}

/// The log starts at the first bend, and its goal is at the last.
pub(super) fn carve(n: i32, bends: &[Bend]) -> Board {
    let mut trees = vec![true; (n * n) as usize];
    for (&(r1, c1), &(r2, c2)) in bends.iter().zip(&bends[1..]) {
        for row in r1.min(r2)..=r1.max(r2) {
            let (first, last) = (c1.min(c2) - 1, c1.max(c2) + 1);
            trees[(row * n + first) as usize..=(row * n + last) as usize]
                .fill(false);
        }
    }
    let [start, goal] = [bends[0], bends[bends.len() - 1]]
        .map(|(row, column)| Pose::flat(row, column));
    Board::new(n as usize, trees, start, goal)
        .expect("every lane ends on another row than it begins")
}
