//! All that the judge knows of a problem.

use std::time::Duration;

use runner::{Function, Limits, Source};

use crate::{Case, Cases, Dictionary, Likeness, Mistake, Parent, Sample};

/// The programs that a problem may bring with it.
#[derive(Clone)]
pub struct ProblemPrograms<P = Source> {
    /// A trusted solution.
    pub reference: Option<P>,
    /// It gets the input, output and answer files, and exits 0 to accept.
    pub checker: Option<P>,
    /// It reads an input, and exits 0 if that is legal.
    pub validator: Option<P>,
    /// It gets a seed and a size, and prints an input.
    pub generator: Option<P>,
    /// The largest size to ask the generator for.
    pub largest_size: u64,
}

impl<P> Default for ProblemPrograms<P> {
    fn default() -> Self {
        Self {
            reference: None,
            checker: None,
            validator: None,
            generator: None,
            largest_size: 0,
        }
    }
}

/// What a slower language gets beyond a problem's limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowances {
    None,
    Memory,
    /// More time, and more memory.
    Both,
}

/// One of the numbers that say how large an input is.
#[derive(Clone)]
pub struct Dimension {
    pub name: String,
    pub least: u64,
    pub most: u64,
    pub quantity: Quantity,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    /// How many there are of something.
    Count,
    /// Any other single number.
    Number,
    /// The largest of many numbers.
    Values,
}

/// A problem. Its cases are run in the order of the first four methods.
pub trait Task: Sync {
    fn samples(&self) -> Vec<Sample> {
        Vec::new()
    }

    /// Cases that each test something, the likeliest to fail first.
    fn designed(&self, seed: u64) -> Vec<Case>;

    /// The usual number of small cases, and so many `more`.
    fn random(&self, seed: u64, more: usize) -> Vec<Case>;

    /// Cases that test time and memory, the lighter first.
    fn large(&self, seed: u64) -> Vec<Case>;

    /// Cases that weigh less, the likeliest to keep a failure first.
    fn smaller<'a>(&'a self, case: &Case) -> Cases<'a>;

    /// Whether [`Self::mutants`] and [`Self::repeated`] make any.
    fn has_mutants(&self) -> bool {
        false
    }

    /// Up to `count` cases that are like the parent.
    fn mutants(&self, _: &Parent, _: &Dictionary, _count: usize) -> Vec<Case> {
        Vec::new()
    }

    /// The case with parts of it repeated, until its sizes are as near to `size`
    /// as they can be. The seed chooses the parts.
    fn repeated(&self, _case: &Case, _seed: u64, _size: u64) -> Option<Case> {
        None
    }

    /// A few of the heavy cases, of different shapes, by name: those to time.
    fn workloads(&self, _seed: u64) -> Vec<(String, Case)> {
        Vec::new()
    }

    /// The dimensions of its inputs, and the names of the shapes that they can
    /// be drawn in.
    fn dimensions(&self) -> (Vec<Dimension>, Vec<&'static str>) {
        Default::default()
    }

    /// A case with a size for each dimension, and the sizes that it came to.
    fn sized(
        &self,
        _seed: u64,
        _shape: usize,
        _sizes: &[u64],
    ) -> Option<(Case, Vec<u64>)> {
        None
    }

    /// How large each dimension is in a case.
    fn sizes(&self, _case: &Case) -> Option<Vec<u64>> {
        None
    }

    /// Anybody's text as a case, with a note on each part that was passed over;
    /// or why it is not one.
    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String>;

    fn limits(&self) -> Limits;

    /// The function that its solutions are, unless they read standard input.
    fn function(&self) -> Option<Function> {
        None
    }

    /// How like the right output `output` is.
    fn compare(&self, output: &str, expected: &str) -> Likeness;

    /// The right output, if the problem knows it by itself.
    fn expected(&self, _case: &Case) -> Option<String> {
        None
    }

    /// Whether a legal input can have this as its right output.
    fn admits(&self, _case: &Case, _output: &str) -> bool {
        true
    }

    /// Whether [`Self::admits`] may ever say no.
    fn has_promises(&self) -> bool {
        false
    }

    /// Whether its reference has passed the real tests, which so hold no input
    /// that is too much for it.
    fn is_reference_accepted(&self) -> bool {
        false
    }

    /// Whether its validator accepts nearly all the cases that it makes.
    fn is_seldom_refused(&self) -> bool {
        false
    }

    fn allowances(&self) -> Allowances {
        Allowances::Both
    }

    fn programs(&self) -> ProblemPrograms {
        ProblemPrograms::default()
    }

    /// How long a solution may spend on random cases before it is spared the
    /// rest of them.
    fn time_budget(&self) -> Option<Duration> {
        None
    }

    fn mistakes(&self) -> Vec<Box<dyn Mistake + '_>> {
        Vec::new()
    }
}
