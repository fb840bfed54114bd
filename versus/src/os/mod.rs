//! All that differs between Linux, macOS and Windows.

/// The processor, the system and the build, to print beside any timing.
pub fn machine() -> String {
    use std::env::consts::{ARCH, OS};
    let processor = processor().unwrap_or_else(|| "unknown processor".into());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let build = if cfg!(debug_assertions) { "debug" } else { "release" };
    format!("{}, {cores} cores, {OS} {ARCH}, {build} build", processor.trim())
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
