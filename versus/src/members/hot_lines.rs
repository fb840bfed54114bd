//! The lines on which a solution takes the most steps.

use std::cmp::Reverse;

use judge::growth::Growth;
use runner::{Counts, Source};

const HOT_LINES: usize = 3;

/// Beyond so many steps, the figure means only "never".
pub const MOST_STEPS: u64 = 10u64.pow(15);

/// Calls that do much in the library, for a language that cannot say which did.
const HEAVY_CALLS: &str = "sort( count( find( erase( insert( accumulate( _element( reverse( substr( strlen( mem";

/// The counts at the limits, or else at the largest size that was counted.
pub fn heaviest(growth: &Growth) -> &Counts {
    let at_limits = growth.law.as_ref().ok().map(|law| &law.at_limits);
    at_limits
        .filter(|counts| counts.total() < MOST_STEPS)
        .unwrap_or(&growth.last)
}

/// Each line's number and its steps, the most first.
pub fn hot_lines(growth: &Growth, source: &Source) -> Vec<(usize, u64)> {
    let counts = heaviest(growth);
    let lines = (1..=source.text.lines().count())
        .map(|line| (line, counts.on_line(line)));
    let mut lines = Vec::from_iter(lines.filter(|&(_, steps)| steps > 0));
    let most = lines.iter().map(|&(_, steps)| steps).max().unwrap_or(0);
    let is_unplaced = counts.on_line(0) > counts.total() / 10 * 9;
    let is_suspect = |line, steps| {
        let code = source.line(line);
        is_unplaced
            && (steps >= most / 8 || code.contains("sort("))
            && HEAVY_CALLS.split(' ').any(|call| code.contains(call))
    };
    // Of a loop's lines that run as often, the last is the innermost.
    lines.sort_by_key(|&(line, steps)| {
        Reverse((is_suspect(line, steps), steps, line))
    });
    lines.truncate(HOT_LINES);
    lines
}

/// The line with the most steps, unless most are inside the library.
pub fn busiest_line(growth: &Growth, source: &Source) -> Option<usize> {
    let counts = heaviest(growth);
    let (line, _) = *hot_lines(growth, source).first()?;
    (counts.on_line(0) <= counts.total() / 2).then_some(line)
}
