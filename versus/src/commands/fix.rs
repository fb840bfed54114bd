//! `versus fix`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use judge::Judgement;
use judge::fix::{Repair, repairs};
use locale::say;

use super::judging::{Fixing, Judging, Purpose};
use crate::members::patch;
use crate::members::report::Report;
use crate::members::report::fix::{Detail, Fixes};
use crate::members::selection::Selection;
use crate::output::{Destination, Stamp};
use crate::problem::Problem;
use crate::{render, terminal};

/// Show the small change that makes a wrong solution right
///
/// It works on Java, Python, C and C++, and needs a trusted solution. It never
/// changes your files.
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
    /// How to print the fixes [default: table]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    fixing: Fixing,
    #[command(flatten)]
    judging: Judging,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Table,
    Markdown,
    Json,
    /// Only the patches, each in its file's own encoding
    Diff,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let format = self.format.unwrap_or(
            match self.destination.extension().as_deref() {
                Some("json") => Format::Json,
                Some("diff" | "patch") => Format::Diff,
                Some("md" | "markdown") => Format::Markdown,
                _ => Format::Table,
            },
        );
        ensure!(
            !self.selection.is_empty(),
            say!(
                "name a file or a folder to fix",
                "고칠 파일이나 폴더를 적으세요"
            )
        );
        ensure!(
            !(self.hint && format == Format::Diff),
            say!(
                "--hint shows no diff, so it cannot go with --format diff",
                "--hint는 diff를 보여 주지 않으므로 --format diff와 함께 쓸 수 없습니다"
            )
        );
        self.destination.check()?;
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
        let out = &self.destination;
        match format {
            Format::Table => {
                out.write_text(&fixes.document().text(), Stamp::Line)?
            }
            Format::Markdown => {
                out.write_text(&fixes.document().markdown(), Stamp::Comment)?
            }
            Format::Json => out
                .write(render::json(&fixes.json())?.as_bytes(), Stamp::Field)?,
            Format::Diff => {
                warn_of_distant(judgement, repairs);
                out.write(&fixes.patches(), Stamp::Line)?
            }
        }
        let is_all_right = judgement
            .solutions
            .iter()
            .all(|judged| judged.outcome.is_accepted());
        Ok(if is_all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn warn_of_distant(judgement: &Judgement, repairs: &[Repair]) {
    let fixed = repairs.iter().filter(|repair| repair.fix.is_ok());
    let sources =
        fixed.filter_map(|repair| judgement.of(repair.id).solution.source());
    for source in sources.filter(|source| !patch::is_within_reach(source)) {
        terminal::warning(&say!(
            "{} is outside this folder, so git apply will refuse its patch; run this from a folder that holds it",
            "{} 파일이 현재 폴더 밖에 있어 git apply가 패치를 거부합니다. 그 파일이 들어 있는 폴더에서 실행하세요",
            source.name
        ));
    }
}
