//! Finds a language's compiler.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;

use crate::cache::Cache;
use crate::context::{BUILD_LIMITS, BuildContext, Toolchain};
use crate::pool::WorkerPool;
use crate::{Source, Syntax, Unavailable, Unbuilt, language};

/// How many runs of an empty program give the start-up time.
const STARTUP_RUNS: usize = 3;

/// The first compiler on the `PATH` that builds and runs an empty program.
/// Being there is not enough: macOS and Windows ship stand-ins. A `chosen` one
/// is the only one tried.
pub fn find(
    pool: &Arc<WorkerPool>,
    cache: Option<&Arc<Cache>>,
    syntax: Syntax,
    chosen: Option<&str>,
) -> Result<Result<Toolchain, Unavailable>> {
    let language = language::of(syntax);
    let mut broken = None;
    let tools = chosen.map_or(language.tools.to_vec(), |tool| vec![tool]);
    for &tool in &tools {
        match probe(pool, cache, syntax, tool)? {
            Ok(found) => return Ok(Ok(found)),
            Err(Some(said)) => {
                let tool = tool.into();
                broken.get_or_insert(Unavailable::Broken { tool, said });
            }
            Err(None) => {}
        }
    }
    let (tool, package) = (tools[0].into(), language.package);
    Ok(Err(broken.unwrap_or(Unavailable::Missing { tool, package })))
}

/// The error is what the tool said, if it is there at all.
fn probe(
    pool: &Arc<WorkerPool>,
    cache: Option<&Arc<Cache>>,
    syntax: Syntax,
    tool: &str,
) -> Result<Result<Toolchain, Option<String>>> {
    let language = language::of(syntax);
    let found = Toolchain {
        server: Mutex::default(),
        compiler: tool.into(),
        identity: String::new(),
        startup: Duration::ZERO,
        kit: pool.new_folder()?,
        tools: Mutex::default(),
        cache: cache.cloned(),
        version: (
            if matches!(syntax, Syntax::Java | Syntax::Kotlin) {
                "-version"
            } else {
                "--version"
            },
            OnceLock::new(),
        ),
    };
    let context = BuildContext {
        toolchain: &found,
        source: &Source::new("", syntax, language.probe),
        entry: None,
        original: None,
        limits: BUILD_LIMITS,
        is_timed: true,
        dependencies: 0,
        folder: &found.kit,
    };
    if !context.finds(tool)? {
        return Ok(Err(None));
    }
    let mut program = match (language.build)(&context)? {
        Ok(built) => built.program,
        Err(Unbuilt::Refused(said)) => return Ok(Err(Some(said))),
        Err(_) => return Ok(Err(None)),
    };
    let identity = match context.attempt(&program)? {
        Ok((output, _)) => output.trim().to_owned(),
        Err(said) => return Ok(Err(Some(said))),
    };
    let mut compiler = tool.to_owned();
    if language.probe_prints_path {
        // A launcher such as pyenv's takes longer than Python itself.
        compiler = identity.lines().last().unwrap_or(tool).into();
        program.words[0] = compiler.clone().into();
    }
    let mut times = Vec::new();
    for _ in 0..STARTUP_RUNS {
        times.extend(context.attempt(&program)?.map(|(_, time)| time));
    }
    let startup = times.into_iter().min().unwrap_or_default();
    Ok(Ok(Toolchain { compiler, identity, startup, ..found }))
}
