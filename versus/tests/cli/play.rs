//! `--play`, on a real terminal.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::run::BINARY;
use crate::tools::have;

/// Plays, and then reports the exit status and whether the terminal is as it
/// was.
const SCRIPT: &str = r#"before=$(stty -g); "$0" show hanoi 6 --play --lang en
status=$?; [ "$before" = "$(stty -g)" ] && echo "restored $status"; sleep 600"#;

/// A tmux server of this test's own.
struct Terminal(TempDir);

impl Terminal {
    fn open() -> Self {
        let terminal = Self(TempDir::new().unwrap());
        terminal.tmux(&["new-session", "-d", "sh", "-c", SCRIPT, BINARY]);
        terminal.wait_for("q quit");
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-f", "/dev/null", "-S"]).arg(self.0.path().join("socket"));
        String::from_utf8(tmux.args(arguments).output().unwrap().stdout)
            .unwrap()
    }

    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        let mut screens = (0..600).map(|_| {
            sleep(Duration::from_millis(50));
            self.tmux(&["capture-pane", "-p"])
        });
        screens.find(|screen| screen.contains(text)).expect(text)
    }

    fn player(&self) -> Pid {
        let shell = self.tmux(&["display", "-p", "#{pane_pid}"]);
        let children = format!("/proc/{0}/task/{0}/children", shell.trim());
        let child = fs::read_to_string(children).unwrap();
        Pid::from_raw(child.trim().parse().unwrap()).unwrap()
    }

    #[track_caller]
    fn assert_restored(&self, status: u8) {
        assert!(!self.wait_for(&format!("restored {status}")).contains("[1]"));
        let modes = self.tmux(&[
            "display",
            "-p",
            "#{cursor_flag}#{wrap_flag}#{alternate_on}",
        ]);
        assert_eq!(modes.trim(), "110");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn keys_step_both_ways_change_speed_and_quit() {
    if !have("tmux") {
        return;
    }
    let terminal = Terminal::open();
    for (key, shown) in [
        ("End", "63/63  paused"),
        ("Left", "Move 62 of 63"),
        ("Home", "0/63  paused"),
        ("Right", "1/63  paused"),
        ("+", "4 a second"),
        ("Space", "playing"),
        ("Space", "paused"),
    ] {
        terminal.tmux(&["send-keys", key]);
        terminal.wait_for(shown);
    }
    terminal.tmux(&["send-keys", "q"]);
    terminal.assert_restored(0);
}

#[test]
fn a_signal_restores_the_terminal_too() {
    if !have("tmux") {
        return;
    }
    let terminal = Terminal::open();
    kill_process(terminal.player(), Signal::TERM).unwrap();
    terminal.assert_restored(130);
}

#[test]
fn closing_the_window_ends_the_player() {
    if !have("tmux") {
        return;
    }
    let player = Terminal::open().player();
    let has_ended = |_| {
        sleep(Duration::from_millis(50));
        let path = format!("/proc/{}/cmdline", player.as_raw_nonzero());
        fs::read(path).unwrap_or_default().is_empty()
    };
    if !(0..600).any(has_ended) {
        kill_process(player, Signal::KILL).unwrap();
        panic!("it still runs");
    }
}
