//! Moving a log by breadth-first search over bits.
//!
//! Read [`rows`] first: it moves a whole row of the search in one word. Each
//! variant adds one idea to its parent in this tree:
//!
//! ```text
//! bitset ── masks ─┬─ corridor
//!                  └─ rows ─┬─ wavefront ── meet ── adaptive
//!                           └─ detour ───── beeline
//! ```
//!
//! Those that work on boards of any width keep their bits in `ground`.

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
