//! Smaller inputs that are still legal.
//!
//! An [`Edit`] changes the values, not the text. Then whatever hangs on them is
//! restored, and the result is checked like any other input.

mod edit;
pub(crate) mod restore;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range as Span;

use edit::{Edit, Lowering};

use crate::generate::survey::{Size, Survey};
use crate::generate::{Generated, Generator};
use crate::input::{Input, Value, hash};
use crate::model::{Kind, Role, VarId};
use crate::random::Random;

/// About how many values may be looked at in vain before giving up.
const TIME_BUDGET: u64 = 3_000_000;

/// An input is cut into at most this many pieces, in so many of its test cases.
const MOST_PIECES: usize = 256;
const MOST_PLACES: usize = 32;

/// Up to this length, a text also loses each pair of characters.
const SHORT_TEXT: usize = 16;

pub fn smaller<'a>(
    survey: Survey<'a>,
    input: Input,
) -> impl Iterator<Item = Generated> + Send + 'a {
    let description = survey.description;
    let weight = description.weight(&input);
    let (most_misses, mut seen) =
        ((TIME_BUDGET / weight.0.max(1)).max(30), HashSet::new());
    let mut edits = edits(&survey, &input, weight.0 as usize).into_iter();
    std::iter::from_fn(move || {
        edits.by_ref().take(most_misses as usize).find_map(|edit| {
            let smaller =
                description.certify(edit.apply(&survey, &input)?).ok()?;
            (description.weight(&smaller.input) < weight
                && seen.insert(hash(&smaller.text)))
            .then_some(smaller)
        })
    })
}

/// The stretches of `length` things when cut into `pieces`; none once they are
/// finer than they need be.
fn stretches(length: usize, pieces: usize) -> Vec<Span<usize>> {
    let step = length.div_ceil(pieces).max(1);
    let starts =
        (0..length).step_by(step).rev().filter(|_| pieces < 2 * length);
    starts.map(|start| start..length.min(start + step)).collect()
}

/// Every cut, the bold before the fine, and each lowering soon after the cuts
/// that are as bold.
fn edits(survey: &Survey, input: &Input, size: usize) -> Vec<Edit> {
    let levels = || (0..=MOST_PIECES.ilog2()).map(|level| 1 << level);
    let mut edits: Vec<_> = levels()
        .take_while(|&it| it <= 4)
        .flat_map(|it| cuts(survey, input, it))
        .collect();
    edits.extend(lowerings(survey, input, 1));
    edits.extend(levels().skip(3).flat_map(|it| cuts(survey, input, it)));
    edits.extend(
        levels()
            .skip(1)
            .filter(|_| size < 100 * MOST_PIECES)
            .flat_map(|it| lowerings(survey, input, it)),
    );
    edits
}

fn places(
    input: &Input,
    var: VarId,
    depth: usize,
) -> impl Iterator<Item = Vec<usize>> {
    let mut paths = input.paths(var, depth);
    // The longest have the most to lose.
    paths.sort_by_key(|path| {
        Reverse((
            input.get(var, path).items().len(),
            input.get(var, path).key().1.len(),
        ))
    });
    paths.into_iter().take(MOST_PLACES)
}

fn cuts(survey: &Survey, input: &Input, pieces: usize) -> Vec<Edit> {
    let (description, mut edits) = (survey.description, Vec::new());
    for (axis, own) in description.axes.iter().enumerate() {
        let Some(&var) = own.vars.first() else { continue };
        // The rows of a matrix are all cut alike.
        let depth = own
            .count
            .vars()
            .map(|it| description.vars[it].depth())
            .max()
            .unwrap_or(own.depth);
        for at in places(input, var, depth) {
            let mut first = at.clone();
            first.resize(own.depth, 0);
            let length = input.get(var, &first).items().len();
            let stretches = stretches(length, pieces);
            // All but one piece is bolder still.
            let kept = stretches
                .iter()
                .filter(|_| pieces > 2 && pieces <= 16)
                .map(|it| vec![it.end..length, 0..it.start]);
            // And a long input has time for only a few steps.
            let ends = [1, 4, 16, length / 256, length / 16]
                .into_iter()
                .filter(|&it| pieces == 1 && it > 0 && 4 * it < length);
            let ends = ends
                .flat_map(|kept| [kept..length, 0..length - kept])
                .map(|it| vec![it]);
            for spans in ends
                .chain(kept)
                .chain(stretches.iter().map(|it| vec![it.clone()]))
            {
                let graph = survey.graphs.iter().position(|it| {
                    description.vars[it.0.ends[0]].axes.last() == Some(&axis)
                });
                let ways = [None].into_iter().chain(graph.map(Some));
                edits.extend(ways.map(|contract| Edit::Cut {
                    axis,
                    at: at.clone(),
                    spans: spans.clone(),
                    contract,
                }));
            }
        }
    }
    for (var, own) in description.vars.iter().enumerate() {
        for at in places(input, var, own.depth()) {
            match input.get(var, &at) {
                Value::Text(text) => {
                    let length = text.chars().count();
                    let pairs = (0..length).flat_map(|a| {
                        (0..a).map(move |b| vec![a..a + 1, b..b + 1])
                    });
                    let pairs = pairs.take(
                        if length <= SHORT_TEXT && pieces == SHORT_TEXT {
                            usize::MAX
                        } else {
                            0
                        },
                    );
                    let spans = stretches(length, pieces)
                        .into_iter()
                        .map(|it| vec![it])
                        .chain(pairs);
                    edits.extend(spans.map(|spans| Edit::CutText {
                        var,
                        at: at.clone(),
                        spans,
                    }));
                }
                Value::Number(count)
                    if !restore::labels(survey, var).is_empty() =>
                {
                    edits.extend(
                        (pieces == 1)
                            .then(|| Edit::Renumber { var, at: at.clone() }),
                    );
                    let spans =
                        stretches(usize::try_from(*count).unwrap_or(0), pieces)
                            .into_iter();
                    edits.extend(spans.map(|span| Edit::DropLabels {
                        var,
                        at: at.clone(),
                        span,
                    }));
                }
                _ => {}
            }
        }
    }
    edits
}

fn lowerings(survey: &Survey, input: &Input, pieces: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (var, own) in survey.description.vars.iter().enumerate() {
        let is_count = survey.description.counts_rounds(var);
        if own.role != Role::Written || is_count {
            continue;
        }
        for span in stretches(input.get(var, &[]).numbers().len(), pieces) {
            let ways = Lowering::all(&own.kind, span.len() == 1, pieces == 1);
            edits.extend(ways.into_iter().map(|how| Edit::Lower {
                vars: vec![var],
                span: span.clone(),
                how,
            }));
        }
    }
    // Values that matter by how they compare can only be lowered together.
    let numbers = survey.description.vars.iter().enumerate();
    let numbers = numbers.filter(|(id, it)| {
        it.role == Role::Written
            && matches!(it.kind, Kind::Number { .. })
            && !matches!(survey.sizes[*id], Size::Count | Size::Tests)
    });
    let vars: Vec<_> = numbers.map(|it| it.0).collect();
    if pieces == 1 && vars.len() > 1 {
        let ways =
            Lowering::all(&Kind::Number { places: 0 }, false, true).into_iter();
        edits.splice(
            ..0,
            ways.map(|how| Edit::Lower {
                vars: vars.clone(),
                span: 0..usize::MAX,
                how,
            }),
        );
    }
    edits
}

/// `input` with some part cut out, if it has any.
pub fn any_cut(
    survey: &Survey,
    input: &Input,
    random: &mut Random,
) -> Option<Input> {
    let cuts = cuts(survey, input, random.among(&[2, 4, 8, 16]));
    cuts.get(random.below(cuts.len()))?.apply(survey, input)
}

impl<'a> Generator<'a> {
    /// Legal inputs that weigh less than `input`, the boldest cuts first.
    pub fn into_smaller(
        self,
        input: Input,
    ) -> impl Iterator<Item = Generated> + Send + 'a {
        smaller(self.survey, input)
    }
}
