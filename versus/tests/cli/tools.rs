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
    tools.split(' ').all(|tool| is_there(runs(&tool), tool))
}

/// The same for a Node that runs TypeScript.
pub fn have_typescript() -> bool {
    let probe = "process.exit(require('module').stripTypeScriptTypes ? 0 : 1)";
    let status = Command::new("node").args(["-e", probe]).status();
    is_there(status.is_ok_and(|status| status.success()), "Node.js 22.13")
}

fn is_there(is_found: bool, tool: &str) -> bool {
    if !is_found {
        let required = std::env::var_os("VERSUS_REQUIRE_TOOLS")
            .is_some_and(|it| !it.is_empty());
        assert!(!required, "{tool} is missing");
        skip(tool);
    }
    is_found
}

/// Says that a test is skipped. Unlike `eprintln!`, this gets past the harness.
pub fn skip(missing: &str) {
    let test = std::thread::current().name().unwrap_or("").to_owned();
    let _ = writeln!(std::io::stderr(), "SKIPPED {test}: it lacks {missing}");
}

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
