//! Lines two sources up, so that what they share stands level.

use std::ops::Range;
use std::time::{Duration, Instant};

use runner::{Source, Syntax};
use similar::{Algorithm, DiffTag, capture_diff_deadline};

use super::highlight::{self, Line, Mark};
use super::pairing;
use super::renaming::{Renaming, Skeleton, skeletons};

/// After this long, a rougher alignment will do.
const TIME_BUDGET: Duration = Duration::from_secs(2);

/// Lines that are the same on both sides, or lines that are not. Between members,
/// comments and a consistent choice of other names make no difference.
pub struct Hunk {
    pub same: bool,
    /// Each side's lines, with their numbers from 1.
    pub sides: [Vec<(usize, Line)>; 2],
}

/// Whether two stretches of lines, counted from 0, are the same.
type Match = (bool, [Range<usize>; 2]);

pub fn are_comparable([a, b]: [&Source; 2]) -> bool {
    let family = |source: &Source| {
        source.syntax.map(|syntax| {
            if syntax == Syntax::C { Syntax::Cpp } else { syntax }
        })
    };
    family(a) == family(b)
}

pub fn not_aligned() -> String {
    locale::say!(
        "These two sources only stand beside each other: nothing was aligned or marked.",
        "두 소스를 나란히 놓기만 했습니다. 줄을 맞추거나 차이를 표시하지 않았습니다."
    )
}

pub fn align(sources: [&Source; 2]) -> Vec<Hunk> {
    let lines = sources.map(highlight::lines);
    let (lengths, deadline) =
        (lines.each_ref().map(Vec::len), Instant::now() + TIME_BUDGET);
    let texts = || {
        lines.each_ref().map(|side| {
            Vec::from_iter(side.iter().map(|line| highlight::text(line)))
        })
    };
    let matches = if !are_comparable(sources) {
        vec![(true, lengths.map(|length| 0..length))]
    } else if sources
        .iter()
        .all(|source| source.path.is_some() && source.syntax.is_some())
    {
        let [a, b] = [0, 1].map(|side| skeletons(sources[side], lengths[side]));
        let sections = pairing::sections(sources, lengths).into_iter();
        sections
            .flat_map(|section| by_structure([&a, &b], section, deadline))
            .collect()
    } else {
        // Our own files keep one order and one set of names.
        let [a, b] = texts();
        changes([&a, &b], lengths.map(|length| 0..length), deadline)
    };
    let hunks = matches.into_iter().map(|(same, ranges)| {
        let [mut left, mut right] = [0, 1].map(|side| {
            Vec::from_iter(
                ranges[side]
                    .clone()
                    .map(|at| (at + 1, lines[side][at].clone())),
            )
        });
        for ((_, left), (_, right)) in
            left.iter_mut().zip(&mut right).filter(|_| !same)
        {
            mark_difference(left, right);
        }
        Hunk { same, sides: [left, right] }
    });
    hunks.collect()
}

fn changes(
    [a, b]: [&[String]; 2],
    [old, new]: [Range<usize>; 2],
    deadline: Instant,
) -> Vec<Match> {
    let changes = capture_diff_deadline(
        Algorithm::Patience,
        a,
        old,
        b,
        new,
        Some(deadline),
    )
    .into_iter();
    changes
        .map(|change| {
            (
                change.tag() == DiffTag::Equal,
                [change.old_range(), change.new_range()],
            )
        })
        .collect()
}

/// Pairs the lines of code that have one shape. What lies between two such pairs
/// differs, unless it is all comments and space.
fn by_structure(
    lines: [&[Skeleton]; 2],
    section: [Range<usize>; 2],
    deadline: Instant,
) -> Vec<Match> {
    let code = [0, 1].map(|side| {
        Vec::from_iter(
            section[side]
                .clone()
                .filter(|&at| !lines[side][at].shape.is_empty()),
        )
    });
    let [a, b] = [0, 1].map(|side| {
        Vec::from_iter(
            code[side].iter().map(|&at| lines[side][at].shape.clone()),
        )
    });
    let equal = changes([&a, &b], [0..a.len(), 0..b.len()], deadline)
        .into_iter()
        .filter(|&(same, _)| same);
    let pairs = equal
        .flat_map(|(_, [old, new])| old.zip(new))
        .map(|(old, new)| [code[0][old], code[1][new]]);
    let pairs = Vec::from_iter(pairs);
    let renaming = Renaming::learn(
        pairs.iter().map(|&[a, b]| [&lines[0][a], &lines[1][b]]),
    );
    let between = |from: [usize; 2], to: [usize; 2]| {
        let ranges = [from[0]..to[0], from[1]..to[1]];
        let is_bare = |side: usize| {
            lines[side][ranges[side].clone()]
                .iter()
                .all(|line| line.shape.is_empty())
        };
        (from != to).then(|| (is_bare(0) && is_bare(1), ranges.clone()))
    };
    let (mut matches, mut next) =
        (Vec::new(), [section[0].start, section[1].start]);
    for [a, b] in pairs {
        matches.extend(between(next, [a, b]));
        matches.push((
            renaming.turns(&lines[0][a], &lines[1][b]),
            [a..a + 1, b..b + 1],
        ));
        next = [a + 1, b + 1];
    }
    matches.extend(between(next, [section[0].end, section[1].end]));
    matches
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

#[test]
fn only_an_inconsistent_name_is_a_difference() {
    let a = "for (int k = 0; k < n; k++)\nfor (int i = 0; i < n; i++)\nd[i] = d[k];\nbest[i] = d[i];";
    let b = "// via\nfor (int m = 0; m < N; m++)\nfor (int s = 0; s < N; s++) // from\nt[s] = t[m];\nlow[s] = t[m];";
    let sources = [a, b].map(|text| Source {
        path: Some("A.java".into()),
        ..Source::new("", Syntax::Java, text)
    });
    let differing =
        align(sources.each_ref()).into_iter().filter(|hunk| !hunk.same);
    assert_eq!(
        Vec::from_iter(differing.map(|hunk| hunk.sides.map(|side| side[0].0))),
        [[4, 5]]
    );
}
