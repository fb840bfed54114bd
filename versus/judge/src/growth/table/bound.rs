//! Whether a row stays within some terms, or may be growing beyond them.

use runner::Work;

use super::{Row, TELLING, Table};
use crate::growth::formula::Formula;
use crate::growth::sweep::Sweep;
use crate::growth::term::Term;

/// Along the diagonal, a ratio that gains more than this is growing. Text has
/// more digits as its numbers grow, which nobody counts as a logarithm.
const STEADY: f64 = 1.15;
const STEADY_TEXT: f64 = 3.5;

/// Along a ray, a ratio that gains more than this at each step is growing.
const RISING: f64 = 1.03;

impl Table<'_> {
    /// Whether the library's work outgrows terms that were fitted without the
    /// cramped points.
    pub(super) fn lacks_a_value(&self, row: &Row, terms: &[Term]) -> bool {
        let points = row.counts.iter().zip(&self.design.points);
        let ratios = Vec::from_iter(points.map(|(count, sizes)| {
            count / terms.iter().map(|term| term.at(sizes)).sum::<f64>()
        }));
        row.site.work == Work::Library && self.rises_with_values(row, &ratios)
    }

    /// Whether an uneven row may be a heap's or a tree's. A search that stops
    /// early uses one too little for its logarithm to show.
    pub fn may_hide_log(&self, row: &Row) -> bool {
        let is_much =
            row.site.work == Work::Library && row.counts[0] >= 10.0 * TELLING;
        is_much
            && match self.statement(row) {
                Some(own) => {
                    own.terms.is_none()
                        && self.gain(&row.counts, &own.counts) > STEADY
                }
                None => ["heap", "tree"]
                    .iter()
                    .any(|header| row.site.name.contains(header)),
            }
    }

    pub fn is_within(&self, row: &Row, formula: &Formula) -> bool {
        if self.loops_around(row).next().is_some() {
            return true;
        }
        let bound = Vec::from_iter(
            self.design.points.iter().map(|sizes| formula.at(sizes)),
        );
        let ratios = Vec::from_iter(
            row.counts.iter().zip(&bound).map(|(count, bound)| count / bound),
        );
        let usual =
            ratios[..self.sweep.levels].iter().copied().fold(3.0, f64::max);
        let is_rare = ratios[0] * row.site.weight() < 0.02
            || ratios[0] < 0.5
            || row.counts[0] < TELLING / 3.0;
        let is_steady = self.gain(&row.counts, &bound) < steady(row)
            && !self.rises_with_values(row, &ratios);
        (is_rare || is_steady)
            && ratios.iter().all(|&ratio| ratio < 3.0 * steady(row) * usual)
    }

    /// Whether a row's ratio keeps rising as some numbers get larger, which the
    /// diagonal may not show. A branch that they switch levels off, and so does
    /// a sort once there are as many values as elements.
    fn rises_with_values(&self, row: &Row, ratios: &[f64]) -> bool {
        let Sweep { points, sizes, .. } = self.sweep;
        let rises = |letter| {
            let ray = self.sweep.ray(letter);
            let Some(last) = ray.last_chunk::<4>() else { return false };
            let [_, low, middle, high] = last.map(|at| ratios[at]);
            let before = &points[last[2]].sizes;
            let has_room =
                before[..*sizes].iter().all(|&size| size <= before[letter]);
            last.is_sorted_by(|&a, &b| ratios[a] * RISING < ratios[b])
                && high - middle > (middle - low) / 2.0
                && (has_room
                    || row.site.work == Work::Own && !self.is_called_back(row))
        };
        row.site.work != Work::Copying
            && (*sizes..points[0].sizes.len()).any(rises)
    }
}

pub(super) fn steady(row: &Row) -> f64 {
    if row.site.work == Work::Copying { STEADY_TEXT } else { STEADY }
}
