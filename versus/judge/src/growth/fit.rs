//! Finds the terms that one site's counts follow.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::regression::{least_squares, mean, scatter};
use super::term::{Factor, Log, SuperPolynomial, Term};

/// How far any count may be from terms that fit it.
const TOLERANCE: f64 = 0.07;
const TOLERANCE_FOR_TWO: f64 = 0.04;
/// The same for an unusual term, or over a short stretch of sizes, where much
/// passes for a power.
const STRICT_TOLERANCE: f64 = 0.025;

/// No term is believed unless any lesser one fits so many times worse.
const CLEARLY: f64 = 2.5;

/// Only a letter that stays this small can be an exponent.
const SMALL: u64 = 64;

/// The sizes at which counts were taken. The first point is the largest: no
/// term is fitted to it, and each must predict it.
pub struct Design {
    pub points: Vec<Vec<u64>>,
    /// The letters that vary apart from those before them.
    pub letters: Vec<usize>,
    columns: RefCell<HashMap<Term, Rc<[f64]>>>,
}

struct Fit {
    /// As shares of the counts: the worst, and the root mean square.
    worst: f64,
    usual: f64,
    /// For each term, the share that it makes of each count.
    shares: Vec<Vec<f64>>,
}

impl Design {
    pub fn new(points: Vec<Vec<u64>>) -> Self {
        let mut design =
            Self { points, letters: Vec::new(), columns: RefCell::default() };
        for letter in 0..design.points.first().map_or(0, Vec::len) {
            let logs = design.logs(letter);
            let (columns, coefficients) = design.log_regression(&logs);
            let left = (0..logs.len()).map(|at| {
                let explained = columns
                    .iter()
                    .zip(&coefficients)
                    .map(|(column, by)| column[at] * by);
                (logs[at] - explained.sum::<f64>()).abs()
            });
            if left.fold(0.0, f64::max) > 0.3 {
                design.letters.push(letter);
            }
        }
        design
    }

    fn logs(&self, letter: usize) -> Vec<f64> {
        self.points
            .iter()
            .map(|sizes| (sizes[letter].max(1) as f64).ln())
            .collect()
    }

    /// Fits a constant and the letters' logarithms.
    fn log_regression(&self, target: &[f64]) -> (Vec<Vec<f64>>, Vec<f64>) {
        let mut columns = vec![vec![1.0; target.len()]];
        columns.extend(self.letters.iter().map(|&letter| self.logs(letter)));
        let coefficients = least_squares(&columns, target);
        (
            columns,
            coefficients.into_iter().map(Option::unwrap_or_default).collect(),
        )
    }

    /// Each letter, and the power of it that the counts roughly grow like.
    pub fn powers(&self, counts: &[f64]) -> Vec<(usize, f64)> {
        let logs =
            Vec::from_iter(counts.iter().map(|count| count.max(1.0).ln()));
        let powers = self.log_regression(&logs).1.into_iter().skip(1);
        self.letters.iter().copied().zip(powers).collect()
    }

    pub fn column(&self, term: Term) -> Rc<[f64]> {
        let values =
            || self.points.iter().map(|sizes| term.at(sizes)).collect();
        self.columns.borrow_mut().entry(term).or_insert_with(values).clone()
    }

    fn range(&self, letter: usize) -> [u64; 2] {
        let sizes = || self.points.iter().map(|sizes| sizes[letter]);
        [sizes().min(), sizes().max()].map(|size| size.unwrap_or(0).max(1))
    }

    /// The letters that vary enough for a logarithm to show.
    pub fn wide_letters(&self) -> impl Iterator<Item = usize> {
        self.letters.iter().copied().filter(|&letter| {
            let [least, most] = self.range(letter);
            most >= 6 * least && most >= 16
        })
    }

    fn is_short(&self, term: Term) -> bool {
        let is_small = |&letter: &usize| self.range(letter)[1] < 48;
        self.letters.iter().filter(|&&letter| term.has(letter)).any(is_small)
    }

    /// The one term that the counts follow.
    pub fn single(&self, counts: &[f64]) -> Option<Term> {
        let mut term = self.climb(counts, |term| self.score(&[term], counts));
        while let Some(lesser) = self.as_good(&[term], counts) {
            term = lesser[0];
        }
        let tolerance = if self.is_short(term) || term.is_unusual() {
            STRICT_TOLERANCE
        } else {
            TOLERANCE
        };
        (!term.is_mean() && self.is_convincing(&[term], counts, tolerance))
            .then_some(term)
    }

    /// Two terms whose sum they follow, made of those that other sites follow.
    pub fn pair(&self, counts: &[f64], known: &[Term]) -> Option<[Term; 2]> {
        let letters = self
            .letters
            .iter()
            .map(|&letter| Term::default().with(letter, Factor::power(2)));
        let mut pool = Vec::new();
        for base in letters.chain(known.iter().copied()) {
            let logged = self
                .wide_letters()
                .filter(|_| !base.has_log())
                .map(|letter| base.times_log(letter));
            for term in logged.chain([base]) {
                pool.extend((!pool.contains(&term)).then_some(term));
            }
        }
        let pairs = pool
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| pool[..at].iter().map(move |&b| [a, b]));
        let pairs = pairs.filter(|&[a, b]| !a.is_within(b) && !b.is_within(a));
        let best = least_by(pairs, |pair| self.score(pair, counts))?;
        self.is_convincing(&best, counts, TOLERANCE_FOR_TWO).then_some(best)
    }

    /// A term that uneven counts stay within a few times of.
    pub fn rough(&self, counts: &[f64]) -> Option<Term> {
        let ratios = |term| {
            let pairs = counts.iter().zip(self.column(term).to_vec());
            Vec::from_iter(
                pairs
                    .filter(|&(&count, _)| count >= 30.0)
                    .map(|(count, value)| count / value),
            )
        };
        let term = self.climb(counts, |term| {
            (scatter(ratios(term).into_iter()) + 0.05)
                * 1.15f64.powf(term.complexity())
        });
        let ratios = ratios(term);
        let [least, most] = [f64::min, f64::max]
            .map(|pick| ratios.iter().copied().reduce(pick).unwrap_or(1.0));
        (!term.is_unusual()
            && !self.is_short(term)
            && 2 * ratios.len() > counts.len()
            && most < 5.0 * least)
            .then_some(term)
    }

    /// Starts from the rough powers, and changes one letter's factor at a time
    /// for as long as that lowers the score.
    fn climb(&self, counts: &[f64], score: impl Fn(Term) -> f64) -> Term {
        let rounded =
            |power: f64| Factor::power(2 * power.round().clamp(0.0, 4.0) as u8);
        let powers = self.powers(counts).into_iter();
        let mut best = powers.fold(Term::default(), |term, (letter, power)| {
            term.with(letter, rounded(power))
        });
        let factors = Vec::from_iter(self.letters.iter().flat_map(|&letter| {
            self.factors(letter, counts)
                .into_iter()
                .map(move |factor| (letter, factor))
        }));
        loop {
            let neighbours = factors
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

    /// Every factor that this letter's sizes can tell from the others.
    fn factors(&self, letter: usize, counts: &[f64]) -> Vec<Factor> {
        let most = self.range(letter)[1];
        let mut factors =
            Vec::from_iter([0, 2, 4, 6, 8, 10].map(Factor::power));
        if self.wide_letters().any(|wide| wide == letter) {
            factors.extend([0, 2, 4, 6].map(|halves| Factor {
                log: Log::Plain,
                ..Factor::power(halves)
            }));
        }
        if most >= 200 {
            factors.extend([1, 3].map(Factor::power));
            let logs = [(0, Log::Squared), (2, Log::Squared), (2, Log::Double)];
            factors.extend(
                logs.map(|(halves, log)| Factor {
                    log,
                    ..Factor::power(halves)
                }),
            );
        }
        if most <= SMALL {
            let bases =
                [2000, 3000, 4000, 5000].map(SuperPolynomial::Exponential);
            for explosion in
                bases.into_iter().chain([SuperPolynomial::Factorial])
            {
                factors.extend([0, 2, 4].map(|halves| Factor {
                    explosion,
                    ..Factor::power(halves)
                }));
            }
            let measured =
                self.base(letter, counts).map(SuperPolynomial::Exponential);
            factors.extend(
                measured
                    .map(|explosion| Factor { explosion, ..Factor::default() }),
            );
        }
        factors
    }

    /// By how many thousandths the counts grow for each step of a letter, among
    /// the points that are fitted. Near a whole number it would mislead.
    fn base(&self, letter: usize, counts: &[f64]) -> Option<u32> {
        let ([_, high, low, ..], [_, more, less, ..]) =
            (&self.points[..], counts)
        else {
            return None;
        };
        let base = (more / less)
            .powf(1.0 / (high[letter] as f64 - low[letter] as f64));
        (base > 1.25 && base < 9.0 && (base - base.round()).abs() > 0.15)
            .then_some((base * 1e3).round() as u32)
    }

    fn score(&self, terms: &[Term], counts: &[f64]) -> f64 {
        let fit = self.fit(terms, counts);
        let complexity = terms.iter().map(|term| term.complexity()).sum();
        if fit.shares.iter().all(|shares| greatest(shares) > 0.0) {
            (fit.usual + 0.001) * 1.25f64.powf(complexity)
        } else {
            f64::MAX
        }
    }

    /// Lesser terms that fit about as well, if there are any.
    fn as_good(&self, terms: &[Term], counts: &[f64]) -> Option<Vec<Term>> {
        let lesser = (0..terms.len()).flat_map(|at| {
            terms[at].lowered().map(move |lower| {
                [&terms[..at], &[lower], &terms[at + 1..]].concat()
            })
        });
        let error = |terms: &[Term]| self.fit(terms, counts).usual;
        least_by(lesser, |lesser| error(lesser))
            .filter(|lesser| error(lesser) <= CLEARLY * error(terms) + 0.002)
    }

    fn is_convincing(
        &self,
        terms: &[Term],
        counts: &[f64],
        tolerance: f64,
    ) -> bool {
        let fit = self.fit(terms, counts);
        // A slight term may be real, but only exact counts can show that.
        let least_share = if fit.worst < 0.003 { 0.05 } else { 0.35 };
        // Far above the whole count, a term is only cancelling another.
        let is_real = |(&term, shares): (&Term, &Vec<f64>)| {
            (least_share..4.0).contains(&greatest(shares))
                && self.shows_growing(term, shares, least_share / 8.0)
        };
        self.points.len() >= Self::with_companions(terms).len() + 3
            && fit.worst <= tolerance
            && terms.iter().zip(&fit.shares).all(is_real)
            && self.as_good(terms, counts).is_none()
    }

    /// Whether a term has a `least` share at three sizes of each of its letters.
    /// At fewer it may be a mere step, such as a branch that large values take.
    fn shows_growing(&self, term: Term, shares: &[f64], least: f64) -> bool {
        self.letters.iter().filter(|&&letter| term.has(letter)).all(|&letter| {
            let points = self.points.iter().zip(shares);
            let shown = points.filter(|&(_, &share)| share >= least);
            BTreeSet::from_iter(shown.map(|(sizes, _)| sizes[letter])).len()
                >= 3
        })
    }

    /// The terms, and the lesser ones that come with them, as in N(N - 1)/2.
    fn with_companions(terms: &[Term]) -> Vec<Term> {
        let mut all = terms.to_vec();
        let lesser = terms.iter().flat_map(|&term| {
            let is_near = move |&lower: &Term| {
                !term.has_log() || term.with_logs_of(lower) == lower
            };
            term.lowered().filter(is_near)
        });
        for term in lesser.chain([Term::default()]) {
            all.extend((!all.contains(&term)).then_some(term));
        }
        all
    }

    fn fit(&self, terms: &[Term], counts: &[f64]) -> Fit {
        // Chance moves a small count by a greater share of itself.
        let weights = Vec::from_iter(
            counts.iter().map(|count| 1.0 / (count + 3.0 * count.sqrt() + 3.0)),
        );
        let weighted = |values: &[f64]| {
            Vec::from_iter(
                values
                    .iter()
                    .zip(&weights)
                    .map(|(value, weight)| value * weight),
            )
        };
        let columns = Vec::from_iter(
            Self::with_companions(terms)
                .into_iter()
                .map(|term| weighted(&self.column(term))),
        );
        let target = weighted(counts);
        let fitted =
            Vec::from_iter(columns.iter().map(|column| column[1..].to_vec()));
        let coefficients = least_squares(&fitted, &target[1..]);
        let part = |term: usize, at: usize| {
            coefficients[term].unwrap_or(0.0) * columns[term][at]
        };
        let squares = Vec::from_iter((0..counts.len()).map(|at| {
            ((0..columns.len()).map(|term| part(term, at)).sum::<f64>()
                - target[at])
                .powi(2)
        }));
        let shares = (0..terms.len())
            .map(|term| (0..counts.len()).map(|at| part(term, at)).collect());
        Fit {
            worst: squares.iter().copied().fold(0.0, f64::max).sqrt(),
            usual: mean(&squares).sqrt(),
            shares: shares.collect(),
        }
    }
}

fn greatest(shares: &[f64]) -> f64 {
    shares.iter().copied().fold(0.0, f64::max)
}

/// The first of those with the least score.
pub fn least_by<T>(
    items: impl Iterator<Item = T>,
    score: impl Fn(&T) -> f64,
) -> Option<T> {
    let scored = items
        .map(|item| (score(&item), item))
        .filter(|(score, _)| !score.is_nan());
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
