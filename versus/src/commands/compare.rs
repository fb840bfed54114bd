//! `versus compare`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bench_suite::{Pool, Roster};
use locale::say;
use runner::{Syntax, os};
use serde_json::json;

use super::judging::{Judging, Purpose};
use crate::members::costs::Costs;
use crate::members::report::Report;
use crate::members::selection::Selection;
use crate::problem::builtin::{
    Present, ProblemName, input, no_such_variant, with_problem,
};
use crate::problem::{self, Problem};
use crate::render::{Document, Format};
use crate::variants::Comparison;
use crate::variants::overview::overview;
use crate::variants::report::method;

/// Check solutions or variants on the same inputs, time them, and rank them
///
/// Each PATH is a solution or a folder of them. For the built-in variants it may
/// be an input instead; with none, they get the built-in workloads.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus compare
  versus compare --all
  versus compare 1707.toml study/
  versus compare log board.txt --variant vec3d --variant bitset
  versus compare hanoi --format markdown")]
pub struct Args {
    /// A .toml file, hanoi or log [default: both of those]
    problem: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Compare only this variant; give it once for each
    #[arg(long = "variant", value_name = "NAME")]
    variants: Vec<String>,
    /// With no problem named, print every variant on every input
    #[arg(long)]
    all: bool,
    /// Print a table of times, memory and counts for each input
    #[arg(long)]
    details: bool,
    /// How to print the results
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let is_input =
            |path: &&PathBuf| !path.is_dir() && Syntax::of(path).is_none();
        let inputs = self.selection.paths.iter().filter(is_input).count();
        let is_file =
            self.problem.as_deref().is_some_and(problem::is_described);
        if !self.selection.is_empty()
            && (is_file || inputs == 0 || inputs < self.selection.paths.len())
        {
            return self.members();
        }
        let problems = problem::with_variants(self.problem.as_deref())?;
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
        self.format.print(&self.document(&comparisons), results, &whole)
    }

    fn members(&self) -> Result<()> {
        ensure!(
            self.variants.is_empty(),
            say!(
                "--variant cannot be compared with a solution's file",
                "--variant와 풀이 파일은 함께 비교할 수 없습니다"
            )
        );
        let problem = &Problem::find(
            self.problem
                .as_ref()
                .context(say!("name the problem", "문제를 지정하세요"))?,
        )?;
        let solutions =
            self.selection.solutions(std::slice::from_ref(problem))?;
        let (judgement, costs) = &self.judging.with_suite(
            &self.judging.runner()?,
            problem,
            &solutions,
            Purpose::Time,
            |suite, submissions| {
                let judgement = judge::judge(suite, submissions)?;
                let costs = Costs::measure(suite, submissions, &judgement)?;
                Ok((judgement, costs))
            },
        )?;
        let report = Report { problem, judgement };
        let (rows, whole) = report.standings_json(costs);
        self.format.print(&report.standings(costs), rows, &whole)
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
        for file in &self.selection.paths {
            let name = file.display().to_string();
            let work = P::work(input::read::<P>(Some(file))?);
            workloads.push(Pool::new(&name, vec![work.context(name.clone())?]));
        }
        if self.is_overview() {
            workloads = Pool::headline();
        }
        Comparison::measure(&entries, workloads).map(Some)
    }

    fn is_overview(&self) -> bool {
        let is_bare = self.problem.is_none() && self.variants.is_empty();
        is_bare
            && !self.all
            && !self.details
            && matches!(self.format, Format::Table)
    }

    fn document(&self, comparisons: &[Comparison]) -> Document {
        if self.is_overview() {
            return overview(comparisons);
        }
        let mut document = Document::default();
        for comparison in comparisons {
            document.append(comparison.summary());
            if self.details || !self.selection.is_empty() {
                document.append(comparison.tables());
            }
        }
        document.aside(method());
        document
    }
}
