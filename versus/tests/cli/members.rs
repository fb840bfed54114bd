//! `compare`, `growth` and `diff` on members' solutions.

use serde_json::Value;

use crate::run::{example, folder, versus_in};
use crate::tools::{PYTHON, have};

const ARRAY: &str = "input = '''\nN\na[N]\n1 ≤ N ≤ 100,000; 1 ≤ a ≤ 10^9\n'''";
const NUMBER: &str = "input = '''\nN\n1 ≤ N ≤ 1,000,000\n'''";

/// Each solution's language, its class, and its work on line 3, where `n` and
/// any array `a` have been read and `s` is to be printed.
const ON_AN_ARRAY: &[(&str, &str, &str)] = &[
    ("py", "N", "for x in a: s += x"),
    ("py", "N", "s = sum(x in seen for seen in [set(a)] for x in a)"),
    ("py", "N log N", "a.sort()"),
    ("py", "N^2", "for x in a: s += a.count(x)"),
    ("py", "N^2", "while a: s += a.pop(0)"),
    ("py", "N^2", "for x in a: s += -x in a"),
    ("py", "N^3", "s = sum(1 for x in a for y in a for z in a)"),
    (
        "java",
        "N",
        "Set<Integer> seen = new HashSet<>(); for (int x : a) if (!seen.contains(x)) seen.add(x);",
    ),
    (
        "java",
        "N log N",
        "Queue<Integer> heap = new PriorityQueue<>(); for (int x : a) heap.add(x);",
    ),
    ("java", "N log N", "Arrays.sort(a);"),
    (
        "java",
        "N^2",
        "List<Integer> seen = new ArrayList<>(); for (int x : a) if (!seen.contains(x)) seen.add(x);",
    ),
    (
        "java",
        "N^2",
        "List<Integer> all = new LinkedList<>(); for (int x : a) { all.add(x); s += all.get(all.size() / 2); }",
    ),
    (
        "java",
        "N^2 log N",
        "for (int x : a) for (int y : a) for (int k = n; k > 0; k /= 2) s += x ^ y;",
    ),
    ("cpp", "N", "for (int x : a) s += x;"),
    ("cpp", "N log N", "std::sort(a.begin(), a.end());"),
    ("cpp", "N^2", "for (int x : a) s += std::count(a.begin(), a.end(), x);"),
    (
        "c",
        "N^2",
        "for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) s += a[i] < a[j];",
    ),
];

const ON_A_NUMBER: &[(&str, &str, &str)] = &[
    ("py", "1", "s = n * (n + 1) // 2"),
    ("py", "log N", "while n: n //= 2"),
    ("py", "2^N", "for subset in range(1 << n): s += 1"),
    (
        "py",
        "N!",
        "for order in __import__('itertools').permutations(range(n)): s += 1",
    ),
    ("java", "log N", "for (; n > 0; n /= 2) s++;"),
    ("java", "N", "for (int i = 0; i < n; i++) s += i;"),
    (
        "c",
        "N log N",
        "for (int i = 1; i <= n; i++) for (int j = i; j <= n; j += i) s += j;",
    ),
    (
        "cpp",
        "2^N",
        "for (long long subset = 0; subset < 1LL << n; subset++) s += subset;",
    ),
    ("c", "none", "for (int i = 1; i * i <= n; i++) s += n % i;"),
];

fn program(extension: &str, work: &str, has_array: bool) -> String {
    let count = if has_array { "n" } else { "0" };
    match extension {
        "py" => format!("n, *a = map(int, open(0).read().split())\ns = 0\n{work}\nprint(s)"),
        "java" => format!(
            "import java.util.*; class A {{ public static void main(String[] v) {{ Scanner in = new Scanner(System.in);
             int n = in.nextInt(); int[] a = new int[{count}]; Arrays.setAll(a, i -> in.nextInt()); long s = 0;
             {work}\nSystem.out.println(s); }} }}"
        ),
        _ => {
            let (include, array) = match extension {
                "c" => ("stdio.h", "static int a[100000];".into()),
                _ => ("bits/stdc++.h", format!("std::vector<int> a({count});")),
            };
            format!(
                "#include <{include}>
                 int main() {{ int n; long long s = 0; scanf(\"%d\", &n); {array} for (int i = 0; i < {count}; i++) scanf(\"%d\", &a[i]);
                 {work}\nprintf(\"%lld\", s); }}"
            )
        }
    }
}

fn growth(problem: &str, known: &[(&str, &str, &str)]) -> Vec<Value> {
    let names: Vec<_> =
        (10..).zip(known).map(|(at, it)| format!("p_{at}.{}", it.0)).collect();
    let sources = known.iter().map(|it| program(it.0, it.2, problem == ARRAY));
    let files = names
        .iter()
        .map(String::as_str)
        .zip(sources)
        .chain([("p.toml", problem.into())]);
    let folder = folder(&files.collect::<Vec<_>>());
    let measured = versus_in(&folder, "growth p.toml . --format json").json();
    let measured = measured["solutions"].as_array().unwrap().clone();
    let classes =
        measured.iter().map(|it| it["class"].as_str().unwrap_or("none"));
    let wrong: Vec<_> = classes
        .zip(known)
        .zip(&measured)
        .filter(|((class, it), _)| *class != it.1)
        .map(|((_, it), found)| format!("{it:?} {found}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    measured
}

#[test]
fn work_in_the_library_counts_and_a_slow_solution_gets_an_estimate() {
    if have(PYTHON) {
        let measured = growth(ARRAY, &[ON_AN_ARRAY[0], ON_AN_ARRAY[3]]);
        assert_eq!(
            (&measured[0]["hot_line"], &measured[1]["hot_line"]),
            (&3.into(), &3.into())
        );
        assert_eq!(
            measured[0]["points"].as_array().unwrap().last().unwrap()["n"],
            100_000
        );
        assert!(
            measured[0]["estimated_seconds"].is_null()
                && measured[1]["estimated_seconds"].is_number()
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn known_classes_are_found_in_every_language() {
    if have(&format!("javac gcc g++ gcov {PYTHON}")) {
        growth(ARRAY, ON_AN_ARRAY);
        growth(NUMBER, ON_A_NUMBER);
    }
}

#[test]
fn copies_tie_and_a_wrong_solution_is_left_out() {
    if !have(PYTHON) {
        return;
    }
    let right = example("hanoi/right.py");
    let folder = folder(&[
        ("a.py", &right),
        ("b.py", &right),
        ("c.py", &example("hanoi/wrong_peg.py")),
    ]);
    let report =
        versus_in(&folder, "compare hanoi a.py b.py c.py --format json").json();
    let ranking = report["ranking"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["variant"], it["place"]));
    assert_eq!(ranking.collect::<Vec<_>>(), ["\"a.py\" 1", "\"b.py\" 1"]);
    assert_eq!(report["results"][0]["answer"], 1_048_575);
    assert!(report["left_out"][0]["reason"].as_str().unwrap().contains("WA"));
}

#[test]
fn a_quick_solution_is_placed_before_a_slow_one() {
    if have(PYTHON) {
        // It waits far longer than a busy machine takes to start Python.
        let slow = "import time\ntime.sleep(n // 1000 * 0.7)\ns = n";
        let folder = folder(&[
            ("p_a.py", program("py", slow, true)),
            ("p_b.py", program("py", "s = n", true)),
            ("p.toml", ARRAY.replace("100,000", "1,500")),
        ]);
        let report =
            versus_in(&folder, "compare p.toml p_a.py p_b.py --format json")
                .json();
        let ranking = report["ranking"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| format!("{} {}", row["variant"], row["place"]));
        assert_eq!(Vec::from_iter(ranking), ["\"p_b.py\" 1", "\"p_a.py\" 2"]);
    }
}

#[test]
fn diff_puts_counts_in_the_margin() {
    if have(PYTHON) {
        let folder = folder(&[
            ("a.py", program("py", ON_AN_ARRAY[0].2, true)),
            ("b.py", program("py", "s = a[0]", true)),
            ("p.toml", ARRAY.into()),
        ]);
        let out = versus_in(&folder, "diff a.py b.py --counts p.toml").ok();
        assert!(
            out.contains("200,001  for x in a") && out.contains(" 1  s = a[0]"),
            "{out}"
        );
    }
}
