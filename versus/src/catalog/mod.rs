//! Finds a problem by its name or its number.

pub mod evidence;
pub mod globs;
mod variants;

use std::path::Path;

use anyhow::{Context, Result};
use judge::Task;
use runner::Source;
pub(crate) use variants::with_problem;
pub use variants::{ProblemName, no_such_variant, variant};

use crate::topic::{STATEMENTS, Showcase, Statement};

pub struct Problem {
    statement: &'static Statement,
    showcase: Box<dyn Showcase>,
}

/// The built-in problem with this name or number.
pub fn statement(name: &str) -> Option<&'static Statement> {
    STATEMENTS
        .iter()
        .find(|it| it.name == name || it.number.to_string() == name)
}

impl Problem {
    pub fn builtin(statement: &'static Statement) -> Self {
        Self { statement, showcase: (statement.open)(statement) }
    }

    pub fn find(name: &Path) -> Result<Self> {
        name.to_str().and_then(statement).map(Self::builtin).with_context(
            || {
                let known = STATEMENTS
                    .each_ref()
                    .map(|it| format!("{} ({})", it.name, it.number));
                format!(
                    "no problem is called '{}'; choose from {}",
                    name.display(),
                    known.join(", ")
                )
            },
        )
    }

    pub fn name(&self) -> &str {
        self.statement.name
    }

    pub fn task(&self) -> &dyn Task {
        &*self.showcase
    }

    /// Its pitfalls and pictures, which only a built-in problem has.
    pub fn showcase(&self) -> Option<&dyn Showcase> {
        Some(&*self.showcase)
    }

    /// Takes out the files of a folder that are evidently for other problems.
    pub fn take_strangers(&self, sources: &mut Vec<Source>) -> Vec<Source> {
        evidence::take_strangers(self.statement, sources)
    }
}
