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
mod remedies;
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
use runner::trace::Defect;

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
    proposed(source, |editor| {
        words::propose(editor);
        expressions::propose(editor);
        constants::propose(editor, ingredients);
        widening::propose(editor);
        missing::propose(editor);
        guards::propose(editor);
        moves::propose(editor);
        loops::propose(editor);
        borrowing::propose(editor, &ingredients.donors);
    })
}

/// The removal of each statement that prints, in the order of the text.
pub fn silences(source: &Source) -> Vec<Candidate> {
    let mut all =
        proposed(source, remedies::propose_silence).unwrap_or_default();
    all.sort_by_key(|candidate| candidate.edit.changes[0].0.start);
    all
}

/// A higher limit on the depth of calls, for a source in Python.
pub fn recursion_limit(source: &Source) -> Option<Candidate> {
    proposed(source, remedies::propose_recursion_limit)?.pop()
}

/// A source in C or C++ that keeps these overflows when its numbers are widened.
pub fn keeping(source: &Source, overflows: &[Defect]) -> Option<Source> {
    if overflows.is_empty() {
        return Some(source.clone());
    }
    let edit =
        with_editor(source, |editor| remedies::narrowing(&editor, overflows));
    Some(source.with_text(edit??.apply(&source.text)))
}

fn proposed(
    source: &Source,
    propose: impl FnOnce(&mut Editor),
) -> Option<Vec<Candidate>> {
    with_editor(source, |mut editor| {
        propose(&mut editor);
        editor.finish()
    })
}

fn with_editor<T>(
    source: &Source,
    work: impl FnOnce(Editor) -> T,
) -> Option<T> {
    let tree = tree::parse(source)?;
    let code = tree::Code::new(source, &tree)?;
    let variables = variables::Variables::new(&code);
    Some(work(Editor::new(&code, &variables)))
}
