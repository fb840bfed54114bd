//! Builds and runs a source file under limits. It knows nothing of problems.
//!
//! **Internal to `versus`:** any item may change in any release.
//!
//! A [`Runner`] builds a [`Source`] into a [`Built`] program, which then runs
//! under one of the runner's [`supervisor`]s. The words of each language are in
//! `syntax`, and how it is built is in its file under `language`.

#![allow(missing_docs, reason = "internal; comments say what names cannot")]

mod built;
pub mod cache;
mod compilation;
mod context;
mod counter;
mod counts;
pub mod errors;
mod footprint;
mod function;
pub mod hints;
mod installation;
pub mod interrupt;
mod language;
mod limits;
pub mod os;
mod pool;
mod runner;
pub mod sandbox;
mod server;
pub mod source;
pub mod supervisor;
mod syntax;
mod toolchain;
pub mod trace;
mod unbuilt;
mod worker;

pub use built::{Build, Built, Execution, Fault, WarmRun};
pub use counter::{Counter, Miscount};
pub use counts::{Counts, Site, Work};
pub use footprint::{Detail, Footprint};
pub use function::{Answer, Function, NodeClass, Nodes};
pub use language::{Corrected, outside_effect, parts};
pub use limits::{Limits, MEGABYTE};
pub use pool::Scheduling;
pub use runner::{Runner, Settings, Unit};
pub use sandbox::Sandbox;
pub use source::{Source, Variety};
pub use syntax::Syntax;
pub use unbuilt::{Unavailable, Unbuilt};
