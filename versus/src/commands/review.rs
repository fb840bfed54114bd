//! `versus review`

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use judge::Solution;
use locale::say;

use super::judging::{Fixing, Judging, Purpose};
use crate::members::report::Report;
use crate::members::selection::Selection;
use crate::problem::builtin::{ProblemName, STATEMENTS, with_problem};
use crate::problem::shelf::{self, Shelves};
use crate::problem::{self, Problem};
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

/// The problems to review, each with its solutions.
type Plan = Vec<(Problem, Vec<Solution>)>;

impl Args {
    pub fn run(mut self) -> Result<()> {
        let write =
            self.output.as_deref().map_or(Ok(post::write as Writer), writer)?;
        let problems = self.take_problems()?;
        let plan = match self.take_shelves(problems.is_empty()) {
            shelves if shelves.is_empty() => self.plan(problems)?,
            shelves => self.plan_from(&Shelves::open(&shelves)?)?,
        };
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

    /// The problems' files among the paths, and the names that the paths begin
    /// with. A number is a name unless a folder is called so.
    fn take_problems(&mut self) -> Result<Vec<Problem>> {
        let paths = &mut self.selection.paths;
        let is_builtin = |path: &Path, is_first: bool| {
            let statement = path.to_str().and_then(problem::statement);
            statement.is_some_and(|it| {
                is_first && path.as_os_str() == it.name || !path.exists()
            })
        };
        let count = (0..paths.len())
            .take_while(|&at| {
                is_builtin(&paths[at], at == 0)
                    || problem::is_described(&paths[at])
            })
            .count();
        let mut names = Vec::from_iter(paths.drain(..count));
        names.extend(paths.extract_if(.., |it| problem::is_file(it)));

        let (mut problems, mut seen) = (Vec::new(), Vec::new());
        for name in names.into_iter().flat_map(expanded) {
            let problem = Problem::find(&name)?;
            let identity = name
                .canonicalize()
                .ok()
                .filter(|_| problem.described().is_some())
                .unwrap_or(problem.name.clone().into());
            if !seen.contains(&identity) {
                seen.push(identity);
                problems.push(problem);
            }
        }
        Ok(problems)
    }

    /// The folders of problems that the paths begin with, if no problem is named.
    fn take_shelves(&mut self, is_wanted: bool) -> Vec<PathBuf> {
        let paths = &mut self.selection.paths;
        let leading = &paths[..paths.len().saturating_sub(1)];
        let count = leading
            .iter()
            .take_while(|path| is_wanted && shelf::is_shelf(path))
            .count();
        paths.drain(..count).collect()
    }

    /// Gives each solution to its problem as an audit does.
    fn plan_from(&self, shelves: &Shelves) -> Result<Plan> {
        let (mut sorted, mut unknown) =
            (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for solution in self.selection.solutions(&[])? {
            let path = solution
                .source()
                .and_then(|source| source.path.clone())
                .unwrap_or_default();
            let root = self
                .selection
                .paths
                .iter()
                .find(|root| path.starts_with(root))
                .and_then(|root| root.parent());
            match shelves.claims(
                root.and_then(|root| path.strip_prefix(root).ok())
                    .unwrap_or(&path),
            )[..]
            {
                _ if path
                    .parent()
                    .is_some_and(|folder| shelves.has_folder(folder)) => {}
                [only] => sorted.entry(only).or_default().push(solution),
                _ => unknown.push(solution.name().to_owned()),
            }
        }
        let why = say!(
            "no single problem fits its name",
            "이름에 맞는 문제를 하나로 정할 수 없습니다"
        );
        terminal::left_out(&unknown, &why);
        ensure!(
            !sorted.is_empty(),
            say!(
                "no solution is for any of those problems",
                "그 문제들의 풀이를 찾지 못했습니다"
            )
        );
        let plan = sorted.into_iter().map(|(at, mut solutions)| {
            let problem = Problem::find(&shelves.entry(at).path)?;
            let is_ours = |solution: &Solution| {
                solution
                    .source()
                    .and_then(|source| source.path.as_deref())
                    .is_some_and(|path| problem.is_problem_program(path))
            };
            solutions.retain(|solution| !is_ours(solution));
            Ok((problem, solutions))
        });
        plan.collect()
    }

    fn plan(&self, mut problems: Vec<Problem>) -> Result<Plan> {
        let solutions = self.selection.solutions(&problems)?;
        if solutions.is_empty() {
            ensure!(
                problems.iter().all(|it| it.statement().is_some()),
                say!(
                    "name a file or a folder to review",
                    "리뷰할 파일이나 폴더를 적으세요"
                )
            );
            if problems.is_empty() {
                let mut firsts = Vec::from_iter(&STATEMENTS);
                firsts.dedup_by_key(|it| ProblemName::of(it));
                problems.extend(firsts.into_iter().map(Problem::builtin));
            }
            return Ok(problems
                .into_iter()
                .map(|it| (it, Vec::new()))
                .collect());
        }
        match problems.len() {
            0 => sort(
                STATEMENTS.iter().map(Problem::builtin).collect(),
                solutions,
            ),
            1 => Ok(vec![(problems.remove(0), solutions)]),
            _ => {
                let names =
                    Vec::from_iter(problems.iter().map(|it| it.name.clone()));
                let plan = sort(problems, solutions)?;
                let unsolved =
                    Vec::from_iter(names.iter().filter(|name| {
                        plan.iter().all(|it| it.0.name != **name)
                    }));
                terminal::left_out(
                    &unsolved,
                    &say!(
                        "no solution was found for it",
                        "이 문제의 풀이를 찾지 못했습니다"
                    ),
                );
                Ok(plan)
            }
        }
    }
}

/// The shells of Windows leave a `*` for the program to expand.
fn expanded(name: PathBuf) -> Vec<PathBuf> {
    let matches = name
        .to_str()
        .filter(|_| !name.exists())
        .and_then(|it| glob::glob(it).ok());
    let matches = Vec::from_iter(
        matches
            .into_iter()
            .flatten()
            .flatten()
            .filter(|it| problem::is_described(it)),
    );
    if matches.is_empty() { vec![name] } else { matches }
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

/// Gives each solution to the problem with the best claim to it, and drops the
/// problems that get none.
fn sort(problems: Vec<Problem>, solutions: Vec<Solution>) -> Result<Plan> {
    let mut plan = Plan::from_iter(problems.into_iter().map(|it| (it, vec![])));
    let mut unknown = Vec::new();
    for solution in solutions {
        let claims = plan.iter_mut().rev().filter_map(|(problem, sorted)| {
            Some((problem.claim(solution.source()?)?, sorted))
        });
        match claims.max_by_key(|it| it.0) {
            Some((_, sorted)) => sorted.push(solution),
            None => unknown.push(solution.name().to_owned()),
        }
    }
    plan.retain(|it| !it.1.is_empty());
    let advice = say!(
        "put one problem before the paths: its file, hanoi, hanoi-big or log",
        "경로 앞에 문제 파일이나 hanoi, hanoi-big, log 중 하나를 적으세요"
    );
    if let (true, Some(name)) = (plan.is_empty(), unknown.first()) {
        bail!(say!(
            "cannot tell which problem {name} solves; {advice}",
            "{name}: 어느 문제의 풀이인지 알 수 없습니다. {advice}"
        ));
    }
    terminal::left_out(
        &unknown,
        &say!(
            "no sign of its problem; {advice}",
            "어느 문제의 풀이인지 알 수 없습니다. {advice}"
        ),
    );
    Ok(plan)
}
