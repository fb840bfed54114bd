//! How much of its time the search for a fix has used.

use std::time::{Duration, Instant};

use runner::os;

use crate::problem_programs::Checker;
use crate::program::Program;

/// By the clock on the wall, a slow checker or a busy machine may stretch the
/// time so many times, and then by so much more.
const MOST_STRETCH: u32 = 4;
const GRACE: Duration = Duration::from_secs(20);

/// It counts what building and running the edits takes, shared among the cores.
pub struct Budget<'a> {
    pub time: Duration,
    program: &'a dyn Program,
    checker: Option<&'a Checker>,
    began: Instant,
    used_before: Duration,
}

impl<'a> Budget<'a> {
    pub fn new(
        time: Duration,
        program: &'a dyn Program,
        checker: Option<&'a Checker>,
    ) -> Self {
        let budget = Self {
            time,
            program,
            checker,
            began: Instant::now(),
            used_before: Duration::ZERO,
        };
        Self { used_before: budget.used(), ..budget }
    }

    pub fn used(&self) -> Duration {
        let all =
            self.program.built().map(|built| built.clock()).unwrap_or_default();
        let checking = self.checker.map(Checker::used).unwrap_or_default();
        (all.saturating_sub(checking) / os::cores() as u32)
            .saturating_sub(self.used_before)
    }

    pub fn is_spent(&self) -> bool {
        let longest =
            self.time.saturating_mul(MOST_STRETCH).saturating_add(GRACE);
        self.used() >= self.time || self.began.elapsed() >= longest
    }
}
