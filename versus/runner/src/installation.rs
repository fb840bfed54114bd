//! Where a toolchain really is, behind any launcher such as pyenv's.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use crate::limits::BUILD_LIMITS;
use crate::pool::Pool;
use crate::sandbox::{self, Sandbox};
use crate::supervisor::{Order, Program};
use crate::{MEGABYTE, Scheduling, Unavailable};

#[derive(Clone, Default)]
pub struct Installation {
    /// What the user calls it.
    pub name: String,
    /// The command that compiles or interprets.
    pub compiler: Vec<OsString>,
    /// What runs the compiler's output, if that cannot run by itself.
    pub runtime: OsString,
    /// Any file or folder in each of the places that it is installed in.
    pub paths: Vec<PathBuf>,
    /// What it needs in its environment, now that its launcher is passed over.
    pub variables: Vec<(String, OsString)>,
    /// What it says of its version and its settings. The cache is keyed on this.
    pub identity: String,
}

impl Installation {
    /// The value on the line of its identity that begins with `key`.
    pub fn setting(&self, key: &str) -> Option<&str> {
        let mut lines = self.identity.lines().map(str::trim);
        lines.find_map(|line| line.strip_prefix(key)).map(str::trim)
    }

    /// The same, as far as it is a whole number.
    pub fn number(&self, key: &str) -> Option<u32> {
        self.setting(key)?.split('.').next()?.parse().ok()
    }
}

/// Asks a tool about itself. A launcher needs the user's files and variables to
/// choose a version, so this is done outside the sandbox, with nobody's code.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    pub pool: &'a Arc<Pool>,
    pub tool: &'a [String],
}

impl Locator<'_> {
    /// What the tool prints, on both streams. It fails with an [`Unavailable`]
    /// if the tool does.
    pub fn ask(self, arguments: &[&str]) -> Result<String> {
        let words = self
            .tool
            .iter()
            .map(String::as_str)
            .chain(arguments.iter().copied());
        let program = Program::new(words.map(OsString::from).collect());
        let order = Order {
            program: program.with("LC_ALL", "C.UTF-8"),
            sandbox: Sandbox::Off,
            limits: BUILD_LIMITS,
            most_output_bytes: MEGABYTE,
        };
        let report = self.pool.run(&order, "", Scheduling::Concurrent)?;
        let errors = report.errors.clone();
        let (output, _) = report.outcome(&order.program).map_err(|said| {
            let tool = self.tool[0].clone();
            Unavailable::Broken { tool, said, is_confined: false }
        })?;
        Ok(output + "\n" + &errors)
    }

    /// The tool as it is on the `PATH`.
    pub fn as_found(self, identity: String) -> Installation {
        let found = sandbox::find_on_path(self.tool[0].as_ref());
        Installation {
            name: self.tool[0].clone(),
            compiler: self.tool.iter().map(OsString::from).collect(),
            paths: found.into_iter().collect(),
            identity,
            ..Installation::default()
        }
    }

    /// The real program, whose path `path` makes from what the tool has said.
    pub fn resolved(
        self,
        identity: String,
        path: impl FnOnce(&Installation) -> Option<PathBuf>,
    ) -> Installation {
        let found = self.as_found(identity);
        match path(&found) {
            Some(real) => Installation {
                compiler: vec![real.clone().into()],
                paths: vec![real],
                ..found
            },
            None => found,
        }
    }
}
