//! Files that are written whole or not at all.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use runner::interrupt;

/// Writes a file, in place of any that is there.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let _guard = interrupt::Guard::raise();
    draft(path, text)?.persist(path)?;
    Ok(())
}

/// Writes a file, unless one is there.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    let _guard = interrupt::Guard::raise();
    draft(path, text)?.persist_noclobber(path)?;
    Ok(())
}

/// Fails now if writing would fail later, after the work.
pub fn check(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    draft(path, "").map(drop)
}

/// The text, in a temporary file beside `path`.
fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any other file is, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new()
        .make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}
