//! Process trees on Windows.

use std::ffi::OsString;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FILETIME, STATUS_STACK_OVERFLOW};
use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JobObjectBasicAccountingInformation, QueryInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{
    K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetProcessTimes, GetSystemTimes,
    WaitForSingleObject,
};

use super::{Exit, TICK, Used};

/// The names that Python 3 may go by. `python3` is often only a link to the
/// store, so it comes last.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];

/// What makes MinGW's linker give a program this much stack. It links
/// statically, since another program's `libstdc++` may be first on the `PATH`.
pub fn linker_flags(bytes: u64) -> Option<String> {
    Some(format!("-static -Wl,--stack,{bytes}"))
}

/// Where a compiler is to keep its temporary files, if not in `folder`. MinGW
/// cannot open a path under a user's name that its code page lacks.
pub fn compilers_temporary(folder: &Path) -> Option<OsString> {
    std::env::var_os("PUBLIC").filter(|_| !folder.as_os_str().is_ascii())
}

/// The room that is left on the disk that holds `folder`.
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let name: Vec<_> = folder.as_os_str().encode_wide().chain([0]).collect();
    let (mut free, unwanted) = (0, ptr::null_mut());
    // SAFETY: the name ends with a zero, and the last two may be null.
    match unsafe {
        GetDiskFreeSpaceExW(name.as_ptr(), &mut free, unwanted, unwanted)
    } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(free),
    }
}

/// Keeps the terminal's Ctrl-C from reaching the command.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Readies this process to watch a [`Process`].
pub fn become_supervisor() -> io::Result<()> {
    use windows_sys::Win32::System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    };
    // Children inherit this, so a crash opens no dialogue to wait on.
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    Ok(())
}

/// A process and all that it starts. Dropping it ends them.
pub struct Process {
    child: Child,
    job: OwnedHandle,
    /// How long the machine had been idle at the start of the last wait.
    idle: u64,
}

impl Process {
    /// The stack's size is fixed by the linker here: see [`linker_flags`].
    pub fn spawn(command: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        let job = unsafe { OwnedHandle::from_raw_handle(job) };
        let child = command.spawn()?;
        // It fails if the child has already ended, and then nothing is lost.
        // SAFETY: both handles are open.
        unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle())
        };
        Ok(Self { child, job, idle: 0 })
    }

    /// Returns when the first process ends, or after a tick with `None`.
    pub fn wait_briefly(&mut self) -> io::Result<Option<Exit>> {
        let tick = TICK.subsec_millis();
        self.idle = idle_ticks();
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), tick) };
        Ok(self.child.try_wait()?.map(|status| Exit {
            status,
            used: self.used(),
            stack_overflow: status.code() == Some(STATUS_STACK_OVERFLOW),
        }))
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // In case it never joined the job. It fails only if it has ended.
        let _ = self.child.kill();
    }

    /// The whole tree's time so far, and the first process's peak memory.
    pub fn used(&self) -> Used {
        let mut tree = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut times = [FILETIME::default(); 4];
        let [created, ended, kernel, user] = times.each_mut();
        // SAFETY: the handles are open, and the structure is the one that is
        // named, as long as the call is told. A failed call leaves zeros.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut tree).cast(),
                size_of_val(&tree) as u32,
                ptr::null_mut(),
            );
            let child = self.child.as_raw_handle();
            GetProcessTimes(child, created, ended, kernel, user);
        }
        // A child that ended before it could join the job is not in its count.
        let tree = (tree.TotalUserTime + tree.TotalKernelTime) as u64;
        let ticks = tree.max(ticks_of(kernel) + ticks_of(user));
        Used {
            processor: Duration::from_nanos(ticks * 100),
            bytes: self.memory().PeakWorkingSetSize as u64,
        }
    }

    /// A tree that has not run while a core was idle was not waiting for one.
    pub fn is_asleep(&self) -> bool {
        idle_ticks() > self.idle
    }

    fn memory(&self) -> PROCESS_MEMORY_COUNTERS {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let (child, room) =
            (self.child.as_raw_handle(), size_of_val(&counters));
        // SAFETY: the handle is open, and the structure is as long as the call
        // is told. A failed call leaves zeros.
        unsafe { K32GetProcessMemoryInfo(child, &mut counters, room as u32) };
        counters
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

fn ticks_of(time: &FILETIME) -> u64 {
    u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)
}

fn idle_ticks() -> u64 {
    let mut idle = FILETIME::default();
    // SAFETY: the last two may be null. A failed call leaves zeros.
    unsafe { GetSystemTimes(&mut idle, ptr::null_mut(), ptr::null_mut()) };
    ticks_of(&idle)
}

/// Here a file's name decides that.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}
