//! Problem files: `new`, `gen`, and `judge` on them.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Done, folder, root, versus_in};
use crate::tools::{PYTHON, have};

/// The largest of some numbers.
const LARGEST: &str = "input = '''\nN\na[N]\n1 ≤ N ≤ 50; -99 ≤ a ≤ 99\n'''\n[[sample]]\ninput = \"2\\n1 5\"\noutput = '5'\n";

fn printing(what: &str) -> String {
    format!("input()\na = list(map(int, input().split()))\nprint({what})")
}

fn judge(keys: &str, files: &[(&str, &str)], arguments: &str) -> Done {
    let files = files.iter().map(|&(name, text)| {
        (name, if text.contains('\n') { text.into() } else { printing(text) })
    });
    let folder = folder(
        &files
            .chain([("p.toml", format!("{keys}\n{LARGEST}"))])
            .collect::<Vec<_>>(),
    );
    versus_in(&folder, &format!("judge p.toml {arguments}"))
}

fn verdicts(report: &Value) -> String {
    let solutions = report["solutions"].as_array().unwrap().iter();
    let words = solutions.map(|it| {
        format!("{}/{}", it["verdict"], it["basis"]).replace('"', "")
    });
    words.collect::<Vec<_>>().join(" ")
}

const THREE: [(&str, &str); 3] = [
    ("p1.py", "max(a)"),
    ("p2.py", "sorted(a)[-1]"),
    ("p3.py", "max(a + [0])"),
];

#[test]
fn a_vote_disputes_and_a_trusted_solution_convicts() {
    if !have(PYTHON) {
        return;
    }
    let report = judge("", &THREE, ". --format json").json();
    assert_eq!(verdicts(&report), "AC/majority AC/majority DISPUTED/majority");
    let example = &report["solutions"][2]["counterexample"];
    assert_eq!(example["input"], "1\n-1\n");
    assert_eq!(example["votes"][0]["solutions"].as_array().unwrap().len(), 2);

    let report =
        judge("", &THREE, "p2.py p3.py --trust p1.py --format json").json();
    assert_eq!(
        (verdicts(&report), &report["doubts"]),
        ("AC/reference WA/reference".into(), &json!([]))
    );
    let split = judge("", &THREE, "p1.py p3.py").out;
    assert!(
        split.matches(": DISPUTED").count() == 2 && split.contains("--trust"),
        "{split}"
    );
    judge("reference = 'r.py'", &[("r.py", "0"), THREE[0]], "p1.py")
        .assert_refused("r.py is wrong on sample 1");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_problem_may_bring_programs_of_its_own() {
    if !have(PYTHON) {
        return;
    }
    let positive =
        ("p_valid.py", "input()\nassert min(map(int, input().split())) > 0");
    let report = judge(
        "validator = 'p_valid.py'",
        &[THREE[0], THREE[2], positive],
        "p1.py p3.py --format json",
    )
    .json();
    assert_eq!(verdicts(&report), "AC/majority AC/majority");

    let same_size = (
        "p_check.py",
        "import sys\ngot, right = (abs(int(open(it).read())) for it in sys.argv[2:])\nsys.exit(got != right)",
    );
    let files = [
        THREE[0],
        ("p2.py", "max(a) if max(a) != 1 else -1"),
        ("p3.py", "max(a) + (max(a) == 2)"),
        same_size,
    ];
    let report = judge(
        "checker = 'p_check.py'\nreference = 'p1.py'",
        &files,
        ". --format json",
    )
    .json();
    assert_eq!(verdicts(&report), "AC/reference AC/reference WA/reference");

    let generator = "import sys\nprint(2)\nprint(-int(sys.argv[2]), -1)";
    let folder = folder(&[
        ("p.toml", "generator = 'g.py'".into()),
        ("g.py", generator.into()),
        ("a.py", printing("max(a)")),
        ("b.py", printing("0")),
    ]);
    let report =
        versus_in(&folder, "judge p.toml b.py --trust a.py --format json")
            .json();
    assert_eq!(verdicts(&report), "WA/reference");
    assert_eq!(versus_in(&folder, "gen p.toml --size 7").ok(), "2\n-7 -1\n");
}

#[test]
fn a_loose_description_is_said_first() {
    if !have(PYTHON) {
        return;
    }
    let fragile = "sorted(a)[1:][-1]";
    let done = judge(
        "",
        &[THREE[0], ("p2.py", fragile), ("p3.py", "max(a[0], max(a[1:]))")],
        ".",
    );
    assert!(
        done.out.starts_with("The description is probably too loose"),
        "{}",
        done.out
    );
}

#[test]
fn a_folders_files_are_picked_by_stem_or_title() {
    if !have(PYTHON) {
        return;
    }
    let names = ["AB_1939_2.py", "1939/a.py", "AB_21939.py", "중량_제한.py"];
    let problem = format!("title = '중량 제한'\n{LARGEST}");
    let files = names
        .map(|it| (it, "def f(:"))
        .into_iter()
        .chain([("1939.toml", &*problem), ("7.toml", LARGEST)]);
    let folder = folder(&files.collect::<Vec<_>>());
    let out = versus_in(&folder, "judge 1939.toml .").out.replace('\\', "/");
    assert_eq!(names.map(|it| out.contains(it)), [true, true, false, true]);
    versus_in(&folder, "judge 7.toml .").assert_refused("--match");
}

#[test]
fn a_draft_is_judged_on_its_samples_until_its_bounds_are_typed() {
    let sent = json!({ "name": "a '''\"b", "timeLimit": 1500, "memoryLimit": 128, "tests": [{ "input": "3\r\n1 5 2\r\n", "output": "5" }] });
    let folder = folder(&[
        ("a.prob", sent.to_string()),
        ("test/1.in", "2\n7 7".into()),
        ("test/1.out", "7".into()),
        ("p.py", printing("max(a)")),
    ]);
    versus_in(&folder, "new p a.prob test").ok();
    let path = folder.path().join("p.toml");
    let draft = fs::read_to_string(&path).unwrap();
    assert!(
        draft.contains("time_limit = 1.5")
            && draft.contains("\na[N] ")
            && draft.contains("# guess"),
        "{draft}"
    );
    versus_in(&folder, "new p.toml").assert_refused("already exists");
    versus_in(&folder, "gen p.toml").assert_refused("still to be answered");
    if have(PYTHON) {
        assert!(
            versus_in(&folder, "judge p.toml p.py")
                .ok()
                .replace('\n', " ")
                .contains("on the samples alone")
        );
    }

    // As Notepad saves it.
    let typed = draft
        .replace("? ≤", "1\t≤")
        .replace("≤ ?", "≤ 9")
        .replace('\n', "\r\n");
    fs::write(&path, format!("\u{FEFF}{typed}")).unwrap();
    let drawn = versus_in(&folder, "gen p.toml --size 4 --seed 8").ok();
    assert!(
        drawn.starts_with("4\n")
            && drawn == versus_in(&folder, "gen p.toml --size 4 --seed 8").ok()
    );
    assert!(
        versus_in(&folder, "gen p.toml --explain")
            .ok()
            .contains("a is a whole number from 1 to 9")
    );
}

#[test]
fn a_mistake_in_the_file_has_a_caret_in_either_language() {
    let folder = folder(&[("p.toml", LARGEST.replace("≤ N", "≤ n"))]);
    let done = versus_in(&folder, "gen p.toml");
    done.assert_refused("p.toml: line 4, column 5: n is not a name");
    assert!(
        done.err.ends_with(
            "4 | 1 ≤ n ≤ 50; -99 ≤ a ≤ 99\n  |     ^\nhelp: did you mean N?\n"
        ),
        "{}",
        done.err
    );
    versus_in(&folder, "gen p.toml --lang ko").assert_refused("없는 이름");
}

#[test]
fn every_recipe_in_the_manual_gives_inputs() {
    let manual =
        fs::read_to_string(root().join("docs/problem-files.md")).unwrap();
    let recipes: Vec<_> = manual
        .split("```notation\n")
        .skip(1)
        .map(|it| it.split_once("```").unwrap().0)
        .collect();
    assert!(recipes.len() > 5);
    for recipe in recipes {
        let folder = folder(&[("p.toml", format!("input = '''\n{recipe}'''"))]);
        assert!(!versus_in(&folder, "gen p.toml --size 30").ok().is_empty());
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_the_example_weeks_get_their_verdicts() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    for (week, expected) in [
        ("islands", "AC AC AC DISPUTED"),
        ("teams", "AC AC AC DISPUTED"),
        ("sums", "AC WA AC TLE"),
        ("streak", "AC AC AC AC WA"),
    ] {
        let report = versus_in(
            root().join("examples/week"),
            &format!("judge {week}.toml . --format json --all-inputs"),
        )
        .json();
        assert_eq!(
            verdicts(&report)
                .replace("/majority", "")
                .replace("/reference", ""),
            expected
        );
    }
}

#[test]
fn an_answer_past_64_bits_is_not_outvoted_by_wrapped_ones() {
    if have(PYTHON) {
        let problem = r#"input = "N\n1 ≤ N ≤ 50; 0 ≤ answer ≤ 2^63 - 1""#;
        let wrapped = "print(3 ** int(input()) % 2**63)";
        let folder = folder(&[
            ("p.toml", problem),
            ("p1.py", wrapped),
            ("p2.py", "print(pow(3, int(input()), 2**63))"),
            ("p3.py", "print(3 ** int(input()))"),
        ]);
        let report = versus_in(&folder, "judge p.toml . --format json").json();
        assert_eq!(verdicts(&report), ["AC/majority"; 3].join(" "));
    }
}
