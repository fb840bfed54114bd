//! The members' own solutions: finding them, ranking them, and reporting on
//! them. The crate `judge` runs them.

pub mod pairs;
pub mod patch;
pub mod report;
pub mod selection;
pub mod standings;
