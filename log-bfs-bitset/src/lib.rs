//! Moving a log by breadth-first search over bits.
//!
//! The variants are a ladder, each one idea past the last: [`bitset`],
//! [`masks`], [`corridor`], [`wavefront`], [`meet`], [`detour`], [`beeline`],
//! and [`adaptive`], which takes steps of all the others. From `masks` on, they
//! keep their bits in `ground`.

pub mod adaptive;
pub mod beeline;
pub mod bitset;
pub mod corridor;
pub mod detour;
mod ground;
pub mod masks;
pub mod meet;
pub mod wavefront;
