//! `versus compare`

use std::path::PathBuf;

use anyhow::{Context, Result};
use bench_suite::{Roster, Workload};
use problems::Language;
use runner::os;
use serde_json::json;

use crate::catalog::{ProblemName, no_such_variant, with_problem};
use crate::comparison::Comparison;
use crate::input;
use crate::render::{Document, Format};
use crate::report::comparison::method;
use crate::topic::Present;

/// Check the variants on the same inputs, time them, and rank them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus compare
  versus compare log board.txt --variant vec3d --variant bitset
  versus compare hanoi --format markdown")]
pub struct Args {
    /// The problem [default: both]
    problem: Option<ProblemName>,
    /// Your own inputs [default: the built-in workloads]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Compare only this variant; give it once for each
    #[arg(long = "variant", value_name = "NAME")]
    variants: Vec<String>,
    /// How to print the results
    #[arg(long, default_value = "table")]
    format: Format,
}

impl Args {
    pub fn run(self, language: Language) -> Result<()> {
        let problems = ProblemName::or_all(self.problem);
        self.check_names(&problems)?;
        let mut comparisons = Vec::new();
        for problem in problems {
            comparisons
                .extend(with_problem!(problem, P => self.compare::<P>())?);
        }

        let results: Vec<_> =
            comparisons.iter().flat_map(|c| &c.inputs).flatten().collect();
        let ranking: Vec<_> =
            comparisons.iter().flat_map(|c| &c.ranking).collect();
        let machine = os::machine();
        let whole = json!({ "machine": machine, "results": results, "ranking": ranking });
        self.format.print(&document(&comparisons, language), results, &whole)
    }

    fn check_names(&self, problems: &[ProblemName]) -> Result<()> {
        let mut known = Vec::new();
        for problem in problems {
            with_problem!(problem, P => {
                known.extend(P::VARIANTS.iter().map(|entry| entry.about.name));
            });
        }
        match self.variants.iter().find(|name| !known.contains(&name.as_str()))
        {
            Some(name) => Err(no_such_variant(name, known)),
            None => Ok(()),
        }
    }

    /// Compares the chosen variants of `P`, if it has any.
    fn compare<P: Present>(&self) -> Result<Option<Comparison>> {
        let chosen = |name| {
            self.variants.is_empty() || self.variants.iter().any(|v| v == name)
        };
        let entries: Vec<_> = P::VARIANTS
            .iter()
            .filter(|entry| chosen(entry.about.name))
            .collect();
        if entries.is_empty() {
            return Ok(None);
        }
        let mut workloads = Vec::new();
        for file in &self.files {
            let name = file.display().to_string();
            let work = P::work(input::read::<P>(Some(file))?);
            workloads
                .push(Workload { work: work.context(name.clone())?, name });
        }
        if workloads.is_empty() {
            workloads = P::workloads();
        }
        Comparison::measure(&entries, &workloads).map(Some)
    }
}

fn document(comparisons: &[Comparison], language: Language) -> Document {
    let mut document = Document::default();
    for comparison in comparisons {
        document.append(comparison.tables(language));
    }
    document.aside(method(language));
    for comparison in comparisons {
        document
            .heading(comparison.ranking_title(language))
            .table(comparison.ranking_table(language));
    }
    document
}
