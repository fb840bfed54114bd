//! Rust.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::Result;

use super::{Allowance, Language, named, native};
use crate::context::BuildContext;
use crate::installation::{Installation, Locator};
use crate::source::named_parts;
use crate::{Build, os};

pub static LANGUAGE: Language = Language {
    tools: || named(&["rustc"]),
    package: "Rust (rustup)",
    probe: "fn main() {}",
    locate,
    allowance: |_| Allowance::NATIVE,
    build,
    has_harness: false,
    count: |_| Ok(None),
    trace: |_| Ok(None),
    correct: |_, _| Ok(None),
    edit: |_, _| Ok(None),
    parts: named_parts,
};

/// rustup's `rustc` is a launcher.
fn locate(locator: &Locator) -> Result<Installation> {
    let sysroot = locator.ask(&["--print", "sysroot"])?;
    let sysroot = Path::new(sysroot.lines().next().unwrap_or(""));
    let rustc = sysroot.join(format!("bin/rustc{EXE_SUFFIX}"));
    Ok(locator
        .resolved(locator.ask(&["-vV"])?, |_| rustc.is_file().then_some(rustc)))
}

fn build(context: &BuildContext) -> Result<Build> {
    // Its modules are looked for beside it.
    let folder = context.copy_parts(|part| part.text.clone())?;
    let main = folder.join("main.rs");
    context.folder.write(&main, &context.source.text)?;
    let linker = os::linker_flags(context.limits.stack_bytes())
        .filter(|_| cfg!(target_os = "macos"))
        .map_or(String::new(), |flag| format!("-Clink-arg={flag}"));
    native::build(context, "", &["--edition=2021", "--edition=2024"], |flags| {
        let rustc =
            context.compiler(&format!("{flags} {linker} -O -Awarnings"));
        let prefix = format!("{}=", folder.display());
        rustc.and(&main).and("--remap-path-prefix").and(prefix)
    })
}
