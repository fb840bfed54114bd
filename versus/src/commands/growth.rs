//! `versus growth`

use std::path::PathBuf;

use anyhow::Result;
use judge::growth::Scope;
use serde_json::json;

use super::judging::{Judging, Purpose};
use crate::members::report::growth;
use crate::members::selection::Selection;
use crate::problem::builtin::growth::Growth;
use crate::problem::builtin::{Grow, with_problem};
use crate::problem::{self, Problem};
use crate::render::{Document, Format};

/// Count the work as N grows, and find the law that fits it
///
/// With no PATH, it counts the built-in variants.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus growth 1707.toml study/
  versus growth log
  versus growth hanoi --format csv")]
pub struct Args {
    /// A .toml file, hanoi or log [default: both of those]
    problem: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// How to print the counts
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(self) -> Result<()> {
        match &self.problem {
            Some(name) if !self.selection.is_empty() => {
                self.members(&Problem::find(name)?)
            }
            _ => self.variants(),
        }
    }

    fn members(&self, problem: &Problem) -> Result<()> {
        let solutions =
            self.selection.solutions(std::slice::from_ref(problem))?;
        let growths = self.judging.with_suite(
            &self.judging.runner()?,
            problem,
            &solutions,
            Purpose::Count,
            |suite, submissions| {
                judge::search_shapes(suite, submissions)?;
                judge::growth::measure(
                    suite,
                    &Vec::from_iter(submissions),
                    Scope::TimeAndSpace,
                )
            },
        )?;
        let all: Vec<_> = solutions.into_iter().zip(growths).collect();
        let (rows, whole) = growth::json(&all);
        self.format.print(&growth::document(&all), rows, &whole)
    }

    fn variants(&self) -> Result<()> {
        let problems =
            problem::with_variants(self.problem.as_deref())?.into_iter();
        let growths: Vec<_> = problems
            .map(|problem| with_problem!(problem, P => P::growth()))
            .collect();
        let mut document = Document::default();
        for growth in &growths {
            document.heading(growth.title.local()).append(growth.document());
        }
        let rows: Vec<_> = growths.iter().flat_map(Growth::rows).collect();
        self.format.print(&document, &rows, &json!({ "results": rows }))
    }
}
