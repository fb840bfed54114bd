//! A problem that is described in the notation of problem files.

pub mod explanation;
pub mod outputs;
mod task;
mod values;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use judge::{Case, ProblemPrograms};
use locale::say;
use runner::source::read_text;
use runner::{Source, Syntax};
use spec::page::Unread;
use spec::{Description, Generated, Generator, ProblemFile, Signature};
pub use values::Comparer;

use super::label::Label;

pub const MOST_MEGABYTES: u64 = 16;

/// A longer input is too slow for a batch to be of use.
pub(super) const HEAVY_BYTES: usize = 100_000;

pub struct Described {
    pub file: ProblemFile,
    /// Why there is no description yet, if it is only a draft.
    pub draft: Option<String>,
    programs: ProblemPrograms,
    pub label: Label,
    /// A description that was worked out later, where the file has none.
    pub(super) learnt: OnceLock<Description>,
    /// The paths of its checker, its validator and its generators.
    pub(super) helpers: Vec<PathBuf>,
    pub page: Option<Page>,
    /// Whether its outputs are drawings, by what the samples show.
    spaces_count: bool,
}

/// What there is to know of a problem that was read from a saved page.
pub struct Page {
    pub unread: Unread,
    /// A sentence which shows that no solution can be called here.
    pub obstacle: Option<String>,
    pub witnesses: Vec<Source>,
}

impl Described {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let tell = |error: &spec::Error| format!("{}: {error}", path.display());
        let file = ProblemFile::parse(&read_text(path, MOST_MEGABYTES)?)
            .map_err(|it| anyhow!(tell(&it)))?;
        let program = |key: &str, name: &Option<String>| {
            let read = name.as_ref().map(|name| {
                let path = path.with_file_name(name.replace('\\', "/"));
                ensure!(
                    Syntax::of(&path).is_some(),
                    say!(
                        "{name} is not in a language that can be built",
                        "{name}: 빌드할 수 있는 언어가 아닙니다"
                    )
                );
                Source::read(&path)
            });
            read.transpose()
                .with_context(|| format!("{}: {key}", path.display()))
        };
        let sizes = file
            .description
            .iter()
            .flat_map(|it| it.generator().scales())
            .filter(|scale| !scale.is_repeated);
        let programs = ProblemPrograms {
            reference: program("reference", &file.reference)?,
            checker: program("checker", &file.checker)?,
            validator: program("validator", &file.validator)?,
            generator: program("generator", &file.generator)?,
            largest_size: file
                .generator_size
                .or(sizes
                    .min_by_key(|size| !size.is_count)
                    .map(|size| size.most))
                .unwrap_or(20),
        };
        let label = Label::of_file(path, &file)?;
        Ok(Self {
            draft: file.draft.as_ref().map(tell),
            ..Self::new(file, label, programs)
        })
    }

    pub(super) fn new(
        file: ProblemFile,
        label: Label,
        programs: ProblemPrograms,
    ) -> Self {
        let spaces_count = file
            .samples
            .iter()
            .any(|sample| outputs::is_drawing(&sample.output));
        let ProblemPrograms { checker, validator, generator, .. } = &programs;
        let helpers = [checker, validator, generator].into_iter().flatten();
        let helpers = helpers.flat_map(|source| source.path.clone()).collect();
        Self {
            file,
            draft: None,
            programs,
            label,
            learnt: OnceLock::new(),
            helpers,
            page: None,
            spaces_count,
        }
    }

    pub fn description(&self) -> Option<&Description> {
        self.file.description.as_ref().or(self.learnt.get())
    }

    fn generator(&self) -> Option<Generator<'_>> {
        self.description().map(Description::generator)
    }

    /// Whether a file is one of the problem's own programs, and no solution.
    pub fn is_problem_program(&self, path: &Path) -> bool {
        let mut paths = self.helpers.iter().flat_map(|own| own.canonicalize());
        paths.any(|own| path.canonicalize().is_ok_and(|path| path == own))
    }

    /// How its results are compared, if its solutions are functions.
    pub fn comparer(&self) -> Option<Comparer> {
        let ProblemFile { signature, tolerance, unordered, .. } = &self.file;
        let has_nodes = signature.as_ref().map(
            |Signature { nodes, parameters, .. }| {
                nodes.iter().any(Option::is_some)
                    || parameters
                        .iter()
                        .any(|name| name == "head" || name == "root")
            },
        )?;
        Some(Comparer {
            tolerance: *tolerance,
            unordered: *unordered,
            is_null_empty: has_nodes || self.is_leetcode(),
        })
    }

    fn is_leetcode(&self) -> bool {
        let ProblemFile { site, url, .. } = &self.file;
        let mut signs = site.iter().chain(url);
        signs.any(|sign| {
            sign.to_lowercase().contains("leetcode") || sign == "리트코드"
        })
    }

    pub fn case(
        &self,
        Generated { input, text, is_capped }: Generated,
    ) -> Case {
        let weight = self.description().map(|it| it.weight(&input));
        Case {
            heavy: text.len() > HEAVY_BYTES,
            weight: weight.unwrap_or_default(),
            is_capped,
            text: text.into(),
        }
    }
}
