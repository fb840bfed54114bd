//! The Tower of Hanoi by recursion.

mod recursive;

pub use recursive::Recursive;
