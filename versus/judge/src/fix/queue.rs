//! The edits that wait to be tried, the likeliest for their cost first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use edits::{Candidate, Ingredients, Kind};
use runner::{Source, Syntax, outside_effect};

use super::examples::Examples;

/// An edit that needs a build of its own costs as much as this many others.
const OWN_BUILD: usize = 80;

/// A second edit is this much less likely than a first, and this much likelier
/// if it is of the same kind or on the same line.
const SECOND: f64 = 0.1;
const RELATED: f64 = 4.0;

/// How many edits are followed up after each round.
const MOST_FOLLOWED: usize = 3;

/// The source that an edit is made to.
pub struct Base {
    pub source: Source,
    /// The edit that it has had already.
    first: Option<Candidate>,
    /// The examples that it fails.
    pub failing: Vec<usize>,
}

pub struct Attempt {
    pub base: Arc<Base>,
    pub candidate: Candidate,
    /// The candidate's line, in the member's own source.
    line: usize,
    priority: f64,
    cost: usize,
}

impl Attempt {
    pub fn source(&self) -> Source {
        self.base
            .source
            .with_text(self.candidate.edit.apply(&self.base.source.text))
    }

    pub fn edits(&self) -> Vec<(Kind, usize)> {
        let first =
            self.base.first.iter().filter(|first| !self.overwrites(first));
        let first = first.map(|first| (first.kind, first.line));
        first.chain([(self.candidate.kind, self.line)]).collect()
    }

    /// Whether it drops all that an earlier edit wrote.
    fn overwrites(&self, first: &Candidate) -> bool {
        let ([(old, written)], [(dropped, text)]) =
            (&first.edit.changes[..], &self.candidate.edit.changes[..])
        else {
            return false;
        };
        dropped.start <= old.start
            && old.start + written.len() <= dropped.end
            && !text.contains(written)
    }

    pub fn is_first(&self) -> bool {
        self.base.first.is_none()
    }

    pub fn is_batched(&self) -> bool {
        self.cost < OWN_BUILD
    }

    /// The same, to get a build of its own.
    pub fn apart(self) -> Self {
        Self {
            cost: OWN_BUILD,
            priority: self.priority / (OWN_BUILD as f64).sqrt(),
            ..self
        }
    }

    /// Fewer edits come first, then those that add no statement, and then those
    /// of a few marks, and then those after the likelier first edit.
    pub fn size(&self) -> impl Ord + use<> {
        let marks = self
            .candidate
            .edit
            .changes
            .iter()
            .map(|(range, text)| range.len().max(text.len()));
        let first =
            self.base.first.as_ref().map(|first| first.likelihood.to_bits());
        (
            !self.is_first(),
            self.candidate.is_addition(),
            marks.sum::<usize>() / 24,
            Reverse(first),
        )
    }
}

#[derive(Default)]
pub struct Queue {
    /// The likeliest last.
    attempts: Vec<Attempt>,
    /// Edited sources that mend some failures, each with its promise.
    bases: Vec<(f64, Base)>,
    promise: BTreeMap<usize, f64>,
    batch_cost: usize,
    /// The source's parts, if there is no sandbox. An edit may borrow a line
    /// from another solution, so each is then looked at before it runs.
    unconfined: Option<Vec<Source>>,
    pub tried: usize,
}

fn is_native(source: &Source) -> bool {
    matches!(source.syntax, Some(Syntax::C | Syntax::Cpp))
}

impl Queue {
    pub fn new(
        source: &Source,
        candidates: Vec<Candidate>,
        examples: &Examples,
        unconfined: Option<Vec<Source>>,
    ) -> Self {
        // A C++ build takes a second, however few edits it holds.
        let mut queue = Self {
            batch_cost: if is_native(source) { 200 } else { 40 },
            unconfined,
            ..Self::default()
        };
        let base = Base {
            source: source.clone(),
            first: None,
            failing: examples.failing.clone(),
        };
        queue.add(base, candidates, 1.0, examples);
        queue
    }

    fn add(
        &mut self,
        base: Base,
        mut candidates: Vec<Candidate>,
        weight: f64,
        examples: &Examples,
    ) {
        if let Some(parts) = &self.unconfined {
            candidates.retain(|candidate| {
                let text = candidate.edit.apply(&base.source.text);
                outside_effect(&base.source.with_text(text), parts).is_none()
            });
        }
        let base = Arc::new(base);
        let changes = base.first.iter().flat_map(|first| &first.edit.changes);
        let added: isize = changes
            .map(|(range, text)| {
                text.matches('\n').count() as isize
                    - isize::from(text.is_empty() && !range.is_empty())
            })
            .sum();
        self.attempts.extend(candidates.into_iter().map(|candidate| {
            let is_below = base
                .first
                .as_ref()
                .is_some_and(|first| candidate.line > first.line);
            let line = candidate.line.saturating_add_signed(if is_below {
                -added
            } else {
                0
            });
            let is_related = base.first.as_ref().is_some_and(|first| {
                first.kind == candidate.kind || first.line == line
            });
            let is_apart = !examples.is_traced()
                || is_native(&base.source)
                    && candidate.edit.statement.is_none();
            let priority = weight
                * candidate.likelihood
                * examples.suspicion(line)
                * if is_related { RELATED } else { 1.0 };
            let attempt = Attempt {
                base: base.clone(),
                candidate,
                line,
                priority,
                cost: 1,
            };
            if is_apart { attempt.apart() } else { attempt }
        }));
    }

    pub fn waiting(&self) -> usize {
        self.attempts.len()
    }

    /// So many batches, each of edits to one source. They grow from round to round.
    pub fn take(&mut self, count: usize) -> Vec<Vec<Attempt>> {
        self.attempts.sort_by(|a, b| a.priority.total_cmp(&b.priority));
        let mut batches = Vec::new();
        while batches.len() < count
            && let Some(best) = self.attempts.pop()
        {
            let (base, mut cost) = (best.base.clone(), best.cost);
            let mut batch = vec![best];
            for at in (0..self.attempts.len()).rev() {
                if cost >= self.batch_cost {
                    break;
                }
                if Arc::ptr_eq(&self.attempts[at].base, &base) {
                    cost += self.attempts[at].cost;
                    batch.push(self.attempts.remove(at));
                }
            }
            batches.push(batch);
        }
        let most = if batches
            .first()
            .is_some_and(|batch| is_native(&batch[0].base.source))
        {
            400
        } else {
            160
        };
        self.batch_cost = most.min(2 * self.batch_cost);
        batches
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Attempt) -> bool) {
        self.attempts.retain(is_kept);
    }

    pub fn put_back(&mut self, attempt: Attempt) {
        self.attempts.push(attempt);
    }

    /// Notes a first edit that leaves only these examples failing.
    pub fn follow(&mut self, attempt: &Attempt, failing: Vec<usize>) {
        if attempt.base.first.is_none() {
            let mended = 1.0
                - failing.len() as f64
                    / (attempt.base.failing.len() + 1) as f64;
            let known = self.promise.entry(attempt.line).or_default();
            *known = known.max(mended);
            let base = Base {
                source: attempt.source(),
                first: Some(attempt.candidate.clone()),
                failing,
            };
            self.bases
                .push((mended * attempt.candidate.likelihood.powf(0.25), base));
        }
    }

    /// Adds second edits to the most promising first ones.
    pub fn extend(&mut self, ingredients: &Ingredients, examples: &Examples) {
        self.bases.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (promise, base) in
            self.bases.split_off(self.bases.len().saturating_sub(MOST_FOLLOWED))
        {
            let candidates = edits::candidates(&base.source, ingredients)
                .unwrap_or_default();
            self.add(
                base,
                candidates,
                SECOND * 2.0 * promise / (1.0 + promise),
                examples,
            );
        }
    }

    pub fn promise(&self) -> &BTreeMap<usize, f64> {
        &self.promise
    }
}
