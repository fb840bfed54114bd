//! Lays aligned sources out for a terminal, in two columns or in one.

use anstyle::{AnsiColor, Style};
use runner::source::Kind;
use unicode_width::UnicodeWidthChar;

use super::align::Hunk;
use super::highlight::{Mark, spans};
use crate::render::picture::width;
use crate::terminal::{ACCENT, BAD, DIM, GOOD, paint};

/// The columns between the two sides.
const GUTTER: usize = 3;

/// A side needs no more columns than this.
const WIDEST: usize = 105;

/// The width of each side on a terminal of `columns`.
pub fn side_width(columns: usize) -> usize {
    (columns.saturating_sub(GUTTER) / 2).min(WIDEST)
}

/// Two texts side by side, with `sign` between their first lines.
pub fn pair(sides: [Vec<String>; 2], sign: &str, side_width: usize) -> String {
    let mut text = String::new();
    for at in 0..sides[0].len().max(sides[1].len()) {
        let [left, right] = sides
            .each_ref()
            .map(|side| side.get(at).map_or("", String::as_str));
        let padding = " ".repeat(side_width.saturating_sub(width(left)));
        let sign = if at == 0 { sign } else { " " };
        text += format!("{left}{padding} {sign} {right}").trim_end();
        text.push('\n');
    }
    text
}

/// The signs are `sdiff`'s: `<` and `>` for a line on one side only, and `|`
/// for lines that differ.
pub fn two_columns(hunks: &[Hunk], side_width: usize) -> String {
    let mut text = String::new();
    for Hunk { same, sides } in hunks {
        for at in 0..sides[0].len().max(sides[1].len()) {
            let row = sides.each_ref().map(|side| side.get(at));
            let sign = match row {
                _ if *same => " ".into(),
                [Some(_), None] => paint(BAD.bold(), '<'),
                [None, _] => paint(GOOD.bold(), '>'),
                _ => paint(AnsiColor::Yellow.on_default().bold(), '|'),
            };
            let cells = row.map(|cell| match cell {
                None => Vec::new(),
                Some((number, line)) => folded(
                    line,
                    &paint(DIM, format!("{number:4} ")),
                    side_width,
                ),
            });
            text += &pair(cells, &sign, side_width);
        }
    }
    text
}

/// The signs are a patch's: `-` for the first source and `+` for the second. They
/// are dim where lines are the same but for their names, comments or counts.
pub fn one_column(hunks: &[Hunk], columns: usize, is_numbered: bool) -> String {
    let mut lines = Vec::new();
    for Hunk { same, sides } in hunks {
        let [left, right] =
            sides.each_ref().map(|side| side.iter().map(|(_, line)| line));
        let signs = match same {
            true if left.eq(right) => vec![" ".to_owned()],
            true => vec![paint(DIM, '-'), paint(DIM, '+')],
            false => vec![paint(BAD.bold(), '-'), paint(GOOD.bold(), '+')],
        };
        for (sign, side) in signs.iter().zip(sides) {
            for (number, line) in side {
                let number =
                    is_numbered.then(|| paint(DIM, format!("{number:3} ")));
                lines.extend(folded(
                    line,
                    &(sign.clone() + &number.unwrap_or_default()),
                    columns,
                ));
            }
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// A line after its `margin`, broken at spaces to fit `columns`.
fn folded(mut line: &[Mark], margin: &str, columns: usize) -> Vec<String> {
    let (mut lines, mut lead) = (Vec::new(), margin.to_owned());
    let indent = line.iter().take_while(|it| it.mark == ' ').count();
    loop {
        let mut taken = width(&lead);
        let overflow = line.iter().position(|it| {
            taken += it.mark.width().unwrap_or(0);
            taken > columns
        });
        let end = overflow.map_or(line.len(), |end| {
            let space = line[..end].iter().rposition(|it| it.mark == ' ');
            space.filter(|&at| at > end / 2).map_or(end.max(1), |at| at + 1)
        });
        let painted =
            spans(&line[..end]).map(|(mark, text)| paint(style(mark), text));
        lines.push(lead + &painted.collect::<String>());
        line = &line[end..];
        if line.is_empty() {
            return lines;
        }
        lead = " ".repeat(width(margin) + indent.min(columns / 3))
            + &paint(DIM, "↪ ");
    }
}

fn style(Mark { kind, differs, .. }: Mark) -> Style {
    let style = match kind {
        Kind::Comment => DIM,
        Kind::Quoted => GOOD,
        Kind::Number => ACCENT,
        Kind::Keyword => AnsiColor::Magenta.on_default(),
        Kind::Space | Kind::Word | Kind::Mark => Style::new(),
    };
    if differs { style.bold().underline() } else { style }
}
