//! Process trees on Linux and macOS.

use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, ptr};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getpid, getrlimit,
    kill_process, kill_process_group, setrlimit, wait,
};

use super::{Exit, TICK, Used};

/// No file grows past this, however seldom the supervisor gets to look.
const MOST_FILE_BYTES: u64 = 1 << 30;

/// The names that Python 3 may go by.
pub const PYTHONS: &[&str] = &["python3", "python"];

/// What makes a linker give a program this much stack. Linux reads the limit
/// that [`Process::spawn`] sets, but macOS caps that limit at 64 MB.
pub fn linker_flags(bytes: u64) -> Option<String> {
    // The linker wants whole pages, and at most 512 MB.
    let bytes = bytes.min(512 << 20).next_multiple_of(1 << 14);
    cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{bytes:#x}"))
}

/// Where a compiler is to keep its temporary files, if not in its own folder.
pub fn compilers_temporary(_folder: &Path) -> Option<OsString> {
    None
}

pub fn make_executable(path: &Path) -> io::Result<()> {
    Ok(rustix::fs::chmod(path, rustix::fs::Mode::RWXU)?)
}

/// The room that is left on the disk that holds `folder`.
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    // A file system that counts no blocks has no limit to tell.
    let free = disk.f_bavail.saturating_mul(disk.f_frsize);
    Ok(if disk.f_blocks == 0 { u64::MAX } else { free })
}

/// Keeps the terminal's Ctrl-C from reaching the command.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Readies this process, which must have one thread, to watch a [`Process`].
pub fn become_supervisor() -> io::Result<()> {
    extern "C" fn only_interrupt(_: libc::c_int) {}

    // Orphans come to this process, and not to init, to be ended.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(getpid()))?;

    // A steady alarm breaks into `wait4`, which has no time-out of its own.
    let tick = libc::timeval { tv_sec: 0, tv_usec: TICK.subsec_micros() as _ };
    let timer = libc::itimerval { it_interval: tick, it_value: tick };
    // SAFETY: zeros are a valid `sigaction`, the handler does nothing, and both
    // pointers outlive their calls.
    let failed = unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = only_interrupt as *const () as usize;
        libc::sigaction(libc::SIGALRM, &action, ptr::null_mut()) != 0
            || libc::setitimer(libc::ITIMER_REAL, &timer, ptr::null_mut()) != 0
    };
    if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// A process and all that it starts. Dropping it ends them.
pub struct Process {
    leader: Pid,
    stack_bytes: u64,
}

impl Process {
    pub fn spawn(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(stack_bytes.min(maximum.unwrap_or(u64::MAX)));
        let set_limits = move || {
            // If any is refused, the program can still run.
            let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
            let none = Rlimit { current: Some(0), maximum: Some(0) };
            let _ = setrlimit(Resource::Core, none);
            let most = Some(MOST_FILE_BYTES);
            let _ = setrlimit(
                Resource::Fsize,
                Rlimit { current: most, maximum: most },
            );
            Ok(())
        };
        // This also makes the start a true fork. The quicker `posix_spawn`
        // would count all of this process's memory into the child's peak.
        // SAFETY: the closure makes three system calls and allocates nothing.
        unsafe { command.pre_exec(set_limits) };
        let leader = Pid::from_child(&command.process_group(0).spawn()?);
        Ok(Self { leader, stack_bytes })
    }

    /// Returns when the first process ends, or after a tick with `None`.
    pub fn wait_briefly(&mut self) -> io::Result<Option<Exit>> {
        let (leader, mut status) = (self.leader.as_raw_nonzero().get(), 0);
        // SAFETY: zeros are a valid `rusage`, and both pointers outlive the
        // call.
        let (ended, usage) = unsafe {
            let mut usage: libc::rusage = mem::zeroed();
            (libc::wait4(leader, &mut status, 0, &mut usage), usage)
        };
        if ended < 0 {
            let error = io::Error::last_os_error();
            let ticked = error.kind() == io::ErrorKind::Interrupted;
            return if ticked { Ok(None) } else { Err(error) };
        }
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let bytes = usage.ru_maxrss as u64 * unit;
        let processor = [usage.ru_utime, usage.ru_stime].map(|time| {
            Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
        });
        let used = Used { processor: processor.iter().sum(), bytes };
        let status = ExitStatus::from_raw(status);
        let stack_overflow = status.signal() == Some(libc::SIGSEGV)
            && bytes > self.stack_bytes / 2;
        Ok(Some(Exit { status, used, stack_overflow }))
    }

    pub fn kill(&mut self) {
        // It fails only if there is nothing left to end.
        let _ = kill_process_group(self.leader, Signal::KILL);
        // A process can leave its group.
        for child in children(getpid()) {
            let _ = kill_process(child, Signal::KILL);
        }
    }

    /// What the whole tree uses now.
    #[cfg(not(target_os = "macos"))]
    pub fn used(&self) -> Used {
        use rustix::param::{clock_ticks_per_second, page_size};

        let (mut ticks, mut pages) = (0, 0);
        for folder in tree() {
            let fields = stat(&folder);
            let field =
                |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            // User and system time: its own, and its ended children's.
            ticks += (14..=17).filter_map(field).sum::<u64>();
            pages += field(24).unwrap_or(0);
        }
        Used {
            processor: Duration::from_millis(
                ticks * 1000 / clock_ticks_per_second(),
            ),
            bytes: pages * page_size() as u64,
        }
    }

    /// Whether every thread of the tree is in a wait of its own choosing.
    #[cfg(not(target_os = "macos"))]
    pub fn is_asleep(&self) -> bool {
        let threads =
            tree().flat_map(|folder| std::fs::read_dir(folder.join("task")));
        let mut states = threads
            .flatten()
            .flatten()
            .map(|thread| stat(&thread.path()).into_iter().next());
        let mut is_sleeping =
            |state: Option<String>| state.is_some_and(|state| state == "S");
        states.next().is_some_and(&mut is_sleeping) && states.all(is_sleeping)
    }

    /// Whether no thread of the group is running, or ready to.
    #[cfg(target_os = "macos")]
    pub fn is_asleep(&self) -> bool {
        self.group().all(|pid| {
            // SAFETY: zeros are valid for the structure, which is the one that the
            // flavour names, and as long as the call is told.
            unsafe {
                let mut info: libc::proc_taskinfo = mem::zeroed();
                let room = size_of_val(&info) as libc::c_int;
                libc::proc_pidinfo(
                    pid,
                    libc::PROC_PIDTASKINFO,
                    0,
                    (&raw mut info).cast(),
                    room,
                ) == room
                    && info.pti_numrunning == 0
            }
        })
    }

    #[cfg(target_os = "macos")]
    fn group(&self) -> impl Iterator<Item = libc::pid_t> {
        let (group, mut pids) = (self.leader.as_raw_nonzero().get(), [0; 256]);
        let room = size_of_val(&pids) as libc::c_int;
        // SAFETY: the buffer is as long as the call is told.
        unsafe {
            libc::proc_listpgrppids(group, pids.as_mut_ptr().cast(), room)
        };
        pids.into_iter().filter(|&pid| pid > 0)
    }

    /// What the whole group uses now.
    #[cfg(target_os = "macos")]
    #[allow(deprecated, reason = "one call is not worth the crate mach2")]
    pub fn used(&self) -> Used {
        let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
        // SAFETY: the pointer outlives the call.
        unsafe { libc::mach_timebase_info(&mut tick) };
        let mut used = Used::default();
        for pid in self.group() {
            // SAFETY: zeros are valid for the structure, which is the one that
            // the flavour names. A failed call leaves them.
            let info = unsafe {
                let mut info: libc::rusage_info_v0 = mem::zeroed();
                let flavour = libc::RUSAGE_INFO_V0;
                libc::proc_pid_rusage(pid, flavour, (&raw mut info).cast());
                info
            };
            let ticks = info.ri_user_time + info.ri_system_time;
            used.processor +=
                Duration::from_nanos(ticks) * tick.numer / tick.denom;
            used.bytes += info.ri_resident_size;
        }
        used
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = kill_process_group(self.leader, Signal::KILL);
        // Whatever left the group is now a child of this process, or becomes
        // one as its parents end. `wait` fails once there are no children.
        while wait(WaitOptions::NOHANG).is_ok() {
            self.kill();
            let _ = wait(WaitOptions::empty());
        }
    }
}

/// The folder in `/proc` of each process under this one.
#[cfg(not(target_os = "macos"))]
fn tree() -> impl Iterator<Item = std::path::PathBuf> {
    let mut waiting = children(getpid());
    std::iter::from_fn(move || {
        let pid = waiting.pop()?;
        waiting.extend(children(pid));
        Some(format!("/proc/{}", pid.as_raw_nonzero()).into())
    })
}

/// The fields of a process's or a thread's `stat`, from the third.
#[cfg(not(target_os = "macos"))]
fn stat(folder: &Path) -> Vec<String> {
    let line = std::fs::read(folder.join("stat")).unwrap_or_default();
    let line = String::from_utf8_lossy(&line);
    // The second field is a name in brackets, and may hold anything.
    let fields = line.rsplit(')').next().unwrap_or("").split_whitespace();
    fields.map(String::from).collect()
}

/// Empty where there is no `/proc`.
fn children(parent: Pid) -> Vec<Pid> {
    let path = format!("/proc/{0}/task/{0}/children", parent.as_raw_nonzero());
    let list = std::fs::read_to_string(path).unwrap_or_default();
    list.split(' ').filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}
