//! `versus fix`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use judge::fix::repairs;
use locale::say;

use super::judging::{Fixing, Judging, Purpose};
use crate::members::report::Report;
use crate::members::report::fix::{Detail, Fixes};
use crate::members::selection::Selection;
use crate::problem::Problem;
use crate::{render, terminal};

/// Show the small change that makes a wrong solution right
///
/// It works on Java, Python, C and C++, and needs a trusted solution. It never
/// changes your files. This is no sandbox: edited copies run with all your rights.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus fix 1707.toml study/kim/Main.java --trust study/lee/main.py
  versus fix 1707.toml study/ --hint
  versus fix 1707.toml Main.java --format diff | git apply")]
pub struct Args {
    /// A .toml file or a problem's folder; or hanoi (11729), hanoi-big (1914) or log (1938)
    problem: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// Give only the line and the kind of change
    #[arg(long)]
    hint: bool,
    /// How to print the fixes
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    fixing: Fixing,
    #[command(flatten)]
    judging: Judging,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Table,
    Json,
    /// Only the patches, each in its file's own encoding
    Diff,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure!(
            !self.selection.is_empty(),
            say!(
                "name a file or a folder to fix",
                "고칠 파일이나 폴더를 적으세요"
            )
        );
        ensure!(
            !(self.hint && self.format == Format::Diff),
            say!(
                "--hint shows no diff, so it cannot go with --format diff",
                "--hint는 diff를 보여 주지 않으므로 --format diff와 함께 쓸 수 없습니다"
            )
        );
        let problem = &Problem::find(&self.problem)?;
        let solutions =
            self.selection.solutions(std::slice::from_ref(problem))?;
        let (judgement, repairs) = &self.judging.with_suite(
            &self.judging.runner()?,
            problem,
            &solutions,
            Purpose::Explain,
            |suite, submissions| {
                let judgement = judge::judge(suite, submissions)?;
                let repairs = repairs(
                    suite,
                    submissions,
                    &judgement,
                    self.fixing.fix_time,
                )?;
                Ok((judgement, repairs))
            },
        )?;
        let detail = if self.hint { Detail::Hint } else { Detail::Diff };
        let fixes =
            Fixes { report: Report { problem, judgement }, repairs, detail };
        let printed = match self.format {
            Format::Table => terminal::print(&fixes.document().text()),
            Format::Json => terminal::print(&render::json(&fixes.json())?),
            Format::Diff => std::io::stdout().write_all(&fixes.patches()),
        };
        printed.or_else(terminal::unless_pipe_closed)?;
        let is_all_right = judgement
            .solutions
            .iter()
            .all(|judged| judged.outcome.is_accepted());
        Ok(if is_all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
