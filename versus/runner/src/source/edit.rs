//! A change to a source's text.

use std::ops::Range;

#[derive(Clone, Default)]
pub struct Edit {
    /// Bytes to replace, in order and apart.
    pub changes: Vec<(Range<usize>, String)>,
    /// A statement that holds them all, and means the same inside braces.
    pub statement: Option<Range<usize>>,
}

impl Edit {
    pub fn apply(&self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }

    /// A part of the text, which holds all the changes, once they are made.
    pub fn apply_within(&self, text: &str, part: Range<usize>) -> String {
        let (mut edited, mut done) = (String::new(), part.start);
        for (range, new) in &self.changes {
            edited.extend([&text[done..range.start], new]);
            done = range.end;
        }
        edited + &text[done..part.end]
    }
}
