//! What the user can change about judging, and what they see of its progress.

use std::time::Duration;

use runner::Source;

use crate::{Case, Sample};

#[derive(Clone, Default)]
pub struct Options {
    pub seed: u64,
    pub more_cases: usize,
    /// Whether only a part of the planned cases is run, as a test may wish.
    pub has_few_cases: bool,
    /// How many times the usual budget the search has.
    pub search: f64,
    /// The user's own cases, with outputs and without.
    pub samples: Vec<Sample>,
    pub cases: Vec<Case>,
    /// A reference, in place of the problem's.
    pub trusted: Option<Source>,
    /// In place of the problem's limits and any allowance.
    pub time_limit: Option<Duration>,
    pub memory_bytes: Option<u64>,
    pub no_allowance: bool,
    /// How long to look for a smaller failing input.
    pub shrink_time: Duration,
    pub explanations: Explanations,
}

/// How far a verdict is looked into. Each has all that the one before has.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Explanations {
    #[default]
    None,
    /// The cause of a failure, and the lines of an AC that never ran.
    Causes,
    /// How long a solution that is too slow would take.
    Estimates,
}

#[derive(Clone, Copy)]
pub enum Progress<'a> {
    Running {
        done: usize,
        total: usize,
    },
    Searching {
        done: usize,
        total: usize,
    },
    /// With the solution's name.
    Shrinking(&'a str),
    /// With its name, and how many of its edits have been tried.
    Fixing {
        name: &'a str,
        done: usize,
        total: usize,
    },
    Timing {
        done: usize,
        total: usize,
    },
    Counting {
        done: usize,
        total: usize,
    },
}

pub type Observer<'a> = &'a (dyn Fn(Progress) + Sync);
