//! `versus audit`

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Done, command, finish, folder, versus_in, write};
use crate::tools::{PYTHON, have};

const TWICE: &str = "print(2 * int(input()))\n";
const SQUARE: &str = "print(int(input()) ** 2)\n";

/// Every problem asks for twice a number, but 1004 is broken.
fn repository(files: &[(&str, &str)]) -> TempDir {
    let root = folder(files);
    for (number, title) in [
        (1001, "두 배"),
        (1002, "치즈"),
        (1003, "치즈"),
        (1004, "고장"),
        (2021, "합"),
    ] {
        let problem = &root.path().join(format!("shelf/boj/{number}"));
        write(
            problem,
            "metadata.yaml",
            format!(
                "title: {title}\nexternalLink: https://www.acmicpc.net/problem/{number}\n"
            ),
        );
        write(problem, "sample_1.in", "2\n");
        write(problem, "sample_1.out", "4\n");
        write(problem, "testcase_1.txt", "3\n");
        write(
            problem,
            "correct.py",
            if number == 1004 { "print(" } else { TWICE },
        );
    }
    root
}

fn audit(root: &TempDir, arguments: &str) -> Done {
    finish(
        command(&format!("audit {arguments}"))
            .current_dir(root)
            .env("VERSUS_CACHE", root.path().join("cache")),
    )
}

/// Each judged file's problem, name and verdict.
fn verdicts(report: &Value) -> Vec<String> {
    let problems = report["problems"].as_array().unwrap().iter();
    let all = problems.flat_map(|problem| {
        problem["solutions"].as_array().unwrap().iter().map(|solution| {
            let [name, path, verdict] =
                [&problem["name"], &solution["path"], &solution["verdict"]]
                    .map(|text| text.as_str().unwrap());
            format!(
                "{name} {} {verdict}",
                Path::new(path).file_name().unwrap().display()
            )
        })
    });
    all.collect()
}

fn slashed(value: &Value) -> String {
    value.to_string().replace("\\\\", "/")
}

#[test]
fn each_file_goes_to_its_problem_or_is_listed() {
    if !have(PYTHON) {
        return;
    }
    let root = repository(&[
        ("study/2021/1001.py", TWICE),
        ("study/3주차_두_배.py", SQUARE),
        ("study/1003_치즈.py", "print(0)"),
        ("study/1004.py", TWICE),
        ("study/치즈.py", TWICE),
        ("study/1001_고장.py", TWICE),
        ("study/1002번. 치즈/치즈.py", TWICE),
        ("study/7778. 두 배/두 배.py", TWICE),
        ("study/AB_100_1.py", TWICE),
        ("study/7777_두 배.py", TWICE),
        ("study/programmers/두 배.py", TWICE),
        ("study/행렬의 곱과 합.py", TWICE),
    ]);
    let done = audit(&root, "shelf study --format json");
    let report = done.json();
    assert_eq!(done.code, 1);
    assert_eq!(
        verdicts(&report),
        [
            "1001 1001_고장.py AC",
            "1001 1001.py AC",
            "1001 3주차_두_배.py WA",
            "1002 치즈.py AC",
            "1003 1003_치즈.py WA"
        ]
    );
    assert!(
        report["problems"][3]["error"].as_str().unwrap().contains("correct.py")
    );
    assert_eq!(report["unmatched"].as_array().unwrap().len(), 6);
    let ambiguous = json!([
        { "path": "study/치즈.py", "problems": ["1002", "1003"] },
    ]);
    assert_eq!(slashed(&report["ambiguous"]), ambiguous.to_string());
    assert_eq!(slashed(&report["doubtful"]), r#"["study/1003_치즈.py"]"#);

    let post = audit(&root, "shelf study --format markdown").out;
    let places = [
        "Wrong: 1",
        "```text\n3\n```",
        "Failing from the start: 1",
        "Problems: 4",
        "match no problem: 5",
    ]
    .map(|part| post.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{post}");
}

#[test]
fn the_earlier_shelf_wins() {
    if !have(PYTHON) {
        return;
    }
    let own = "[[sample]]\ninput = '3'\noutput = '9'\n";
    let root =
        repository(&[("own/1001.toml", own), ("study/두 배.py", SQUARE)]);
    let codes = ["own shelf study", "shelf own study"]
        .map(|arguments| audit(&root, arguments).code);
    assert_eq!(codes, [0, 1]);
}

#[test]
fn runs_are_kept_but_never_go_stale() {
    if !have(PYTHON) {
        return;
    }
    let root = repository(&[("study/factor.py", "FACTOR = 2\n")]);
    write(
        root.path(),
        "study/1001.py",
        "import factor\nprint(factor.FACTOR * int(input()))",
    );
    write(
        root.path(),
        "study/1001_clock.py",
        "import time\nexit(f'at {time.time_ns()}')",
    );
    let run = |flags: &str| {
        let report =
            audit(&root, &format!("shelf study --format json {flags}")).json();
        let solutions = &report["problems"][0]["solutions"];
        (solutions[0]["verdict"].clone(), solutions[1]["errors"].clone())
    };
    let (verdict, first) = run("");
    let is_kept =
        ["", "--no-cache", "--time-limit 9"].map(|flags| run(flags).1 == first);
    assert_eq!((verdict, is_kept), (json!("AC"), [true, false, false]));

    for entry in fs::read_dir(root.path().join("cache/versus-entries")).unwrap()
    {
        fs::write(entry.unwrap().path(), "damaged").unwrap();
    }
    let both = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| run("").0))
            .map(|audit| audit.join().unwrap())
    });
    assert_eq!(both, ["AC", "AC"]);
    assert_eq!(run(""), run(""));

    write(root.path(), "study/factor.py", "FACTOR = 3\n");
    assert_eq!(run("").0, "WA");
}

#[test]
fn an_edit_to_any_part_of_a_solution_is_seen() {
    if !have(&format!("gcc node {PYTHON}")) {
        return;
    }
    let root = repository(&[
        (
            "study/1001.c",
            "#include <stdio.h>\n#include \"e.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", K * n); }",
        ),
        ("study/e.h", "#define H \"k.h\"\n#include H"),
        (
            "study/1001.js",
            "console.log(require('./k') * require('fs').readFileSync(0, 'utf8'))",
        ),
        ("study/1001.py", "from lib import k\nprint(k.K * int(input()))"),
    ]);
    for (factor, verdict) in [(2, "AC"), (3, "WA")] {
        write(root.path(), "study/k.h", format!("#define K {factor}"));
        write(root.path(), "study/k.js", format!("module.exports = {factor}"));
        write(root.path(), "study/lib/k.py", format!("K = {factor}"));
        assert_eq!(
            verdicts(&audit(&root, "shelf study --format json").json()),
            ["c", "js", "py"].map(|kind| format!("1001 1001.{kind} {verdict}"))
        );
    }
}

#[test]
fn what_could_not_be_checked_is_never_called_free_of_mistakes() {
    if !have(PYTHON) {
        return;
    }
    let root = repository(&[
        ("shelf/boj/5000/sample_1.in", "3"),
        ("study/5000.py", "print('garbage')"),
    ]);
    let alone = audit(&root, "shelf study");
    assert!(
        alone.out.contains("Unchecked: 1") && !alone.out.contains("No mistake")
    );
    write(root.path(), "study/1001.py", TWICE);
    let beside = audit(&root, "shelf study");
    assert!(beside.out.contains("were checked (1)"), "{}", beside.out);
    assert_eq!([alone.code, beside.code], [2, 0]);
}

#[test]
fn a_shelf_or_a_repository_with_nothing_in_it_is_refused() {
    let root = repository(&[("study/1001.py", TWICE), ("empty/notes.md", "")]);
    versus_in(&root, "audit empty study").assert_refused("holds no problem");
    versus_in(&root, "audit shelf empty").assert_refused("holds no solution");
    versus_in(&root, "audit shelf nowhere").assert_refused("nowhere");
}
