//! The members' own solutions: finding them, ranking them, and reporting on
//! them. The crate `judge` runs them.

mod approach;
pub mod claims;
pub mod costs;
pub mod hot_lines;
pub mod pairs;
pub mod patch;
mod profile;
pub mod report;
pub mod selection;
pub mod standings;
