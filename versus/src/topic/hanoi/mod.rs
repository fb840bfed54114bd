//! The Tower of Hanoi: its cases, pictures and explanations.

mod cases;
mod explain;
mod growth;
mod picture;
pub mod story;
mod trace;
