//! JavaScript, Kotlin and PyPy, on standard input.

use serde_json::Value;

use crate::run::{DOUBLE, folder, versus_in};
use crate::tools::have;

/// Each one's verdict and limits, and whether batches saved it most of its runs.
fn judge(files: &[(&str, &str)], flags: &str) -> Vec<String> {
    let folder = folder(&[files, &[("p.toml", DOUBLE)]].concat());
    let report = versus_in(
        &folder,
        &format!("judge p.toml . --match * --format json {flags}"),
    )
    .json();
    let number = |it: &Value| it.as_f64().unwrap();
    let judged = report["solutions"].as_array().unwrap().iter().map(|it| {
        let batched = if number(&it["runs"]) * 2.0 < number(&it["cases"]) {
            " batched"
        } else {
            ""
        };
        let (seconds, megabytes) = (
            number(&it["time_limit_ms"]) / 1e3,
            number(&it["memory_limit_bytes"]) / 1_048_576.0,
        );
        format!(
            "{} {seconds} s {megabytes} MB{batched}",
            it["verdict"].as_str().unwrap()
        )
    });
    judged.collect()
}

#[test]
fn node_reads_standard_input_in_each_usual_way() {
    if have("node") {
        let judged = judge(&[
            ("a.js", "const path = process.platform === 'linux' ? './dev/stdin' : 'in.txt';\ntotal = globalThis.total ?? 0;
                const deep = (n) => n && deep(n - 1);\ndeep(50000);
                total += 2 * require('fs').readFileSync(path).toString(); console.log(total);"),
            ("b.js", "require('readline').createInterface({ input: process.stdin, output: process.stdout })
                .on('line', (n) => console.log(2 * n)).on('close', () => process.exit());"),
            ("c.js", "console.log(2 *"),
        ], "");
        assert_eq!(
            judged,
            ["AC 5 s 200 MB batched", "AC 5 s 200 MB batched", "CE 5 s 200 MB"]
        );
    }
}

#[test]
fn a_runtimes_own_memory_breaks_no_small_limit() {
    if !have("javac node g++") {
        return;
    }
    let folder = folder(&[
        ("p.toml", &*DOUBLE.replace("limit = 100", "limit = 2")),
        ("a.java", "class A { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }"),
        ("b.js", "console.log(2 * require('fs').readFileSync(0, 'utf8'));"),
        ("c.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }"),
        ("d.cpp", "#include <iostream>\nvolatile char all[8 << 20];
            int main() { for (auto& it : all) it = 1; int n; std::cin >> n; std::cout << 2 * n; }"),
    ]);
    let report =
        versus_in(&folder, "judge p.toml . --match * --format json").json();
    let solutions = report["solutions"].as_array().unwrap();
    let verdicts = Vec::from_iter(solutions.iter().map(|it| &it["verdict"]));
    assert_eq!(verdicts, ["AC", "AC", "AC", "MLE"]);
}

#[test]
fn each_of_a_java_batchs_runs_has_fresh_static_fields() {
    if have("javac") {
        let main = |fields: &str, total: &str| {
            format!(
                "class A {{ {fields} public static void main(String[] a) {{ {total} += 2 * new java.util.Scanner(System.in).nextInt(); System.out.println({total}); }} }}"
            )
        };
        let files = [
            (
                "a.java",
                main("static final int ONE = 1; static long sum;", "sum"),
            ),
            ("b.java", main("static final int[] SUM = {0};", "SUM[0]")),
            ("c.java", main("static class B { static int sum; }", "B.sum")),
        ];
        assert_eq!(
            judge(&files.each_ref().map(|(name, text)| (*name, &**text)), ""),
            ["AC 3 s 216 MB batched"; 3]
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_kotlin_has_javas_allowance() {
    if have("kotlinc javac") {
        let judged = judge(
            &[
                (
                    "a.kt",
                    "package 주차\nvar total = 0\nfun main() { total += 2 * readln().toInt(); println(total) }",
                ),
                (
                    "b.kt",
                    "object Main { @JvmStatic fun main(a: Array<String>) { println(listOf(1)[readln().toInt()]) } }",
                ),
                (
                    "c.kt",
                    "object Main { fun main() { println(2 * readln().toInt()) } }",
                ),
            ],
            "",
        );
        assert_eq!(
            judged,
            ["AC 3 s 216 MB batched", "RE 3 s 216 MB", "AC 3 s 216 MB batched"]
        );
    }
}

#[test]
fn another_python_can_be_chosen() {
    let file = ("a.py", "import __pypy__\nprint(2 * int(input()))");
    let folder = folder(&[file]);
    versus_in(&folder, "judge hanoi a.py --python no-such-python")
        .assert_refused("--python no-such-python");
    if have("pypy3") {
        assert_eq!(judge(&[file], "--python pypy3"), ["AC 5 s 328 MB batched"]);
    }
}

#[test]
fn each_language_has_a_deep_stack_and_a_long_of_64_bits() {
    if !have("node g++") {
        return;
    }
    let folder = folder(&[
        ("p.toml", "[[sample]]\ninput = '100000'\noutput = '10000000000'"),
        (
            "a.js",
            "const n = +require('fs').readFileSync(0, 'utf8');
            const sum = (k) => k && n + sum(k - 1); console.log(sum(n));",
        ),
        (
            "b.cpp",
            "#include <cstdio>\nint main() { long n; scanf(\"%ld\", &n); printf(\"%ld\", n * n); }",
        ),
    ]);
    versus_in(&folder, "judge p.toml a.js b.cpp").ok();
}
