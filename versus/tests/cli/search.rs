//! Mistakes that need a special input, and what stands behind an AC.

use serde_json::{Value, json};

use crate::run::judged;
use crate::tools::{PYTHON, have};

/// Only one pair in a billion is rare, and no constant gives it away.
const PAIR: &str = "reference = 'r.py'\ninput = \"A B\\n1 ≤ A, B ≤ 10^9\"\n[[sample]]\ninput = '2 3'\noutput = '5'";
const SUM: &str = "a, b = map(int, input().split())\nprint(a + b)";

fn column(report: &Value, field: &str) -> Value {
    report["solutions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one[field].clone())
        .collect()
}

#[test]
fn a_comparison_leads_the_search_to_a_branch_in_each_language() {
    if !have(&format!("{PYTHON} javac gcc")) || cfg!(windows) {
        return;
    }
    let files = [
        ("r.py", SUM),
        (
            "p1.py",
            "a, b = map(int, input().split())\nif a - b == 7777 * 9001:\n    a = 0\nprint(a + b)",
        ),
        (
            "p2.java",
            "class M { public static void main(String[] x) {\njava.util.Scanner s = new java.util.Scanner(System.in);\nlong a = s.nextInt(), b = s.nextInt();\nif (b - a == 6007 * 5003)\na = 0;\nSystem.out.println(a + b); } }",
        ),
        (
            "p3.c",
            "#include <stdio.h>\nint main() { long long a, b;\nscanf(\"%lld %lld\", &a, &b);\nif (a + b == 4001 * 70001)\na = 0;\nprintf(\"%lld\", a + b); }",
        ),
    ];
    let blind = judged("--search 0", PAIR, &files);
    assert_eq!(column(&blind, "verdict"), json!(["AC", "AC", "AC"]));
    let evidence = column(&blind, "evidence");
    assert_eq!(
        [0, 1, 2].map(|at| evidence[at]["lines_not_run"].clone()),
        [3, 5, 5].map(|line| json!([line]))
    );
    assert!(
        evidence[0]["answers"].as_u64() > Some(100)
            && evidence[0]["answers"].as_u64() < evidence[0]["inputs"].as_u64()
    );

    let report = judged("--search 1 --shrink-time 0.1", PAIR, &files);
    assert_eq!(column(&report, "verdict"), json!(["WA", "WA", "WA"]));
}

#[test]
fn a_seed_gives_the_same_search_and_no_right_file_is_blamed() {
    if have(PYTHON) {
        let files = [
            ("r.py", SUM),
            ("p.py", "print(sum(int(word) for word in input().split()))"),
        ];
        let [blind, first, second] = [0.0, 0.1, 0.1].map(|scale| {
            judged(&format!("--search {scale}"), PAIR, &files)["solutions"][0]
                .take()
        });
        assert_eq!(
            (&first["verdict"], &first["evidence"]),
            (&json!("AC"), &second["evidence"])
        );
        assert!(
            first["evidence"]["inputs"].as_u64()
                > blind["evidence"]["inputs"].as_u64()
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn samples_teach_a_shape_that_only_the_validator_knows() {
    if !have(PYTHON) {
        return;
    }
    let problem = "reference = 'r.py'\nvalidator = 'v.py'\ninput = \"8 lines: G[8]\\nG in '.#'\"\n[[sample]]\ninput = \"........\\n........\\n..###...\\n..###...\\n........\\n........\\n........\\n........\"\noutput = '6'";
    let read = "g = [input() for _ in range(8)]\nr = [i for i in range(8) if '#' in g[i]]\nc = [j for j in range(8) if any(s[j] == '#' for s in g)]\nh, w = r[-1] - r[0] + 1, c[-1] - c[0] + 1\n";
    let files = [
        ("r.py", "print(open(0).read().count('#'))"),
        (
            "v.py",
            &format!(
                "import sys, io\nt = sys.stdin.read()\nassert '#' in t\nsys.stdin = io.StringIO(t)\n{read}assert h > 1 and w > 1 and h * w == t.count('#') < 64"
            ),
        ),
        ("p.py", &format!("{read}print(h * w - (h == 4 and w < 8))")),
    ];
    assert_eq!(
        judged("--search 0.3 --shrink-time 0.1", problem, &files)["solutions"]
            [0]["verdict"],
        "WA"
    );
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_repeated_block_shows_a_time_out() {
    if !have(PYTHON) {
        return;
    }
    // It is slow only where the two values alternate.
    let problem =
        "reference = 'r.py'\ninput = \"N\\na[N]\\n1 ≤ N ≤ 2000; 1 ≤ a ≤ 10^9\"";
    let slow = "n = int(input())\na = list(map(int, input().split()))\ndef f(i):\n    if i < n and a[i] - a[i - 1] in (64, -64) and a[i] == a[i - 2]:\n        f(i + 1), f(i + 1)\nimport sys; sys.setrecursionlimit(9999)\nfor i in range(2, n): f(i)\nprint(n)";
    let files = [("r.py", "print(input())"), ("p.py", slow)];
    let flags = "--time-limit 0.5 --shrink-time 0.01";
    assert_eq!(judged(flags, problem, &files)["solutions"][0]["verdict"], "AC");
    let report = judged(&format!("{flags} --search 0.3"), problem, &files);
    assert_eq!(report["solutions"][0]["verdict"], "TLE");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_large_time_out_is_shrunk() {
    if have("gcc") {
        let source = "#include <stdio.h>\nint main() { volatile int n; scanf(\"%d\", &n); while (n > 3000); }";
        let problem = "input = \"N\\na[N]\\n1 ≤ N ≤ 50,000; 1 ≤ a ≤ 9\"";
        let report = judged(
            "--time-limit 0.2 --shrink-time 600",
            problem,
            &[("p.c", source)],
        );
        let input =
            report["solutions"][0]["counterexample"]["input"].as_str().unwrap();
        assert!((3000..5002).contains(&input.split(' ').count()));
    }
}

#[test]
fn answers_that_stay_alike_are_reported() {
    if have(PYTHON) {
        let problem = "reference = 'r.py'\ninput = \"N\\n1 ≤ N ≤ 10^9\"";
        let doubts =
            judged("", problem, &[("r.py", "print(0)"), ("p.py", "print(0)")])
                ["doubts"]
                .to_string();
        assert!(doubts.contains("one and the same answer"), "{doubts}");
    }
}

/// No branch leads to it, so only the whole budget's tries meet it.
#[test]
fn a_rare_fault_is_met_long_after_the_last_new_branch() {
    if have(PYTHON) {
        let collatz = |next: &str| {
            format!(
                "n=int(input());c=0\nwhile n>1:n=n//2 if n%2==0 else {next};c+=1\nprint(c)"
            )
        };
        let (right, wrapped) = (collatz("3*n+1"), collatz("(3*n+1)%2**32"));
        let report = judged(
            "--all-inputs --search 1 --seed 11 --shrink-time 0.01",
            "reference = 'r.py'\ninput = \"N\\n1 ≤ N ≤ 10^6\"",
            &[("r.py", &right), ("p.py", &wrapped)],
        );
        assert_eq!(column(&report, "verdict"), json!(["WA"]));
    }
}

/// The verdicts under one seed, of files that `r.py` is the reference for.
fn verdicts(seed: u64, problem: &str, files: &[(&str, &str)]) -> Value {
    let flags =
        format!("--trust r.py --search 1 --seed {seed} --shrink-time 0.01");
    column(&judged(&flags, problem, files), "verdict")
}

#[test]
fn another_solution_changes_nothing_in_a_search() {
    if have(PYTHON) {
        let (own, other) = (
            ("p1.py", "print(sum(map(int, input().split())))"),
            ("p2.py", SUM),
        );
        let [alone, beside] = [&[own][..], &[own, other]].map(|files| {
            let files = [files, &[("r.py", SUM)]].concat();
            judged("--search 0.1", PAIR, &files)["solutions"][0]["evidence"]
                .take()
        });
        assert_eq!(alone, beside);
    }
}

#[test]
fn a_right_answer_is_tried_as_an_input() {
    if have(PYTHON) {
        let steps = |test: &str| {
            format!(
                "import bisect\nall = [k * k * 7919 + k for k in range(999)]\nprint(all[bisect.{test}(all, int(input()) + 0.0) - 1])"
            )
        };
        let (right, wrong) = (steps("bisect_right"), steps("bisect_left"));
        let problem = "input = \"N\\n1 ≤ N ≤ 10^10\"";
        let flags = "--trust r.py --search 0.01 --shrink-time 0.01";
        let report =
            judged(flags, problem, &[("r.py", &right), ("p.py", &wrong)]);
        assert_eq!(column(&report, "verdict"), json!(["WA"]));
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_samples_weighted_sum_is_kept() {
    if have(PYTHON) {
        let problem = "input = \"X Y\\n0 ≤ X, Y ≤ 900000\"\n[[sample]]\ninput = '700003 37'\noutput = 'True'";
        let paid = |most: u32| {
            format!(
                "print(input() in {{'%d %d' % (700114 - 3 * y, y) for y in range(0, {most}, 37)}})"
            )
        };
        let (right, wrong) = (paid(900), paid(400));
        assert_eq!(
            verdicts(1, problem, &[("r.py", &right), ("p.py", &wrong)]),
            json!(["WA"])
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_two_tied_blocks_show_a_time_out() {
    if have(PYTHON) {
        let problem = "time_limit = 1\nextra_time = false\ninput = \"N\\na[N]\\n1 ≤ N ≤ 60000; 1 ≤ a ≤ 10^9\"";
        let walk = "input(); seen = set()\nfor x in map(int, input().split()):\n    y = x\n    while y in seen: y += 1\n    seen.add(x)\nprint(len(seen))";
        let files = [
            ("r.py", "input(); print(len(set(input().split())))"),
            ("p.py", walk),
        ];
        for seed in 1..=3 {
            assert_eq!(verdicts(seed, problem, &files), json!(["TLE"]));
        }
    }
}
