//! The Tower of Hanoi without recursion.

pub mod binary;
pub mod inorder;
pub mod iterative;
