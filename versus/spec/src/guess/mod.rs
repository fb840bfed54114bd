//! Guesses the layout from the samples.
//!
//! Layouts grow a line at a time, the likeliest first, for as long as they fit
//! every sample. The real reader then has the last word.

mod function;
pub mod layout;
pub mod rule;
mod sketch;

use std::collections::BTreeMap;

pub use function::{Call, Parameter, Shape, guess_function, shapes};
use layout::Layout;
use locale::say;
pub use sketch::same;
use sketch::{Sketch, part};

use crate::input::Value;
use crate::model::{Role, VarId};
use crate::{Description, Input};

const MOST_SAMPLE_LINES: usize = 2000;
const MOST_SKETCHES: usize = 1500;

const SINGLES: [&str; 14] =
    ["N", "M", "K", "L", "P", "Q", "R", "X", "Y", "Z", "D", "E", "F", "H"];
const REPEATED: [&str; 18] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "p", "q", "r", "s", "t", "u", "v",
    "w", "x", "y",
];

/// A line of the notation, and what to say beside it.
pub type Remarked = (String, String);

/// A layout, and the samples as it reads them.
pub struct Fit {
    pub layout: Layout,
    pub cost: usize,
    /// It takes any values: sizes as numbers, and all else as text.
    pub description: Description,
    pub inputs: Vec<Input>,
}

/// The likeliest layout, and rules with `?` for each bound.
pub fn guess(samples: &[&str]) -> Option<Vec<Remarked>> {
    let fit = fits(samples).next()?;
    let rules =
        fit.written().map(|(var, name)| rule::rule(name, fit.seen(var)));
    Some(guessed(fit.layout.lines()).chain(rules).collect())
}

fn guessed(layout: Vec<String>) -> impl Iterator<Item = Remarked> {
    layout.into_iter().map(|line| (line, say!("guess", "추측")))
}

/// The layouts that read every sample, the likeliest first.
pub fn fits<'a>(samples: &'a [&'a str]) -> impl Iterator<Item = Fit> + 'a {
    let short = samples
        .iter()
        .filter(|sample| sample.lines().count() <= MOST_SAMPLE_LINES);
    let rows: Vec<Vec<Vec<_>>> = short
        .map(|sample| {
            sample
                .trim_end()
                .lines()
                .map(|line| line.split_whitespace().collect())
                .collect()
        })
        .collect();
    layouts(&rows)
        .into_iter()
        .filter_map(|(layout, cost)| Fit::new(layout, cost, samples))
}

fn layouts(samples: &[Vec<Vec<&str>>]) -> Vec<(Layout, usize)> {
    let starts = starts(samples).into_iter().enumerate();
    let mut waiting = BTreeMap::from_iter(
        starts.map(|(at, sketch)| ((sketch.cost, at), sketch)),
    );
    let (mut made, mut found) = (waiting.len(), Vec::new());
    for _ in 0..MOST_SKETCHES {
        let Some((_, sketch)) = waiting.pop_first() else { break };
        for next in sketch.steps() {
            waiting.insert((next.cost, made), next);
            made += 1;
        }
        // Of a layout that repeats, only the first round has been read.
        let is_whole = match &sketch.layout.header {
            Some((_, before)) => sketch.layout.parts.len() > *before,
            None => sketch.rest.iter().all(|rows| rows.is_empty()),
        };
        found.extend(is_whole.then_some((sketch.layout, sketch.cost)));
    }
    found
}

/// An empty layout, and each way in which the whole of one may repeat.
fn starts<'a>(samples: &'a [Vec<Vec<&'a str>>]) -> Vec<Sketch<'a>> {
    if samples.is_empty() || samples.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    let start = |header: Option<String>, before: usize, cost| {
        let layout = Layout {
            parts: vec![part(&["T"]); before],
            header: header.map(|header| (header, before)),
        };
        Sketch::new(
            layout,
            cost,
            samples.iter().map(|rows| &rows[before..]).collect(),
        )
    };
    let mut starts =
        vec![start(None, 0, 0), start(Some("until end:".into()), 0, 45)];
    if samples.iter().all(
        |rows| matches!(rows[0][..], [count] if count.parse::<usize>().is_ok()),
    ) {
        starts.push(start(Some("T times:".into()), 1, 15));
    }
    let last = same(samples.iter().flat_map(|rows| rows.last()))
        .map(|row| row.join(" "));
    let last = last.filter(|line| {
        regex!(r"^((0|0\.0+|-1|[#.*]|(?i:end|eof|stop)) ?)+$").is_match(line)
            && samples.iter().any(|rows| rows.len() > 1)
    });
    if let Some(last) = last {
        let mut sketch = start(Some(format!("until \"{last}\":")), 0, 8);
        sketch.rest.retain(|rows| rows.len() > 1);
        starts.push(sketch);
    }
    starts
}

impl Fit {
    pub fn new(layout: Layout, cost: usize, samples: &[&str]) -> Option<Self> {
        let description = layout.loosely(samples)?;
        let inputs = samples
            .iter()
            .map(|sample| description.read(sample).ok())
            .collect::<Option<_>>()?;
        Some(Self { layout, cost, description, inputs })
    }

    /// The names whose values stand in the input.
    pub fn written(&self) -> impl Iterator<Item = (VarId, &str)> {
        let vars = self.description.vars.iter().enumerate();
        vars.filter(|(_, var)| var.role == Role::Written)
            .map(|(id, var)| (id, &*var.name))
    }

    /// All of a name's values, as they are written.
    pub fn seen(&self, var: VarId) -> Vec<String> {
        let mut seen = Vec::new();
        for input in &self.inputs {
            input
                .get(var, &[])
                .each_leaf(&mut |leaf| seen.push(self.word(var, leaf)));
        }
        seen
    }

    pub fn word(&self, var: VarId, value: &Value) -> String {
        match value {
            Value::Text(text) => text.to_string(),
            other => {
                self.description.spell(var, other.number().unwrap_or(0).into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_the_common_shapes() {
        for (samples, layout) in [
            (&["5\n1 2 3 4 9\n"][..], "N/a[N]"),
            (
                &["4 3\n1 2 7\n2 3 1\n3 4 2\n", "2 1\n1 2 5"],
                "N M/M lines: a b c",
            ),
            (&["2 4\n.#..\n#...\n"], "N M/N lines: a[M]"),
            (&["4\n1 2\n1 3\n3 4\n"], "N/N-1 lines: a b"),
            (
                &["2\n3 2\n1 3\n2 3\n4 4\n1 2\n2 3\n3 4\n4 2\n"],
                "T/T times:/  N M/  M lines: a b",
            ),
            (
                &["4\npush 1\npop\npush 22\ntop\n"],
                "N/N lines: pop | push a | top",
            ),
            (&["1 2\n3 4\n9 9\n0 0\n"], "until \"0 0\":/  N M"),
            (&["3\n7\n1 2\n4 5 6\n", "2\n1\n1 1\n"], "N/N lines: a[i]"),
            (&["2 2\n1 2\n", "1 3\n5 6 7\n"], "N M/a[M]"),
            (&["abc\n", "hello\n"], "N"),
        ] {
            assert_eq!(
                fits(samples).next().unwrap().layout.lines().join("/"),
                layout
            );
        }
    }
}
