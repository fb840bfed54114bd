//! Sorts a folder's files by what their names say that they are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use locale::say;
use runner::source::read_text;
use runner::{Source, Syntax};

use super::metadata::{self, Metadata};
use crate::problem::file::MOST_MEGABYTES;

const TESTLIB: &str = "testlib.h";
const TESTLIB_HOME: &str = "third_party/testlib";

#[derive(Default)]
pub struct Parts {
    pub reference: Option<Source>,
    pub checker: Option<Source>,
    pub validator: Option<Source>,
    pub generators: Vec<Source>,
    /// Those that print one input, each with its answer if that is given.
    pub single_generators: Vec<(Source, Option<String>)>,
    pub tests: Vec<Test>,
    /// The programs in languages that cannot be built.
    pub foreign: Vec<String>,
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub input: String,
    pub output: Option<String>,
}

/// Whether a file of this name shows that its folder is a problem.
pub fn is_sign(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    name == metadata::FILE
        || name == "validator.cpp"
        || name.starts_with("sample_1.in")
        || (stem == "correct" || stem.starts_with("correct_"))
            && Syntax::of(name.as_ref()).is_some()
}

impl Parts {
    pub fn read(folder: &Path, metadata: &Metadata) -> Result<Self> {
        let entries = fs::read_dir(folder).with_context(|| {
            say!("cannot read {}", "읽을 수 없습니다: {}", folder.display())
        })?;
        let mut names = Vec::from_iter(
            entries
                .flatten()
                .map(|entry| entry.file_name().display().to_string()),
        );
        names.retain(|name| {
            !name.starts_with('.') && !folder.join(name).is_dir()
        });
        names.sort();
        let text = |name: &str| read_text(&folder.join(name), MOST_MEGABYTES);
        let answer = |name: String| {
            names.contains(&name).then(|| text(&name)).transpose()
        };
        let mut parts = Self::default();
        for name in names.iter().filter(|name| !name.contains(".out")) {
            let role =
                ["correct", "generator", "singlegen", "checker.", "validator."]
                    .into_iter()
                    .find(|start| name.starts_with(start));
            let source = || {
                let variety = metadata.variety(name);
                program(&folder.join(name))
                    .map(|source| Source { variety, ..source })
            };
            match role {
                Some(_) if Syntax::of(name.as_ref()).is_none() => {
                    parts.foreign.push(name.clone())
                }
                Some("correct") if parts.reference.is_some() => {}
                Some("correct") => parts.reference = Some(source()?),
                Some("generator") => parts.generators.push(source()?),
                Some("singlegen") => parts
                    .single_generators
                    .push((source()?, answer(format!("{name}.out"))?)),
                Some("checker.") => parts.checker = Some(source()?),
                Some(_) => parts.validator = Some(source()?),
                None if name.starts_with("testcase")
                    || name.contains(".in") =>
                {
                    let output = if name.contains(".in") {
                        answer(name.replacen(".in", ".out", 1))?
                    } else {
                        None
                    };
                    parts.tests.push(Test {
                        name: name.clone(),
                        input: text(name)?,
                        output,
                    });
                }
                None => {}
            }
        }
        parts.tests.sort_by_key(|test| !test.name.starts_with("sample"));
        Ok(parts)
    }
}

fn program(path: &Path) -> Result<Source> {
    let source = Source::read(path)?;
    if !source.text.lines().any(|line| {
        line.trim_start().starts_with('#')
            && line.contains("include")
            && line.contains(TESTLIB)
    }) {
        return Ok(source);
    }
    let (name, folder) = (&source.name, source.folder().unwrap_or_default());
    let home = testlib_home(&folder).with_context(|| say!(
        "{name} needs {TESTLIB}; put that beside it, or in {TESTLIB_HOME} under any folder above it",
        "{name}에 {TESTLIB} 파일이 필요합니다. 같은 폴더나, 상위 폴더 아래의 {TESTLIB_HOME}에 두세요"
    ))?;
    Ok(Source { testlib: Some(home.join(TESTLIB)), ..source })
}

fn testlib_home(folder: &Path) -> Option<PathBuf> {
    let real = folder.canonicalize().ok()?;
    let above = folder.ancestors().chain(real.ancestors());
    above
        .flat_map(|folder| [folder.into(), folder.join(TESTLIB_HOME)])
        .find(|home| home.join(TESTLIB).is_file())
}
