//! Situations in which it would be easy to say a false thing of a solution.

use serde_json::{Value, json};

use crate::run::{Done, folder, versus_in};
use crate::tools::{PYTHON, have};

const SQUARE: &str =
    "input = \"N\\n1 ≤ N ≤ 9\"\n[[sample]]\ninput = '2'\noutput = '4'";
const RIGHT: &str = "print(int(input()) ** 2)";

const FIRST: &str = "input = \"first(a[N])\\n1 ≤ N ≤ 2000; 1 ≤ a ≤ 9\"\n[[sample]]\ninput = '[3, 1]'\noutput = '3'";

/// Runs a command on a problem, and on the files whose names begin with `p`.
fn run(command: &str, problem: &str, files: &[(&str, &str)]) -> Done {
    let folder = folder(&[files, &[("p.toml", problem)]].concat());
    versus_in(&folder, &format!("{command} p.toml . --match p*"))
}

fn judge(problem: &str, files: &[(&str, &str)]) -> Vec<Value> {
    let mut report = run("judge --format json", problem, files).json();
    serde_json::from_value(report["solutions"].take()).unwrap()
}

fn verdicts(judged: &[Value]) -> String {
    Vec::from_iter(
        judged.iter().map(|one| one["verdict"].as_str().unwrap_or("-")),
    )
    .join(" ")
}

#[test]
fn a_checker_or_a_validator_that_raises_is_named_unless_it_meant_to() {
    if !have(PYTHON) {
        return;
    }
    let with = |key: &str, program: &str| {
        let files = [
            ("r.py", RIGHT),
            ("own.py", program),
            ("p.py", "print(2 * int(input()))"),
        ];
        run(
            "judge",
            &format!("reference = 'r.py'\n{key} = 'own.py'\n{SQUARE}"),
            &files,
        )
    };
    let checker = "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n  ";
    with("checker", &format!("{checker}[][0]"))
        .assert_refused("the checker own.py fails");
    assert_eq!(with("checker", &format!("{checker}assert False")).code, 1);
    let is_told = |how: &str| {
        let validator = format!("if int(input()) != 2: {how}");
        with("validator", &validator).ok().contains("The validator crashed")
    };
    assert_eq!(["[][0]", "raise ValueError"].map(is_told), [true, false]);
}

#[test]
fn a_checker_is_not_blamed_for_failing_on_a_solutions_answer() {
    if !have(PYTHON) {
        return;
    }
    let files = [
        (
            "own.py",
            "import sys\n_, got, right = (open(it).read().split() for it in sys.argv[1:])\nsys.exit(3 if not right else got != right)",
        ),
        ("r.py", RIGHT),
        ("p1.py", "n = int(input())\nif n != 7: print(n * n)"),
        ("p2.py", "n = int(input())\nprint(n * n)"),
    ];
    let problem = format!("checker = 'own.py'\n{SQUARE}");
    assert_eq!(verdicts(&judge(&problem, &files)), "DISPUTED DISPUTED");
    let problem = format!("reference = 'r.py'\n{problem}");
    assert_eq!(verdicts(&judge(&problem, &files)), "WA AC");
}

#[test]
fn a_reference_that_stands_alone_is_doubted_before_all_else() {
    if have(PYTHON) {
        let files = [
            ("r.py", "print(2 * int(input()))"),
            ("p1.py", RIGHT),
            ("p2.py", "n = int(input())\nprint(n * n)"),
        ];
        let out = run("judge --trust r.py", SQUARE, &files).out;
        assert!(
            out.starts_with("The reference may be wrong: 2 unlike"),
            "{out}"
        );
    }
}

#[test]
fn an_ac_from_the_samples_alone_says_so() {
    if have(PYTHON) {
        let files = [("p1.py", "print(4)"), ("p2.py", "# mine\nprint( 4 )")];
        let out = run("judge", SQUARE, &files).ok();
        assert!(out.contains("samples only") && out.contains("trust"), "{out}");
        // Advice is for the terminal, and not for the post.
        let review = run("review", SQUARE, &files);
        assert!(review.err.contains("--trust"), "{}", review.err);
        let post = review.ok();
        assert!(post.contains("samples only") && !post.contains("--trust"));
        let judged = judge(&format!("extra_time = false\n{SQUARE}"), &files);
        let fields = ["verdict", "basis", "time_limit_ms"]
            .map(|field| judged[0][field].clone());
        assert_eq!(fields, [json!("AC"), json!("samples"), json!(2000.0)]);
    }
}

#[test]
fn only_measured_memory_convicts_a_jvm() {
    if have("javac") {
        let array = |megabytes: u32| {
            format!("class A {{ public static void main(String[] v) {{
            byte[] all = new byte[{megabytes} << 20]; System.out.println(4 + all[9]); }} }}")
        };
        let problem =
            "memory_limit = 92\n[[sample]]\ninput = '2'\noutput = '4'";
        assert_eq!(
            verdicts(&judge(
                problem,
                &[("p1.java", &array(140)), ("p2.java", &array(201))]
            )),
            "AC MLE"
        );
    }
}

#[test]
fn a_samples_stray_space_is_dropped_and_a_drawings_spaces_count() {
    if have(PYTHON) {
        let problem = "input = \"S\\nS matches [a-z]{1,9}\"\n[[sample]]\ninput = 'ab '\noutput = \" 2\\n*\"";
        let judged = judge(
            problem,
            &[
                ("p1.py", "print('', len(input()), end='\\n*')"),
                ("p2.py", "print(len(input()), end='\\n*')"),
            ],
        );
        assert_eq!(
            (verdicts(&judged), &judged[1]["layout_only"]),
            ("AC WA".into(), &json!(true))
        );
    }
}

#[test]
fn last_decimals_get_a_hint_about_tolerance() {
    if have(PYTHON) {
        let judged = judge(
            "[[sample]]\ninput = '3'\noutput = '0.333'",
            &[("p1.py", "print(1 / 3)"), ("p2.py", "print(0.5)")],
        );
        assert!(
            judged[0]["hint"].as_str().unwrap().contains("tolerance")
                && judged[1]["hint"].is_null()
        );
    }
}

#[test]
fn a_class_solution_gets_what_leetcode_gives() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    let python = |body: &str| {
        format!(
            "class Solution:\n  def first(self, a: List[int]) -> int:\n    return {body}"
        )
    };
    let judged = judge(
        FIRST,
        &[
            (
                "p1.py",
                &python(
                    "mode(a[:1]) + pow(2, 2, 2) + bisect.bisect([], 0) + len(Counter())",
                ),
            ),
            ("p2.py", &python("self.first(a[:-1]) if a[1:] else a[0]")),
            (
                "p3.java",
                "class Solution { int first(int[] a) { Pair<Integer, int[]> pair = new Pair<>(a[0], a); return pair.getKey(); } }",
            ),
            (
                "p4.cpp",
                "class Solution { public: int first(vector<int>& a) { return a[0uz] + string().contains('x'); } };",
            ),
            ("p5.py", &format!("import atcoder\n{}", python("a[0]"))),
            ("p6.js", "var first = function (a) { return _.head(a); };"),
        ],
    );
    assert_eq!(verdicts(&judged), "AC AC AC AC - -");
    assert!(
        judged[3]["note"].is_null()
            && judged[5]["note"].as_str().unwrap().contains("lodash")
    );
}

#[test]
fn what_a_function_prints_is_thrown_away_and_bounded() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    let judged = judge(
        FIRST,
        &[
            (
                "p1.py",
                "def first(a):\n  for x in a * 9: print(a)\n  return a[0]",
            ),
            (
                "p2.java",
                "class A { int first(int[] a) { System.out.println(a); return a[0]; } }",
            ),
            (
                "p3.cpp",
                "#include <iostream>\nint first(std::vector<int> a) { std::cout << 1; return a[0]; }",
            ),
            ("p4.js", "function first(a) { console.log(a); return a[0]; }"),
            ("p5.py", "def first(a):\n  while True: print('x' * 99999)"),
            ("p6.py", "def first(a):\n  return a[0]"),
        ],
    );
    assert_eq!(verdicts(&judged), "AC AC AC AC OLE AC");
    let prints = judged.iter().map(|one| {
        one["note"].as_str().is_some_and(|note| note.contains("prints"))
    });
    assert_eq!(Vec::from_iter(prints), [true, true, true, true, true, false]);
}

#[test]
fn a_wait_that_a_solution_asks_for_is_its_time() {
    if have(PYTHON) {
        let problem = "[[sample]]\ninput = '2'\noutput = '4'";
        let sleeper = [("p.py", "import time\ntime.sleep(1.4)\nprint(4)")];
        assert!(
            run("judge --time-limit 0.5", problem, &sleeper)
                .out
                .contains("TLE")
        );
    }
}

#[test]
fn an_input_that_the_limit_on_size_cuts_is_said_to_be() {
    let folder =
        folder(&[("p.toml", r#"input = "N\nN lines: \"\"\n1 ≤ N ≤ 10^9""#)]);
    let says = |size: &str| {
        versus_in(&folder, &format!("gen p.toml --size {size}"))
            .err
            .contains("3 million")
    };
    assert!(says("1000000000") && !says("1000"));
}

#[test]
fn new_says_what_it_cannot_take_from_competitive_companion() {
    let sent = |name: &str, more: Value| {
        let mut sent = json!({ "name": name, "tests": [{ "input": "1", "output": "2" }, { "input": "", "output": "" }] });
        sent.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        sent.to_string()
    };
    let folder = folder(&[
        (
            "week/.cph/.a.py_1f.prob",
            sent(
                "A",
                json!({ "input": { "type": "file" }, "batch": { "size": 6 } }),
            ),
        ),
        ("b.json", sent("B", json!({}))),
        ("c.json", sent("C", json!({ "interactive": true }))),
    ]);
    let done = versus_in(&folder, "new a week");
    for said in [
        "reads or writes files",
        "batch of 6",
        "test 2 has no output",
        "wrote a.toml",
    ] {
        assert!(done.err.contains(said), "{}", done.err);
    }
    versus_in(&folder, "new b week b.json")
        .assert_refused("one problem's file");
    versus_in(&folder, "new c c.json").assert_refused("interactive");
}
