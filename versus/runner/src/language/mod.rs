//! The programming languages that members write: a file for each, and this
//! list of them.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod native;
mod python;
mod rust;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::source::Token;
use crate::toolchain::Site;
use crate::{Build, Counter, Limits, MEGABYTE, Toolchain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Syntax {
    Java,
    Python,
    C,
    Cpp,
    Rust,
    JavaScript,
    Kotlin,
}

/// All that is special to a language.
pub(crate) struct Language {
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// Parted by spaces; less those that every language has.
    pub keywords: &'static str,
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
    pub build: fn(&Site) -> Result<Build>,
    /// Whether it can build a call of one function; see `function`.
    pub has_harness: bool,
    /// Builds it to count its work, if that can be done.
    pub count: fn(&Site) -> Result<Option<Counter>>,
    /// Ways to read, to print, to hold things and to sort; see `source::uses`.
    pub uses: [&'static str; 4],
    /// The files in a folder that this code may need.
    pub companions: fn(&[Token], &Path) -> Vec<PathBuf>,
    /// Words, parted by spaces, one of which any whole program has.
    pub program_signs: &'static str,
    /// Ways to open a file, token by token.
    pub redirects: &'static [&'static str],
    /// Ways to make a system call for each line printed.
    pub flushes: &'static [&'static str],
    pub signs: Signs,
}

/// What the judges grant a slower language: a factor, and then an addition.
pub(crate) struct Allowance {
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { seconds: (1, 0), megabytes: (1, 0) };
}

/// What shows in its runtime's messages.
pub(crate) struct Signs {
    /// On the line that gives the cause, if that comes before the stack.
    pub cause: &'static [&'static str],
    pub out_of_memory: &'static [&'static str],
    pub out_of_stack: &'static [&'static str],
    pub out_of_bounds: &'static [&'static str],
    /// On a line from its launcher or its library.
    pub noise: &'static [&'static str],
}

impl Signs {
    pub const NONE: Self = Self {
        cause: &[],
        out_of_memory: &[],
        out_of_stack: &[],
        out_of_bounds: &[],
        noise: &[],
    };
}

impl Syntax {
    pub const ALL: [Self; 7] = [
        Self::Java,
        Self::Python,
        Self::C,
        Self::Cpp,
        Self::Rust,
        Self::JavaScript,
        Self::Kotlin,
    ];

    pub(crate) fn language(self) -> &'static Language {
        match self {
            Self::Java => &java::LANGUAGE,
            Self::Python => &python::LANGUAGE,
            Self::C => &c::LANGUAGE,
            Self::Cpp => &cpp::LANGUAGE,
            Self::Rust => &rust::LANGUAGE,
            Self::JavaScript => &javascript::LANGUAGE,
            Self::Kotlin => &kotlin::LANGUAGE,
        }
    }

    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let has = |it: &Self| it.language().extensions.contains(&&*extension);
        Self::ALL.into_iter().find(has)
    }

    pub fn name(self) -> &'static str {
        self.language().name
    }

    pub fn extension(self) -> &'static str {
        self.language().extensions[0]
    }

    pub(crate) fn is_keyword(self, word: &str) -> bool {
        let shared = "break continue else false for if return true while";
        let own = self.language().keywords.split(' ');
        own.chain(shared.split(' ')).any(|keyword| keyword == word)
    }

    /// A problem's limits, with this language's allowance.
    pub fn allowed(
        self,
        limits: Limits,
        toolchain: Option<&Toolchain>,
    ) -> Limits {
        let identity = toolchain.map_or("", |it| &it.identity);
        let Allowance { seconds, megabytes } =
            (self.language().allowance)(identity);
        Limits {
            time: limits.time * seconds.0 + Duration::from_secs(seconds.1),
            memory_bytes: limits.memory_bytes * megabytes.0
                + megabytes.1 * MEGABYTE,
        }
    }
}
