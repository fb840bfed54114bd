//! C++.

use anyhow::Result;

use super::native::{self, Object, Recipe};
use super::{Allowance, Language};
use crate::context::BuildContext;
use crate::function::Entry;
use crate::source::named_parts;

pub static LANGUAGE: Language = Language {
    tools: || native::tools("CXX", "g++", "clang++"),
    package: "GCC / Clang",
    probe: "int main() {}",
    locate: |locator| native::locate(locator, "c++"),
    allowance: |_| Allowance::NATIVE,
    build: |context| recipe(context)?.build(context),
    has_harness: true,
    count: |context| recipe(context)?.counter(context),
    trace: |context| native::trace(context, &recipe(context)?),
    correct: |context, kind| native::correct(context, recipe(context)?, kind),
    edit: |context, edits| native::edit(context, &recipe(context)?, edits),
    parts: named_parts,
};

/// The last is for code that leans on one header to include another, as the
/// judges' library does and a newer or another one may not.
const DIALECTS: [&str; 5] = [
    "-std=gnu++17",
    "-std=gnu++14",
    "-std=gnu++20",
    "-std=gnu++2b",
    "-std=gnu++17 -include bits/stdc++.h",
];

/// LeetCode has C++23. The rest are for compilers that have not.
const NEWEST_FIRST: [&str; 3] =
    ["-std=gnu++2b", "-std=gnu++20", "-std=gnu++17"];

/// What `bits/stdc++.h` stands for, where only GCC's library has it.
const HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat \
    charconv chrono cinttypes climits cmath complex cstdarg cstddef cstdint \
    cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip \
    iostream iterator limits list map memory numbers numeric optional queue \
    random ranges regex set span sstream stack stdexcept string string_view \
    tuple type_traits unordered_map unordered_set utility valarray variant \
    vector";

const HARNESS: Object = &[
    ("harness.cpp", include_str!("harness.cpp")),
    ("versus_call.hpp", include_str!("call.hpp")),
];

const COUNTING_HARNESS: Object = &[
    ("counting.cpp", "#define VERSUS_COUNT\n#include \"harness.cpp\""),
    HARNESS[0],
    HARNESS[1],
];

fn recipe(context: &BuildContext) -> Result<Recipe> {
    if context.is_kit() {
        let lines = HEADERS.split(' ').map(|name| {
            format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n")
        });
        context.write("bits/stdc++.h", &lines.collect::<String>())?;
    }
    let (file, harness, access) = match context.entry {
        Some(entry) => {
            context.write("versus_call.hpp", include_str!("call.hpp"))?;
            context.write("versus_call.cpp", &caller(entry))?;
            (
                "versus_call.cpp",
                Some([HARNESS, COUNTING_HARNESS]),
                "-fno-access-control",
            )
        }
        None => ("main.cpp", None, ""),
    };
    let code = context.source.code();
    let needs_gcc =
        code.iter().any(|token| matches!(token.text, "__gcd" | "__lg"));
    let bridge = if needs_gcc { "-include versus_gcc.hpp" } else { "" };
    context.write("versus_gcc.hpp", include_str!("gcc.hpp"))?;
    let is_leetcode = context.entry.is_some_and(Entry::expects_imports);
    let dialects = if is_leetcode { &NEWEST_FIRST[..] } else { &DIALECTS };
    Ok(Recipe {
        file,
        harness,
        dialects,
        flags: format!("{access} {bridge} -idirafter {}", context.kit()),
    })
}

/// The member's code, with its `main` out of the way, and a call of its entry.
/// Of several overloads, `pick_` takes the one with the right count of
/// parameters.
fn caller(entry: &Entry) -> String {
    let imports = if entry.expects_imports() {
        "#include <bits/stdc++.h>\nusing namespace std;"
    } else {
        ""
    };
    let types = Vec::from_iter((0..entry.arity).map(|at| format!("P{at}_")));
    let declared =
        types.iter().flat_map(|it| [", class ", it]).collect::<String>();
    let (types, path) = (
        types.join(", "),
        entry.owners.iter().flat_map(|it| [it, "::"]).collect::<String>(),
    );
    let name = &entry.name;
    format!(
        r#"#include "versus_call.hpp"
namespace versus_ {{
template <class R_{declared}> auto pick_(R_ (*it)({types})) {{ return it; }}
template <class R_, class C_{declared}> auto pick_(R_ (C_::*it)({types})) {{ return it; }}
template <class Any_> auto pick_(Any_ it) {{ return it; }}
}}
{imports}
#define main versus_main_
#include "main.cpp"
#undef run
#undef call
void versus_::run() {{ versus_::call(versus_::pick_(&::{path}{name})); }}
"#
    )
}
