//! Tests that need a compiler, or another program, say so when it is missing.

use std::io::Write;
use std::process::Command;

/// Whether all these space-separated programs run. If one does not, the test
/// is skipped aloud, or fails if `VERSUS_REQUIRE_TOOLS` is set.
pub fn have(tools: &str) -> bool {
    let runs = |tool: &&str| {
        let flag = match *tool {
            "javac" | "kotlinc" => "-version",
            "tmux" => "-V",
            _ => "--version",
        };
        Command::new(tool)
            .arg(flag)
            .output()
            .is_ok_and(|it| it.status.success())
    };
    let Some(missing) = tools.split(' ').find(|tool| !runs(tool)) else {
        return true;
    };
    let required = std::env::var_os("VERSUS_REQUIRE_TOOLS")
        .is_some_and(|it| !it.is_empty());
    assert!(!required, "{missing} is missing");
    skip(missing);
    false
}

/// Says that a test is skipped. Unlike `eprintln!`, this gets past the harness.
pub fn skip(missing: &str) {
    let test = std::thread::current().name().unwrap_or("").to_owned();
    let _ = writeln!(std::io::stderr(), "SKIPPED {test}: it lacks {missing}");
}

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
