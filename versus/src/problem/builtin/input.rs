//! Reads a problem's input from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use locale::{Language, say};
use problems::Problem;

use crate::terminal;

/// Reads `path`; with none, or with `-`, standard input.
pub fn read<P: Problem>(path: Option<&Path>) -> Result<P::Input> {
    let (name, parsed) = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            let name = path.display().to_string();
            ensure!(
                !path.is_dir(),
                say!(
                    "{name} is a folder, not a file",
                    "{name}: 파일이 아니라 폴더입니다"
                )
            );
            let file = File::open(path).with_context(|| {
                say!("cannot open {name}", "열 수 없습니다: {name}")
            })?;
            (name, parse::<P>(file))
        }
        None => {
            if io::stdin().is_terminal() {
                let end =
                    if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                terminal::note(&say!(
                    "type or paste the input, then {end}",
                    "입력을 쓰거나 붙여 넣은 뒤 {end} 키를 누르세요"
                ));
            }
            (
                say!("standard input", "표준 입력"),
                parse::<P>(io::stdin().lock()),
            )
        }
    };
    let (value, notes) = parsed.map_err(|why| anyhow!("{name}: {why}"))?;
    for note in notes {
        terminal::note(&format!("{name}: {note}"));
    }
    Ok(value)
}

/// The input and the notes on it, or why it is none.
pub fn parse<P: Problem>(
    source: impl Read,
) -> Result<(P::Input, Vec<String>), String> {
    let language = locale::current();
    let parsed = P::read(source).map_err(|why| why.tell(language))?;
    Ok(match language {
        Language::English => (parsed.value, parsed.notes),
        Language::Korean => (parsed.value, parsed.korean_notes),
    })
}
