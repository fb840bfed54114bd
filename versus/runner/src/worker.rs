//! A program that stays warm, and runs one input after another. Plain, traced
//! and counting builds all speak this one protocol.
//!
//! A request is a frame (see `server`). Its first line has the most steps that
//! the run may take, a space, and any defect to correct or edit to run. The rest
//! is the input. The reply is two frames: the output, and a report. A plain
//! build reports the run's microseconds, a space, and the bytes that it used.
//!
//! No run may see what an earlier one left. A worker that cannot see to that
//! replies with a crash, and ends.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;

use crate::MEGABYTE;
use crate::pool::Folder;
use crate::server::Server;
use crate::supervisor::Program;

/// Once the replies to one call come to this, the rest are not waited for.
const MOST_REPLY_BYTES: usize = 64 * MEGABYTE as usize;

pub(crate) struct Worker {
    // The servers must end before their folder is removed.
    idle: Mutex<Vec<Server>>,
    folder: Arc<Folder>,
    program: Program,
    memory_bytes: u64,
}

pub(crate) struct Reply {
    /// `None` after a crash.
    pub output: Option<String>,
    pub report: String,
}

impl Worker {
    /// `memory_bytes` is one run's limit.
    pub fn new(
        folder: &Arc<Folder>,
        program: Program,
        memory_bytes: u64,
    ) -> Self {
        Self {
            idle: Mutex::default(),
            folder: folder.clone(),
            program,
            // Past runs leave garbage.
            memory_bytes: 2 * memory_bytes,
        }
    }

    /// Runs with no limit on steps, no correction and no edit.
    pub fn run(
        &self,
        inputs: &[&str],
        time: Duration,
    ) -> Result<(Vec<Reply>, Duration)> {
        self.ask("0 ", inputs, time)
    }

    /// The replies as far as the first input that ends the process or takes over
    /// `time`, and about how long they took. Callers on several threads each get
    /// a process.
    pub fn ask(
        &self,
        orders: &str,
        inputs: &[&str],
        time: Duration,
    ) -> Result<(Vec<Reply>, Duration)> {
        let pool = &self.folder.pool;
        pool.with_core(|| {
            let kept = self.idle().pop();
            let start =
                || Server::start(pool, &self.program, self.memory_bytes);
            let server = kept.map_or_else(start, Ok)?;
            let began = server.clock();
            server
                .send(inputs.iter().map(|input| format!("{orders}\n{input}")));
            let (mut replies, mut bytes) = (Vec::new(), 0);
            while replies.len() < inputs.len()
                && bytes < MOST_REPLY_BYTES
                && let Some(output) = server.receive(time)?
                && let Some(Some(report)) = server.receive(time)?
            {
                bytes += output.as_ref().map_or(0, String::len);
                replies.push(Reply { output, report });
            }
            let taken = server.clock() - began;
            pool.charge(taken);
            if replies.len() == inputs.len() {
                self.idle().push(server);
            }
            Ok((replies, taken))
        })
    }

    /// Ends its processes, until it is next asked.
    pub fn shut_down(&self) {
        self.idle().clear();
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().expect("no worker panics")
    }
}
