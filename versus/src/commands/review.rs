//! `versus review`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use judge::Solution;
use problems::Language;

use super::judging::Judging;
use super::selection::Selection;
use crate::catalog::{self, Problem, ProblemName, evidence};
use crate::report::Report;
use crate::review::{Chapter, page, post};
use crate::topic::{STATEMENTS, Statement};
use crate::{output, terminal};

/// Make the week's post in Markdown, or a page to present from
///
/// Name the problem (a .toml file, hanoi, hanoi-big, log or a number) before the paths. Otherwise both
/// problems are reviewed, and each file goes to the one that it is evidently for. With
/// no PATH, only the built-in variants are reviewed.
#[derive(clap::Args)]
#[command(
    override_usage = "versus review [OPTIONS] [PROBLEM] [PATH]...",
    after_help = "\
Examples:
  versus review log study/week3 --lang ko > post.md
  versus review study/week3 --output review.html"
)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// A .md or .html file to write [default: Markdown on standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    judging: Judging,
}

type Writer = fn(&[Chapter], Language) -> String;

/// The problems to review, each with its solutions.
type Plan = Vec<(&'static Statement, Vec<Solution>)>;

impl Args {
    pub fn run(mut self, language: Language) -> Result<()> {
        let write =
            self.output.as_deref().map_or(Ok(post::write as Writer), writer)?;
        let plan = match self.take_problem(language)? {
            Some(problem) => {
                let solutions = self.selection.solutions(Some(&problem))?;
                ensure!(
                    !solutions.is_empty() || problem.statement().is_some(),
                    "name a file or a folder to review"
                );
                vec![(problem, solutions)]
            }
            None => {
                ensure!(
                    self.judging.cases.is_none(),
                    "--cases needs the problem's name before the paths"
                );
                let sorted = sort(self.selection.solutions(None)?)?.into_iter();
                sorted
                    .map(|(it, solutions)| (Problem::builtin(it), solutions))
                    .collect()
            }
        };
        let chapters = plan.into_iter().map(|(problem, solutions)| {
            let judgement = &self.judging.judge(&problem, solutions)?;
            Chapter::gather(Report { problem: &problem, judgement, language })
        });
        let text = write(&chapters.collect::<Result<Vec<_>>>()?, language);
        let Some(path) = &self.output else {
            return Ok(terminal::print(&text)?);
        };
        output::replace(path, &text)
            .with_context(|| format!("cannot write {}", path.display()))?;
        terminal::note(&format!("wrote {}", path.display()));
        Ok(())
    }

    /// The first of the paths, if it is a problem's file or name; or its number,
    /// unless a folder is called so.
    fn take_problem(&mut self, language: Language) -> Result<Option<Problem>> {
        let Some(first) = self.selection.paths.first() else { return Ok(None) };
        let statement = first.to_str().and_then(catalog::statement);
        let is_builtin = statement
            .is_some_and(|it| first.as_os_str() == it.name || !first.exists());
        let is_problem = is_builtin || catalog::is_file(first);
        is_problem
            .then(|| Problem::find(&self.selection.paths.remove(0), language))
            .transpose()
    }
}

/// Checks the output before any time is spent.
fn writer(path: &Path) -> Result<Writer> {
    let (name, extension) =
        (path.display(), path.extension().unwrap_or_default());
    let writer = match extension.to_ascii_lowercase().to_str() {
        Some("md" | "markdown") => post::write,
        Some("html" | "htm") => page::write,
        _ => bail!("--output {name}: the name must end in .md or .html"),
    };
    output::check(path).with_context(|| format!("cannot write {name}"))?;
    Ok(writer)
}

fn sort(solutions: Vec<Solution>) -> Result<Plan> {
    let mut plan: Plan = STATEMENTS.iter().map(|it| (it, vec![])).collect();
    let (mut unknown, total) = (Vec::new(), solutions.len());
    for solution in solutions {
        let name = solution
            .source()
            .and_then(evidence::statement_of)
            .map(|it| it.name);
        match plan
            .iter_mut()
            .find(|(statement, _)| Some(statement.name) == name)
        {
            Some((_, sorted)) => sorted.push(solution),
            None => unknown.push(solution.name().to_owned()),
        }
    }
    let advice = "put hanoi, hanoi-big or log before the paths";
    terminal::left_out(&unknown, &format!("no sign of its problem; {advice}"));
    if let Some(name) = unknown.first() {
        ensure!(
            unknown.len() < total,
            "cannot tell which problem {name} solves; {advice}"
        );
    }
    // Each problem gets a chapter, under its first statement if nobody chose.
    let mut covered: Vec<ProblemName> = plan
        .iter()
        .filter(|it| !it.1.is_empty())
        .map(|it| ProblemName::of(it.0))
        .collect();
    plan.retain(|(statement, solutions)| {
        let wanted = !solutions.is_empty()
            || !covered.contains(&ProblemName::of(statement));
        covered.push(ProblemName::of(statement));
        wanted
    });
    Ok(plan)
}
