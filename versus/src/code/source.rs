//! A source file, however it was saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{EUC_KR, UTF_8};

use super::Syntax;

const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone)]
pub struct Source {
    /// Its path, for showing.
    pub name: String,
    pub syntax: Option<Syntax>,
    /// Its text, with `\n` for every line end.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let failed = || format!("cannot read {name}");
        let is_file = path.metadata().with_context(failed)?.is_file();
        ensure!(is_file, "{name} is not a plain file");
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .with_context(failed)?;
        ensure!(bytes.len() as u64 <= MOST_BYTES, "{name} is over 16 MB");
        let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name, syntax: Syntax::of(path), text })
    }
}

impl From<problems::Source> for Source {
    fn from(problems::Source { path, text }: problems::Source) -> Self {
        Self {
            name: path.into(),
            syntax: Some(Syntax::Rust),
            text: text.into(),
        }
    }
}

/// A byte order mark decides. Without one, what is not UTF-8 is CP949, the
/// default of Korean Windows, which `EUC_KR` here covers.
fn decode(bytes: &[u8]) -> String {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    guess.decode(bytes).0.into_owned()
}
