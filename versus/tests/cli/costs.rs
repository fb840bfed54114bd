//! `growth` on members' solutions whose costs are known.

use serde_json::Value;

use crate::run::{folder, root, versus_in};
use crate::tools::{PYTHON, have};

const ARRAY: &str = "N 0; a[N]; 1 ≤ N ≤ 100,000; 1 ≤ a ≤ 10^9";

/// The work, on line 3 unless it is in C, with the reading and the printing that
/// `known_costs.txt` describes.
fn program(input: &str, extension: &str, work: &str) -> String {
    let first = if input.contains("a[") { "n" } else { "0" };
    let rest = match input {
        _ if input.contains("x[") => "q",
        _ if input.contains("lines") => "3 * q",
        _ => "0",
    };
    let work = work.replace('⏎', "\n");
    let native = |headers: &str, arrays: &str| {
        format!(
        "{headers}
        int main() {{ int n, q; long long s = 0; scanf(\"%d %d\", &n, &q); {arrays} \
        for (int i = 0; i < {first}; i++) scanf(\"%d\", &a[i]); \
        for (int i = 0; i < {rest}; i++) scanf(\"%d\", &x[i]);
        {work}\nprintf(\"%lld\", s); }}"
    )
    };
    match extension {
        "py" => format!(
            "n, q, *x = map(int, open(0).read().split()); a = x[:{first}]; x = x[{first}:]\n\
            s = 0\n{work}\nprint(s)"
        ),
        "js" => format!(
            "const all = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
            let n = all[0], q = all[1], a = all.slice(2, 2 + {first}), x = all.slice(2 + {first}), s = 0;
            {work}\nconsole.log(s);"
        ),
        "java" => format!(
            "import java.io.*; import java.util.*; class A {{ \
            static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in)); \
            static int next() throws IOException {{ in.nextToken(); return (int) in.nval; }}
            public static void main(String[] args) throws IOException {{ int n = next(), q = next(); \
            int[] a = new int[{first}], x = new int[{rest}]; long s = 0; \
            for (int i = 0; i < a.length; i++) a[i] = next(); \
            for (int i = 0; i < x.length; i++) x[i] = next();
            {work}\nSystem.out.println(s); }} }}"
        ),
        "c" => native(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>",
            "static int a[300000], x[300000];",
        ),
        _ => native(
            "#include <bits/stdc++.h>",
            &format!("using namespace std; vector<int> a({first}), x({rest});"),
        ),
    }
}

/// What `growth` says of each language's work.
fn growth(flags: &str, input: &str, works: &[(&str, &str)]) -> Vec<Value> {
    let problem = format!("input = {:?}", input.replace("; ", "\n"));
    let names = Vec::from_iter(
        (10..)
            .zip(works)
            .map(|(at, (extension, _))| format!("p_{at}.{extension}")),
    );
    let sources =
        works.iter().map(|(extension, work)| program(input, extension, work));
    let files = names
        .iter()
        .map(String::as_str)
        .zip(sources)
        .chain([("p.toml", problem)]);
    let folder = folder(&Vec::from_iter(files));
    let report =
        versus_in(&folder, &format!("growth p.toml . --format json {flags}"))
            .json();
    report["solutions"].as_array().unwrap().clone()
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_known_costs_are_found_in_every_language() {
    if !have(&format!("javac gcc g++ gcov node {PYTHON}")) {
        return;
    }
    let mut wrong = Vec::new();
    for group in include_str!("known_costs.txt").split("\n= ").skip(1) {
        let mut lines = group.lines().filter(|line| !line.is_empty());
        let input = lines.next().unwrap();
        let rows = Vec::from_iter(
            lines.map(|row| Vec::from_iter(row.splitn(3, " | "))),
        );
        let works = Vec::from_iter(rows.iter().map(|row| (row[0], row[2])));
        for (row, found) in rows.iter().zip(growth("", input, &works)) {
            if !row[1].split(" or ").any(|formula| found["formula"] == formula)
            {
                wrong.push(format!("{row:?}: {}", found["note"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn work_in_the_library_counts_and_a_slow_solution_gets_an_estimate() {
    if have(PYTHON) {
        let works = [
            ("py", "for v in a: s += v"),
            ("py", "for v in a: s += a.count(v)"),
        ];
        let [quick, slow] = &growth("", ARRAY, &works)[..] else { panic!() };
        assert_eq!([&quick["class"], &slow["class"]], ["N", "N^2"]);
        assert_eq!(slow["hot_line"], 3);
        assert!(
            quick["estimated_seconds"].is_null()
                && slow["estimated_seconds"].is_number()
        );
        assert!(
            slow["note"].as_str().unwrap().contains("most are on line 3"),
            "{slow}"
        );
    }
}

#[test]
fn counts_do_not_depend_on_line_breaks() {
    let layouts = [
        (
            PYTHON,
            "py",
            "for v in a:⏎ s += v⏎ s += (1 +⏎ v)",
            "for v in a: s += v; s += (1 + v)",
        ),
        (
            "javac",
            "java",
            "for (int v : a) {⏎s += v;⏎s += 1 +⏎v; }",
            "for (int v : a) { s += v; s += 1 + v; }",
        ),
        (
            "gcov",
            "c",
            "for (int i = 0;⏎i < n;⏎i++) {⏎s += i;⏎s += a[i]; }",
            "for (int i = 0; i < n; i++) { s += i; s += a[i]; }",
        ),
        (
            "node",
            "js",
            "for (const v of a) {⏎s += v;⏎s += 1 +⏎v; }",
            "for (const v of a) { s += v; s += 1 + v; }",
        ),
    ];
    for (tool, extension, spread, packed) in layouts {
        if have(tool) {
            let input = ARRAY.replace("100,000", "1,000");
            let found =
                growth("", &input, &[(extension, spread), (extension, packed)]);
            assert_eq!(found[0]["formula"], "N", "{extension}");
            assert_eq!(found[0]["points"], found[1]["points"], "{extension}");
        }
    }
}

#[test]
fn a_formula_that_the_time_does_not_follow_is_withheld() {
    if have(PYTHON) {
        // A wait is time without steps, as unseen work would be.
        let works = [("py", "__import__('time').sleep(n * n / 1e8)")];
        let found = &growth("", "N 0; 1 ≤ N ≤ 10,000", &works)[0];
        assert!(
            found["formula"].is_null() && found["class"].is_null(),
            "{found}"
        );
        assert!(found["estimated_seconds"].is_null());
        assert!(
            found["note"].as_str().unwrap().contains("its time does not"),
            "{found}"
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn hidden_work_is_seen_under_pypy() {
    if have("pypy3") {
        let works =
            [("py", "for v in a: s += v"), ("py", "for v in a: s += -v in a")];
        let found = growth("--python pypy3", ARRAY, &works);
        assert_eq!([&found[0]["formula"], &found[1]["formula"]], ["N", "N^2"]);
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_costly_input_of_the_search_becomes_a_shape() {
    if have(PYTHON) {
        let works = [(
            "py",
            "for v in a:⏎ if v == 7777: s += sum(1 for w in a if w == v)",
        )];
        let [plain, searched] = ["0", "1"].map(|search| {
            growth(&format!("--search {search}"), ARRAY, &works).remove(0)
        });
        assert_ne!(plain["formula"], "N^2");
        assert_eq!(
            [&searched["formula"], &searched["shape"]],
            ["N^2", "searched"]
        );
    }
}

/// The formulas of a problem's files whose names begin with `p`.
fn formulas(problem: &str, files: &[(&str, &str)]) -> Vec<Value> {
    let folder = folder(&[files, &[("p.toml", problem)]].concat());
    let report =
        versus_in(&folder, "growth p.toml . --match p* --format json").json();
    let solutions = report["solutions"].as_array().unwrap().iter();
    solutions.map(|solution| solution["formula"].clone()).collect()
}

#[test]
fn neither_a_digit_nor_an_index_is_a_size() {
    if have("gcc gcov") {
        let problem =
            "input = \"N S\\na[N]\\n1 ≤ N ≤ 30000; 1 ≤ S ≤ N; 1 ≤ a ≤ 10^9\"";
        let source = "#include <stdio.h>
            int next() { int v = 0, c; while ((c = getchar()) > ' ') v = 10 * v + c - '0'; return v; }
            int main() { int n = next(), s = next(), k;
            for (int i = 0; i < n; i++) for (k = n + next() % 2; k; k /= 2) s ^= k;
            printf(\"%d\", s); }";
        assert_eq!(formulas(problem, &[("p.c", source)]), ["N log N"]);
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_shape_that_the_validator_takes_is_counted() {
    if have(PYTHON) {
        let problem = "validator = 'v.py'\ninput = \"peak(h[N])\\n1 ≤ N ≤ 3000; 1 ≤ h ≤ 10^6\"";
        let files = [
            ("v.py", "h = eval(input())\nassert h == sorted(h)[::-1]"),
            (
                "p.py",
                "def peak(h):\n    return h[0] if len(h) < 2 else peak(h[:len(h) // 2])",
            ),
        ];
        assert_eq!(formulas(problem, &files), ["N"]);
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_our_own_examples_have_formulas() {
    if have(&format!("javac g++ gcov {PYTHON}")) {
        for (arguments, formula) in [
            ("log log/Right.java log/right.py log/right.cpp", "N^2"),
            ("week/teams.toml week/teams/doubles.cpp", "N + M"),
        ] {
            let report = versus_in(
                root().join("examples"),
                &format!("growth {arguments} --format json"),
            )
            .json();
            for solution in report["solutions"].as_array().unwrap() {
                assert_eq!(solution["formula"], formula, "{solution}");
            }
        }
    }
}
