//! Reports and patches change no file but the one that they are for.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::run::{DOUBLE, command, folder, versus_in, write};
use crate::tools::{PYTHON, have};

const WRONG: &str = "n = int(input())\nprint(2 * n if n < 500 else 2 + n)\n";

fn group() -> TempDir {
    folder(&[
        ("shelf/twice.toml", &*format!("reference = 'ref.py'\n{DOUBLE}")),
        ("shelf/ref.py", "print(2 * int(input()))"),
        ("kim/twice.py", WRONG),
        ("lee/twice.py", WRONG),
    ])
}

#[test]
fn only_an_unchanged_output_is_replaced() {
    if !have(PYTHON) {
        return;
    }
    let root = group();
    for (work, file) in [
        ("review shelf/twice.toml kim --all-inputs", "post.md"),
        ("audit shelf kim --all-inputs", "audit.json"),
        ("fix shelf/twice.toml kim --fix-time 0.01", "fix.txt"),
    ] {
        let (path, work) =
            (root.path().join(file), format!("{work} --output {file}"));
        for _ in 0..2 {
            let done = versus_in(&root, &work);
            assert!(
                done.out.is_empty() && done.err.contains("wrote"),
                "{}",
                done.err
            );
        }
        let ours = fs::read_to_string(&path).unwrap();
        assert!(ours.contains("WA") && !ours.contains('\u{1b}'), "{ours}");
        let is_json = serde_json::from_str::<serde_json::Value>(&ours).is_ok();
        assert_eq!(is_json, file.ends_with("json"));

        let filled_in = ours.replacen("WA", "WA (my idea)", 1);
        fs::write(&path, &filled_in).unwrap();
        versus_in(&root, &work).assert_refused("--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), filled_in);
        versus_in(&root, &format!("{work} --force"));
        assert!(!fs::read_to_string(&path).unwrap().contains("my idea"));
    }
}

fn applies(root: &TempDir, inside: &str, patch: &str) -> bool {
    let mut git = Command::new("git");
    git.arg("apply").arg(root.path().join(patch));
    git.current_dir(root.path().join(inside)).output().unwrap().status.success()
}

#[test]
fn a_patch_never_lands_on_a_namesake() {
    if !have(&format!("git {PYTHON}")) {
        return;
    }
    let root = group();
    let arguments = "fix ../shelf/twice.toml ../kim/twice.py --format diff";
    let done = versus_in(root.path().join("lee"), arguments);
    assert!(done.out.starts_with("--- a/../kim/twice.py\n"), "{}", done.out);
    assert!(done.err.contains("outside this folder"), "{}", done.err);
    write(root.path(), "fix.diff", done.out);
    assert!(!applies(&root, "lee", "fix.diff"));
    assert_eq!(
        fs::read_to_string(root.path().join("lee/twice.py")).unwrap(),
        WRONG
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_patch_applies_whatever_the_files_name() {
    use std::os::unix::ffi::OsStrExt;
    if !have(&format!("git {PYTHON}")) {
        return;
    }
    let root = group();
    // The first is 풀이 in CP949.
    let names = [&b"\xc7\xae\xc0\xcc.py"[..], b"a\tb \"c\".py"];
    let names = names.map(std::ffi::OsStr::from_bytes);
    for (name, wrong) in names.iter().zip(["2 + n", "2 - n"]) {
        fs::write(root.path().join(name), WRONG.replace("2 + n", wrong))
            .unwrap();
    }
    let mut fix = command("fix shelf/twice.toml --output fix.diff");
    fix.args(names).current_dir(&root).assert().code(1);
    assert!(applies(&root, ".", "fix.diff"));
    command("judge shelf/twice.toml")
        .args(names)
        .current_dir(&root)
        .assert()
        .code(0);
}

#[test]
fn a_broken_problem_is_one_line_of_a_review() {
    if !have(PYTHON) {
        return;
    }
    let root = group();
    write(root.path(), "shelf/unread.toml", "input = ");
    write(
        root.path(),
        "shelf/unbuilt.toml",
        format!("reference = 'bad.py'\n{DOUBLE}"),
    );
    write(root.path(), "shelf/bad.py", "print(");
    write(root.path(), "kim/unread.py", "print(0)");
    write(root.path(), "kim/unbuilt.py", "print(0)");
    let problems = "shelf/twice.toml shelf/unread.toml shelf/unbuilt.toml";
    let post = versus_in(&root, &format!("review {problems} kim")).ok();
    assert_eq!(post.matches("was not reviewed").count(), 2, "{post}");
    assert!(
        post.contains("twice.py: WA") && !post.contains("unread.py"),
        "{post}"
    );
    versus_in(&root, "review shelf/unbuilt.toml kim").assert_refused("bad.py");
}

#[test]
fn a_long_audit_fits_a_comment_and_keeps_its_mistakes() {
    if !have(PYTHON) {
        return;
    }
    let root = group();
    for number in 0..800 {
        write(root.path(), &format!("kim/{}/x{number}.py", "y".repeat(90)), "");
    }
    let post = versus_in(&root, "audit shelf kim --format markdown").out;
    assert!(post.chars().count() < 65_536);
    assert!(
        post.contains("twice.py: WA") && post.contains("more are left out")
    );
}
