//! Documents and tables as HTML. `maud` escapes all that is put into it.

use maud::{Markup, Render, html};
use unicode_width::UnicodeWidthStr;

use super::{Block, Cell, Document, Table, picture};
use crate::terminal::{harmless, harmless_lines};

impl Render for Document {
    fn render(&self) -> Markup {
        html! {
            @for block in &self.blocks {
                @match block {
                    Block::Heading(_, text) => h4 { (harmless(text)) },
                    Block::Paragraph(text) => p { (harmless(text)) },
                    Block::Aside(text) | Block::Advice(text) => p.aside { (harmless(text)) },
                    Block::List(items) => ul {
                        @for item in items { li { (harmless(item)) } }
                    },
                    Block::Facts(facts) => ul {
                        @for (words, cell) in facts { li { (harmless(words)) (cell) } }
                    },
                    Block::Table(table) => (table),
                    Block::Listing(text, _) => pre { (harmless_lines(text)) },
                    Block::Picture(text) => {
                        @let text = picture::plain(text);
                        @let columns = text.lines().map(UnicodeWidthStr::width).max().unwrap_or(1);
                        pre.picture style={ "--columns: " (columns) } { (text) }
                    },
                    Block::Folded(title, inside) => details {
                        summary { (harmless(title)) }
                        (inside)
                    },
                }
            }
        }
    }
}

impl Render for Table {
    fn render(&self) -> Markup {
        html! {
            div.scroll { table {
                thead { tr {
                    @for column in &self.columns {
                        th.number[column.right_aligned] { (column.title) }
                    }
                } }
                tbody {
                    @for row in &self.rows { tr {
                        @for (cell, column) in row.iter().zip(&self.columns) {
                            td.number[column.right_aligned] { (cell) }
                        }
                    } }
                }
            } }
        }
    }
}

impl Render for Cell {
    fn render(&self) -> Markup {
        let text = harmless(&self.text);
        let text = html! { @if self.code { code { (text) } } @else { (text) } };
        let text = html! {
            @match &self.link {
                Some(link) => a href=(link) { (text) },
                None => (text),
            }
        };
        html! {
            @match self.good {
                Some(true) => strong.good { (text) },
                Some(false) => strong.bad { (text) },
                None => (text),
            }
        }
    }
}
