//! A source file, however it was saved.

mod edit;
pub(crate) mod effects;
mod fingerprint;
mod lexer;
pub mod outline;
mod parts;
pub mod uses;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use edit::Edit;
pub use fingerprint::fingerprint;
pub use lexer::{Kind, Token, number, tokens};
use locale::say;
pub(crate) use parts::{layout, named_parts};

use crate::{MEGABYTE, Syntax};

pub const MOST_MEGABYTES: u64 = 16;

#[derive(Clone)]
pub struct Source {
    /// Its path, for showing.
    pub name: String,
    /// Its path, if it is on the disk.
    pub path: Option<PathBuf>,
    pub syntax: Option<Syntax>,
    /// Its text, with `\n` for every line end.
    pub text: String,
    /// `testlib.h`, if it is a problem's program that includes that.
    pub testlib: Option<PathBuf>,
    pub variety: Variety,
}

/// Which implementation or standard of its language a source is for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Variety {
    #[default]
    Usual,
    PyPy,
    /// With the flag that chooses it in GCC and Clang.
    Standard(&'static str),
}

impl Source {
    pub fn new(name: &str, syntax: Syntax, text: &str) -> Self {
        let (name, text) = (name.into(), text.into());
        Self {
            name,
            path: None,
            syntax: Some(syntax),
            text,
            testlib: None,
            variety: Variety::Usual,
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        // A report quotes its sources, so a link could publish any file.
        let is_disguised = Syntax::of(path).is_some()
            && path
                .canonicalize()
                .is_ok_and(|real| Syntax::of(&real).is_none());
        ensure!(
            !is_disguised,
            say!(
                "{} is a link to a file that is no source",
                "{}: 소스가 아닌 파일을 가리키는 링크입니다",
                path.display()
            )
        );
        Self::read_up_to(path, MOST_MEGABYTES)
    }

    pub fn read_up_to(path: &Path, most_megabytes: u64) -> Result<Self> {
        Ok(Self {
            text: read_text(path, most_megabytes)?,
            name: path.display().to_string(),
            path: Some(path.into()),
            syntax: Syntax::of(path),
            testlib: None,
            variety: Variety::Usual,
        })
    }

    /// The same file with another text.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    pub(crate) fn known_syntax(&self) -> Result<Syntax> {
        self.syntax.with_context(|| {
            say!(
                "{} is in no language that can be built",
                "{}: 빌드할 수 있는 언어가 아닙니다",
                self.name
            )
        })
    }

    /// Its name, less any folders.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(std::path::is_separator).next().unwrap_or(&self.name)
    }

    /// Its tokens, less spaces and comments.
    pub fn code(&self) -> Vec<Token<'_>> {
        let all = self.syntax.into_iter().flat_map(|it| tokens(&self.text, it));
        all.filter(Token::is_code).collect()
    }

    /// The line with this number, from 1, less its indentation.
    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.wrapping_sub(1)).map_or("", str::trim)
    }

    pub(crate) fn indent(&self, number: usize) -> usize {
        self.text
            .lines()
            .nth(number - 1)
            .map_or(0, |it| it.len() - it.trim_start().len())
    }

    pub fn folder(&self) -> Option<PathBuf> {
        let path = std::path::absolute(self.path.as_ref()?).ok()?;
        Some(parts::tidied(path.parent()?))
    }

    /// Whether it has what a whole program in its language needs, or a
    /// solution that is a function.
    pub fn may_stand_alone(&self) -> bool {
        let signs = self.syntax.map_or("", |it| it.vocabulary().program_signs);
        let is_sign = |token: &Token| {
            token.text.eq_ignore_ascii_case("solution")
                || signs.split(' ').any(|it| it == token.text)
        };
        self.code().iter().any(is_sign)
    }
}

/// Whether `code` begins with the space-separated tokens of `pattern`.
pub fn starts_with(code: &[Token], pattern: &str) -> bool {
    let mut rest = code.iter().map(|token| token.text);
    pattern.split(' ').all(|word| rest.next() == Some(word))
}

/// A text file, with `\n` for every line end.
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String> {
    Ok(plain_text(&read_file(path, most_megabytes)?))
}

/// The same for a stream, which errors call `name`.
pub fn read_stream(
    stream: impl Read,
    name: &str,
    most_megabytes: u64,
) -> Result<String> {
    Ok(plain_text(&read_bytes(stream, name, most_megabytes)?))
}

fn plain_text(bytes: &[u8]) -> String {
    locale::decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn read_file(path: &Path, most_megabytes: u64) -> Result<Vec<u8>> {
    let name = &path.display().to_string();
    let is_file = path.metadata().with_context(|| unreadable(name))?.is_file();
    ensure!(
        is_file,
        say!("{name} is not a plain file", "{name}: 일반 파일이 아닙니다")
    );
    read_bytes(
        File::open(path).with_context(|| unreadable(name))?,
        name,
        most_megabytes,
    )
}

fn read_bytes(
    stream: impl Read,
    name: &str,
    most_megabytes: u64,
) -> Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), most_megabytes * MEGABYTE);
    stream
        .take(most + 1)
        .read_to_end(&mut bytes)
        .with_context(|| unreadable(name))?;
    ensure!(
        bytes.len() as u64 <= most,
        say!(
            "{name} is over {most_megabytes} MB",
            "{name}: {most_megabytes} MB를 넘습니다"
        )
    );
    Ok(bytes)
}

fn unreadable(name: &str) -> String {
    say!("cannot read {name}", "읽을 수 없습니다: {name}")
}
