//! Source code, ours or a member's: highlighting and comparing it.

mod align;
pub mod columns;
pub mod highlight;
mod pairing;
mod renaming;

pub use align::{
    Hunk, align, are_comparable, is_reordered, not_aligned, reordering,
};
use runner::{Source, Syntax};

/// A variant's own file, less the card at its end.
pub fn embedded(problems::Source { path, text }: problems::Source) -> Source {
    let is_last = |(_, card): &(&str, &str)| {
        card.matches("\n}\n").count() == 1 && card.ends_with("\n}\n")
    };
    let code = text.rsplit_once("\nimpl Variant for ").filter(is_last);
    Source::new(path, Syntax::Rust, code.map_or(text, |it| it.0))
}

/// What a variant's companion file goes by, such as `vectors/avx2`.
pub fn companion_name(source: &problems::Source) -> &'static str {
    let inside = source.path.split_once("/src/").map_or(source.path, |it| it.1);
    inside.trim_end_matches(".rs").trim_end_matches("/mod")
}
