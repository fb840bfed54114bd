//! Nothing outlives the judge: no process and no file.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::run::{BINARY, folder};
use crate::tools::{PYTHON, have};

/// It starts a child in a session of its own, and waits.
const PARENT: &str = "import subprocess, time
subprocess.Popen(['sleep', '300'], start_new_session=True)
time.sleep(300)";

fn start(time_limit: &str) -> (TempDir, Child, Vec<PathBuf>) {
    let folder = folder(&[("a.py", PARENT)]);
    let temporary = folder.path().join("temporary");
    fs::create_dir(&temporary).unwrap();
    let mut judge = Command::new(BINARY);
    judge.args(["judge", "hanoi", "a.py", "--time-limit", time_limit]);
    judge.env("TMPDIR", &temporary).current_dir(&folder);
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    let is_sleep = |process: &PathBuf| {
        fs::read(process.join("comm")).is_ok_and(|name| name == b"sleep\n")
    };
    loop {
        let processes = working_in(&temporary);
        if processes.iter().any(is_sleep) {
            return (folder, judge, processes);
        }
        assert!(judge.try_wait().unwrap().is_none(), "no child was started");
        thread::sleep(Duration::from_millis(20));
    }
}

/// The entry in `/proc` of each process that works under a folder.
fn working_in(folder: &Path) -> Vec<PathBuf> {
    let all =
        fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let is_inside = |process: &PathBuf| {
        process.join("cwd").read_link().is_ok_and(|cwd| cwd.starts_with(folder))
    };
    all.filter(is_inside).collect()
}

fn assert_nothing_is_left(folder: &TempDir, started: Vec<PathBuf>) {
    let temporary = folder.path().join("temporary");
    for process in [started, working_in(&temporary)].concat() {
        assert!(!process.exists(), "{process:?} still runs");
    }
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
}

#[test]
fn a_time_out_ends_the_whole_tree() {
    if have(PYTHON) {
        let (folder, mut judge, started) = start("2");
        assert_eq!(judge.wait().unwrap().code(), Some(1));
        assert_nothing_is_left(&folder, started);
    }
}

#[test]
fn ctrl_c_ends_the_whole_tree() {
    if have(PYTHON) {
        let (folder, mut judge, started) = start("200");
        kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert_nothing_is_left(&folder, started);
    }
}
