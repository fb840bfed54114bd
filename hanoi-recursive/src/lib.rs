//! The Tower of Hanoi by recursion.

pub mod blocks;
pub mod recursive;
mod seek;

pub use seek::kth_move;
