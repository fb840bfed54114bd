//! Nothing outlives the judge: no process and no file.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::run::{BINARY, folder};
use crate::tools::{PYTHON, have};

/// It starts a child in a session of its own, notes the child's id, and waits.
const PARENT: &str = "import os, subprocess, time
child = subprocess.Popen(['sleep', '300'], start_new_session=True)
with open(os.environ['IDS'], 'a') as ids:
    print(os.getpid(), child.pid, file=ids)
time.sleep(300)";

fn start(time_limit: &str) -> (TempDir, Child) {
    let folder = folder(&[("a.py", PARENT), ("ids", "")]);
    let temporary = folder.path().join("temporary");
    fs::create_dir(&temporary).unwrap();
    let mut judge = Command::new(BINARY);
    judge.args(["judge", "hanoi", "a.py", "--time-limit", time_limit]);
    judge.env("IDS", folder.path().join("ids")).env("TMPDIR", temporary);
    let judge =
        judge.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    (folder, judge)
}

fn ids(folder: &TempDir) -> Vec<String> {
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    ids.split_whitespace().map(String::from).collect()
}

fn assert_nothing_is_left(folder: &TempDir) {
    assert!(!ids(folder).is_empty());
    for id in ids(folder) {
        assert!(!Path::new("/proc").join(&id).exists(), "{id} still runs");
    }
    assert_eq!(folder.path().join("temporary").read_dir().unwrap().count(), 0);
}

#[test]
fn a_time_out_ends_the_whole_tree() {
    if have(PYTHON) {
        let (folder, mut judge) = start("2");
        assert_eq!(judge.wait().unwrap().code(), Some(1));
        assert_nothing_is_left(&folder);
    }
}

#[test]
fn ctrl_c_ends_the_whole_tree() {
    if have(PYTHON) {
        let (folder, mut judge) = start("200");
        while ids(&folder).is_empty() && judge.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert_nothing_is_left(&folder);
    }
}
