//! Tries solutions on a problem's cases. Its results are plain data.
//!
//! **Internal to `versus`:** any item may change in any release.
//!
//! A problem is a [`Task`]. Its [`Suite`] holds its inputs and an `oracle` that
//! says what is right, and checks any program against them. A [`Builder`] makes
//! those programs. [`judge`], [`fix`], [`timing`] and [`growth`] are the suite's clients.

#![allow(missing_docs, reason = "internal; comments say what names cannot")]

mod builder;
mod case;
mod cause;
mod comparer;
mod diagnosis;
mod doubt;
mod evidence;
mod executor;
mod expected;
pub mod fix;
mod found;
pub mod growth;
mod hint;
mod inquiry;
mod instrumented;
mod judgement;
pub mod likeness;
mod mistake;
mod mutation;
mod options;
mod oracle;
pub mod parallel;
mod problem_programs;
mod program;
mod recall;
mod remedy;
mod results;
mod retrial;
mod run;
mod search;
mod sequence;
mod shrink;
mod solution;
mod submission;
mod suite;
mod task;
#[cfg(test)]
mod tests;
pub mod timing;
mod trial;
mod validation;
mod verdict;
mod vetting;
mod vote;
mod witnesses;

pub use builder::Builder;
pub use case::{Case, Cases, Recipe, Sample, Weight};
pub use doubt::Doubt;
pub use evidence::Evidence;
pub use expected::{Basis, Expected, Vote};
pub use hint::Hint;
pub use judgement::judge;
pub use likeness::Likeness;
pub use mistake::{Diagnosis, Forecast, Mistake};
pub use mutation::{Dictionary, Parent};
pub use options::{Explanations, Options, Progress};
pub use problem_programs::trouble;
pub use remedy::{Remedy, Symptom};
pub use results::{Judged, Judgement, Outcome, Ran};
pub use retrial::Retrial;
pub use run::{Failure, Run};
pub use search::search_shapes;
pub use solution::{Solution, SolutionId};
pub use submission::Submission;
pub use suite::Suite;
pub use task::{
    Allowances, Dimension, Mutator, Origin, ProblemPrograms, Promise, Quantity,
    Scaler, Task, Terms, Unread,
};
pub use trial::{Findings, Tally};
pub use verdict::Verdict;
