//! Timing several jobs side by side.

use std::time::{Duration, Instant};

use serde::Serialize;

/// Something to time.
pub type Job<'a> = Box<dyn FnMut() + 'a>;

/// A sample repeats its job for this long, so that the clock's own cost is
/// lost in it.
const SAMPLE: Duration = Duration::from_millis(1);

const FEWEST_ROUNDS: usize = 7;

/// Where code happens to lie in memory moves its time by about this much, so
/// a smaller gap says nothing, however steady it is.
const LAYOUT_NOISE: f64 = 1.03;

/// A wider gap is never a tie, however noisy the run.
const WIDEST_TIE: f64 = 1.15;

/// A noisy run may take so many times its budget.
const MOST_BUDGETS: u32 = 3;

/// How long one run takes: the quartiles of the samples.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Timing {
    /// The median, in nanoseconds.
    pub median_ns: f64,
    /// A quarter of the samples were faster than this.
    pub q1_ns: f64,
    /// A quarter were slower than this.
    pub q3_ns: f64,
}

impl Timing {
    /// The quartiles of these times, of which there must be at least one.
    pub fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let quartile = |k: usize| samples[samples.len() * k / 4];
        Self { median_ns: quartile(2), q1_ns: quartile(1), q3_ns: quartile(3) }
    }

    /// Half the range between the quartiles, as a share of the median.
    pub fn spread(&self) -> f64 {
        (self.q3_ns - self.q1_ns) / 2.0 / self.median_ns
    }

    /// Whether the difference is small, and within the noise.
    pub fn ties(&self, other: &Self) -> bool {
        let gap = self.gap(other);
        gap <= LAYOUT_NOISE || gap <= WIDEST_TIE && self.overlaps(other)
    }

    /// Whether the difference is large, and yet within the noise.
    pub fn is_too_noisy(&self, other: &Self) -> bool {
        self.gap(other) > WIDEST_TIE && self.overlaps(other)
    }

    fn gap(&self, other: &Self) -> f64 {
        let (a, b) = (self.median_ns, other.median_ns);
        a.max(b) / a.min(b)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.q1_ns <= other.q3_ns && other.q1_ns <= self.q3_ns
    }

    /// The time for each of so many things that one run does.
    pub(crate) fn over(self, count: usize) -> Self {
        let [median_ns, q1_ns, q3_ns] =
            [self.median_ns, self.q1_ns, self.q3_ns]
                .map(|ns| ns / count as f64);
        Self { median_ns, q1_ns, q3_ns }
    }
}

/// Times the jobs in turns for about `budget`, so that whatever else the
/// machine is doing slows them all alike. It goes on for longer while any two
/// are too noisy to tell apart.
pub fn interleave(jobs: &mut [Job], budget: Duration) -> Vec<Timing> {
    let began = Instant::now();
    let repeats: Vec<u32> = jobs.iter_mut().map(warm_up).collect();
    let mut samples = vec![Vec::new(); jobs.len()];
    let mut round = 0;
    while round < FEWEST_ROUNDS
        || began.elapsed() < budget
        || began.elapsed() < budget.saturating_mul(MOST_BUDGETS)
            && is_noisy(&samples)
    {
        for turn in 0..jobs.len() {
            // Every other round goes backwards: no job always follows another.
            let at = if round % 2 == 0 { turn } else { jobs.len() - 1 - turn };
            // A short job would feel the cache that the one before it left.
            time(&mut jobs[at], repeats[at] / 2);
            let took = time(&mut jobs[at], repeats[at]);
            samples[at].push(took.as_nanos() as f64 / f64::from(repeats[at]));
        }
        round += 1;
    }
    samples.into_iter().map(Timing::of).collect()
}

fn is_noisy(samples: &[Vec<f64>]) -> bool {
    let timings = Vec::from_iter(samples.iter().cloned().map(Timing::of));
    timings.iter().any(|a| timings.iter().any(|b| a.is_too_noisy(b)))
}

/// Finds how many runs fill a sample.
fn warm_up(job: &mut Job) -> u32 {
    let mut repeats = 1;
    while time(job, repeats) < SAMPLE {
        repeats *= 2;
    }
    repeats
}

fn time(job: &mut Job, repeats: u32) -> Duration {
    let began = Instant::now();
    (0..repeats).for_each(|_| job());
    began.elapsed()
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn timing(q1_ns: f64, median_ns: f64, q3_ns: f64) -> Timing {
        Timing { median_ns, q1_ns, q3_ns }
    }

    #[test]
    fn one_wild_sample_moves_no_quartile() {
        let got = Timing::of(vec![5.0, 1.0, 900.0, 3.0, 2.0, 6.0, 4.0]);
        assert_eq!((got.q1_ns, got.median_ns, got.q3_ns), (2.0, 4.0, 6.0));
        assert_eq!(got.spread(), 0.5);
    }

    #[test]
    fn a_tie_is_an_overlap_or_a_very_small_gap() {
        let base = timing(99.0, 100.0, 101.0);
        assert!(base.ties(&timing(100.0, 114.0, 130.0)));
        let wild = timing(100.0, 116.0, 130.0);
        assert!(!base.ties(&wild) && base.is_too_noisy(&wild));
        assert!(!base.is_too_noisy(&timing(115.0, 116.0, 130.0)));
        assert!(base.ties(&timing(102.0, 102.5, 103.0)));
        assert!(!base.ties(&timing(104.0, 105.0, 106.0)));
        assert!(!timing(104.0, 105.0, 106.0).ties(&base));
    }
}
