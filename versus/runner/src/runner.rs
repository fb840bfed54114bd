//! Turns sources into programs, for as long as the process lives.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

use crate::built::unaliased;
use crate::cache::{Cache, Journal, Key, key};
use crate::context::{BuildContext, Toolchain};
use crate::function::Entry;
use crate::pool::WorkerPool;
use crate::source::Edit;
use crate::supervisor::Program;
use crate::trace::{DefectKind, Edited, Tracer};
use crate::{
    Build, Built, Corrected, Counter, Function, Limits, Source, Syntax,
    Unavailable, Unbuilt, language, toolchain,
};

type Found = Result<Arc<Toolchain>, Unavailable>;

/// A supervisor for each core, and each toolchain once it has been needed.
pub struct Runner {
    pool: Arc<WorkerPool>,
    settings: Settings,
    /// What tells this build of `versus` from any other.
    edition: Key,
    toolchains: [Mutex<Option<Found>>; Syntax::ALL.len()],
}

#[derive(Default)]
pub struct Settings {
    /// The interpreter for Python, in place of the usual one.
    pub python: Option<String>,
    /// Where builds are kept.
    pub cache: Option<Arc<Cache>>,
    /// Whether runs are kept there too. Nothing may then be timed.
    pub keeps_runs: bool,
}

/// A source, and how it is to be run.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub source: &'a Source,
    /// The function to call in it, unless it is a whole program.
    pub function: Option<&'a Function>,
    pub limits: Limits,
    /// An earlier build of much the same source, whose dialect is kept.
    pub original: Option<&'a Built>,
    /// If not, it is optimised less, and so built sooner.
    pub is_timed: bool,
}

impl Runner {
    /// `supervisor` is a binary that hands [`crate::supervisor::ARGUMENT`] on
    /// to [`crate::supervisor::serve`].
    pub fn start(supervisor: &Path, settings: Settings) -> Result<Self> {
        let (pool, binary) =
            (WorkerPool::start(supervisor)?.into(), supervisor.metadata()?);
        let edition = key((binary.len(), binary.modified().ok()));
        Ok(Self { pool, settings, edition, toolchains: Default::default() })
    }

    fn toolchain(&self, syntax: Syntax) -> Result<Found> {
        let known = &self.toolchains[syntax as usize];
        let mut known = known.lock().expect("no builder panics");
        if let Some(found) = &*known {
            return Ok(found.clone());
        }
        let chosen = self
            .settings
            .python
            .as_deref()
            .filter(|_| syntax == Syntax::Python);
        match (
            toolchain::find(
                &self.pool,
                self.settings.cache.as_ref(),
                syntax,
                chosen,
            )?,
            chosen,
        ) {
            (Err(why), Some(python)) => bail!("--python {python}: {why}"),
            (found, _) => Ok(known.insert(found.map(Arc::new)).clone()),
        }
    }

    /// A problem's limits, with a language's allowance.
    pub fn allowed(&self, syntax: Syntax, limits: Limits) -> Result<Limits> {
        let toolchain = self.toolchain(syntax)?;
        let identity = toolchain.as_ref().map_or("", |found| &found.identity);
        Ok((language::of(syntax).allowance)(identity).added_to(limits))
    }

    /// Anybody's command, to run in an empty folder.
    pub fn command(
        &self,
        words: Vec<OsString>,
        limits: Limits,
    ) -> Result<Built> {
        let folder = self.pool.new_folder()?;
        let program =
            Program { words, folder: folder.path().into(), variables: vec![] };
        Built::new(folder, program, limits).warmed()
    }

    /// Builds a copy of the source in a folder of its own.
    pub fn build(&self, unit: Unit) -> Result<Build> {
        let build = self.in_context(unit, |language, context| {
            let build = under_own_name((language.build)(context)?, unit.source);
            let build = match (build, unit.function.zip(context.entry)) {
                (Ok(built), Some((function, entry))) => {
                    built.rehearsed(function, entry)?
                }
                (build, _) => build,
            };
            let journal = match self.settings.keeps_runs {
                true => self.open_journal(context, unit)?.map(Arc::new),
                false => None,
            };
            Ok(build.map(|built| Built { journal, ..built }))
        });
        Ok(build?.flatten())
    }

    /// A place in the cache, if there is one, for what is learnt of a program.
    pub fn journal(&self, unit: Unit) -> Result<Option<Journal>> {
        let journal = self
            .in_context(unit, |_, context| self.open_journal(context, unit));
        Ok(journal?.ok().flatten())
    }

    fn open_journal(
        &self,
        context: &BuildContext,
        unit: Unit,
    ) -> Result<Option<Journal>> {
        let Some(cache) = &self.settings.cache else { return Ok(None) };
        let Unit { source, function, limits, .. } = unit;
        let tools =
            (self.edition, context.version()?, &context.toolchain.identity);
        let code = (source.file_name(), &source.text, context.dependencies);
        Ok(Some(Journal::open(cache, key((tools, code, function, limits)))))
    }

    /// The same, to count its work. `None` if that cannot be done here.
    pub fn counter(&self, unit: Unit) -> Result<Option<Counter>> {
        self.instrumented(unit, |language, context| (language.count)(context))
    }

    /// The same, to be traced.
    pub fn tracer(&self, unit: Unit) -> Result<Option<Tracer>> {
        self.instrumented(unit, |language, context| (language.trace)(context))
    }

    /// The same, without a kind of defect.
    pub fn corrected(
        &self,
        unit: Unit,
        kind: DefectKind,
    ) -> Result<Option<Corrected>> {
        self.instrumented(unit, |language, context| {
            (language.correct)(context, kind)
        })
    }

    /// One build with all these edits of it, each to be run alone.
    pub fn edited(
        &self,
        unit: Unit,
        edits: &[&Edit],
    ) -> Result<Option<Edited>> {
        self.instrumented(unit, |language, context| {
            (language.edit)(context, edits)
        })
    }

    fn instrumented<T>(
        &self,
        mut unit: Unit,
        work: impl FnOnce(&language::Language, &BuildContext) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        // Counters and unoptimised frames take memory of their own.
        unit.limits.memory_bytes *= 4;
        Ok(self.in_context(unit, work)?.ok().flatten())
    }

    fn in_context<T>(
        &self,
        Unit { source, function, limits, original, is_timed }: Unit,
        work: impl FnOnce(&language::Language, &BuildContext) -> Result<T>,
    ) -> Result<Result<T, Unbuilt>> {
        let syntax = source.known_syntax()?;
        let language = language::of(syntax);
        let toolchain = match self.toolchain(syntax)? {
            Ok(_) if function.is_some() && !language.has_harness => {
                return Ok(Err(Unavailable::NoHarness {
                    language: syntax.name(),
                }
                .into()));
            }
            Ok(toolchain) => toolchain,
            Err(why) => return Ok(Err(why.into())),
        };
        let entry = function.and_then(|wanted| Entry::find(source, wanted));
        if let (Some(function), None) = (function, &entry) {
            let wanted = function.wanted();
            return Ok(Err(Unbuilt::Misfit { found: None, wanted }));
        }
        let context = BuildContext {
            toolchain: &toolchain,
            source,
            entry: entry.as_ref(),
            limits,
            original,
            is_timed,
            dependencies: self
                .settings
                .cache
                .as_ref()
                .map_or(0, |_| language::dependencies(source)),
            folder: &self.pool.new_folder()?,
        };
        work(language, &context).map(Ok)
    }
}

/// Has messages name the member's file, and not our copy of it.
fn under_own_name(build: Build, source: &Source) -> Build {
    let copies = source.syntax.into_iter().flat_map(|syntax| match syntax {
        Syntax::Java => vec![],
        Syntax::JavaScript => vec!["mjs", "js"],
        _ => vec![syntax.extension()],
    });
    // A compiler puts a colon after the name, and Python a quote.
    let aliases = copies.flat_map(|extension| {
        [":", "\""].map(|end| {
            (
                format!("main.{extension}{end}"),
                format!("{}{end}", source.file_name()),
            )
        })
    });
    let aliases = Vec::from_iter(aliases);
    match build {
        Ok(built) => Ok(Built {
            aliases: [built.aliases.clone(), aliases].concat(),
            ..built
        }),
        Err(Unbuilt::Refused(complaint)) => {
            Err(Unbuilt::Refused(unaliased(complaint, &aliases)))
        }
        unbuilt => unbuilt,
    }
}
