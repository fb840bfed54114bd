//! Finds a language's compiler, and sees that it works in the sandbox.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;

use crate::cache::{Cache, Journal, recall};
use crate::context::{BuildContext, Toolchain};
use crate::installation::{Installation, Locator};
use crate::limits::BUILD_LIMITS;
use crate::pool::Pool;
use crate::sandbox::{self, Sandbox};
use crate::{Source, Syntax, Unavailable, Unbuilt, language};

/// How many runs of an empty program give the start-up time.
const STARTUP_RUNS: usize = 3;

/// The first of `tools` that builds and runs an empty program. Being there is
/// not enough: macOS and Windows ship stand-ins.
pub fn find(
    pool: &Arc<Pool>,
    cache: Option<&Arc<Cache>>,
    syntax: Syntax,
    tools: &[Vec<String>],
) -> Result<Result<Toolchain, Unavailable>> {
    let language = language::of(syntax);
    let mut broken = None;
    let is_there =
        |tool: &&Vec<String>| sandbox::find_on_path(tool[0].as_ref()).is_some();
    for tool in tools.iter().filter(is_there) {
        let found = (language.locate)(&Locator { pool, tool })
            .and_then(|installation| probe(pool, cache, syntax, installation));
        match found {
            Ok(toolchain) => return Ok(Ok(toolchain)),
            Err(why) => {
                _ = broken.get_or_insert(why.downcast::<Unavailable>()?)
            }
        }
    }
    let (tool, package) = (tools[0][0].clone(), language.package);
    Ok(Err(broken.unwrap_or(Unavailable::Missing { tool, package })))
}

/// Fails with an [`Unavailable`] if the toolchain does not work.
fn probe(
    pool: &Arc<Pool>,
    cache: Option<&Arc<Cache>>,
    syntax: Syntax,
    installation: Installation,
) -> Result<Toolchain> {
    let language = language::of(syntax);
    let own =
        installation.paths.iter().flat_map(|it| sandbox::installation(it));
    let own = Vec::from_iter(own);
    let helpers = [own.clone(), sandbox::installations_on_path()].concat();
    let tool = installation.name.clone();
    let found = Toolchain {
        server: Mutex::default(),
        runtime_paths: sandbox::beyond_the_system(own),
        compiler_paths: sandbox::beyond_the_system(helpers),
        installation,
        startup: Duration::ZERO,
        kit: pool.new_folder()?,
        tools: Mutex::default(),
        headers: Mutex::default(),
        cache: cache.cloned(),
    };
    let context = BuildContext {
        toolchain: &found,
        source: &Source::new("", syntax, language.probe),
        parts: &[],
        entry: None,
        original: None,
        limits: BUILD_LIMITS,
        is_timed: true,
        folder: &found.kit,
    };
    let is_confined = pool.sandbox == Sandbox::Confined;
    let broken =
        |said| Unavailable::Broken { tool: tool.clone(), said, is_confined };
    let program = match (language.build)(&context)? {
        Ok(built) => built.program,
        Err(Unbuilt::Refused(said)) => return Err(broken(said).into()),
        Err(why) => return Err(broken(why.to_string()).into()),
    };
    let journal =
        cache.map(|cache| Journal::open(cache, context.surroundings()));
    let startup = recall(journal.as_ref(), "startup", || {
        let mut least = Duration::MAX;
        for _ in 0..STARTUP_RUNS {
            least = least.min(context.attempt(&program)?.map_err(broken)?.1);
        }
        Ok(least)
    })?;
    Ok(Toolchain { startup, ..found })
}
