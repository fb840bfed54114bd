//! Chooses the sizes at which a solution is counted, within a budget.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use runner::trace::Tracer;
use runner::{Counter, Counts, Detail, Footprint, Miscount, Site};

use super::FEWEST_LEVELS;
use super::inputs::{Inputs, SMALL, series};
use super::sweep::{BASE, Point, Sweep};
use crate::Case;

/// The most points that are kept from the diagonal, and taken for each letter.
const MOST_LEVELS: usize = 9;
const RAY: usize = 5;

/// Until it has enough points, a climb may go so many times over its budget.
const OVERDRAFT: f64 = 4.0;

/// With enough points, a longer input than this is not worth its reading.
const LONG_BYTES: usize = 150_000;

/// Shapes are compared on an input that takes this part of the budget, and has
/// no larger size than this.
const MODEST: u64 = 16;
const MODEST_SIZE: u64 = 2000;

/// They are compared at so many sizes, since one may be costly by luck. A shape
/// must cost so many times what an earlier one does, to take its place.
const COMPARED_LEVELS: usize = 2;
const COSTLIER: f64 = 1.25;

/// Memory is measured on inputs that take this part of the budget.
const CHEAP: u64 = 6;

pub struct Sweeper<'a> {
    inputs: &'a Inputs<'a>,
    counter: Counter,
    /// What measures its memory, if the counter does not.
    pub tracer: Option<Arc<Tracer>>,
    /// How many letters grow along the diagonal.
    pub growing: usize,
    counted: Mutex<HashMap<Case, Result<Counts, Miscount>>>,
    peaks: Mutex<HashMap<Case, Option<Footprint>>>,
}

impl<'a> Sweeper<'a> {
    pub fn new(inputs: &'a Inputs<'a>, counter: Counter) -> Result<Self> {
        let mut sweeper = Self {
            inputs,
            counter,
            growing: inputs.sizes,
            tracer: None,
            counted: Mutex::default(),
            peaks: Mutex::default(),
        };
        if inputs.sizes < inputs.letters.len() && sweeper.pays_for_values()? {
            sweeper.growing = inputs.letters.len();
        }
        Ok(sweeper)
    }

    /// Whether large numbers cost it more than their logarithm, as a table does.
    /// If not, they stay at their limits, where they seldom repeat.
    fn pays_for_values(&self) -> Result<bool> {
        let at = |divisor: u64| {
            let letters = self.inputs.letters.iter().enumerate();
            let sizes =
                letters.map(|(at, letter)| match at < self.inputs.sizes {
                    true => letter.most.min(6).max(letter.least),
                    false => (letter.most.min(8192) / divisor)
                        .max(letter.least)
                        .max(2),
                });
            self.point(self.inputs.plain, &Vec::from_iter(sizes))
        };
        Ok(match (at(32)?, at(1)?) {
            (Some(Ok(low)), Some(Ok(high))) => {
                high.counts.0.keys().any(|site| {
                    high.count(site)
                        > 4.0 * low.count(site) + 50.0 / site.weight().sqrt()
                })
            }
            (_, high) => matches!(high, Some(Err(Miscount::TooLong))),
        })
    }

    /// `None` if there is no such input.
    pub fn point(
        &self,
        shape: usize,
        wanted: &[u64],
    ) -> Result<Option<Result<Point, Miscount>>> {
        let Some((case, sizes)) = self.inputs.case(shape, wanted)? else {
            return Ok(None);
        };
        let mut counted = self.counted.lock().expect("no worker panics");
        if !counted.contains_key(&case) {
            counted.insert(case.clone(), self.counter.count(&case.text)?);
        }
        Ok(Some(counted[&case].clone().map(|counts| Point {
            wanted: wanted.into(),
            sizes,
            counts,
            is_cramped: self.is_cramped(wanted),
            bytes: case.text.len() as u64,
            words: case.text.split_ascii_whitespace().count() as u64,
        })))
    }

    /// The sizes that an input came to have, and the memory that it takes.
    pub fn footprint(
        &self,
        shape: usize,
        wanted: &[u64],
        detail: Detail,
    ) -> Result<Option<(Vec<u64>, Footprint)>> {
        let Some((case, sizes)) = self.inputs.case(shape, wanted)? else {
            return Ok(None);
        };
        let mut peaks = self.peaks.lock().expect("no worker panics");
        let footprint = match (peaks.get(&case), &self.tracer) {
            (Some(known), _) if detail == Detail::Peaks => known.clone(),
            (_, Some(tracer)) => tracer.footprint(&case.text, detail)?,
            _ if self.counter.has_footprints() => {
                self.counter.footprint(&case.text, detail)?
            }
            _ => None,
        };
        if detail == Detail::Peaks {
            peaks.insert(case, footprint.clone());
        }
        Ok(footprint.map(|footprint| (sizes, footprint)))
    }

    /// The largest sizes on a sweep's diagonal at which memory is quick to measure.
    pub fn cheap_levels(&self, sweep: &Sweep, most: usize) -> Vec<Vec<u64>> {
        let diagonal = &sweep.points[..sweep.levels];
        let cost = |point: &Point| self.counter.cost(&point.counts);
        let limit =
            diagonal.last().map_or(0, cost) + self.counter.budget / CHEAP;
        let cheap = diagonal.iter().skip_while(|point| cost(point) > limit);
        cheap.take(most).map(|point| point.wanted.clone()).collect()
    }

    fn is_cramped(&self, wanted: &[u64]) -> bool {
        let length = wanted[..self.inputs.sizes]
            .iter()
            .fold(8, |all: u64, &size| all.max(size.saturating_mul(8)));
        let mut held =
            wanted.iter().zip(&self.inputs.letters).skip(self.growing);
        held.any(|(&size, letter)| size < length.min(letter.most))
    }

    /// Goes up for as long as the next count is expected within the budget. What
    /// the first costs is not held against it, since a fixed table may be most.
    fn climb(
        &self,
        shape: usize,
        series: &[Vec<u64>],
        budget: u64,
    ) -> Result<Vec<Point>> {
        let mut points = Vec::<Point>::new();
        for wanted in series {
            if let [first, .., before, last] = &points[..] {
                let [first, before, last] = [first, before, last]
                    .map(|point| self.counter.cost(&point.counts) as f64);
                let factor = ((last - first)
                    / (before - first).max(first / 2.0).max(1.0))
                .max(1.0);
                // With the size doubling, an exponential's next factor is the square of its last.
                if (last - first)
                    * factor.powi(if factor > 20.0 { 2 } else { 1 })
                    > budget as f64
                        * if points.len() < FEWEST_LEVELS {
                            OVERDRAFT
                        } else {
                            1.0
                        }
                {
                    break;
                }
            }
            if points.len() >= MOST_LEVELS
                && self
                    .inputs
                    .case(shape, wanted)?
                    .is_some_and(|(case, _)| case.text.len() > LONG_BYTES)
            {
                break;
            }
            match self.point(shape, wanted)? {
                Some(Err(Miscount::Crash)) if points.is_empty() => {}
                Some(Err(_)) => break,
                Some(Ok(point))
                    if points
                        .last()
                        .is_none_or(|last| last.sizes != point.sizes) =>
                {
                    points.push(point)
                }
                _ => {}
            }
        }
        Ok(points)
    }

    /// One that cannot get far is taken one size at a time, and a shape with no
    /// small inputs in half steps.
    fn diagonal(&self, shape: usize, budget: u64) -> Result<Vec<Point>> {
        let climb = |is_fine| {
            self.climb(
                shape,
                &self.inputs.diagonal(self.growing, is_fine),
                budget,
            )
        };
        let points = climb(false)?;
        let reach = points
            .last()
            .and_then(|last| last.wanted[..self.growing].iter().max().copied());
        match points.len() {
            ..7 if reach.unwrap_or(0) < 3 * SMALL => climb(true),
            4..FEWEST_LEVELS => {
                self.climb(shape, &with_halfway(&points), u64::MAX)
            }
            _ => Ok(points),
        }
    }

    /// The largest sizes at which it is still quick to count.
    pub fn modest(&self) -> Result<Option<Vec<u64>>> {
        Ok(self.modest_levels()?.pop())
    }

    fn modest_levels(&self) -> Result<Vec<Vec<u64>>> {
        let mut diagonal = self.inputs.diagonal(self.growing, false);
        let is_modest = |sizes: &&Vec<u64>| {
            sizes[..self.inputs.sizes].iter().all(|&size| size <= MODEST_SIZE)
        };
        diagonal.truncate(diagonal.iter().take_while(is_modest).count().max(1));
        let points = self.climb(
            self.inputs.plain,
            &diagonal,
            self.counter.budget / MODEST,
        )?;
        Ok(points.into_iter().map(|point| point.wanted).collect())
    }

    /// The plainest shape, and then any that costs it clearly more.
    pub fn sweeps(&self) -> Result<Vec<Sweep>> {
        let mut modest = self.modest_levels()?;
        modest.drain(..modest.len().saturating_sub(COMPARED_LEVELS));
        let plain = self.inputs.plain;
        let mut worst = (plain, 0.0);
        for shape in plain..self.inputs.shapes.len() {
            let mut cost = 1.0;
            for wanted in &modest {
                cost *= match self.point(shape, wanted)? {
                    Some(Ok(point)) => point.counts.total() as f64,
                    Some(Err(Miscount::TooLong)) => f64::INFINITY,
                    _ => 0.0,
                };
            }
            if cost > worst.1 * COSTLIER.powi(modest.len() as i32) {
                worst = (shape, cost);
            }
            if cost.is_infinite() {
                break;
            }
        }
        let shapes =
            [plain].into_iter().chain((worst.0 > plain).then_some(worst.0));
        shapes.map(|shape| self.sweep(shape)).collect()
    }

    pub fn sweep(&self, shape: usize) -> Result<Sweep> {
        let mut points = self.diagonal(shape, self.counter.budget)?;
        points.reverse();
        let is_fine = points.first().is_some_and(|top| {
            top.wanted[..self.growing].iter().all(|&size| size <= 2 * SMALL)
        });
        points.truncate(if is_fine { 2 * MOST_LEVELS } else { MOST_LEVELS });
        let levels = points.len();
        if levels >= 4
            && self.inputs.letters.len() > 1
            && self.inputs.is_drawn(shape)
        {
            let [top, base, low] = [0, BASE, levels.min(7) - 1]
                .map(|at| points[at].wanted.clone());
            let mut lowered = low.clone();
            for (letter, &most) in top.iter().enumerate() {
                let ray = self.ray(shape, letter, &base, most)?;
                let aside = if letter < self.growing {
                    // With the others small, even a lesser term is most of the work.
                    [&low[..letter], &[most], &low[letter + 1..]].concat()
                } else {
                    // Only off the rays does a sum differ from a product.
                    let least = self.inputs.letters[letter].least;
                    lowered[letter] = most.isqrt().max(least);
                    lowered.clone()
                };
                let aside = self.point(shape, &aside)?.and_then(Result::ok);
                for point in ray.into_iter().chain(aside) {
                    if points.iter().all(|old| old.sizes != point.sizes) {
                        points.push(point);
                    }
                }
            }
        }
        if self.counter.reads_bytes {
            count_reading_by_words(&mut points);
        }
        Ok(Sweep {
            shape,
            points,
            levels,
            sizes: self.inputs.sizes,
            has_logarithm: self.counter.has_logarithm,
        })
    }

    /// One letter goes up to `top` and a little beyond, while the others stay.
    fn ray(
        &self,
        shape: usize,
        letter: usize,
        base: &[u64],
        top: u64,
    ) -> Result<Vec<Point>> {
        let is_fine = top <= SMALL / 2;
        let mut sizes = series(&self.inputs.letters[letter], is_fine);
        sizes.retain(|&size| {
            size <= if is_fine { top + 4 } else { top.saturating_mul(4) }
        });
        let stride = (sizes.len() / RAY).max(1);
        let sizes = sizes.into_iter().rev().step_by(stride).take(RAY).rev();
        let wanted = sizes.map(|size| {
            [&base[..letter], &[size], &base[letter + 1..]].concat()
        });
        self.climb(shape, &Vec::from_iter(wanted), self.counter.budget / 2)
    }
}

/// Reading a number is one step, though a hand-written reader takes one for each
/// digit. Its statements are those that never run more often than there are bytes.
fn count_reading_by_words(points: &mut [Point]) {
    let is_reading = |site: &&Site| {
        points.iter().all(|point| {
            point.count(site) <= (point.bytes + point.words) as f64
        }) && points[0].count(site) > (points[0].bytes / 2) as f64
    };
    let sites = points.first().into_iter().flat_map(|top| top.counts.0.keys());
    for site in Vec::from_iter(sites.filter(is_reading).cloned()) {
        for point in points.iter_mut() {
            point
                .counts
                .0
                .entry(site.clone())
                .and_modify(|count| *count = point.words.min(*count));
        }
    }
}

/// The points' sizes, and between each two their geometric mean.
fn with_halfway(points: &[Point]) -> Vec<Vec<u64>> {
    let mut series = vec![points[0].wanted.clone()];
    for pair in points.windows(2) {
        let sizes = pair[0].wanted.iter().zip(&pair[1].wanted);
        let mean = |(&low, &high): (&u64, &u64)| {
            (u128::from(low) * u128::from(high)).isqrt() as u64
        };
        series.extend([sizes.map(mean).collect(), pair[1].wanted.clone()]);
    }
    series
}
