//! The two problems, and all that their variants have in common.
//!
//! [`hanoi`] and [`log`] each hold a problem's types, the `Solver` trait that
//! its variants implement, a reader for its input and a reference to check
//! answers against. Code that serves both is written over [`Problem`].

mod about;
pub mod hanoi;
mod input;
pub mod log;
mod mistake;
mod problem;
mod stack;

pub use about::{About, Kind, Source, Variant};
pub use input::{InputError, Parsed};
pub use locale::{Language, Text, say};
pub use mistake::{Mistake, Stop, Verdict};
pub use problem::{Entry, Problem};
pub use stack::StackGauge;
