//! Guesses the layout from the samples.
//!
//! The longest sample suggests layouts, and the real reader tries each on all
//! the samples. Of those that fit, the one with the fewest names wins.

mod function;
mod rule;

use std::collections::{BTreeMap, VecDeque};

pub use function::guess_function;

use crate::input::Value;
use crate::model::Role;
use crate::notation::{self, Reading};

const MOST_CANDIDATES: usize = 3000;
const MOST_PARTS: usize = 7;
const MOST_ON_A_LINE: usize = 7;
const MOST_SAMPLE_LINES: usize = 2000;

const SINGLES: [&str; 14] =
    ["N", "M", "K", "L", "P", "Q", "R", "X", "Y", "Z", "D", "E", "F", "H"];
const REPEATED: [&str; 18] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "p", "q", "r", "s", "t", "u", "v",
    "w", "x", "y",
];

/// Lines of the notation.
pub struct Guess {
    pub layout: Vec<String>,
    /// With `?` for each bound, and what the samples hold.
    pub rules: Vec<(String, String)>,
}

#[derive(Clone, Default)]
struct Sketch {
    lines: Vec<String>,
    /// The single names, with their values in the sample.
    singles: Vec<(&'static str, Option<usize>)>,
    repeated: usize,
    cost: usize,
}

type Rows<'a> = [Vec<&'a str>];

pub fn guess(samples: &[&str]) -> Option<Guess> {
    let longest = samples
        .iter()
        .filter(|it| it.lines().count() <= MOST_SAMPLE_LINES)
        .max_by_key(|it| it.lines().count())?;
    let rows: Vec<Vec<_>> = longest
        .trim_end()
        .lines()
        .map(|it| it.split_whitespace().collect())
        .collect();
    let mut candidates = Vec::new();
    Sketch::default().extend(&rows, &mut |sketch, rest| {
        candidates.extend(rest.is_empty().then(|| sketch.clone()))
    });

    let mut wrap = |head: &[String], cost: usize, rows: &Rows| {
        Sketch::default().extend(rows, &mut |sketch, _| {
            let lines = head
                .iter()
                .cloned()
                .chain(sketch.lines.iter().map(|it| format!("  {it}")));
            candidates.push(Sketch {
                lines: lines.collect(),
                cost: sketch.cost + cost,
                ..sketch.clone()
            });
        });
    };
    if matches!(&rows.first()?[..], [count] if count.parse::<usize>().is_ok()) {
        wrap(&["T".into(), "T times:".into()], 15, &rows[1..]);
    }
    let last = rows.last()?;
    if rows.len() > 1
        && last
            .iter()
            .all(|it| matches!(*it, "0" | "-1" | "#" | "." | "end" | "END"))
    {
        wrap(&[format!("until \"{}\":", last.join(" "))], 8, &rows);
    }
    wrap(&["until end:".into()], 45, &rows);

    candidates.sort_by_key(|it| it.cost);
    candidates.iter().find_map(|it| it.tried_on(samples))
}

impl Sketch {
    /// Visits every sketch that goes on from this one, with the rows it leaves.
    fn extend(self, rows: &Rows, visit: &mut dyn FnMut(&Self, &Rows)) {
        let (mut waiting, mut visited) = (VecDeque::from([(self, 0)]), 0);
        while let Some((sketch, at)) =
            waiting.pop_front().filter(|_| visited < MOST_CANDIDATES)
        {
            if at > 0 {
                visit(&sketch, &rows[at..]);
                visited += 1;
            }
            if at < rows.len()
                && waiting.len() < MOST_CANDIDATES
                && sketch.lines.len() < MOST_PARTS
            {
                waiting.extend(
                    sketch
                        .steps(&rows[at..])
                        .into_iter()
                        .map(|(next, used)| (next, at + used)),
                );
            }
        }
    }

    /// Each way to read the next rows, with how many it takes.
    fn steps(&self, rows: &Rows) -> Vec<(Self, usize)> {
        let (mut steps, row) = (Vec::new(), &rows[0]);
        let names = SINGLES
            .get(self.singles.len()..self.singles.len() + row.len())
            .filter(|it| it.len() <= MOST_ON_A_LINE);
        if let Some(names) = names {
            let mut next = self.with(
                if names.is_empty() { "\"\"".into() } else { names.join(" ") },
                0,
                10 * names.len() + 1,
            );
            next.singles.extend(
                names
                    .iter()
                    .zip(row)
                    .map(|(name, word)| (*name, word.parse().ok())),
            );
            steps.push((next, 1));
        }
        for (line, names, cost) in self.arrays(&rows[..1]) {
            steps.push((
                self.with(line, names, cost + usize::from(row.len() < 2) * 2),
                1,
            ));
        }
        for (count, size, cost) in self.sizes() {
            let Some(block) = rows.get(..count).filter(|it| !it.is_empty())
            else {
                continue;
            };
            for (line, names, more) in
                self.arrays(block).into_iter().chain(self.tuples(block))
            {
                steps.push((
                    self.with(
                        format!("{size} lines: {line}"),
                        names,
                        cost + more + usize::from(count < 2) * 3,
                    ),
                    count,
                ));
            }
        }
        steps
    }

    fn with(&self, line: String, names: usize, cost: usize) -> Self {
        let lines = [&self.lines[..], &[line]].concat();
        Self {
            lines,
            singles: self.singles.clone(),
            repeated: self.repeated + names,
            cost: self.cost + cost,
        }
    }

    /// The counts that the single names give. One not yet used is likelier.
    fn sizes(&self) -> Vec<(usize, String, usize)> {
        let known = self
            .singles
            .iter()
            .filter_map(|(name, value)| Some((name, (*value)?)));
        let sizes = known.flat_map(|(name, value)| {
            let uses = self
                .lines
                .iter()
                .filter(|it| {
                    it.contains(&format!("[{name}]"))
                        || it.starts_with(&format!("{name} lines"))
                })
                .count();
            [
                (value, name.to_string(), 1 + uses),
                (value.wrapping_sub(1), format!("{name}-1"), 4),
                (value.wrapping_add(1), format!("{name}+1"), 7),
            ]
        });
        sizes.collect()
    }

    /// The rows as arrays: lines of the layout, with their names and costs.
    fn arrays(&self, rows: &Rows) -> Vec<(String, usize, usize)> {
        let Some([name, other]) =
            REPEATED.get(self.repeated..).and_then(|it| it.first_chunk())
        else {
            return Vec::new();
        };
        let has = |row: &Vec<&str>, count| {
            row.len() == count
                || matches!(row[..], [word] if word.chars().count() == count)
        };
        let fitting = self
            .sizes()
            .into_iter()
            .filter(|(count, ..)| rows.iter().all(|row| has(row, *count)));
        // Two or three numbers on a line are more often a tuple than a row.
        let doubt = if rows.len() > 1 && matches!(rows[0].len(), 2 | 3) {
            8 * rows[0].len()
        } else {
            0
        };
        let mut arrays: Vec<_> = fitting
            .map(|(count, size, cost)| {
                (
                    format!("{name}[{size}]"),
                    1,
                    7 + cost + doubt + 9 * usize::from(count < 2),
                )
            })
            .collect();
        if rows.iter().all(|row| {
            row.first().and_then(|it| it.parse().ok())
                == Some(row.len().wrapping_sub(1))
        }) {
            arrays.push((format!("{name} {other}[{name}]"), 2, 33));
        }
        arrays
    }

    /// The rows as a few names, or as alternatives that their first word picks.
    fn tuples(&self, rows: &Rows) -> Option<(String, usize, usize)> {
        let names = |count: usize| {
            REPEATED
                .get(self.repeated..self.repeated + count)
                .filter(|_| count <= MOST_ON_A_LINE)
        };
        if rows.iter().all(|row| row.len() == rows[0].len() && !row.is_empty())
        {
            return Some((
                names(rows[0].len())?.join(" "),
                rows[0].len(),
                10 * rows[0].len() - 1,
            ));
        }
        let mut widths = BTreeMap::new();
        for row in rows {
            (*widths.entry(*row.first()?).or_insert(row.len()) == row.len())
                .then_some(())?;
        }
        let widest = widths.values().max()? - 1;
        let ways = widths.iter().map(|(word, width)| {
            Some([&[*word], names(width - 1)?].concat().join(" "))
        });
        let ways =
            ways.collect::<Option<Vec<_>>>().filter(|it| it.len() <= 10)?;
        Some((ways.join(" | "), widest, 10 * widest + 4 * ways.len()))
    }

    /// The guess, if the real reader takes every sample by this layout.
    fn tried_on(&self, samples: &[&str]) -> Option<Guess> {
        let layout = self.lines.join("\n");
        let is_size = |name: &str| {
            [
                "[{}]",
                "[{}-",
                "{} lines",
                "{}-1 lines",
                "[{}+",
                "{}+1 lines",
                "{} times",
            ]
            .iter()
            .any(|it| layout.contains(&it.replace("{}", name)))
        };
        let singles = self
            .singles
            .iter()
            .map(|it| it.0)
            .chain(layout.starts_with("T\n").then_some("T"));
        let names: Vec<_> =
            singles.chain(REPEATED[..self.repeated].iter().copied()).collect();
        let (description, inputs) =
            [false, true].into_iter().find_map(|touching| {
                let rules = names.iter().map(|name| match *name {
                    _ if is_size(name) => format!("0 ≤ {name} ≤ 10^7"),
                    _ if touching && layout.contains(&format!("{name}[")) => {
                        format!("{name} matches [!-~]")
                    }
                    _ => format!("{name} matches [^ ]{{1,10000000}}"),
                });
                let Reading::Whole(mut description) = notation::parse(
                    &rules.fold(layout.clone(), |all, it| all + "\n" + &it),
                )
                .ok()?
                else {
                    return None;
                };
                description.learn_spacing(samples);
                let inputs = samples
                    .iter()
                    .map(|it| description.read(it).ok())
                    .collect::<Option<Vec<_>>>()?;
                Some((description, inputs))
            })?;
        let written = description
            .vars
            .iter()
            .enumerate()
            .filter(|it| it.1.role == Role::Written);
        let rules = written.map(|(id, var)| {
            let mut seen = Vec::new();
            inputs.iter().for_each(|input| {
                input.get(id, &[]).each_leaf(&mut |leaf| {
                    seen.push(match leaf {
                        Value::Text(text) => text.to_string(),
                        other => description
                            .spell(id, other.number().unwrap_or(0).into()),
                    })
                })
            });
            rule::rule(&var.name, seen)
        });
        Some(Guess { layout: self.lines.clone(), rules: rules.collect() })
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
            (&["abc\n", "hello\n"], "N"),
        ] {
            assert_eq!(guess(samples).unwrap().layout.join("/"), layout);
        }
    }
}
