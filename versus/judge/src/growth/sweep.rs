//! One solution's counts at many sizes: with all its letters growing together,
//! which is the *diagonal*, and with each alone, which is a *ray*.

use runner::{Counts, Site};

/// The rays go through this point of the diagonal, counted from its top.
pub const BASE: usize = 2;

#[derive(Clone, Default)]
pub struct Point {
    /// What was asked for, and what the input came to have.
    pub wanted: Vec<u64>,
    pub sizes: Vec<u64>,
    pub counts: Counts,
    /// Whether its values were made so small that they may repeat.
    pub is_cramped: bool,
    /// How long the input is.
    pub bytes: u64,
    pub words: u64,
}

pub struct Sweep {
    pub shape: usize,
    /// The diagonal comes first, from its largest point down.
    pub points: Vec<Point>,
    /// How many of them are on the diagonal.
    pub levels: usize,
    /// See [`super::inputs::Inputs::sizes`].
    pub sizes: usize,
    /// See [`runner::Counter::has_logarithm`].
    pub has_logarithm: bool,
}

impl Point {
    pub fn count(&self, site: &Site) -> f64 {
        self.counts.0.get(site).map_or(0.0, |&count| count as f64)
    }
}

impl Sweep {
    /// Whether a point is cramped, and some of its values have under half their
    /// digits.
    pub fn is_very_cramped(&self, at: usize) -> bool {
        let (point, top) = (&self.points[at], &self.points[0]);
        let mut values = point.wanted.iter().zip(&top.wanted).skip(self.sizes);
        point.is_cramped && values.any(|(&size, most)| size <= most.isqrt())
    }

    /// The point of the diagonal that this one differs from only in lower numbers,
    /// none of which is among the `letters`.
    pub fn diagonal_twin(&self, at: usize, letters: &[usize]) -> Option<usize> {
        let wanted = &self.points[at].wanted;
        (0..self.levels).filter(|_| at >= self.levels).find(|&twin| {
            let mut pairs =
                wanted.iter().zip(&self.points[twin].wanted).enumerate();
            pairs.all(|(letter, (own, other))| {
                own == other
                    || own < other
                        && letter >= self.sizes
                        && !letters.contains(&letter)
            })
        })
    }

    /// Which points lie on a letter's ray, from the least.
    pub fn ray(&self, letter: usize) -> Vec<usize> {
        let Some(base) = self.points.get(BASE) else { return Vec::new() };
        let is_on_ray = |&at: &usize| {
            let pairs = self.points[at].wanted.iter().zip(&base.wanted);
            pairs.enumerate().all(|(other, (a, b))| other == letter || a == b)
        };
        let mut ray = Vec::from_iter((0..self.points.len()).filter(is_on_ray));
        ray.sort_by_key(|&at| self.points[at].wanted[letter]);
        ray
    }
}
