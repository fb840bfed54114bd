//! The judge's view of something that runs, which tests can stand in for.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use runner::cache::Journal;
use runner::source::Edit;
use runner::trace::{Defect, DefectKind, Edited, Tracer};
use runner::{
    Built, Corrected, Counter, Execution, Function, MEGABYTE, Runner, Sandbox,
    Scheduling, Source, Unit, WarmRun,
};

/// The most that a program may print where the right output is not known.
pub const MOST_OUTPUT_BYTES: u64 = 64 * MEGABYTE;

/// What a small input is given, beyond start-up, before it seems endless.
const MOMENT: Duration = Duration::from_millis(300);

/// A run is far from the limits if it could take so many times as much. A cold
/// JVM is slower than a warm one, and has its own memory beside the heap.
const TIME_MARGIN: u32 = 3;
const MEMORY_MARGIN: u64 = 2;

const MOST_IDLE_BYTES: u64 = 128 * MEGABYTE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Batching {
    Never,
    /// On a heavy case, its start is little beside its work.
    Light,
    Always,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Usual,
    /// With nothing else of ours running.
    Alone,
    /// With only a moment's time.
    Hurried,
    /// As usual, but never from the cache.
    Afresh,
}

pub trait Program: Send + Sync {
    fn run(
        &self,
        input: &str,
        most_output_bytes: u64,
        pace: Pace,
    ) -> Result<Execution>;

    /// See [`Built::call`].
    fn call(&self, words: &[String], texts: &[&str]) -> Result<Execution>;

    /// Whether it has a worker, which runs light cases or heavy ones too.
    fn batching(&self) -> Batching {
        Batching::Never
    }

    /// See [`Built::run_warm`]. A light batch ends at an input that takes more
    /// than moments, and a heavy one where a real run may near a limit.
    fn run_batch(
        &self,
        _inputs: &[&str],
        _is_heavy: bool,
    ) -> Result<(Vec<WarmRun>, Duration)> {
        Ok(Default::default())
    }

    /// Whether a run that used so much is too near a limit for a worker to be
    /// trusted with the like.
    fn is_near_limit(&self, _time: Duration, _bytes: u64) -> bool {
        false
    }

    /// What is known of its build.
    fn built(&self) -> Option<&Built> {
        None
    }

    /// Where what is learnt of it is kept, if that is so.
    fn journal(&self) -> Option<&Journal> {
        self.built()?.journal.as_deref()
    }

    /// Whether it runs in a sandbox.
    fn is_confined(&self) -> bool {
        self.built().is_some_and(|built| built.sandbox() == Sandbox::Confined)
    }

    /// How long an empty program takes in its language, if that is in its times.
    fn startup(&self) -> Option<Duration> {
        self.built().filter(|built| !built.is_call())?.startup
    }

    /// A new build of it that counts its work, if there can be one.
    fn counter(&self) -> Result<Option<Counter>> {
        Ok(None)
    }

    /// The same, to be traced.
    fn tracer(&self) -> Result<Option<Tracer>> {
        Ok(None)
    }

    /// The same, without a kind of defect, but for those that are `left`.
    fn corrected(
        &self,
        _kind: DefectKind,
        _left: &[Defect],
    ) -> Result<Option<Corrected>> {
        Ok(None)
    }

    /// A build of many edits of a source that is much like its own.
    fn edited(
        &self,
        _source: &Source,
        _edits: &[&Edit],
    ) -> Result<Option<Edited>> {
        Ok(None)
    }

    /// A real build of such a source, if it compiles.
    fn rebuilt(&self, _source: &Source) -> Result<Option<Arc<dyn Program>>> {
        Ok(None)
    }
}

/// A built program, and what it takes to build it in another way.
pub struct Process {
    pub runner: Arc<Runner>,
    pub built: Built,
    pub source: Option<Source>,
    pub function: Option<Function>,
}

impl Process {
    fn unit(&self) -> Option<Unit<'_>> {
        let (function, limits) = (self.function.as_ref(), self.built.limits);
        Some(Unit {
            source: self.source.as_ref()?,
            function,
            limits,
            original: Some(&self.built),
            is_timed: true,
        })
    }

    /// Start-up, and then so long; but no longer than its limit.
    fn brief(&self, time: Duration) -> Duration {
        let unknown =
            if self.built.is_call() { Duration::ZERO } else { MOMENT };
        self.built.limits.time.min(self.startup().unwrap_or(unknown) * 3 + time)
    }
}

impl Program for Process {
    fn run(
        &self,
        input: &str,
        most_output_bytes: u64,
        pace: Pace,
    ) -> Result<Execution> {
        let (time, scheduling) = match pace {
            Pace::Usual => (self.built.limits.time, Scheduling::Concurrent),
            Pace::Alone => (self.built.limits.time, Scheduling::Exclusive),
            Pace::Hurried => (self.brief(MOMENT), Scheduling::Concurrent),
            Pace::Afresh => {
                return self.built.run_afresh(
                    input,
                    self.built.limits.time,
                    most_output_bytes,
                    Scheduling::Concurrent,
                );
            }
        };
        self.built.run(input, time, most_output_bytes, scheduling)
    }

    fn call(&self, words: &[String], texts: &[&str]) -> Result<Execution> {
        self.built.call(words, texts, MOST_OUTPUT_BYTES)
    }

    fn batching(&self) -> Batching {
        match self.built.has_worker() {
            false => Batching::Never,
            true if self.built.warms_up => Batching::Always,
            true => Batching::Light,
        }
    }

    fn run_batch(
        &self,
        inputs: &[&str],
        is_heavy: bool,
    ) -> Result<(Vec<WarmRun>, Duration)> {
        if !is_heavy {
            return self.built.run_warm(inputs, self.brief(MOMENT * 3));
        }
        let time = self.built.limits.time / TIME_MARGIN;
        let (mut runs, taken) = self.built.run_warm(inputs, time)?;
        let near =
            runs.iter().position(|run| self.is_near_limit(run.time, run.bytes));
        runs.truncate(near.unwrap_or(runs.len()));
        // A heap that has grown would be held for as long as the worker lives.
        if runs.iter().any(|run| run.bytes > MOST_IDLE_BYTES) {
            self.built.shut_down();
        }
        Ok((runs, taken))
    }

    fn is_near_limit(&self, time: Duration, bytes: u64) -> bool {
        let limits = self.built.limits;
        time > limits.time / TIME_MARGIN
            || bytes > limits.memory_bytes / MEMORY_MARGIN
    }

    fn built(&self) -> Option<&Built> {
        Some(&self.built)
    }

    fn counter(&self) -> Result<Option<Counter>> {
        self.unit().map_or(Ok(None), |unit| self.runner.counter(unit))
    }

    fn tracer(&self) -> Result<Option<Tracer>> {
        self.unit().map_or(Ok(None), |unit| self.runner.tracer(unit))
    }

    fn corrected(
        &self,
        kind: DefectKind,
        left: &[Defect],
    ) -> Result<Option<Corrected>> {
        let Some(unit) = self.unit() else { return Ok(None) };
        edits::keeping(unit.source, left).map_or(Ok(None), |source| {
            self.runner.corrected(Unit { source: &source, ..unit }, kind)
        })
    }

    fn edited(
        &self,
        source: &Source,
        edits: &[&Edit],
    ) -> Result<Option<Edited>> {
        self.unit().map_or(Ok(None), |unit| {
            self.runner.edited(Unit { source, ..unit }, edits)
        })
    }

    fn rebuilt(&self, source: &Source) -> Result<Option<Arc<dyn Program>>> {
        let Some(unit) = self.unit() else { return Ok(None) };
        let (runner, function) = (self.runner.clone(), self.function.clone());
        let build = self.runner.build(Unit { source, ..unit })?;
        Ok(build.ok().map(|built| {
            Arc::new(Self {
                runner,
                built,
                source: Some(source.clone()),
                function,
            }) as _
        }))
    }
}
