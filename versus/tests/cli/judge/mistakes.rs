//! Known mistakes are named; new ones are caught and get no name.

use super::{column, edited, judge, text};
use crate::run::{BINARY, command, example, finish, versus};
use crate::tools::{PYTHON, have};

/// One-line changes to `right.cpp` that no pitfall makes.
const PLANTED: [(&str, &str); 10] = [
    ("r < n && c >= 0", "r < n - 1 && c >= 0"),
    ("c >= 0 && c < n", "c > 0 && c < n"),
    ("board[r][c] != '1'", "board[r][c] != '1' && board[r][c] != 'B'"),
    ("fits(r + 1, c, 0)", "fits(r + 1, c, 0) && is_free(r + 2, c)"),
    ("fits(r - 1, c, 0) &&", "is_free(r - 1, c) && is_free(r - 1, c + 1) &&"),
    ("int d = 0; d < 4", "int d = 0; d < 4 - (o && r == 1)"),
    ("reach(r, c, 1 - o, count + 1)", "reach(r, c, 1 - o, count + 1 + o)"),
    ("int steps[50]", "unsigned char steps[50]"),
    ("char board[50][52]", "char board[50][49]"),
    ("queue.front() == goal)", "queue.front() == goal && count < 1000)"),
];

#[test]
#[ignore = "slow; run with --ignored"]
fn planted_mistakes_are_caught_and_not_misnamed() {
    if !have("g++") {
        return;
    }
    let right = example("log/right.cpp");
    let names: Vec<_> =
        (0..PLANTED.len()).map(|at| format!("{at}.cpp")).collect();
    let sources = PLANTED.iter().map(|(old, new)| edited(&right, old, new));
    let files: Vec<_> = names.iter().map(String::as_str).zip(sources).collect();
    for solution in judge("log --shrink-time 0.2", &files) {
        assert_eq!(solution["verdict"], "WA", "{solution}");
        assert!(solution["diagnosis"].is_null(), "{solution}");
        let example = &solution["counterexample"];
        assert_eq!(
            versus("solve log", text(example, "input")).ok(),
            example["expected"]
        );
    }
}

#[test]
fn an_unnamed_mistake_shrinks_to_one_tree_on_the_smallest_board() {
    if !have("g++") {
        return;
    }
    let solutions = judge(
        "log --shrink-time 99",
        &[("a.cpp", example("log/wrong_corner.cpp"))],
    );
    let input = text(&solutions[0]["counterexample"], "input");
    assert_eq!((&input[..2], input.matches('1').count()), ("4\n", 1));
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_rare_mistake_does_not_slip_through_a_batch() {
    if !have(&format!("javac {PYTHON}")) {
        return;
    }
    // Each is wrong on about one small board in 400, for no reason at all.
    let java = edited(
        &example("log/Right.java"),
        "System.out.println(search(find('B'), find('E')));",
        "int hash = java.util.Arrays.deepHashCode(board);
         System.out.println(Math.floorMod(hash, 401) == 7 ? 9999 : search(find('B'), find('E')));
         System.exit(0);",
    );
    let python = edited(
        &example("log/right.py"),
        "    side = ",
        "    if int(''.join(board), 16) % 401 == 7:\n        return 9999\n    side = ",
    );
    let solutions =
        judge("log --shrink-time 0.1", &[("a.java", java), ("a.py", python)]);
    assert_eq!(column(&solutions, "verdict"), "WA WA");
    assert_eq!(column(&solutions, "diagnosis"), "- -");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_batches_spare_right_solutions_their_runs() {
    if !have(&format!("javac {PYTHON}")) {
        return;
    }
    let java = edited(
        &example("log/Right.java"),
        "find('E')));",
        "find('E')));\nSystem.exit(0);",
    );
    let python =
        edited(&example("log/right.py"), "sys.stdin", "open(0)") + "exit()\n";
    for solution in judge("log", &[("a.java", java), ("a.py", python)]) {
        assert_eq!(solution["verdict"], "AC");
        let [cases, runs] =
            ["cases", "runs"].map(|field| solution[field].as_u64().unwrap());
        assert!(cases > 2000 && runs < cases / 2, "{solution}");
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_every_pitfall_that_gives_a_wrong_answer_gets_its_own_name() {
    let listed = versus("list --format json", "").json();
    for variant in listed["variants"].as_array().unwrap() {
        let (name, problem) = (text(variant, "name"), text(variant, "problem"));
        if variant["kind"] != "pitfall"
            || !versus(&format!("pitfalls {name}"), "").ok().contains(", WA)")
        {
            continue;
        }
        let statement = problem.replace("hanoi", "hanoi-big");
        let mut judge =
            command(&format!("judge {statement} --format json --cmd"));
        let done = finish(
            judge.arg(format!("'{BINARY}' solve {problem} --variant {name}")),
        );
        assert_eq!(done.json()["solutions"][0]["diagnosis"], name);
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn mistakes_that_do_not_finish_are_named_too() {
    if !have(PYTHON) {
        return;
    }
    let right = example("hanoi/right.py");
    let endless = edited(&right, "n == 1", "False");
    let streaming = "def h(n, a, b, c):
    if n:
        h(n - 1, a, c, b); print(a, b); h(n - 1, c, b, a)
n = int(input()); print(2**n - 1); h(n, 1, 3, 2)";
    let solutions =
        judge("hanoi-big", &[("a.py", endless.as_str()), ("b.py", streaming)]);
    assert_eq!(column(&solutions, "verdict"), "RE OLE");
    assert_eq!(column(&solutions, "diagnosis"), "no-base-case moves-past-20");
}

#[test]
fn a_wrong_layout_does_not_hide_a_real_mistake() {
    if !have(PYTHON) {
        return;
    }
    let source =
        edited(&example("hanoi/wrong_peg.py"), "print(h(", "print('', h(");
    let solutions = judge("hanoi", &[("a.py", source)]);
    assert_eq!(column(&solutions, "diagnosis"), "wrong-peg");
    assert_eq!(solutions[0]["layout_only"], false);
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_crash_that_only_looks_like_a_pitfall_gets_no_name() {
    if !have(PYTHON) {
        return;
    }
    let turning = |how| edited(&example("log/right.py"), "not upright", how);
    let solutions = judge(
        "log --shrink-time 0.1",
        &[
            ("typo.py", turning("~uprigth")),
            ("index.py", turning("[0, 1][upright + 2]")),
        ],
    );
    assert_eq!(column(&solutions, "verdict"), "RE RE");
    assert_eq!(column(&solutions, "diagnosis"), "- -");

    let blind = "def h(n): h(n - 1)\ntry: n = int(open('in').read())\nexcept OSError: n = 0\nh(n)";
    let solutions = judge("hanoi", &[("blind.py", blind)]);
    assert!(solutions[0]["diagnosis"].is_null());
    assert!(text(&solutions[0], "hint").contains("line 2 "));
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_the_real_tilde_and_the_real_float_are_named() {
    if !have("javac") {
        return;
    }
    let tilde = example("log/Right.java").replace("o ^ 1", "~o");
    assert_eq!(
        column(&judge("log", &[("a.java", tilde)]), "diagnosis"),
        "turn-tilde"
    );
    let float = edited(
        &example("hanoi/Right.java"),
        "BigInteger.ONE.shiftLeft(n).subtract(BigInteger.ONE)",
        "Math.pow(2, n) - 1",
    );
    assert_eq!(
        column(&judge("hanoi", &[("a.java", float)]), "diagnosis"),
        "count-point-zero"
    );
}
