//! The Tower of Hanoi without recursion.

mod binary;
mod iterative;

pub use binary::Binary;
pub use iterative::Iterative;
