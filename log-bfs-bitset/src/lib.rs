//! Moving a log by breadth-first search over bits.
//!
//! The variants are a ladder, each one idea past the last: [`Bitset`],
//! [`Masks`], [`Corridor`], [`Wavefront`], [`Detour`], and [`Adaptive`], which
//! switches between the three before it. All but the first stand on `ground`.

mod adaptive;
mod bitset;
mod corridor;
mod detour;
mod ground;
mod masks;
mod wavefront;

pub use adaptive::Adaptive;
pub use bitset::Bitset;
pub use corridor::Corridor;
pub use detour::Detour;
pub use masks::Masks;
pub use wavefront::Wavefront;
