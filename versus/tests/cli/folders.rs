//! Problems that are a folder of programs.

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{Done, example, folder, versus_in, write};
use crate::tools::{PYTHON, have};

/// The example `gap` as problem 4100, less some parts; and its two solutions.
fn gap(without: &[&str]) -> TempDir {
    let root = folder(&[
        ("study/4100_a.py", example("study/gap_pairs.py")),
        ("study/widest gap.py", example("study/gap_text.py")),
        ("study/4101.py", example("study/scratch.py")),
    ]);
    let parts = "metadata.yaml sample_1.in sample_1.out correct.py generator.py validator.cpp".split(' ');
    for part in parts.filter(|part| !without.contains(part)) {
        write(
            &root.path().join("boj/4100"),
            part,
            example(&format!("shelf/gap/{part}")),
        );
    }
    root
}

fn judge(root: &TempDir) -> (Done, Vec<Value>) {
    let done = versus_in(root, "judge boj/4100 study --format json");
    let solutions = done.json()["solutions"].as_array().unwrap().clone();
    (done, solutions)
}

fn verdicts(solutions: &[Value]) -> Vec<&str> {
    solutions
        .iter()
        .map(|solution| solution["verdict"].as_str().unwrap())
        .collect()
}

#[test]
fn inputs_beyond_the_generators_are_learnt_and_shrunk() {
    if !have(&format!("g++ {PYTHON}")) {
        return;
    }
    let root = gap(&[]);
    let (done, solutions) = judge(&root);
    assert_eq!(verdicts(&solutions), ["AC", "WA"]);
    assert!(done.err.contains("all your rights"), "{}", done.err);
    let input = solutions[1]["counterexample"]["input"].as_str().unwrap();
    assert!(input.starts_with("2\n") && input.len() <= 10, "{input}");
    let largest = versus_in(&root, "gen boj/4100 --shape random").ok();
    assert!(largest.starts_with("20000\n"));
}

#[test]
fn what_is_missing_is_named_and_the_rest_is_used() {
    if !have(PYTHON) {
        return;
    }
    let root = gap(&["validator.cpp", "generator.py", "sample_1.out"]);
    write(root.path(), "boj/4100/testcase_1.txt", "3\n5 100 20\n");
    write(root.path(), "boj/4100/correct_a.go", "package main");
    let (done, solutions) = judge(&root);
    assert_eq!(verdicts(&solutions), ["AC", "WA"]);
    assert_eq!(solutions[1]["counterexample"]["input"], "3\n5 100 20\n");
    for lack in
        ["no validator", "no generator", "no sample output", "correct_a.go"]
    {
        assert!(done.err.contains(lack), "{}", done.err);
    }
}

#[test]
fn an_ac_that_rests_on_nothing_says_so_and_is_still_timed() {
    if !have(PYTHON) {
        return;
    }
    let root = gap(&["validator.cpp", "sample_1.out", "correct.py"]);
    let arguments = "judge boj/4100 study/4101.py";
    let out = versus_in(&root, arguments).ok();
    assert!(
        out.contains("AC (no answer checked)") && !out.contains("samples only"),
        "{out}"
    );
    let report = versus_in(&root, &format!("{arguments} --format json")).json();
    let solution = &report["solutions"][0];
    assert!(solution["basis"].is_null() && solution["runs"] == 1, "{solution}");
}

#[test]
fn with_many_right_outputs_and_no_checker_nobody_is_called_wrong() {
    if !have(PYTHON) {
        return;
    }
    let root = gap(&["validator.cpp", "generator.py"]);
    write(
        root.path(),
        "boj/4100/metadata.yaml",
        "title: Widest gap\nisSpecialJudge: true\n",
    );
    write(root.path(), "boj/4100/sample_2.in", "3\n5 100 20\n");
    write(root.path(), "boj/4100/sample_2.out", "80\n");
    assert_eq!(verdicts(&judge(&root).1), ["DISPUTED", "DISPUTED"]);
}

#[test]
fn testlib_is_found_above_the_folder_or_asked_for() {
    if !have(&format!("g++ {PYTHON}")) {
        return;
    }
    let root = gap(&["generator.py"]);
    write(
        root.path(),
        "boj/4100/checker.cpp",
        "#include \"testlib.h\"\nint main() { return STATUS; }\n",
    );
    versus_in(&root, "judge boj/4100 study")
        .assert_refused("third_party/testlib");
    let arguments = "judge boj/4100 study/4101.py";
    write(root.path(), "third_party/testlib/testlib.h", "#define STATUS 0\n");
    versus_in(&root, arguments).ok();
    // The cache must see that the header has changed.
    write(root.path(), "third_party/testlib/testlib.h", "#define STATUS 1\n");
    versus_in(&root, arguments).assert_refused("rejects the right output");
}

#[test]
fn a_broken_folder_is_refused_with_its_place() {
    let root = gap(&[]);
    write(
        root.path(),
        "boj/4100/metadata.yaml",
        "title: a\ntimeLimitMs: soon\n",
    );
    versus_in(&root, "judge boj/4100 study").assert_refused("line 2");
    let root = gap(&["sample_1.in", "generator.py"]);
    versus_in(&root, "judge boj/4100 study")
        .assert_refused("no input and no generator");
}

#[test]
fn a_reference_that_is_in_doubt_convicts_nobody_in_an_audit() {
    if !have(PYTHON) {
        return;
    }
    let square = "print(int(input()) ** 2)";
    let root = folder(&[
        (
            "shelf/4100/correct.py",
            "print(min(int(input()) ** 2, int(1e9) + 7))",
        ),
        ("shelf/4100/sample_1.in", "3"),
        ("shelf/4100/sample_1.out", "9"),
        ("shelf/4100/testcase_1.txt", "40000"),
        ("shelf/4200/correct.py", "print('for another problem')"),
        ("shelf/4200/testcase_1.txt", "3"),
        ("shelf/4300/correct.py", "print(min(int(input()) ** 2, 50))"),
        ("shelf/4300/testcase_1.txt", "3"),
        ("shelf/4300/testcase_2.txt", "40"),
        ("shelf/4400/correct.py", "print([0, 1, 4, 0][int(input())])"),
        ("shelf/4400/sample_1.in", "2"),
        ("shelf/4400/sample_1.out", "4"),
        ("shelf/4400/testcase_1.txt", "3"),
        ("shelf/4400/testcase_2.txt", "4"),
        ("study/4100.py", square),
        ("study/4200.py", square),
        ("study/4300.py", square),
        ("study/4400.py", square),
    ]);
    let report = versus_in(&root, "audit shelf study").out;
    for part in [
        "Cannot tell: 4",
        "word against",
        "reference crashes",
        "differs from the reference",
        "infinity",
        "no sample output checks it",
    ] {
        assert!(
            report.replace('\n', " ").contains(part),
            "no {part} in {report}"
        );
    }
}
