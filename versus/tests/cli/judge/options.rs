//! Cases in and out, languages, and refusals.

use std::fs;

use crate::run::{BINARY, BOARD, Done, command, finish, folder, versus_in};

/// Judges one of our own variants as a command.
fn judge_variant(
    folder: &tempfile::TempDir,
    variant: &str,
    arguments: &str,
) -> Done {
    let mut judge = command(&format!("judge log {arguments} --cmd"));
    finish(
        judge
            .arg(format!("'{BINARY}' solve log --variant {variant}"))
            .current_dir(folder),
    )
}

#[test]
fn saving_never_overwrites() {
    let folder = folder(&[("saved/note.txt", "")]);
    for _ in 0..2 {
        assert_eq!(judge_variant(&folder, "minus-one", "--save saved").code, 1);
    }
    let saved = fs::read_dir(folder.path().join("saved")).unwrap().flatten();
    let mut texts: Vec<_> =
        saved.map(|it| fs::read_to_string(it.path()).unwrap()).collect();
    texts.sort();
    let board = "4\nBBB0\n0100\nEEE0\n0000\n";
    assert_eq!(texts, ["", "0\n", "0\n", board, board]);
}

#[test]
fn a_wrong_out_file_is_reported_and_not_believed() {
    let folder = folder(&[("a.in", BOARD), ("a.out", "99\n"), ("b.in", BOARD)]);
    let done = judge_variant(&folder, "vec3d", "--cases .");
    assert!(done.err.contains("a.out is wrong"), "{}", done.err);
    assert!(done.ok().contains(" AC "));
}

#[test]
fn the_locale_chooses_the_language_unless_a_flag_does() {
    let cause = |arguments, locale| {
        finish(command(arguments).env("LC_ALL", locale)).ok().contains("원인")
    };
    assert!(cause("pitfalls minus-one", "ko_KR.UTF-8"));
    assert!(cause("pitfalls minus-one --lang ko", "C"));
    assert!(!cause("pitfalls minus-one --lang en", "ko_KR.UTF-8"));
    assert!(!cause("pitfalls minus-one", "kok_IN"));
}

#[test]
fn bad_requests_are_refused_before_anything_runs() {
    let folder = folder(&[("a.txt", ""), ("small/a.in", "3\nBBB\n000\nEEE\n")]);
    for (arguments, cause) in [
        ("judge log", "name a file"),
        ("judge log gone.py", "gone.py"),
        ("judge log a.txt", "--cmd"),
        ("judge log .", "holds no Java"),
        ("judge log --cmd x --cases small", "N is 3, but log takes 4 to 50"),
        ("judge log --cmd x --save a.txt", "--save a.txt"),
        ("judge log --cmd x --time-limit 0", "above 0"),
        ("judge log --cmd no-such-program", "cannot run no-such-program"),
    ] {
        versus_in(&folder, arguments).assert_refused(cause);
    }
}
