//! Rust.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Allowance, Language, native};
use crate::context::BuildContext;
use crate::source::Token;
use crate::{Build, Source};

pub static LANGUAGE: Language = Language {
    tools: &["rustc"],
    package: "Rust (rustup)",
    probe: "fn main() {}",
    probe_prints_path: false,
    allowance: |_| Allowance::NATIVE,
    build,
    has_harness: false,
    count: |_| Ok(None),
    trace: |_| Ok(None),
    correct: |_, _| Ok(None),
    edit: |_, _| Ok(None),
    companions,
};

fn build(context: &BuildContext) -> Result<Build> {
    for path in super::companions(context.source) {
        if let (Some(name), Ok(module)) =
            (path.file_name(), Source::read(&path))
        {
            context.write(&name.to_string_lossy(), &module.text)?;
        }
    }
    native::build(
        context,
        "main.rs",
        &["--edition=2021", "--edition=2024"],
        |flags| context.compiler(&format!("{flags} -O -Awarnings")),
    )
}

fn companions(code: &[Token], folder: &Path) -> Vec<PathBuf> {
    let lines =
        code.windows(3).filter(|it| it[0].text == "mod" && it[2].text == ";");
    lines.map(|it| folder.join(format!("{}.rs", it[1].text))).collect()
}
