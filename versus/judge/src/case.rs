//! A problem's inputs.

use std::sync::Arc;

/// How much there is to read in an input: its size, and then a finer measure.
pub type Weight = (u64, u64);

/// A legal input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub text: Arc<str>,
    pub weight: Weight,
    /// Whether it tests time and memory, and so always gets a real run.
    pub heavy: bool,
    /// Whether it is smaller than was wanted, for the limit on an input's size.
    pub is_capped: bool,
}

impl Case {
    pub fn into_heavy(self) -> Self {
        Self { heavy: true, ..self }
    }
}

/// How to make an input of any size: a small case, and a seed for each block of
/// it that is repeated. A seed chooses the block, and how its copies differ.
#[derive(Clone)]
pub struct Recipe {
    pub parent: Case,
    pub seeds: Vec<u64>,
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
