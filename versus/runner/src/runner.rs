//! Turns sources into programs, for as long as the process lives.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

use crate::built::unaliased;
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
    /// The interpreter for Python, in place of the usual one.
    python: Option<String>,
    toolchains: [Mutex<Option<Found>>; Syntax::ALL.len()],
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
}

impl Runner {
    /// `supervisor` is a binary that hands [`crate::supervisor::ARGUMENT`] on
    /// to [`crate::supervisor::serve`].
    pub fn start(supervisor: &Path, python: Option<String>) -> Result<Self> {
        let pool = WorkerPool::start(supervisor)?.into();
        Ok(Self { pool, python, toolchains: Default::default() })
    }

    fn toolchain(&self, syntax: Syntax) -> Result<Found> {
        let known = &self.toolchains[syntax as usize];
        let mut known = known.lock().expect("no builder panics");
        if let Some(found) = &*known {
            return Ok(found.clone());
        }
        let chosen =
            self.python.as_deref().filter(|_| syntax == Syntax::Python);
        match (toolchain::find(&self.pool, syntax, chosen)?, chosen) {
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
            match (build, unit.function.zip(context.entry)) {
                (Ok(built), Some((function, entry))) => {
                    built.rehearsed(function, entry)
                }
                (build, _) => Ok(build),
            }
        });
        Ok(build?.flatten())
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
        Unit { source, function, limits, original }: Unit,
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
