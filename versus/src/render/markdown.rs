//! Putting anybody's text into GitHub's Markdown, as text.

use super::table::Column;
use super::{Block, Cell, Document, Table, picture};
use crate::terminal::{harmless, harmless_lines};

impl Document {
    pub fn markdown(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            Block::Heading(level, title) => {
                format!("{} {}\n", "#".repeat(*level), text(title))
            }
            Block::Paragraph(words) => text(words) + "\n",
            Block::Aside(words) | Block::Advice(words) => {
                format!("> {}\n", text(words))
            }
            Block::List(items) => {
                items.iter().map(|item| format!("- {}\n", text(item))).collect()
            }
            Block::Facts(facts) => {
                let items = facts.iter().map(|(words, it)| {
                    let end = if it.code { span(&it.text) } else { cell(it) };
                    format!("- {}{end}\n", text(words))
                });
                items.collect()
            }
            Block::Table(table) => table.markdown(),
            Block::Listing(lines, language) => fenced(lines, language),
            Block::Picture(lines) => fenced(&picture::plain(lines), "text"),
            Block::Folded(title, inside) => {
                let title =
                    maud::html! { summary { (unlinked(title)) } }.into_string();
                format!(
                    "<details>\n{title}\n\n{}\n</details>\n",
                    inside.markdown()
                )
            }
        });
        blocks.collect::<Vec<_>>().join("\n")
    }

    /// How many lines of its Markdown are seen before any fold is opened.
    pub fn unfolded_lines(&self) -> usize {
        let closed = self.blocks.iter().map(|block| match block {
            Block::Folded(title, _) => Block::Paragraph(title.clone()),
            block => block.clone(),
        });
        Self { blocks: closed.collect() }.markdown().lines().count()
    }
}

impl Table {
    pub fn markdown(&self) -> String {
        fn line(cells: impl Iterator<Item = String>) -> String {
            format!("| {} |\n", cells.collect::<Vec<_>>().join(" | "))
        }
        let rule =
            |c: &Column| if c.right_aligned { "--:" } else { ":--" }.into();
        let mut lines = line(self.columns.iter().map(|c| text(&c.title)));
        lines += &line(self.columns.iter().map(rule));
        lines.extend(self.rows.iter().map(|row| line(row.iter().map(cell))));
        lines
    }
}

/// GitHub refuses a comment of over 65,536 characters.
pub fn fits_a_comment(markdown: &str) -> bool {
    /// It leaves room for a file's stamp.
    const MOST_CHARACTERS: usize = 65_536 - 64;
    // A browser sends each line end as two characters.
    markdown.encode_utf16().count() + markdown.lines().count()
        <= MOST_CHARACTERS
}

/// So many backticks, or more than any run of them in `raw`.
fn ticks(raw: &str, least: usize) -> String {
    let longest = raw.split(|mark| mark != '`').map(str::len).max();
    "`".repeat(least.max(longest.unwrap_or(0) + 1))
}

fn span(raw: &str) -> String {
    let (ticks, space) =
        (ticks(raw, 1), if raw.contains('`') { " " } else { "" });
    format!("{ticks}{space}{}{space}{ticks}", harmless(raw))
}

/// GitHub finds mentions, issues and emoji after it has read the escapes, so an
/// unseen word joiner breaks each up.
fn unlinked(raw: &str) -> String {
    let (raw, mut broken) = (harmless(raw), String::new());
    for (at, mark) in raw.char_indices() {
        let (before, after) =
            (&raw.as_bytes()[..at], &raw[at + mark.len_utf8()..]);
        let is_emoji = |(name, _): (&str, &str)| {
            !name.is_empty()
                && name
                    .chars()
                    .all(|it| it.is_ascii_alphanumeric() || "_+-".contains(it))
        };
        let is_numbered = after.starts_with(|it: char| it.is_ascii_digit());
        let begins = match mark {
            '@' => true,
            '#' => is_numbered,
            '-' => {
                is_numbered
                    && before
                        .last_chunk::<2>()
                        .is_some_and(|it| it.eq_ignore_ascii_case(b"gh"))
            }
            ':' => after.split_once(':').is_some_and(is_emoji),
            _ => false,
        };
        broken.push(mark);
        broken.extend(begins.then_some('\u{2060}'));
    }
    broken
}

fn fenced(raw: &str, language: &str) -> String {
    let fence = ticks(raw, 3);
    format!("{fence}{language}\n{}\n{fence}\n", harmless_lines(raw))
}

/// One line of running text.
fn text(raw: &str) -> String {
    let mut escaped = String::new();
    for mark in unlinked(raw).chars() {
        match mark {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => {
                escaped.extend(['\\', mark]);
            }
            _ => escaped.push(mark),
        }
    }
    // An address would become a link.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}

/// A name is in code type wherever that is safe inside a table. A place on the
/// page is no link here.
fn cell(Cell { text: raw, code, good, link }: &Cell) -> String {
    let is_code = *code && !raw.is_empty() && !raw.contains(['`', '|', '<']);
    let mut words = if is_code { span(raw) } else { text(raw) };
    if let Some(link) = link.as_ref().filter(|it| !it.starts_with('#')) {
        let escaped = harmless(link)
            .chars()
            .map(|mark| match mark {
                ' ' | '(' | ')' | '<' | '>' | '\\' | '|' | '"' | '`' => {
                    format!("%{:02X}", mark as u8)
                }
                _ => mark.into(),
            })
            .collect::<String>();
        words = format!("[{words}]({escaped})");
    }
    if good.is_some() { format!("**{words}**") } else { words }
}

#[test]
fn nothing_that_github_would_link_survives() {
    let broken =
        unlinked("#12 gh-12 :x: @a: b# a-1 풀이-1").replace('\u{2060}', "^");
    assert_eq!(broken, "#^12 gh-^12 :^x: @^a: b# a-1 풀이-1");
}
