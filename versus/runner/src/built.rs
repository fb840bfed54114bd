//! A program that is ready to run, and what one run of it comes to.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use locale::say;
use serde::{Deserialize, Serialize};

use crate::cache::{Journal, key};
use crate::function::{self, Entry};
use crate::pool::{Folder, Report};
use crate::supervisor::{Order, Program, Usage};
use crate::worker::{Reply, Worker};
use crate::{Function, Limits, MEGABYTE, Sandbox, Scheduling, Unbuilt, errors};

pub type Build = Result<Built, Unbuilt>;

#[derive(Clone)]
pub struct Built {
    pub(crate) folder: Arc<Folder>,
    pub(crate) program: Program,
    /// What runs it on many inputs without starting again.
    pub(crate) worker: Option<Arc<Worker>>,
    /// Whether it runs far quicker once it is warm, as on the JVM.
    pub warms_up: bool,
    /// The same with less memory held in reserve, for when it runs out.
    pub(crate) low_memory_retry: Option<Program>,
    /// Names of ours that may show in its messages, and the member's own.
    pub(crate) aliases: Vec<(String, String)>,
    /// If it calls a function: the time that it may take to get that far.
    pub(crate) lead: Option<Duration>,
    /// Where its runs are kept, if they are.
    pub journal: Option<Arc<Journal>>,
    pub limits: Limits,
    /// How long an empty program takes in its language.
    pub startup: Option<Duration>,
    /// The flags that it needed beyond the usual ones, if any.
    pub fallback: Option<&'static str>,
    /// The line of the function that it calls, if there were others as likely.
    pub chosen: Option<usize>,
    /// Whether one of those has another name, and so may be the one that is meant.
    pub is_guessed: bool,
}

/// Why a run gave no answer. If several apply, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Time,
    Memory,
    Output,
    Crash,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Execution {
    pub usage: Usage,
    pub fault: Option<Fault>,
    /// What it printed; after a fault, only the beginning.
    pub output: String,
    /// The telling part of its standard error.
    pub errors: String,
    /// Whether it is a function that prints.
    pub prints: bool,
}

/// A run in a worker. That is not how a judge runs it, so it gives no verdict.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WarmRun {
    /// `None` if it crashed.
    pub output: Option<String>,
    pub time: Duration,
    /// Its peak, or on the JVM all that it allocated; 0 if that is not known.
    pub bytes: u64,
}

impl Execution {
    /// Whether it would go the same way another day. A time near the limit may
    /// be the load's doing, and an exception that of a library that is missing.
    fn is_lasting(&self, limit: Duration) -> bool {
        let is_doubtful =
            self.usage.was_under_load && self.usage.time > limit / 2;
        let is_exception = self.fault == Some(Fault::Crash)
            && errors::is_exception(&self.errors)
            && !errors::is_assertion(&self.errors);
        !is_doubtful && !is_exception
    }
}

impl Built {
    pub(crate) fn new(
        folder: Arc<Folder>,
        program: Program,
        limits: Limits,
    ) -> Self {
        Self {
            folder,
            program,
            worker: None,
            warms_up: false,
            low_memory_retry: None,
            aliases: Vec::new(),
            lead: None,
            journal: None,
            limits,
            startup: None,
            fallback: None,
            chosen: None,
            is_guessed: false,
        }
    }

    /// Another program, in the same folder and under the same limits.
    pub(crate) fn with(&self, program: Program) -> Self {
        Self { program, low_memory_retry: None, journal: None, ..self.clone() }
    }

    /// Starts it once and ends it. The system may scan a binary that is new to
    /// it, and a mistyped command is refused before anything is judged.
    pub(crate) fn warmed(self) -> Result<Self> {
        self.run("", Duration::ZERO, 0, Scheduling::Concurrent)?;
        Ok(self)
    }

    /// Tries the arguments on a function's harness, and learns what it takes to
    /// start.
    pub(crate) fn after_dry_run(
        self,
        function: &Function,
        entry: &Entry,
    ) -> Result<Build> {
        let dry_run =
            self.with(self.program.clone().with(function::DRY_RUN, "1"));
        let input = function.widest.join("\n") + "\n";
        let run = dry_run.run(
            &input,
            self.limits.time,
            MEGABYTE,
            Scheduling::Concurrent,
        )?;
        if function::ends_with(&run.output, "misfit") {
            let found = Some(entry.signature.clone());
            return Ok(Err(Unbuilt::Misfit {
                found,
                wanted: function.wanted(),
            }));
        }
        Ok(Ok(Self {
            lead: Some(2 * run.usage.time + Duration::from_millis(100)),
            chosen: (!entry.rivals.is_empty()).then_some(entry.line),
            is_guessed: entry.rivals.iter().any(|name| *name != entry.name),
            ..self
        }))
    }

    /// Runs it with arguments: these words, and then a file for each text.
    pub fn call(
        &self,
        words: &[String],
        texts: &[&str],
        most_output_bytes: u64,
    ) -> Result<Execution> {
        let time = self.limits.time;
        self.recalled(("call", words, texts, most_output_bytes), time, || {
            let folder = self.folder.pool.new_folder()?;
            let mut program = words
                .iter()
                .fold(self.program.clone(), Program::and)
                .reading(folder.path());
            for (number, text) in texts.iter().enumerate() {
                program = program.and(folder.write(number.to_string(), text)?);
            }
            self.with(program).run_afresh(
                "",
                time,
                most_output_bytes,
                Scheduling::Concurrent,
            )
        })
    }

    /// A real run, for at most `time`: a new one, or one from its journal. That
    /// the program cannot even start is an error.
    pub fn run(
        &self,
        input: &str,
        time: Duration,
        most_output_bytes: u64,
        scheduling: Scheduling,
    ) -> Result<Execution> {
        self.recalled(
            ("run", input, time, most_output_bytes, scheduling),
            time,
            || self.run_afresh(input, time, most_output_bytes, scheduling),
        )
    }

    fn recalled(
        &self,
        question: impl Hash,
        limit: Duration,
        run: impl FnOnce() -> Result<Execution>,
    ) -> Result<Execution> {
        let Some(journal) = &self.journal else { return run() };
        let question = key(question);
        if let Some(run) = journal.get(question) {
            return Ok(run);
        }
        run().inspect(|run| {
            if run.is_lasting(limit) {
                journal.put(question, run);
            }
        })
    }

    /// The same, and never from the journal.
    pub fn run_afresh(
        &self,
        input: &str,
        time: Duration,
        most_output_bytes: u64,
        scheduling: Scheduling,
    ) -> Result<Execution> {
        let run = self.run_once(input, time, most_output_bytes, scheduling)?;
        match self
            .low_memory_retry
            .clone()
            .filter(|_| run.fault == Some(Fault::Memory))
        {
            Some(low_memory_retry) => self.with(low_memory_retry).run_once(
                input,
                time,
                most_output_bytes,
                scheduling,
            ),
            None => Ok(run),
        }
    }

    fn run_once(
        &self,
        input: &str,
        time: Duration,
        most_output_bytes: u64,
        scheduling: Scheduling,
    ) -> Result<Execution> {
        let limits = Limits { time, ..self.limits };
        let most_output_bytes = most_output_bytes
            + if self.is_call() { function::MOST_PRINTED } else { 0 };
        let order = Order {
            program: self.program.clone(),
            sandbox: self.folder.pool.sandbox,
            limits: self.with_overhead(limits, input),
            most_output_bytes,
        };
        let Report { reply, output, errors } =
            self.folder.pool.run(&order, input, scheduling)?;
        let name = self.program.words[0].display();
        let mut usage = reply.map_err(|why| {
            anyhow!(say!(
                "cannot run {name}: {why}",
                "실행할 수 없습니다: {name}: {why}"
            ))
        })?;

        let printed = output.len() as u64;
        let mut output = String::from_utf8_lossy(&output).into_owned();
        let prints = self.is_call() && function::prints(&output);
        let floods = self.is_call() && function::ends_with(&output, "flood");
        if self.is_call() {
            let result = function::result(&output);
            usage.time = match &result {
                Some((time, _)) => usage.time.min(*time),
                None if usage.time > order.limits.time => usage.time,
                None => {
                    usage.time.saturating_sub(order.limits.time - limits.time)
                }
            };
            output = result.map(|it| it.1).unwrap_or_default();
        }

        let errors = unaliased(errors::telling_part(&errors), &self.aliases);
        let crashed = usage.crash.is_some();
        usage.stack_overflow |= crashed && errors::is_out_of_stack(&errors);
        let faults = [
            (usage.time > limits.time, Fault::Time),
            (usage.peak_bytes > limits.memory_bytes, Fault::Memory),
            (crashed && errors::is_out_of_memory(&errors), Fault::Memory),
            (printed > most_output_bytes || floods, Fault::Output),
            (usage.has_filled_scratch, Fault::Output),
            (crashed, Fault::Crash),
        ];
        let fault = faults.into_iter().find_map(|(is, it)| is.then_some(it));
        if fault.is_some() {
            output = output.chars().take(4096).collect();
        }
        Ok(Execution { usage, fault, output, errors, prints })
    }

    /// Whether it calls a function. Its time and its output are then the call's.
    pub fn is_call(&self) -> bool {
        self.lead.is_some()
    }

    fn with_overhead(&self, limits: Limits, input: &str) -> Limits {
        let more = self.lead.map(|lead| function::overhead(lead, input));
        Limits {
            time: limits.time.saturating_add(more.unwrap_or_default()),
            ..limits
        }
    }

    pub fn sandbox(&self) -> Sandbox {
        self.folder.pool.sandbox
    }

    /// The same, with a worker that `program` starts.
    pub(crate) fn with_worker(self, program: Option<Program>) -> Self {
        let worker = |program| {
            Worker::new(&self.folder, program, self.limits.memory_bytes)
        };
        Self { worker: program.map(worker).map(Arc::new), ..self }
    }

    pub fn has_worker(&self) -> bool {
        self.worker.is_some()
    }

    /// Its worker's runs, as far as the first that takes over `time`; and about
    /// how long they took.
    pub fn run_warm(
        &self,
        inputs: &[&str],
        time: Duration,
    ) -> Result<(Vec<WarmRun>, Duration)> {
        let Some(worker) = &self.worker else { return Ok(Default::default()) };
        let time = self.with_overhead(Limits { time, ..self.limits }, "").time;
        let read = |Reply { output, report }| {
            let mut figures =
                report.split(' ').map(|figure| figure.parse().unwrap_or(0));
            WarmRun {
                output: output
                    .map(|printed| function::answer(printed, self.is_call())),
                time: Duration::from_micros(figures.next().unwrap_or(0)),
                bytes: figures.next().unwrap_or(0),
            }
        };
        let (journal, question) = (&self.journal, key(("warm", inputs)));
        if let Some(known) = journal.as_ref().and_then(|own| own.get(question))
        {
            return Ok(known);
        }
        let (replies, taken) = worker.run(inputs, time)?;
        let batch = (Vec::from_iter(replies.into_iter().map(read)), taken);
        // A batch that ended early may get further another day.
        if let Some(journal) =
            journal.as_ref().filter(|_| batch.0.len() == inputs.len())
        {
            journal.put(question, &batch);
        }
        Ok(batch)
    }

    /// The time that all the runner's programs and compilers have taken so far.
    /// A busy machine does not stretch it.
    pub fn clock(&self) -> Duration {
        self.folder.pool.clock()
    }

    /// Ends its worker, until that is next needed.
    pub fn shut_down(&self) {
        self.worker.iter().for_each(|worker| worker.shut_down());
    }
}

/// A compiler's or a runtime's message, with the member's own names back.
pub(crate) fn unaliased(
    message: String,
    aliases: &[(String, String)],
) -> String {
    aliases
        .iter()
        .fold(message, |text, (alias, name)| text.replace(alias, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_time_under_load_is_not_kept() {
        let is_kept = |(millis, was_under_load)| {
            let usage = Usage {
                time: Duration::from_millis(millis),
                was_under_load,
                ..Usage::default()
            };
            Execution { usage, ..Execution::default() }
                .is_lasting(Duration::from_secs(1))
        };
        assert_eq!(
            [(1100, true), (1100, false), (10, true)].map(is_kept),
            [false, true, true]
        );
    }
}
