//! Rust.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Allowance, Language, Signs, native};
use crate::source::Token;
use crate::toolchain::Site;
use crate::{Build, Source};

pub static LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    keywords: "as const crate dyn enum fn impl in let loop match mod move mut \
        pub ref self Self static struct super trait type unsafe use where",
    tools: &["rustc"],
    package: "Rust (rustup)",
    probe: "fn main() {}",
    probe_prints_path: false,
    allowance: |_| Allowance::NONE,
    build,
    has_harness: false,
    count: |_| Ok(None),
    uses: [
        "read_line (, read_to_string (",
        "println !, BufWriter",
        "VecDeque, BinaryHeap, HashMap, HashSet, BTreeMap, BTreeSet",
        "sort (, sort_unstable (",
    ],
    companions,
    program_signs: "main",
    redirects: &["File : : open ("],
    flushes: &["println !"],
    signs: Signs {
        cause: &["panicked"],
        out_of_memory: &["memory allocation of"],
        out_of_stack: &["overflowed its stack"],
        out_of_bounds: &["out of bounds"],
        noise: &["RUST_BACKTRACE"],
    },
};

fn build(site: &Site) -> Result<Build> {
    for path in site.source.companions() {
        if let (Some(name), Ok(module)) =
            (path.file_name(), Source::read(&path))
        {
            site.write(&name.to_string_lossy(), &module.text)?;
        }
    }
    native::build(
        site,
        "main.rs",
        &["--edition=2021", "--edition=2024"],
        |flags| site.compiler(&format!("{flags} -O -Awarnings")),
    )
}

fn companions(code: &[Token], folder: &Path) -> Vec<PathBuf> {
    let lines =
        code.windows(3).filter(|it| it[0].text == "mod" && it[2].text == ";");
    lines.map(|it| folder.join(format!("{}.rs", it[1].text))).collect()
}
