//! Moving a log by breadth-first search over bits.

mod bitset;

pub use bitset::Bitset;
