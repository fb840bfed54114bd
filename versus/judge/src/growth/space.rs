//! How the most memory that a solution holds at once grows with its input.

use anyhow::Result;
use runner::{Detail, Footprint};

use super::design::Design;
use super::formula::Formula;
use super::inputs::Inputs;
use super::space_fit::{self, Memory};
use super::sweep::{Point, Sweep};
use super::sweeper::Sweeper;
use super::term::Term;

/// How many points of the diagonal are measured.
const LEVELS: std::ops::RangeInclusive<usize> = 4..=8;

/// Shapes are compared at this level, counted from the top. One must hold so many
/// times what an earlier one does, to take its place.
const COMPARED_LEVEL: usize = 2;
const LARGER: f64 = 1.25;

/// Each letter alone is made so many times smaller.
const DIVISORS: [u64; 2] = [3, 16];

/// Along the diagonal, a ratio that gains less than this keeps step.
const STEADY: f64 = 2.0;

#[derive(Clone)]
pub struct Space {
    pub formula: Option<Formula>,
    /// The kind of input on which it holds the most.
    pub shape: &'static str,
    /// The first letter's largest size that was measured, and the memory there.
    pub size: u64,
    pub footprint: Footprint,
    /// What it holds even on the smallest input.
    pub fixed_bytes: u64,
    /// Whether a function's result alone grows as fast.
    pub is_result: bool,
}

/// A sweep, with the memory at each of its points.
struct Measured {
    sweep: Sweep,
    footprints: Vec<Footprint>,
}

impl Measured {
    fn series(&self, part: fn(&Footprint) -> u64) -> Vec<f64> {
        self.footprints.iter().map(|footprint| part(footprint) as f64).collect()
    }

    /// Whether its peak keeps step with these values, or falls behind.
    fn keeps_within(&self, bound: &[f64]) -> bool {
        let peaks = space_fit::net(&self.series(Footprint::peak));
        let half = self.sweep.levels / 2;
        peaks[0] * bound[half] <= STEADY * peaks[half].max(1.0) * bound[0]
    }

    fn is_bounded_by(&self, terms: &[Term]) -> bool {
        self.keeps_within(&Design::new(&self.sweep).sum(terms))
    }

    fn terms(&self, time: &[Term]) -> Option<Vec<Term>> {
        let design = &Design::new(&self.sweep);
        let stack = self.series(|footprint| footprint.stack);
        let heap = self.series(|footprint| footprint.heap);
        let of_stack = space_fit::terms(design, &stack, Memory::Stack, time);
        let of_heap = space_fit::terms(design, &heap, Memory::Heap, time);
        match (of_stack, of_heap) {
            (Some(stack), Some(heap)) => Some([stack, heap].concat()),
            (Some(terms), None) | (None, Some(terms)) => Some(terms)
                .filter(|terms| !terms.is_empty())
                .filter(|terms| self.is_bounded_by(terms)),
            (None, None) => None,
        }
    }
}

pub struct Gauge<'a> {
    pub inputs: &'a Inputs<'a>,
    pub sweeper: &'a Sweeper<'a>,
    /// The terms of its time.
    pub time: &'a [Term],
}

impl Gauge<'_> {
    /// `counted` has its steps, from the plainest shape to the costliest.
    pub fn space(&self, counted: &[Sweep]) -> Result<Option<Space>> {
        let levels = self.sweeper.cheap_levels(&counted[0], *LEVELS.end());
        // A runtime's first run keeps things that no later one makes.
        if let Some(least) = levels.last() {
            self.sweeper.footprint(counted[0].shape, least, Detail::Lines)?;
        }
        let Some(plain) = self.sweep(counted[0].shape, &levels)? else {
            return Ok(None);
        };
        // A shape that takes far more steps would not end in time at those sizes.
        let levels = counted
            .iter()
            .map(|sweep| self.sweeper.cheap_levels(sweep, *LEVELS.end()));
        let levels = levels
            .filter(|levels| levels.len() >= *LEVELS.start())
            .min_by_key(|levels| levels[0].clone())
            .unwrap_or_default();
        let worst = match self.largest_shape(plain.sweep.shape, &levels)? {
            Some(shape) => self.sweep(shape, &levels)?,
            None => None,
        };
        let terms = match (plain.terms(self.time), &worst) {
            (Some(known), Some(worst)) if !worst.is_bounded_by(&known) => {
                worst.terms(self.time).map(|more| [known, more].concat())
            }
            // A random tree's depth is too uneven to fit, but a chain's bounds it.
            (None, Some(worst)) => worst.terms(self.time).filter(|terms| {
                !terms.is_empty() && plain.is_bounded_by(terms)
            }),
            (terms, _) => terms,
        };
        let worst = worst.as_ref().unwrap_or(&plain);
        let (shape, top) = (worst.sweep.shape, &worst.sweep.points[0]);
        let by_line =
            self.sweeper.footprint(shape, &top.wanted, Detail::Lines)?;
        let Footprint { held, allocated, .. } = by_line.unwrap_or_default().1;
        let is_result = [&plain, worst].iter().any(|measured| {
            let results =
                space_fit::net(&measured.series(|footprint| footprint.result));
            results[0] > 4.0 * measured.sweep.levels as f64
                && measured.keeps_within(&results)
        });
        let peaks = plain.footprints.iter().map(Footprint::peak);
        Ok(Some(Space {
            is_result: is_result
                && terms.as_ref().is_none_or(|terms| !terms.is_empty()),
            formula: terms
                .map(|terms| Formula::new(&terms, self.inputs.names())),
            shape: self.inputs.shapes[shape],
            size: top.sizes[0],
            footprint: Footprint {
                held,
                allocated,
                ..worst.footprints[0].clone()
            },
            fixed_bytes: peaks.min().unwrap_or(0),
        }))
    }

    /// The shape that holds clearly more than the `plain` one, if any does.
    fn largest_shape(
        &self,
        plain: usize,
        levels: &[Vec<u64>],
    ) -> Result<Option<usize>> {
        let (Some(wanted), Some(least)) =
            (levels.get(COMPARED_LEVEL), levels.last())
        else {
            return Ok(None);
        };
        let peak = |shape, wanted| -> Result<f64> {
            let measured =
                self.sweeper.footprint(shape, wanted, Detail::Peaks)?;
            Ok(measured.map_or(0.0, |(_, footprint)| footprint.peak() as f64))
        };
        let fixed = peak(plain, least)?;
        let mut largest =
            (None, (peak(plain, wanted)? - fixed).max(space_fit::SLIGHT_BYTES));
        for shape in
            (plain + 1..).take_while(|&shape| self.inputs.is_drawn(shape))
        {
            let bytes = peak(shape, wanted)? - fixed;
            if bytes > LARGER * largest.1 {
                largest = (Some(shape), bytes);
            }
        }
        Ok(largest.0)
    }

    /// The diagonal, and then its top with each letter smaller by itself.
    fn sweep(
        &self,
        shape: usize,
        levels: &[Vec<u64>],
    ) -> Result<Option<Measured>> {
        let sweep = Sweep {
            shape,
            points: Vec::new(),
            levels: 0,
            sizes: self.inputs.sizes,
            has_logarithm: false,
        };
        let mut measured = Measured { sweep, footprints: Vec::new() };
        for wanted in levels {
            self.add(&mut measured, wanted)?;
        }
        measured.sweep.levels = measured.footprints.len();
        if measured.sweep.levels < *LEVELS.start() {
            return Ok(None);
        }
        let top = measured.sweep.points[0].wanted.clone();
        let varied = Vec::from_iter((0..top.len()).filter(|&letter| {
            letter < self.sweeper.growing
                || self.time.iter().any(|term| term.0[letter].halves > 0)
        }));
        for &letter in varied.iter().filter(|_| varied.len() > 1) {
            for divisor in DIVISORS {
                let mut wanted = top.clone();
                wanted[letter] = (top[letter] / divisor)
                    .max(self.inputs.letters[letter].least)
                    .max(2);
                self.add(&mut measured, &wanted)?;
            }
        }
        Ok(Some(measured))
    }

    fn add(&self, measured: &mut Measured, wanted: &[u64]) -> Result<()> {
        let Measured { sweep, footprints } = measured;
        if let Some((sizes, footprint)) =
            self.sweeper.footprint(sweep.shape, wanted, Detail::Peaks)?
            && sweep.points.iter().all(|point| point.sizes != sizes)
        {
            sweep.points.push(Point {
                wanted: wanted.into(),
                sizes,
                ..Point::default()
            });
            footprints.push(footprint);
        }
        Ok(())
    }
}
