//! One site's counts along a sweep, and which letters they can depend on.

use runner::{Site, Work};

use super::design::Design;
use super::sweep::Sweep;
use super::term::Term;

/// Along the diagonal, a ratio that gains more than this is growing.
pub const STEADY: f64 = 1.15;

/// A count depends on a number if it gains so much at each step of its ray.
pub const RISING: f64 = 1.03;

pub struct Row<'a> {
    pub site: &'a Site,
    pub counts: Vec<f64>,
    /// The letters that it may have, and the points that show them.
    pub letters: Vec<usize>,
    pub points: Vec<usize>,
    /// The numbers that it rises with, and the points at which values are not
    /// nearly all alike.
    pub numbers: Vec<usize>,
    pub unlike_points: Vec<usize>,
    /// Whether it is a library's work that has no logarithm of its own.
    pub drifts: bool,
    /// What bounds it, once that is known.
    pub terms: Option<Vec<Term>>,
}

impl<'a> Row<'a> {
    pub fn new(site: &'a Site, Design { sweep, free, .. }: &Design) -> Self {
        let counts =
            Vec::from_iter(sweep.points.iter().map(|point| point.count(site)));
        let (sizes, numbers): (Vec<usize>, _) =
            free.iter().partition(|&&letter| letter < sweep.sizes);
        let numbers = Vec::from_iter(
            numbers
                .into_iter()
                .filter(|&letter| rise(sweep, letter, &counts).is_some()),
        );
        // The library's own work hangs on a number only as on the size of a table.
        let is_direct = |&letter: &usize| {
            site.work == Work::Own || rise(sweep, letter, &counts) > Some(0.5)
        };
        let letters = Vec::from_iter(
            sizes
                .iter()
                .copied()
                .chain(numbers.iter().copied().filter(is_direct)),
        );
        // Smaller numbers may make it do less: values repeat, or a branch is cut off.
        let all = 0..counts.len();
        let does_less = |at: usize| {
            let twin = sweep.diagonal_twin(at, &letters);
            twin.is_some_and(|twin| {
                counts[at] < counts[twin] * STEADY
                    || sweep.points[at].is_cramped && site.work != Work::Own
            })
        };
        let points = all.clone().filter(|&at| !does_less(at));
        let unlike_points = all
            .filter(|&at| site.work == Work::Own || !sweep.is_very_cramped(at));
        Self {
            site,
            points: points.collect(),
            unlike_points: unlike_points.collect(),
            counts,
            letters,
            numbers,
            drifts: site.work == Work::Copying
                || site.work == Work::Library && !sweep.has_logarithm,
            terms: None,
        }
    }

    /// Whether the library may do this work in a loop over a number.
    pub fn has_numbered_caller(&self) -> bool {
        self.numbers.iter().any(|number| !self.letters.contains(number))
    }

    pub fn lacks(&self, terms: &[Term]) -> bool {
        self.numbers
            .iter()
            .any(|&number| terms.iter().all(|term| !term.has(number)))
    }
}

/// The power of a number that counts last rose by, if they keep rising with it
/// when nothing else changes. A branch that it switches levels off.
fn rise(sweep: &Sweep, letter: usize, counts: &[f64]) -> Option<f64> {
    let mut ray = sweep.ray(letter);
    ray.dedup_by_key(|at| sweep.points[*at].sizes[letter]);
    let &last = ray.last_chunk::<3>()?;
    let [low, middle, high] = last.map(|at| counts[at]);
    let [_, before, after] =
        last.map(|at| sweep.points[at].sizes[letter] as f64);
    let keeps_rising = low * RISING < middle
        && middle * RISING < high
        && high - middle > (middle - low) / 3.0;
    keeps_rising.then(|| (high / middle).ln() / (after / before).ln())
}
