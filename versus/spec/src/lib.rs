//! Problem files, and the inputs that they describe. It starts no process.
//!
//! **Internal to `versus`:** any item may change in any release. The files'
//! format does not.
//!
//! A [`ProblemFile`] holds a [`Description`] in the `notation`. From that one
//! `model` come a reader and a writer of `text`, a `check`, a way to `generate`
//! inputs, and ways to `mutate` and to `shrink` them. A description is drafted by a
//! `guess` from samples or from the `prose` of a [`page`], or it is `learn`t from
//! a validator.

#![allow(missing_docs, reason = "internal; comments say what names cannot")]

/// A regular expression that is compiled once.
#[macro_export]
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| {
                regex::Regex::new(&$pattern).expect("the pattern is valid")
            });
        &*REGEX
    }};
}

mod check;
mod derive;
mod error;
mod explain;
mod expr;
mod figure;
mod file;
mod function;
mod generate;
mod graph;
mod guess;
mod input;
mod learn;
mod model;
mod mutate;
mod notation;
pub mod page;
mod pattern;
mod prose;
mod random;
mod range;
mod sets;
mod shrink;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use error::{Error, Place, Result};
pub use explain::Explanation;
pub use figure::Figure;
pub use file::{ProblemFile, Sample};
pub use function::{Changed, NodeClass, Signature, spaced};
pub use generate::{Generated, Generator, Scale};
use guess::Remarked;
pub use input::Input;
pub use learn::{Learnt, learn};
pub use model::Description;
pub use mutate::Hints;
