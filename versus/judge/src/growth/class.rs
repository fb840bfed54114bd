//! The class that fits a series of counts. A wrong one is worse than none.

use std::fmt;

/// A fit is to the largest so many sizes, and needs at least so many.
const MOST_POINTS: usize = 7;
const FEWEST_POINTS: usize = 5;

/// How far any count may be from a law that fits: closely, and at all.
const TOLERANCES: [f64; 2] = [0.015, 0.06];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Constant,
    Logarithmic,
    Linear,
    Linearithmic,
    Quadratic,
    QuadraticLog,
    Cubic,
    Exponential,
    Factorial,
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            [
                "1",
                "log N",
                "N",
                "N log N",
                "N^2",
                "N^2 log N",
                "N^3",
                "2^N",
                "N!",
            ][*self as usize],
        )
    }
}

impl Class {
    pub fn at(self, n: f64) -> f64 {
        match self {
            Self::Constant => 1.0,
            Self::Logarithmic => n.log2(),
            Self::Linear => n,
            Self::Linearithmic => n * n.log2(),
            Self::Quadratic => n * n,
            Self::QuadraticLog => n * n * n.log2(),
            Self::Cubic => n.powi(3),
            Self::Exponential => n.exp2(),
            Self::Factorial => {
                (2..=n.min(171.0) as u32).map(f64::from).product()
            }
        }
    }

    /// `points` are sizes and counts, in order of size.
    pub fn fit(points: &[(f64, f64)]) -> Option<Self> {
        use Class::*;
        let points = &points[points.len().saturating_sub(MOST_POINTS)..];
        let (first, last) = (
            points.first()?,
            points.last().filter(|_| points.len() >= FEWEST_POINTS)?,
        );
        let counts = || points.iter().map(|it| it.1);
        if counts().fold(0.0, f64::max)
            <= counts().fold(f64::MAX, f64::min) * 1.05
        {
            return Some(Constant);
        } else if let Some(class) = [Exponential, Factorial]
            .into_iter()
            .find(|it| it.explodes_like(points))
        {
            return Some(class);
        }
        // Over a short stretch of sizes, a logarithm passes for anything.
        let is_wide = last.0 >= 7.5 * first.0;
        let laws = [
            (Logarithmic, Constant),
            (Linear, Constant),
            (Linearithmic, Linear),
            (Quadratic, Linear),
            (QuadraticLog, Quadratic),
            (Cubic, Quadratic),
        ];
        let laws = laws
            .into_iter()
            .filter(|it| is_wide || matches!(it.0, Linear | Quadratic | Cubic));
        let tolerances = &TOLERANCES[..if is_wide { 2 } else { 1 }];
        let fitting = |&tolerance: &f64| {
            let mut fits = laws
                .clone()
                .map(|(class, lower)| (class, class.beside(lower, points)));
            fits.find(|(_, fit)| fit.is_clear && fit.error <= tolerance)
        };
        let (class, fit) = tolerances.iter().find_map(fitting)?;
        // Uneven counts may hide a logarithm that fits them better.
        let with_log = laws.clone().find(|it| it.0.is_log() && it.1 == class);
        let rival = with_log.map(|(above, lower)| above.beside(lower, points));
        rival
            .is_none_or(|it| it.error >= fit.error || it.sway < 0.12)
            .then_some(class)
    }

    fn is_log(self) -> bool {
        matches!(
            self,
            Self::Logarithmic | Self::Linearithmic | Self::QuadraticLog
        )
    }

    /// Whether each step up multiplies the count as this class does, or as it
    /// does with one more factor of N.
    fn explodes_like(self, points: &[(f64, f64)]) -> bool {
        points[points.len() - 4..].windows(2).all(|pair| {
            let [(m, a), (n, b)] = [pair[0], pair[1]];
            let excess = b / a / (self.at(n) / self.at(m));
            n == m + 1.0 && n >= 6.0 && excess > 0.96 && excess < 1.04 * n / m
        }) && points[points.len() - 1].0
            >= if self == Self::Factorial { 8.0 } else { 14.0 }
    }

    /// Fits `a·self + b·lower`, by least squares.
    fn beside(self, lower: Self, points: &[(f64, f64)]) -> Fit {
        let rows = || {
            points
                .iter()
                .map(|&(n, count)| (self.at(n) / count, lower.at(n) / count))
        };
        let sum = |of: fn((f64, f64)) -> f64| rows().map(of).sum::<f64>();
        let (xx, xy, yy) = (
            sum(|it| it.0 * it.0),
            sum(|it| it.0 * it.1),
            sum(|it| it.1 * it.1),
        );
        let (x, y, determinant) =
            (sum(|it| it.0), sum(|it| it.1), xx * yy - xy * xy);
        let (a, b) =
            ((x * yy - y * xy) / determinant, (y * xx - x * xy) / determinant);
        let share = a * rows().next_back().map_or(0.0, |it| it.0);
        let error = rows()
            .map(|(x, y)| (a * x + b * y - 1.0).abs())
            .fold(0.0, f64::max);
        let sway = share
            * (1.0 - points[0].0.log2() / points[points.len() - 1].0.log2());
        // A logarithm must move the counts by clearly more than they scatter.
        let is_clear = match self.is_log() {
            true => sway > 0.06f64.max(6.0 * error) && share < 1.4,
            false => (0.5..1.25).contains(&share),
        };
        Fit { error, sway, is_clear }
    }
}

struct Fit {
    /// The worst, as a share of its count.
    error: f64,
    /// For a law with a logarithm, the share of the counts that that moves.
    sway: f64,
    /// False if the first term is too slight to tell, or the second takes most
    /// of it back, as it would for a class between ours.
    is_clear: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    type Law = fn(f64) -> f64;

    fn fit(sizes: impl Iterator<Item = f64>, count: Law) -> String {
        Class::fit(&sizes.map(|n| (n, count(n))).collect::<Vec<_>>())
            .map_or("none".into(), |it| it.to_string())
    }

    #[test]
    fn a_class_between_ours_gets_none() {
        let laws: [(Law, &str); 11] = [
            (|_| 40.0, "1"),
            (|n| 9.0 + 4.0 * n.log2().ceil(), "log N"),
            (|n| 5.0 * n + 300.0, "N"),
            (|n| 5.0 * n * (1.0 + n.sin() / 40.0), "N"),
            (|n| 12.0 * n + n * n.log2(), "N log N"),
            (|n| n * n / 32.0 + 9.0 * n, "N^2"),
            (|n| n * n * n.log2(), "N^2 log N"),
            (|n| n.powi(3), "N^3"),
            (|n| n.sqrt(), "none"),
            (|n| n.powf(1.5), "none"),
            (|n| n * n.log2().powi(2), "none"),
        ];
        for (law, class) in laws {
            assert_eq!(
                fit((0..9).rev().map(|it| 1e5 / f64::from(1 << it)), law),
                class
            );
        }
    }

    #[test]
    fn a_heaps_uneven_logarithm_is_not_taken_for_linear() {
        let each = [
            (62, 1154),
            (88, 1237),
            (125, 1255),
            (177, 1333),
            (250, 1351),
            (354, 1436),
            (500, 1453),
        ];
        let points =
            each.map(|(n, steps)| (f64::from(n), f64::from(n * steps)));
        assert_ne!(Class::fit(&points), Some(Class::Linear));
    }

    #[test]
    fn small_sizes_tell_the_exponentials_apart() {
        let up_to = |most: u32| (1..=most).map(f64::from);
        assert_eq!(fit(up_to(20), |n| 3.0 * n.exp2() + n), "2^N");
        assert_eq!(fit(up_to(9), |n| n * Class::Factorial.at(n)), "N!");
        assert_eq!(fit(up_to(20), |n| 1.618f64.powf(n)), "none");
        assert_eq!(fit(up_to(15), |n| 3f64.powf(n)), "none");
        assert_eq!(fit(up_to(8), |n| n.powi(4)), "none");
    }
}
