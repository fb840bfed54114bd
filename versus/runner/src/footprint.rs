//! The memory that one run takes.
//!
//! A worker is asked for it with the variant `space`, or `lines` to have it put
//! down to lines. The report's first row has the most bytes held at once on the
//! heap, and on the stack. Each later row has a line, the bytes that it holds
//! near that peak, and the bytes that it allocates in all.

use std::collections::BTreeMap;

use crate::function;
use crate::worker::Reply;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Peaks,
    /// Slower, and the peaks are less exact.
    Lines,
}

/// Garbage does not count towards a peak, and nor do a function's arguments.
#[derive(Clone, Default)]
pub struct Footprint {
    /// With any static arrays.
    pub heap: u64,
    pub stack: u64,
    /// The length of a function's result, as JSON.
    pub result: u64,
    /// By line. What has no line is under 0.
    pub held: BTreeMap<usize, u64>,
    pub allocated: BTreeMap<usize, u64>,
}

impl Detail {
    pub(crate) fn variant(self) -> &'static str {
        match self {
            Self::Peaks => "space",
            Self::Lines => "lines",
        }
    }
}

impl Footprint {
    pub fn peak(&self) -> u64 {
        self.heap + self.stack
    }

    pub fn total_allocated(&self) -> u64 {
        self.allocated.values().sum()
    }

    pub(crate) fn read(reply: Reply, is_call: bool) -> Option<Self> {
        let answer = function::answer(reply.output?, is_call);
        let mut rows = reply.report.lines().map(|row| {
            row.split(' ').map(str::parse).collect::<Result<Vec<u64>, _>>().ok()
        });
        let [heap, stack] = rows.next()??.try_into().ok()?;
        let result = if is_call { answer.len() as u64 } else { 0 };
        let mut footprint = Self { heap, stack, result, ..Self::default() };
        for row in rows {
            let [line, held, allocated] = row?.try_into().ok()?;
            *footprint.held.entry(line as usize).or_default() += held;
            *footprint.allocated.entry(line as usize).or_default() += allocated;
        }
        Some(footprint)
    }
}
