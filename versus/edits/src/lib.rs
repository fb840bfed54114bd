//! The small edits that may make a source right. It runs nothing.
//!
//! **Internal to `versus`:** any item may change in any release.
//!
//! A source is parsed with tree-sitter, whose three grammars `tree` reads alike.
//! Each other file proposes a family of edits. One that does not compile costs
//! little, so they go by the shape of the code and know no types.

#![allow(missing_docs, reason = "internal; comments say what names cannot")]

mod borrowing;
mod constants;
mod editor;
mod expressions;
mod guards;
mod kind;
mod loops;
mod missing;
mod moves;
#[cfg(test)]
mod tests;
mod tree;
mod variables;
mod widening;
mod words;

pub use editor::Candidate;
use editor::Editor;
pub use kind::Kind;
use runner::Source;

/// A longer source is not edited.
pub const MOST_BYTES: usize = 64 << 10;

/// What edits are made of, beside the source itself.
#[derive(Default)]
pub struct Ingredients<'a> {
    /// Solutions that are right, in any language.
    pub donors: Vec<&'a Source>,
    /// The problem's limits.
    pub limits: Vec<i64>,
    /// The words of the samples' outputs.
    pub words: Vec<String>,
}

/// `None` if it is in another language, too long, or nested too deeply.
pub fn candidates(
    source: &Source,
    ingredients: &Ingredients,
) -> Option<Vec<Candidate>> {
    let tree = tree::parse(source)?;
    let code = tree::Code::new(source, &tree)?;
    let variables = variables::Variables::new(&code);
    let mut editor = Editor::new(&code, &variables);
    words::propose(&mut editor);
    expressions::propose(&mut editor);
    constants::propose(&mut editor, ingredients);
    widening::propose(&mut editor);
    missing::propose(&mut editor);
    guards::propose(&mut editor);
    moves::propose(&mut editor);
    loops::propose(&mut editor);
    borrowing::propose(&mut editor, &ingredients.donors);
    Some(editor.finish())
}
