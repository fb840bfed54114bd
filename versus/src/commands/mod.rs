//! One module for each command.

pub mod compare;
pub mod diff;
pub mod generate;
pub mod growth;
pub mod judge;
pub mod list;
pub mod pitfalls;
pub mod review;
pub mod show;
pub mod solve;
