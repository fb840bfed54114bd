//! C.

use super::{Allowance, Language, Signs, native};

pub static LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    keywords: native::KEYWORDS,
    tools: &["gcc", "clang"],
    package: "GCC / Clang",
    probe: "int main(void) {}",
    probe_prints_path: false,
    allowance: Allowance::NONE,
    build: |site| {
        let compiler =
            |flags: &str| native::gnu(site, &format!("{flags} {LENIENT}"));
        native::build(site, &["-std=gnu11"], compiler)
    },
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
