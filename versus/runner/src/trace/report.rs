//! What an instrumented build says of one run. Each row begins with a letter:
//!
//! - `S steps over`, where `over` is 1 if it was stopped
//! - `H site count`
//! - `C id less equal greater left right`
//! - `D kind line operation type values...`

use serde::{Deserialize, Serialize};

#[derive(Clone, Default)]
pub struct Trace {
    pub ending: Ending,
    pub steps: u64,
    /// Each site that ran, and how often.
    pub hits: Vec<(u32, u64)>,
    pub comparisons: Vec<Comparison>,
    /// The first on each line, in the order in which they happened.
    pub defects: Vec<Defect>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum Ending {
    Printed(String),
    Crashed,
    OutOfSteps,
    /// It took too much time or memory in work that no step counts.
    #[default]
    Stalled,
}

/// A comparison in the source. Any other condition is compared with false.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub id: u32,
    /// How often its left side was less, equal and greater.
    pub outcomes: [u64; 3],
    /// Its sides, when they were nearest without being equal.
    pub nearest: [i64; 2],
}

/// Something that a program is seen to do, and is seldom meant to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Defect {
    pub kind: DefectKind,
    pub line: usize,
    /// An operator, or `cast`.
    pub operation: String,
    /// The type that an overflow does not fit in.
    pub type_name: String,
    /// The operands; an index and the length; or a variable's name.
    pub values: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DefectKind {
    Overflow,
    /// An index out of range.
    Index,
    /// `==` on equal objects that are not the same one.
    Identity,
    /// A variable that is read before it is set.
    Unset,
}

impl DefectKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Overflow => "overflow",
            Self::Index => "index",
            Self::Identity => "identity",
            Self::Unset => "unset",
        }
    }
}

impl Trace {
    pub fn output(&self) -> Option<&str> {
        if let Ending::Printed(output) = &self.ending {
            Some(output)
        } else {
            None
        }
    }

    pub fn has(&self, kind: DefectKind) -> bool {
        self.defects.iter().any(|defect| defect.kind == kind)
    }

    pub(super) fn read(output: Option<String>, report: &str) -> Option<Self> {
        let ending = output.map_or(Ending::Crashed, Ending::Printed);
        let mut trace = Self { ending, ..Self::default() };
        for row in report.lines() {
            match row.split(' ').collect::<Vec<_>>()[..] {
                ["S", steps, over] => {
                    trace.steps = steps.parse().ok()?;
                    if over == "1" {
                        trace.ending = Ending::OutOfSteps;
                    }
                }
                ["H", site, count] => {
                    trace.hits.push((site.parse().ok()?, count.parse().ok()?))
                }
                ["C", id, less, equal, greater, left, right] => {
                    trace.comparisons.push(Comparison {
                        id: id.parse().ok()?,
                        outcomes: [
                            less.parse().ok()?,
                            equal.parse().ok()?,
                            greater.parse().ok()?,
                        ],
                        // Python's numbers may be wider.
                        nearest: left
                            .parse()
                            .and_then(|left| Ok([left, right.parse()?]))
                            .unwrap_or_default(),
                    })
                }
                ["D", kind, line, operation, type_name, ref values @ ..] => {
                    let kinds = [
                        DefectKind::Overflow,
                        DefectKind::Index,
                        DefectKind::Identity,
                    ];
                    trace.defects.push(Defect {
                        kind: kinds
                            .into_iter()
                            .find(|known| known.name() == kind)?,
                        line: line.parse().ok()?,
                        operation: operation.into(),
                        type_name: type_name.replace('_', " "),
                        values: values
                            .iter()
                            .map(|&value| value.into())
                            .collect(),
                    });
                }
                _ => return None,
            }
        }
        Some(trace)
    }
}
