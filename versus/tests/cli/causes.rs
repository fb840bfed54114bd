//! A defect is named where it is the cause of a failure, and nowhere else.

use serde_json::{Value, json};

use crate::run::judged;
use crate::tools::{PYTHON, have};

const PRODUCT: &str = "input = \"A B\\n1 ≤ A, B ≤ 10^6\"\n[[sample]]\ninput = '2 3'\noutput = '6'";
const RIGHT: &str = "a, b = map(int, input().split())\nprint(a * b)";

/// Each body is on line 3, and the result is each file's cause.
fn causes(extension: &str, bodies: &[&str]) -> Vec<Value> {
    let all = whole_causes(extension, bodies).into_iter();
    all.map(|cause| json!([cause["kind"], cause["line"], cause["operation"]]))
        .collect()
}

fn whole_causes(extension: &str, bodies: &[&str]) -> Vec<Value> {
    let source = |body| match extension {
        "java" => format!(
            "class M {{ public static void main(String[] x) {{\njava.util.Scanner s = new java.util.Scanner(System.in); int a = s.nextInt(), b = s.nextInt(); long r = (long) a * b;\n{body}\nSystem.out.println(r); }} }}"
        ),
        _ => format!(
            "#include <stdio.h>\nint main() {{ int a, b; scanf(\"%d %d\", &a, &b); long long r = 1LL * a * b;\n{body}\nprintf(\"%lld\", r); }}"
        ),
    };
    let sources = Vec::from_iter(
        bodies
            .iter()
            .enumerate()
            .map(|(at, body)| (format!("p{at}.{extension}"), source(body))),
    );
    let files = sources
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .chain([("r.py", RIGHT)]);
    let report = judged(
        "--trust r.py --shrink-time 0.3",
        PRODUCT,
        &Vec::from_iter(files),
    );
    let all = report["solutions"].as_array().unwrap().iter();
    all.map(|one| {
        assert_ne!(one["verdict"], "AC", "{one}");
        one["cause"].clone()
    })
    .collect()
}

#[test]
fn java_overflows_casts_and_boxes_are_named_but_a_hash_is_not() {
    if have(&format!("{PYTHON} javac")) {
        let bodies = [
            "r = a * b;",
            "int n = 0; n += r; r = Math.max(n, 0);",
            "Integer c = a, d = a + 0; if (c != d) r++;",
            "int h = a; for (int i = 0; i < 9; i++) h = h * 31 + b; if (a > 999 && h != 1) r++;",
        ];
        let wanted = [
            json!(["overflow", 3, "*"]),
            json!(["overflow", 3, "cast"]),
            json!(["identity", 3, "=="]),
            json!([null, null, null]),
        ];
        assert_eq!(causes("java", &bodies), wanted);
    }
}

#[test]
fn native_overflows_indices_and_unset_variables_are_named_but_a_hash_is_not() {
    if have(&format!("{PYTHON} g++")) && cfg!(target_os = "linux") {
        let bodies = [
            "volatile int n = a * b; r = n;",
            "static int seen[9]; seen[a < 999 ? 0 : a * 999] = 1; r += seen[b % 8 + 1];",
            "int h = a; for (int i = 0; i < 9; i++) h = h * 31 + b; if (a > 999 && h != 1) r++;",
        ];
        let found = causes("cpp", &bodies);
        assert_eq!(
            found,
            [
                json!(["overflow", 3, "*"]),
                json!(["index", 3, "[]"]),
                json!([null, null, null])
            ]
        );
        let unset = "int more; if (a < 999) more = 0; else if (b < 0) more = a; if (b < 0) puts(\"\"); r += a < 999 ? 0 : more;";
        assert_eq!(
            causes("c", &[bodies[0], unset]),
            [json!(["overflow", 3, "*"]), json!(["unset", 3, "read"])]
        );
    }
}

#[test]
fn runs_that_overflow_alike_do_not_outvote_a_right_one() {
    if !have(&format!("{PYTHON} javac")) {
        return;
    }
    let problem = "input = \"area(a, b)\\n1 ≤ a, b ≤ 10^6\"\n[[sample]]\ninput = \"2\\n3\"\noutput = '6'";
    let files = [
        ("p1.java", "class A { long area(int a, int b) { return a * b; } }"),
        (
            "p2.java",
            "class B { long area(int a, int b) {\nint c = b;\nc *= a;\nreturn c; } }",
        ),
        ("p3.py", "def area(a, b):\n    return a * b"),
    ];
    let report = judged("--shrink-time 0.3", problem, &files);
    let rows = [0, 1, 2].map(|at| {
        json!([
            report["solutions"][at]["verdict"],
            report["solutions"][at]["cause"]["line"]
        ])
    });
    assert_eq!(
        rows,
        [json!(["DISPUTED", 1]), json!(["DISPUTED", 3]), json!(["AC", null])]
    );
}

#[test]
fn a_trace_names_the_members_own_file() {
    if have(&format!("{PYTHON} javac g++")) {
        let files = [
            (
                "p 가.java",
                "class A { public static void main(String[] x) {\nx[0] = null; } }",
            ),
            ("p나.py", "\n[][0]"),
            ("p다.cpp", "\nint main() { x; }"),
        ];
        let report = judged("--shrink-time 0.1", PRODUCT, &files);
        for (at, place) in ["(p 가.java:2)", "\"p나.py\", line 2", "p다.cpp:2:"]
            .into_iter()
            .enumerate()
        {
            let errors = report["solutions"][at]["errors"].as_str().unwrap();
            assert!(errors.contains(place), "{errors}");
        }
    }
}

#[test]
fn only_the_lines_that_must_be_mended_are_named() {
    if !have(&format!("{PYTHON} javac gcc")) || cfg!(windows) {
        return;
    }
    let idle = "int idle = a * b;\nint used = b * a; r = used;";
    let both = "int one = a * b;\nint two = b * a; r = one; r += two; r /= 2;";
    // Or else GCC would reuse the wide product.
    let lines = |extension, int| {
        let bodies = [idle, both].map(|body| body.replace("int ", int));
        let found = whole_causes(extension, &[&bodies[0], &bodies[1]]);
        Value::from_iter(found.iter().map(|cause| cause["lines"].clone()))
    };
    assert_eq!(lines("java", "int "), json!([[4], [3, 4]]));
    assert_eq!(lines("c", "volatile int "), json!([[4], [3, 4]]));
    let boxes = "Integer c = a, d = a + 0; if (c == d) b++;\nLong e = r, f = r + 0; if (e != f) r++;";
    assert_eq!(whole_causes("java", &[boxes])[0]["lines"], json!([4]));
}

#[test]
fn a_sum_that_is_printed_as_an_int_has_its_cause_and_no_voice() {
    if have(&format!("{PYTHON} gcc")) && !cfg!(windows) {
        let source = |product| {
            format!(
                "#include <stdio.h>\nint main() {{ int a, b; scanf(\"%d %d\", &a, &b);\nprintf(\"%d\\n\", {product}); }}"
            )
        };
        let (one, other) = (source("a * b"), source("(a + 0) * b"));
        let files = [("r.py", RIGHT), ("p1.c", &one), ("p2.c", &other)];
        let report = judged("--trust r.py --shrink-time 0.1", PRODUCT, &files);
        assert_eq!(report["solutions"][0]["cause"]["line"], 3);
        assert_eq!(report["doubts"], json!([]));
    }
}

#[test]
fn a_wrong_solution_that_is_too_slow_as_well_is_told_both() {
    if have(PYTHON) {
        let problem = "reference = 'r.py'\ninput = \"N\\na[N]\\n1 ≤ N ≤ 20000; 1 ≤ a ≤ 10^6\"";
        let wrong =
            "n = int(input())\nwhile n > 15000: pass\nprint(n + (n == 3))";
        let files = [("r.py", "print(input())"), ("p.py", wrong)];
        let own = &judged("--time-limit 0.4", problem, &files)["solutions"][0];
        assert_eq!(
            [&own["verdict"], &own["also_too_slow"]],
            [&json!("WA"), &json!(true)]
        );
    }
}
