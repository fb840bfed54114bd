//! A supervisor for each core, lent to whichever thread has a program to run.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex, RwLock};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use locale::say;
use tempfile::TempDir;

use crate::cache::{Key, key};
use crate::supervisor::{
    ARGUMENT, ERRORS, INPUT, OUTPUT, Order, Program, Reply,
};
use crate::{Limits, MEGABYTE, Sandbox, errors, interrupt, os};

/// With less room than this, a program or a compiler may have failed to write.
const LEAST_ROOM: u64 = 32 * MEGABYTE;

const NO_PANIC: &str = "no thread panics with a supervisor";

/// Whether a run may share the machine with the pool's other runs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scheduling {
    Concurrent,
    Exclusive,
}

/// The fields drop in order: processes end before their folder is removed.
pub struct Pool {
    idle: Mutex<Vec<Supervisor>>,
    returned: Condvar,
    machine: RwLock<()>,
    clock: Mutex<Duration>,
    supervisor: PathBuf,
    pub sandbox: Sandbox,
    /// What tells this build of `versus` from any other.
    pub edition: Key,
    folder: TempDir,
    _guard: interrupt::Guard,
}

/// What a program used and wrote, or why it could not start.
pub struct Report {
    pub reply: Reply,
    /// At most one byte more than the order allowed.
    pub output: Vec<u8>,
    pub errors: String,
}

impl Report {
    /// A tool's output and its time, or what it said when it failed.
    pub fn outcome(self, tool: &Program) -> Result<(String, Duration), String> {
        let output = String::from_utf8_lossy(&self.output).into_owned();
        match self.reply.map(|usage| (usage.crash, usage.time)) {
            Ok((None, time)) => Ok((output, time)),
            Ok((Some(status), _)) => {
                let said = errors::without_colour(&(self.errors + &output));
                Err(if said.trim().is_empty() { status } else { said })
            }
            Err(why) => Err(format!("{}: {why}", tool.words[0].display())),
        }
    }
}

impl Pool {
    /// `sandbox` is the one that is wanted. The system may have none.
    pub fn start(supervisor: &Path, sandbox: Sandbox) -> Result<Self> {
        let _guard = interrupt::Guard::raise();
        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder = TempDir::with_prefix_in("versus-", parent)
            .with_context(unusable_folder)?;
        let supervisors = (0..os::cores()).map(|at| {
            Supervisor::start(
                supervisor,
                folder.path().join(format!("streams{at}")),
            )
        });
        let binary = supervisor.metadata()?;
        let mut pool = Self {
            sandbox,
            edition: key((binary.len(), binary.modified().ok())),
            idle: Mutex::new(supervisors.collect::<Result<_>>()?),
            returned: Condvar::new(),
            machine: RwLock::new(()),
            clock: Mutex::default(),
            supervisor: supervisor.into(),
            folder,
            _guard,
        };
        if sandbox == Sandbox::Confined && !pool.can_confine()? {
            pool.sandbox = Sandbox::Unsupported;
        }
        Ok(pool)
    }

    fn can_confine(&self) -> Result<bool> {
        let order = Order {
            program: Program::new(
                ["/bin/sh", "-c", ":"].map(Into::into).into(),
            ),
            sandbox: Sandbox::Confined,
            limits: Limits {
                time: Duration::from_secs(20),
                memory_bytes: 1 << 30,
            },
            most_output_bytes: MEGABYTE,
        };
        Ok(self
            .run(&order, "", Scheduling::Concurrent)?
            .outcome(&order.program)
            .is_ok())
    }

    /// The folder that all the others are in.
    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// All folders are siblings with ASCII names, so a tool can reach one from
    /// another whatever the user's name is written in.
    pub fn new_folder(self: &Arc<Self>) -> Result<Arc<Folder>> {
        let own = TempDir::with_prefix_in("work", &self.folder)
            .with_context(unusable_folder)?;
        Ok(Arc::new(Folder { own, pool: self.clone() }))
    }

    /// Waits for a free core, and runs a program on it.
    pub fn run(
        &self,
        order: &Order,
        input: &str,
        scheduling: Scheduling,
    ) -> Result<Report> {
        let report = self.with_supervisor(scheduling, |supervisor| {
            supervisor.run(order, input)
        })?;
        report.reply.iter().for_each(|usage| self.charge(usage.time));
        Ok(report)
    }

    pub fn charge(&self, time: Duration) {
        *self.clock.lock().expect(NO_PANIC) += time;
    }

    /// All that has been charged.
    pub fn clock(&self) -> Duration {
        *self.clock.lock().expect(NO_PANIC)
    }

    /// Keeps a core free for a server, while `wait` waits on it.
    pub fn with_core<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.with_supervisor(Scheduling::Concurrent, |_| wait())
    }

    pub fn supervisor(&self) -> Command {
        command(&self.supervisor, self.folder.path())
    }

    fn with_supervisor<T>(
        &self,
        scheduling: Scheduling,
        work: impl FnOnce(&mut Supervisor) -> T,
    ) -> T {
        let _turn = match scheduling {
            Scheduling::Concurrent => (Some(self.machine.read()), None),
            Scheduling::Exclusive => (None, Some(self.machine.write())),
        };
        let idle = self.idle.lock().expect(NO_PANIC);
        let idle = self.returned.wait_while(idle, |idle| idle.is_empty());
        let mut lent = idle.expect(NO_PANIC).pop().expect("one is idle");
        let result = work(&mut lent);
        self.idle.lock().expect(NO_PANIC).push(lent);
        self.returned.notify_one();
        result
    }
}

/// A folder to build and run in, which is removed when dropped.
pub struct Folder {
    own: TempDir,
    pub pool: Arc<Pool>,
}

impl Folder {
    pub fn path(&self) -> &Path {
        self.own.path()
    }

    /// Its path from any other folder.
    pub fn as_sibling(&self) -> String {
        format!("../{}", self.path().file_name().unwrap_or_default().display())
    }

    pub fn write(&self, file: impl AsRef<Path>, text: &str) -> Result<PathBuf> {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, text))
            .with_context(unusable_folder)?;
        Ok(path)
    }
}

fn unusable_folder() -> String {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    say!(
        "cannot work in the temporary folder {} ({variable} can name another)",
        "임시 폴더({})를 쓸 수 없습니다. {variable} 환경 변수로 다른 폴더를 지정하세요",
        std::env::temp_dir().display(),
    )
}

fn command(supervisor: &Path, folder: &Path) -> Command {
    let mut command = Command::new(supervisor);
    command.arg(ARGUMENT).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    os::detach(&mut command);
    command
}

/// This end of one supervisor.
struct Supervisor {
    // Closing the pipes is what tells the supervisor to end, so they drop first.
    orders: ChildStdin,
    replies: BufReader<ChildStdout>,
    _process: Awaited,
    input: File,
    folder: PathBuf,
    scratch: TempDir,
}

impl Supervisor {
    fn start(supervisor: &Path, folder: PathBuf) -> Result<Self> {
        let input = fs::create_dir(&folder)
            .and_then(|()| File::create(folder.join(INPUT)))
            .with_context(unusable_folder)?;
        let mut child = command(supervisor, &folder)
            .spawn()
            .context("cannot start a supervisor")?;
        Ok(Self {
            orders: child.stdin.take().expect("it is piped"),
            replies: BufReader::new(child.stdout.take().expect("it is piped")),
            _process: Awaited(child),
            input,
            scratch: new_scratch(&folder)?,
            folder,
        })
    }

    fn run(&mut self, order: &Order, input: &str) -> Result<Report> {
        interrupt::check()?;
        self.set_input(input).with_context(unusable_folder)?;
        let lost = "a supervisor has gone";
        let line =
            serde_json::to_string(&(order, self.scratch.path().as_os_str()))?
                + "\n";
        ensure!(self.orders.write_all(line.as_bytes()).is_ok(), lost);
        let mut line = String::new();
        while line.trim().is_empty() {
            interrupt::check()?;
            line.clear();
            ensure!(self.replies.read_line(&mut line)? > 0, lost);
        }
        let report = self.collect(serde_json::from_str(&line)?, order);
        if !self
            .scratch
            .path()
            .read_dir()
            .is_ok_and(|mut left| left.next().is_none())
        {
            self.scratch = new_scratch(&self.folder)?;
        }
        report.with_context(unusable_folder)
    }

    /// Writing over the last input costs far less than making a new file.
    fn set_input(&mut self, input: &str) -> io::Result<()> {
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        self.input.set_len(input.len() as u64)
    }

    /// Fails if the program may have been short of room, which is our trouble
    /// and must not become its verdict.
    fn collect(&mut self, reply: Reply, order: &Order) -> Result<Report> {
        let output = self.read(OUTPUT, order.most_output_bytes + 1)?;
        let errors = self.read(ERRORS, u64::MAX)?;
        let errors = String::from_utf8_lossy(&errors).into_owned();

        // The other supervisors may since have removed as much as this one wrote.
        let needed = LEAST_ROOM + (output.len() * (os::cores() - 1)) as u64;
        let free = os::free_bytes(&self.folder)?;
        ensure!(
            free >= needed,
            say!(
                "it is full: {} MB are left",
                "남은 공간이 {} MB뿐입니다",
                free / MEGABYTE
            )
        );
        // A quota does not show as a lack of room.
        self.input.write_all(&[0; 4096])?;
        Ok(Report { reply, output, errors })
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.folder.join(name))?
            .take(most)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn new_scratch(sibling: &Path) -> Result<TempDir> {
    TempDir::with_prefix_in("scratch", sibling.parent().unwrap_or(sibling))
        .with_context(unusable_folder)
}

/// A child that is waited for when dropped.
pub struct Awaited(pub Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
