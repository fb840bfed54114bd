//! One sweep's counts, site by site, and the terms that bound each site.
//!
//! A site runs a plain number of times for each run of another: a loop's body
//! for each entry, or the library for each call. So its terms are the other's,
//! times that number. A site that follows no such rule, as behind a condition,
//! must stay within the terms that are known.

use std::collections::BTreeSet;

use runner::Work;

use super::design::Design;
use super::fit::{EXACT, Fit, Series, UNEVEN};
use super::regression::{least_by, scatter};
use super::row::{RISING, Row, STEADY};
use super::sweep::Sweep;
use super::term::{Log, Term};

/// Below the first, a count is mostly chance. Below the second, so is its shape.
const FEW: f64 = 30.0;
const TELLING: f64 = 300.0;

/// Text has more digits as its numbers grow, and a hash table fills up. Nobody
/// counts that as a logarithm, so such a ratio may gain this much.
const DRIFT: f64 = 3.5;

/// A bound is tight unless its ratio falls so many times along the diagonal.
const SLACK: f64 = 2.5;

/// Off the diagonal, a sum's terms weigh otherwise, by up to so many times.
const IMBALANCE: f64 = 4.0;

/// The most that the logarithm of a ratio may scatter, for a rough bound.
const ROUGH: f64 = 0.5;

pub struct Table<'a> {
    design: Design<'a>,
    /// The member's own first, and among those the rarest.
    pub rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        let design = Design::new(sweep);
        let sites = BTreeSet::from_iter(
            sweep.points.iter().flat_map(|point| point.counts.0.keys()),
        );
        let mut rows = Vec::from_iter(
            sites.into_iter().map(|site| Row::new(site, &design)),
        );
        rows.sort_by(|a, b| {
            a.site
                .work
                .cmp(&b.site.work)
                .then(a.counts[0].total_cmp(&b.counts[0]))
        });
        rows.dedup_by(|a, b| {
            a.counts == b.counts && a.site.work == b.site.work
        });
        Self { design, rows }
    }

    /// Finds the terms of the rows in plain loops, and of those that hang on them.
    /// `plain` is the table of the plainest shape, unless this is that one.
    pub fn solve(&mut self, plain: Option<&Table>) {
        for at in 0..self.rows.len() {
            self.rows[at].terms = self.exact(&self.rows[at], plain);
        }
        // A branch that is taken ever more often only seems to outgrow its loop.
        for at in 0..self.rows.len() {
            let row = &self.rows[at];
            if let Some((own, outer)) =
                row.terms.as_ref().zip(self.enclosing(row))
                && is_within(&outer, own)
                && self.design.gain(&row.counts, &self.design.sum(&outer))
                    < STEADY
            {
                self.rows[at].terms = Some(outer);
            }
        }
        self.derive(&plain.map(Table::terms).unwrap_or_default());
    }

    /// Bounds what rows it can, with the help of other tables' terms.
    pub fn derive(&mut self, others: &[Term]) {
        loop {
            let known = [&self.terms(), others].concat();
            let mut open = (0..self.rows.len())
                .filter(|&at| self.rows[at].terms.is_none());
            let Some((at, terms)) = open.find_map(|at| {
                Some((at, self.derived(&self.rows[at], &known)?))
            }) else {
                return;
            };
            self.rows[at].terms = Some(terms);
        }
    }

    /// Gives the busiest row that has no bound a rough one. Returns whether it could.
    pub fn guess(&mut self, plain: Option<&Table>) -> bool {
        let mut open = (0..self.rows.len())
            .rev()
            .filter(|&at| self.rows[at].terms.is_none());
        let found =
            open.find_map(|at| Some((at, self.rough(&self.rows[at], plain)?)));
        found.map(|(at, terms)| self.rows[at].terms = Some(terms)).is_some()
    }

    pub fn terms(&self) -> Vec<Term> {
        let mut all = Vec::new();
        for &term in self.rows.iter().flat_map(|row| &row.terms).flatten() {
            all.extend((!all.contains(&term)).then_some(term));
        }
        all
    }

    fn series<'s>(&'s self, row: &'s Row, entries: &'s [f64]) -> Series<'s> {
        Series {
            design: &self.design,
            counts: &row.counts,
            entries,
            letters: &row.letters,
            points: &row.points,
            may_have_log: !row.drifts,
        }
    }

    /// The term of a site in a plain loop, which follows it almost exactly.
    fn exact(&self, row: &Row, plain: Option<&Table>) -> Option<Vec<Term>> {
        if row.counts.iter().all(|&count| count == row.counts[0]) {
            return Some(vec![Term::default()]);
        }
        let climbs = row.counts[..self.design.sweep.levels]
            .is_sorted_by(|a, b| a >= b)
            && row.counts.iter().all(|&count| count > 0.0);
        if !climbs && row.counts.iter().all(|&count| count < TELLING)
            || row.has_numbered_caller()
        {
            return None;
        }
        let fit = self
            .series(row, &self.design.column(Term::default()))
            .single(EXACT)?;
        let term = self.disambiguated(fit.terms[0], row, plain)?;
        Some(vec![term])
    }

    /// Where one size drags another along, a term might have the wrong letter. Of
    /// those that come to the same, it is the nearest to the plain shape's counts.
    fn disambiguated(
        &self,
        term: Term,
        row: &Row,
        plain: Option<&Table>,
    ) -> Option<Term> {
        let Some(plain) = plain else { return Some(term) };
        let sizes = self.design.sweep.sizes;
        let dragged = plain.design.free.iter().filter(|&&letter| {
            letter < sizes && !self.design.free.contains(&letter)
        });
        let mut likes = vec![term];
        for &letter in dragged {
            likes.extend(Vec::from_iter(
                likes.iter().flat_map(|like| like.shifted_to(letter)),
            ));
        }
        if likes.len() == 1 {
            return Some(term);
        }
        let own = self.design.column(term);
        likes.retain(|&like| {
            (1.0 / STEADY..STEADY)
                .contains(&self.design.gain(&own, &self.design.column(like)))
        });
        let points = plain.design.sweep.points.iter();
        let counts = Vec::from_iter(points.map(|point| point.count(row.site)));
        let powers = plain.design.powers(&plain.design.free, &counts);
        least_by(likes.into_iter(), |like| {
            let apart = |&(letter, power): &(usize, f64)| {
                f64::from(like.0[letter].halves) / 2.0 - power
            };
            powers.iter().map(|power| apart(power).powi(2)).sum()
        })
    }

    fn derived(&self, row: &Row, known: &[Term]) -> Option<Vec<Term>> {
        let enclosing = || {
            let outer = self.enclosing(row)?;
            let lesser = self
                .steady(row, known)
                .filter(|terms| is_within(terms, &outer));
            lesser.or(Some(outer))
        };
        // Two terms fit too much by chance to be believed where none is needed.
        let is_needed =
            || self.steady(row, known).is_none_or(|terms| row.lacks(&terms));
        let per_entry = || {
            self.per_entry(row, known)
                .filter(|terms| terms.len() == 1 || is_needed())
        };
        // A heap may be too small to stand out beside the loops, and still has its
        // logarithm.
        match row.site.work {
            Work::Library if !row.drifts => self
                .accounted_for(row, known)
                .or_else(per_entry)
                .or_else(|| self.logarithm_for_each(row))
                .or_else(enclosing),
            _ => enclosing().or_else(per_entry),
        }
        .or_else(|| self.steady(row, known))
    }

    /// Known terms that leave no room for a new logarithm in the library's work:
    /// they keep step with it, or have logarithms of their own.
    fn accounted_for(&self, row: &Row, known: &[Term]) -> Option<Vec<Term>> {
        let sizes = self.design.sweep.sizes;
        let is_of_sizes =
            |term: &Term| (sizes..term.0.len()).all(|number| !term.has(number));
        let (logged, plain): (Vec<_>, Vec<_>) = known
            .iter()
            .copied()
            .filter(is_of_sizes)
            .partition(|term| term.has_log());
        let keeps_step = || {
            let gain = self.design.gain(&row.counts, &self.design.sum(&plain));
            (1.0 / RISING..RISING).contains(&gain)
                && self.keeps_within(row, &plain)
        };
        let bound = self.steady(row, &logged).filter(|terms| !terms.is_empty());
        bound
            .or_else(|| keeps_step().then(|| plain.clone()))
            .filter(|terms| !row.lacks(terms))
    }

    fn bounded_statements(
        &self,
    ) -> impl Iterator<Item = (&Row<'a>, &Vec<Term>)> {
        let own = self.rows.iter().filter(|row| row.site.work == Work::Own);
        own.filter_map(|row| Some((row, row.terms.as_ref()?)))
    }

    /// The least terms of a statement that always runs at least as often.
    fn enclosing(&self, row: &Row) -> Option<Vec<Term>> {
        let outer = self.bounded_statements().filter(|(other, _)| {
            other.site != row.site
                && self.design.gain(&row.counts, &other.counts) < SLACK
                && other
                    .counts
                    .iter()
                    .zip(&row.counts)
                    .all(|(most, count)| count <= most)
        });
        let least = least_by(outer, |(_, terms)| self.design.sum(terms)[0])?;
        Some(least.1.clone())
    }

    /// Another statement's terms, times what the row does for each run of that.
    fn per_entry(&self, row: &Row, known: &[Term]) -> Option<Vec<Term>> {
        if row.counts.iter().all(|&count| count < TELLING)
            && row.numbers.is_empty()
        {
            return None;
        }
        let once = self.design.column(Term::default());
        let whole = self.series(row, &once);
        let whole = [whole.single(EXACT), whole.pair(known, EXACT)]
            .into_iter()
            .flatten();
        let whole = whole.map(|fit| (fit, vec![Term::default()]));
        let fits = self.bounded_statements().flat_map(|(outer, terms)| {
            let mut series = self.series(row, &outer.counts);
            if !outer.numbers.is_empty() && !row.numbers.is_empty() {
                series.points = &row.unlike_points;
            }
            let is_varied = series
                .points
                .iter()
                .any(|&at| outer.counts[at] != outer.counts[0]);
            // A second logarithm is rare, and text has a false one.
            let is_strict =
                row.drifts || terms.iter().any(|term| term.has_log());
            let tolerance = if is_strict && outer.numbers.is_empty() {
                EXACT
            } else {
                UNEVEN
            };
            let fits = is_varied.then(|| {
                [series.single(tolerance), series.pair(&[], tolerance)]
            });
            let is_plain =
                |fit: &Fit| fit.terms.iter().all(|term| !term.is_unusual());
            fits.into_iter()
                .flatten()
                .flatten()
                .filter(is_plain)
                .map(|fit| (fit, terms.clone()))
        });
        let products = fits.chain(whole).filter_map(|(fit, outer)| {
            let pairs = outer
                .iter()
                .flat_map(|&a| fit.terms.iter().map(move |&b| a.times(b)));
            let terms = pairs.collect::<Option<Vec<_>>>()?;
            let is_tight =
                self.design.gain(&row.counts, &self.design.sum(&terms)) * SLACK
                    > 1.0;
            let is_constant = fit.terms == [Term::default()];
            let lacks = row.lacks(&terms);
            // The logarithms of two sizes are more likely a poor fit than true.
            let logs = |term: &Term| {
                term.0[..self.design.sweep.sizes]
                    .iter()
                    .filter(|factor| factor.log != Log::None)
                    .count()
            };
            let is_plain = terms.iter().all(|term| logs(term) < 2);
            (is_plain && (is_tight || is_constant))
                .then(|| (fit.score(), lacks, terms))
        });
        // The library's work may rise with a number only because values repeat less.
        let products = products
            .filter(|(_, lacks, _)| !lacks || row.site.work != Work::Own);
        let best = least_by(products, |(score, lacks, _)| {
            score + f64::from(u8::from(*lacks))
        });
        best.map(|(.., terms)| terms)
    }

    /// For a heap or a tree, whose size may be no letter: each call takes about
    /// the logarithm of a size, or of how many calls there are.
    fn logarithm_for_each(&self, row: &Row) -> Option<Vec<Term>> {
        let unevenness = |calls: &Row, each: &[f64]| {
            let points = row
                .points
                .iter()
                .filter(|&&at| calls.counts[at] >= FEW && row.counts[at] > 0.0);
            let ratios =
                points.map(|&at| row.counts[at] / calls.counts[at] / each[at]);
            if ratios.clone().count() * 3 < row.points.len() {
                f64::NAN
            } else {
                scatter(ratios)
            }
        };
        let once = self.design.column(Term::default());
        let callers = || self.bounded_statements();
        let without = least_by(
            callers().map(|(calls, _)| unevenness(calls, &once)),
            |&own| own,
        )?;
        let callers = callers().filter(|(calls, terms)| {
            terms.iter().all(|term| !term.has_log())
                && row.counts[0] >= calls.counts[0]
                && self.design.gain(&row.counts, &calls.counts) > STEADY
        });
        let choices = callers.flat_map(|(calls, terms)| {
            let of_calls =
                Vec::from_iter(calls.counts.iter().map(|count| count.log2()));
            let of_sizes = row.letters.iter().map(move |&letter| {
                (
                    unevenness(
                        calls,
                        &self.design.column(Term::default().times_log(letter)),
                    ),
                    terms,
                    Some(letter),
                )
            });
            [(unevenness(calls, &of_calls), terms, None)]
                .into_iter()
                .chain(of_sizes)
        });
        let (_, terms, letter) =
            least_by(choices, |&(own, ..)| own).filter(|&(own, ..)| {
                own * STEADY * STEADY < without && own < ROUGH
            })?;
        let logged = terms.iter().filter_map(|term| {
            let first = (0..term.0.len()).find(|&letter| term.has(letter))?;
            Some(term.times_log(letter.unwrap_or(first)))
        });
        Some(Vec::from_iter(logged)).filter(|terms| !terms.is_empty())
    }

    /// The least of the known terms, or else their sum, that it keeps pace with.
    fn steady(&self, row: &Row, known: &[Term]) -> Option<Vec<Term>> {
        let bounds =
            known.iter().map(|&term| vec![term]).chain([known.to_vec()]);
        let kept = bounds.filter(|terms| self.keeps_within(row, terms));
        least_by(kept, |terms| self.design.sum(terms)[0])
    }

    fn keeps_within(&self, row: &Row, terms: &[Term]) -> bool {
        let bound = self.design.sum(terms);
        let steady = if row.drifts { DRIFT } else { STEADY };
        let ratios = Vec::from_iter(
            row.counts.iter().zip(&bound).map(|(count, bound)| count / bound),
        );
        let least = 2.0 / row.site.weight();
        let usual = ratios[..self.design.sweep.levels]
            .iter()
            .copied()
            .fold(least, f64::max);
        let weight = if row.site.work == Work::Copying {
            1.0
        } else {
            row.site.weight()
        };
        let is_rare = ratios[0] * weight <= 1.0 || row.counts[0] < FEW / 3.0;
        let lacks = row.site.work == Work::Own && row.lacks(terms);
        (is_rare || !lacks && self.design.gain(&row.counts, &bound) < steady)
            && ratios.iter().all(|&ratio| ratio < IMBALANCE * steady * usual)
    }

    /// A term that uneven counts keep pace with.
    fn rough(&self, row: &Row, plain: Option<&Table>) -> Option<Vec<Term>> {
        let term =
            self.series(row, &self.design.column(Term::default())).nearest();
        let terms = vec![self.disambiguated(term, row, plain)?];
        let bound = self.design.sum(&terms);
        let telling = row.points.iter().filter(|&&at| bound[at] >= FEW);
        let is_even =
            scatter(telling.map(|&at| (row.counts[at] + 1.0) / bound[at]))
                < if term.is_unusual() { EXACT } else { ROUGH };
        let is_tight =
            self.design.gain(&row.counts, &bound) * STEADY * STEADY > 1.0;
        (is_even && is_tight && self.keeps_within(row, &terms)).then_some(terms)
    }
}

fn is_within(terms: &[Term], others: &[Term]) -> bool {
    terms.iter().all(|term| others.iter().any(|&other| term.is_within(other)))
}
