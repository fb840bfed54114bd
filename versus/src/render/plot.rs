//! Counts on a logarithmic scale, in text.

use crate::terminal::{ACCENT, DIM, paint};

const COLUMNS: usize = 50;
const MOST_ROWS: f64 = 12.0;

/// How the sizes are spread.
#[derive(Clone, Copy)]
pub enum Axis {
    /// From 0, so that an exponential is straight.
    Even,
    /// So that a power is.
    Logarithmic,
}

/// Each point is a mark, a size and a count. Where two marks meet, it is `*`.
pub fn scatter(
    points: &[(char, f64, f64)],
    axis: Axis,
    size_name: &str,
) -> String {
    let sizes = || points.iter().map(|it| it.1);
    let (first, last) = (
        sizes().fold(f64::MAX, f64::min).max(1.0),
        sizes().fold(1.0, f64::max),
    );
    let (first, share): (_, &dyn Fn(f64) -> f64) = match axis {
        Axis::Even => (0.0, &|size| size / last),
        Axis::Logarithmic => {
            (first, &move |size| (size / first).ln() / (last / first).ln())
        }
    };
    let highest = points.iter().map(|it| it.2.log10()).fold(1.0, f64::max);
    let decades = (highest / MOST_ROWS).ceil();
    let row = |log10: f64| (log10 / decades).round() as usize;

    let mut grid = vec![vec![' '; COLUMNS + 1]; row(highest) + 1];
    for &(mark, size, count) in points {
        let cell = &mut grid[row(count.log10())]
            [(share(size) * COLUMNS as f64 + 1e-9) as usize];
        *cell = if matches!(axis, Axis::Even) || [' ', mark].contains(cell) {
            mark
        } else {
            '*'
        };
    }
    let rows = grid.iter().enumerate().rev().map(|(at, marks)| {
        let marks = marks
            .iter()
            .map(|&it| if it == ' ' { " ".into() } else { paint(ACCENT, it) });
        paint(DIM, format!("{:>5} |", format!("1e{}", at * decades as usize)))
            + marks.collect::<String>().trim_end()
    });
    let (left, right) = (first.to_string(), format!("{size_name} = {last}"));
    let foot = [
        format!("{:6}+{}", "", "-".repeat(COLUMNS + 1)),
        format!(
            "{:7}{left}{right:>width$}",
            "",
            width = COLUMNS + 1 - left.len()
        ),
    ];
    rows.chain(foot.map(|line| paint(DIM, line))).collect::<Vec<_>>().join("\n")
}
