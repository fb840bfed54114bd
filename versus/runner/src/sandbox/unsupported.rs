//! A system, such as Windows, that has no sandbox without some set-up.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use super::Access;

pub const READABLE: &[&str] = &[];

pub fn confined(_program: &OsStr, _access: &Access) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}
