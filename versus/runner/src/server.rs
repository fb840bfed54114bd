//! A program that stays alive, and answers each frame as it comes. A frame is a
//! line with a length in bytes, and then those bytes. A crash is the line `-1`.
//!
//! It has a supervisor of its own, which hands it both pipes.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, Result};

use crate::pool::{Awaited, Folder, Pool};
use crate::supervisor::{Program, SERVER, ServerOrder};
use crate::{MEGABYTE, interrupt};

const MOST_FRAME_BYTES: u64 = 16 * MEGABYTE;

const POLL: Duration = Duration::from_millis(20);

/// The fields drop in order, and the first three tell the supervisor to end.
pub struct Server {
    requests: Sender<String>,
    replies: Receiver<Option<String>>,
    milliseconds: Arc<AtomicU64>,
    _supervisor: Awaited,
    _scratch: Arc<Folder>,
}

impl Server {
    pub fn start(
        pool: &Arc<Pool>,
        program: &Program,
        memory_bytes: u64,
    ) -> Result<Self> {
        let scratch = pool.new_folder()?;
        let order = ServerOrder {
            program: program.clone(),
            sandbox: pool.sandbox,
            scratch: scratch.path().into(),
            memory_bytes,
        };
        let mut command = pool.supervisor();
        command
            .env(SERVER, serde_json::to_string(&order)?)
            .stderr(Stdio::piped());
        let mut child = command.spawn().context("cannot start a supervisor")?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let mut stdout =
            BufReader::new(child.stdout.take().expect("it is piped"));
        let clock = BufReader::new(child.stderr.take().expect("it is piped"));

        let (requests, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent
                .iter()
                .try_for_each(|frames| stdin.write_all(frames.as_bytes()))
        });
        let (read, replies) = mpsc::channel();
        thread::spawn(move || {
            iter::from_fn(|| read_frame(&mut stdout))
                .try_for_each(|frame| read.send(frame))
        });
        let milliseconds = Arc::new(AtomicU64::new(0));
        let shared = Arc::downgrade(&milliseconds);
        thread::spawn(move || {
            clock.lines().try_for_each(|line| {
                shared.upgrade()?.store(line.ok()?.parse().ok()?, Relaxed);
                Some(())
            })
        });
        Ok(Self {
            requests,
            replies,
            milliseconds,
            _supervisor: Awaited(child),
            _scratch: scratch,
        })
    }

    pub fn send(&self, texts: impl Iterator<Item = String>) {
        // If it has gone, the next `receive` says so.
        let _ = self.requests.send(
            texts.map(|text| format!("{}\n{text}", text.len())).collect(),
        );
    }

    /// Its time on the processor and asleep, which a busy machine does not stretch.
    pub fn clock(&self) -> Duration {
        Duration::from_millis(self.milliseconds.load(Relaxed))
    }

    /// The next frame. `None` if it has ended, or takes longer than `time`.
    pub fn receive(&self, time: Duration) -> Result<Option<Option<String>>> {
        let began = self.clock();
        while self.clock() - began <= time {
            interrupt::check()?;
            match self.replies.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                reply => return Ok(reply.ok()),
            }
        }
        Ok(None)
    }
}

fn read_frame(from: &mut impl BufRead) -> Option<Option<String>> {
    let (mut line, mut text) = (String::new(), Vec::new());
    from.take(20).read_line(&mut line).ok()?;
    let length: i64 = line.strip_suffix('\n')?.parse().ok()?;
    let Ok(length) = u64::try_from(length) else { return Some(None) };
    from.take(length.min(MOST_FRAME_BYTES)).read_to_end(&mut text).ok()?;
    (text.len() as u64 == length)
        .then(|| Some(String::from_utf8_lossy(&text).into_owned()))
}

#[test]
fn frames_hold_any_text_and_one_cut_short_is_dropped() {
    let mut rest = &b"3\n\n\0\n-1\n0\n9\ncut"[..];
    let frames = Vec::from_iter(iter::from_fn(|| read_frame(&mut rest)));
    assert_eq!(frames, [Some("\n\0\n".into()), None, Some(String::new())]);
}
