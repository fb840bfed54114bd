//! The sizes at which a sweep was counted, and what they can tell apart.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::regression::{least_squares, mean};
use super::sweep::Sweep;
use super::term::{Factor, Log, SuperPolynomial, Term};

/// Only a letter that stays this small can be an exponent.
const MOST_EXPONENT: u64 = 64;

/// A logarithm shows only if its letter grows so many times, and a root or a
/// rarer logarithm only if it gets so large.
const LOG_RANGE: u64 = 6;
const ROOT_SIZE: u64 = 200;

/// A letter is free if its logarithm strays so far from what the others predict.
const FREEDOM: f64 = 0.3;

pub struct Design<'a> {
    pub sweep: &'a Sweep,
    /// The letters that vary apart from those before them.
    pub free: Vec<usize>,
    columns: RefCell<HashMap<Term, Rc<[f64]>>>,
}

impl<'a> Design<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        let mut design =
            Self { sweep, free: Vec::new(), columns: RefCell::default() };
        for letter in 0..sweep.points.first().map_or(0, |top| top.sizes.len()) {
            let logs = design.logs(letter);
            let (columns, powers) = design.log_regression(&design.free, &logs);
            let strays = |at: usize| {
                let parts = columns
                    .iter()
                    .zip(&powers)
                    .map(|(column, power)| column[at] * power);
                (logs[at] - parts.sum::<f64>()).abs() > FREEDOM
            };
            if (0..logs.len()).any(strays) {
                design.free.push(letter);
            }
        }
        design
    }

    fn logs(&self, letter: usize) -> Vec<f64> {
        let points = self.sweep.points.iter();
        points.map(|point| (point.sizes[letter].max(1) as f64).ln()).collect()
    }

    /// Fits a constant and the letters' logarithms.
    fn log_regression(
        &self,
        letters: &[usize],
        target: &[f64],
    ) -> (Vec<Vec<f64>>, Vec<f64>) {
        let mut columns = vec![vec![1.0; target.len()]];
        columns.extend(letters.iter().map(|&letter| self.logs(letter)));
        let coefficients = least_squares(&columns, target).into_iter();
        (columns, coefficients.map(Option::unwrap_or_default).collect())
    }

    /// Each of these letters, and the power of it that the counts roughly grow like.
    pub fn powers(
        &self,
        letters: &[usize],
        counts: &[f64],
    ) -> Vec<(usize, f64)> {
        let logs =
            Vec::from_iter(counts.iter().map(|count| count.max(1.0).ln()));
        let powers = self.log_regression(letters, &logs).1.into_iter().skip(1);
        letters.iter().copied().zip(powers).collect()
    }

    pub fn column(&self, term: Term) -> Rc<[f64]> {
        let values = || {
            self.sweep
                .points
                .iter()
                .map(|point| term.at(&point.sizes))
                .collect()
        };
        self.columns.borrow_mut().entry(term).or_insert_with(values).clone()
    }

    pub fn sum(&self, terms: &[Term]) -> Vec<f64> {
        let points = self.sweep.points.iter();
        let at = |sizes| {
            terms.iter().map(|term| term.at(sizes)).sum::<f64>().max(1.0)
        };
        points.map(|point| at(&point.sizes)).collect()
    }

    /// Every factor that this letter's sizes can tell from the others.
    pub fn factors(&self, letter: usize) -> Vec<Factor> {
        let sizes =
            || self.sweep.points.iter().map(|point| point.sizes[letter]);
        let [least, most] =
            [sizes().min(), sizes().max()].map(|size| size.unwrap_or(0).max(1));
        let logged = |log, halves| Factor { log, ..Factor::power(halves) };
        let mut factors =
            Vec::from_iter([0, 2, 4, 6, 8, 10].map(Factor::power));
        if most >= LOG_RANGE * least.max(3) {
            factors
                .extend([0, 2, 4, 6].map(|halves| logged(Log::Plain, halves)));
        }
        if most >= ROOT_SIZE {
            factors.extend([1, 3].map(Factor::power));
            factors.extend([
                logged(Log::Squared, 0),
                logged(Log::Squared, 2),
                logged(Log::Double, 2),
            ]);
        }
        if most <= MOST_EXPONENT {
            for growth in SuperPolynomial::ALL {
                factors.extend([0, 1, 2, 3, 4].map(|halves| Factor {
                    super_polynomial: growth,
                    ..Factor::power(halves)
                }));
            }
        }
        factors
    }

    /// By what factor a ratio has grown along the diagonal, over about the last
    /// sixfold growth of the input.
    pub fn gain(&self, counts: &[f64], against: &[f64]) -> f64 {
        let Sweep { points, levels, sizes, .. } = self.sweep;
        let ratios = Vec::from_iter(
            (0..*levels).map(|at| counts[at].max(1.0) / against[at].max(1.0)),
        );
        let widest = |at: usize| {
            points[at].sizes[..*sizes].iter().copied().max().unwrap_or(0)
        };
        let far = (0..*levels).find(|&at| widest(at) * LOG_RANGE <= widest(0));
        let far = far.unwrap_or(*levels).min(levels.saturating_sub(2));
        mean(&ratios[..2.min(*levels)])
            / mean(&ratios[far..(far + 3).min(*levels)])
    }
}
