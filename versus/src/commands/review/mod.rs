//! `versus review`

mod plan;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use locale::say;
use plan::Plan;

use super::judging::{Fixing, Judging, Purpose};
use crate::members::report::Report;
use crate::members::selection::Selection;
use crate::problem::Problem;
use crate::problem::builtin::{ProblemName, with_problem};
use crate::review::{Chapter, Measures, Variants, page, post, shorten_names};
use crate::{output, terminal};

/// Make the week's post in Markdown, or a page to present from
///
/// Name the problems before the paths: .toml files, hanoi, hanoi-big, log or
/// their numbers, or a folder of problems. With several, or with none, each file goes to the one that it
/// is evidently for. With no PATH, only the built-in variants are reviewed.
#[derive(clap::Args)]
#[command(
    override_usage = "versus review [OPTIONS] [PROBLEM]... [PATH]...",
    after_help = "\
Examples:
  versus review week20/*.toml study/ --lang ko --output post.md
  versus review testcase-ac/testcase study/week20 --output post.md
  versus review log study/week3 --output review.html"
)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// A .md or .html file to write [default: Markdown on standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Time the built-in variants too, and give each a section
    #[arg(long)]
    variants: bool,
    #[command(flatten)]
    fixing: Fixing,
    #[command(flatten)]
    judging: Judging,
}

type Writer = fn(&[Chapter]) -> String;

impl Args {
    pub fn run(mut self) -> Result<()> {
        let write =
            self.output.as_deref().map_or(Ok(post::write as Writer), writer)?;
        let plan = plan::make(&mut self.selection)?;
        ensure!(
            plan.len() == 1
                || self.judging.cases.is_none() && self.judging.trust.is_none(),
            say!(
                "--cases and --trust need one problem's name before the paths",
                "--cases와 --trust를 쓰려면 경로 앞에 문제를 하나만 지정하세요"
            )
        );
        let (mut chapters, mut shown) = (Vec::new(), Vec::new());
        for (problem, measures) in self.measure(plan)? {
            let is_timed =
                self.variants || measures.judgement.solutions.is_empty();
            // Two statements of one problem share their variants.
            let name = problem
                .statement()
                .map(ProblemName::of)
                .filter(|it| !shown.contains(it));
            shown.extend(name);
            let variants = name.map(
                |it| with_problem!(it, P => Variants::gather::<P>(is_timed)),
            );
            let report =
                Report { problem: &problem, judgement: &measures.judgement };
            chapters.push(Chapter::gather(
                report,
                &measures,
                variants.transpose()?,
            ));
        }
        let mut told = HashSet::new();
        for chapter in &mut chapters {
            for advice in chapter
                .take_advice()
                .into_iter()
                .filter(|advice| told.insert(advice.clone()))
            {
                terminal::note(&format!("{}: {advice}", chapter.card.name));
            }
        }
        let text = write(&chapters);
        let Some(path) = &self.output else {
            return Ok(terminal::print(&text)?);
        };
        output::replace(path, &text)?;
        let name = path.display();
        terminal::note(&say!("wrote {name}", "저장했습니다: {name}"));
        Ok(())
    }

    fn measure(&self, plan: Plan) -> Result<Vec<(Problem, Measures)>> {
        let runner = &self.judging.runner()?;
        let kind = self
            .output
            .as_deref()
            .and_then(Path::extension)
            .unwrap_or_default();
        let is_page =
            kind.to_ascii_lowercase().to_string_lossy().starts_with("htm");
        let measured = plan.into_iter().map(|(problem, mut solutions)| {
            shorten_names(&mut solutions);
            let measures = self.judging.with_suite(
                runner,
                &problem,
                &solutions,
                Purpose::Explain,
                |suite, submissions| {
                    Measures::take(
                        suite,
                        submissions,
                        self.fixing.fix_time,
                        is_page,
                    )
                },
            )?;
            Ok((problem, measures))
        });
        measured.collect()
    }
}

/// Checks the output before any time is spent.
fn writer(path: &Path) -> Result<Writer> {
    let (name, extension) =
        (path.display(), path.extension().unwrap_or_default());
    let writer = match extension.to_ascii_lowercase().to_str() {
        Some("md" | "markdown") => post::write,
        Some("html" | "htm") => page::write,
        _ => bail!(say!(
            "--output {name}: the name must end in .md or .html",
            "--output {name}: 확장자는 .md나 .html이어야 합니다"
        )),
    };
    output::check(path)?;
    Ok(writer)
}
