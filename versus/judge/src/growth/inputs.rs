//! Inputs with a size for each letter, and the series in which those sizes grow.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Result;

use super::term::MOST_LETTERS;
use crate::{Case, Dimension, Quantity, Suite};

/// Up to this size, every size is tried.
pub const SMALL: u64 = 32;

/// Values with a lower bound than this are as good as constants.
const LARGE_VALUES: u64 = 1000;

/// The most shapes that are taken from a search.
const MOST_SEARCHED: usize = 12;

/// A shape is taken to be legal if it is so on the later half of these levels.
const TRIAL_LEVELS: usize = 8;

const GENERATED: &str = "generator";

/// A case, and the size that each letter came to have.
pub type SizedCase = (Case, Vec<u64>);

/// A shape, and the size that is wanted of each letter.
type Order = (usize, Vec<u64>);

pub struct Inputs<'a> {
    suite: &'a Suite<'a>,
    dimensions: Vec<Dimension>,
    /// Which of those vary. The others stay at their limits.
    places: Vec<usize>,
    pub letters: Vec<Dimension>,
    /// The first so many letters say how long the input is. The rest only say
    /// how large its numbers are.
    pub sizes: usize,
    /// Those that are drawn, then any generator's, and then a search's.
    pub shapes: Vec<&'static str>,
    /// The first shape whose inputs are legal.
    pub plain: usize,
    drawn: usize,
    made: Mutex<HashMap<Order, Arc<OnceLock<Option<SizedCase>>>>>,
}

impl<'a> Inputs<'a> {
    /// `None` if the problem's inputs have no size to grow.
    pub fn new(suite: &'a Suite<'a>) -> Result<Option<Self>> {
        let Some(mut inputs) = Self::of_any_shape(suite) else {
            return Ok(None);
        };
        let mut trials = inputs.diagonal(inputs.sizes, false);
        trials.truncate(TRIAL_LEVELS);
        trials.drain(..trials.len() / 2);
        'shapes: for shape in 0..inputs.shapes.len() {
            for sizes in &trials {
                if inputs.case(shape, sizes)?.is_none() {
                    continue 'shapes;
                }
            }
            inputs.plain = shape;
            break;
        }
        Ok(Some(inputs))
    }

    fn of_any_shape(suite: &'a Suite<'a>) -> Option<Self> {
        let (dimensions, mut shapes) = suite.task.scaler()?.dimensions();
        let has_room = |&at: &usize| {
            let Dimension { name, least, most, quantity } = &dimensions[at];
            let is_word = name.starts_with("len(") && dimensions.len() > 1;
            let smallest = match quantity {
                Quantity::Values => LARGE_VALUES,
                _ if is_word => 2 * SMALL,
                _ => 6,
            };
            *most >= smallest.max(least.saturating_mul(2))
        };
        let mut places = Vec::from_iter((0..dimensions.len()).filter(has_room));
        places.sort_by_key(|&at| dimensions[at].quantity);
        places.truncate(MOST_LETTERS);
        let letters =
            Vec::from_iter(places.iter().map(|&at| dimensions[at].clone()));
        let first = letters.first()?.quantity;
        let sizes =
            letters.iter().filter(|letter| letter.quantity == first).count();
        let drawn = shapes.len();
        shapes.extend(suite.has_generator().then_some(GENERATED));
        shapes.extend(
            suite.costly.iter().take(MOST_SEARCHED).map(|_| "searched"),
        );
        Some(Self {
            suite,
            dimensions,
            places,
            letters,
            sizes,
            shapes,
            plain: 0,
            drawn,
            made: Mutex::default(),
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.letters.iter().map(|letter| letter.name.clone()).collect()
    }

    pub fn limits(&self) -> Vec<u64> {
        self.letters.iter().map(|letter| letter.most).collect()
    }

    /// Whether each letter can be set apart from the others in this shape.
    pub fn is_drawn(&self, shape: usize) -> bool {
        shape < self.drawn
    }

    /// The sizes as the first `growing` letters climb together to their limits.
    /// Each is the same power of its limit, so none starts too small to vary.
    pub fn diagonal(&self, growing: usize, is_fine: bool) -> Vec<Vec<u64>> {
        let widest =
            self.letters[..growing].iter().max_by_key(|letter| letter.most);
        let Some(widest) = widest else { return Vec::new() };
        let levels = series(widest, is_fine).into_iter().map(|size| {
            let power = (size as f64).ln() / (widest.most as f64).ln();
            let letters = self.letters.iter().enumerate();
            Vec::from_iter(letters.map(|(at, letter)| {
                let wanted = if at < growing {
                    (letter.most as f64).powf(power)
                } else {
                    letter.most as f64
                };
                let distance = |&size: &u64| {
                    ((size as f64 / wanted).ln().abs() * 1e6) as u64
                };
                let series = series(
                    letter,
                    is_fine && at < growing && wanted <= 2.0 * SMALL as f64,
                );
                series.into_iter().min_by_key(distance).unwrap_or(letter.most)
            }))
        });
        levels.collect()
    }

    pub fn case(
        &self,
        shape: usize,
        sizes: &[u64],
    ) -> Result<Option<SizedCase>> {
        let slot = self
            .made
            .lock()
            .expect("no worker panics")
            .entry((shape, sizes.into()))
            .or_default()
            .clone();
        let sized = slot.get_or_init(|| self.make(shape, sizes));
        let is_valid = sized
            .as_ref()
            .map_or(Ok(false), |(case, _)| self.suite.is_valid(case))?;
        Ok(sized.clone().filter(|_| is_valid))
    }

    fn make(&self, shape: usize, sizes: &[u64]) -> Option<SizedCase> {
        let Suite { task, options, costly, .. } = self.suite;
        let (case, all) = match shape.checked_sub(self.drawn) {
            Some(other) => {
                let size = *sizes[..self.sizes].iter().max()?;
                let case = match other
                    .checked_sub(self.suite.has_generator().into())
                {
                    Some(searched) => {
                        task.mutator()?.repeated(&costly[searched], size)?
                    }
                    None => {
                        task.read(
                            &self.suite.generate(options.seed, size).ok()??,
                        )
                        .ok()?
                        .0
                    }
                };
                let all = task.mutator()?.sizes(&case)?;
                // A recipe cannot make a size smaller than its parent's.
                let mut lengths =
                    self.places[..self.sizes].iter().map(|&at| all[at]);
                if lengths.any(|length| length > 2 * size) {
                    return None;
                }
                (case, all)
            }
            None => {
                let mut all = Vec::from_iter(
                    self.dimensions.iter().map(|dimension| dimension.most),
                );
                self.places
                    .iter()
                    .zip(sizes)
                    .for_each(|(&at, &size)| all[at] = size);
                task.scaler()?.sized(options.seed, shape, &all)?
            }
        };
        Some((case, self.places.iter().map(|&at| all[at]).collect()))
    }
}

/// A letter's sizes, from the least. They go down from the limit by halves, so
/// that a power of two is always as far off; or one by one, if `is_fine`.
pub fn series(
    &Dimension { least, most, .. }: &Dimension,
    is_fine: bool,
) -> Vec<u64> {
    let step = match most {
        _ if is_fine || most <= SMALL => {
            return (least.max(2)..=most.min(2 * SMALL).max(least)).collect();
        }
        ..=2000 => 2f64.sqrt(),
        2001..=10_000_000 => 2.0,
        _ => 4.0,
    };
    let sizes =
        std::iter::successors(Some(most as f64), |size| Some(size / step));
    let sizes = sizes
        .map(|size| (size.round() as u64).min(most))
        .take_while(|&size| size >= least.max(3));
    let mut sizes = Vec::from_iter(sizes);
    sizes.dedup();
    sizes.reverse();
    sizes
}
