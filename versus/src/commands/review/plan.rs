//! Tells which problems a review is of, and gives each its solutions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, bail, ensure};
use judge::Solution;
use locale::say;

use crate::members::selection::Selection;
use crate::problem::builtin::{ProblemName, STATEMENTS};
use crate::problem::shelf::{self, Shelves};
use crate::problem::{self, Problem};
use crate::terminal;

/// The problems to review, each with its solutions.
pub type Plan = Vec<(Problem, Vec<Solution>)>;

/// The problems that cannot be reviewed, each by its name, with the reason.
pub type Broken = Vec<(String, Error)>;

/// Takes the problems, or else the shelves, out of the selection's paths.
pub fn make(selection: &mut Selection, broken: &mut Broken) -> Result<Plan> {
    let problems = take_problems(&mut selection.paths, broken)?;
    if problems.is_empty() && !broken.is_empty() {
        return Ok(Plan::new());
    } else if problems.is_empty() {
        let shelves = take_shelves(&mut selection.paths);
        if !shelves.is_empty() {
            return from_shelves(selection, &Shelves::open(&shelves)?, broken);
        }
    }
    let is_alone = problems.len() + broken.len() == 1;
    from_problems(selection, problems, is_alone)
}

/// The problems' files among the paths, and the names that the paths begin
/// with. A number is a name unless a folder is called so.
fn take_problems(
    paths: &mut Vec<PathBuf>,
    broken: &mut Broken,
) -> Result<Vec<Problem>> {
    let is_builtin = |path: &Path, is_first: bool| {
        let statement = path.to_str().and_then(problem::statement);
        statement.is_some_and(|it| {
            is_first && path.as_os_str() == it.name || !path.exists()
        })
    };
    let count = (0..paths.len())
        .take_while(|&at| {
            is_builtin(&paths[at], at == 0) || problem::is_described(&paths[at])
        })
        .count();
    let mut names = Vec::from_iter(paths.drain(..count));
    names.extend(paths.extract_if(.., |it| problem::is_file(it)));

    let (mut problems, mut seen) = (Vec::new(), Vec::new());
    for name in names.into_iter().flat_map(expanded) {
        let problem = match Problem::find(&name) {
            Err(why) if name.exists() => {
                broken.push((name.display().to_string(), why));
                continue;
            }
            found => found?,
        };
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

/// The folders of problems that the paths begin with.
fn take_shelves(paths: &mut Vec<PathBuf>) -> Vec<PathBuf> {
    let leading = &paths[..paths.len().saturating_sub(1)];
    let count = leading.iter().take_while(|path| shelf::is_shelf(path)).count();
    paths.drain(..count).collect()
}

/// Gives each solution to its problem as an audit does.
fn from_shelves(
    selection: &Selection,
    shelves: &Shelves,
    broken: &mut Broken,
) -> Result<Plan> {
    let (mut sorted, mut unknown) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for solution in selection.solutions(&[])? {
        let path = solution
            .source()
            .and_then(|source| source.path.clone())
            .unwrap_or_default();
        let root = selection
            .paths
            .iter()
            .find(|root| path.starts_with(root))
            .and_then(|root| root.parent());
        match shelves.claims(
            root.and_then(|root| path.strip_prefix(root).ok()).unwrap_or(&path),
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
    let plan = sorted.into_iter().filter_map(|(at, mut solutions)| {
        let entry = shelves.entry(at);
        let problem = Problem::find(&entry.path)
            .map_err(|why| broken.push((entry.name.clone(), why)))
            .ok()?;
        let is_ours = |solution: &Solution| {
            solution
                .source()
                .and_then(|source| source.path.as_deref())
                .is_some_and(|path| problem.is_problem_program(path))
        };
        solutions.retain(|solution| !is_ours(solution));
        Some((problem, solutions))
    });
    Ok(plan.collect())
}

fn from_problems(
    selection: &Selection,
    mut problems: Vec<Problem>,
    is_alone: bool,
) -> Result<Plan> {
    let solutions = selection.solutions(&problems)?;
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
        return Ok(problems.into_iter().map(|it| (it, Vec::new())).collect());
    }
    match problems.len() {
        0 => sort(STATEMENTS.iter().map(Problem::builtin).collect(), solutions),
        _ if is_alone => Ok(vec![(problems.remove(0), solutions)]),
        _ => {
            let names =
                Vec::from_iter(problems.iter().map(|it| it.name.clone()));
            let plan = sort(problems, solutions)?;
            let unsolved = Vec::from_iter(
                names
                    .iter()
                    .filter(|name| plan.iter().all(|it| it.0.name != **name)),
            );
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
