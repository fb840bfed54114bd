//! Problems that are a folder of programs.

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{Done, command, example, finish, folder, versus_in, write};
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
    let (_, solutions) = judge(&root);
    assert_eq!(verdicts(&solutions), ["AC", "WA"]);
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
fn a_solution_that_nothing_checks_is_unchecked_and_still_timed() {
    if !have(PYTHON) {
        return;
    }
    let root = gap(&["validator.cpp", "sample_1.out", "correct.py"]);
    let arguments = "judge boj/4100 study/4101.py";
    let done = versus_in(&root, &format!("{arguments} --format json"));
    let report = done.json();
    assert_eq!(
        (done.code, &report["solutions"][0]["verdict"]),
        (1, &"UNCHECKED".into())
    );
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

/// It reads a line as testlib does: on Windows with CR LF, unless told otherwise.
const STRICT_HEADER: &str = "#include <cstdio>
#if (defined(_WIN32) && !defined(FOR_LINUX)) || defined(FOR_WINDOWS)
inline bool eoln() { return getchar() == 13 && getchar() == 10; }
#else
inline bool eoln() { return getchar() == 10; }
#endif";

fn with_strict_validator(input: &str) -> TempDir {
    folder(&[
        ("third_party/testlib/testlib.h", STRICT_HEADER),
        (
            "p/validator.cpp",
            "#include \"testlib.h\"\nint main() { int n; return !(scanf(\"%d\", &n) == 1 && n > 0 && n < 99 && eoln()); }",
        ),
        ("p/correct.py", "print(2 * int(input()))"),
        ("p/testcase_1.txt", input),
        ("right.py", "n = int(input()); print(n + n)"),
        ("wrong.py", "print('garbage')"),
    ])
}

#[test]
fn a_testlib_validator_takes_plain_line_ends_on_any_system() {
    if !have(&format!("g++ {PYTHON}")) {
        return;
    }
    let root = with_strict_validator("3 \r\n\r\n");
    let mut judge = command("judge p right.py wrong.py --format json");
    let done = finish(judge.current_dir(&root).env("CXX", "g++ -DFOR_WINDOWS"));
    assert_eq!(
        verdicts(done.json()["solutions"].as_array().unwrap()),
        ["AC", "WA"]
    );
}

#[test]
fn a_validator_that_rejects_the_folders_own_input_is_an_error() {
    if have(&format!("g++ {PYTHON}")) {
        let root = with_strict_validator("100\n");
        versus_in(&root, "judge p wrong.py")
            .assert_refused("does not accept testcase_1.txt");
    }
}

#[test]
fn only_baekjoons_folders_give_a_language_more_time() {
    if !have(PYTHON) {
        return;
    }
    let limits = ["boj", "koi"].map(|site| {
        let problem = format!("testcase/{site}/1");
        let root =
            folder(&[(&*format!("{problem}/sample_1.in"), ""), ("a.py", "")]);
        let done =
            versus_in(&root, &format!("judge {problem} a.py --format json"));
        done.json()["solutions"][0]["time_limit_ms"].as_f64().unwrap()
    });
    assert_eq!(limits, [8000.0, 2000.0]);
}
