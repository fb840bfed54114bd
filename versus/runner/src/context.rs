//! What a language's file is given to build one source with.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;

use crate::cache::{Cache, Key, key};
use crate::function::Entry;
use crate::installation::Installation;
use crate::limits::BUILD_LIMITS;
use crate::pool::{Folder, Report};
use crate::server::Server;
use crate::source::layout;
use crate::supervisor::{Order, Program};
use crate::{Built, Limits, MEGABYTE, Scheduling, Source, sandbox};

pub type Precompiled = (usize, Option<Arc<Folder>>);

/// A compiler that is known to work.
pub struct Toolchain {
    /// A compiler that stays alive. It must end before the kit is removed.
    pub server: Mutex<Option<Server>>,
    pub installation: Installation,
    /// What its programs may read of the machine, and what its compiler may.
    pub runtime_paths: Vec<OsString>,
    pub compiler_paths: Vec<OsString>,
    /// How long a program takes that does nothing.
    pub startup: Duration,
    /// Where the probe was built, with the code of ours that all builds share.
    pub kit: Arc<Folder>,
    /// Whether the kit has each of the tools that are built on first use.
    pub tools: Mutex<HashMap<&'static str, bool>>,
    /// For each large header: how many builds have wanted it, and its folder if
    /// it has been precompiled.
    pub headers: Mutex<HashMap<Key, Precompiled>>,
    pub cache: Option<Arc<Cache>>,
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
    /// The files that the source includes or imports.
    pub parts: &'a [Source],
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

    /// Its own folder, as the program's scratch folder reaches it.
    pub fn home(&self) -> String {
        self.folder.as_sibling()
    }

    pub fn write(&self, file: &str, text: &str) -> Result<()> {
        self.folder.write(file, text).map(drop)
    }

    /// Copies the source's parts, each with the text that `text` gives it. The
    /// result is the folder that stands for the source's own, inside this one.
    pub fn copy_parts(
        &self,
        text: impl Fn(&Source) -> String,
    ) -> Result<PathBuf> {
        let (folder, copies) = layout(self.source, self.parts);
        std::fs::create_dir_all(self.path().join(&folder))?;
        for (part, copy) in self.parts.iter().zip(copies) {
            self.folder.write(copy, &text(part))?;
        }
        Ok(folder)
    }

    /// The result of the build, which `program` runs.
    pub fn built(&self, program: Program) -> Built {
        Built {
            startup: Some(self.toolchain.startup),
            ..Built::new(self.folder.clone(), program, self.limits)
        }
    }

    /// A command that runs the member's code, in a scratch folder. `flags` holds
    /// only our own words and identifiers, so no spaces hide in them.
    pub fn program(
        &self,
        program: impl Into<OsString>,
        flags: &str,
    ) -> Program {
        self.command(vec![program.into()], flags, &self.toolchain.runtime_paths)
            .reading(self.path())
    }

    /// The same, for a language that is interpreted.
    pub fn interpreter(&self, flags: &str) -> Program {
        self.program(&self.toolchain.installation.compiler[0], flags)
    }

    /// A command that works in this folder, and runs none of the member's code.
    pub fn tool(&self, words: Vec<OsString>, flags: &str) -> Program {
        let tool = self.command(words, flags, &self.toolchain.compiler_paths);
        Program { folder: Some(self.path().into()), ..tool }
    }

    pub fn compiler(&self, flags: &str) -> Program {
        self.tool(self.toolchain.installation.compiler.clone(), flags)
    }

    fn command(
        &self,
        words: Vec<OsString>,
        flags: &str,
        readable: &[OsString],
    ) -> Program {
        let mut program = Program::new(words);
        program.words.extend(flags.split_whitespace().map(OsString::from));
        program.variables.clone_from(&self.toolchain.installation.variables);
        program.access.readable = readable.into();
        program.reading(self.toolchain.kit.path())
    }

    /// Runs a tool. The result is its output and its time, or what it said when
    /// it failed.
    pub fn attempt(
        &self,
        program: &Program,
    ) -> Result<Result<(String, Duration), String>> {
        Ok(self.run(program)?.outcome(program))
    }

    /// Has `build` put something in the kit, the first time that it is asked for
    /// by this name. The result is whether that worked.
    pub fn in_kit(
        &self,
        name: &'static str,
        build: impl FnOnce(&BuildContext) -> Result<bool>,
    ) -> Result<bool> {
        let mut known = self.toolchain.tools.lock().expect("no builder panics");
        if !known.contains_key(name) {
            let folder = &self.toolchain.kit;
            known.insert(name, build(&BuildContext { folder, ..*self })?);
        }
        Ok(known[name])
    }

    /// Runs a tool. The result is what it said, if it succeeded.
    pub fn warnings(&self, program: &Program) -> Result<Option<String>> {
        let Report { reply, errors, .. } = self.run(program)?;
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
        let began = server.clock();
        let reply = pool.with_core(|| {
            server.send([request].into_iter());
            server.receive(BUILD_LIMITS.time)
        })?;
        pool.charge(server.clock() - began);
        *kept = reply.is_some().then_some(server);
        Ok(reply.flatten())
    }

    /// All that a build or a run depends on, beside its own files.
    pub fn surroundings(&self) -> Key {
        let Installation { compiler, identity, .. } =
            &self.toolchain.installation;
        let pool = &self.folder.pool;
        key((
            compiler,
            identity,
            pool.edition,
            pool.sandbox,
            sandbox::environment(),
        ))
    }

    fn run(&self, program: &Program) -> Result<Report> {
        let order = Order {
            program: program.clone(),
            sandbox: self.folder.pool.sandbox,
            limits: BUILD_LIMITS,
            most_output_bytes: MEGABYTE,
        };
        self.folder.pool.run(&order, "", Scheduling::Concurrent)
    }
}
