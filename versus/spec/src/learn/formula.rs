//! Finds the formula for a bound that differs from input to input.

use super::probe::{Prober, Spot};
use crate::guess::same;
use crate::model::VarId;

/// A formula, and its value at each spot.
type Term = (String, Vec<i128>);

/// The simplest formula that has these values at these spots of `var`.
pub fn formula(
    prober: &Prober,
    var: VarId,
    spots: &[Spot],
    bounds: &[i128],
) -> Option<String> {
    if let Some(bound) = same(bounds) {
        return Some(bound.to_string());
    }
    terms(&names(prober, var, spots)).into_iter().find_map(|(text, values)| {
        match same(
            bounds.iter().zip(values).map(|(bound, value)| bound - value),
        )? {
            0 => Some(text),
            offset => Some(format!("{text}{offset:+}")),
        }
    })
}

/// The numbers that are read before it, and the number of its line.
fn names(prober: &Prober, var: VarId, spots: &[Spot]) -> Vec<Term> {
    let (fit, vars) = (prober.fit, &prober.fit.description.vars);
    let earlier = fit.written().filter(|&(other, _)| {
        other < var && vars[var].axes.starts_with(&vars[other].axes)
    });
    let names = earlier.filter_map(|(other, name)| {
        let values = spots.iter().map(|spot| {
            let value = fit.inputs[spot.example]
                .get(other, &spot.path[..vars[other].depth()]);
            fit.word(other, value).parse::<i64>().ok().map(i128::from)
        });
        Some((name.to_owned(), values.collect::<Option<_>>()?))
    });
    let positions =
        spots.iter().map(|spot| Some(*spot.path.last()? as i128 + 1));
    names
        .chain(
            positions.collect::<Option<_>>().map(|values| ("i".into(), values)),
        )
        .collect()
}

fn terms(names: &[Term]) -> Vec<Term> {
    type Form = (&'static str, fn(i128, i128) -> i128);
    const OF_ONE: [Form; 8] = [
        ("#", |x, _| x),
        ("-#", |x, _| -x),
        ("2*#", |x, _| 2 * x),
        ("#/2", |x, _| x.div_euclid(2)),
        ("#*#", |x, _| x * x),
        ("#*(#-1)/2", |x, _| x * (x - 1) / 2),
        ("#*(#-1)", |x, _| x * (x - 1)),
        ("2^#", |x, _| 1 << x.clamp(0, 100)),
    ];
    const OF_TWO: [Form; 5] = [
        ("#*@", |x, y| x * y),
        ("#+@", |x, y| x + y),
        ("#-@", |x, y| x - y),
        ("min(#, @)", i128::min),
        ("max(#, @)", i128::max),
    ];
    let term = |(text, of): &Form, (first, xs): &Term, (second, ys): &Term| {
        (
            text.replace('#', first).replace('@', second),
            xs.iter().zip(ys).map(|(&x, &y)| of(x, y)).collect(),
        )
    };
    let mut terms = Vec::new();
    for form in &OF_ONE {
        terms.extend(names.iter().map(|name| term(form, name, name)));
    }
    for form in &OF_TWO {
        for first in names {
            terms.extend(names.iter().map(|second| term(form, first, second)));
        }
    }
    terms
}
