//! The ways to make an input smaller.

use std::collections::BTreeSet;
use std::ops::Range as Span;

use super::restore::{self, restore_rules};
use crate::generate::survey::Survey;
use crate::input::{Input, Value};
use crate::model::{AxisId, Kind, VarId};
use crate::sets::Sets;
use crate::view::View;

/// `at` is the path of the count, the size or the text. Of several `spans`, the
/// later comes first.
pub enum Edit {
    /// Drops rounds of a repetition. If they are edges of the graph with the
    /// place `contract` in the survey, their ends become one vertex.
    Cut {
        axis: AxisId,
        at: Vec<usize>,
        spans: Vec<Span<usize>>,
        contract: Option<usize>,
    },
    /// Drops some of the things that the size `var` numbers, with whatever
    /// refers to them.
    DropLabels {
        var: VarId,
        at: Vec<usize>,
        span: Span<usize>,
    },
    /// Drops those that nothing refers to.
    Renumber {
        var: VarId,
        at: Vec<usize>,
    },
    CutText {
        var: VarId,
        at: Vec<usize>,
        spans: Vec<Span<usize>>,
    },
    /// The span is of each name's values, in the order of the input.
    Lower {
        vars: Vec<VarId>,
        span: Span<usize>,
        how: Lowering,
    },
}

#[derive(Clone, Copy)]
pub enum Lowering {
    /// To so much more than the simplest value.
    To(i64),
    /// To their places in order.
    Ranks,
    /// All by as much as the least can go.
    Shift,
    /// By one part in so many.
    ByPart(i64),
    Tenth,
    ByOne,
    /// To one digit and zeros.
    Round,
}

impl Lowering {
    pub fn all(kind: &Kind, is_one: bool, is_whole: bool) -> Vec<Self> {
        use Lowering::*;
        match kind {
            Kind::Number { .. } if is_one => vec![
                To(0),
                To(1),
                To(2),
                To(3),
                Tenth,
                ByPart(2),
                Round,
                ByPart(4),
                ByPart(16),
                ByOne,
            ],
            Kind::Number { .. } if is_whole => {
                vec![To(0), Ranks, Shift, Tenth, ByPart(2), Round, ByOne]
            }
            Kind::Number { .. } => vec![To(0), To(1), ByPart(2)],
            Kind::Text(_) => vec![To(0), Ranks],
            _ if is_one => vec![To(0), To(1), To(2)],
            _ => vec![To(0)],
        }
    }

    /// `all` are the values that are lowered together, in order.
    fn number(self, value: i64, simplest: i64, all: &[i64]) -> i64 {
        let away = i128::from(value) - i128::from(simplest);
        let rank = |it: i64| all.partition_point(|&other| other < it) as i128;
        let away = match self {
            Self::To(more) => away.clamp((-more).into(), more.into()),
            Self::Ranks => {
                rank(value) - rank(simplest)
                    + i128::from(
                        away > 0 && all.binary_search(&simplest).is_err(),
                    )
            }
            Self::Shift => {
                away - (i128::from(all[0]) - i128::from(simplest)).max(0)
            }
            Self::ByPart(parts) => away - away / i128::from(parts),
            Self::Tenth => away / 10,
            Self::ByOne => away - away.signum(),
            Self::Round => {
                away - i128::from(
                    value % 10i64.pow(value.unsigned_abs().max(1).ilog10()),
                )
            }
        };
        (i128::from(simplest) + away) as i64
    }
}

impl Edit {
    /// `None` if the input cannot be restored.
    pub fn apply(&self, survey: &Survey, input: &Input) -> Option<Input> {
        let mut input = input.clone();
        match self {
            Self::Cut { axis, at, spans, contract: None } => {
                spans.iter().try_for_each(|span| {
                    restore::cut(survey, &mut input, *axis, at, span.clone())
                })?;
            }
            Self::Cut { axis, at, spans, contract: Some(graph) } => {
                contract(survey, &mut input, *graph, (*axis, at, spans))?
            }
            Self::DropLabels { var, at, span } => {
                let dropped = span.clone();
                restore::relabel(
                    survey,
                    &mut input,
                    *var,
                    at,
                    span.len(),
                    &|label| {
                        (!dropped.contains(&label)).then(|| {
                            if label < dropped.start {
                                label
                            } else {
                                label - dropped.len()
                            }
                        })
                    },
                )?;
            }
            Self::Renumber { var, at } => {
                let used = restore::used_labels(survey, &input, *var, at)?;
                let unused = usize::try_from(input.get(*var, at).number()?)
                    .ok()?
                    .checked_sub(used.len().max(1))?;
                restore::relabel(
                    survey,
                    &mut input,
                    *var,
                    at,
                    unused,
                    &|label| used.binary_search(&label).ok(),
                )?;
            }
            Self::CutText { var, at, spans } => {
                let mut marks: Vec<_> =
                    input.get(*var, at).key().1.chars().collect();
                spans.iter().for_each(|span| _ = marks.drain(span.clone()));
                *input.slot(*var, at) =
                    Value::Text(marks.into_iter().collect());
            }
            Self::Lower { vars, span, how } => {
                lower(survey, &mut input, vars, span, *how)
            }
        }
        restore_rules(survey, input)
    }
}

/// A tree or a connected graph stays one when an edge's ends are merged.
fn contract(
    survey: &Survey,
    input: &mut Input,
    graph: usize,
    (axis, at, spans): (AxisId, &[usize], &[Span<usize>]),
) -> Option<()> {
    let (description, graph) = (survey.description, &survey.graphs[graph].0);
    let size = graph
        .last
        .vars()
        .next()
        .filter(|&it| description.vars[it].depth() <= at.len())?;
    let view = View::new(description, input, at);
    let (first, last) = (view.value(&graph.first)?, view.value(&graph.last)?);
    let count = usize::try_from(last - first + 1)
        .ok()
        .filter(|&it| it <= crate::model::MOST_VALUES)?;
    let [us, vs] = graph.ends.map(|it| input.get(it, at).numbers());
    let mut sets = Sets::new(count);
    for row in spans.iter().flat_map(Clone::clone) {
        let [u, v] = [us.get(row)?, vs.get(row)?]
            .map(|&it| (i128::from(it) - first) as usize);
        (u.max(v) < count).then(|| sets.join(u, v))?;
    }
    let roots: Vec<_> = (0..count).map(|it| sets.find(it)).collect();
    let kept: Vec<_> = (0..count).filter(|&it| roots[it] == it).collect();

    // Merging makes loops and twins of other edges too.
    let (mut seen, demands) =
        (BTreeSet::new(), survey.graphs.iter().find(|it| it.0 == *graph)?.1);
    let ends = us.iter().zip(&vs).map(|(&u, &v)| {
        [u, v].map(|it| roots[(i128::from(it) - first) as usize])
    });
    let stays: Vec<_> = ends
        .map(|[u, v]| {
            u != v
                && (demands.unique.is_none()
                    || seen.insert([u.min(v), u.max(v)]))
        })
        .collect();
    restore::keep_rows(survey, input, axis, at, &stays, Some(size))?;
    restore::merge_labels(
        survey,
        input,
        size,
        &at[..description.vars[size].depth()],
        &roots,
        &kept,
    )
}

fn lower(
    survey: &Survey,
    input: &mut Input,
    vars: &[VarId],
    span: &Span<usize>,
    how: Lowering,
) {
    let description = survey.description;
    let mut all: Vec<_> =
        vars.iter().flat_map(|&it| input.get(it, &[]).numbers()).collect();
    all.sort();
    all.dedup();
    let mut letters = BTreeSet::new();
    vars.iter().for_each(|&it| {
        input
            .get(it, &[])
            .each_leaf(&mut |leaf| letters.extend(leaf.key().1.chars()))
    });
    for &var in vars {
        let (kind, mut places) = (&description.vars[var].kind, 0..);
        let simplest = description.domains[var].clamp(0) as i64;
        input.slot(var, &[]).each_leaf_mut(&mut |leaf| {
            if !places.next().is_some_and(|at| span.contains(&at)) {
                return;
            }
            *leaf = match (&*leaf, kind, how) {
                (Value::Text(text), Kind::Text(pattern), _) => {
                    let rank = |it: char| {
                        if let Lowering::Ranks = how {
                            letters.range(..it).count()
                        } else {
                            0
                        }
                    };
                    let lowered: String = text
                        .chars()
                        .map(|it| {
                            pattern
                                .alphabet
                                .get(rank(it))
                                .copied()
                                .unwrap_or(it)
                        })
                        .collect();
                    Value::Text(if pattern.matches(&lowered) {
                        lowered.into()
                    } else {
                        text.clone()
                    })
                }
                (
                    _,
                    Kind::NumberAmong(all) | Kind::Symbol(all),
                    Lowering::To(at),
                ) => Value::Number(all[(at as usize).min(all.len() - 1)]),
                _ => Value::Number(how.number(
                    leaf.number().unwrap_or(0),
                    simplest,
                    &all,
                )),
            };
        });
    }
}
