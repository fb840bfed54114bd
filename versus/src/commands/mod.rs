//! One module for each command, and the arguments that several share.

pub mod audit;
pub mod compare;
pub mod diff;
pub mod fix;
pub mod generate;
pub mod growth;
pub mod judge;
mod judging;
pub mod list;
pub mod new;
pub mod pitfalls;
pub mod review;
pub mod show;
pub mod solve;
