//! Turns sources into programs, for as long as the process lives.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

use crate::built::unaliased;
use crate::cache::{Cache, Journal, key};
use crate::context::{BuildContext, Toolchain};
use crate::function::Entry;
use crate::pool::Pool;
use crate::source::{Edit, layout};
use crate::supervisor::Program;
use crate::trace::{DefectKind, Edited, Tracer};
use crate::{
    Build, Built, Corrected, Counter, Function, Limits, Sandbox, Source,
    Syntax, Unavailable, Unbuilt, Variety, language, sandbox, toolchain,
};

type Found = Result<Arc<Toolchain>, Unavailable>;

/// Each has a lock of its own, so that languages are probed side by side.
type Slot = Arc<Mutex<Option<Found>>>;

/// A supervisor for each core, and each toolchain once it has been needed.
pub struct Runner {
    pool: Arc<Pool>,
    settings: Settings,
    toolchains: Mutex<HashMap<(Syntax, bool), Slot>>,
}

#[derive(Default)]
pub struct Settings {
    /// The interpreter for Python, in place of the usual one.
    pub python: Option<String>,
    /// Where builds are kept.
    pub cache: Option<Arc<Cache>>,
    /// Whether runs are kept there too. Nothing may then be timed.
    pub keeps_runs: bool,
    /// Whether programs keep the user's rights. What they then use is unknown,
    /// so there must be no cache.
    pub is_unconfined: bool,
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
        let sandbox = if settings.is_unconfined {
            Sandbox::Off
        } else {
            Sandbox::Confined
        };
        let pool = Pool::start(supervisor, sandbox)?.into();
        Ok(Self { pool, settings, toolchains: Default::default() })
    }

    pub fn sandbox(&self) -> Sandbox {
        self.pool.sandbox
    }

    /// A source that is meant for PyPy gets the usual Python if there is none.
    fn toolchain(&self, source: &Source) -> Result<Found> {
        let syntax = source.known_syntax()?.runtime();
        if source.variety == Variety::PyPy
            && let Ok(pypy) = self.find(syntax, true)?
        {
            return Ok(Ok(pypy));
        }
        self.find(syntax, false)
    }

    fn find(&self, syntax: Syntax, is_pypy: bool) -> Result<Found> {
        let mut slots = self.toolchains.lock().expect("no builder panics");
        let slot = slots.entry((syntax, is_pypy)).or_default().clone();
        drop(slots);
        let mut known = slot.lock().expect("no builder panics");
        if let Some(found) = &*known {
            return Ok(found.clone());
        }
        let python = self.settings.python.as_ref();
        let chosen = python.filter(|_| syntax == Syntax::Python && !is_pypy);
        let tools = match chosen {
            Some(python) => vec![vec![python.clone()]],
            None if is_pypy => language::named(&["pypy3", "pypy"]),
            None => (language::of(syntax).tools)(),
        };
        let cache = self.settings.cache.as_ref();
        match (toolchain::find(&self.pool, cache, syntax, &tools)?, chosen) {
            (Err(why), Some(python)) => bail!("--python {python}: {why}"),
            (found, _) => Ok(known.insert(found.map(Arc::new)).clone()),
        }
    }

    /// Whether a source that runs under another Python could run under PyPy.
    pub fn can_try_pypy(&self, source: &Source) -> Result<bool> {
        let is_pypy = |found: Found| {
            found.is_ok_and(|toolchain| {
                language::is_pypy(&toolchain.installation)
            })
        };
        Ok(source.syntax == Some(Syntax::Python)
            && !is_pypy(self.toolchain(source)?)
            && is_pypy(self.find(Syntax::Python, true)?))
    }

    /// A problem's limits, with the allowance for a source's language.
    pub fn allowed(&self, source: &Source, limits: Limits) -> Result<Limits> {
        let installation =
            self.toolchain(source)?.map(|found| found.installation.clone());
        let language = language::of(source.known_syntax()?);
        Ok((language.allowance)(&installation.unwrap_or_default())
            .added_to(limits))
    }

    /// Anybody's command, to run in an empty folder. It may read the programs on
    /// the `PATH`, and the paths that it names in full, as in `-cp /a:/b`.
    pub fn command(
        &self,
        words: Vec<OsString>,
        limits: Limits,
    ) -> Result<Built> {
        let mut paths = sandbox::installations_on_path();
        let found = sandbox::find_on_path(&words[0]);
        paths.extend(found.iter().flat_map(|path| sandbox::installation(path)));
        for word in &words {
            let text = word.to_string_lossy();
            let listed = text.split([':', '=']).map(PathBuf::from);
            let named = listed.chain([word.into()]);
            paths.extend(
                named.filter(|path| {
                    path.is_absolute() && path.parent().is_some()
                }),
            );
        }
        let mut program = Program::new(words);
        program.access.readable = sandbox::beyond_the_system(paths);
        Built::new(self.pool.new_folder()?, program, limits).warmed()
    }

    /// Builds a copy of the source in a folder of its own.
    pub fn build(&self, unit: Unit) -> Result<Build> {
        let build = self.in_context(unit, |language, context| {
            let build = under_own_name((language.build)(context)?, unit.source);
            let build = match (build, unit.function.zip(context.entry)) {
                (Ok(built), Some((function, entry))) => {
                    built.after_dry_run(function, entry)?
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
        // Unconfined, it may have read anything.
        if self.sandbox() != Sandbox::Confined
            && crate::hints::redirect(source).is_some()
        {
            return Ok(None);
        }
        let tools = context.surroundings();
        let testlib =
            source.testlib.as_ref().and_then(|path| std::fs::read(path).ok());
        let files = std::iter::once(source).chain(context.parts);
        let files =
            Vec::from_iter(files.map(|file| (file.file_name(), &file.text)));
        let code =
            (files, layout(source, context.parts), testlib, source.variety);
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
        let toolchain = match self.toolchain(source)? {
            Ok(_) if function.is_some() && !language.has_harness => {
                return Ok(Err(Unavailable::NoHarness {
                    language: syntax.name(),
                }
                .into()));
            }
            Ok(toolchain) => toolchain,
            Err(why) => return Ok(Err(why.into())),
        };
        let context = BuildContext {
            toolchain: &toolchain,
            source,
            entry: None,
            limits,
            original,
            is_timed,
            parts: &language::parts(source),
            folder: &self.pool.new_folder()?,
        };
        let stripped = match syntax {
            Syntax::TypeScript => {
                language::typescript::strip(&context)?.map(Some)
            }
            _ => Ok(None),
        };
        let prepared = stripped.and_then(|stripped| {
            let runnable = stripped.as_ref().unwrap_or(source);
            let entry =
                function.map(|wanted| Entry::find(runnable, source, wanted));
            Ok((entry.transpose()?, stripped))
        });
        let (entry, stripped) = match prepared {
            Ok(prepared) => prepared,
            Err(why) => return Ok(Err(why)),
        };
        let context = BuildContext {
            source: stripped.as_ref().unwrap_or(source),
            entry: entry.as_ref(),
            ..context
        };
        work(language, &context).map(Ok)
    }
}

/// Has messages name the member's file, and not our copy of it.
fn under_own_name(build: Build, source: &Source) -> Build {
    let copies = source.syntax.into_iter().flat_map(|syntax| match syntax {
        Syntax::Java => vec![],
        Syntax::JavaScript | Syntax::TypeScript => vec!["mjs", "js"],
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
