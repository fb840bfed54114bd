//! One sweep's counts, site by site, and the terms that each site follows.

mod bound;

use std::collections::BTreeSet;

use bound::steady;
use runner::{Site, Work};

use super::fit::{Design, least_by};
use super::regression::{mean, scatter};
use super::sweep::{Point, Sweep};
use super::term::{Log, MOST_LETTERS, Term};

/// Below this, a count says little.
const TELLING: f64 = 30.0;

pub struct Table<'a> {
    sweep: &'a Sweep,
    design: Design,
    /// The same without the points at which values had to repeat.
    roomy: Option<(Vec<usize>, Design)>,
    /// From the busiest.
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub site: &'a Site,
    counts: Vec<f64>,
    /// What it follows, once that is known.
    pub terms: Option<Vec<Term>>,
}

impl<'a> Table<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        let sites = BTreeSet::from_iter(
            sweep.points.iter().flat_map(|point| point.counts.0.keys()),
        );
        let mut rows =
            Vec::from_iter(
                sites.into_iter().map(|site| Row {
                    site,
                    counts: sweep
                        .points
                        .iter()
                        .map(|point| point.count(site))
                        .collect(),
                    terms: None,
                }),
            );
        rows.sort_by(|a, b| {
            (a.site.work.cmp(&b.site.work))
                .then(b.counts[0].total_cmp(&a.counts[0]))
        });
        let sizes = |point: &Point| point.sizes.clone();
        let kept = Vec::from_iter(
            (0..sweep.points.len()).filter(|&at| !sweep.points[at].is_cramped),
        );
        let roomy = (kept.len() < sweep.points.len()).then(|| {
            let design = Design::new(
                kept.iter().map(|&at| sizes(&sweep.points[at])).collect(),
            );
            (kept, design)
        });
        Self {
            sweep,
            design: Design::new(sweep.points.iter().map(sizes).collect()),
            roomy,
            rows,
        }
    }

    pub fn free_sizes(&self) -> usize {
        self.design
            .letters
            .iter()
            .filter(|&&letter| letter < self.sweep.sizes)
            .count()
    }

    /// Finds the terms of the rows that follow some, from the plainest case up.
    pub fn fit(&mut self, known: &mut Vec<Term>) {
        type Method<'a> = fn(&Table<'a>, &Row, &[Term]) -> Option<Vec<Term>>;
        let methods: [Method<'a>; 3] =
            [Self::single, Self::pair, Self::logarithm_for_each];
        for method in methods {
            for at in 0..self.rows.len() {
                let row = &self.rows[at];
                let is_twin = |other: &&Row| {
                    other.counts == row.counts
                        && other.site.work == row.site.work
                };
                let terms = match self.rows[..at].iter().find(is_twin) {
                    _ if row.terms.is_some() => continue,
                    Some(twin) => twin.terms.clone(),
                    None => method(self, row, known)
                        .map(|terms| self.without_digits(row, terms))
                        .filter(|terms| !self.lacks_a_value(row, terms)),
                };
                for &term in terms.iter().flatten() {
                    known.extend((!known.contains(&term)).then_some(term));
                }
                self.rows[at].terms = terms;
            }
        }
    }

    /// Tries all the points, and then only those with room for distinct values.
    fn on_either<T>(
        &self,
        row: &Row,
        fit: impl Fn(&Design, &[f64]) -> Option<T>,
    ) -> Option<T> {
        fit(&self.design, &row.counts).or_else(|| {
            let (kept, design) = self.roomy.as_ref()?;
            if row.site.work == Work::Own
                && design.letters != self.design.letters
            {
                return None;
            }
            fit(design, &Vec::from_iter(kept.iter().map(|&at| row.counts[at])))
        })
    }

    fn single(&self, row: &Row, _: &[Term]) -> Option<Vec<Term>> {
        if row.counts.iter().all(|&count| count == row.counts[0]) {
            return Some(Vec::new());
        }
        // A handful of events is mostly chance, unless they never go back.
        let climbs = row.counts[..self.sweep.levels]
            .is_sorted_by(|a, b| a >= b)
            && row.counts.iter().all(|&count| count > 0.0);
        let is_telling =
            climbs || row.counts.iter().any(|&count| count >= 10.0 * TELLING);
        let term = self.on_either(row, |design, counts| {
            is_telling.then(|| design.single(counts))?
        })?;
        // A branch that is taken ever more often only seems to outgrow its loop.
        let is_outgrown = |other: &Row| {
            row.counts[0] > other.counts[0] / 2.0
                && other
                    .terms
                    .iter()
                    .flatten()
                    .all(|&its| its != term && its.is_within(term))
        };
        (term != Term::default() && !self.loops_around(row).any(is_outgrown))
            .then(|| vec![term])
    }

    /// The statements with a term of their own that always run at least as often.
    fn loops_around(&self, row: &Row) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|other| {
            other.site.work == Work::Own
                && other.terms.as_ref().is_some_and(|terms| !terms.is_empty())
                && other
                    .counts
                    .iter()
                    .zip(&row.counts)
                    .all(|(most, count)| count <= most)
        })
    }

    /// Whether it keeps step with some of the library's work, as a comparator does.
    pub fn is_called_back(&self, row: &Row) -> bool {
        let mut library = self.rows.iter().filter(|other| {
            other.site.work == Work::Library && other.terms.is_some()
        });
        library.any(|other| {
            let pairs = row
                .counts
                .iter()
                .zip(&other.counts)
                .filter(|&(&count, _)| count >= 10.0 * TELLING);
            scatter(pairs.map(|(count, other)| count / other)) < 0.15
        })
    }

    fn pair(&self, row: &Row, known: &[Term]) -> Option<Vec<Term>> {
        let is_telling = row.counts[0] >= 10.0 * TELLING;
        self.on_either(row, |design, counts| {
            is_telling.then(|| design.pair(counts, known))?
        })
        .map(Vec::from)
    }

    /// For a row that is a logarithm's worth of steps each time that another
    /// runs, as a heap is for its pushes. How often that one runs may hang on the
    /// data, and is then taken to be as often as it can be.
    fn logarithm_for_each(
        &self,
        row: &Row,
        known: &[Term],
    ) -> Option<Vec<Term>> {
        if row.site.work == Work::Copying || row.counts[0] < 10.0 * TELLING {
            return None;
        }
        let unevenness = |cause: &Row, term: Term| {
            let scale = self.design.column(term);
            let telling = (0..scale.len()).filter(|&at| {
                cause.counts[at] >= TELLING
                    && row.counts[at] > 0.0
                    && !self.sweep.is_very_cramped(at)
            });
            let is_enough = telling.clone().count() >= 5.max(scale.len() / 3);
            if is_enough {
                scatter(
                    telling.map(|at| {
                        row.counts[at] / cause.counts[at] / scale[at]
                    }),
                )
            } else {
                f64::NAN
            }
        };
        let log = |letter| Term::default().times_log(letter);
        let own =
            || self.rows.iter().filter(|cause| cause.site.work == Work::Own);
        let choices = own().flat_map(|cause| {
            self.design.wide_letters().map(move |letter| (cause, letter))
        });
        let rising = choices
            .filter(|(cause, _)| self.gain(&row.counts, &cause.counts) > 1.2);
        let (cause, letter) = least_by(rising, |&(cause, letter)| {
            unevenness(cause, log(letter))
        })?;
        let with_log = unevenness(cause, log(letter));
        let mut regular = own().filter(|other| other.terms.is_some());
        // A member's own loop may be a logarithm on these inputs only by luck.
        let tolerance = match row.site.work {
            Work::Own if cause.terms.is_none() => 0.0,
            Work::Own => 0.08,
            _ => 0.25,
        };
        if with_log > tolerance
            || with_log > 0.75 * unevenness(cause, Term::default())
            || regular
                .any(|other| unevenness(other, Term::default()) < with_log)
        {
            return None;
        }
        let powers = self.design.powers(&cause.counts);
        let matters = |term: &Term| {
            powers
                .iter()
                .all(|&(letter, power)| !term.has(letter) || power > 0.1)
        };
        let is_tight = |term: &&Term| {
            !term.has_log()
                && matters(term)
                && (0.2..2.0).contains(
                    &self.gain(&cause.counts, &self.design.column(**term)),
                )
        };
        let terms = cause.terms.clone().unwrap_or_else(|| {
            known.iter().filter(is_tight).copied().collect()
        });
        (!terms.is_empty()).then(|| {
            // A heap's size is seldom either letter, so one logarithm serves all.
            let logs =
                self.design.wide_letters().filter(|_| cause.terms.is_none());
            let mut told = logs.filter(|&letter| {
                terms.iter().any(|term| known.contains(&term.times_log(letter)))
            });
            let letter = told.next().unwrap_or(letter);
            terms.iter().map(|term| term.times_log(letter)).collect()
        })
    }

    pub fn rough(&self, row: &Row) -> Option<Term> {
        // A member's uneven loop may look like a logarithm and be far worse.
        // A sort of values that often repeat looks like a logarithm of them.
        let first_without_log = match row.site.work {
            Work::Own => 0,
            Work::Library => self.sweep.sizes,
            Work::Copying => MOST_LETTERS,
        };
        let term = self.on_either(row, Design::rough).filter(|term| {
            term.0[first_without_log..]
                .iter()
                .all(|factor| factor.log == Log::None)
        })?;
        let gain = self.gain(&row.counts, &self.design.column(term));
        (gain * steady(row) > 1.0)
            .then(|| self.without_digits(row, vec![term])[0])
    }

    /// The row of the statement that the library did this work for.
    fn statement(&self, row: &Row) -> Option<&Row<'a>> {
        self.rows.iter().find(|own| {
            own.site.work == Work::Own
                && (own.site.line, &own.site.name)
                    == (row.site.line, &row.site.name)
        })
    }

    /// Copying has only the logarithms of the statement that asks for it.
    fn without_digits(&self, row: &Row, terms: Vec<Term>) -> Vec<Term> {
        let own =
            self.statement(row).and_then(|own| own.terms.as_ref()?.first());
        let logs = own.copied().unwrap_or_default();
        terms
            .into_iter()
            .map(|term| {
                if row.site.work == Work::Copying {
                    term.with_logs_of(logs)
                } else {
                    term
                }
            })
            .collect()
    }

    /// By what factor a ratio has grown along the diagonal.
    fn gain(&self, counts: &[f64], against: &[f64]) -> f64 {
        let ratios = Vec::from_iter(
            (0..self.sweep.levels)
                .map(|at| counts[at].max(1.0) / against[at].max(1.0)),
        );
        let widest = |at: usize| {
            self.sweep.points[at].sizes[..self.sweep.sizes]
                .iter()
                .copied()
                .max()
                .unwrap_or(0)
        };
        let far = (0..ratios.len()).find(|&at| widest(at) * 6 <= widest(0));
        let far =
            far.unwrap_or(ratios.len()).min(ratios.len().saturating_sub(2));
        mean(&ratios[..ratios.len().min(2)])
            / mean(&ratios[far..ratios.len().min(far + 3)])
    }
}
