//! `compare` and `diff` on members' solutions.

use crate::run::{example, folder, versus_in};
use crate::tools::{PYTHON, have};

const ARRAY: &str = "input = '''\nN\na[N]\n1 ≤ N ≤ 100,000; 1 ≤ a ≤ 10^9\n'''";

fn program(work: &str) -> String {
    format!("n, *a = map(int, open(0).read().split())\ns = 0\n{work}\nprint(s)")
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
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_quick_solution_is_placed_before_a_slow_one() {
    if have(PYTHON) {
        // It waits far longer than a busy machine takes to start Python.
        let slow = "import time\ntime.sleep(n // 1000 * 0.7)\ns = n";
        let folder = folder(&[
            ("p_a.py", program(slow)),
            ("p_b.py", program("s = n")),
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
#[ignore = "slow; run with --ignored"]
fn for_a_release_an_input_that_is_far_costlier_for_one_is_timed() {
    if have(PYTHON) {
        let slow = "import time\ntime.sleep(2 * (n > 1400 and max(a) == 1))";
        let folder = folder(&[
            ("p_a.py", program(slow)),
            ("p_b.py", program("")),
            ("p.toml", ARRAY.replace("100,000", "1,500")),
        ]);
        let report = versus_in(
            &folder,
            "compare p.toml p_a.py p_b.py --format json --all-inputs",
        )
        .json();
        let results = report["results"].as_array().unwrap().iter();
        let costliest = results.filter(|row| row["input"] == "costliest");
        let rows = costliest
            .map(|row| format!("{} {}", row["variant"], row["fastest"]));
        assert_eq!(
            Vec::from_iter(rows),
            ["\"p_b.py\" true", "\"p_a.py\" false"]
        );
    }
}

#[test]
fn diff_puts_counts_in_the_margin() {
    if have(PYTHON) {
        let folder = folder(&[
            ("a.py", program("for x in a: s += x")),
            ("b.py", program("s = a[0]")),
            ("p.toml", ARRAY.into()),
        ]);
        let out = versus_in(&folder, "diff a.py b.py --counts p.toml").ok();
        assert!(
            out.starts_with("Steps at N = 1563: 5,258 for a.py")
                && out.contains("3,126  for x in a")
                && out.contains(" 1  s = a[0]"),
            "{out}"
        );
    }
}

#[test]
fn solutions_in_dispute_are_timed_and_not_called_wrong() {
    if !have(PYTHON) {
        return;
    }
    let folder = folder(&[
        ("p_a.py", "print(int(input()) % 3)"),
        ("p_b.py", "print(abs(int(input())) % 3)"),
        ("p.toml", "input = '''\nN\n-9 ≤ N ≤ 9\n'''"),
    ]);
    let judged = versus_in(&folder, "judge p.toml p_a.py p_b.py").out;
    assert!(judged.contains("DISPUTED"), "{judged}");
    let report =
        versus_in(&folder, "compare p.toml p_a.py p_b.py --format json").json();
    assert_eq!(report["ranking"].as_array().unwrap().len(), 2);
    assert_eq!(report["left_out"], serde_json::json!([]));
}
