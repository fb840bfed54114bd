//! Landlock guards the files, and a seccomp filter what Landlock leaves open.

#![allow(unsafe_code, reason = "calls to the operating system")]

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::OnceLock;

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp,
    SeccompCondition, SeccompFilter, SeccompRule,
};

use super::Access;

/// Of `/proc`, only what describes the machine: the rest shows the user's other
/// processes.
pub const READABLE: &[&str] = &[
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/etc",
    "/sys",
    "/nix/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];

/// The newest Landlock that we ask for. An older kernel enforces what it knows.
const NEWEST: ABI = ABI::V6;

/// Calls that are newer than the `libc` crate's lists. Their numbers are the
/// same on every processor.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

/// Landlock knows nothing of a file's mode, owner, times and attributes. Most
/// kernels' Landlock also misses UDP, local sockets or truncation.
const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_truncate,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_keyctl,
    FCHMODAT2,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// The calls that open a file, each with the place of its flags.
const OPENING: &[(i64, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

pub fn confined(program: &OsStr, access: &Access) -> io::Result<Command> {
    // To load a filter takes longer than a small program's run, and it is the
    // same for all. So this process loads it once, and its children inherit it.
    static IS_FILTERED: OnceLock<bool> = OnceLock::new();
    if !IS_FILTERED.get_or_init(|| filter_calls().is_ok()) {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let mut rules = Some(ruleset(access).map_err(io::Error::other)?);
    let restrict = move || {
        let own =
            path_beneath_rules(["/proc/self"], AccessFs::from_read(NEWEST));
        let status =
            rules.take().map(|rules| rules.add_rules(own)?.restrict_self());
        match status {
            Some(Ok(status))
                if status.ruleset != RulesetStatus::NotEnforced =>
            {
                Ok(())
            }
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    };
    let mut command = Command::new(program);
    // SAFETY: this process has one thread, so no lock is held when it forks.
    unsafe { command.pre_exec(restrict) };
    Ok(command)
}

fn ruleset(access: &Access) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(NEWEST);
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let write = AccessFs::from_all(NEWEST) & !devices;
    let stream = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(READABLE, read))?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(&access.writable, write))?
        .add_rules(path_beneath_rules(&access.streams, stream))?
        .add_rules(path_beneath_rules(["/dev/null"], stream))
}

fn filter_calls() -> Result<(), Box<dyn Error>> {
    let always = REFUSED.iter().map(|&call| (call, Vec::new()));
    let mut refused = BTreeMap::from_iter(always);
    // Linux truncates a file that is opened so, though it is only to be read.
    let mask = SeccompCmpOp::MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
    for &(call, flags) in OPENING {
        let truncates = SeccompCondition::new(
            flags,
            SeccompCmpArgLen::Dword,
            mask.clone(),
            (libc::O_RDONLY | libc::O_TRUNC) as u64,
        )?;
        refused.insert(call, vec![SeccompRule::new(vec![truncates])?]);
    }
    let filter = SeccompFilter::new(
        refused,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
