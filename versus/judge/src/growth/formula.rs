//! A sum of terms in the problem's own letters, and the class that it is in.

use std::fmt;

use super::term::{Factor, Term};

/// The classes that have a name, with every size called N.
const CLASSES: [&str; 9] =
    ["1", "log N", "N", "N log N", "N^2", "N^2 log N", "N^3", "2^N", "N!"];

#[derive(Clone, Debug)]
pub struct Formula {
    /// None is within another.
    pub(super) terms: Vec<Term>,
    names: Vec<String>,
}

impl Formula {
    pub(super) fn new(all: &[Term], names: Vec<String>) -> Self {
        let all = Vec::from_iter(all.iter().map(|term| term.rounded_up()));
        let is_needed = |&&term: &&Term| {
            all.iter().all(|&other| other == term || !term.is_within(other))
        };
        let mut terms = Vec::from_iter(all.iter().filter(is_needed).copied());
        terms.sort_by(Term::writing_order);
        terms.dedup();
        terms.extend(terms.is_empty().then(Term::default));
        Self { terms, names }
    }

    pub(super) fn at(&self, sizes: &[u64]) -> f64 {
        self.terms.iter().map(|term| term.at(sizes)).sum()
    }

    /// The letters that it uses.
    pub fn letters(&self) -> impl Iterator<Item = &str> {
        let is_used =
            |&(at, _): &(usize, _)| self.terms.iter().any(|term| term.has(at));
        self.names.iter().enumerate().filter(is_used).map(|(_, name)| &**name)
    }

    /// Its term that is the greatest at these sizes.
    pub fn leading(&self, sizes: &[u64]) -> Self {
        let greatest = self
            .terms
            .iter()
            .max_by(|a, b| a.at(sizes).total_cmp(&b.at(sizes)));
        Self { terms: Vec::from_iter(greatest.copied()), ..self.clone() }
    }

    /// The same, with other names for all the problem's letters.
    pub fn renamed(&self, names: Vec<String>) -> Self {
        Self { names, ..self.clone() }
    }

    /// What it comes to if every letter is N, where that has a name.
    pub(super) fn class(&self) -> Option<&'static str> {
        let products = self.terms.iter().map(|term| {
            term.0.into_iter().try_fold(Factor::default(), Factor::times)
        });
        let greatest =
            products.collect::<Option<Vec<_>>>()?.into_iter().max()?;
        let written = Term::default().with(0, greatest).written(&["N".into()]);
        CLASSES.into_iter().find(|&class| class == written)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.terms.iter().map(|term| term.written(&self.names));
        f.pad(&Vec::from_iter(terms).join(" + "))
    }
}
