//! `versus review`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use problems::Language;

use crate::cli::{ProblemName, with_problem};
use crate::judge::{Options, Selection, Solution};
use crate::review::{Chapter, page, post, sorting};
use crate::topic::Statement;
use crate::{output, terminal};

/// Make the week's post in Markdown, or a page to present from
///
/// Name the problem (hanoi, hanoi-big or log) before the paths. Otherwise both
/// problems are reviewed, and each file goes to the one that it mentions. With
/// no PATH, only the built-in variants are reviewed.
#[derive(clap::Args)]
#[command(
    override_usage = "versus review [OPTIONS] [hanoi|hanoi-big|log] [PATH]...",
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
    options: Options,
}

type Writer = fn(&[Chapter], Language) -> String;

/// The problems to review, each with its solutions.
type Plan = Vec<(&'static Statement, Vec<Solution>)>;

impl Args {
    pub fn run(mut self, language: Language) -> Result<()> {
        let write =
            self.output.as_deref().map_or(Ok(post::write as Writer), writer)?;
        let plan = match self.take_statement() {
            Some(statement) => vec![(statement, self.selection.solutions()?)],
            None => {
                ensure!(
                    self.options.cases.is_none(),
                    "--cases needs the problem's name before the paths"
                );
                sort(self.selection.solutions()?)?
            }
        };
        let chapters = plan.into_iter().map(|(statement, solutions)| {
            with_problem!(statement.problem, P => Chapter::gather::<P>(statement, solutions, &self.options, language))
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

    /// The first of the paths, if it is a problem's name.
    fn take_statement(&mut self) -> Option<&'static Statement> {
        let first = self.selection.paths.first()?.as_os_str();
        let statement =
            Statement::value_variants().iter().find(|it| it.name == first)?;
        self.selection.paths.remove(0);
        Some(statement)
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
    let mut plan: Plan =
        Statement::value_variants().iter().map(|it| (it, vec![])).collect();
    let (mut unknown, total) = (Vec::new(), solutions.len());
    for solution in solutions {
        let name =
            solution.source().and_then(sorting::statement_of).map(|it| it.name);
        match plan
            .iter_mut()
            .find(|(statement, _)| Some(statement.name) == name)
        {
            Some((_, sorted)) => sorted.push(solution),
            None => unknown.push(solution),
        }
    }
    if let Some(first) = unknown.first() {
        let (name, count) = (first.name(), unknown.len());
        let doubt = format!(
            "cannot tell which problem {name} solves; put hanoi, hanoi-big or log before the paths"
        );
        ensure!(count < total, doubt);
        terminal::warning(&format!(
            "{count} of {total} solutions are left out: {doubt}"
        ));
    }
    // Each problem gets a chapter, under its first statement if nobody chose.
    let mut covered: Vec<ProblemName> = plan
        .iter()
        .filter(|it| !it.1.is_empty())
        .map(|it| it.0.problem)
        .collect();
    plan.retain(|(statement, solutions)| {
        let wanted =
            !solutions.is_empty() || !covered.contains(&statement.problem);
        covered.push(statement.problem);
        wanted
    });
    Ok(plan)
}
