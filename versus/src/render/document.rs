//! A report for people, which can be written as plain text or as Markdown.

use super::{Table, markdown};
use crate::terminal::{BOLD, DIM, harmless, paint};

const WIDTH: usize = 79;

#[derive(Default)]
pub struct Document {
    pub blocks: Vec<Block>,
}

/// A part of a document. Its text is plain, and each writer escapes it.
pub enum Block {
    Heading(String),
    Paragraph(String),
    /// Small print.
    Aside(String),
    Table(Table),
}

impl Document {
    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Heading(text.into()))
    }

    pub fn paragraph(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Paragraph(text.into()))
    }

    pub fn aside(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Aside(text.into()))
    }

    pub fn table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table(table))
    }

    fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub fn text(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Heading(text) => paint(BOLD, harmless(text)) + "\n",
            Block::Paragraph(text) => wrapped(text) + "\n\n",
            Block::Aside(text) => paint(DIM, wrapped(text)) + "\n\n",
            Block::Table(table) => table.text() + "\n",
        });
        blocks.collect::<String>().trim_end().to_owned() + "\n"
    }

    pub fn markdown(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Heading(text) => format!("#### {}\n", markdown::text(text)),
            Block::Paragraph(text) => markdown::text(text) + "\n",
            Block::Aside(text) => format!("> {}\n", markdown::text(text)),
            Block::Table(table) => table.markdown(),
        });
        blocks.collect::<Vec<_>>().join("\n")
    }
}

fn wrapped(text: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&harmless(text), options)
}
