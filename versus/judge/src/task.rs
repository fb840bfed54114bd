//! All that the judge knows of a problem.

use runner::{Function, Limits, Source};

use crate::{
    Basis, Case, Cases, Dictionary, Likeness, Mistake, Parent, Recipe, Run,
    Sample,
};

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

/// Where a problem comes from, and so how far its parts can be relied on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It knows its answers and its usual mistakes, and all its cases are quick.
    BuiltIn,
    /// Its author vouches for its reference.
    File,
    /// The site accepted its reference, so the real tests hold no input that is
    /// too much for that.
    Folder {
        /// Whether its validator accepts nearly all the cases that are made.
        is_closely_described: bool,
    },
    /// It was read from a page, and nobody has checked that. The site accepted any
    /// reference that it has.
    Page(Unread),
}

/// What a page says something of that was not understood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unread {
    Nothing,
    /// So a generated input may be illegal.
    Input,
    /// So even on a sample, another answer may be right.
    Answer,
    /// So no solution can be run.
    Call,
}

impl Origin {
    pub(crate) fn unread(self) -> Unread {
        if let Self::Page(unread) = self { unread } else { Unread::Nothing }
    }

    /// Whether a failing run may be no fault of the solution's.
    pub(crate) fn excuses(self, run: &Run) -> bool {
        let is_generated = run.expected.basis != Basis::Samples;
        match self.unread() {
            Unread::Nothing => false,
            Unread::Input | Unread::Call => is_generated,
            Unread::Answer => is_generated || run.execution.fault.is_none(),
        }
    }
}

/// What a solution must be, and what it may use.
pub struct Terms {
    pub origin: Origin,
    pub limits: Limits,
    pub allowances: Allowances,
    /// The function that its solutions are, unless they read standard input.
    pub function: Option<Function>,
    /// Whether its site makes all the calls in one process.
    pub shares_process: bool,
}

/// A problem. Its cases are run in this order: samples, designed, random, large.
pub trait Task: Sync {
    fn terms(&self) -> Terms;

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

    /// Anybody's text as a case, with a note on each part that was passed over;
    /// or why it is not one.
    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String>;

    /// How like the right output `output` is.
    fn compare(&self, output: &str, expected: &str) -> Likeness;

    /// The right output, if the problem knows it by itself.
    fn expected(&self, _case: &Case) -> Option<String> {
        None
    }

    fn programs(&self) -> ProblemPrograms {
        ProblemPrograms::default()
    }

    /// Other right solutions. An input on which one differs from the reference is
    /// left out.
    fn witnesses(&self) -> Vec<Source> {
        Vec::new()
    }

    fn mistakes(&self) -> Vec<Box<dyn Mistake + '_>> {
        Vec::new()
    }

    fn mutator(&self) -> Option<&dyn Mutator> {
        None
    }

    fn scaler(&self) -> Option<&dyn Scaler> {
        None
    }

    fn promise(&self) -> Option<&dyn Promise> {
        None
    }
}

impl dyn Task + '_ {
    /// Whether a legal input can have this as its right output.
    pub fn admits(&self, case: &Case, output: &str) -> bool {
        self.promise().is_none_or(|promise| promise.is_kept(case, output))
    }
}

/// Makes cases from other cases, for the search.
pub trait Mutator: Sync {
    /// Up to `count` cases that are like the parent.
    fn mutants(
        &self,
        parent: &Parent,
        dictionary: &Dictionary,
        count: usize,
    ) -> Vec<Case>;

    /// The case with this value for each of its single numbers in turn.
    fn with_value(&self, case: &Case, value: i64) -> Vec<Case>;

    /// A case whose sizes are as near to `size` as they can be.
    fn repeated(&self, recipe: &Recipe, size: u64) -> Option<Case>;

    /// How large each of the scaler's dimensions is in a case.
    fn sizes(&self, case: &Case) -> Option<Vec<u64>>;
}

/// Makes cases of a given size, to time and to count.
pub trait Scaler: Sync {
    /// A few of the heavy cases, of different shapes, by name: those to time.
    fn workloads(&self, seed: u64) -> Vec<(String, Case)>;

    /// The dimensions of its inputs, and the names of the shapes that they can
    /// be drawn in.
    fn dimensions(&self) -> (Vec<Dimension>, Vec<&'static str>);

    /// A case with a size for each dimension, and the sizes that it came to.
    fn sized(
        &self,
        seed: u64,
        shape: usize,
        sizes: &[u64],
    ) -> Option<(Case, Vec<u64>)>;
}

/// What a statement says of every answer, such as that it fits in 32 bits.
pub trait Promise {
    fn is_kept(&self, case: &Case, output: &str) -> bool;
}
