//! How each language is built and run: a file for each, and this list of them.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod native;
mod python;
mod rust;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::cache::{Key, key};
use crate::context::BuildContext;
use crate::source::{Edit, Token};
use crate::trace::{Defect, DefectKind, Edited, Tracer};
use crate::{Build, Built, Counter, Limits, MEGABYTE, Source, Syntax};

pub(crate) struct Language {
    /// The names that its compiler may go by.
    pub tools: &'static [&'static str],
    /// What to install to get one.
    pub package: &'static str,
    /// A program that does next to nothing.
    pub probe: &'static str,
    /// Whether the probe prints the path of the tool behind any launcher.
    pub probe_prints_path: bool,
    /// From what the probe printed.
    pub allowance: fn(&str) -> Allowance,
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
    pub companions: FindCompanions,
}

/// A program as it would be without a kind of defect.
pub struct Corrected {
    pub built: Built,
    /// Those that the compiler has pointed out.
    pub defects: Vec<Defect>,
}

/// The files in a folder that this code may need.
type FindCompanions = fn(&[Token], &Path) -> Vec<PathBuf>;

/// What the judges grant a slower language: a factor, and then an addition.
pub(crate) struct Allowance {
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),
    /// The lowest memory limit: room for its runtime, with the garbage that it
    /// lets gather, and for a few megabytes of the program's own.
    pub least_megabytes: u64,
}

impl Allowance {
    pub const NATIVE: Self =
        Self { seconds: (1, 0), megabytes: (1, 0), least_megabytes: 6 };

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
        Syntax::JavaScript => &javascript::LANGUAGE,
        Syntax::Kotlin => &kotlin::LANGUAGE,
    }
}

/// The files beside a source that it imports or includes.
pub fn companions(source: &Source) -> Vec<PathBuf> {
    let place = source.syntax.zip(source.folder());
    let find = |(syntax, folder): (Syntax, PathBuf)| {
        (of(syntax).companions)(&source.code(), &folder)
    };
    let mut found = place.map(find).unwrap_or_default();
    found.retain(|path| path.is_file());
    found
}

/// A hash of its companions, of theirs, and of its headers.
pub(crate) fn dependencies(source: &Source) -> Key {
    let headers =
        source.headers.iter().flat_map(std::fs::read_dir).flatten().flatten();
    let mut waiting = companions(source);
    waiting.extend(
        headers
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end == "h")),
    );
    let mut texts = BTreeMap::new();
    while let Some(path) = waiting.pop() {
        let path = path.canonicalize().unwrap_or(path);
        if let (Entry::Vacant(slot), Ok(other)) =
            (texts.entry(path.clone()), Source::read(&path))
        {
            let other = Source { syntax: source.syntax, ..other };
            waiting.extend(companions(&other));
            slot.insert(other.text);
        }
    }
    key(texts)
}
