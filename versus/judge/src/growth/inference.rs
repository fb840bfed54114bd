//! From the counts of every site to one formula.
//!
//! A site in a plain loop follows its term almost exactly, however small a part
//! of the whole it is. One behind a condition may follow none. It must then stay
//! within the terms of the others, or there is no formula.

use runner::{Counts, Site, Work};

use super::fit::least_by;
use super::formula::Formula;
use super::regression::scatter;
use super::sweep::{Point, Sweep};
use super::table::Table;
use super::term::Term;

pub struct Inference {
    pub formula: Formula,
    /// Every term that some site follows.
    pub terms: Vec<Term>,
    /// The busiest site that they do not account for, if any.
    pub unexplained: Option<Site>,
}

/// The first sweep is of the plainest shape, in which the letters vary freely.
pub fn infer(sweeps: &[Sweep], names: &[String]) -> Inference {
    let (mut terms, mut tables) =
        (Vec::new(), Vec::from_iter(sweeps.iter().map(Table::new)));
    let free = tables[0].free_sizes();
    for table in &mut tables {
        // Where one size drags another along, a term might have the wrong letter.
        if table.free_sizes() >= free {
            table.fit(&mut terms);
        }
    }
    // The library's work for a statement is no excuse for the statement's own.
    let own = tables
        .iter()
        .flat_map(|table| &table.rows)
        .filter(|row| row.site.work == Work::Own);
    let mut own_terms =
        Vec::from_iter(own.flat_map(|row| row.terms.clone()).flatten());
    for table in &tables {
        for row in table.rows.iter().filter(|row| row.terms.is_none()) {
            let is_own =
                row.site.work == Work::Own && !table.is_called_back(row);
            let is_within = |all: &[Term], own: &[Term]| {
                table.is_within(
                    row,
                    &Formula::new(if is_own { own } else { all }, names.into()),
                )
            };
            if !is_within(&terms, &own_terms) {
                let rough =
                    table.rough(row).filter(|_| table.free_sizes() >= free);
                terms.extend(rough);
                own_terms.extend(rough);
            }
            let misses_log = table.may_hide_log(row)
                && !terms.iter().any(|term| term.has_log());
            if misses_log || !is_within(&terms, &own_terms) {
                return Inference {
                    formula: formula(&sweeps[0], &terms, names),
                    terms,
                    unexplained: Some(row.site.clone()),
                };
            }
        }
    }
    Inference {
        formula: formula(&sweeps[0], &terms, names),
        terms,
        unexplained: None,
    }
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
