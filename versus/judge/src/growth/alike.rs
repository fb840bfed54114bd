//! Counts every solution on one input, so that their steps can be compared.

use anyhow::Result;
use locale::say;
use runner::{Counts, Detail, Footprint, Work, os};

use super::inputs::Inputs;
use super::sweeper::Sweeper;
use crate::{Case, Dimension, Quantity, Submission, Suite, parallel};

/// A longer input takes too long to count.
const MOST_BYTES: usize = 2_000_000;

/// With fewer values, most of the steps may be those of a fixed table.
const FEWEST_VALUES: usize = 10_000;

/// A shape must run so much more of their code, to take an earlier one's place.
const BUSIER: f64 = 1.03;

/// Solutions' counts on one input.
pub struct Alike {
    /// Its sizes, in writing.
    pub sizes: String,
    pub shape: &'static str,
    pub counts: Vec<Option<Counts>>,
    pub footprints: Vec<Option<Footprint>>,
    /// Whether the input is large enough for the steps to explain a time.
    pub is_telling: bool,
}

impl Alike {
    /// On the largest input that all are quick on, in the shape that runs the
    /// most of their own code.
    pub(super) fn made_to_size(
        inputs: &Inputs,
        sweepers: &[Option<&Sweeper>],
        with_memory: bool,
    ) -> Result<Option<Self>> {
        let modest = parallel::map(sweepers, os::cores(), |sweeper| {
            sweeper.map_or(Ok(None), Sweeper::modest)
        })?;
        let least = |a: Vec<u64>, b: Vec<u64>| {
            a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()
        };
        let Some(wanted) = modest.into_iter().flatten().reduce(least) else {
            return Ok(None);
        };
        let mut best: Option<(f64, usize, Alike)> = None;
        for shape in
            (0..inputs.shapes.len()).filter(|&shape| inputs.is_drawn(shape))
        {
            let Some((_, sizes)) = inputs.case(shape, &wanted)? else {
                continue;
            };
            let counts = parallel::map(sweepers, os::cores(), |sweeper| {
                let point = sweeper.map_or(Ok(None), |sweeper| {
                    sweeper.point(shape, &wanted)
                })?;
                Ok(point.and_then(Result::ok).map(|point| point.counts))
            })?;
            let activity = activity(&counts);
            if best.as_ref().is_none_or(|(most, ..)| activity > BUSIER * most) {
                let alike = Self {
                    sizes: written(&inputs.letters, &sizes),
                    shape: inputs.shapes[shape],
                    counts,
                    footprints: Vec::new(),
                    is_telling: true,
                };
                best = Some((activity, shape, alike));
            }
        }
        let Some((_, shape, alike)) = best else { return Ok(None) };
        let footprints = parallel::map(sweepers, os::cores(), |sweeper| {
            match sweeper.filter(|_| with_memory) {
                Some(sweeper) => Ok(sweeper
                    .footprint(shape, &wanted, Detail::Lines)?
                    .map(|(_, footprint)| footprint)),
                None => Ok(None),
            }
        })?;
        Ok(Some(Alike { footprints, ..alike }))
    }

    /// Where inputs cannot be made to size, the largest that was judged will do.
    pub(super) fn judged(
        suite: &Suite,
        submissions: &[&Submission],
    ) -> Result<Option<Self>> {
        let light = suite.light_entries()?.into_iter().map(|(case, _)| case);
        let executors = submissions.iter().flat_map(|own| &own.executor);
        let run = executors.flat_map(|own| own.times()).map(|(_, case)| case);
        let cases =
            light.chain(run).filter(|case| case.text.len() <= MOST_BYTES);
        let Some(case) =
            cases.max_by_key(|case| (case.text.len(), case.text.clone()))
        else {
            return Ok(None);
        };
        let values = case.text.split_whitespace().count();
        Ok(Some(Self {
            sizes: say!("{values} values", "값 {values}개"),
            shape: "judged",
            counts: counts(submissions, &case)?,
            footprints: vec![None; submissions.len()],
            is_telling: values >= FEWEST_VALUES,
        }))
    }
}

/// It rises with each statement that runs, and only slowly with how often.
fn activity(counts: &[Option<Counts>]) -> f64 {
    let sites = counts.iter().flatten().flat_map(|counts| &counts.0);
    let own = sites.filter(|(site, _)| site.work == Work::Own);
    own.map(|(_, &count)| (count as f64).ln_1p()).sum()
}

fn written(letters: &[Dimension], sizes: &[u64]) -> String {
    let pairs = letters.iter().zip(sizes);
    let shown = pairs.filter(|(letter, _)| letter.quantity != Quantity::Values);
    let texts = shown.map(|(letter, size)| format!("{} = {size}", letter.name));
    Vec::from_iter(texts).join(", ")
}

/// These solutions' counts on one case.
pub fn counts(
    submissions: &[&Submission],
    case: &Case,
) -> Result<Vec<Option<Counts>>> {
    parallel::map(submissions, os::cores(), |submission| {
        submission
            .counter()?
            .map_or(Ok(None), |counter| Ok(counter.count(&case.text)?.ok()))
    })
}
