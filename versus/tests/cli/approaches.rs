//! Space, claims and approaches, on solutions whose costs are known.

use serde_json::{Value, json};

use crate::run::{folder, versus_in};
use crate::tools::{PYTHON, have};

const CALL: &str = "input = \"solution(a[N])\\n1 ≤ N ≤ 3000; 1 ≤ a ≤ 10^9\"";

fn growth(problem: &str, files: &[(&str, String)]) -> Vec<Value> {
    let folder = folder(&[files, &[("p.toml", problem.into())]].concat());
    let report =
        versus_in(&folder, "growth p.toml . --match p_* --format json").json();
    report["solutions"].as_array().unwrap().clone()
}

/// Each file's formula, the line that holds the most, and the one that allocates
/// the most.
fn memory(files: &[(&str, String)]) -> Value {
    let each = growth(CALL, files).into_iter();
    each.map(|one| {
        json!([
            one["space"],
            one["memory"]["holding_line"],
            one["memory"]["allocating_line"]
        ])
    })
    .collect()
}

#[test]
fn pythons_stack_counts_and_its_garbage_does_not() {
    if have(PYTHON) {
        let head = "def solution(a):\n  ";
        let files = [
            (
                "p_1.py",
                format!("{head}for x in a:\n    b = [x] * 99\n  return 0"),
            ),
            (
                "p_2.py",
                format!(
                    "{head}b = list(a)\n  for x in a:\n    c = [x] * 99\n  return 0"
                ),
            ),
            (
                "p_3.py",
                format!(
                    "import sys; sys.setrecursionlimit(9999)\n{head}f = lambda i: i and f(i - 1)\n  return f(len(a))"
                ),
            ),
        ];
        let found = memory(&files);
        assert_eq!(
            [&found[0], &found[1]],
            [&json!(["1", null, 3]), &json!(["N", 2, 4])]
        );
        assert_eq!(found[2][0], "N");
    }
}

#[test]
fn a_collection_in_java_is_put_down_to_the_line_that_makes_it() {
    if have("javac") {
        let body = "java.util.Set<Integer> s = new java.util.HashSet<>();\nfor (int x : a) s.add(x);\nfor (int x : a) a[0] += new int[99].length;";
        let source = format!(
            "class Solution {{ int solution(int[] a) {{\n{body}\nreturn s.size(); }} }}"
        );
        assert_eq!(memory(&[("p_1.java", source)]), json!([["N", 2, 4]]));
    }
}

#[test]
fn a_static_array_in_cpp_is_shown_and_does_not_grow() {
    if have("g++")
        && cfg!(all(
            target_os = "linux",
            target_env = "gnu",
            target_arch = "x86_64"
        ))
    {
        let source = "#include <vector>\nint big[50000000];\nint solution(std::vector<int> a) {\nstd::vector<int> b(9 * a.size());\nreturn big[b[0]]; }";
        let found = &growth(CALL, &[("p_1.cpp", source.into())])[0];
        let memory = &found["memory"];
        assert_eq!(
            json!([
                found["space"],
                memory["holding_line"],
                memory["allocating_line"]
            ]),
            json!(["N", 2, 4])
        );
        assert_eq!(memory["fixed_bytes"].as_u64().unwrap() / 1_000_000, 200);
    }
}

#[test]
fn only_a_cost_that_grows_faster_contradicts_a_claim() {
    if have(PYTHON) {
        let file = |claims: &str, result: &str| {
            format!("# {claims}\ndef solution(a):\n  return {result}")
        };
        let files = [
            ("p_1.py", file("TC: O(n), SC: O(1)", "sorted(a)[0]")),
            (
                "p_2.py",
                file("시간복잡도 O(N log N), 공간복잡도 O(1)", "sorted(a)"),
            ),
            ("p_3.py", file("O(n^2) time, O(1) space", "max(x for x in a)")),
        ];
        let found = growth(CALL, &files).into_iter();
        let found = found.map(|one| {
            json!([
                one["claims"]["time"]["holds"],
                one["claims"]["space"]["holds"],
                one["approach"]
            ])
        });
        assert_eq!(
            Value::from_iter(found),
            json!([[false, false, 1], [true, null, 1], [null, true, 2]])
        );
    }
}

#[test]
fn a_functions_calls_of_the_library_cost_no_more_than_a_programs() {
    if have(PYTHON) {
        let source = "from bisect import bisect\ndef solution(a):\n  b = []\n  for x in a:\n    b.append(bisect(b, x))\n  return 0";
        assert_eq!(
            growth(CALL, &[("p_1.py", source.into())])[0]["formula"],
            "N log N"
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn the_post_says_which_line_multiplies_the_work() {
    if have(PYTHON) {
        let scan = "# by scanning\ndef scan(a, x):\n  seen = [0 for _ in a]\n  for y in a:\n    x = max(x, y)\n  return x\n";
        let solution = |starts| {
            format!(
                "{scan}def solution(a):\n  for x in {starts}:\n    best = scan(a, x)\n  return best"
            )
        };
        let problem = CALL.replace("3000", "1000");
        let folder = folder(&[
            ("p.toml", problem),
            ("p_1.py", solution("0, 1, 2")),
            ("p_2.py", solution("a")),
        ]);
        let post = versus_in(&folder, "review p.toml . --match p_*").ok();
        for part in [
            "| 1: loops; scan called 3 times; “by scanning” | p\\_1.py | O(N) | O(N) |",
            "Line 9 calls scan about 1,000 times, where the faster one calls scan 3 times.",
        ] {
            assert!(post.contains(part), "{part}\n{post}");
        }
    }
}

#[test]
fn a_method_is_never_drawn_in_another_class() {
    let (item, method) = (
        "class Item {\nItem(int v) {\nthis.v = v;\n}\n}\n",
        "int f(int n) {\nreturn new Item(n).v + n * n;\n}\n",
    );
    let folder = folder(&[
        ("A.java", format!("class A {{\n{item}{method}}}\n")),
        ("B.java", format!("class B {{\n{method}}}\n{item}")),
        ("c.py", "def f(n):\n  return n".into()),
    ]);
    let done = versus_in(&folder, "diff A.java B.java");
    assert!(
        done.err.is_empty() && done.out.contains("   3 return new Item"),
        "{}",
        done.out
    );
    assert!(
        versus_in(&folder, "diff A.java c.py")
            .err
            .contains("nothing was aligned")
    );
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_across_languages_only_far_more_steps_are_a_reason() {
    if !have(&format!("gcc {PYTHON}")) {
        return;
    }
    let reason = |result: &str| {
        let python = format!(
            "n, *a = map(int, open(0).read().split())\nfor x in a:\n  best = {result}\nprint(max(a))"
        );
        let root = folder(&[
            ("p.toml", "input = '''\nN\na[N]\n1 ≤ N ≤ 3000; 1 ≤ a ≤ 999\n'''"),
            ("p_1.py", &python),
            (
                "p_2.c",
                "#include <stdio.h>\nint main() { int x, best = 0; scanf(\"%d\", &x);\nwhile (scanf(\"%d\", &x) == 1) if (x > best) best = x;\nprintf(\"%d\", best); }",
            ),
        ]);
        versus_in(&root, "review p.toml p_1.py p_2.c").ok()
    };
    let (linear, quadratic) = (reason("x"), reason("max(a)"));
    assert!(linear.contains("does not show a worse approach"), "{linear}");
    assert!(quadratic.contains("It is O(N^2) against O(N)"), "{quadratic}");
}

#[test]
fn solutions_are_grouped_even_if_no_input_can_be_made() {
    if have(PYTHON) {
        let program = |work: &str| {
            format!(
                "import heapq\na = [*map(int, input().split())] * 9\n{work}\nprint(a[0])"
            )
        };
        let root = folder(&[
            ("p.toml", "[[sample]]\ninput = '3 1 2'\noutput = '1'".into()),
            ("p_1.py", program("a.sort()")),
            ("p_2.py", program("for _ in a: heapq.heapify(a)")),
            ("p_3.py", program("a = sorted(a)")),
        ]);
        let post = versus_in(&root, "review p.toml p_1.py p_2.py p_3.py").ok();
        for part in [
            "| 1: a sort | p\\_1.py, p\\_3.py |",
            "| 2: a heap | p\\_2.py |",
            "Nothing was timed",
        ] {
            assert!(post.contains(part), "{part}\n{post}");
        }
    }
}
