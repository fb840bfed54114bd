//! The beginning of a layout that fits all the samples, and the ways to go on.

use std::collections::BTreeMap;

use super::layout::{Layout, Part, Spelling};
use super::{REPEATED, SINGLES};

const MOST_PARTS: usize = 9;
const MOST_ON_A_LINE: usize = 8;
const MOST_WAYS: usize = 10;

/// What a size costs that no number in the input gives.
const CONSTANT: usize = 45;

/// Lines, each split into words.
pub type Rows<'a> = &'a [Vec<&'a str>];

#[derive(Clone, Default)]
pub struct Sketch<'a> {
    pub layout: Layout,
    /// Less is likelier. A name costs about 10.
    pub cost: usize,
    /// What is left of each sample.
    pub rest: Vec<Rows<'a>>,
    /// The single names, with their values in each sample if those may be sizes.
    singles: Vec<(&'static str, Option<Vec<usize>>)>,
    repeated: usize,
}

/// A count or a width: its text, its value in each sample, and its cost.
struct Size(String, Vec<usize>, usize);

impl<'a> Sketch<'a> {
    pub fn new(layout: Layout, cost: usize, rest: Vec<Rows<'a>>) -> Self {
        Self { layout, cost, rest, ..Self::default() }
    }

    /// Each way to read the next rows.
    pub fn steps(&self) -> Vec<Self> {
        if self.layout.parts.len() == MOST_PARTS {
            return Vec::new();
        }
        let mut steps = Vec::from_iter(self.with_singles());
        let counts =
            self.sizes().into_iter().chain(self.constant_count()).map(Some);
        for count in [None].into_iter().chain(counts) {
            let Size(text, lines, cost) = count.unwrap_or(Size(
                String::new(),
                vec![1; self.rest.len()],
                0,
            ));
            let halves = self
                .rest
                .iter()
                .zip(&lines)
                .map(|(rows, &lines)| rows.split_at_checked(lines));
            let Some((blocks, rest)) =
                halves.collect::<Option<(Vec<_>, Vec<_>)>>()
            else {
                continue;
            };
            let (is_block, rows) = (
                !text.is_empty(),
                Vec::from_iter(blocks.iter().copied().flatten()),
            );
            if rows.is_empty() {
                continue;
            }
            let mut bodies = self.arrays(&blocks, is_block);
            bodies.extend(self.phrase(&rows));
            if is_block {
                bodies.extend(
                    self.tuple(&rows)
                        .into_iter()
                        .chain(self.alternatives(&rows)),
                );
            }
            let doubt = 3 * usize::from(is_block && rows.len() <= blocks.len());
            for (part, more) in bodies {
                let mut next = self.with(
                    Part { count: is_block.then(|| text.clone()), ..part },
                    cost + more + doubt,
                );
                next.repeated +=
                    next.layout.parts.last().map_or(0, |part| part.names.len());
                steps.push(Self { rest: rest.clone(), ..next });
            }
        }
        steps
    }

    fn with(&self, part: Part, cost: usize) -> Self {
        let mut next = Self { cost: self.cost + cost, ..self.clone() };
        next.layout.parts.push(part);
        next
    }

    fn with_singles(&self) -> Option<Self> {
        let (rows, rest): (Vec<_>, Vec<_>) = self
            .rest
            .iter()
            .map(|rows| rows.split_first())
            .collect::<Option<_>>()?;
        let width = same(rows.iter().map(|row| row.len()))
            .filter(|&width| width <= MOST_ON_A_LINE)?;
        let names = SINGLES.get(self.singles.len()..)?.get(..width)?;
        let mut next = self.with(part(names), 10 * width + 1);
        next.singles.extend(names.iter().enumerate().map(|(at, &name)| {
            (
                name,
                rows.iter()
                    .map(|row| {
                        row[at].parse().ok().filter(|&value| value < 1 << 24)
                    })
                    .collect(),
            )
        }));
        Some(Self { rest, ..next })
    }

    /// The sizes that the single names give. One not yet used is likelier.
    fn sizes(&self) -> Vec<Size> {
        let known = self
            .singles
            .iter()
            .filter_map(|(name, values)| Some((name, values.as_ref()?)));
        let sizes = known.flat_map(|(name, values)| {
            let all = self
                .layout
                .parts
                .iter()
                .flat_map(|part| [&part.count, &part.width]);
            let uses = all.filter(|size| size.as_deref() == Some(name)).count();
            let each = |of: fn(usize) -> usize| {
                values.iter().copied().map(of).collect()
            };
            [
                Size(name.to_string(), values.clone(), 1 + uses),
                Size(
                    format!("{name}-1"),
                    each(|value| value.wrapping_sub(1)),
                    4,
                ),
                Size(format!("{name}+1"), each(|value| value + 1), 7),
                Size(format!("2*{name}"), each(|value| 2 * value), 12),
            ]
        });
        sizes.collect()
    }

    /// As many lines as are alike in width, if each sample has as many.
    fn constant_count(&self) -> Option<Size> {
        let alike = |rows: &Rows| {
            rows.iter().take_while(|row| row.len() == rows[0].len()).count()
        };
        let count =
            same(self.rest.iter().map(alike)).filter(|&count| count > 2)?;
        Some(Size(count.to_string(), vec![count; self.rest.len()], CONSTANT))
    }

    fn names(&self, count: usize) -> Option<Part> {
        Some(part(REPEATED.get(self.repeated..)?.get(..count)?))
    }

    /// Each sample's block as arrays.
    fn arrays(&self, blocks: &[Rows], is_block: bool) -> Vec<(Part, usize)> {
        let rows = || blocks.iter().copied().flatten();
        let width = same(rows().map(Vec::len));
        let length = same(rows().map(|row| row.concat().chars().count()))
            .filter(|_| width == Some(1) && is_block);
        let constant = length.or(width).filter(|&width| width > 3);
        let constant = constant.map(|width| {
            Size(width.to_string(), vec![width; blocks.len()], CONSTANT)
        });
        // Two or three numbers on a line are more often a tuple than a row.
        let doubt = width
            .filter(|width| is_block && matches!(width, 2 | 3))
            .map_or(0, |width| 8 * width);
        let mut arrays = Vec::new();
        for Size(text, widths, cost) in self.sizes().into_iter().chain(constant)
        {
            let all = |has: fn(&[&str], usize) -> bool| {
                blocks.iter().zip(&widths).all(|(rows, &width)| {
                    rows.iter().all(|row| has(row, width))
                })
            };
            let spelling = if all(|row, width| row.len() == width) {
                Spelling::Words
            } else if all(
                |row, width| matches!(row, [word] if word.len() == width),
            ) {
                Spelling::Characters
            } else {
                continue;
            };
            let cost = 7
                + cost
                + doubt
                + 11 * usize::from(widths.iter().all(|&width| width < 2));
            arrays.extend(self.names(1).map(|part| {
                (Part { width: Some(text), spelling, ..part }, cost)
            }));
        }
        if rows().all(|row| {
            row.first().and_then(|count| count.parse().ok())
                == Some(row.len().wrapping_sub(1))
        }) {
            arrays.extend(self.names(2).map(|part| {
                (Part { width: part.names.first().cloned(), ..part }, 33)
            }));
        }
        if width.is_none()
            && blocks.iter().all(|rows| {
                (1..).zip(*rows).all(|(number, row)| row.len() == number)
            })
        {
            arrays
                .extend(self.names(1).map(|part| {
                    (Part { width: Some("i".into()), ..part }, 15)
                }));
        }
        arrays
    }

    fn tuple(&self, rows: &[&Vec<&str>]) -> Option<(Part, usize)> {
        let width = same(rows.iter().map(|row| row.len()))
            .filter(|width| (1..=MOST_ON_A_LINE).contains(width))?;
        Some((self.names(width)?, 10 * width - 1))
    }

    /// The rows as alternatives that their first word picks.
    fn alternatives(&self, rows: &[&Vec<&str>]) -> Option<(Part, usize)> {
        let mut ways = BTreeMap::new();
        for row in rows {
            let (word, values) = row.split_first()?;
            let fits =
                *ways.entry(*word).or_insert(values.len()) == values.len();
            (fits
                && ways.len() <= MOST_WAYS
                && word
                    .chars()
                    .all(|mark| mark.is_ascii_alphanumeric() || mark == '_'))
            .then_some(())?;
        }
        let widest = *ways
            .values()
            .max()
            .filter(|_| ways.len() > 1 && ways.len() < rows.len())?;
        let (part, cost) =
            (self.names(ways.values().sum())?, 10 * widest + 6 * ways.len());
        Some((
            Part {
                ways: ways
                    .into_iter()
                    .map(|(word, count)| (word.into(), count))
                    .collect(),
                ..part
            },
            cost,
        ))
    }

    fn phrase(&self, rows: &[&Vec<&str>]) -> Option<(Part, usize)> {
        let is_prose = |row: &&Vec<&str>| {
            row.len() > 1 && row.iter().any(|word| word.parse::<f64>().is_err())
        };
        let part = self.names(1).filter(|_| {
            rows.iter().any(is_prose) && rows.iter().all(|row| !row.is_empty())
        })?;
        Some((Part { spelling: Spelling::Phrase, ..part }, 70))
    }
}

pub fn part(names: &[&str]) -> Part {
    Part {
        names: names.iter().map(|&name| name.into()).collect(),
        ..Part::default()
    }
}

/// The value that all of them have.
pub fn same<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut all = all.into_iter();
    all.next().filter(|first| all.all(|other| other == *first))
}
