//! Watches a program run: its branches, its comparisons and its arithmetic.
//!
//! A language's instrumented build is a `worker`, whose reports are read in
//! `report`.
//!
//! A *site* is a place whose runs are counted. The build leaves a file `sites`
//! with a row for each: its number, and then the lines that it stands for.

mod edited;
mod report;

use std::collections::HashMap;
use std::fs;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
pub use edited::Edited;
pub use report::{Comparison, Defect, DefectKind, Ending, Trace};

use crate::context::BuildContext;
use crate::supervisor::Program;
use crate::worker::{Reply, Worker};
use crate::{Detail, Footprint, function};

/// What one input may take beside its steps, for work that no step counts.
const UNCOUNTED: Duration = Duration::from_millis(1500);

/// A worker that has to be ended this often is not started again.
const MOST_STALLS: usize = 4;

/// An instrumented build. It gives no verdict.
pub struct Tracer {
    worker: Worker,
    state: Mutex<State>,
    is_call: bool,
    sites: HashMap<u32, Vec<usize>>,
    /// The line and the bytes of each static array, if it measures memory.
    statics: Option<Vec<(usize, u64)>>,
    /// About how many steps it takes in a second.
    pub speed: u64,
    /// Whether its language has defects that it can see.
    pub checks: bool,
    /// Whether [`Self::corrected`] works.
    pub corrects: bool,
}

#[derive(Default)]
struct State {
    stalls: usize,
    used: Duration,
}

impl Tracer {
    pub(crate) fn new(
        context: &BuildContext,
        program: Program,
        speed: u64,
    ) -> Result<Self> {
        let own = 1..=context.source.text.lines().count();
        let rows = fs::read_to_string(context.path().join("sites"))?;
        let sites = rows.lines().filter_map(|row| {
            let mut words = row.split(' ');
            let site = words.next()?.parse().ok()?;
            let lines =
                words.flat_map(str::parse).filter(|line| own.contains(line));
            Some((site, lines.collect()))
        });
        Ok(Self {
            worker: Worker::new(
                context.folder,
                program,
                context.limits.memory_bytes,
            ),
            is_call: context.entry.is_some(),
            sites: sites.collect(),
            statics: None,
            speed,
            checks: false,
            corrects: false,
            state: Mutex::default(),
        })
    }

    pub(crate) fn checking(self, corrects: bool) -> Self {
        Self { checks: true, corrects, ..self }
    }

    pub(crate) fn with_statics(self, statics: Vec<(usize, u64)>) -> Self {
        Self { statics: Some(statics), ..self }
    }

    pub fn footprint(
        &self,
        input: &str,
        detail: Detail,
    ) -> Result<Option<Footprint>> {
        let Some(statics) = &self.statics else { return Ok(None) };
        let orders = format!("{} {}", self.speed, detail.variant());
        let reply = self.worker.ask(&orders, &[input], 2 * UNCOUNTED)?.0.pop();
        let footprint =
            reply.and_then(|reply| Footprint::read(reply, self.is_call));
        Ok(footprint.map(|mut footprint| {
            for &(line, bytes) in statics {
                footprint.heap += bytes;
                *footprint.held.entry(line).or_default() += bytes;
            }
            footprint
        }))
    }

    /// The lines that can run, in no order, and some more than once.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.sites.values().flatten().copied()
    }

    pub fn lines_run<'a>(
        &'a self,
        trace: &'a Trace,
    ) -> impl Iterator<Item = usize> {
        trace
            .hits
            .iter()
            .filter_map(|(site, _)| self.sites.get(site))
            .flatten()
            .copied()
    }

    /// A trace for each input.
    pub fn trace(
        &self,
        inputs: &[&str],
        most_steps: u64,
    ) -> Result<Vec<Trace>> {
        self.ask(inputs, most_steps, "")
    }

    /// What it would do if it had no defect of this kind, but for those `left`.
    pub fn corrected(
        &self,
        input: &str,
        most_steps: u64,
        kind: DefectKind,
        left: &[Defect],
    ) -> Result<Trace> {
        let variant =
            left.iter().fold(kind.name().to_owned(), |variant, defect| {
                format!("{variant},{}", defect.line)
            });
        Ok(self.ask(&[input], most_steps, &variant)?.remove(0))
    }

    /// Whether it has stalled too often to be asked again.
    pub fn has_given_up(&self) -> bool {
        self.state().stalls >= MOST_STALLS
    }

    /// About how long its answers have taken.
    pub fn used(&self) -> Duration {
        self.state().used
    }

    /// Ends its process, until it is next asked.
    pub fn shut_down(&self) {
        self.worker.shut_down();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    fn ask(
        &self,
        inputs: &[&str],
        most_steps: u64,
        variant: &str,
    ) -> Result<Vec<Trace>> {
        let time = UNCOUNTED + Duration::from_secs(4 * most_steps / self.speed);
        let orders = format!("{most_steps} {variant}");
        let read = |Reply { output, report }| {
            let output =
                output.map(|printed| function::answer(printed, self.is_call));
            Trace::read(output, &report).unwrap_or_default()
        };
        let mut traces = Vec::new();
        while traces.len() < inputs.len() && !self.has_given_up() {
            let (replies, taken) =
                self.worker.ask(&orders, &inputs[traces.len()..], time)?;
            traces.extend(replies.into_iter().map(read));
            let mut state = self.state();
            state.used += taken;
            if traces.len() < inputs.len() {
                state.stalls += 1;
                traces.push(Trace::default());
            }
        }
        traces.resize_with(inputs.len(), Trace::default);
        Ok(traces)
    }
}
