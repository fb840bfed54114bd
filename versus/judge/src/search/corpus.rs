//! The inputs that are worth changing: for each feature that a run can have,
//! one input that has it. The rarer the feature, the more often it is picked.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use runner::trace::{Comparison, Trace};

use crate::{Case, Parent};

/// How many inputs are kept for one answer.
const ANSWER_SLOTS: u64 = 16;

/// So many features are drawn, and the rarest is picked.
const TOURNAMENT: usize = 4;

/// A pick counts as this many sightings.
const PICK: u64 = 3;

/// Each but the last three is of the program with the first number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    /// A site ran, about so often.
    Site(usize, u32, u32),
    /// A comparison had this outcome, about so often.
    Outcome(usize, u32, usize, u32),
    Defect(usize, usize),
    /// All the comparisons' outcomes together.
    Path(usize, u64),
    /// The sides of a comparison came nearest.
    Gap(usize, u32),
    /// It took the most steps for an input of about this size.
    Cost(usize, u32),
    Answer(u64, u64),
    /// Its answer is the largest, for an input of about this size.
    Magnitude(u32),
    Sample(u64),
}

/// The features of one kind: the most that are kept, and how many picks in
/// twenty are theirs. The picks left over are new inputs.
const POOLS: [(usize, u64); 7] =
    [(20_000, 5), (1500, 3), (2000, 2), (500, 1), (400, 3), (64, 2), (100, 2)];

impl Feature {
    fn pool(self) -> usize {
        match self {
            Self::Site(..) | Self::Outcome(..) | Self::Defect(..) => 0,
            Self::Path(..) => 1,
            Self::Gap(..) => 2,
            Self::Cost(..) => 3,
            Self::Answer(..) => 4,
            Self::Magnitude(_) => 5,
            Self::Sample(_) => 6,
        }
    }
}

#[derive(Clone)]
struct Witness {
    case: Case,
    /// The sides of its comparisons.
    operands: Arc<[[i64; 2]]>,
}

struct Entry {
    feature: Feature,
    witness: Witness,
    /// The lower the better.
    score: u64,
    sightings: u64,
    picks: u64,
}

pub struct Corpus {
    pools: [Vec<Entry>; POOLS.len()],
    places: HashMap<Feature, usize>,
    last_pick: Option<Case>,
    state: u64,
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// The largest number in an output.
pub fn magnitude(output: &str) -> Option<u64> {
    output.split(|mark: char| !mark.is_ascii_digit()).flat_map(str::parse).max()
}

/// Counts of one order of magnitude are alike, except for the first few.
fn order(count: u64) -> u32 {
    if count < 4 { count as u32 } else { 2 + count.ilog2() }
}

impl Corpus {
    pub fn new(seed: u64) -> Self {
        Self {
            pools: Default::default(),
            places: HashMap::new(),
            last_pick: None,
            state: seed,
        }
    }

    fn below(&mut self, count: u64) -> u64 {
        self.state = hash(self.state);
        self.state % count.max(1)
    }

    pub fn add_sample(&mut self, case: &Case) {
        let witness = Witness { case: case.clone(), operands: Arc::default() };
        self.note(Feature::Sample(hash(&case.text)), 0, 1, &witness);
    }

    /// `traces` are of the programs with these numbers. The `size` is the count
    /// of its values, or any count that it states, such as that of the vertices.
    pub fn offer(
        &mut self,
        case: &Case,
        size: u64,
        traces: &[(usize, &Trace)],
        answer: Option<&str>,
    ) {
        let comparisons =
            traces.iter().flat_map(|(_, trace)| &trace.comparisons);
        let operands = comparisons
            .map(|comparison| comparison.nearest)
            .filter(|[left, right]| left != right);
        let witness =
            &Witness { case: case.clone(), operands: operands.collect() };
        for &(program, trace) in traces {
            for &(site, count) in &trace.hits {
                self.note(
                    Feature::Site(program, site, order(count)),
                    0,
                    1,
                    witness,
                );
            }
            for defect in &trace.defects {
                self.note(Feature::Defect(program, defect.line), 0, 1, witness);
            }
            for &Comparison { id, outcomes, nearest } in &trace.comparisons {
                for (outcome, count) in outcomes.into_iter().enumerate() {
                    self.note(
                        Feature::Outcome(program, id, outcome, order(count)),
                        0,
                        1,
                        witness,
                    );
                }
                if nearest[0] != nearest[1] {
                    let witness = &Witness {
                        case: case.clone(),
                        operands: [nearest].into(),
                    };
                    // It is of less interest once the sides have met.
                    self.note(
                        Feature::Gap(program, id),
                        nearest[0].abs_diff(nearest[1]),
                        outcomes[1].min(1),
                        witness,
                    );
                }
            }
            let path = trace.comparisons.iter().map(|comparison| {
                hash((
                    comparison.id,
                    comparison.outcomes.map(|count| count > 0),
                ))
            });
            self.note(
                Feature::Path(program, path.fold(0, u64::wrapping_add)),
                0,
                1,
                witness,
            );
            self.note(
                Feature::Cost(program, order(size)),
                !trace.steps,
                0,
                witness,
            );
        }
        if let Some(answer) = answer {
            if let Some(largest) = magnitude(answer) {
                self.note(
                    Feature::Magnitude(order(size)),
                    !largest,
                    0,
                    witness,
                );
            }
            self.note(
                Feature::Answer(
                    hash(answer.trim()),
                    hash(&case.text) % ANSWER_SLOTS,
                ),
                0,
                1,
                witness,
            );
        }
    }

    fn note(
        &mut self,
        feature: Feature,
        score: u64,
        sightings: u64,
        witness: &Witness,
    ) {
        let pool = feature.pool();
        let Some(&at) = self.places.get(&feature) else {
            if self.pools[pool].len() < POOLS[pool].0 {
                self.places.insert(feature, self.pools[pool].len());
                self.pools[pool].push(Entry {
                    feature,
                    witness: witness.clone(),
                    score,
                    sightings,
                    picks: 0,
                });
            }
            return;
        };
        let chance = self.below(u64::MAX);
        let entry = &mut self.pools[pool][at];
        entry.sightings += sightings;
        // Among equals it drifts, and mostly towards the lighter.
        let odds = if witness.case.weight.0 < entry.witness.case.weight.0 {
            4
        } else {
            entry.sightings + 1
        };
        if score < entry.score
            || score == entry.score && chance.is_multiple_of(odds)
        {
            entry.picks *= u64::from(score == entry.score);
            (entry.witness, entry.score) = (witness.clone(), score);
        }
    }

    pub fn pick(&mut self) -> Parent {
        let (feature, own) = self.pick_witness().unzip();
        let last = self.last_pick.take();
        let mate =
            feature.and_then(|feature| self.same_answer(feature)).or(last);
        let (case, operands) =
            own.map(|witness| (witness.case, witness.operands)).unzip();
        self.last_pick.clone_from(&case);
        Parent {
            case,
            operands: operands.unwrap_or_default(),
            mate,
            seed: self.below(u64::MAX),
        }
    }

    /// Another input with the answer that this feature stands for, if it does.
    fn same_answer(&mut self, feature: Feature) -> Option<Case> {
        let Feature::Answer(answer, own) = feature else { return None };
        let first = self.below(ANSWER_SLOTS);
        let slots =
            (first..first + ANSWER_SLOTS).map(|slot| slot % ANSWER_SLOTS);
        let mut others = slots.filter(|&slot| slot != own);
        let &at = others
            .find_map(|slot| self.places.get(&Feature::Answer(answer, slot)))?;
        Some(self.pools[feature.pool()][at].witness.case.clone())
    }

    fn pick_witness(&mut self) -> Option<(Feature, Witness)> {
        let mut share = self.below(20);
        let pool = POOLS.iter().position(|&(_, picks)| {
            share.checked_sub(picks).map(|rest| share = rest).is_none()
        });
        let pool = pool.filter(|&pool| !self.pools[pool].is_empty())?;
        let drawn = [(); TOURNAMENT]
            .map(|()| self.below(self.pools[pool].len() as u64) as usize);
        let entries = &mut self.pools[pool];
        let rarest = drawn
            .into_iter()
            .min_by_key(|&at| entries[at].sightings + PICK * entries[at].picks);
        let entry = &mut entries[rarest?];
        entry.picks += 1;
        Some((entry.feature, entry.witness.clone()))
    }

    /// The inputs that cost a program most for their size, the smallest first.
    pub fn costliest(&self, program: usize) -> Vec<Case> {
        self.witnesses(|feature| matches!(feature, Feature::Cost(own, _) if own == program))
    }

    /// The same for the largest answers.
    pub fn greatest(&self) -> Vec<Case> {
        self.witnesses(|feature| matches!(feature, Feature::Magnitude(_)))
    }

    fn witnesses(&self, is_wanted: impl Fn(Feature) -> bool) -> Vec<Case> {
        let entries = self
            .pools
            .iter()
            .flatten()
            .filter(|entry| is_wanted(entry.feature));
        let mut cases =
            Vec::from_iter(entries.map(|entry| entry.witness.case.clone()));
        cases.sort_by_key(|case| case.weight);
        cases
    }

    /// Inputs with the rarest features, the lightest first.
    pub fn rarest(&self, most: usize) -> Vec<Case> {
        let mut entries = Vec::from_iter(self.pools.iter().flatten());
        // A line that was reached must be reached by the unedited program too.
        let mut sites = HashSet::new();
        entries.sort_by_key(|entry| entry.sightings);
        let (first, rest): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| matches!(entry.feature, Feature::Site(program, site, _) if sites.insert((program, site))));
        let mut seen = HashSet::new();
        let cases = first
            .into_iter()
            .chain(rest)
            .map(|entry: &Entry| &entry.witness.case)
            .filter(|case| seen.insert(&case.text));
        let mut cases = Vec::from_iter(cases.take(most).cloned());
        cases.sort_by_key(|case| case.weight);
        cases
    }
}
