//! What a language's file is given to build one source with.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;

use crate::cache::{Cache, Key, key};
use crate::function::Entry;
use crate::pool::{Folder, Report};
use crate::server::Server;
use crate::supervisor::{Order, Program};
use crate::{Built, Company, Limits, MEGABYTE, Source, errors};

/// Generous for any compiler, but an end to one that has lost its way.
pub const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };

/// The variables that change what a compiler makes, or what a program does.
const VARIABLES: [&str; 7] = [
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "PYTHONPATH",
];

/// A compiler that is known to work.
pub struct Toolchain {
    /// A compiler that stays alive. It must end before the kit is removed.
    pub server: Mutex<Option<Server>>,
    pub compiler: String,
    /// What the language's probe printed.
    pub identity: String,
    /// How long a program takes that does nothing.
    pub startup: Duration,
    /// Where the probe was built, with the code of ours that all builds share.
    pub kit: Arc<Folder>,
    /// Whether the kit has each of the tools that are built on first use.
    pub tools: Mutex<HashMap<&'static str, bool>>,
    pub cache: Option<Arc<Cache>>,
    /// The flag that makes it say which release it is, and a hash of that.
    pub version: (&'static str, OnceLock<Key>),
}

pub struct BuildContext<'a> {
    pub toolchain: &'a Toolchain,
    pub source: &'a Source,
    /// The function to call, unless it is a whole program.
    pub entry: Option<&'a Entry>,
    /// The limits that it will run under.
    pub limits: Limits,
    /// See [`crate::Unit::original`].
    pub original: Option<&'a Built>,
    /// See [`crate::Unit::is_timed`].
    pub is_timed: bool,
    /// A hash of the files that the source includes or imports.
    pub dependencies: Key,
    pub folder: &'a Arc<Folder>,
}

impl BuildContext<'_> {
    /// Whether it builds in the toolchain's own folder.
    pub fn is_kit(&self) -> bool {
        Arc::ptr_eq(self.folder, &self.toolchain.kit)
    }

    /// The toolchain's folder, as any other folder reaches it.
    pub fn kit(&self) -> String {
        self.toolchain.kit.as_sibling()
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, file: &str, text: &str) -> Result<()> {
        self.folder.write(file, text).map(drop)
    }

    /// The result of the build, which `program` runs.
    pub fn built(&self, program: Program) -> Built {
        Built {
            startup: Some(self.toolchain.startup),
            ..Built::new(self.folder.clone(), program, self.limits)
        }
    }

    /// `flags` holds only our own words and identifiers, so no spaces hide in
    /// them.
    pub fn program(&self, tool: impl Into<OsString>, flags: &str) -> Program {
        let mut words = vec![tool.into()];
        words.extend(flags.split_whitespace().map(OsString::from));
        Program { words, folder: self.path().into(), variables: vec![] }
    }

    pub fn compiler(&self, flags: &str) -> Program {
        self.program(&self.toolchain.compiler, flags)
    }

    /// Runs a tool. The result is its output and its time, or what it said when
    /// it failed.
    pub fn attempt(
        &self,
        program: &Program,
    ) -> Result<Result<(String, Duration), String>> {
        let Report { reply, output, errors } =
            self.run(program, BUILD_LIMITS)?;
        let output = String::from_utf8_lossy(&output).into_owned();
        Ok(match reply.map(|usage| (usage.crash, usage.time)) {
            Ok((None, time)) => Ok((output, time)),
            Ok((Some(status), _)) => {
                let said = errors::without_colour(&(errors + &output));
                Err(if said.trim().is_empty() { status } else { said })
            }
            Err(why) => Err(format!("{}: {why}", program.words[0].display())),
        })
    }

    /// Runs a tool. The result is what it said, if it succeeded.
    pub fn warnings(&self, program: &Program) -> Result<Option<String>> {
        let Report { reply, errors, .. } = self.run(program, BUILD_LIMITS)?;
        Ok(reply.is_ok_and(|usage| usage.crash.is_none()).then_some(errors))
    }

    /// Asks the toolchain's server, which `program` starts. `None` if it fails.
    pub fn ask(
        &self,
        program: &Program,
        request: String,
    ) -> Result<Option<String>> {
        let pool = &self.folder.pool;
        let mut kept = self.toolchain.server.lock().expect("no builder panics");
        let server = kept.take().map_or_else(
            || Server::start(pool, program, BUILD_LIMITS.memory_bytes),
            Ok,
        )?;
        let reply = pool.with_core(|| {
            server.send([request].into_iter());
            server.receive(BUILD_LIMITS.time)
        })?;
        *kept = reply.is_some().then_some(server);
        Ok(reply.flatten())
    }

    /// What tells this toolchain from any other of its name.
    pub fn version(&self) -> Result<Key> {
        let (flag, known) = &self.toolchain.version;
        if let Some(&version) = known.get() {
            return Ok(version);
        }
        let Report { output, errors, .. } =
            self.run(&self.compiler(flag), BUILD_LIMITS)?;
        Ok(*known.get_or_init(|| {
            key((output, errors, VARIABLES.map(std::env::var_os)))
        }))
    }

    pub fn finds(&self, tool: &str) -> Result<bool> {
        let limits = Limits { time: Duration::ZERO, ..BUILD_LIMITS };
        Ok(self.run(&self.program(tool, "--version"), limits)?.reply.is_ok())
    }

    fn run(&self, program: &Program, limits: Limits) -> Result<Report> {
        let order = Order {
            program: program.clone(),
            limits,
            most_output_bytes: MEGABYTE,
            in_laps: false,
        };
        self.folder.pool.run(&order, "", Company::Shared)
    }
}
