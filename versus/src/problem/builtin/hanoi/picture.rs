//! Draws the pegs, and a stack beside them.

use locale::Text;
use problems::hanoi::{Call, Peg, Pegs};

use crate::render::picture::{beside, width};
use crate::terminal::{ACCENT, DIM, paint};

/// The parts that the pegs play in the first call.
pub fn roles() -> [&'static str; 3] {
    let text = |en, ko| Text { en, ko }.local();
    [text("from", "출발"), text("temp", "보조"), text("to", "도착")]
}

const WIDTH: usize = 40;

/// The column that each peg stands in.
const CENTRES: [usize; 3] = [3, 19, 37];

/// The pegs over their `labels`, at least `height` disks high. The disk that
/// has just `moved` stands out.
pub fn pegs(
    pegs: &Pegs,
    labels: [&str; 3],
    moved: Option<u32>,
    height: usize,
) -> String {
    let rule = paint(DIM, "─".repeat(WIDTH));
    let mut lines = vec![rule.clone()];
    for level in (0..tallest(pegs).max(height)).rev() {
        let (mut line, mut column) = (String::new(), 0);
        for (peg, centre) in Peg::ALL.into_iter().zip(CENTRES) {
            let disk = pegs.on(peg).get(level).copied();
            let text = match disk {
                Some(disk) => format!("[{disk}]"),
                None if level == 0 => ".".into(),
                None => continue,
            };
            let begin = centre - text.len() / 2;
            line += &" ".repeat(begin - column);
            column = begin + text.len();
            line += &if disk.is_some() && disk == moved {
                paint(ACCENT.bold(), text)
            } else {
                text
            };
        }
        lines.push(line);
    }
    let mut names = String::new();
    for (label, begin) in labels.into_iter().zip([1, 18, 37]) {
        let begin = begin - usize::from(label.starts_with('('));
        let begin = begin.min(WIDTH - width(label));
        names = format!("{names}{}{label}", " ".repeat(begin - width(&names)));
    }
    lines.extend([rule, names]);
    lines.join("\n")
}

/// The pegs with the calls beside them, piled up in the same way.
pub fn pegs_and_stack(
    on: &Pegs,
    moved: Option<u32>,
    stack: &[Call],
    title: &str,
    height: usize,
) -> String {
    let height = height.max(tallest(on)).max(stack.len());
    let rule = paint(DIM, "─".repeat(16));
    let calls = (0..height).rev().map(|depth| match stack.get(depth) {
        Some(call) if depth + 1 == stack.len() => {
            paint(ACCENT.bold(), format!(" {call}"))
        }
        Some(call) => format!(" {call}"),
        None => String::new(),
    });
    let calls = calls.collect::<Vec<_>>().join("\n");
    let stack = format!("{rule}\n{calls}\n{rule}\n {title}");
    beside(&[pegs(on, roles(), moved, height), stack], 4)
}

fn tallest(pegs: &Pegs) -> usize {
    Peg::ALL.iter().map(|&peg| pegs.on(peg).len()).fold(1, usize::max)
}
