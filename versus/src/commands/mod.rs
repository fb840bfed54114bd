//! One module for each command.

pub mod compare;
pub mod generate;
pub mod list;
pub mod solve;
