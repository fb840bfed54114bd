//! Source code as lines of marks, each of which knows how it is to look.

use runner::source::{Kind, Source, tokens};

use crate::terminal::harmless_lines;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub mark: char,
    pub kind: Kind,
    /// Whether it is in the part of its line that the other side does not have.
    pub differs: bool,
}

pub type Line = Vec<Mark>;

/// The source's lines, with tabs expanded and control codes made harmless.
pub fn lines(source: &Source) -> Vec<Line> {
    let text = harmless_lines(&source.text);
    let spans: Vec<_> = match source.syntax {
        Some(syntax) => {
            tokens(&text, syntax).map(|it| (it.kind, it.text)).collect()
        }
        None => vec![(Kind::Word, text.as_str())],
    };
    let marks = spans.into_iter().flat_map(|(kind, text)| {
        text.chars().map(move |mark| Mark { mark, kind, differs: false })
    });
    let marks: Line = marks.collect();
    marks.split(|it| it.mark == '\n').map(<[Mark]>::to_vec).collect()
}

pub fn text(marks: &[Mark]) -> String {
    marks.iter().map(|it| it.mark).collect()
}

/// The stretches of a line that look alike.
pub fn spans(line: &[Mark]) -> impl Iterator<Item = (Mark, String)> {
    let spans =
        line.chunk_by(|a, b| (a.kind, a.differs) == (b.kind, b.differs));
    spans.map(|span| (span[0], text(span)))
}
