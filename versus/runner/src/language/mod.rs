//! How each language is built and run: a file for each, and this list of them.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod native;
mod python;
mod rust;

use std::time::Duration;

use anyhow::Result;
pub(crate) use javascript::typescript;
pub(crate) use python::is_pypy;

use crate::context::BuildContext;
use crate::installation::{Installation, Locator};
use crate::source::{Edit, effects};
use crate::trace::{Defect, DefectKind, Edited, Tracer};
use crate::{Build, Built, Counter, Limits, MEGABYTE, Source, Syntax};

pub(crate) struct Language {
    /// The commands that may be its compiler, the best first.
    pub tools: fn() -> Vec<Vec<String>>,
    /// What to install to get one.
    pub package: &'static str,
    /// A program that does next to nothing.
    pub probe: &'static str,
    pub locate: fn(&Locator) -> Result<Installation>,
    pub allowance: fn(&Installation) -> Allowance,
    pub build: fn(&BuildContext) -> Result<Build>,
    /// Whether it can build a call of one function; see `function`.
    pub has_harness: bool,
    /// Builds it to count its work, if that can be done.
    pub count: fn(&BuildContext) -> Result<Option<Counter>>,
    /// Builds it to be traced, if that can be done.
    pub trace: fn(&BuildContext) -> Result<Option<Tracer>>,
    /// Builds it without a kind of defect, where its tracer cannot do that.
    pub correct: fn(&BuildContext, DefectKind) -> Result<Option<Corrected>>,
    /// Builds many edits of it at once, if that can be done.
    pub edit: fn(&BuildContext, &[&Edit]) -> Result<Option<Edited>>,
    /// The other files that a source is made of.
    pub parts: fn(&Source) -> Vec<Source>,
}

/// A program as it would be without a kind of defect.
pub struct Corrected {
    pub built: Built,
    /// Those that the compiler has pointed out.
    pub defects: Vec<Defect>,
}

/// What the judges grant a slower language: a factor, and then an addition.
pub(crate) struct Allowance {
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),
    /// The lowest memory limit: room for its runtime, with the garbage that it
    /// lets gather, and for a few megabytes of the program's own.
    pub least_megabytes: u64,
}

impl Allowance {
    /// An empty program can show a peak of 6 MB, which it has from its parent.
    pub const NATIVE: Self =
        Self { seconds: (1, 0), megabytes: (1, 0), least_megabytes: 8 };

    pub fn added_to(&self, limits: Limits) -> Limits {
        let Self { seconds, megabytes, least_megabytes } = self;
        let bytes = limits.memory_bytes * megabytes.0 + megabytes.1 * MEGABYTE;
        Limits {
            time: limits.time * seconds.0 + Duration::from_secs(seconds.1),
            memory_bytes: bytes.max(least_megabytes * MEGABYTE),
        }
    }
}

pub(crate) fn of(syntax: Syntax) -> &'static Language {
    match syntax {
        Syntax::Java => &java::LANGUAGE,
        Syntax::Python => &python::LANGUAGE,
        Syntax::C => &c::LANGUAGE,
        Syntax::Cpp => &cpp::LANGUAGE,
        Syntax::Rust => &rust::LANGUAGE,
        Syntax::JavaScript | Syntax::TypeScript => &javascript::LANGUAGE,
        Syntax::Kotlin => &kotlin::LANGUAGE,
    }
}

/// Commands of one word each.
pub(crate) fn named(tools: &[&str]) -> Vec<Vec<String>> {
    tools.iter().map(|&tool| vec![tool.into()]).collect()
}

/// The files beside a source that it imports or includes, and theirs.
pub fn parts(source: &Source) -> Vec<Source> {
    source.syntax.map_or(Vec::new(), |syntax| (of(syntax).parts)(source))
}

/// The first place, in a source or in its `parts`, that can write or delete a
/// file, start a process or use the network.
pub fn outside_effect<'a>(
    source: &'a Source,
    parts: &'a [Source],
) -> Option<(&'a Source, usize)> {
    let paths = parts.iter().flat_map(|part| part.name.rsplit(['/', '\\']));
    let modules =
        Vec::from_iter(paths.map(|name| name.trim_end_matches(".py")));
    let mut files = std::iter::once(source).chain(parts);
    files
        .find_map(|file| Some((file, *effects::lines(file, &modules).first()?)))
}
