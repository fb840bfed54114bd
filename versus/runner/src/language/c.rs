//! C.

use anyhow::Result;

use super::{Allowance, Language, Signs, native};
use crate::Build;
use crate::toolchain::Site;

pub static LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    keywords: native::KEYWORDS,
    tools: &["gcc", "clang"],
    package: "GCC / Clang",
    probe: "int main(void) {}",
    probe_prints_path: false,
    allowance: |_| Allowance::NONE,
    build: |site| build(site, ""),
    has_harness: false,
    count: |site| Ok(native::counter(site, build(site, native::COUNTING)?)),
    uses: [
        "scanf (, getchar (, fgets (, fread (",
        "printf (, puts (, putchar (",
        "",
        "qsort (",
    ],
    companions: native::included,
    program_signs: "main",
    redirects: &["freopen (", "fopen ("],
    flushes: &["fflush ("],
    signs: Signs::NONE,
};

/// GCC 14 and Clang 16 made errors of these. The judges' compilers are older.
const LENIENT: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-declaration-missing-parameter-type";

fn build(site: &Site, more: &str) -> Result<Build> {
    native::build(site, "main.c", &["-std=gnu11"], |flags| {
        native::gnu(site, &format!("{flags} {more} {LENIENT}"))
    })
}
