//! What else lies in a group's folders.

use super::{column, edited};
use crate::run::{BINARY, BOARD, command, example, finish, folder, versus_in};
use crate::tools::{PYTHON, have};

#[test]
fn whatever_is_left_out_is_named() {
    if !have(PYTHON) {
        return;
    }
    let files = [
        "a_11729.py",
        "plain.py",
        "b_2557.py",
        "c.go",
        "._a.py",
        "d.py.txt",
        "1938/e.py",
    ];
    let folder = folder(&files.map(|name| (name, "def f(:")));
    let done = versus_in(&folder, "judge 11729 . --format json");
    let paths = column(done.json()["solutions"].as_array().unwrap(), "path");
    assert_eq!(paths.replace('\\', "/"), "./a_11729.py ./plain.py");
    assert_eq!(done.json()["problem"], "hanoi");
    for name in &files[2..] {
        assert!(done.err.replace('\\', "/").contains(name), "{}", done.err);
    }
}

#[test]
#[cfg(unix)]
fn links_are_followed_and_a_bad_one_stops_nobody() {
    if !have(PYTHON) {
        return;
    }
    let folder = folder(&[("home/a.py", "def f(:"), ("study/note", "")]);
    for (link, target) in
        [("member", "../home"), ("b.py", "gone"), ("loop", ".")]
    {
        std::os::unix::fs::symlink(
            target,
            folder.path().join("study").join(link),
        )
        .unwrap();
    }
    let done = versus_in(&folder, "judge hanoi study --format json");
    assert_eq!(
        column(done.json()["solutions"].as_array().unwrap(), "path"),
        "study/member/a.py"
    );
    assert!(
        done.err.contains("b.py") && done.err.contains("loop"),
        "{}",
        done.err
    );
}

#[test]
fn cases_are_found_however_they_are_named() {
    let outputs = ["B.OUT", "c.out.txt", "more/d.ans"];
    let mut files =
        Vec::from(["B.IN", "c.in.txt", "more/d.in"].map(|it| (it, BOARD)));
    files.extend(outputs.map(|name| (name, "99")));
    files.extend([
        ("._a.in", "\0\u{5}"),
        ("bad.in", "4\nBBB"),
        ("lone.out", "1"),
    ]);
    let folder = folder(&files);
    let mut judge = command("judge log --cases . --cmd");
    let done =
        finish(judge.arg(format!("'{BINARY}' solve log")).current_dir(&folder));
    for part in [
        "B.OUT is wrong",
        "c.out.txt is wrong",
        "d.ans is wrong",
        "._a.in",
        "bad.in: line",
        "lone.out",
    ] {
        assert!(done.err.contains(part), "no {part} in {}", done.err);
    }
    assert!(done.ok().contains(" AC "));
}

#[test]
fn a_module_or_a_class_beside_the_solution_is_found() {
    if !have(&format!("javac {PYTHON}")) {
        return;
    }
    let python =
        edited(&example("hanoi/right.py"), "int(input())", "reader.number()");
    let java =
        example("hanoi/Right.java").replace("BigInteger.ONE", "숫자.ONE");
    let folder = folder(&[
        ("a.py", format!("import reader, heapq\nheapq.heapify([])\n{python}")),
        ("reader.py", "def number(): return int(input())".into()),
        ("heapq.py", "# Not the library's.".into()),
        ("A.java", java),
        ("숫자.java", "class 숫자 { static java.math.BigInteger ONE = java.math.BigInteger.ONE; }".into()),
    ]);
    let done = versus_in(&folder, "judge hanoi . --format json");
    assert_eq!(
        column(done.json()["solutions"].as_array().unwrap(), "verdict"),
        "AC AC",
        "{}",
        done.out
    );
    assert!(
        done.err.contains("reader.py")
            && done.err.contains("a part of another")
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 5);
}

#[test]
fn c_is_built_as_on_the_judges() {
    if !have("gcc g++") {
        return;
    }
    let old = "#include \"lib/h.h\"\nmain() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", (1 << n) - BOJ); h(n, 1, 3); }";
    let header = "h(n, a, b) { if (!n) return; h(n - 1, a, 6 - a - b); printf(\"%d %d\\n\", a, b); h(n - 1, 6 - a - b, b); }";
    let right = edited(
        &example("hanoi/wrong_count.cpp"),
        "std::pow(2, n)",
        "(1 << std::bitset<8>(n).to_ulong())",
    );
    let folder =
        folder(&[("a.c", old), ("lib/h.h", header), ("b.cpp", &right)]);
    let done = versus_in(&folder, "judge hanoi . --format json");
    assert_eq!(
        column(done.json()["solutions"].as_array().unwrap(), "verdict"),
        "AC AC",
        "{}",
        done.out
    );
}

#[test]
fn a_compact_java_file_is_never_a_compile_error() {
    if !have("javac") {
        return;
    }
    let folder =
        folder(&[("A.java", "void main() { IO.println(IO.readln()); }")]);
    let solution = &versus_in(&folder, "judge hanoi . --format json").json()["solutions"]
        [0];
    let is_too_new =
        solution["note"].as_str().is_some_and(|it| it.contains("JDK 25"));
    assert_eq!(solution["verdict"].as_str(), (!is_too_new).then_some("WA"));
}

#[test]
fn the_users_options_for_the_jvm_change_nothing() {
    if have("javac") {
        let folder = folder(&[("A.java", example("hanoi/Right.java"))]);
        let mut judge = command("judge hanoi A.java");
        finish(
            judge.current_dir(&folder).env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        )
        .ok();
    }
}

#[test]
fn a_broken_toolchain_speaks_for_itself() {
    if !have("javac") {
        return;
    }
    let folder = folder(&[("A.java", example("hanoi/Right.java"))]);
    let mut judge = command("judge hanoi A.java");
    let options = "-XX:+UseG1GC -XX:+UseSerialGC";
    let out =
        finish(judge.current_dir(&folder).env("JAVA_TOOL_OPTIONS", options))
            .out;
    assert!(out.contains("not run") && !out.contains("install"), "{out}");
    assert!(
        out.contains("garbage collectors") && out.contains("JAVA_TOOL_OPTIONS"),
        "{out}"
    );
}

#[test]
fn the_users_name_may_be_in_hangul() {
    if !have(&format!("javac g++ {PYTHON}")) {
        return;
    }
    let files = ["Right.java", "right.py", "wrong_count.cpp"];
    let folder = folder(&[("홍 길동/Temp/note", "")]);
    let home = folder.path().join("홍 길동");
    for name in files {
        crate::run::write(&home, name, example(&format!("hanoi/{name}")));
    }
    let mut judge = command("judge hanoi . --format json");
    let done = finish(
        judge
            .current_dir(&home)
            .envs(["TMPDIR", "TMP"].map(|it| (it, home.join("Temp")))),
    );
    assert_eq!(
        column(done.json()["solutions"].as_array().unwrap(), "verdict"),
        "AC AC WA",
        "{}",
        done.out
    );
}
