//! A report for people, which can be written as plain text, Markdown or HTML.

use super::{Cell, Table, WIDTH};
use crate::terminal::{BOLD, DIM, harmless, harmless_lines, paint};

#[derive(Clone, Default)]
pub struct Document {
    pub(super) blocks: Vec<Block>,
}

/// A part of a document. Its text is plain, and each writer escapes it.
#[derive(Clone)]
pub enum Block {
    /// With its level, from 1 for the largest.
    Heading(usize, String),
    Paragraph(String),
    /// Small print.
    Aside(String),
    /// What the person who ran the command could do next. It is not published.
    Advice(String),
    List(Vec<String>),
    /// A list whose items each end in a name, a line of code or a link.
    Facts(Vec<(String, Cell)>),
    Table(Table),
    /// Anybody's text, line for line, and Markdown's name for its language.
    Listing(String, &'static str),
    /// See [`super::picture`].
    Picture(String),
    /// A title, and what stays out of sight until it is opened.
    Folded(String, Document),
}

impl Document {
    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Heading(4, text.into()))
    }

    pub fn paragraph(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Paragraph(text.into()))
    }

    pub fn aside(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Aside(text.into()))
    }

    pub fn advice(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Advice(text.into()))
    }

    /// Takes out all its advice.
    pub fn take_advice(&mut self) -> Vec<String> {
        let mut taken = Vec::new();
        self.blocks.retain_mut(|block| {
            match block {
                Block::Advice(text) => taken.push(text.clone()),
                Block::Folded(_, inside) => taken.extend(inside.take_advice()),
                _ => {}
            }
            !matches!(block, Block::Advice(_))
        });
        taken
    }

    pub fn list(
        &mut self,
        items: impl IntoIterator<Item = String>,
    ) -> &mut Self {
        self.push(Block::List(items.into_iter().collect()))
    }

    pub fn table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table(table))
    }

    pub fn listing(&mut self, text: String) -> &mut Self {
        self.push(Block::Listing(text, "text"))
    }

    pub fn folded(
        &mut self,
        title: impl Into<String>,
        inside: Self,
    ) -> &mut Self {
        self.push(Block::Folded(title.into(), inside))
    }

    pub fn picture(&mut self, picture: String) -> &mut Self {
        self.push(Block::Picture(picture))
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        self.blocks.extend(other.blocks);
        self
    }

    pub fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// The document for a terminal.
    pub fn text(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Heading(_, text) => paint(BOLD, harmless(text)) + "\n",
            Block::Paragraph(text) => wrapped(text, "", WIDTH) + "\n\n",
            Block::Aside(text) | Block::Advice(text) => {
                paint(DIM, wrapped(text, "", WIDTH)) + "\n\n"
            }
            Block::List(items) => {
                let items =
                    items.iter().map(|item| wrapped(item, "- ", WIDTH) + "\n");
                items.collect::<String>() + "\n"
            }
            Block::Facts(facts) => {
                let items = facts.iter().map(|(words, cell)| {
                    wrapped(&format!("{words}{}", cell.text), "- ", WIDTH)
                        + "\n"
                });
                items.collect::<String>() + "\n"
            }
            Block::Table(table) => table.text() + "\n",
            Block::Listing(text, _) => {
                textwrap::indent(&harmless_lines(text), "    ") + "\n\n"
            }
            Block::Picture(picture) => picture.clone() + "\n\n",
            Block::Folded(_, inside) => inside.text() + "\n",
        });
        blocks.collect::<String>().trim_end().to_owned() + "\n"
    }
}

/// Running text, in lines of at most `width` that hang from a `bullet`.
pub fn wrapped(text: &str, bullet: &str, width: usize) -> String {
    let hanging = " ".repeat(bullet.len());
    let options = textwrap::Options::new(width)
        .initial_indent(bullet)
        .subsequent_indent(&hanging)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&harmless(text), options)
}

/// The beginning of a text that may be of any length or width.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    const MOST_MARKS: usize = 160;
    let mut lines =
        text.lines().map(|line| match line.char_indices().nth(MOST_MARKS) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.to_owned(),
        });
    let mut kept: Vec<_> = lines.by_ref().take(most_lines).collect();
    kept.extend(lines.next().map(|_| "…".to_owned()));
    kept.join("\n")
}
