//! Turns plain data into text, Markdown, CSV and JSON.

mod data;
mod document;
mod html;
mod markdown;
pub mod picture;
pub mod plot;
mod table;
pub mod units;

use anyhow::Result;
use clap::ValueEnum;
pub use data::json;
pub use document::{Block, Document, excerpt, wrapped};
pub use markdown::fits_a_comment;
use serde::Serialize;
pub use table::{Cell, Table};

use crate::terminal;

/// The columns that text and pictures are laid out for.
const WIDTH: usize = 79;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Markdown,
    Csv,
    Json,
}

impl Format {
    /// Prints a report: `document` for people, `rows` as CSV, `whole` as JSON.
    pub fn print(
        self,
        document: &Document,
        rows: impl IntoIterator<Item = impl Serialize>,
        whole: &impl Serialize,
    ) -> Result<()> {
        let text = match self {
            Self::Table => document.text(),
            Self::Markdown => document.markdown(),
            Self::Csv => data::csv(rows)?,
            Self::Json => json(whole)?,
        };
        Ok(terminal::print(&text)?)
    }
}

/// The formats of a report that is not one grid of figures.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TableOrJson {
    Table,
    Json,
}
