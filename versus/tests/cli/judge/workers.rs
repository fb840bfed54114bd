//! A warm worker hides nothing that a fresh process would show.

use serde_json::Value;

use super::column;
use crate::run::judged;
use crate::tools::{PYTHON, have};

/// It asks for N. Only the small inputs have N = 7, and only the large N > 5,000.
const COUNT: &str = "time_limit = 1
memory_limit = 100
reference = 'ref.py'
input = '''\nN\na[N]\n1 ≤ N ≤ 9,000; 1 ≤ a ≤ 9\n'''
[[sample]]\ninput = \"1\\n1\"\noutput = '1'";

/// Solutions that read `n`, and then do as they are told.
fn solutions(flags: &str, works: &[(&str, &str)]) -> Vec<Value> {
    let sources = works.iter().enumerate().map(|(at, (extension, work))| {
        let text = match *extension {
            "py" => format!("n = int(input())\n{work}"),
            "js" => format!("const n = parseInt(require('fs').readFileSync(0, 'utf8'));\n{work}"),
            "c" => format!(
                "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint n;\nint main() {{ scanf(\"%d\", &n); {work} }}"
            ),
            _ => format!(
                "class A {{ public static void main(String[] a) throws Exception {{ int n = new java.util.Scanner(System.in).nextInt(); {work} }} }}"
            ),
        };
        (format!("p{at}.{extension}"), text)
    });
    let sources = Vec::from_iter(sources);
    let files = sources.iter().map(|(name, text)| (&**name, &**text));
    let files = Vec::from_iter(files.chain([("ref.py", "print(input())")]));
    let report = judged(&format!("--shrink-time 0.01 {flags}"), COUNT, &files);
    report["solutions"].as_array().unwrap().clone()
}

#[test]
fn no_case_sees_what_an_earlier_one_left() {
    if !have(&format!("gcc node {PYTHON}")) {
        return;
    }
    let works = [
        (
            "py",
            "import atexit\nprint(n)\nif n == 7: atexit.register(print, 'bye')",
        ),
        (
            "py",
            "import os\nif n != 7: open('memo', 'w').close()\nprint(n * os.path.exists('memo'))",
        ),
        (
            "py",
            "import threading, time\nlate = lambda: time.sleep(0.2) or print(n)\nthreading.Thread(target=late, daemon=True).start() if n == 7 else print(n)",
        ),
        (
            "py",
            "from decimal import getcontext\nif n != 7: getcontext().prec = 50\nprint(n * (getcontext().prec == 50))",
        ),
        ("py", "import math\nif n != 7: math.e = 1\nprint(n * math.e)"),
        (
            "js",
            "console.log(n); process.on('exit', () => n == 7 && console.log('bye'));",
        ),
        (
            "c",
            "if (n != 7) fopen(\"memo\", \"w\"); printf(\"%d\", fopen(\"memo\", \"r\") ? n : 0);",
        ),
    ];
    assert_eq!(column(&solutions("", &works), "verdict"), ["WA"; 7].join(" "));
}

#[test]
#[ignore = "slow; run with --ignored"]
fn nor_does_a_case_on_the_jvm() {
    if have(&format!("javac {PYTHON}")) {
        let work = "if (n != 7) System.setProperty(\"seen\", \"true\"); System.out.println(Boolean.getBoolean(\"seen\") ? n : 0);";
        assert_eq!(column(&solutions("", &[("java", work)]), "verdict"), "WA");
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_one_that_is_right_but_slow_is_seen_in_each_language() {
    if !have(&format!("javac gcc node {PYTHON}")) {
        return;
    }
    // Each waits on large inputs only.
    let works = [
        ("java", "if (n > 5000) Thread.sleep(1500); System.out.println(n);"),
        ("py", "__import__('time').sleep(1.5 * (n > 5000)); print(n)"),
        (
            "js",
            "for (const end = Date.now() + 1500; n > 5000 && Date.now() < end; ); console.log(n);",
        ),
        ("c", "if (n > 5000) sleep(2); printf(\"%d\", n);"),
    ];
    assert_eq!(
        column(&solutions("--time-limit 1", &works), "verdict"),
        "TLE TLE TLE TLE"
    );
}

#[test]
fn one_that_is_too_large_is_seen_in_each_language() {
    if !have(&format!("javac gcc node {PYTHON}")) {
        return;
    }
    // Java's array fits in its heap, but not beside the JVM itself.
    let works = [
        (
            "java",
            "byte[][] all = new byte[n > 5000 ? 85 : 0][1 << 20]; System.out.println(n);",
        ),
        ("py", "all = bytearray(b'x') * (n > 5000 and 110 << 20); print(n)"),
        (
            "js",
            "new Uint8Array(n > 5000 ? 110 << 20 : 0).fill(1); console.log(n);",
        ),
        (
            "c",
            "static volatile char all[110 << 20]; for (int at = 0; n == 7 && at < sizeof all; at += 4096) all[at] = 1; printf(\"%d\", n);",
        ),
    ];
    assert_eq!(
        column(&solutions("--memory-limit 100", &works), "verdict"),
        "MLE MLE MLE MLE"
    );
}

#[test]
fn large_inputs_start_no_jvm_each() {
    if have(&format!("javac {PYTHON}")) {
        // No machine is so busy as to bring it near this limit.
        let solution = &solutions(
            "--time-limit 60",
            &[("java", "System.out.println(n);")],
        )[0];
        assert!(
            solution["verdict"] == "AC" && solution["runs"].as_u64() <= Some(3),
            "{solution}"
        );
    }
}
