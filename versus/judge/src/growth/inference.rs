//! From the counts of every site to one formula, unless some site has no bound.

use runner::{Counts, Site, Work};

use super::formula::Formula;
use super::regression::{least_by, scatter};
use super::sweep::{Point, Sweep};
use super::table::Table;
use super::term::Term;

/// Up to about so many items, Java's library sorts by insertion.
const SHORT: u64 = 64;

/// Until an exponential has grown to this, a small power passes for it.
const LEAST_EXPONENTIAL: f64 = 500.0;

pub struct Inference {
    pub formula: Formula,
    /// Every term that some site follows.
    pub terms: Vec<Term>,
    /// The busiest site that they do not account for, if any.
    pub unexplained: Option<Site>,
}

/// The first sweep is of the plainest shape, in which the letters vary freely.
pub fn infer(sweeps: &[Sweep], names: &[String]) -> Inference {
    let mut tables = Vec::<Table>::new();
    for sweep in sweeps {
        let mut table = Table::new(sweep);
        table.solve(tables.first());
        tables.push(table);
    }
    let mut terms = loop {
        let known = Vec::from_iter(tables.iter().flat_map(Table::terms));
        tables.iter_mut().for_each(|table| table.derive(&known));
        // The costliest shape is the likeliest to show a site's true term.
        let (plain, others) =
            tables.split_first_mut().expect("there is a sweep");
        if !others.iter_mut().any(|table| table.guess(Some(plain)))
            && !plain.guess(None)
        {
            break Vec::from_iter(tables.iter().flat_map(Table::terms));
        }
    };
    let doubted = short_sort(&sweeps[0], &tables)
        .or_else(|| early_exponential(sweeps, &tables));
    let rows = tables.iter().flat_map(|table| table.rows.iter().rev());
    let unbounded = rows.filter(|row| row.terms.is_none()).map(|row| row.site);
    let unbounded = unbounded.chain(doubted.map(|(site, _)| site));
    terms.retain(|&term| doubted.is_none_or(|(_, other)| term != other));
    Inference {
        formula: formula(&sweeps[0], &terms, names),
        unexplained: unbounded.min_by_key(|site| site.work).cloned(),
        terms,
    }
}

/// A library's square that may be only its way of sorting a few items, and where.
fn short_sort<'a>(
    plain: &Sweep,
    tables: &[Table<'a>],
) -> Option<(&'a Site, Term)> {
    let terms = |work| {
        let rows = tables.iter().flat_map(|table| &table.rows);
        rows.filter(move |row| row.site.work == work).flat_map(|row| {
            row.terms.iter().flatten().map(|&term| (row.site, term))
        })
    };
    let is_short_square = |term: Term| {
        let mut factors = term.0.iter().zip(&plain.points[0].sizes);
        term.is_polynomial()
            && factors
                .any(|(factor, &size)| factor.halves >= 4 && size <= SHORT)
    };
    terms(Work::Library).find(|&(_, term)| {
        plain.has_logarithm
            && is_short_square(term)
            && !terms(Work::Own).any(|(_, own)| term.is_within(own))
    })
}

/// An exponential that was not followed far enough to be believed, and where.
fn early_exponential<'a>(
    sweeps: &[Sweep],
    tables: &[Table<'a>],
) -> Option<(&'a Site, Term)> {
    let is_early = |term: &&Term| {
        let mut points = sweeps.iter().flat_map(|sweep| &sweep.points);
        !term.is_polynomial()
            && points.all(|point| term.at(&point.sizes) < LEAST_EXPONENTIAL)
    };
    let mut rows = tables.iter().flat_map(|table| &table.rows);
    rows.find_map(|row| {
        Some((row.site, *row.terms.iter().flatten().find(is_early)?))
    })
}

/// Where the rules hold K to at most N, a term in K adds nothing to its like in N.
fn formula(sweep: &Sweep, terms: &[Term], names: &[String]) -> Formula {
    let is_held = |low: usize, high: usize| {
        let is_pressed = |point: &Point| point.wanted[low] > point.sizes[high];
        sweep.points.iter().any(is_pressed)
            && sweep
                .points
                .iter()
                .all(|point| point.sizes[low] <= point.sizes[high])
    };
    let pairs =
        (0..names.len()).flat_map(|low| (0..low).map(move |high| (low, high)));
    let held = Vec::from_iter(pairs.filter(|&(low, high)| is_held(low, high)));
    let is_needed = |term: &&Term| {
        let mut likes =
            held.iter().filter_map(|&(low, high)| term.renamed(low, high));
        !likes.any(|like| terms.iter().any(|&other| like.is_within(other)))
    };
    Formula::new(
        &Vec::from_iter(terms.iter().filter(is_needed).copied()),
        names.into(),
    )
}

/// What a sweep's counts would be at other sizes: each site goes on like the
/// term that it has kept closest to.
pub fn project(sweep: &Sweep, terms: &[Term], sizes: &[u64]) -> Counts {
    let (top, recent) =
        (&sweep.points[0], &sweep.points[..sweep.levels.min(4)]);
    let projected = top.counts.0.iter().map(|(site, &count)| {
        let unevenness = |term: &Term| {
            scatter(recent.iter().map(|point| {
                point.count(site).max(1.0) / term.at(&point.sizes)
            }))
        };
        let closest = least_by(
            [Term::default()].into_iter().chain(terms.iter().copied()),
            unevenness,
        );
        let term = closest.unwrap_or_default();
        (
            site.clone(),
            (count as f64 * term.at(sizes) / term.at(&top.sizes)) as u64,
        )
    });
    Counts(projected.collect())
}
