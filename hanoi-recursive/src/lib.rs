//! The Tower of Hanoi by recursion.

mod blocks;
mod recursive;
mod seek;

pub use blocks::Blocks;
pub use recursive::Recursive;
pub use seek::kth_move;
