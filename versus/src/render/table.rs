//! Tables that stay aligned with Hangul in them.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::terminal::{BAD, DIM, GOOD, harmless, paint};

#[derive(Clone, Default)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub struct Column {
    pub title: String,
    pub right_aligned: bool,
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// Whether it is a name to be typed or a file.
    pub code: bool,
    /// Whether it is good or bad news, if either.
    pub good: Option<bool>,
    /// An address on the web, or `#` and a place on the page.
    pub link: Option<String>,
}

impl Cell {
    pub fn code(text: impl Into<String>) -> Self {
        Self { text: text.into(), code: true, ..Self::default() }
    }

    pub fn good_if(self, good: bool) -> Self {
        Self { good: good.then_some(true), ..self }
    }

    fn style(&self) -> Style {
        self.good.map_or(Style::new(), |good| if good { GOOD } else { BAD })
    }
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Table {
    pub fn left(mut self, title: impl Into<String>) -> Self {
        self.columns.push(Column { title: title.into(), right_aligned: false });
        self
    }

    pub fn right(mut self, title: impl Into<String>) -> Self {
        self.columns.push(Column { title: title.into(), right_aligned: true });
        self
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        self.rows.push(row.into_iter().collect());
    }

    pub fn without_empty_columns(mut self) -> Self {
        for at in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row[at].text.is_empty()) {
                self.columns.remove(at);
                self.rows.iter_mut().for_each(|row| _ = row.remove(at));
            }
        }
        self
    }

    pub fn text(&self) -> String {
        let titles = self.columns.iter().map(|c| (harmless(&c.title), DIM));
        let mut lines: Vec<Vec<(String, Style)>> = vec![titles.collect()];
        lines.extend(self.rows.iter().map(|row| {
            row.iter()
                .map(|cell| (harmless(&cell.text), cell.style()))
                .collect()
        }));
        let widest = |at: usize| lines.iter().map(|l| l[at].0.width()).max();
        let widths: Vec<_> = (0..self.columns.len()).flat_map(widest).collect();

        let mut text = String::new();
        for line in &lines {
            let cells = line.iter().zip(&self.columns).zip(&widths);
            for (((cell, style), column), width) in cells {
                let padding = " ".repeat(width - cell.width());
                let style = if cell.is_empty() { Style::new() } else { *style };
                let cell = paint(style, cell);
                text += &match column.right_aligned {
                    true => format!("{padding}{cell}  "),
                    false => format!("{cell}{padding}  "),
                };
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}
