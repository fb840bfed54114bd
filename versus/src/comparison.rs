//! Measures one problem's variants.

use std::time::Duration;

use anyhow::Result;
use bench_suite::{Measurement, Rank, Workload, rank};
use problems::{Entry, Text};

use crate::terminal;
use crate::topic::Present;

/// How long each input is timed for, over all its variants.
const BUDGET: Duration = Duration::from_millis(400);

pub struct Comparison {
    pub problem: &'static str,
    /// For each input, a measurement of each variant.
    pub inputs: Vec<Vec<Measurement>>,
    pub ranking: Vec<Rank>,
    /// The headings for a measurement's counts of work.
    pub count_titles: [Text; 2],
}

impl Comparison {
    pub fn measure<P: Present>(
        entries: &[&Entry<P>],
        workloads: &[Workload<P>],
    ) -> Result<Self> {
        if cfg!(debug_assertions) {
            terminal::note("this is a debug build; time with --release");
        }
        let progress = terminal::progress(workloads.len());
        let mut inputs = Vec::new();
        for workload in workloads {
            let name = terminal::harmless(&workload.name);
            progress.set_message(format!("timing {} {name}", P::NAME));
            inputs.push(workload.measure(entries, BUDGET)?);
            progress.inc(1);
        }
        let ranking = rank(&inputs.concat());
        Ok(Self {
            problem: P::NAME,
            inputs,
            ranking,
            count_titles: P::COUNT_TITLES,
        })
    }
}
