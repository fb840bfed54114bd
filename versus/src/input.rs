//! Reads a problem's input from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use problems::Problem;

use crate::terminal;

/// Reads `path`; with none, or with `-`, standard input.
pub fn read<P: Problem>(path: Option<&Path>) -> Result<P::Input> {
    let (name, parsed) = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            let name = path.display().to_string();
            ensure!(!path.is_dir(), "{name} is a folder, not a file");
            let file = File::open(path)
                .with_context(|| format!("cannot open {name}"))?;
            (name, P::read(file))
        }
        None => {
            if io::stdin().is_terminal() {
                let end =
                    if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                terminal::note(&format!("type or paste the input, then {end}"));
            }
            ("standard input".to_owned(), P::read(io::stdin().lock()))
        }
    };
    let parsed = parsed.with_context(|| name.clone())?;
    for note in parsed.notes {
        terminal::note(&format!("{name}: {note}"));
    }
    Ok(parsed.value)
}
