//! Many edits of one source, in one build.

use anyhow::Result;

use super::{Trace, Tracer};

/// Like any tracer, it gives no verdict.
pub struct Edited {
    tracer: Tracer,
    /// For each edit, whether it compiled; `None` if it needs a build of its own.
    pub built: Vec<Option<bool>>,
}

impl Edited {
    pub(crate) fn new(tracer: Tracer, built: Vec<Option<bool>>) -> Self {
        Self { tracer, built }
    }

    /// About how many steps it takes in a second.
    pub fn speed(&self) -> u64 {
        self.tracer.speed
    }

    /// Runs the source with one of the edits. Only the steps are counted.
    pub fn run(
        &self,
        edit: usize,
        input: &str,
        most_steps: u64,
    ) -> Result<Trace> {
        // One edit's stall says nothing of the next.
        self.tracer.state().stalls = 0;
        Ok(self.tracer.ask(&[input], most_steps, &edit.to_string())?.remove(0))
    }
}
