//! The machine's trouble is nobody's verdict.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::{column, judge};
use crate::run::{BINARY, command, example, finish, folder};
use crate::tools::{PYTHON, have};

#[test]
#[ignore = "slow; run with --ignored"]
fn a_busy_machine_causes_no_time_out() {
    if !have(PYTHON) {
        return;
    }
    // Beside the busy threads, a quarter of a second takes over the limit. The
    // rest must be next to nothing, however slow the processor.
    let working = r#"import time
disks = int(input())
moves = ""
for _ in range(disks if disks <= 20 else 0):
    aside, back = str.maketrans("23", "32"), str.maketrans("12", "21")
    moves = moves.translate(aside) + "1 3\n" + moves.translate(back)
print(2**disks - 1, moves, sep="\n", end="")
while disks == 15 and time.process_time() < 0.25: pass"#;
    let done = AtomicBool::new(false);
    let solutions = thread::scope(|scope| {
        for _ in 0..8 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let judging = scope
            .spawn(|| judge("hanoi --time-limit 1", &[("a.py", working)]))
            .join();
        done.store(true, Relaxed);
        judging.unwrap()
    });
    assert_eq!(column(&solutions, "verdict"), "AC");
}

#[test]
fn a_full_temporary_folder_is_named() {
    let folder = folder(&[
        ("a.py", example("hanoi/right.py")),
        ("small/note", String::new()),
    ]);
    let in_small_disk = |command: &str| {
        let script = format!(
            "mount -t tmpfs -o size=2m none small && TMPDIR=small {command}"
        );
        Command::new("unshare")
            .args(["-rm", "sh", "-c", &script, BINARY])
            .current_dir(&folder)
            .output()
    };
    if !have(PYTHON)
        || !in_small_disk("true").is_ok_and(|it| it.status.success())
    {
        return crate::tools::skip("a user namespace");
    }
    let done = in_small_disk("\"$0\" judge hanoi a.py").unwrap();
    let said = String::from_utf8(done.stderr).unwrap();
    assert_eq!((done.status.code(), done.stdout.len()), (Some(2), 0));
    assert!(
        said.contains("temporary folder small") && said.contains("full"),
        "{said}"
    );
}

#[test]
fn a_compiler_without_the_header_of_all_headers_is_given_one() {
    if !have("g++") {
        return;
    }
    let path = std::env::var("PATH").unwrap();
    let bare = format!("#!/bin/sh\nPATH='{path}' exec g++ -nostdinc++ \"$@\"");
    let source = "#include <bits/stdc++.h>\nint main() {}".to_owned();
    let folder = folder(&[("bin/g++", bare), ("a.cpp", source)]);
    let bin = folder.path().join("bin");
    fs::set_permissions(bin.join("g++"), Permissions::from_mode(0o755))
        .unwrap();
    let mut judge = command("judge hanoi a.cpp");
    let done = finish(
        judge
            .current_dir(&folder)
            .env("PATH", format!("{}:{path}", bin.display())),
    );
    assert!(done.out.contains("a.cpp: WA"), "{}", done.out);
}
