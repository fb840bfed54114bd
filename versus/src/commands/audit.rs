//! `versus audit`

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use judge::Solution;
use locale::say;
use runner::{Runner, interrupt};
use serde_json::{Value, json};

use super::judging::{Judging, Purpose};
use crate::members::report::Report;
use crate::members::report::audit::Audit;
use crate::members::selection;
use crate::output::{Destination, Stamp};
use crate::problem::Problem;
use crate::problem::shelf::{Entry, Shelves};
use crate::terminal;

/// Judge every solution in a repository, and list those that are wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus audit testcase-ac/testcase study/
  versus audit leetcode/ study/
  versus audit study/
  versus audit problems/ testcase-ac/testcase study/ --output post.md")]
pub struct Args {
    /// Any shelves, and last the folder with the solutions. A shelf is a folder
    /// tree of problems; of several, the earlier wins. Where no shelf has a
    /// problem, the page that is saved beside a solution is used
    #[arg(value_name = "[SHELF] REPO", required = true)]
    folders: Vec<PathBuf>,
    /// How to print the report [default: table]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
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
    fn format(&self) -> Format {
        self.format.unwrap_or(match self.destination.extension().as_deref() {
            Some("json") => Format::Json,
            Some("md" | "markdown") => Format::Markdown,
            _ => Format::Table,
        })
    }

    pub fn run(self) -> Result<ExitCode> {
        ensure!(
            self.judging.cases.is_none() && self.judging.trust.is_none(),
            say!(
                "--cases and --trust are for one problem; use judge",
                "--cases와 --trust는 문제 하나에만 쓸 수 있습니다. judge를 쓰세요"
            )
        );
        self.destination.check()?;
        let (repo, roots) =
            self.folders.split_last().expect("clap requires one");
        let (shelves, mut audit) = (Shelves::open(roots)?, Audit::default());
        let paths = solutions(repo, &shelves)?;
        let saved = Shelves::saved_in(&paths);
        ensure!(
            !shelves.is_empty() || !saved.is_empty(),
            say!(
                "{} has no problem's page saved beside a solution; name a shelf before it",
                "{}: 풀이 옆에 저장된 문제 페이지가 없습니다. 앞에 문제 모음 폴더를 적으세요",
                repo.display()
            )
        );
        let plan = plan(repo, paths, [&shelves, &saved], &mut audit);
        let runner = self.judging.auditing_runner()?;
        // The JSON has whole inputs, so it waits on the disk and not in memory.
        let mut spool = BufWriter::new(tempfile::tempfile()?);
        let bar = terminal::long_progress(plan.len());
        for (number, (entry, paths)) in plan.into_iter().enumerate() {
            bar.set_message(terminal::harmless(&entry.name));
            let json = self.judge(&runner, entry, &paths, &mut audit).or_else(|why| {
                if why.is::<interrupt::Interrupted>() {
                    return Err(why);
                }
                let why = terminal::causes(&why);
                audit.add_broken(&entry.name, paths.len(), &why);
                Ok(json!({ "problem": entry.name, "name": entry.name, "error": why, "doubts": [], "solutions": [] }))
            })?;
            if self.format() == Format::Json {
                write!(spool, "{}\n{json}", if number > 0 { "," } else { "" })?;
            }
            bar.inc(1);
        }
        drop((bar, runner));
        let out = &self.destination;
        match self.format() {
            Format::Table => {
                out.write_text(&audit.document().text(), Stamp::Line)?
            }
            Format::Markdown => {
                out.write_text(&audit.markdown(), Stamp::Comment)?
            }
            Format::Json => {
                out.write(&whole_json(spool, &audit)?, Stamp::Field)?
            }
        }
        ensure!(
            audit.has_checked_any(),
            say!(
                "no file's answers could be checked; the report says why",
                "답을 확인한 파일이 하나도 없습니다. 이유는 보고서에 있습니다"
            )
        );
        Ok(if audit.has_failures() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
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
        let mut json = if self.format() == Format::Json {
            report.json()
        } else {
            json!({})
        };
        json["name"] = problem.name.clone().into();
        Ok(json)
    }
}

/// The sources in a repository, less those of any shelf inside it.
fn solutions(repo: &Path, shelves: &Shelves) -> Result<Vec<PathBuf>> {
    let name = repo.display();
    let kind = repo.metadata().with_context(|| {
        say!("cannot read {name}", "읽을 수 없습니다: {name}")
    })?;
    ensure!(
        kind.is_dir(),
        say!("{name} is not a folder", "{name}: 폴더가 아닙니다")
    );
    let mut paths = selection::files_under(repo);
    paths.retain(|path| {
        !path.parent().is_some_and(|folder| shelves.has_folder(folder))
    });
    let paths = selection::source_paths(paths);
    ensure!(
        !paths.is_empty(),
        say!("{name} holds no solution", "{name}에 풀이 파일이 없습니다")
    );
    Ok(paths)
}

/// Each problem's files. Those that are for none, or for two, go to `audit`.
fn plan<'a>(
    repo: &Path,
    paths: Vec<PathBuf>,
    [shelves, saved]: [&'a Shelves; 2],
    audit: &mut Audit,
) -> Vec<(&'a Entry, Vec<PathBuf>)> {
    let mut plan = BTreeMap::new();
    for path in paths {
        let inside = path.strip_prefix(repo).unwrap_or(&path);
        match shelves.choose(saved, &path, inside)[..] {
            [only] => plan
                .entry((only.shelf, &only.path))
                .or_insert((only, Vec::new()))
                .1
                .push(path),
            ref claims => audit.add_unmatched(
                &path,
                claims.iter().map(|entry| entry.name.clone()).collect(),
            ),
        }
    }
    plan.into_values().collect()
}

fn whole_json(
    spool: BufWriter<std::fs::File>,
    audit: &Audit,
) -> io::Result<Vec<u8>> {
    let (mut problems, mut json) =
        (spool.into_inner()?, b"{\"problems\": [".to_vec());
    problems.rewind()?;
    problems.read_to_end(&mut json)?;
    write!(json, "\n]")?;
    for (key, value) in audit.lists() {
        write!(json, ",\n\"{key}\": {value}")?;
    }
    writeln!(json, "}}")?;
    Ok(json)
}
