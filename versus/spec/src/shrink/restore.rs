//! Brings counts, labels and bounds back in line with what an edit has done.

use std::ops::Range as Span;

use crate::expr::Expr;
use crate::generate::survey::{Size, Survey};
use crate::input::{Input, Value};
use crate::model::{Axis, AxisId, Role, VarId};
use crate::range::Range;
use crate::view::View;

/// The names that refer to the things that `size` counts, as a vertex does.
pub fn labels(survey: &Survey, size: VarId) -> Vec<VarId> {
    let description = survey.description;
    let is_label = |&var: &VarId| {
        let own = &description.vars[var];
        own.role == Role::Written
            && own.places() == 0
            && own.axes.starts_with(&description.vars[size].axes)
            && matches!(survey.sizes[var], Size::No)
            && description.span(var).is_some_and(|[first, last]| {
                last.mentions(size) && !first.mentions(size)
            })
    };
    (0..description.vars.len()).filter(is_label).collect()
}

pub fn first_label(
    survey: &Survey,
    input: &Input,
    label: VarId,
    at: &[usize],
) -> Option<i64> {
    let [first, _] = survey.description.span(label)?;
    View::new(survey.description, input, at).value(&first)?.try_into().ok()
}

/// In order, and counted from 0.
pub fn used_labels(
    survey: &Survey,
    input: &Input,
    size: VarId,
    at: &[usize],
) -> Option<Vec<usize>> {
    let mut used = Vec::new();
    for label in labels(survey, size) {
        let first = first_label(survey, input, label, at)?;
        used.extend(
            input
                .get(label, at)
                .numbers()
                .into_iter()
                .map(|it| it.abs_diff(first) as usize),
        );
    }
    used.sort();
    used.dedup();
    Some(used)
}

fn add(input: &mut Input, var: VarId, at: &[usize], change: i64) -> Option<()> {
    *input.slot(var, at) =
        Value::Number(input.get(var, at).number()?.checked_add(change)?);
    Some(())
}

/// Keeps some rounds of each instance of `axis` under `at`.
fn retain(
    survey: &Survey,
    input: &mut Input,
    axis: AxisId,
    at: &[usize],
    stays: &dyn Fn(usize) -> bool,
) {
    fn within(value: &mut Value, levels: usize, stays: &dyn Fn(usize) -> bool) {
        let Value::List(items) = value else { return };
        if levels > 0 {
            return items
                .iter_mut()
                .for_each(|it| within(it, levels - 1, stays));
        }
        let mut places = 0..;
        items.retain(|_| places.next().is_some_and(stays));
    }
    let axis = &survey.description.axes[axis];
    for &var in axis.vars.iter().filter(|_| axis.depth >= at.len()) {
        within(input.slot(var, at), axis.depth - at.len(), stays);
    }
}

/// The name that a repetition's count hangs on last.
pub fn counter(survey: &Survey, axis: AxisId) -> Option<VarId> {
    survey.description.axes[axis].count.vars().max()
}

/// Drops rounds, and the same from every repetition that has the same count.
pub fn cut(
    survey: &Survey,
    input: &mut Input,
    axis: AxisId,
    at: &[usize],
    span: Span<usize>,
) -> Option<()> {
    let size = counter(survey, axis)?;
    let at = &at[..survey.description.vars[size].depth()];
    let shifted = |label: usize| match label {
        _ if span.contains(&label) => Some(span.start.saturating_sub(1)),
        _ => Some(if label < span.start { label } else { label - span.len() }),
    };
    map_labels(survey, input, size, at, &shifted)?;
    shorten(
        survey,
        input,
        (size, &|it| it.count.mentions(size)),
        at,
        span.len(),
        &|it| !span.contains(&it),
    )
}

/// Lowers a size, and keeps only some rounds of the repetitions that it
/// `counts`.
fn shorten(
    survey: &Survey,
    input: &mut Input,
    (size, counts): (VarId, &dyn Fn(&Axis) -> bool),
    at: &[usize],
    by: usize,
    stays: &dyn Fn(usize) -> bool,
) -> Option<()> {
    let axes = survey.description.axes.iter().enumerate();
    for (axis, _) in axes.filter(|(_, it)| counts(it)) {
        retain(survey, input, axis, at, stays);
    }
    add(input, size, at, -(by as i64))
}

fn map_labels(
    survey: &Survey,
    input: &mut Input,
    size: VarId,
    at: &[usize],
    new: &dyn Fn(usize) -> Option<usize>,
) -> Option<()> {
    for label in labels(survey, size) {
        let first = first_label(survey, input, label, at)?;
        input.slot(label, at).each_leaf_mut(&mut |leaf| {
            let old = leaf.number().unwrap_or(first).abs_diff(first) as usize;
            *leaf = Value::Number(first + new(old).unwrap_or(0) as i64);
        });
    }
    Some(())
}

/// Keeps the rows that `stay`, and lowers their count unless that is `spared`.
pub fn keep_rows(
    survey: &Survey,
    input: &mut Input,
    axis: AxisId,
    at: &[usize],
    stay: &[bool],
    spared: Option<VarId>,
) -> Option<()> {
    let size = counter(survey, axis)?;
    let stays = |row: usize| stay.get(row).is_none_or(|&it| it);
    if Some(size) == spared {
        retain(survey, input, axis, at, &stays);
        return Some(());
    }
    let dropped = stay.iter().filter(|&&it| !it).count();
    shorten(
        survey,
        input,
        (size, &|it| it.count.mentions(size)),
        at.get(..survey.description.vars[size].depth())?,
        dropped,
        &stays,
    )
}

/// Gives the things that `size` counts `new` numbers. Those with none are
/// dropped, and so are the rows that refer to them.
pub fn relabel(
    survey: &Survey,
    input: &mut Input,
    size: VarId,
    at: &[usize],
    dropped: usize,
    new: &dyn Fn(usize) -> Option<usize>,
) -> Option<()> {
    let description = survey.description;
    for label in labels(survey, size) {
        let (axis, first) = (
            *description.vars[label].axes.last()?,
            first_label(survey, input, label, at)?,
        );
        let depth = description.axes[axis].depth;
        // A matrix cannot lose single cells.
        if counter(survey, axis)
            .is_none_or(|it| description.vars[it].depth() < depth)
        {
            continue;
        }
        for path in input
            .paths(label, depth)
            .into_iter()
            .filter(|it| it.starts_with(at))
        {
            let column = input.get(label, &path).items().iter();
            let stay: Vec<_> = column
                .map(|it| {
                    it.number().is_none_or(|it| {
                        new(it.abs_diff(first) as usize).is_some()
                    })
                })
                .collect();
            keep_rows(survey, input, axis, &path, &stay, Some(size))?;
        }
    }
    map_labels(survey, input, size, at, new)?;
    shorten(
        survey,
        input,
        (size, &unlabelled(survey, size)),
        at,
        dropped,
        &|it| new(it).is_some(),
    )
}

/// Each thing becomes its root, and the roots that are `kept` close ranks.
pub fn merge_labels(
    survey: &Survey,
    input: &mut Input,
    size: VarId,
    at: &[usize],
    roots: &[usize],
    kept: &[usize],
) -> Option<()> {
    map_labels(survey, input, size, at, &|it| {
        kept.binary_search(roots.get(it)?).ok()
    })?;
    shorten(
        survey,
        input,
        (size, &unlabelled(survey, size)),
        at,
        roots.len() - kept.len(),
        &|it| roots.get(it) == Some(&it),
    )
}

/// The repetitions that a size counts, less those whose rows have already been
/// dropped for their labels.
fn unlabelled(survey: &Survey, size: VarId) -> impl Fn(&Axis) -> bool {
    let (labels, vars) = (labels(survey, size), &survey.description.vars);
    move |axis| {
        let holds = |label: &VarId| {
            vars[*label].depth() == axis.depth + 1 && axis.vars.contains(label)
        };
        axis.count == Expr::Var(size) && !labels.iter().any(holds)
    }
}

/// Cuts each repetition to its count, and moves each value into its bounds.
/// `None` if a repetition is too short, or a value is not of its kind.
pub fn restore_rules(survey: &Survey, mut input: Input) -> Option<Input> {
    let description = survey.description;
    description.derive(&mut input);
    // The later values give way first, as they were drawn to suit the earlier.
    for (var, own) in description.vars.iter().enumerate().rev() {
        if own.role == Role::Written && !own.is_text() {
            clamp(survey, &mut input, var);
        }
    }
    for axis in &description.axes {
        for &var in axis.vars.iter().filter(|&&it| {
            matches!(
                description.vars[it].role,
                Role::Written | Role::Choice | Role::Counted | Role::Level
            )
        }) {
            for path in input.paths(var, axis.depth) {
                let count = usize::try_from(
                    View::new(description, &input, &path).value(&axis.count)?,
                )
                .ok()?;
                let Value::List(items) = input.slot(var, &path) else {
                    return None;
                };
                (items.len() >= count).then(|| items.truncate(count))?;
            }
        }
    }
    let mut are_of_kind = true;
    for var in (0..description.vars.len())
        .filter(|&it| description.vars[it].role == Role::Written)
    {
        input.get(var, &[]).each_leaf(&mut |leaf| {
            are_of_kind &= description.is_of_kind(var, leaf)
        });
    }
    are_of_kind.then_some(input)
}

fn clamp(survey: &Survey, input: &mut Input, var: VarId) {
    let description = survey.description;
    let comparisons: Vec<_> = description
        .comparisons()
        .filter(|it| it.vars().any(|it| it == var))
        .collect();
    // A count that an edit has set is not to be set back.
    let is_count = description.counts_rounds(var);
    let mut strays = Vec::new();
    input.get(var, &[]).walk(
        description.vars[var].depth(),
        &mut Vec::new(),
        &mut |path, _| {
            let view = View::new(description, input, path);
            strays.extend(
                comparisons
                    .iter()
                    .any(|it| !view.allows_here(it, var))
                    .then(|| path.to_vec()),
            );
            true
        },
    );
    for path in strays.iter().rev() {
        let (view, value) = (
            View::new(description, input, path),
            input.get(var, path).number().unwrap_or(0).into(),
        );
        let range =
            comparisons.iter().fold(description.domains[var], |range, it| {
                view.narrow(it, var, range)
            });
        let range =
            if is_count { range.and(Range::up_to(value)) } else { range };
        if !range.is_empty() {
            *input.slot(var, path) = Value::Number(range.clamp(value) as i64);
        }
    }
}
