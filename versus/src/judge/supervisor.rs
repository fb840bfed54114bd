//! The small process that starts a program, watches it, and ends it.
//!
//! The judge does not start programs itself, for two reasons. A child's peak
//! memory counts what its parent held when it forked, so the parent must be
//! small. And should the judge be killed, the supervisor finds its pipe closed
//! and still ends the program.
//!
//! It reads an [`Order`] from each line of its standard input. While the
//! program runs it writes empty lines, and then a [`Reply`].

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::os::{self, Process};

/// The sole argument that makes `versus` a supervisor.
pub const ARGUMENT: &str = "--supervise";

/// The program's three streams are these files, in the supervisor's folder.
/// Unlike pipes, files cannot fill up and leave both sides waiting.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// Standard error is emptied whenever it grows past this.
const MOST_ERROR_BYTES: u64 = 4 << 20;

/// A command, and the folder to run it in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    pub words: Vec<OsString>,
    pub folder: OsString,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// As on a judge, the stack may take most of the memory. It stops short of
    /// all of it, so that endless recursion crashes as a stack overflow.
    pub fn stack_bytes(self) -> u64 {
        self.memory_bytes / 4 * 3
    }
}

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub program: Program,
    pub limits: Limits,
    pub most_output_bytes: u64,
}

/// What a program used, or why it could not start.
pub type Reply = Result<Usage, String>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    pub peak_bytes: u64,
    /// Its exit status or signal in words, unless it succeeded.
    pub crash: Option<String>,
    pub stack_overflow: bool,
}

pub fn serve() -> Result<()> {
    os::become_supervisor()?;
    let out = &mut io::stdout().lock();
    for line in io::stdin().lines() {
        let reply: Reply = supervise(&serde_json::from_str(&line?)?, out)
            .map_err(|error| error.to_string());
        out.write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
    }
    Ok(())
}

fn supervise(order: &Order, judge: &mut impl Write) -> io::Result<Usage> {
    let Order { program, limits, most_output_bytes } = order;
    let mut command = Command::new(&program.words[0]);
    command.args(&program.words[1..]).current_dir(&program.folder);
    command
        .stdin(File::open(INPUT)?)
        .stdout(fresh(OUTPUT)?)
        .stderr(fresh(ERRORS)?);

    let began = Instant::now();
    let mut process = Process::spawn(&mut command, limits.stack_bytes())?;
    let mut peak_bytes = 0;
    loop {
        if let Some(exit) = process.wait_briefly()? {
            return Ok(Usage {
                time: began.elapsed(),
                peak_bytes: peak_bytes.max(exit.peak_bytes),
                crash: (!exit.status.success())
                    .then(|| exit.status.to_string()),
                stack_overflow: exit.stack_overflow,
            });
        }
        judge.write_all(b"\n")?;
        peak_bytes = peak_bytes.max(process.resident_bytes());
        if began.elapsed() > limits.time
            || peak_bytes > limits.memory_bytes
            || fs::metadata(OUTPUT)?.len() > *most_output_bytes
        {
            process.kill();
        }
        if fs::metadata(ERRORS)?.len() > MOST_ERROR_BYTES {
            File::create(ERRORS)?;
        }
    }
}

/// An empty file to append to. An old one is removed and not cut short, since
/// ext4 takes that as a sign to write the file to the disk at once.
fn fresh(path: &str) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|old| old.len() > 0) {
        fs::remove_file(path)?;
    }
    File::options().append(true).create(true).open(path)
}
