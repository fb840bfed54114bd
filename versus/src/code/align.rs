//! Lines two sources up, so that what they share stands level.

use std::time::{Duration, Instant};

use runner::Source;
use similar::{Algorithm, DiffTag, capture_diff_deadline};

use super::highlight::{self, Line, Mark};
use super::pairing;

/// After this long, a rougher alignment will do.
const TIME_BUDGET: Duration = Duration::from_secs(2);

/// Lines that are the same on both sides, or lines that are not.
pub struct Hunk {
    pub same: bool,
    /// Each side's lines, with their numbers from 1.
    pub sides: [Vec<(usize, Line)>; 2],
}

pub fn align(sources: [&Source; 2]) -> Vec<Hunk> {
    let lines = sources.map(highlight::lines);
    let [a, b] = lines.each_ref().map(|side| {
        side.iter().map(|line| highlight::text(line)).collect::<Vec<_>>()
    });
    let deadline = Some(Instant::now() + TIME_BUDGET);
    // Our own files keep one order, and are read from top to bottom.
    let sections = match sources.iter().any(|it| it.path.is_some()) {
        true => pairing::sections(sources, [a.len(), b.len()]),
        false => vec![[0..a.len(), 0..b.len()]],
    };
    let changes = sections.into_iter().flat_map(|[old, new]| {
        capture_diff_deadline(Algorithm::Patience, &a, old, &b, new, deadline)
    });
    let hunks = changes.map(|change| {
        let ranges = [change.old_range(), change.new_range()];
        let [mut left, mut right] = [0, 1].map(|side| {
            ranges[side]
                .clone()
                .map(|at| (at + 1, lines[side][at].clone()))
                .collect::<Vec<_>>()
        });
        for ((_, left), (_, right)) in left.iter_mut().zip(&mut right) {
            mark_difference(left, right);
        }
        Hunk { same: change.tag() == DiffTag::Equal, sides: [left, right] }
    });
    hunks.collect()
}

/// Whether the second source's functions have moved, to stand beside their likes.
pub fn is_reordered(hunks: &[Hunk]) -> bool {
    !hunks
        .iter()
        .flat_map(|hunk| &hunk.sides[1])
        .is_sorted_by_key(|(number, _)| number)
}

pub fn reordering() -> String {
    locale::say!(
        "The second source's functions are shown in another order, each beside the one that it is most like. Its line numbers are its own.",
        "두 번째 소스의 함수는 비슷한 함수 옆에 오도록 순서를 바꿨습니다. 줄 번호는 원본 그대로입니다."
    )
}

/// Marks what lies between a common beginning and a common end, if those are
/// most of the lines.
fn mark_difference(a: &mut Line, b: &mut Line) {
    let pairs = a.iter().zip(b.iter());
    let head = pairs.take_while(|(a, b)| a.mark == b.mark).count();
    // A word that differs is marked whole.
    let is_letter = |it: &&Mark| it.mark.is_alphanumeric() || it.mark == '_';
    let is_whole = head == a.len() && head == b.len();
    let head = head
        - a[..head]
            .iter()
            .rev()
            .take_while(is_letter)
            .filter(|_| !is_whole)
            .count();
    let pairs = a[head..].iter().rev().zip(b[head..].iter().rev());
    let tail = pairs.take_while(|(a, b)| a.mark == b.mark).count();
    let tail = tail - a[a.len() - tail..].iter().take_while(is_letter).count();
    let indent = a[..head].iter().take_while(|it| it.mark == ' ').count();
    if head + tail > indent
        && (head + tail - indent) * 2 >= a.len().min(b.len()) - indent
    {
        for line in [a, b] {
            let end = line.len() - tail;
            line[head..end].iter_mut().for_each(|it| it.differs = true);
        }
    }
}
