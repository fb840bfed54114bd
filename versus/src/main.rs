//! The `versus` command.
//!
//! Each module of [`commands`] reads its arguments, gathers plain data, and
//! hands it to [`render`].

mod cli;
mod commands;
mod comparison;
mod input;
mod os;
mod render;
mod terminal;

use std::io;
use std::process::ExitCode;

use bench_suite::{Disagreement, HeapMeter};
use clap::Parser;

#[global_allocator]
static HEAP: HeapMeter = HeapMeter;

fn main() -> ExitCode {
    let error = match cli::Cli::parse().run() {
        Ok(code) => return code,
        Err(error) => error,
    };
    let io_error = error.downcast_ref::<io::Error>().map(io::Error::kind);
    if io_error == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::error(&format!("{error:#}"));
    ExitCode::from(if error.is::<Disagreement>() { 1 } else { 2 })
}
