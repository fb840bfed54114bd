//! Finds the terms that some counts follow, for each time that something else
//! happens.

use std::collections::BTreeSet;

use super::design::Design;
use super::regression::{least_by, least_squares, mean, scatter};
use super::term::{Factor, Log, Term};

/// How far any count may be from the terms, as a share of it.
pub const EXACT: f64 = 0.07;
pub const UNEVEN: f64 = 0.2;

/// Much passes for a root or a rare logarithm, so those must fit this well.
const UNUSUAL: f64 = 0.04;

/// No term is believed unless any lesser one fits so many times worse.
const CLEARLY: f64 = 2.5;

/// A term must fit so many times better for each unit of its complexity.
const PARSIMONY: f64 = 1.25;

/// Errors below this are rounding, and count as equal.
const ROUNDING: f64 = 0.002;

/// A term must make this share of some count; far less, if the fit is perfect.
const LEAST_SHARE: f64 = 0.35;
const LEAST_PERFECT_SHARE: f64 = 0.05;

/// Far above the whole count, a term is only cancelling another.
const MOST_SHARE: f64 = 4.0;

/// One site's counts, to be divided by the entries of a loop or a call.
#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub design: &'a Design<'a>,
    pub counts: &'a [f64],
    pub entries: &'a [f64],
    /// The letters that the counts depend on, and the points that show that.
    pub letters: &'a [usize],
    pub points: &'a [usize],
    pub may_have_log: bool,
}

pub struct Fit {
    pub terms: Vec<Term>,
    /// As shares of the counts: the worst, and the root mean square.
    worst: f64,
    usual: f64,
    /// For each term, the share that it makes of each count.
    shares: Vec<Vec<f64>>,
}

impl Fit {
    /// The lower the better.
    pub fn score(&self) -> f64 {
        let complexity = self.terms.iter().map(|term| term.complexity()).sum();
        match self.shares.iter().all(|shares| greatest(shares) > 0.0) {
            true => (self.usual + ROUNDING / 2.0) * PARSIMONY.powf(complexity),
            false => f64::MAX,
        }
    }
}

impl Series<'_> {
    /// The one term that the counts follow.
    pub fn single(self, tolerance: f64) -> Option<Fit> {
        let mut fit = self.fit(&[self.climb(|term| self.fit(&[term]).score())]);
        while let Some(lesser) = self.as_good(&fit) {
            fit = lesser;
        }
        (self.is_convincing(&fit, tolerance)
            && self.shows_logarithm(fit.terms[0]))
        .then_some(fit)
    }

    /// Two terms whose sum they follow, made of letters and of `known` terms.
    pub fn pair(self, known: &[Term], tolerance: f64) -> Option<Fit> {
        let alone =
            |&letter: &usize| Term::default().with(letter, Factor::power(2));
        let mut pool = Vec::new();
        for base in self
            .letters
            .iter()
            .map(alone)
            .chain(known.iter().copied())
            .chain([Term::default()])
        {
            // What is searched comes before what is searched for.
            let is_early = |&&letter: &&usize| {
                base == Term::default()
                    || (letter..base.0.len()).any(|own| base.has(own))
            };
            let logged = self
                .letters
                .iter()
                .filter(is_early)
                .map(|&letter| base.times_log(letter));
            for term in logged.filter(|_| !base.has_log()).chain([base]) {
                pool.extend(
                    (self.allows(term) && !pool.contains(&term))
                        .then_some(term),
                );
            }
        }
        let pairs = (0..pool.len())
            .flat_map(|at| (0..at).map(move |other| (at, other)));
        let pairs = pairs.map(|(at, other)| [pool[at], pool[other]]);
        let fits = pairs
            .filter(|&[a, b]| !a.is_within(b) && !b.is_within(a))
            .map(|pair| self.fit(&pair));
        let near = fits.filter(|fit| self.is_convincing(fit, tolerance));
        least_by(near, Fit::score)
    }

    /// The term to which the counts keep the steadiest ratio.
    pub fn nearest(self) -> Term {
        self.climb(|term| {
            let column = self.design.column(term);
            let ratios = self
                .points
                .iter()
                .map(|&at| (self.counts[at] + 1.0) / column[at]);
            (scatter(ratios) + EXACT) * PARSIMONY.powf(term.complexity() / 2.0)
        })
    }

    fn allows(self, term: Term) -> bool {
        term.0.iter().enumerate().all(|(letter, &factor)| {
            factor == Factor::default()
                || self.letters.contains(&letter)
                    && self.factors(letter).contains(&factor)
        })
    }

    fn factors(self, letter: usize) -> Vec<Factor> {
        let mut factors = self.design.factors(letter);
        factors.retain(|factor| {
            self.may_have_log
                || factor.log == Log::None && factor.halves % 2 == 0
        });
        factors
    }

    /// Starts from the rough powers, and changes one letter's factor at a time
    /// for as long as that lowers the score.
    fn climb(self, score: impl Fn(Term) -> f64) -> Term {
        let each = self
            .counts
            .iter()
            .zip(self.entries)
            .map(|(count, entries)| count / entries.max(1.0));
        let powers = self.design.powers(self.letters, &Vec::from_iter(each));
        let changes = Vec::from_iter(self.letters.iter().flat_map(|&letter| {
            self.factors(letter).into_iter().map(move |factor| (letter, factor))
        }));
        let starts = [1.0, 2.0].map(|steps| {
            powers.iter().fold(Term::default(), |term, &(letter, power)| {
                let power = (power.clamp(0.0, 4.0) * steps).round() / steps;
                term.with(letter, Factor::power((2.0 * power) as u8))
            })
        });
        let mut best = least_by(
            starts.into_iter().filter(|&term| self.allows(term)),
            |&term| score(term),
        )
        .unwrap_or_default();
        loop {
            let neighbours = changes
                .iter()
                .map(|&(letter, factor)| best.with(letter, factor));
            match least_by([best].into_iter().chain(neighbours), |&term| {
                score(term)
            }) {
                Some(better) if better != best => best = better,
                _ => return best,
            }
        }
    }

    /// Lesser terms that fit about as well, if there are any.
    fn as_good(self, Fit { terms, usual, worst, .. }: &Fit) -> Option<Fit> {
        let lesser = (0..terms.len()).flat_map(|at| {
            terms[at].lowered().map(move |lower| {
                [&terms[..at], &[lower], &terms[at + 1..]].concat()
            })
        });
        least_by(lesser.map(|terms| self.fit(&terms)), |fit| fit.usual).filter(
            |lesser| {
                lesser.usual <= CLEARLY * usual + ROUNDING
                    && lesser.worst <= CLEARLY * worst.max(*usual) + EXACT
            },
        )
    }

    fn is_convincing(self, fit: &Fit, tolerance: f64) -> bool {
        let least_share = if fit.worst < ROUNDING {
            LEAST_PERFECT_SHARE
        } else {
            LEAST_SHARE
        };
        let is_real = |(&term, shares): (&Term, &Vec<f64>)| {
            (least_share..MOST_SHARE).contains(&greatest(shares))
                && self.shows_growing(term, shares, least_share / 8.0)
                && (!term.is_unusual()
                    || fit.worst <= UNUSUAL && !term.is_mean())
        };
        // Beyond the coefficients' points, two must agree and one be predicted.
        self.points.len() >= with_companions(&fit.terms).len() + 3
            && fit.worst <= tolerance
            && fit.terms.iter().zip(&fit.shares).all(is_real)
            && self.as_good(fit).is_none()
    }

    /// Whether any logarithm of a term multiplies the rest of it, and does so along
    /// the diagonal too. Lists that double take V log(E / V), which is within E.
    fn shows_logarithm(self, term: Term) -> bool {
        let (whole, rest) = (
            self.design.column(term),
            self.design.column(term.with_logs_of(Term::default())),
        );
        let without = Vec::from_iter(
            rest.iter()
                .zip(self.entries)
                .map(|(value, entries)| value * entries),
        );
        let expected = self.design.gain(&whole, &rest);
        !term.has_log()
            || self.counts[0] * MOST_SHARE >= without[0]
                && self.design.gain(self.counts, &without) * (1.0 + EXACT / 4.0)
                    >= expected.powf(1.0 / MOST_SHARE)
    }

    /// Whether a term has a `least` share at three sizes of each of its letters.
    /// At fewer it may be a mere step, such as a branch that large values take.
    fn shows_growing(self, term: Term, shares: &[f64], least: f64) -> bool {
        self.letters.iter().filter(|&&letter| term.has(letter)).all(|&letter| {
            let shown = self
                .points
                .iter()
                .zip(shares)
                .filter(|&(_, &share)| share >= least);
            let sizes = shown
                .map(|(&at, _)| self.design.sweep.points[at].sizes[letter]);
            BTreeSet::from_iter(sizes).len() >= 3
        })
    }

    /// The first point is the largest. No term is fitted to it, and each must
    /// predict it.
    fn fit(self, terms: &[Term]) -> Fit {
        // Chance moves a small count by a greater share of itself.
        let weight = |at: usize| {
            let (count, entries) = (self.counts[at], self.entries[at]);
            let chance = if entries == 1.0 {
                0.0
            } else {
                2.0 * count / (entries + 1.0)
            };
            1.0 / (count + 3.0 * count.sqrt() + 3.0 + chance)
        };
        // Counts are whole, so no fit is truly better than a third of one.
        let grain = mean(&Vec::from_iter(
            self.points.iter().map(|&at| weight(at) / 3.0),
        ));
        let columns =
            Vec::from_iter(with_companions(terms).into_iter().map(|term| {
                let column = self.design.column(term);
                Vec::from_iter(
                    self.points
                        .iter()
                        .map(|&at| column[at] * self.entries[at] * weight(at)),
                )
            }));
        let target = Vec::from_iter(
            self.points.iter().map(|&at| self.counts[at] * weight(at)),
        );
        let fitted =
            Vec::from_iter(columns.iter().map(|column| column[1..].to_vec()));
        let coefficients = least_squares(&fitted, &target[1..]);
        let part = |term: usize, at: usize| {
            coefficients[term].unwrap_or(0.0) * columns[term][at]
        };
        let squares = Vec::from_iter((0..target.len()).map(|at| {
            ((0..columns.len()).map(|term| part(term, at)).sum::<f64>()
                - target[at])
                .powi(2)
        }));
        let shares = (0..terms.len())
            .map(|term| (0..target.len()).map(|at| part(term, at)).collect());
        Fit {
            terms: terms.into(),
            worst: greatest(&squares).sqrt(),
            usual: mean(&squares).sqrt().max(grain),
            shares: shares.collect(),
        }
    }
}

/// The terms, and the lesser ones that come with them, as in N(N - 1)/2.
fn with_companions(terms: &[Term]) -> Vec<Term> {
    let mut all = terms.to_vec();
    for &term in terms {
        let is_near = |&lower: &Term| {
            (!term.has_log() || term.with_logs_of(lower) == lower)
                && lower.is_polynomial() == term.is_polynomial()
        };
        for lower in term.lowered().filter(is_near).chain([Term::default()]) {
            all.extend((!all.contains(&lower)).then_some(lower));
        }
    }
    all
}

fn greatest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}
