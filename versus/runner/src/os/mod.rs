//! All that differs between Linux, macOS and Windows.

#![allow(unsafe_code, reason = "calls to the operating system")]

mod executable;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::process::ExitStatus;
use std::sync::LazyLock;
use std::time::Duration;

pub(crate) use executable::reserve_stack;
use locale::say;

pub(crate) use system::{
    PYTHONS, Process, become_supervisor, compilers_temporary, detach,
    free_bytes, linker_flags, make_executable,
};

/// The longest that [`Process::wait_briefly`] waits.
pub(crate) const TICK: Duration = Duration::from_millis(10);

/// What a process tree has taken of the machine.
#[derive(Clone, Copy, Default)]
pub(crate) struct Used {
    pub processor: Duration,
    /// Resident memory: at present, or at its peak once the process has ended.
    pub bytes: u64,
}

/// How a process ended.
pub(crate) struct Exit {
    pub status: ExitStatus,
    pub used: Used,
    /// Whether the system's signs point to a full stack.
    pub stack_overflow: bool,
}

/// The user's locale, such as `ko_KR.UTF-8` or `ko-KR`.
pub fn locale() -> Option<String> {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    let set = variables.into_iter().flatten().find(|value| !value.is_empty());
    set.or_else(sys_locale::get_locale)
}

/// Splits a command into words, as a shell would but with no expansion.
pub fn split_command(
    line: &str,
) -> Result<Vec<String>, shell_words::ParseError> {
    if cfg!(windows) {
        // There a backslash parts folders, and escapes nothing.
        shell_words::split(&line.replace('\\', r"\\"))
    } else {
        shell_words::split(line)
    }
}

/// The other way round: a command that a shell takes as these words.
pub fn command_line(words: impl Iterator<Item = String>) -> String {
    shell_words::join(
        words.map(
            |word| if cfg!(windows) { word.replace('\\', "/") } else { word },
        ),
    )
}

/// The processor, the system and the build, to print beside any timing.
pub fn machine() -> String {
    use std::env::consts::{ARCH, OS};
    let processor = processor()
        .unwrap_or_else(|| say!("unknown processor", "알 수 없는 CPU"));
    let cores = cores();
    let build = if cfg!(debug_assertions) { "debug" } else { "release" };
    say!(
        "{}, {cores} cores, {OS} {ARCH}, {build} build",
        "{}, 코어 {cores}개, {OS} {ARCH}, {build} 빌드",
        processor.trim()
    )
}

pub fn cores() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| {
        std::thread::available_parallelism().map_or(1, usize::from)
    });
    *CORES
}

fn processor() -> Option<String> {
    if cfg!(windows) {
        std::env::var("PROCESSOR_IDENTIFIER").ok()
    } else if cfg!(target_os = "macos") {
        let mut sysctl = std::process::Command::new("/usr/sbin/sysctl");
        let output = sysctl.args(["-n", "machdep.cpu.brand_string"]).output();
        String::from_utf8(output.ok()?.stdout).ok()
    } else {
        let info = std::fs::read_to_string("/proc/cpuinfo").ok()?;
        let line = info.lines().find(|line| line.starts_with("model name"))?;
        Some(line.split_once(':')?.1.to_owned())
    }
}

/// Lets a pipe on standard output hold more, where the system allows, so that
/// the writer and the reader wait for one another less often.
pub fn widen_stdout_pipe() {
    // It fails if the output is not a pipe, and then nothing is lost.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(std::io::stdout(), 1 << 20);
}
