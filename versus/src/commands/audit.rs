//! `versus audit`

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use judge::Solution;
use locale::say;
use runner::{Runner, interrupt};
use serde_json::{Value, json};

use super::judging::{Judging, Purpose, rights};
use crate::members::report::Report;
use crate::members::report::audit::Audit;
use crate::members::selection;
use crate::problem::Problem;
use crate::problem::shelf::{Entry, Shelves};
use crate::terminal;

/// Judge every solution in a repository, and list those that are wrong
///
/// This is no sandbox: the solutions, and the problems' own programs, run with
/// all your rights.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus audit testcase-ac/testcase study/
  versus audit problems/ testcase-ac/testcase study/ --format markdown")]
pub struct Args {
    /// A folder tree of problem files and problem folders. Of several, the
    /// earlier wins
    #[arg(value_name = "SHELF", required = true)]
    shelves: Vec<PathBuf>,
    /// The folder with the solutions
    repo: PathBuf,
    /// How to print the report
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    judging: Judging,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Table,
    Markdown,
    Json,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure!(
            self.judging.cases.is_none() && self.judging.trust.is_none(),
            say!(
                "--cases and --trust are for one problem; use judge",
                "--cases와 --trust는 문제 하나에만 쓸 수 있습니다. judge를 쓰세요"
            )
        );
        let (shelves, mut audit) =
            (Shelves::open(&self.shelves)?, Audit::default());
        let plan = self.plan(&shelves, &mut audit)?;
        if plan.keys().any(|&at| shelves.entry(at).path.is_dir()) {
            terminal::note(&rights());
        }
        let runner = self.judging.auditing_runner()?;
        // The JSON has whole inputs, so it waits on the disk and not in memory.
        let mut spool = BufWriter::new(tempfile::tempfile()?);
        let bar = terminal::long_progress(plan.len());
        for (number, (at, paths)) in plan.into_iter().enumerate() {
            let entry = shelves.entry(at);
            bar.set_message(terminal::harmless(&entry.name));
            let json = self.judge(&runner, entry, &paths, &mut audit).or_else(|why| {
                if why.is::<interrupt::Interrupted>() {
                    return Err(why);
                }
                let why = terminal::causes(&why);
                audit.add_broken(&entry.name, paths.len(), &why);
                Ok(json!({ "problem": entry.name, "name": entry.name, "error": why, "doubts": [], "solutions": [] }))
            })?;
            if self.format == Format::Json {
                write!(spool, "{}\n{json}", if number > 0 { "," } else { "" })?;
            }
            bar.inc(1);
        }
        drop((bar, runner));
        let printed = match self.format {
            Format::Table => terminal::print(&audit.document().text()),
            Format::Markdown => terminal::print(&audit.document().markdown()),
            Format::Json => print_json(spool, &audit),
        };
        printed.or_else(terminal::unless_pipe_closed)?;
        Ok(if audit.has_failures() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }

    /// Each problem's files. Those that are for none, or for two, go to `audit`.
    fn plan(
        &self,
        shelves: &Shelves,
        audit: &mut Audit,
    ) -> Result<BTreeMap<usize, Vec<PathBuf>>> {
        let name = self.repo.display();
        let kind = self.repo.metadata().with_context(|| {
            say!("cannot read {name}", "읽을 수 없습니다: {name}")
        })?;
        ensure!(
            kind.is_dir(),
            say!("{name} is not a folder", "{name}: 폴더가 아닙니다")
        );
        let mut paths = selection::files_under(&self.repo);
        paths.retain(|path| {
            !path.parent().is_some_and(|folder| shelves.has_folder(folder))
        });
        let paths = selection::source_paths(paths);
        ensure!(
            !paths.is_empty(),
            say!("{name} holds no solution", "{name}에 풀이 파일이 없습니다")
        );
        let mut plan = BTreeMap::<_, Vec<_>>::new();
        for path in paths {
            match shelves.claims(path.strip_prefix(&self.repo).unwrap_or(&path))
                [..]
            {
                [only] => plan.entry(only).or_default().push(path),
                ref claims => audit.add_unmatched(
                    &path,
                    claims
                        .iter()
                        .map(|&at| shelves.entry(at).name.clone())
                        .collect(),
                ),
            }
        }
        Ok(plan)
    }

    fn judge(
        &self,
        runner: &Arc<Runner>,
        entry: &Entry,
        paths: &[PathBuf],
        audit: &mut Audit,
    ) -> Result<Value> {
        let problem = &Problem::find(&entry.path)?;
        let mut sources = selection::read_all(
            paths
                .iter()
                .filter(|path| !problem.is_problem_program(path))
                .cloned()
                .collect(),
        );
        selection::leave_out_parts(&mut sources);
        let solutions = Vec::from_iter(sources.into_iter().map(Solution::File));
        let judgement = &self.judging.with_suite(
            runner,
            problem,
            &solutions,
            Purpose::Audit,
            judge::judge,
        )?;
        let report = Report { problem, judgement };
        audit.add(report);
        let mut json =
            if self.format == Format::Json { report.json() } else { json!({}) };
        json["name"] = problem.name.clone().into();
        Ok(json)
    }
}

fn print_json(
    spool: BufWriter<std::fs::File>,
    audit: &Audit,
) -> io::Result<()> {
    let (mut problems, mut out) = (spool.into_inner()?, io::stdout().lock());
    problems.rewind()?;
    write!(out, "{{\"problems\": [")?;
    io::copy(&mut problems, &mut out)?;
    write!(out, "\n]")?;
    for (key, value) in audit.lists() {
        write!(out, ",\n\"{key}\": {value}")?;
    }
    writeln!(out, "}}")
}
