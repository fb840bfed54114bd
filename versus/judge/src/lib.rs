//! Tries solutions on a problem's cases. Its results are plain data.
//!
//! **Internal to `versus`:** any item may change in any release.
//!
//! A problem is a [`Task`]. A [`Session`] builds the solutions and holds a
//! `contest`, in which each has a `trial` as far as its first failure. The
//! `oracle` says what is right. A failure gets a `diagnosis`, or else it is
//! shrunk. The same session can then [`race`] them, or measure their
//! [`growth`].

#![allow(missing_docs, reason = "internal; comments say what names cannot")]

mod contest;
mod contestant;
mod diagnosis;
mod doubt;
pub mod growth;
mod helpers;
mod hint;
pub mod likeness;
mod oracle;
mod parallel;
mod program;
pub mod race;
mod results;
mod run;
mod session;
mod shrink;
mod solution;
mod task;
#[cfg(test)]
mod tests;
mod trial;
mod verdicts;
mod vote;

pub use diagnosis::{Diagnosis, Forecast, Mistake};
pub use doubt::Doubt;
pub use helpers::Helpers;
pub use hint::Hint;
pub use likeness::Likeness;
pub use oracle::{Basis, Expected};
pub use results::{Failure, Judged, Judgement, Outcome, Ran};
pub use run::{Run, Verdict};
pub use session::{Options, Progress, Session};
pub use solution::Solution;
pub use task::{Case, Cases, Dimension, Sample, Task, Weight};
pub use trial::Tally;
pub use vote::Vote;
