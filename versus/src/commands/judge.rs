//! `versus judge`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use judge::{Failure, Judged, Verdict};
use locale::say;
use runner::{Syntax, os};

use super::judging::{Judging, Purpose};
use crate::members::pairs;
use crate::members::report::Report;
use crate::members::selection::Selection;
use crate::problem::Problem;
use crate::render::{self, Document, TableOrJson};
use crate::terminal;

/// Judge your own solutions, and explain each failure on its smallest input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus judge 1707.toml study/
  versus judge log Main.java
  versus judge log study/ --match '*1938*' --save cases
  versus judge hanoi --cmd 'ruby hanoi.rb'")]
pub struct Args {
    /// A .toml file or a problem's folder; or hanoi (11729), hanoi-big (1914) or log (1938)
    problem: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Write each counter-example into this folder, as a .in and a .out file
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// How to print the verdicts
    #[arg(long, default_value = "table")]
    format: TableOrJson,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure!(
            !self.selection.is_empty(),
            say!(
                "name a file or a folder to judge, or give --cmd",
                "채점할 파일이나 폴더를 적거나 --cmd를 쓰세요"
            )
        );
        let problem = &Problem::find(&self.problem)?;
        let solutions =
            self.selection.solutions(std::slice::from_ref(problem))?;
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder)
                .with_context(|| format!("--save {}", folder.display()))?;
        }
        let judgement = &self.judging.with_suite(
            &self.judging.runner()?,
            problem,
            &solutions,
            Purpose::Explain,
            judge::judge,
        )?;
        let (report, judged) =
            (Report { problem, judgement }, &judgement.solutions);
        let printed = terminal::print(&match self.format {
            TableOrJson::Table => {
                report.document().append(self.advice(judged)).text()
            }
            TableOrJson::Json => render::json(&report.json())?,
        });
        if let Some(folder) = &self.save {
            save(judged, folder)?;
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

    /// The command that may fix the wrong answers.
    fn advice(&self, all: &[Judged]) -> Document {
        let is_fixable = |judged: &&Judged| {
            judged.outcome.verdict() == Some(Verdict::WrongAnswer)
                && judged
                    .outcome
                    .failure()
                    .is_some_and(|own| own.after.is_empty())
                && matches!(
                    judged.solution.syntax(),
                    Some(
                        Syntax::Java | Syntax::Python | Syntax::C | Syntax::Cpp
                    )
                )
        };
        let mut document = Document::default();
        let names = Vec::from_iter(
            all.iter()
                .filter(is_fixable)
                .map(|judged| judged.solution.name().to_owned()),
        );
        if !names.is_empty() {
            let words = [
                "versus".into(),
                "fix".into(),
                self.problem.display().to_string(),
            ]
            .into_iter()
            .chain(names)
            .chain(self.judging.flags());
            document
                .paragraph(say!(
                    "To look for a small change that makes it right:",
                    "작은 수정으로 고칠 수 있는지 찾아보려면:"
                ))
                .listing(os::command_line(words));
        }
        document
    }
}

fn save(judged: &[Judged], folder: &Path) -> Result<()> {
    for Judged { solution, outcome, .. } in judged {
        // One file holds one input, and could not show a failure of several.
        let alone =
            outcome.failure().filter(|failure| failure.after.is_empty());
        let Some(Failure { run, .. }) = alone else { continue };
        let right = run.expected.certain();
        let path = pairs::save(folder, solution.name(), &run.case.text, right)?;
        let and = if right.is_some() { ", .out" } else { "" };
        terminal::note(&say!(
            "saved {}{and}",
            "저장했습니다: {}{and}",
            path.display()
        ));
    }
    Ok(())
}
