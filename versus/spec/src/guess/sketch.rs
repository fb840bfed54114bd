//! The layouts that one sample's rows suggest, each with a cost.

use std::collections::{BTreeMap, VecDeque};

use super::{REPEATED, SINGLES};

const MOST_CANDIDATES: usize = 3000;
const MOST_PARTS: usize = 7;
const MOST_ON_A_LINE: usize = 7;

#[derive(Clone, Default)]
pub struct Sketch {
    pub lines: Vec<String>,
    /// The single names, with their values in the sample.
    pub singles: Vec<(&'static str, Option<usize>)>,
    pub repeated: usize,
    pub cost: usize,
}

pub type Rows<'a> = [Vec<&'a str>];

impl Sketch {
    /// Visits every sketch that goes on from this one, with the rows it leaves.
    pub fn extend(self, rows: &Rows, visit: &mut dyn FnMut(&Self, &Rows)) {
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
}
