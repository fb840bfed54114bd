//! Looks for a large input on which a solution is slow, or the answer is large.
//!
//! Recipes are bred at a small size. The best go on to ever larger ones, and the
//! last is built at the limits, as in Singularity (Wei et al., 2018).

use std::cmp::Reverse;

use anyhow::Result;
use runner::os;
use runner::trace::Trace;

use super::corpus::{Corpus, hash, magnitude};
use super::subject::{Role, Subject};
use crate::{Case, Quantity, Recipe, Suite, parallel};

/// Each size, and how many recipes are tried at it.
const ROUNDS: [(u64, usize); 4] = [(64, 96), (256, 8), (1024, 2), (4096, 1)];

/// At the first size, so many of the best recipes are varied, so many times.
const ELITE: usize = 6;
const OFFSPRING: usize = 36;
const GENERATIONS: usize = 3;

const MOST_BLOCKS: usize = 3;

/// A larger parent would outweigh its repeated blocks at the first size.
const MOST_PARENT_SIZE: u64 = 40;

/// Of inputs longer than this, only so many are kept.
const LONG_BYTES: usize = 2500;
const MOST_LONG: usize = 2;

/// Says how large a case is, by its values or by any count that it states.
pub struct Sizer<'a> {
    suite: &'a Suite<'a>,
    /// The places of the counts among the dimensions.
    counts: Vec<usize>,
}

impl<'a> Sizer<'a> {
    pub fn new(suite: &'a Suite<'a>) -> Self {
        let dimensions = suite
            .task
            .scaler()
            .into_iter()
            .flat_map(|scaler| scaler.dimensions().0);
        let counts = dimensions
            .enumerate()
            .filter(|(_, dimension)| dimension.quantity == Quantity::Count);
        Self { suite, counts: counts.map(|(at, _)| at).collect() }
    }

    pub fn size(&self, case: &Case) -> u64 {
        let sizes =
            self.suite.task.mutator().and_then(|mutator| mutator.sizes(case));
        let counts = sizes
            .iter()
            .flat_map(|sizes| self.counts.iter().map(|&at| sizes[at]));
        counts.fold(case.weight.0, u64::max)
    }
}

/// A recipe, and what was measured on its last input.
struct Rated {
    recipe: Recipe,
    values: u64,
    measure: u64,
}

/// Looks for the recipe that makes a measure of one program's traces greatest.
struct Breeder<'a> {
    suite: &'a Suite<'a>,
    subject: &'a Subject<'a>,
    measure: fn(&Trace) -> u64,
    generations: usize,
}

/// The large inputs that are worth a real run, and how the costly ones are made.
pub fn inputs(
    suite: &Suite,
    subjects: &[Subject],
    corpus: &Corpus,
) -> Result<(Vec<Case>, Vec<Recipe>)> {
    let open = subjects
        .iter()
        .enumerate()
        .filter(|(_, subject)| subject.is_open() && !subject.is_stuck());
    let open = Vec::from_iter(open);
    let endless =
        parallel::map(&open, os::cores(), |(_, subject)| endless(subject))?;
    let slowest = parallel::map(&open, os::cores(), |&(at, subject)| {
        let unfinished =
            subject.unfinished.iter().map(|(_, case)| case.clone());
        let parents = Vec::from_iter(unfinished.chain(corpus.costliest(at)));
        Breeder {
            suite,
            subject,
            measure: |trace| trace.steps,
            generations: GENERATIONS,
        }
        .best(&parents)
    })?;
    let mut slowest = Vec::from_iter(slowest.into_iter().flatten());
    slowest.sort_by_key(|rated| Reverse(rated.measure / rated.values.max(1)));

    let solvers = subjects.iter().filter(|subject| {
        !subject.is_stuck()
            && (subject.is_open() || matches!(subject.role, Role::Reference))
    });
    let fastest = solvers.rev().max_by_key(|subject| subject.tracer.speed);
    let greatest =
        fastest.map(|subject| greatest_answer(suite, subject, corpus));
    let mut long = 0;
    let built =
        slowest.iter().filter_map(|rated| largest(suite, &rated.recipe));
    let costly = built.take_while(|case| {
        long += usize::from(case.text.len() > LONG_BYTES);
        long <= MOST_LONG
    });
    let large = greatest
        .transpose()?
        .flatten()
        .into_iter()
        .chain(endless.into_iter().flatten())
        .chain(costly);
    let large = large.map(Case::into_heavy).collect();
    Ok((large, slowest.into_iter().map(|rated| rated.recipe).collect()))
}

/// A small input that it does not finish even with far more steps.
fn endless(subject: &Subject) -> Result<Option<Case>> {
    for (_, case) in &subject.unfinished {
        let traces = subject
            .executor
            .instrumented
            .trace(&[case], subject.tracer.speed / 3)?;
        if traces.iter().any(|trace| trace.output().is_none()) {
            return Ok(Some(case.clone()));
        }
    }
    Ok(None)
}

/// An input whose answer may be too large for a type, or for an "infinity".
fn greatest_answer(
    suite: &Suite,
    subject: &Subject,
    corpus: &Corpus,
) -> Result<Option<Case>> {
    let measure =
        |trace: &Trace| trace.output().and_then(magnitude).unwrap_or(0);
    let best = Breeder { suite, subject, measure, generations: 0 }
        .best(&corpus.greatest())?;
    Ok(best.and_then(|rated| largest(suite, &rated.recipe)))
}

/// The rules may not allow a recipe all the way to the limit.
fn largest(suite: &Suite, recipe: &Recipe) -> Option<Case> {
    (6..=20)
        .rev()
        .find_map(|bits| suite.task.mutator()?.repeated(recipe, 1 << bits))
}

impl Breeder<'_> {
    fn best(&self, parents: &[Case]) -> Result<Option<Rated>> {
        let sizer = Sizer::new(self.suite);
        let parents = Vec::from_iter(
            parents.iter().filter(|case| sizer.size(case) <= MOST_PARENT_SIZE),
        );
        let (size, count) = ROUNDS[0];
        let drawn = parents.iter().cycle().take(count).enumerate().map(
            |(at, &parent)| {
                let blocks = 1 + at / parents.len() % MOST_BLOCKS;
                let seeds =
                    (0..blocks).map(|block| self.random((at, block, 0)));
                Recipe { parent: parent.clone(), seeds: seeds.collect() }
            },
        );
        let mut best = self.rate(drawn.collect(), size, count)?;
        for generation in 1..=self.generations {
            best.truncate(ROUNDS[1].1);
            let elite =
                best.iter().take(ELITE).cycle().take(OFFSPRING).enumerate();
            let offspring = elite.map(|(at, rated)| {
                varied(&rated.recipe, self.random((at, 0, generation)))
            });
            best.extend(self.rate(offspring.collect(), size, count)?);
            best.sort_by_key(|rated| Reverse(rated.measure));
        }
        for (size, count) in ROUNDS.into_iter().skip(1) {
            // Recipes that measure the same are most likely one and the same.
            best.dedup_by_key(|rated| (rated.values, rated.measure));
            let recipes =
                best.iter().take(count).map(|rated| rated.recipe.clone());
            let larger = self.rate(recipes.collect(), size, count)?;
            if larger.first().is_none_or(|first| first.values <= best[0].values)
            {
                break;
            }
            best = larger;
        }
        Ok(best.into_iter().next().filter(|rated| rated.measure > 0))
    }

    fn random(&self, place: (usize, usize, usize)) -> u64 {
        hash((self.suite.options.seed, place))
    }

    /// Those that make a legal input, the best first. So many `sharers` have a
    /// second's steps between them.
    fn rate(
        &self,
        recipes: Vec<Recipe>,
        size: u64,
        sharers: usize,
    ) -> Result<Vec<Rated>> {
        let made = recipes.into_iter().filter_map(|recipe| {
            Some((self.suite.task.mutator()?.repeated(&recipe, size)?, recipe))
        });
        let (cases, recipes): (Vec<_>, Vec<_>) = made.unzip();
        let traces = self.subject.executor.instrumented.trace_once(
            &Vec::from_iter(&cases),
            self.subject.tracer.speed / (sharers as u64 + 1),
        )?;
        let rated = recipes.into_iter().zip(cases.iter().zip(&traces));
        let mut rated =
            Vec::from_iter(rated.map(|(recipe, (case, trace))| Rated {
                recipe,
                values: case.weight.0,
                measure: (self.measure)(trace),
            }));
        rated.sort_by_key(|rated| Reverse(rated.measure));
        Ok(rated)
    }
}

/// With one block drawn anew, or one more.
fn varied(recipe: &Recipe, seed: u64) -> Recipe {
    let mut recipe = recipe.clone();
    let places = MOST_BLOCKS.min(recipe.seeds.len() + 1);
    match recipe.seeds.get_mut(hash(seed) as usize % places) {
        Some(old) => *old = seed,
        None => recipe.seeds.push(seed),
    }
    recipe
}
