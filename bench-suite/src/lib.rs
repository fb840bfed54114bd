//! The roster of variants, their workloads, and fair measurement.
//!
//! `cargo bench` and `versus compare` both start here, so they run the same
//! variants on the same inputs and check the same answers first.

mod contest;
mod hanoi;
mod heap;
mod log;
mod pool;
mod results;
mod roster;
mod timing;

pub use contest::{
    Contest, Counts, Disagreement, Footprint, Outcome, TooLarge, Workload,
};
pub use heap::HeapMeter;
pub use log::log_pool;
pub use pool::{Pool, pass};
pub use results::{
    Measurement, Rank, comparable, geometric_mean, places, rank,
};
pub use roster::Roster;
pub use timing::{Job, Timing, interleave};
