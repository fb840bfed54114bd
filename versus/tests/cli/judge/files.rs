//! Files as members really save them.

use encoding_rs::EUC_KR;

use super::{column, edited, judge, text};
use crate::run::{command, example, finish, folder, versus_in};
use crate::tools::{PYTHON, have};

#[test]
#[ignore = "slow; run with --ignored"]
fn java_runs_whatever_its_names_and_encoding() {
    if !have("javac") {
        return;
    }
    let plain = example("hanoi/Right.java");
    let hangul = "package 삼주차.재귀;\n// 똠방각하\n".to_owned()
        + &edited(&plain, "class Right", "class 하노이탑");
    let solutions = judge(
        "hanoi",
        &[
            ("Other.java", format!("package a.b;\n{plain}").into_bytes()),
            ("하노이.java", hangul.clone().into_bytes()),
            (
                "bom.java",
                format!("\u{FEFF}{hangul}").replace('\n', "\r\n").into_bytes(),
            ),
            ("cp949.java", EUC_KR.encode(&hangul).0.into_owned()),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "AC AC AC AC");
}

#[test]
fn names_never_meet_a_shell_and_the_table_stays_aligned() {
    if !have(PYTHON) {
        return;
    }
    let names =
        ["[골드]\u{2005}하노이 탑.py", "it's $(touch x) `a`;.py", "-n.py"];
    let folder = folder(&names.map(|name| (name, "print(7)")));
    let done = versus_in(&folder, "judge hanoi .");
    let rows = done.out.lines().skip(1).take(names.len());
    let indent = |row: &str| {
        unicode_width::UnicodeWidthStr::width(row.split_once(" WA ").unwrap().0)
    };
    let indents: Vec<_> = rows.map(indent).collect();
    assert_eq!(indents, [indents[0]; 3], "{}", done.out);
    assert!(names.iter().all(|name| done.out.contains(name)));
    assert_eq!(folder.path().read_dir().unwrap().count(), names.len());
}

#[test]
fn cpp_falls_back_to_an_older_standard_and_has_a_deep_stack() {
    if !have("g++") {
        return;
    }
    let right =
        edited(&example("hanoi/wrong_count.cpp"), "std::pow(2, n)", "(1 << n)");
    let old = "#include <variant>\nusing namespace std;\nint visit;\nint f() { return visit; }\n";
    let dive = "int dive(int n) { volatile char a[1000] = {}; return n ? dive(n - 1) + a[0] : 0; }\n";
    let deep =
        dive.to_owned() + &edited(&right, "int n;", "int n = dive(50000);");
    let solutions = judge(
        "hanoi",
        &[("old.cpp", format!("{old}{right}")), ("deep.cpp", deep)],
    );
    assert_eq!(column(&solutions, "verdict"), "AC AC");
    // Clang's library hides `std::visit` from such a clash.
    if cfg!(target_os = "linux") {
        assert!(text(&solutions[0], "note").contains("gnu++14"));
    }
    assert!(solutions[1]["note"].is_null());
}

#[test]
fn a_live_redirect_is_pointed_at() {
    if !have(&format!("javac g++ {PYTHON}")) {
        return;
    }
    let solutions = judge(
        "hanoi --shrink-time 0.1",
        &[
            ("a.py", "import sys\nsys.stdin = open('input.txt')"),
            (
                "a.cpp",
                "#include <cstdio>\nint main() {\nfreopen(\"in.txt\", \"r\", stdin); }",
            ),
            (
                "a.java",
                "class A {\n\npublic static void main(String[] a) throws Exception {\nSystem.setIn(new java.io.FileInputStream(\"in\")); } }",
            ),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "RE WA RE");
    for (solution, line) in solutions.iter().zip(2..) {
        assert!(text(solution, "hint").contains(&format!("line {line} ")));
    }
}

#[test]
fn a_missing_compiler_is_no_compile_error() {
    let folder = folder(&[("A.java", example("hanoi/Right.java"))]);
    let ours = format!("'{}' solve hanoi", crate::run::BINARY);
    let mut judge = command("judge hanoi A.java --format json --cmd");
    let done =
        finish(judge.arg(ours).current_dir(&folder).env("PATH", folder.path()));
    let solutions = done.json()["solutions"].as_array().unwrap().clone();
    assert_eq!((done.code, column(&solutions, "verdict")), (1, "- AC".into()));
    assert!(text(&solutions[0], "note").contains("install JDK"));
}

#[test]
fn a_pattern_picks_this_weeks_files() {
    if !have(PYTHON) {
        return;
    }
    let files =
        ["w1/a/1938.py", "w2/a/11729.py", "w2/11729/b.py", ".git/11729.py"];
    let folder = folder(&files.map(|name| (name, "def f(:")));
    let done =
        versus_in(&folder, "judge hanoi . --match *11729* --format json");
    let paths = column(done.json()["solutions"].as_array().unwrap(), "path");
    assert_eq!(paths.replace('\\', "/"), "./w2/11729/b.py ./w2/a/11729.py");
    versus_in(&folder, "judge hanoi . --match x").assert_refused("--match");
}
