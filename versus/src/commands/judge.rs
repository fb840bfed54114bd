//! `versus judge`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use problems::{Language, Problem};
use serde_json::json;

use crate::cli::with_problem;
use crate::judge::{Judged, Options, Selection, judge, pairs, report};
use crate::render::{self, Document, TableOrJson};
use crate::terminal;
use crate::topic::{Explain, Statement};

/// Judge your own solutions, and explain each failure on its smallest input
///
/// This is no sandbox: the solutions run with all your rights.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus judge log Main.java
  versus judge log study/ --match '*1938*' --save cases
  versus judge hanoi --cmd 'node hanoi.js'")]
pub struct Args {
    /// The problem
    problem: Statement,
    #[command(flatten)]
    selection: Selection,
    /// Write each counter-example into this folder, as a .in and a .out file
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// How to print the verdicts
    #[arg(long, default_value = "table")]
    format: TableOrJson,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self, language: Language) -> Result<ExitCode> {
        ensure!(
            !self.selection.is_empty(),
            "name a file or a folder to judge, or give --cmd"
        );
        with_problem!(self.problem.problem, P => self.judge::<P>(language))
    }

    fn judge<P: Explain>(&self, language: Language) -> Result<ExitCode> {
        let solutions = self.selection.solutions()?;
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder)
                .with_context(|| format!("--save {}", folder.display()))?;
        }
        let judged = judge::<P>(&self.problem, solutions, &self.options)?;
        let printed = terminal::print(&match self.format {
            TableOrJson::Table => document(&judged, language).text(),
            TableOrJson::Json => {
                let solutions: Vec<_> =
                    judged.iter().map(|it| it.json(language)).collect();
                render::json(
                    &json!({ "problem": self.problem.name, "solutions": solutions }),
                )?
            }
        });
        if let Some(folder) = &self.save {
            save(&judged, folder)?;
        }
        // A failed verdict is reported even if nobody read the table.
        if judged.iter().all(|it| it.outcome.is_accepted()) {
            printed?;
            Ok(ExitCode::SUCCESS)
        } else {
            printed.or_else(terminal::unless_pipe_closed)?;
            Ok(ExitCode::FAILURE)
        }
    }
}

fn document<P: Explain>(judged: &[Judged<P>], language: Language) -> Document {
    let mut document = Document::default();
    document
        .table(report::table(judged, language))
        .aside(report::legend(language));
    for judged in judged {
        let explanation = report::explanation(judged, language);
        if !explanation.is_empty() {
            document
                .heading(report::title(judged, language))
                .append(explanation);
        }
    }
    document
}

fn save<P: Problem>(judged: &[Judged<P>], folder: &Path) -> Result<()> {
    for Judged { solution, outcome, .. } in judged {
        if let Some(input) = outcome.failure().map(|failure| &failure.run.input)
        {
            let path = pairs::save(
                folder,
                solution.name(),
                &input.to_string(),
                &P::expected(input),
            )?;
            terminal::note(&format!("saved {} and its .out", path.display()));
        }
    }
    Ok(())
}
