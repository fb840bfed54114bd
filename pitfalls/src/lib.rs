//! Deliberately wrong variants.
//!
//! Each problem's `textbook.rs` is a right solution, cut into steps. A pitfall
//! replaces one step, so its file holds the mistake and nothing else.

mod hanoi;
mod log;

pub use hanoi::HANOI;
pub use log::LOG;
