//! A supervisor for each core, and the sharing of work among them.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::supervisor::{ARGUMENT, ERRORS, INPUT, OUTPUT, Order, Reply};
use crate::{interrupt, os};

/// The fields drop in order: processes end before their folder is removed.
pub struct Crew {
    runners: Vec<Runner>,
    _folder: TempDir,
    _guard: interrupt::Guard,
}

impl Crew {
    pub fn hire() -> Result<Self> {
        let _guard = interrupt::Guard::new();
        let folder = TempDir::with_prefix("versus-")
            .context("cannot make a temporary folder")?;
        let runners = (0..os::cores())
            .map(|at| Runner::start(folder.path().join(format!("runner{at}"))))
            .collect::<Result<_>>()?;
        Ok(Self { runners, _folder: folder, _guard })
    }

    /// Does `work` on every item.
    pub fn each<T: Send, R: Send>(
        &mut self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Runner, T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        self.until(items, |runner, item| {
            work(runner, item).map(ControlFlow::Continue)
        })
    }

    /// Does `work` on the items until it breaks. The results are in the items'
    /// order, with none missing before the break and perhaps a few after it.
    pub fn until<T: Send, R: Send>(
        &mut self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Runner, T) -> Result<ControlFlow<R, R>> + Sync,
    ) -> Result<Vec<R>> {
        let (items, done) =
            (Mutex::new(items.enumerate()), AtomicBool::new(false));
        let results = Mutex::new(Vec::new());
        let next = || {
            let mut items = items.lock().expect("no worker panics");
            (!done.load(Ordering::Relaxed)).then(|| items.next()).flatten()
        };
        thread::scope(|scope| {
            for runner in &mut self.runners {
                scope.spawn(|| {
                    while let Some((at, item)) = next() {
                        let result = work(runner, item);
                        if !matches!(result, Ok(ControlFlow::Continue(_))) {
                            done.store(true, Ordering::Relaxed);
                        }
                        results
                            .lock()
                            .expect("no worker panics")
                            .push((at, result));
                    }
                });
            }
        });
        interrupt::check()?;
        let mut results = results.into_inner().expect("no worker panics");
        results.sort_by_key(|(at, _)| *at);
        let value =
            |(ControlFlow::Continue(value) | ControlFlow::Break(value))| value;
        results.into_iter().map(|(_, result)| result.map(value)).collect()
    }
}

/// The judge's end of one supervisor.
pub struct Runner {
    // Closing the pipes is what tells the supervisor to end, so they drop first.
    orders: ChildStdin,
    replies: BufReader<ChildStdout>,
    _supervisor: Awaited,
    input: File,
    folder: PathBuf,
}

impl Runner {
    fn start(folder: PathBuf) -> Result<Self> {
        fs::create_dir(&folder)?;
        let folder = std::path::absolute(folder)?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(ARGUMENT).current_dir(&folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // Unbuffered, Python would make a system call for every line.
        command.env_remove("PYTHONUNBUFFERED").env_remove("RUST_BACKTRACE");
        // A compiler that is killed leaves its temporary files behind.
        command.envs(["TMPDIR", "TMP"].map(|name| (name, &folder)));
        os::detach(&mut command);
        let mut child = command.spawn().context("cannot start a supervisor")?;
        Ok(Self {
            orders: child.stdin.take().expect("it is piped"),
            replies: BufReader::new(child.stdout.take().expect("it is piped")),
            _supervisor: Awaited(child),
            input: File::create(folder.join(INPUT))?,
            folder,
        })
    }

    /// A new folder, which is removed with the crew's.
    pub fn new_folder(&self) -> Result<PathBuf> {
        Ok(TempDir::with_prefix_in("work", &self.folder)?.keep())
    }

    pub fn run(&mut self, order: &Order, input: &str) -> Result<Reply> {
        // Writing over the last input costs far less than making a new file.
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        self.input.set_len(input.len() as u64)?;
        let lost = "a supervisor has gone";
        let order = serde_json::to_string(order)? + "\n";
        ensure!(self.orders.write_all(order.as_bytes()).is_ok(), lost);
        let mut line = String::new();
        while line.trim().is_empty() {
            interrupt::check()?;
            line.clear();
            ensure!(self.replies.read_line(&mut line)? > 0, lost);
        }
        Ok(serde_json::from_str(&line)?)
    }

    /// Up to `most` bytes of what the last program printed.
    pub fn output(&self, most: u64) -> Result<Vec<u8>> {
        read(&self.folder.join(OUTPUT), most)
    }

    /// The last program's standard error.
    pub fn errors(&self) -> Result<String> {
        let bytes = read(&self.folder.join(ERRORS), u64::MAX)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A child that is waited for when dropped.
struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
