//! What the user can change about judging, and what they see of its progress.

use std::time::Duration;

use runner::Source;

use crate::{Case, Sample};

#[derive(Clone, Default)]
pub struct Options {
    pub seed: u64,
    pub more_cases: usize,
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
    /// With none, no failure is looked into.
    pub shrink_time: Duration,
    /// Whether a solution that is too slow is spared the count of its work.
    pub no_estimates: bool,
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
