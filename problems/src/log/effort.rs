//! Counting a search's work.

use super::{Pose, Probe, Unit};
use crate::StackGauge;

/// What one search took.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effort {
    /// The poses that it settled.
    pub states: u64,
    /// The most that waited in its queue at once, and what those were.
    pub queue: (u64, Unit),
    /// The most stack that it held.
    pub stack_bytes: usize,
}

pub(super) struct Counter {
    pub effort: Effort,
    unit: Unit,
    stack: StackGauge,
}

impl Counter {
    pub fn new() -> Self {
        let effort =
            Effort { states: 0, queue: (0, Unit::Poses), stack_bytes: 0 };
        Self { effort, unit: Unit::Poses, stack: StackGauge::here() }
    }
}

impl Probe for Counter {
    fn visit(&mut self, _: Pose, _: u32, waiting: usize) {
        let Effort { states, queue, stack_bytes } = &mut self.effort;
        *states += 1;
        if waiting as u64 > queue.0 {
            *queue = (waiting as u64, self.unit);
        }
        *stack_bytes = self.stack.depth().max(*stack_bytes);
    }

    fn draws(&self) -> bool {
        false
    }

    fn queues(&mut self, unit: Unit) {
        self.unit = unit;
    }
}
