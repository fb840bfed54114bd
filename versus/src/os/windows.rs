//! Process trees on Windows.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, ptr};

use windows_sys::Win32::Foundation::STATUS_STACK_OVERFLOW;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{
    K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, WaitForSingleObject,
};

use super::{Exit, TICK};

/// The names that Python 3 may go by. `python3` is often only a link to the
/// store, so it comes last.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];

/// What makes MinGW's linker give a program this much stack.
pub fn stack_flags(bytes: u64) -> Option<String> {
    Some(format!("-Wl,--stack,{bytes}"))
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
}

impl Process {
    /// The stack's size is fixed by the linker here: see [`stack_flags`].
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
        Ok(Self { child, job })
    }

    /// Returns when the first process ends, or after a tick with `None`.
    pub fn wait_briefly(&mut self) -> io::Result<Option<Exit>> {
        let tick = TICK.subsec_millis();
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), tick) };
        Ok(self.child.try_wait()?.map(|status| Exit {
            status,
            peak_bytes: self.memory().PeakWorkingSetSize as u64,
            stack_overflow: status.code() == Some(STATUS_STACK_OVERFLOW),
        }))
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // In case it never joined the job. It fails only if it has ended.
        let _ = self.child.kill();
    }

    /// The memory that the first process holds now.
    pub fn resident_bytes(&self) -> u64 {
        self.memory().WorkingSetSize as u64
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
