//! All that the judge knows of a problem.

use std::sync::Arc;
use std::time::Duration;

use runner::{Function, Limits};

use crate::{Helpers, Likeness, Mistake};

/// How much there is to read in an input: its size, and then a finer measure.
pub type Weight = (u64, u64);

/// A legal input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub text: Arc<str>,
    pub weight: Weight,
    /// Whether it tests time and memory, and so always gets a real run.
    pub heavy: bool,
}

impl Case {
    pub fn into_heavy(self) -> Self {
        Self { heavy: true, ..self }
    }
}

pub type Cases<'a> = Box<dyn Iterator<Item = Case> + Send + 'a>;

/// A case whose output is beyond doubt.
#[derive(Clone)]
pub struct Sample {
    /// What to call it in an error.
    pub name: String,
    pub case: Case,
    pub output: Arc<str>,
}

/// One of the numbers that say how large an input is.
#[derive(Clone)]
pub struct Dimension {
    pub name: String,
    pub least: u64,
    pub most: u64,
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

    /// A few of the heavy cases, of different shapes, by name: those to time.
    fn workloads(&self, _seed: u64) -> Vec<(String, Case)> {
        Vec::new()
    }

    /// The dimensions of its inputs, and the names of the shapes that they can
    /// be drawn in.
    fn scales(&self) -> (Vec<Dimension>, Vec<&'static str>) {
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

    fn helpers(&self) -> Helpers {
        Helpers::default()
    }

    /// How long a solution may spend on random cases before it is spared the
    /// rest of them.
    fn patience(&self) -> Option<Duration> {
        None
    }

    fn mistakes(&self) -> Vec<Box<dyn Mistake + '_>> {
        Vec::new()
    }
}
