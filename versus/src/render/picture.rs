//! Pictures made of text. They are our own, and may carry styles.

use std::ops::RangeInclusive;

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

use super::WIDTH;
use crate::terminal::{BOLD, paint};

pub struct Frame {
    pub caption: String,
    pub picture: String,
}

/// Frames numbered from 0, each drawn when it is asked for: there may be 2^64.
pub struct Story<'a> {
    pub last: u64,
    draw: Box<dyn Fn(u64) -> Frame + 'a>,
}

impl<'a> Story<'a> {
    pub fn new(last: u64, draw: impl Fn(u64) -> Frame + 'a) -> Self {
        Self { last, draw: Box::new(draw) }
    }

    /// One frame, under its caption.
    pub fn frame(&self, number: u64) -> String {
        let Frame { caption, picture } = (self.draw)(number);
        paint(BOLD, caption) + "\n" + &picture
    }

    /// These frames, as many to a row as fit a page.
    pub fn strip(&self, numbers: RangeInclusive<u64>) -> String {
        const GAP: usize = 3;
        let frames: Vec<_> = numbers.map(|number| self.frame(number)).collect();
        let widest = frames.iter().map(|frame| width(frame)).max().unwrap_or(0);
        let rows = frames.chunks(((WIDTH + GAP) / (widest + GAP)).max(1));
        let rows = rows.map(|row| in_columns(row, |_| widest + GAP));
        rows.collect::<Vec<_>>().join("\n\n")
    }
}

/// The pictures side by side, level at the top.
pub fn beside(pictures: &[String], gap: usize) -> String {
    in_columns(pictures, |picture| width(picture) + gap)
}

fn in_columns(pictures: &[String], room: impl Fn(&str) -> usize) -> String {
    let (mut lines, mut column) = (Vec::<String>::new(), 0);
    for picture in pictures {
        lines.resize(lines.len().max(picture.lines().count()), String::new());
        for (line, part) in lines.iter_mut().zip(picture.lines()) {
            if !part.is_empty() {
                *line += &(" ".repeat(column - width(line)) + part);
            }
        }
        column += room(picture);
    }
    lines.join("\n")
}

/// The columns that the widest line takes on a terminal.
pub fn width(picture: &str) -> usize {
    plain(picture).lines().map(str::width).max().unwrap_or(0)
}

/// The picture without its styles.
pub fn plain(picture: &str) -> String {
    strip_str(picture).to_string()
}
