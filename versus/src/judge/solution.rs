//! Finds the solutions to judge.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use glob::{MatchOptions, Pattern};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::code::{Source, Syntax};
use crate::os;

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

pub enum Solution {
    /// A file in a language that the judge can build.
    File(Source, Syntax),
    /// Anything else, by its name and the command that runs it.
    Command(String, Vec<OsString>),
}

impl Solution {
    pub fn name(&self) -> &str {
        match self {
            Self::File(source, _) => &source.name,
            Self::Command(name, _) => name,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::File(source, _) => Some(source),
            Self::Command(..) => None,
        }
    }

    pub fn syntax(&self) -> Option<Syntax> {
        self.source()?.syntax
    }
}

/// Which solutions to judge.
#[derive(clap::Args)]
pub struct Selection {
    /// A solution, or a folder to search for Java, Python, C, C++ and Rust
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// In folders, take only the paths that match, such as '*1938*'
    #[arg(long = "match", value_name = "GLOB", value_parser = pattern)]
    patterns: Vec<Pattern>,
    /// Judge a command, such as 'node log.js'; no shell reads it
    #[arg(long = "cmd", value_name = "COMMAND")]
    commands: Vec<String>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.paths.is_empty() && self.commands.is_empty()
    }

    pub fn solutions(&self) -> Result<Vec<Solution>> {
        let mut files = Vec::new();
        for path in &self.paths {
            let found = if path.is_dir() {
                self.search(path)?
            } else {
                vec![path.clone()]
            };
            for file in found {
                if !files.contains(&file) {
                    files.push(file);
                }
            }
        }
        let files = files.iter().map(|path| file(path));
        files.chain(self.commands.iter().map(|line| command(line))).collect()
    }

    fn search(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0
                || !(name.starts_with('.') || GENERATED.contains(&&*name))
        };
        let mut found = Vec::new();
        for entry in WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(wanted)
        {
            let path = entry?.into_path();
            if Syntax::of(&path).is_some()
                && path.is_file()
                && self.matches(path.strip_prefix(folder)?)
            {
                found.push(path);
            }
        }
        let (folder, matching) = (
            folder.display(),
            if self.patterns.is_empty() { "" } else { " that fits --match" },
        );
        ensure!(
            !found.is_empty(),
            "{folder} holds no Java, Python, C, C++ or Rust file{matching}"
        );
        Ok(found)
    }

    /// A pattern may match any stretch of the path's names: the file's own, a
    /// folder's, or several in a row.
    fn matches(&self, path: &Path) -> bool {
        // macOS may store Hangul letter by letter, and not as it is typed.
        let names: Vec<String> = path
            .iter()
            .map(|name| name.to_string_lossy().nfc().collect())
            .collect();
        let options =
            MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let mut stretches =
            (1..=names.len()).flat_map(|length| names.windows(length));
        self.patterns.is_empty()
            || stretches.any(|names| {
                self.patterns.iter().any(|pattern| {
                    pattern.matches_with(&names.join("/"), options)
                })
            })
    }
}

fn pattern(glob: &str) -> Result<Pattern, glob::PatternError> {
    Pattern::new(&glob.nfc().collect::<String>())
}

fn file(path: &Path) -> Result<Solution> {
    let source = Source::read(path)?;
    match source.syntax {
        Some(syntax) => Ok(Solution::File(source, syntax)),
        None => bail!(
            "{} is not Java, Python, C, C++ or Rust; to judge it, give the whole command with --cmd",
            source.name
        ),
    }
}

fn command(line: &str) -> Result<Solution> {
    let words =
        os::split_command(line).with_context(|| format!("--cmd {line}"))?;
    ensure!(!words.is_empty(), "--cmd is empty");
    // It will run in a temporary folder, where relative paths lead nowhere.
    let anchored = words.into_iter().enumerate().map(|(at, word)| {
        let path = Path::new(&word);
        let from_path_variable = at == 0 && path.components().count() == 1;
        match std::path::absolute(path) {
            Ok(absolute) if path.exists() && !from_path_variable => {
                absolute.into()
            }
            _ => word.into(),
        }
    });
    Ok(Solution::Command(line.into(), anchored.collect()))
}
