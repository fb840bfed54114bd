//! Finds the terms that some peaks of memory follow.
//!
//! Lists and hash tables grow by doubling, so bytes follow a term far less closely
//! than steps do. In return, the terms that they may follow are few.

use super::design::Design;
use super::regression::{least_by, least_squares, mean};
use super::term::{Factor, Term};

/// Growth by fewer bytes may be a few numbers that have got longer.
pub const SLIGHT_BYTES: f64 = 512.0;

/// A few numbers that become objects, one after another, make a line this high.
const BOXED_BYTES: f64 = 128.0;

/// How far any peak may be from the terms, as a share of it. Slight growth, and a
/// logarithm beside a power, are believed only on a close fit.
const LOOSE: f64 = 0.6;
const CLOSE: f64 = 0.15;

/// Errors below this count as equal, and a formula must fit so many times better
/// for each unit of its complexity.
const ROUNDING: f64 = 0.03;
const PARSIMONY: f64 = 1.4;

/// A term must make this share of some peak, and cost a bit or more for each unit.
const LEAST_SHARE: f64 = 0.3;
const LEAST_COEFFICIENT: f64 = 0.1;

/// A peak below this part of the largest is mostly fixed costs.
const TELLING: f64 = 24.0;

/// A small table may fill up, as one of letters does. It must then stay as it is
/// while the input grows so many times.
const SMALL_TABLE_BYTES: f64 = 16_384.0;
const FLAT_RANGE: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Heap,
    Stack,
}

/// Each value, less the least.
pub fn net(values: &[f64]) -> Vec<f64> {
    let least = values.iter().copied().fold(f64::INFINITY, f64::min);
    values.iter().map(|value| value - least).collect()
}

/// No terms, if the bytes do not grow. `known` are those of its time, if any.
pub fn terms(
    design: &Design,
    bytes: &[f64],
    memory: Memory,
    known: &[Term],
) -> Option<Vec<Term>> {
    let bytes = &net(bytes);
    let pool = candidates(design, memory, known);
    let mut sums = vec![Vec::<Term>::new()];
    for &term in &pool {
        let is_apart =
            |other: &Term| !other.is_within(term) && !term.is_within(*other);
        // A lesser term may be most of the bytes: n rows have n headers.
        let open = sums.iter().filter(|sum| {
            sum.len() < 2 || sum.len() < 3 && sum.iter().all(is_apart)
        });
        sums.extend(Vec::from_iter(
            open.map(|sum| [&sum[..], &[term]].concat()),
        ));
    }
    if has_levelled_off(design, bytes) {
        return Some(Vec::new());
    }
    let fits = sums
        .iter()
        .skip(1)
        .filter_map(|sum| Some((error(design, bytes, sum)?, sum)));
    let fits = Vec::from_iter(fits);
    let plainest = least_by(fits.iter(), |(error, sum)| {
        error * PARSIMONY.powf(sum.iter().map(|term| term.complexity()).sum())
    });
    let Some(&(own, sum)) = plainest else {
        return is_negligible(design, bytes).then(Vec::new);
    };
    if greatest(bytes) <= BOXED_BYTES && is_negligible(design, bytes) {
        return None;
    }
    // Over a few sizes, a square passes for a line. There no other may fit better.
    let widths = widths(design);
    let is_narrow = widths[0] < FLAT_RANGE * widths[widths.len() - 1];
    let wider = pool.iter().filter_map(|&term| {
        error(design, bytes, &[&sum[..], &[term]].concat())
    });
    let mut rivals = fits.iter().map(|&(error, _)| error).chain(wider);
    let is_beaten = rivals.any(|error| error + ROUNDING / 10.0 < own);
    (!is_narrow || !is_beaten).then(|| sum.clone())
}

fn candidates(design: &Design, memory: Memory, known: &[Term]) -> Vec<Term> {
    let sizes = design.free.iter().filter(|&&letter| {
        letter < design.sweep.sizes
            || known.iter().any(|term| term.0[letter].halves > 0)
    });
    let letters = Vec::from_iter(
        sizes.map(|&letter| Term::default().with(letter, Factor::power(2))),
    );
    let mut pool = letters.clone();
    for _ in 0..2 {
        let products = pool.iter().flat_map(|&term| {
            letters.iter().filter_map(move |&letter| term.times(letter))
        });
        pool.extend(Vec::from_iter(products));
    }
    for &letter in
        design.free.iter().filter(|&&letter| letter < design.sweep.sizes)
    {
        pool.extend(
            (memory == Memory::Stack)
                .then(|| Term::default().times_log(letter)),
        );
    }
    pool.extend(known.iter().flat_map(|&term| term.lowered().chain([term])));
    // To fill memory takes steps.
    pool.retain(|term| {
        known.is_empty() || known.iter().any(|&most| term.is_within(most))
    });
    let is_possible = |term: &Term| {
        (0..term.0.len()).all(|letter| {
            !term.has(letter)
                || design.free.contains(&letter)
                    && design.factors(letter).contains(&term.0[letter])
        })
    };
    let mut distinct = Vec::new();
    for term in pool.into_iter().filter(is_possible) {
        // On the heap, a logarithm by itself is only the digits of some numbers.
        let is_digits = memory == Memory::Heap && !grows_fast(term);
        distinct.extend(
            (term != Term::default()
                && !is_digits
                && !distinct.contains(&term))
            .then_some(term),
        );
    }
    distinct
}

fn grows_fast(term: Term) -> bool {
    term.with_logs_of(Term::default()) != Term::default()
}

/// The usual error, or `None` if it does not fit. The first point is the
/// largest. Nothing is fitted to it, and it must be predicted.
fn error(design: &Design, bytes: &[f64], terms: &[Term]) -> Option<f64> {
    let most = greatest(bytes);
    let weights = Vec::from_iter(
        bytes.iter().map(|bytes| 1.0 / (bytes + most / TELLING + 16.0)),
    );
    let weighted = |values: &[f64]| {
        Vec::from_iter(
            values.iter().zip(&weights).map(|(value, weight)| value * weight),
        )
    };
    let all = terms.iter().copied().chain([Term::default()]);
    let columns =
        Vec::from_iter(all.map(|term| weighted(&design.column(term))));
    let target = weighted(bytes);
    let fitted =
        Vec::from_iter(columns.iter().map(|column| column[1..].to_vec()));
    let coefficients = least_squares(&fitted, &target[1..])
        .into_iter()
        .collect::<Option<Vec<_>>>()?;
    let errors = Vec::from_iter((0..target.len()).map(|at| {
        let parts = columns
            .iter()
            .zip(&coefficients)
            .map(|(column, coefficient)| column[at] * coefficient);
        (parts.sum::<f64>() - target[at]).abs()
    }));
    let are_real = (0..terms.len()).all(|at| {
        (coefficients[at] >= LEAST_COEFFICIENT || !terms[at].is_polynomial())
            && coefficients[at] * greatest(&columns[at]) >= LEAST_SHARE
    });
    let is_subtle =
        |&term: &Term| term.has_log() && grows_fast(term) || term.is_unusual();
    let tolerance = if most < SLIGHT_BYTES || terms.iter().any(is_subtle) {
        CLOSE
    } else {
        LOOSE
    };
    let usual =
        mean(&Vec::from_iter(errors.iter().map(|error| error * error))).sqrt();
    (are_real
        && target.len() >= terms.len() + 3
        && greatest(&errors) <= tolerance)
        .then_some(usual + ROUNDING)
}

/// The largest size of each point on the diagonal.
fn widths(design: &Design) -> Vec<u64> {
    let sweep = design.sweep;
    let diagonal = sweep.points[..sweep.levels].iter();
    diagonal
        .filter_map(|point| point.sizes[..sweep.sizes].iter().max().copied())
        .collect()
}

fn has_levelled_off(design: &Design, bytes: &[f64]) -> bool {
    let widths = widths(design);
    let far = widths
        .iter()
        .position(|width| width * FLAT_RANGE <= widths[0] + FLAT_RANGE / 2);
    let is_flat =
        |far: usize| greatest(&net(&bytes[..=far])) <= bytes[0] / 50.0;
    greatest(bytes) == 0.0
        || greatest(bytes) <= SMALL_TABLE_BYTES.min(bytes[0] * 1.1)
            && far.is_some_and(is_flat)
}

/// Whether it gains too little to be keeping anything for each element.
fn is_negligible(design: &Design, bytes: &[f64]) -> bool {
    let sweep = design.sweep;
    let ranges = Vec::from_iter((0..sweep.sizes).map(|letter| {
        greatest(&net(&Vec::from_iter(
            sweep.points.iter().map(|point| point.sizes[letter] as f64),
        )))
    }));
    let under_a_byte = ranges
        .iter()
        .fold(SMALL_TABLE_BYTES, |most, range| most.min(range / 2.0));
    let a_few_numbers = (4.0 * greatest(&ranges)).min(SLIGHT_BYTES / 2.0);
    greatest(bytes) < under_a_byte.max(a_few_numbers)
}

fn greatest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

#[cfg(test)]
fn fitted(sizes: &[u64], bytes: &[u64]) -> Option<String> {
    use super::sweep::{Point, Sweep};

    let point = |&n| Point { sizes: vec![n], ..Point::default() };
    let points = sizes.iter().map(point).collect();
    let sweep = Sweep {
        shape: 0,
        points,
        levels: sizes.len(),
        sizes: 1,
        has_logarithm: false,
    };
    let bytes = Vec::from_iter(bytes.iter().map(|&bytes| bytes as f64));
    let cube = Term::default().with(0, Factor::power(6));
    let terms = terms(&Design::new(&sweep), &bytes, Memory::Heap, &[cube])?;
    Some(super::Formula::new(&terms, vec!["N".into()]).to_string())
}

#[test]
fn a_square_over_a_few_sizes_is_not_taken_for_a_line() {
    let sizes = [11, 10, 9, 8, 7, 6, 5, 4];
    let of = |bytes: fn(u64) -> u64| fitted(&sizes, &sizes.map(bytes));
    assert_eq!(of(|n| 900 * n).as_deref(), Some("N"));
    assert_ne!(of(|n| 900 * n + 40 * n * n).as_deref(), Some("N"));
}

#[test]
fn a_few_boxed_numbers_are_not_taken_for_a_line() {
    let sizes = [300, 210, 150, 105, 75, 52, 37, 26];
    let of = |bytes: fn(u64) -> u64| fitted(&sizes, &sizes.map(bytes));
    assert_eq!([of(|n| n / 3), of(|n| n)], [None, Some("N".into())]);
}

/// The peaks are those of `examples/log/Right.java`.
#[test]
fn a_square_is_seen_beside_a_large_linear_part() {
    let bytes = [83712, 44264, 25392, 15456, 9208, 5024, 1696, 0];
    let found = fitted(&[50, 35, 25, 18, 12, 9, 6, 4], &bytes);
    assert_eq!(found.as_deref(), Some("N^2"));
}
