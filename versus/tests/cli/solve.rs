//! `solve`, `gen`, `list`, and the manners of the whole command.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::run::{BINARY, BOARD, versus};

#[test]
fn hanoi_prints_the_count_and_up_to_twenty_disks_of_moves() {
    assert_eq!(versus("solve hanoi", "0").ok(), "0\n");
    assert_eq!(versus("solve hanoi", "2").ok(), "3\n1 2\n1 3\n2 3\n");
    assert_eq!(versus("solve hanoi", "20").ok().len(), 4_194_308);
    assert_eq!(versus("solve hanoi", "21").ok(), "2097151\n");
    let huge = versus("solve hanoi", "100000").ok();
    assert_eq!(huge.len(), 30_103 + 1);
    assert!(huge.starts_with("99900209") && huge.ends_with("109375\n"));
}

#[test]
fn all_moves_goes_up_to_64_disks() {
    let text = versus("solve hanoi --all-moves", "21").ok();
    assert_eq!(text.lines().count(), 1 << 21);
    versus("solve hanoi --all-moves", "65").assert_refused("up to 64");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = Command::new(BINARY)
        .args(["solve", "hanoi", "--all-moves"])
        .arg(crate::run::write(folder.path(), "n", "64"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut head = [0; 25];
    child.stdout.take().unwrap().read_exact(&mut head).unwrap();
    assert_eq!(&head, b"18446744073709551615\n1 2\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn notes_and_errors_go_to_standard_error() {
    let done = versus("solve log", &format!("예제 1\n{BOARD}"));
    assert_eq!(done.out, "5\n");
    assert!(done.err.contains("skipped the text above the board (line 1)"));
    versus("solve log", &BOARD.replace("BBB0", "BBBO"))
        .assert_refused("standard input: line 2, column 4: the letter O");
    versus("solve log missing.txt", "")
        .assert_refused("cannot open missing.txt");
    versus("solve log --variant vec", BOARD)
        .assert_refused("vec3d, vec3d-dist");
}

#[test]
fn a_generated_board_can_be_solved() {
    let board = versus("gen log --shape snake --size 50 --seed 3", "").ok();
    assert_eq!(versus("solve log", &board).ok(), "1223\n");
    versus("gen log --size 4097", "").assert_refused("from 3 to 4096");
    versus("gen log --shape maze", "").assert_refused("rooms");
}

#[test]
fn the_list_gives_real_files_and_one_default_for_each_problem() {
    let list = versus("list --format json", "").json();
    let text = versus("list", "").ok();
    let mut defaults = Vec::new();
    for variant in list["variants"].as_array().unwrap() {
        let source = variant["source"].as_str().unwrap();
        assert!(Path::new("..").join(source).is_file(), "{source}");
        assert!(text.contains(variant["name"].as_str().unwrap()));
        if variant["default"] == true {
            defaults.push(variant["problem"].clone());
        }
    }
    assert_eq!(defaults, ["hanoi", "log"]);
    assert!(!text.contains('\x1b'));
    let places =
        ["Variants of log", "- adaptive", "Pitfalls of hanoi", "wrong-peg"];
    assert!(places.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");
}

#[test]
fn there_is_help_a_version_and_completion() {
    assert!(versus("--help", "").ok().contains("Examples:"));
    assert!(versus("--version", "").ok().contains(env!("CARGO_PKG_VERSION")));
    assert!(versus("completions zsh", "").ok().contains("--all-moves"));
}

#[test]
fn one_move_of_a_tall_tower_comes_at_once() {
    let kth = |k: u128| versus(&format!("solve hanoi --move {k}"), "128");
    assert_eq!(kth(1).ok(), "1 2\n");
    assert_eq!(kth(1 << 127).ok(), "1 3\n");
    assert_eq!(kth(u128::MAX).ok(), "2 3\n");
    kth(0).assert_refused("from 1 to 2^128 − 1");
    versus("solve hanoi --move 8", "3").assert_refused("from 1 to 2^3 − 1");
}
