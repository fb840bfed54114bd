//! Each verdict, in each language.

use super::{column, edited, judge, text};
use crate::run::example;
use crate::tools::{PYTHON, have};

const QUICK: &str = "hanoi --shrink-time 0.1 --memory-limit 128";

#[test]
#[ignore = "slow; run with --ignored"]
fn python_gets_every_verdict() {
    if !have(PYTHON) {
        return;
    }
    let solutions = judge(
        QUICK,
        &[
            ("ce.py", "def f(:"),
            ("tle.py", "import time; time.sleep(99)"),
            ("mle.py", "a = [bytes([1]) * 2**20 for _ in range(400)]"),
            ("ole.py", "while True: print('x' * 999)"),
            ("re.py", "print(1); print('1 3'); raise SystemExit(3)"),
            ("wa.py", "print(7)"),
            ("ac.py", &example("hanoi/right.py")),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "CE TLE MLE OLE RE WA AC");
    assert_eq!(column(&solutions, "diagnosis"), "- - - - - - -");
    let example = serde_json::json!({ "input": "1\n", "expected": "1\n1 3\n", "got": "7\n" });
    assert_eq!(
        solutions[5]["counterexample"].to_string().replace("\\r", ""),
        example.to_string()
    );
    assert!(solutions[6]["counterexample"].is_null());
}

#[test]
#[ignore = "slow; run with --ignored"]
fn java_gets_every_verdict() {
    if !have("javac") {
        return;
    }
    let main = |body| {
        format!(
            "class A {{ public static void main(String[] a) {{ {body} }} }}"
        )
    };
    let solutions = judge(
        QUICK,
        &[
            ("ce.java", main("int x = \"\";")),
            ("tle.java", main("while (true) {}")),
            ("mle.java", main("System.out.println(new long[1 << 26].length);")),
            (
                "ole.java",
                main("while (true) System.out.println(new char[999]);"),
            ),
            ("re.java", main("System.out.println(a[0]);")),
            ("wa.java", main("System.out.println(7);")),
            ("ac.java", example("hanoi/Right.java")),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "CE TLE MLE OLE RE WA AC");
    assert!(text(&solutions[4], "errors").contains("IndexOutOfBounds"));
}

#[test]
fn c_cpp_and_rust_are_built_and_judged() {
    if !have("gcc g++ rustc") {
        return;
    }
    let right =
        edited(&example("hanoi/wrong_count.cpp"), "std::pow(2, n)", "(1 << n)");
    let solutions = judge(
        QUICK,
        &[
            ("ce.cpp", "int main() { return x; }"),
            (
                "mle.cpp",
                "volatile char a[1 << 28]; int main() { for (auto& c : a) c = 1; }",
            ),
            ("re.c", "int main(void) { return *(volatile int*)0; }"),
            ("wa.rs", "fn main() { println!(\"7\"); }"),
            ("ac.cpp", &right),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "CE MLE RE WA AC");
    // The judge holds far more than this, and none of it is the child's.
    assert!(solutions[4]["peak_memory_bytes"].as_u64().unwrap() < 12 << 20);
}

#[test]
fn only_line_ends_are_forgiven() {
    if !have(PYTHON) {
        return;
    }
    let printing = |how: &str| {
        let raw = format!(
            "import sys\ntext = f'{{2**disks - 1}}\\n' + h(disks, 1, 3, 2)\nsys.stdout.buffer.write(({how}).encode())\n#"
        );
        let source =
            edited(&example("hanoi/right.py"), "print(2**disks - 1)", &raw);
        edited(&source, "disks <= 20", "False")
    };
    let solutions = judge(
        QUICK,
        &[
            ("crlf.py", printing(r"text.replace('\n', ' \r\n').rstrip()")),
            ("empty_line.py", printing(r"text + '\n'")),
            ("one_line.py", printing(r"text.replace('\n', ' ')")),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "AC AC WA");
    assert!(solutions[0]["note"].is_null());
    assert!(text(&solutions[1], "note").contains("empty line"));
    assert_eq!(solutions[2]["layout_only"], true);
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_flood_of_errors_and_unread_input_block_nothing() {
    if !have(PYTHON) {
        return;
    }
    let flood = "import sys\nsys.stderr.write('x' * 9_000_000)\ndisks = int(sys.stdin.read())";
    let noisy =
        edited(&example("hanoi/right.py"), "disks = int(input())", flood);
    assert_eq!(
        column(&judge("hanoi", &[("noisy.py", noisy)]), "verdict"),
        "AC"
    );
    assert_eq!(
        column(&judge("log", &[("deaf.py", "print(0)")]), "verdict"),
        "WA"
    );
}
