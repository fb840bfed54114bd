//! `versus growth`

use anyhow::Result;
use problems::Language;
use serde_json::json;

use crate::catalog::{ProblemName, with_problem};
use crate::growth::Growth;
use crate::render::{Document, Format};
use crate::topic::Grow;

/// Count the work as N grows, and find the law that fits it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus growth log
  versus growth hanoi --format csv")]
pub struct Args {
    /// The problem [default: both]
    problem: Option<ProblemName>,
    /// How to print the counts
    #[arg(long, default_value = "table")]
    format: Format,
}

impl Args {
    pub fn run(self, language: Language) -> Result<()> {
        let problems = ProblemName::or_all(self.problem).into_iter();
        let growths: Vec<_> = problems
            .map(|problem| with_problem!(problem, P => P::growth()))
            .collect();
        let mut document = Document::default();
        for growth in &growths {
            document
                .heading(growth.title.get(language))
                .append(growth.document(language));
        }
        let rows: Vec<_> = growths.iter().flat_map(Growth::rows).collect();
        self.format.print(&document, &rows, &json!({ "results": rows }))
    }
}
