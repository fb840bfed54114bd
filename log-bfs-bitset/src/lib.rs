//! Moving a log by breadth-first search over bits.
//!
//! Read [`bitset`], [`masks`] and [`rows`] in that order: each is one file.
//! Every variant adds one idea to its parent in this tree:
//!
//! ```text
//! bitset ── masks ─┬─ corridor
//!                  └─ rows ─┬─ wavefront ── meet ── adaptive
//!                           └─ detour ───── beeline
//! ```
//!
//! The others are tuned, and keep their bits in `ground`.

pub mod adaptive;
pub mod beeline;
pub mod bitset;
pub mod corridor;
pub mod detour;
mod ground;
pub mod masks;
pub mod meet;
pub mod rows;
mod vectors;
pub mod wavefront;
