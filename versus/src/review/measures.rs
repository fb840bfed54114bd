//! All that a review runs for one problem.

use std::time::Duration;

use anyhow::Result;
use judge::fix::{self, Repair};
use judge::{Judgement, Submission, Suite};

use crate::members::costs::Costs;

/// What running the solutions has shown.
pub struct Measures {
    pub judgement: Judgement,
    pub costs: Costs,
    pub repairs: Vec<Repair>,
}

impl Measures {
    pub fn take(
        suite: &mut Suite,
        submissions: &[Submission],
        fix_time: Duration,
    ) -> Result<Self> {
        let judgement = judge::judge(suite, submissions)?;
        let costs = Costs::measure(suite, submissions, &judgement)?;
        let repairs = match fix_time.is_zero() {
            true => Vec::new(),
            false => fix::repairs(suite, submissions, &judgement, fix_time)?,
        };
        Ok(Self { judgement, costs, repairs })
    }
}
