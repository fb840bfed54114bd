//! Guesses the layout from the samples.
//!
//! The longest sample suggests layouts, and the real reader tries each on all
//! the samples. Of those that fit, the one with the fewest names wins.

mod function;
mod rule;
mod sketch;

pub use function::guess_function;
use sketch::{Rows, Sketch};

use crate::input::Value;
use crate::model::Role;
use crate::notation::{self, Reading};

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
