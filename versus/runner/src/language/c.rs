//! C.

use super::native::{self, Recipe};
use super::{Allowance, Language};

pub static LANGUAGE: Language = Language {
    tools: &["gcc", "clang"],
    package: "GCC / Clang",
    probe: "int main(void) {}",
    probe_prints_path: false,
    allowance: |_| Allowance::NATIVE,
    build: |context| recipe().build(context, ""),
    has_harness: false,
    count: |context| recipe().counter(context),
    trace: |context| native::trace(context, &recipe()),
    correct: |context, kind| native::correct(context, recipe(), kind),
    edit: |context, edits| native::edit(context, &recipe(), edits),
    companions: native::included,
};

/// GCC 14 and Clang 16 made errors of these. The judges' compilers are older.
const LENIENT: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-declaration-missing-parameter-type";

fn recipe() -> Recipe {
    Recipe {
        file: "main.c",
        harness: "",
        dialects: &["-std=gnu11"],
        flags: LENIENT.into(),
    }
}
