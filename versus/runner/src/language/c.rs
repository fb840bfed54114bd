//! C.

use super::native::{self, Recipe};
use super::{Allowance, Language};
use crate::source::named_parts;

pub static LANGUAGE: Language = Language {
    tools: || native::tools("CC", "gcc", "clang"),
    package: "GCC / Clang",
    probe: "int main(void) {}",
    locate: |locator| native::locate(locator, "c"),
    allowance: |_| Allowance::NATIVE,
    build: |context| recipe().build(context),
    has_harness: false,
    count: |context| recipe().counter(context),
    trace: |context| native::trace(context, &recipe()),
    correct: |context, kind| native::correct(context, recipe(), kind),
    edit: |context, edits| native::edit(context, &recipe(), edits),
    parts: named_parts,
};

/// GCC 14 and Clang 16 made errors of these. The judges' compilers are older.
const LENIENT: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-declaration-missing-parameter-type";

fn recipe() -> Recipe {
    Recipe {
        file: "main.c",
        harness: None,
        dialects: &["-std=gnu11"],
        flags: LENIENT.into(),
    }
}
