//! Moving a log by breadth-first search over bits.
//!
//! The variants are a ladder, each one idea past the last: [`bitset`],
//! [`masks`], [`corridor`], [`wavefront`], [`detour`], and [`adaptive`], which
//! switches between the three before it. All but the first stand on `ground`.

pub mod adaptive;
pub mod bitset;
pub mod corridor;
pub mod detour;
mod ground;
pub mod masks;
pub mod wavefront;
