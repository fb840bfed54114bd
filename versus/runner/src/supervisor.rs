//! The small process that starts a program, watches it, and ends it.
//!
//! The judge does not start programs itself, for two reasons. A child's peak
//! memory counts what its parent held when it forked, so the parent must be
//! small. And should the judge be killed, the supervisor finds its pipe closed
//! and still ends the program.
//!
//! It reads an order and a scratch folder from each line of its standard input.
//! While the program runs it writes empty lines, and then a [`Reply`].
//!
//! Or it watches one server, which has its standard input and output. It then
//! writes the server's clock to standard error, again and again.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::limits::{Elapsed, Limits, Timer};
use crate::os::{self, Process};
use crate::sandbox::{Access, MOST_SCRATCH_BYTES, Sandbox};

/// The sole argument that makes `versus` a supervisor.
pub const ARGUMENT: &str = "--supervise";

/// The program's three streams are these files, in the supervisor's folder.
/// Unlike pipes, files cannot fill up and leave both sides waiting.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ERRORS: &str = "errors";

/// Standard error is emptied whenever it grows past this.
const MOST_ERROR_BYTES: u64 = 64 << 20;

/// The variable that holds a [`ServerOrder`].
pub(crate) const SERVER: &str = "VERSUS_SERVER";

/// A server is mostly idle, so it is looked at only once in so many ticks.
const SERVER_TICKS: u32 = 10;

/// A command, and what it may use.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Program {
    pub words: Vec<OsString>,
    /// The folder that a compiler works in. Any other program gets an empty
    /// scratch folder, which is a sibling of the builds' folders.
    pub folder: Option<OsString>,
    pub access: Access,
    /// What to add to its environment.
    pub variables: Vec<(String, OsString)>,
}

impl Program {
    pub fn new(words: Vec<OsString>) -> Self {
        Self {
            words,
            folder: None,
            access: Access::default(),
            variables: vec![],
        }
    }

    pub fn with(mut self, variable: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable.into(), value.into()));
        self
    }

    pub fn and(mut self, word: impl Into<OsString>) -> Self {
        self.words.push(word.into());
        self
    }

    pub fn reading(mut self, path: impl Into<OsString>) -> Self {
        self.access.readable.push(path.into());
        self
    }

    pub fn writing(mut self, path: impl Into<OsString>) -> Self {
        self.access.writable.push(path.into());
        self
    }

    fn command(
        &self,
        sandbox: Sandbox,
        scratch: &OsStr,
        streams: Option<&str>,
    ) -> io::Result<Command> {
        let folder = self.folder.as_deref().unwrap_or(scratch);
        let mut access = self.access.clone();
        access.writable.push(folder.into());
        access.streams = streams.map(OsString::from);
        let mut command =
            sandbox.command(&self.words, folder.as_ref(), &access)?;
        command.envs(self.variables.iter().cloned());
        // Unbuffered, Python would make a system call for every line.
        for variable in [SERVER, "PYTHONUNBUFFERED", "RUST_BACKTRACE"] {
            command.env_remove(variable);
        }
        Ok(command)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub program: Program,
    pub sandbox: Sandbox,
    pub limits: Limits,
    pub most_output_bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ServerOrder {
    pub program: Program,
    pub sandbox: Sandbox,
    pub scratch: OsString,
    pub memory_bytes: u64,
}

/// What a program used, or why it could not start.
pub type Reply = Result<Usage, String>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Usage {
    /// See `Elapsed::charged`.
    pub time: Duration,
    pub peak_bytes: u64,
    /// Its exit status or signal in words, unless it succeeded.
    pub crash: Option<String>,
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    pub stack_overflow: bool,
    /// Whether it spent much of its time waiting for the processor.
    pub was_under_load: bool,
    /// Whether it wrote more to its scratch folder than it may.
    pub has_filled_scratch: bool,
}

pub fn serve() -> Result<()> {
    os::become_supervisor()?;
    if let Ok(order) = std::env::var(SERVER) {
        // Whatever goes wrong, the judge sees it as the server's end.
        let _ = watch_server(&serde_json::from_str(&order)?);
        return Ok(());
    }
    let out = &mut io::stdout().lock();
    for line in io::stdin().lines() {
        let (order, scratch): (Order, OsString) = serde_json::from_str(&line?)?;
        // A system that is short of something may refuse to start a process. So
        // may one that still has its file open for writing.
        let usage = supervise(&order, &scratch, out).or_else(|_| {
            std::thread::sleep(os::TICK * 5);
            supervise(&order, &scratch, out)
        });
        let reply: Reply = usage.map_err(|error| error.to_string());
        out.write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
    }
    Ok(())
}

fn watch_server(order: &ServerOrder) -> io::Result<()> {
    let ServerOrder { ref program, sandbox, ref scratch, memory_bytes } =
        *order;
    let stack_bytes =
        Limits { time: Duration::MAX, memory_bytes }.stack_bytes();
    let mut command = program.command(sandbox, scratch, None)?;
    let mut process =
        Process::spawn(command.stderr(Stdio::null()), stack_bytes)?;
    let (mut processor, mut asleep) = (Duration::ZERO, Duration::ZERO);
    loop {
        let used = process.used();
        if used.processor <= processor && process.is_asleep() {
            asleep += os::TICK * SERVER_TICKS;
        }
        processor = processor.max(used.processor);
        let is_over = used.bytes > memory_bytes || is_full(scratch);
        let line = format!("{}\n", (processor + asleep).as_millis());
        for _ in 0..SERVER_TICKS {
            io::stderr().write_all(line.as_bytes())?;
            if is_over || process.wait_briefly()?.is_some() {
                return Ok(());
            }
        }
    }
}

fn supervise(
    order: &Order,
    scratch: &OsStr,
    judge: &mut impl Write,
) -> io::Result<Usage> {
    let Order { program, sandbox, limits, most_output_bytes } = order;
    let (output, errors) = (fresh(OUTPUT)?, fresh(ERRORS)?);
    let mut command = program.command(*sandbox, scratch, Some("."))?;
    command.stdin(File::open(INPUT)?).stdout(output).stderr(errors);

    let began = Instant::now();
    let mut process = Process::spawn(&mut command, limits.stack_bytes())?;
    let mut now = Elapsed::default();
    let mut timer = Timer::new(limits.time);
    let (mut peak_bytes, mut overrun) = (0, None);
    loop {
        let exit = process.wait_briefly()?;
        let used = exit.as_ref().map_or_else(|| process.used(), |it| it.used);
        let tick = began.elapsed() - now.clock;
        now.clock += tick;
        if exit.is_none()
            && used.processor <= now.processor
            && process.is_asleep()
        {
            // A tick that came late says nothing of the time between.
            now.asleep += tick.min(2 * os::TICK);
        }
        now.processor = now.processor.max(used.processor);
        peak_bytes = peak_bytes.max(used.bytes);
        let has_filled_scratch = is_full(scratch);
        if let Some(exit) = exit {
            return Ok(Usage {
                time: overrun.unwrap_or(now.charged()),
                peak_bytes,
                crash: (!exit.status.success())
                    .then(|| exit.status.to_string()),
                status: exit.status.code(),
                stack_overflow: exit.stack_overflow,
                was_under_load: now.clock > now.charged() * 5 / 4 + os::TICK,
                has_filled_scratch,
            });
        }
        judge.write_all(b"\n")?;

        let printed = fs::metadata(OUTPUT)?.len();
        overrun = overrun.or_else(|| timer.overrun(now));
        if overrun.is_some()
            || peak_bytes > limits.memory_bytes
            || printed > *most_output_bytes
            || has_filled_scratch
        {
            process.kill();
        }
        if fs::metadata(ERRORS)?.len() > MOST_ERROR_BYTES {
            File::create(ERRORS)?;
        }
    }
}

fn is_full(scratch: &OsStr) -> bool {
    /// Even an empty file takes about this much of the disk.
    const BLOCK: u64 = 4096;
    let entries = WalkDir::new(scratch).min_depth(1).into_iter().flatten();
    let sizes = entries.flat_map(|entry| entry.metadata());
    sizes.map(|size| size.len().max(BLOCK)).sum::<u64>() > MOST_SCRATCH_BYTES
}

/// An empty file to append to. An old one is removed and not cut short, since
/// ext4 takes that as a sign to write the file to the disk at once.
fn fresh(path: &str) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|old| old.len() > 0) {
        fs::remove_file(path)?;
    }
    File::options().append(true).create(true).open(path)
}
