//! One module for each command, and the arguments that several share.

pub mod compare;
pub mod diff;
pub mod generate;
pub mod growth;
pub mod judge;
mod judging;
pub mod list;
pub mod new;
mod pairs;
pub mod pitfalls;
pub mod review;
mod selection;
pub mod show;
pub mod solve;
