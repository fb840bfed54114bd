//! A toolchain that is not the judges' own causes no verdict.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{column, text};
use crate::run::{DOUBLE, command, finish, folder, root, versus_in, write};
use crate::tools::{PYTHON, have, skip};

const SAMPLE: &str = "[[sample]]\ninput = '2'\noutput = '4'";

fn judged(folder: &TempDir, variables: &[(&str, &str)]) -> Vec<Value> {
    let mut judge = command("judge p.toml . --match a* --format json");
    let done =
        finish(judge.current_dir(folder).envs(variables.iter().copied()));
    done.json()["solutions"].as_array().unwrap().clone()
}

/// Clang with libc++, as on a Mac.
fn clang() -> Option<&'static str> {
    let mut probe = Command::new("clang++");
    probe.args(
        "-stdlib=libc++ -x c++ -include vector -fsyntax-only /dev/null"
            .split(' '),
    );
    if have("clang++") && probe.output().unwrap().status.success() {
        return Some("clang++ -stdlib=libc++");
    }
    skip("Clang with libc++");
    None
}

#[test]
fn what_only_gcc_takes_is_bridged_or_not_run() {
    let Some(clang) = clang() else { return };
    let folder = folder(&[
        ("p.toml", SAMPLE),
        ("a1.cpp", "#include <algorithm>\n#include <cstdio>\nint main() { long long n; scanf(\"%lld\", &n); int s[n + 1] = {0}, t[]{n};
            printf(\"%d\", std::__gcd(4, 12) + s[n] + t[0] - std::__lg(4)); }"),
        ("a2.cpp", "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}"),
        ("a3.cpp", "int main() { int n = 2 }"),
    ]);
    let solutions = judged(&folder, &[("CXX", clang)]);
    assert_eq!(column(&solutions, "verdict"), "AC - CE", "{solutions:#?}");
    assert!(text(&solutions[1], "note").contains("ext/pb_ds"));
}

#[test]
fn clang_sees_every_line_that_runs() {
    let Some(clang) = clang() else { return };
    let mut judge = command("judge teams.toml teams/doubles.cpp --format json");
    let done = finish(
        judge.current_dir(root().join("examples/week")).env("CXX", clang),
    );
    assert_eq!(
        done.json()["solutions"][0]["evidence"]["lines_not_run"],
        json!([])
    );
}

#[test]
fn a_real_gcc_comes_before_a_clang_by_its_name() {
    if !have("g++ clang++") {
        return;
    }
    let path = std::env::var("PATH").unwrap();
    let folder = folder(&[
        ("p.toml", SAMPLE),
        (
            "a.cpp",
            "#ifdef __clang__\n#error\n#endif\nint main() { __builtin_puts(\"4\"); }",
        ),
    ]);
    for (name, real) in [("bin/g++", "clang++"), ("bin/g++-25", "g++")] {
        let script = format!("#!/bin/sh\nPATH='{path}' exec {real} \"$@\"");
        let script = write(folder.path(), name, script);
        fs::set_permissions(script, Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}/bin:{path}", folder.path().display());
    assert_eq!(column(&judged(&folder, &[("PATH", &path)]), "verdict"), "AC");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_long_double_that_is_only_a_double_is_not_run() {
    if have("g++") {
        let folder = folder(&[
            ("p.toml", SAMPLE),
            (
                "a1.cpp",
                "typedef long double ld;\nint main() { __builtin_puts(\"4\"); }",
            ),
            (
                "a2.cpp",
                "typedef long double ld;\nint main() { ld x = 1e18; __builtin_puts(x + 1 > x ? \"4\" : \"\"); }",
            ),
        ]);
        let solutions = judged(&folder, &[("CXX", "g++ -mlong-double-64")]);
        assert_eq!(column(&solutions, "verdict"), "AC -");
    }
}

#[test]
fn python_takes_long_numbers_and_newer_syntax_is_no_compile_error() {
    if !have(PYTHON) {
        return;
    }
    let folder = folder(&[
        ("p.toml", SAMPLE),
        ("a1.py", "print(len(str(int(input() * 9999))) - 9995)"),
        ("a2.py", "print(f\"{\"\".join(\"4\")}\")"),
    ]);
    let is_new =
        Command::new(PYTHON).arg("a2.py").current_dir(&folder).output();
    let solutions = judged(&folder, &[]);
    match is_new.unwrap().status.success() {
        true => skip("a Python before 3.12"),
        false => assert!(text(&solutions[1], "note").contains("Python 3.12")),
    }
    assert!(matches!(&*column(&solutions, "verdict"), "AC -" | "AC AC"));
}

const ONLY_PYPY: &str = "import sys
while sys.implementation.name != 'pypy': pass
print(2 * int(input()))";

#[test]
fn a_time_out_is_tried_again_under_pypy() {
    if !have(&format!("pypy3 {PYTHON}")) {
        return;
    }
    let folder = folder(&[("p.toml", DOUBLE), ("a.py", ONLY_PYPY)]);
    let report =
        versus_in(&folder, "judge p.toml a.py --time-limit 1 --format json")
            .json();
    let solution = &report["solutions"][0];
    assert_eq!(
        [&solution["verdict"], &solution["pypy"]["verdict"]],
        ["TLE", "AC"]
    );
}

#[test]
fn a_folders_programs_are_built_as_its_codes_say() {
    if !have(&format!("pypy3 {PYTHON}")) {
        return;
    }
    let folder = folder(&[
        ("p/metadata.yaml", "codes:\n  correct.py: pypy3"),
        ("p/correct.py", "import __pypy__\nprint(2 * int(input()))"),
        ("p/testcase_1.txt", "3"),
        ("a.py", "print(6)"),
    ]);
    let report = versus_in(&folder, "judge p a.py --format json").json();
    assert_eq!(report["solutions"][0]["basis"], "reference");
}
