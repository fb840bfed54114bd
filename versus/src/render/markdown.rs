//! Putting anybody's text into GitHub's Markdown, as text.

use super::{Block, Document, picture};
use crate::terminal::{harmless, harmless_lines};

impl Document {
    pub fn markdown(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Heading(level, title) => {
                format!("{} {}\n", "#".repeat(*level), text(title))
            }
            Block::Paragraph(words) => text(words) + "\n",
            Block::Aside(words) => format!("> {}\n", text(words)),
            Block::List(items) => {
                items.iter().map(|item| format!("- {}\n", text(item))).collect()
            }
            Block::Table(table) => table.markdown(),
            Block::Listing(lines, language) => fenced(lines, language),
            Block::Picture(lines) => fenced(&picture::plain(lines), "text"),
            Block::Folded(title, inside) => {
                let title =
                    maud::html! { summary { (harmless(title)) } }.into_string();
                format!(
                    "<details>\n{title}\n\n{}\n</details>\n",
                    inside.markdown()
                )
            }
        });
        blocks.collect::<Vec<_>>().join("\n")
    }
}

/// The fence is longer than any run of backticks inside it.
fn fenced(raw: &str, language: &str) -> String {
    let longest =
        raw.split(|mark| mark != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", harmless_lines(raw))
}

/// One line of running text.
pub fn text(raw: &str) -> String {
    let mut escaped = String::new();
    for mark in harmless(raw).chars() {
        match mark {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            // GitHub finds mentions after it has read the escapes.
            '@' => escaped += "@\u{2060}",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => {
                escaped.extend(['\\', mark]);
            }
            _ => escaped.push(mark),
        }
    }
    // An address would become a link.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}

/// A name, in code type wherever that is safe inside a table.
pub fn code(raw: &str) -> String {
    if raw.is_empty() || raw.contains(['`', '|', '<']) {
        text(raw)
    } else {
        format!("`{}`", harmless(raw))
    }
}
