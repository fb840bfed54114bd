//! `versus pitfalls`, and pitfalls in the other commands.

use crate::run::{BOARD, versus};

#[test]
fn one_pitfall_is_explained_in_full() {
    insta::assert_snapshot!(versus("pitfalls turn-end-cells", "").ok());
    insta::assert_snapshot!(versus("pitfalls wrong-peg --lang ko", "").ok());
    versus("pitfalls turn", "").assert_refused("turn-end-cells");
}

#[test]
fn one_that_would_not_finish_stops_and_says_so() {
    let blocked = "4\nBEEE\nB100\nB000\n0000\n";
    for (arguments, input) in [
        ("solve log --variant brute-force", blocked),
        ("solve log --variant turn-tilde", BOARD),
        ("solve hanoi --variant no-base-case", "3"),
        ("solve hanoi --variant count-by-recursing", "100"),
    ] {
        let done = versus(arguments, input);
        assert_eq!(done.code, 1, "{arguments}");
        assert!(done.err.contains("stopped") && !done.err.contains("panic"));
    }
}

#[test]
fn they_are_never_ranked() {
    versus("compare log --variant minus-one", "").assert_refused("vec3d");
}
