//! Source code, ours or a member's: highlighting and comparing it.

mod align;
pub mod columns;
pub mod highlight;
mod pairing;

pub use align::{Hunk, align};
use runner::{Source, Syntax};

/// A variant's own file.
pub fn embedded(problems::Source { path, text }: problems::Source) -> Source {
    Source::new(path, Syntax::Rust, text)
}
