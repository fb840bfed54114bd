//! Nothing is said of a solution that its runs do not bear out.

use super::{column, edited, judge, text};
use crate::run::{example, folder, versus_in};
use crate::tools::{PYTHON, have};

#[test]
fn a_cause_needs_a_sign_in_the_source() {
    if !have(PYTHON) {
        return;
    }
    let stiff = edited(&example("log/right.py"), "not upright", "upright");
    let folder = folder(&[("a.py", stiff)]);
    let done = versus_in(&folder, "judge log a.py");
    let said = done.out.replace('\n', " ");
    assert!(
        said.contains("the log never turns")
            && said.contains("No known mistake"),
        "{said}"
    );
    assert!(!said.contains("visited"), "{said}");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn java_is_named_on_its_sign_and_loses_its_buffer_at_exit() {
    if !have("javac") {
        return;
    }
    let right = example("log/Right.java");
    let flat = right
        .replace("[][][]", "[][]")
        .replace("[n][n][2]", "[n][n]")
        .replace("][start[2]]", "]")
        .replace("][o]", "]")
        .replace("][o ^ 1]", "]");
    let lost = edited(
        &right,
        "System.out.println(search(find('B'), find('E')));",
        "try (java.io.PrintWriter out = new java.io.PrintWriter(System.out)) {
           out.println(search(find('B'), find('E')));
           if (Math.floorMod(java.util.Arrays.deepHashCode(board), 401) == 7) System.exit(0);
         }",
    );
    let solutions = judge(
        "log --shrink-time 0.1",
        &[("flat.java", flat), ("lost.java", lost)],
    );
    assert_eq!(column(&solutions, "verdict"), "WA WA");
    assert_eq!(
        column(&solutions, "diagnosis"),
        "visited-without-orientation -"
    );
}

#[test]
fn a_file_that_is_not_the_cause_gets_no_hint() {
    if !have(PYTHON) {
        return;
    }
    let wrong = example("hanoi/right.py").replace("2**disks - 1", "disks + 8");
    let guarded =
        "import os, sys\nif os.path.exists('in'): sys.stdin = open('in')\n";
    let own = "def open(door): pass\nopen('sesame')\nprint(5)";
    let solutions = judge(
        "hanoi",
        &[("a.py", &*format!("{guarded}{wrong}")), ("b.py", own)],
    );
    assert_eq!(column(&solutions, "verdict"), "WA WA");
    assert_eq!(column(&solutions, "hint"), "- -");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_rare_fault_is_found_behind_a_layout_or_by_chance() {
    if !have(PYTHON) {
        return;
    }
    let printing = |what: &str| {
        edited(
            &example("log/right.py"),
            "print(search(sys.stdin.read().split()[1:]))",
            what,
        )
    };
    let spaced = printing(
        "rows = sys.stdin.read().split()[1:]\nprint('', search(rows) + (int(''.join(rows), 16) % 401 == 7))",
    );
    let flaky = printing(
        "import os\nprint(search(sys.stdin.read().split()[1:]) + (os.urandom(1) < b'\\2'))",
    );
    let solutions =
        judge("log --shrink-time 0.1", &[("a.py", spaced), ("b.py", flaky)]);
    assert_eq!(column(&solutions, "verdict"), "WA WA");
    assert_eq!(solutions[0]["layout_only"], false);
    // The second run is wrong too once in 128 times, but never a pitfall.
    assert!(solutions[1]["diagnosis"].is_null());
}

#[test]
fn a_huge_message_keeps_its_cause() {
    if !have(PYTHON) {
        return;
    }
    let solutions =
        judge("hanoi", &[("a.py", "raise ValueError('x' * 5_000_000)")]);
    let errors = text(&solutions[0], "errors");
    assert!(
        errors.contains("ValueError: xxx") && errors.len() < 1000,
        "{errors}"
    );
    assert!(
        solutions[0]["startup_ms"].as_f64()
            <= solutions[0]["slowest_ms"].as_f64()
    );
}
