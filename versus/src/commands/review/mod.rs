//! `versus review`

mod plan;

use std::collections::HashSet;

use anyhow::{Error, Result, bail, ensure};
use locale::say;
use plan::{Broken, Plan};
use runner::interrupt::Interrupted;

use super::judging::{Fixing, Judging, Purpose};
use crate::members::report::Report;
use crate::members::selection::Selection;
use crate::output::{Destination, Stamp};
use crate::problem::Problem;
use crate::problem::builtin::{ProblemName, with_problem};
use crate::review::{
    Chapter, Measures, Review, Variants, page, post, shorten_names,
};
use crate::terminal;

/// Make the week's post in Markdown, or a page to present from
///
/// --output takes a .md or an .html file. Name the problems before the paths: .toml files, hanoi, hanoi-big, log or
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
    #[command(flatten)]
    destination: Destination,
    /// Time the built-in variants too, and give each a section
    #[arg(long)]
    variants: bool,
    #[command(flatten)]
    fixing: Fixing,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(mut self) -> Result<()> {
        let is_page = self.is_page()?;
        self.destination.check()?;
        let mut broken = Broken::new();
        let plan = plan::make(&mut self.selection, &mut broken)?;
        ensure!(
            plan.len() + broken.len() == 1
                || self.judging.cases.is_none() && self.judging.trust.is_none(),
            say!(
                "--cases and --trust need one problem's name before the paths",
                "--cases와 --trust를 쓰려면 경로 앞에 문제를 하나만 지정하세요"
            )
        );
        let (mut chapters, mut shown) = (Vec::new(), Vec::new());
        for (problem, measures) in self.measure(plan, &mut broken)? {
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
        let last = broken.pop_if(|_| chapters.is_empty());
        let told = |(name, why): (String, Error)| {
            let why = terminal::causes(&why);
            terminal::warning(&format!(
                "{name}: {}",
                why.lines().next().unwrap_or("")
            ));
            (name, why)
        };
        let review =
            Review { chapters, broken: broken.into_iter().map(told).collect() };
        if let Some((_, why)) = last {
            return Err(why);
        }
        let text =
            if is_page { page::write(&review) } else { post::write(&review) };
        self.destination.write(text.as_bytes(), Stamp::Comment)
    }

    fn is_page(&self) -> Result<bool> {
        match (
            self.destination.extension().as_deref(),
            &self.destination.output,
        ) {
            (Some("html" | "htm"), _) => Ok(true),
            (Some("md" | "markdown"), _) | (_, None) => Ok(false),
            (_, Some(path)) => bail!(say!(
                "--output {}: the name must end in .md or .html",
                "--output {}: 확장자는 .md나 .html이어야 합니다",
                path.display()
            )),
        }
    }

    /// A problem that cannot be judged is added to `broken`.
    fn measure(
        &self,
        plan: Plan,
        broken: &mut Broken,
    ) -> Result<Vec<(Problem, Measures)>> {
        let (runner, mut measured) = (&self.judging.runner()?, Vec::new());
        for (problem, mut solutions) in plan {
            shorten_names(&mut solutions);
            let measures = self.judging.with_suite(
                runner,
                &problem,
                &solutions,
                Purpose::Explain,
                |suite, submissions| {
                    Measures::take(suite, submissions, self.fixing.fix_time)
                },
            );
            match measures {
                Ok(measures) => measured.push((problem, measures)),
                Err(why) if why.is::<Interrupted>() => return Err(why),
                Err(why) => broken.push((problem.name, why)),
            }
        }
        Ok(measured)
    }
}
