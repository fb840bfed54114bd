//! C++.

use anyhow::Result;

use super::native::{self, Object, Recipe};
use super::{Allowance, Language};
use crate::Source;
use crate::context::BuildContext;
use crate::function::{Answer, Entry, NodeClass};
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

/// LeetCode's classes, for a solution that has none of its own.
const NODES: [(NodeClass, &str); 2] = [
    (
        NodeClass::List,
        "struct ListNode { int val; ListNode* next;
            ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {} };\n",
    ),
    (
        NodeClass::Tree,
        "struct TreeNode { int val; TreeNode *left, *right;
            TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
                : val(val), left(left), right(right) {} };\n",
    ),
];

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
            context.write("versus_call.cpp", &caller(context.source, entry))?;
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
fn caller(source: &Source, entry: &Entry) -> String {
    let imports = if entry.expects_imports() {
        "#include <bits/stdc++.h>\nusing namespace std;"
    } else {
        ""
    };
    let code = source.code();
    let lacking = NODES.iter().filter(|(class, _)| class.is_lacking(&code));
    let nodes = String::from_iter(lacking.map(|(_, definition)| *definition));
    let types =
        Vec::from_iter((0..entry.nodes.len()).map(|at| format!("P{at}_")));
    let declared =
        types.iter().flat_map(|it| [", class ", it]).collect::<String>();
    let (types, call) = (types.join(", "), call(entry));
    format!(
        r#"#include "versus_call.hpp"
namespace versus_ {{
template <class R_{declared}> auto pick_(R_ (*it)({types})) {{ return it; }}
template <class R_, class C_{declared}> auto pick_(R_ (C_::*it)({types})) {{ return it; }}
template <class Any_> auto pick_(Any_ it) {{ return it; }}
}}
{imports}
{nodes}
#define main versus_main_
#include "main.cpp"
#undef run
#undef call
void versus_::run() {{ {call}; }}
"#
    )
}

fn call(entry: &Entry) -> String {
    let Entry { name, methods, parameters, .. } = entry;
    let path = String::from_iter(entry.owners.iter().flat_map(|it| ["::", it]));
    if entry.is_class() {
        let cases = String::from_iter(methods.iter().map(|method| {
            format!("if (name_ == \"{method}\") return versus_::operation(&{path}::{method}); ")
        }));
        return format!(
            "struct Head_ {{ static void of_({parameters}) {{}} }}; \
            versus_::operate<{path}>(&Head_::of_, [](const std::string& name_) {{ {cases}versus_::misfit(); }})"
        );
    }
    let answer = match entry.answer {
        Answer::Returned => "Returned".into(),
        Answer::Changed(at) => format!("Changed<{at}>"),
        Answer::Prefix(at) => format!("Prefix<{at}>"),
    };
    format!("versus_::call<versus_::{answer}>(versus_::pick_(&{path}::{name}))")
}
