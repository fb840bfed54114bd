//! The built-in variants: measuring them, and reporting on them.

mod growth;
pub mod overview;
pub mod report;

use std::time::Duration;

use anyhow::Result;
use bench_suite::{Measurement, Pool, Rank, rank};
use locale::say;
use problems::{About, Entry, Text};

use crate::problem::builtin::Present;
use crate::terminal;

/// How long each input is timed for, over all its variants.
const BUDGET: Duration = Duration::from_millis(300);

pub struct Comparison {
    pub problem: &'static str,
    pub abouts: Vec<About>,
    /// What the built-in workloads are, if it ran those.
    pub legend: &'static [(&'static str, Text)],
    /// For each input, a measurement of each variant.
    pub inputs: Vec<Vec<Measurement>>,
    pub ranking: Vec<Rank>,
    /// The headings for a measurement's counts of work.
    pub count_titles: [Text; 2],
}

impl Comparison {
    /// With no workloads of its `own`, it runs all the built-in ones.
    pub fn measure<P: Present>(
        entries: &[&Entry<P>],
        own: Vec<Pool<P>>,
    ) -> Result<Self> {
        if cfg!(debug_assertions) {
            terminal::note(&say!(
                "this is a debug build; time with --release",
                "디버그 빌드입니다. 시간은 --release로 재세요"
            ));
        }
        let (workloads, legend) = if own.is_empty() {
            (Pool::built_in(), P::WORKLOADS)
        } else {
            (own, &[][..])
        };
        let progress = terminal::progress(workloads.len());
        let mut inputs = Vec::new();
        for workload in workloads {
            let name = terminal::harmless(&workload.name);
            progress.set_message(say!(
                "timing {} {name}",
                "시간 재는 중: {} {name}",
                P::NAME
            ));
            inputs.push(workload.measure(entries, BUDGET)?);
            progress.inc(1);
        }
        let ranking = rank(&inputs.concat());
        Ok(Self {
            problem: P::NAME,
            abouts: entries.iter().map(|it| it.about).collect(),
            legend,
            inputs,
            ranking,
            count_titles: P::COUNT_TITLES,
        })
    }
}
