//! Problems whose solutions are functions.

use std::fs;

use serde_json::Value;

use crate::run::{folder, root, versus_in};
use crate::tools::{PYTHON, have};

const SUM: &str = "time_limit = 0.5\ninput = '''\nsolution(a[N], k)\n1 ≤ N ≤ 9; 1 ≤ a, k ≤ 9\n'''\n\
    [[sample]]\ninput = '[1,2] 3'\noutput = '6'";

/// Every kind of value goes in, and comes back as `[n, rows, word, flag]`.
const ECHO: &str = r#"input = '''
solution(big, half, cube[A][B][C], G[H][W], orders[K], flag)
-10^12 ≤ big ≤ 10^12; 0.0 ≤ half ≤ 9.5; 1 ≤ A, B, C, H, W, K ≤ 2; 1 ≤ cube ≤ 9
G in ".\"; flag in {"true", "false"}
orders matches (MOVE [1-9] [1-9]|\x22가\x22)
'''
[[sample]]
input = '''
-5000000000
1.5
[[[7]]]
[".\\"]
["MOVE 3 4", "\"가\""]
true
'''
output = '[["-5000000000", "15", "7"], [".\\", "\"가\"", "T"]]'"#;

fn judge(problem: &str, files: &[(&str, &str)]) -> Vec<Value> {
    let names = Vec::from_iter(files.iter().map(|it| it.0)).join(" ");
    let folder = folder(&[files, &[("p.toml", problem)]].concat());
    let report =
        versus_in(&folder, &format!("judge p.toml {names} --format json"))
            .json();
    report["solutions"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_all_right(problem: &str, files: &[(&str, &str)]) {
    for judged in judge(problem, files) {
        assert!(
            judged["verdict"] == "AC" && judged["cases"].as_u64() > Some(50),
            "{judged:#}"
        );
    }
}

#[test]
fn java_in_the_forms_that_members_write() {
    if have("javac") {
        assert_all_right(SUM, &[
            ("a.java", "package 주차; public class 풀이 { static int s; static int solution(int[] a, long k) {
                for (int x : a) s += x; a[0] = 0; System.out.println(s); return s + (int) k; }
                public static void main(String[] v) { solution(new int[] {1}, 2); } }"),
            ("b.java", "import java.util.*; public class B { class Solution { private long solution(List<Long> a, Integer k) {
                return solution(a) + k; } long solution(List<Long> a) { return a.stream().mapToLong(x -> x).sum(); } } }"),
            ("c.java", "class Solution { int at(int[] a, int i) { return a[i]; }
                public int total(int[] a, int k) { return IntStream.range(0, a.length).map(i -> at(a, i)).sum() + k; } }"),
        ]);
    }
}

#[test]
fn scripts_keep_no_state_from_their_own_test_calls() {
    if have(&format!("{PYTHON} node")) {
        assert_all_right(
            SUM,
            &[
                (
                    "a.py",
                    "s = 0\ndef solution(a, k):\n    global s\n    s += sum(a)\n    print(s)\n    return (s + k) / 1\nk = int(input())\nprint(solution([1], k))",
                ),
                (
                    "b.py",
                    "class Solution:\n    def total(self, a: List[int], k: int) -> int:\n        return reduce(operator.add, deque(a), pow(k, 1, 10))\nif __name__ == '__main__':\n    Solution().total([], 1 // 0)",
                ),
                (
                    "c.js",
                    "let s = 0\nconst solution = (a, k) => {\n  for (x of a) s += x\n  console.log(s)\n  return BigInt(s + k)\n}\nconsole.log(solution([1], 2))",
                ),
                (
                    "d.js",
                    "var total = function (a, k) { const process = a instanceof Array ? k : 0; return a.reduce((x, y) => x + y, process); };",
                ),
                (
                    "e.js",
                    "export default class Solution { solution(a, k) { return a.reduce((x, y) => x + y, k); } }",
                ),
            ],
        );
    }
}

#[test]
fn cpp_in_the_forms_that_members_write() {
    if have("g++") {
        assert_all_right(SUM, &[
            ("a.cpp", "#include <vector>\n#include <cstdio>\nusing namespace std;\n#define int long long\nint s, time;
                int solution(int x) { return s += x; }
                int solution(vector<int> a, int k) { for (int x : a) solution(x); puts(\"x\"); return s + k; }
                signed main() { solution({1}, 2); }"),
            ("b.cpp", "class Solution { int s; int total(const vector<short>& a, double k) { return s += accumulate(a.begin(), a.end(), k); } };"),
        ]);
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn every_kind_of_value_reaches_every_language() {
    if have(&format!("javac g++ node {PYTHON}")) {
        assert_all_right(ECHO, &[
            ("a.py", "def solution(big, half, cube, G, orders, flag):\n    return [str(big), str(round(half * 10)), str(cube[0][0][0])], [G[0], orders[-1], 'FT'[flag]]"),
            ("b.js", "function solution(big, half, cube, G, orders, flag) { return [[big, Math.round(half * 10), cube[0][0][0]].map(String), [G[0], orders.at(-1), 'FT'[+flag]]]; }"),
            ("c.java", "import java.util.*; class C { Object solution(long big, double half, List<int[]>[] cube, char[][] G, String[] orders, boolean flag) {
                return Arrays.asList(new String[] {\"\" + big, \"\" + Math.round(half * 10), \"\" + cube[0].get(0)[0]},
                Arrays.asList(new String(G[0]), orders[orders.length - 1], flag ? 'T' : 'F')); } }"),
            ("d.cpp", "#include <bits/stdc++.h>\nusing namespace std;
                vector<list<string>> solution(long long big, double half, vector<vector<vector<int>>> cube, vector<vector<char>> G, vector<string> orders, bool flag) {
                return {{to_string(big), to_string(lround(half * 10)), to_string(cube[0][0][0])}, {string(G[0].begin(), G[0].end()), orders.back(), flag ? \"T\" : \"F\"}}; }"),
        ]);
    }
}

#[test]
fn a_signature_that_cannot_take_the_arguments_is_shown_beside_them() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    let heads = [
        "int solution(int[] a, int k)",
        "int solution(int a, long k)",
        "def solution(a)",
        "function solution(a, k, more)",
    ];
    let judged = judge(
        &SUM.replace("1 ≤ a, k ≤ 9", "1 ≤ a ≤ 9; 1 ≤ k ≤ 10^10"),
        &[
            ("a.java", &format!("class A {{\n{} {{ return 0; }} }}", heads[0])),
            ("b.cpp", &format!("{} {{ return 0; }}", heads[1])),
            ("c.py", &format!("{}:\n    pass", heads[2])),
            ("d.js", &format!("{} {{}}", heads[3])),
            ("e.py", "print(input())"),
        ],
    );
    for (judged, head) in
        judged.iter().zip(heads.into_iter().chain(["no function"]))
    {
        let note = judged["note"].as_str().unwrap();
        assert!(
            note.contains(head)
                && note.contains("solution(a = [9], k = 10000000000)"),
            "{note}"
        );
        assert_eq!(judged["verdict"], "CE");
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn errors_have_the_members_own_lines_and_only_the_call_is_timed() {
    if !have(&format!("javac node {PYTHON}")) {
        return;
    }
    let judged = judge(
        SUM,
        &[
            (
                "a.java",
                "class Solution {\nint total(int[] a, int k) {\nreturn a[99]; } }",
            ),
            (
                "b.py",
                "print(solution([], 1))\ndef solution(a, k):\n    return a[99]",
            ),
            ("c.js", "\nfunction solution(a, k) {\n  return a[99][0];\n}"),
            ("d.js", "function solution(a, k) { for (;;); }"),
        ],
    );
    for (judged, place) in
        judged.iter().zip(["a.java:3)", "b.py\", line 3,", "c.js:3:"])
    {
        let errors = judged["errors"].as_str().unwrap();
        assert!(
            errors.contains(place) && !errors.contains("versus"),
            "{errors}"
        );
        assert!(judged["verdict"] == "RE" && judged["startup_ms"].is_null());
    }
    assert_eq!(judged[3]["verdict"], "TLE");
}

#[test]
fn unordered_forgives_the_outer_order_alone() {
    if !have(PYTHON) {
        return;
    }
    let problem = "input = 'solution(rows)'\n[[sample]]\ninput = '[[1, 2], [3]]'\noutput = '[[3], [1, 2]]'";
    let files = [
        ("a.py", "solution = lambda rows: rows"),
        ("b.py", "solution = lambda rows: [it[::-1] for it in rows]"),
    ];
    let verdicts = |keys: &str| {
        Vec::from_iter(
            judge(&format!("{keys}\n{problem}"), &files)
                .iter()
                .map(|it| it["verdict"].clone()),
        )
    };
    assert_eq!(
        [verdicts(""), verdicts("unordered = true")],
        [["WA", "WA"], ["AC", "WA"]]
    );
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_counter_example_is_a_call_on_screen_and_lines_in_json() {
    if have(PYTHON) {
        let week = root().join("examples/week");
        let command = "judge streak.toml streak/wrong_once.py";
        let out = versus_in(&week, command).out;
        let report =
            versus_in(&week, &format!("{command} --format json")).json();
        let input =
            report["solutions"][0]["counterexample"]["input"].as_str().unwrap();
        let lines = Vec::from_iter(input.lines());
        assert_eq!(
            lines[0].parse::<Value>().unwrap().as_array().unwrap().len(),
            4
        );
        assert!(
            out.contains(&format!(
                "    solution({}, {})\n",
                lines[0], lines[1]
            )),
            "{out}"
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_only_the_call_is_counted_in_every_language() {
    if !have(&format!("javac g++ gcov node {PYTHON}")) {
        return;
    }
    let folder = folder(&[
        (
            "p.toml",
            "input = '''\nsolution(a[N])\n1 ≤ N ≤ 100,000; 1 ≤ a ≤ 10^9\n'''",
        ),
        (
            "p_1.cpp",
            "#include <vector>\nint solution(std::vector<int> a) { return a[0]; }",
        ),
        (
            "p_2.java",
            "class A { int solution(int[] a) { int s = 0;\nfor (int x : a) s ^= x;\nreturn s; } }",
        ),
        (
            "p_3.js",
            "function solution(a) {\n  return a.filter((x) => a.includes(-x)).length; // a.sort()\n}",
        ),
        (
            "p_4.js",
            "function solution(a) { let s = 0;\n  for (const x of a) s ^= x;\n  return s;\n}",
        ),
        ("p_5.py", "def solution(a):\n    return sorted(a)[0]\nsolution([1])"),
    ]);
    let report = versus_in(&folder, "growth p.toml . --format json").json();
    let found = report["solutions"].as_array().unwrap().iter().map(|it| {
        format!("{} {}", it["class"].as_str().unwrap_or("none"), it["hot_line"])
    });
    assert_eq!(
        Vec::from_iter(found),
        ["1 2", "N 2", "N^2 2", "N 2", "N log N 2"]
    );
}

#[test]
fn new_drafts_the_signature_from_a_copied_table() {
    let table = "입출력 예\r\nn\troads\tgrid\tnames\treturn\r\n\
        4\t[[1,2,5],[2,3,1]]\t[[0,1],[1,0]]\t['Go 1', “Up”]\tTrue\r\n\r\n\
        5\u{A0}\t[[1, 5, 2]]\t[[1]]\t[\"a\"]\tfalse\r\n";
    let folder = folder(&[
        ("table.txt", table),
        ("ragged.txt", "a\tresult\n[[7], [3, 8]]\tabc"),
        ("mixed.txt", "a\tresult\n1\t2\nn/a\t3"),
        ("order.txt", "return\ta\n1\t2"),
        ("short.txt", "a\tb\tresult\n1\t2"),
    ]);
    let drafted = |name: &str| {
        versus_in(&folder, &format!("new {name} {name}.txt")).ok();
        fs::read_to_string(folder.path().join(format!("{name}.toml"))).unwrap()
    };
    let text = drafted("table");
    for part in [
        "solution(n, roads[N](a, b, c), grid[N][K], names[N])",
        "[\"Go 1\", \"Up\"]\n'''\noutput = '''\ntrue",
    ] {
        assert!(text.contains(part), "{text}");
    }
    let text = drafted("ragged");
    assert!(
        text.contains("solution(a[N][M_i]) ") && text.contains("\"abc\""),
        "{text}"
    );
    versus_in(&folder, "new mixed mixed.txt")
        .assert_refused("line 3: a is another kind");
    versus_in(&folder, "new order order.txt")
        .assert_refused("must be the last");
    versus_in(&folder, "new short short.txt")
        .assert_refused("line 2 has 2 columns");
}
