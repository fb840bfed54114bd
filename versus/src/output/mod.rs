//! Files that are written whole or not at all, and never over anybody's work.

mod stamp;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use locale::say;
use runner::interrupt;
pub use stamp::Stamp;
use tempfile::NamedTempFile;

use crate::terminal;

/// Where a report goes.
#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, and not to standard output. Its extension chooses
    /// the format
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace that file even if it is not an unchanged output of versus
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    /// The file's extension, in lower case.
    pub fn extension(&self) -> Option<String> {
        let extension = self.output.as_ref()?.extension().unwrap_or_default();
        Some(extension.to_string_lossy().to_lowercase())
    }

    /// Fails now if writing would fail later, after the work.
    pub fn check(&self) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        writing(path, || match path.metadata() {
            Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => {
                Err(io::ErrorKind::InvalidInput.into())
            }
            _ => draft(path, b""),
        })?;
        let is_ours = |old: Vec<u8>| old.is_empty() || stamp::is_intact(&old);
        let name = path.display();
        ensure!(
            self.force || !path.exists() || fs::read(path).is_ok_and(is_ours),
            say!(
                "{name} has been edited, or is not from versus, so it is left as it is; name another file, or replace it with --force",
                "{name} 파일은 누군가 고쳤거나 versus가 만든 것이 아니어서 그대로 두었습니다. 다른 파일을 지정하거나, 덮어쓰려면 --force를 쓰세요"
            )
        );
        Ok(())
    }

    /// Writes text, which may carry styles for a terminal.
    pub fn write_text(&self, text: &str, stamp: Stamp) -> Result<()> {
        if self.output.is_none() {
            return Ok(
                terminal::print(text).or_else(terminal::unless_pipe_closed)?
            );
        }
        self.write(
            anstream::adapter::strip_str(text).to_string().as_bytes(),
            stamp,
        )
    }

    pub fn write(&self, report: &[u8], stamp: Stamp) -> Result<()> {
        let Some(path) = &self.output else {
            let printed = io::stdout().write_all(report);
            return Ok(printed.or_else(terminal::unless_pipe_closed)?);
        };
        // Somebody may have written in it meanwhile.
        self.check()?;
        let _guard = interrupt::Guard::raise();
        writing(path, || {
            Ok(draft(path, &stamp.put_on(report))?.persist(path)?)
        })?;
        let name = path.display();
        terminal::note(&say!("wrote {name}", "저장했습니다: {name}"));
        Ok(())
    }
}

/// Writes a file, unless one is there.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let _guard = interrupt::Guard::raise();
    writing(path, || Ok(draft(path, text.as_bytes())?.persist_noclobber(path)?))
}

/// Makes the folders that a file is to be written in.
pub fn make_folders_for(path: &Path) -> Result<()> {
    writing(path, || path.parent().map_or(Ok(()), fs::create_dir_all))
}

/// Takes a step towards a file, and names the file if the step fails.
fn writing<T>(path: &Path, step: impl FnOnce() -> io::Result<T>) -> Result<()> {
    let name = path.display();
    step()
        .map(drop)
        .with_context(|| say!("cannot write {name}", "쓸 수 없습니다: {name}"))
}

/// The bytes, in a temporary file beside `path`.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any other file is, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new()
        .make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file)
}
