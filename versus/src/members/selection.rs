//! Finds the solutions to judge.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use glob::Pattern;
use judge::Solution;
use locale::say;
use runner::{Source, Syntax, os};
use walkdir::{DirEntry, WalkDir};

use crate::problem::{Problem, globs};
use crate::terminal;

/// Languages that groups use, and that only `--cmd` can judge.
const OTHER_EXTENSIONS: &str = "cs d dart ex fs go hs ipynb jl kts lua \
    ml nim pas php pl r rb scala sh sql swift vb zig";

/// What tools make or fetch, and is nobody's solution.
const GENERATED: [&str; 7] = [
    "target",
    "node_modules",
    "venv",
    "__pycache__",
    "__init__.py",
    "module-info.java",
    "package-info.java",
];

/// Which solutions to judge.
#[derive(clap::Args)]
pub struct Selection {
    /// A solution, or a folder of them: in Java, Python, C, C++, Rust,
    /// JavaScript, TypeScript or Kotlin
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// In folders, take only the paths that match, such as '*1938*'
    #[arg(long = "match", value_name = "GLOB", value_parser = globs::pattern)]
    patterns: Vec<Pattern>,
    /// Judge a command, such as 'ruby log.rb'; no shell reads it
    #[arg(long = "cmd", value_name = "COMMAND")]
    commands: Vec<String>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.paths.is_empty() && self.commands.is_empty()
    }

    /// A file that cannot be used is a warning, unless nothing else is left.
    pub fn solutions(&self, problems: &[Problem]) -> Result<Vec<Solution>> {
        let (mut solutions, mut errors, mut seen) =
            (vec![], vec![], HashSet::new());
        for path in &self.paths {
            let failed = || {
                say!("cannot read {}", "읽을 수 없습니다: {}", path.display())
            };
            let found = match path.metadata().with_context(failed)?.is_dir() {
                true => self.search(path, problems),
                false => file(path).map(|source| vec![source]),
            };
            let sources =
                found.map_err(|why| errors.push(why)).unwrap_or_default();
            let new = sources
                .into_iter()
                .filter(|source| seen.insert(identity(source)));
            solutions.extend(new.map(Solution::File));
        }
        for line in &self.commands {
            solutions.push(command(line)?);
        }
        let last = errors.pop_if(|_| solutions.is_empty());
        errors.iter().for_each(|why| terminal::warning(&terminal::causes(why)));
        last.map_or(Ok(solutions), Err)
    }

    fn search(
        &self,
        folder: &Path,
        problems: &[Problem],
    ) -> Result<Vec<Source>> {
        let mut paths = files_under(folder);
        let inside =
            |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let all = paths.iter().filter(|it| Syntax::of(it).is_some()).count();
        let is_for = |path: &Path| {
            problems.is_empty()
                || problems.iter().any(|it| it.may_be_for(path, &inside(path)))
        };
        paths.retain(|path| match &self.patterns[..] {
            _ if problems.iter().any(|it| it.is_problem_program(path)) => false,
            [] => is_for(path),
            patterns => globs::any_matches(patterns, &inside(path)),
        });
        let mut sources = read_all(paths);
        if let ([problem], []) = (problems, &self.patterns[..]) {
            terminal::left_out(
                &names(&problem.take_strangers(&mut sources)),
                &say!(
                    "it seems to be for another problem; --match can take it",
                    "다른 문제의 풀이로 보입니다. 넣으려면 --match를 쓰세요"
                ),
            );
        }
        let choices =
            problems.iter().map(Problem::choice).collect::<Option<Vec<_>>>();
        if let Some(choices) = choices.filter(|it| {
            !it.is_empty() && self.patterns.is_empty() && sources.len() < all
        }) {
            let (folder, taken) = (folder.display(), sources.len());
            let choice = choices.join(&say!(", or ", ", 또는 "));
            ensure!(
                taken > 0,
                say!(
                    "none of the {all} sources in {folder} {choice}; name the files, or choose them by --match '*' or the key match",
                    "{folder}의 소스 {all}개 중 조건({choice})에 맞는 것이 없습니다. 파일을 직접 적거나 --match '*' 또는 match 키로 고르세요"
                )
            );
            terminal::note(&say!(
                "took {taken} of the {all} sources in {folder}: each that {choice}",
                "{folder}의 소스 {all}개 중 {taken}개를 골랐습니다({choice})"
            ));
        }
        leave_out_parts(&mut sources);

        let matching = if self.patterns.is_empty() { "" } else { " (--match)" };
        ensure!(
            !sources.is_empty(),
            say!(
                "{} holds no {} file{matching}",
                "{}에 {} 파일이 없습니다{matching}",
                folder.display(),
                languages()
            )
        );
        Ok(sources)
    }
}

/// Takes out the files that others include or import, and that are no programs.
pub fn leave_out_parts(sources: &mut Vec<Source>) {
    let wanted: HashSet<_> = sources
        .iter()
        .flat_map(runner::parts)
        .flat_map(|part| part.path)
        .flat_map(|it| it.canonicalize())
        .collect();
    let is_part = |it: &mut Source| {
        identity(it).is_some_and(|path| wanted.contains(&path))
            && !it.may_stand_alone()
    };
    let parts: Vec<_> = sources.extract_if(.., is_part).collect();
    terminal::left_out(
        &names(&parts),
        &say!("it is a part of another solution", "다른 풀이의 일부입니다"),
    );
}

fn identity(source: &Source) -> Option<PathBuf> {
    let path = source.path.as_ref()?;
    Some(path.canonicalize().unwrap_or(path.clone()))
}

fn names(sources: &[Source]) -> Vec<&str> {
    sources.iter().map(|source| &*source.name).collect()
}

fn languages() -> String {
    let [most @ .., last] = Syntax::ALL.map(Syntax::name);
    say!("{} or {last}", "{}, {last}", most.join(", "))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'))
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let wanted = |entry: &DirEntry| {
        let is_generated = GENERATED.iter().any(|it| entry.file_name() == *it);
        entry.depth() == 0
            || !(is_generated
                || entry.file_type().is_dir() && is_hidden(entry.path()))
    };
    walk(folder, wanted)
}

/// The files in and under a folder, in order. One that cannot be reached gets a
/// warning.
pub fn walk(
    folder: &Path,
    wanted: impl FnMut(&DirEntry) -> bool,
) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let entries =
        entries.into_iter().filter_entry(wanted).filter_map(|entry| {
            entry.inspect_err(|why| terminal::warning(&why.to_string())).ok()
        });
    entries
        .filter(|it| !it.file_type().is_dir())
        .map(DirEntry::into_path)
        .collect()
}

/// Any file that looks like a solution and cannot be one gets a warning.
pub fn read_all(paths: Vec<PathBuf>) -> Vec<Source> {
    let read = source_paths(paths).into_iter().map(|path| Source::read(&path));
    read.filter_map(|source| {
        source.inspect_err(|why| terminal::warning(&terminal::causes(why))).ok()
    })
    .collect()
}

/// The same, by their names alone.
pub fn source_paths(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let (mut sources, mut hidden, mut foreign) = (vec![], vec![], vec![]);
    for path in paths {
        let extension =
            path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_foreign = OTHER_EXTENSIONS.split(' ').any(|it| extension == it)
            || extension == "txt"
                && Syntax::of(&path.with_extension("")).is_some();
        let name = path.display().to_string();
        match Syntax::of(&path) {
            None => foreign.extend(is_foreign.then_some(name)),
            Some(_) if is_hidden(&path) => hidden.push(name),
            Some(_) => sources.push(path),
        }
    }
    terminal::left_out(
        &hidden,
        &say!("it is a hidden file", "숨김 파일입니다"),
    );
    terminal::left_out(
        &foreign,
        &say!(
            "it is not {}; --cmd can judge it",
            "지원하는 언어({})가 아닙니다. --cmd로는 채점할 수 있습니다",
            languages()
        ),
    );
    sources
}

pub fn file(path: &Path) -> Result<Source> {
    ensure!(
        Syntax::of(path).is_some(),
        say!(
            "{} is not {}; give it its extension, or judge a whole command with --cmd",
            "{}: 지원하는 언어({})가 아닙니다. 확장자를 붙이거나 --cmd로 실행 명령을 지정하세요",
            path.display(),
            languages(),
        )
    );
    Source::read(path)
}

fn command(line: &str) -> Result<Solution> {
    let words =
        os::split_command(line).with_context(|| format!("--cmd {line}"))?;
    ensure!(!words.is_empty(), say!("--cmd is empty", "--cmd가 비어 있습니다"));
    let anchored = words
        .iter()
        .enumerate()
        .map(|(at, word)| if at == 0 { program(word) } else { anchored(word) });
    Ok(Solution::Command(line.into(), anchored.collect()))
}

/// A bare name is left for the `PATH` to find.
pub fn program(word: &str) -> OsString {
    if Path::new(word).components().count() == 1 {
        word.into()
    } else {
        anchored(word)
    }
}

/// Programs run in a temporary folder, where relative paths lead nowhere.
fn anchored(word: &str) -> OsString {
    let path = std::path::absolute(word).ok().filter(|it| it.exists());
    path.map_or(word.into(), PathBuf::into_os_string)
}
