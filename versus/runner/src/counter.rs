//! Counts the work that a program does, statement by statement.
//!
//! A meter gives a row of four numbers for each statement, always in the same
//! order: its line, how often it ran, the steps that the library took for it,
//! and the elements that the library copied or spelt for it. For C and C++,
//! gcov counts the library's own lines instead.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::context::BuildContext;
use crate::counts::{BLOCK, Counts, Work};
use crate::supervisor::Program;
use crate::worker::{Reply, Worker};
use crate::{
    Built, Detail, Fault, Footprint, MEGABYTE, Scheduling, Source, Syntax,
};

/// Only a backstop: a count is kept within its language's budget of steps.
const MOST_TIME: Duration = Duration::from_secs(4);

pub(crate) enum Meter {
    /// Its report is the rows.
    Worker(Program),
    /// It leaves the rows in a file `counts`.
    File(Program),
    /// The second prints what the first has counted.
    Gcov(Program, Program),
}

/// A program that has been built to count.
pub struct Counter {
    built: Built,
    meter: Meter,
    /// A run that leaves its counts in a file must have the folder to itself.
    worker: Mutex<Worker>,
    /// Any lines after so many are a harness's.
    lines: usize,
    is_call: bool,
    /// About how many steps it counts in a third of a second.
    pub budget: u64,
    /// How long a step of the library's takes, against one of its own.
    library_cost: f64,
    /// Whether its source takes its input a byte at a time.
    pub reads_bytes: bool,
    /// If not, its library's work for each call can only drift, as a hash table fills.
    pub has_logarithm: bool,
}

/// Why a run left no counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Miscount {
    TooLong,
    Crash,
}

impl Counter {
    pub(crate) fn new(
        context: &BuildContext,
        meter: Meter,
        budget: u64,
        library_cost: f64,
    ) -> Self {
        let (Meter::Worker(program)
        | Meter::File(program)
        | Meter::Gcov(program, _)) = &meter;
        let (built, lines) = (
            context.built(program.clone()),
            context.source.text.lines().count(),
        );
        let worker = Worker::new(
            context.folder,
            program.clone(),
            context.limits.memory_bytes,
        );
        Self {
            built,
            meter,
            worker: worker.into(),
            lines,
            is_call: context.entry.is_some(),
            budget,
            library_cost,
            reads_bytes: reads_bytes(context.source),
            has_logarithm: has_logarithm(context.source),
        }
    }

    pub fn count(&self, input: &str) -> Result<Result<Counts, Miscount>> {
        let worker = self.worker.lock().expect("no worker panics");
        let counts = match &self.meter {
            Meter::Worker(_) => {
                ask(&worker, input)?.map(|rows| from_meter(&rows))
            }
            Meter::File(_) => self.run(input)?.map(|()| {
                let path = self.built.folder.path().join("counts");
                from_meter(&fs::read_to_string(path).ok()?)
            }),
            Meter::Gcov(_, gcov) => self.run(input)?.map(|()| {
                let report = self.built.with(gcov.clone()).run(
                    "",
                    MOST_TIME,
                    256 * MEGABYTE,
                    Scheduling::Concurrent,
                );
                Some(from_gcov(&report.ok()?.output))
            }),
        };
        Ok(counts.and_then(|counts| {
            let mut counts = counts
                .filter(|counts| !counts.0.is_empty())
                .ok_or(Miscount::Crash)?;
            counts.0.retain(|site, _| site.line <= self.lines);
            Ok(counts)
        }))
    }

    /// Whether it measures memory too. If not, its tracer may.
    pub fn has_footprints(&self) -> bool {
        matches!(self.meter, Meter::Worker(_))
    }

    pub fn footprint(
        &self,
        input: &str,
        detail: Detail,
    ) -> Result<Option<Footprint>> {
        let worker = self.worker.lock().expect("no worker panics");
        let orders = format!("0 {}", detail.variant());
        let reply = worker.ask(&orders, &[input], MOST_TIME)?.0.pop();
        Ok(reply.and_then(|reply| Footprint::read(reply, self.is_call)))
    }

    /// What these counts take of the budget.
    pub fn cost(&self, counts: &Counts) -> u64 {
        let own = counts.in_statements();
        own + ((counts.total() - own) as f64 * self.library_cost) as u64
    }

    fn run(&self, input: &str) -> Result<Result<(), Miscount>> {
        let left = fs::read_dir(self.built.folder.path())?
            .flatten()
            .map(|entry| entry.path());
        for path in left.filter(|path| {
            path.ends_with("counts")
                || path.extension().is_some_and(|kind| kind == "gcda")
        }) {
            fs::remove_file(path)?;
        }
        let run = self.built.run(
            input,
            MOST_TIME,
            256 * MEGABYTE,
            Scheduling::Concurrent,
        )?;
        Ok(match run.fault {
            None => Ok(()),
            Some(Fault::Time) => Err(Miscount::TooLong),
            Some(_) => Err(Miscount::Crash),
        })
    }
}

fn reads_bytes(source: &Source) -> bool {
    const READERS: [&str; 6] =
        ["read", "fread", "getc", "getchar", "getchar_unlocked", "sbumpc"];
    matches!(source.syntax, Some(Syntax::Java | Syntax::C | Syntax::Cpp))
        && source.code().iter().any(|token| READERS.contains(&token.text))
}

/// Whether it names anything of a library's that takes a logarithm's steps.
fn has_logarithm(source: &Source) -> bool {
    const PARTS: &str = "sort heap priority treemap treeset bisect search _bound _range \
        nlargest nsmallest most_common median merge pow gcd lcm comb sqrt big nth_ rb_tree";
    const CONTAINERS: [&str; 4] = ["map", "set", "multimap", "multiset"];
    source.code().iter().any(|token| {
        let word = token.text.to_lowercase();
        PARTS.split(' ').any(|part| word.contains(part))
            || source.syntax == Some(Syntax::Cpp)
                && CONTAINERS.contains(&token.text)
    })
}

fn ask(worker: &Worker, input: &str) -> Result<Result<String, Miscount>> {
    let (mut replies, taken) = worker.run(&[input], MOST_TIME)?;
    Ok(match replies.pop() {
        Some(Reply { output: Some(_), report }) => Ok(report),
        None if taken > MOST_TIME => Err(Miscount::TooLong),
        _ => Err(Miscount::Crash),
    })
}

fn from_meter(text: &str) -> Option<Counts> {
    let mut counts = Counts::default();
    for (statement, row) in text.lines().enumerate() {
        let (line, rest) = row.split_once(' ')?;
        for (work, count) in [Work::Own, Work::Library, Work::Copying]
            .into_iter()
            .zip(rest.split(' '))
        {
            counts.add(
                line.parse().ok()?,
                statement.to_string(),
                work,
                count.parse().ok()?,
            );
        }
    }
    Some(counts)
}

/// A row is `count:line:source`, or `count:line-block N` for a basic block that
/// ends there. The member's file is counted by blocks, which are the same in any
/// layout. A template's lines come again for each instance, after their sum.
fn from_gcov(text: &str) -> Counts {
    let (mut counts, mut file, mut seen, mut blocks) =
        (Counts::default(), "", HashSet::new(), 0);
    for row in text.lines() {
        let Some((count, rest)) = row.split_once(':') else { continue };
        let count = count.trim().trim_end_matches('*').parse().unwrap_or(0);
        let (place, source) = rest.split_once(':').unwrap_or((rest, ""));
        let (line, is_block) = place
            .split_once("-block")
            .map_or((place, false), |(line, _)| (line, true));
        let Ok(line) = line.trim().parse::<usize>() else { continue };
        if let Some(path) = source.strip_prefix("Source:").filter(|_| line == 0)
        {
            file = Path::new(path)
                .file_stem()
                .and_then(|stem| stem.to_str())
                .unwrap_or("");
            seen.clear();
        }
        if file == "main" && is_block {
            blocks += 1;
            counts.add(line, blocks.to_string(), Work::Own, count);
        } else if file != "main" && !is_block && seen.insert(line) {
            match file {
                "versus_memory" => counts.add(
                    0,
                    line.to_string(),
                    Work::Copying,
                    count * BLOCK,
                ),
                "charconv" | "basic_string" | "char_traits"
                | "string_conversions" => {
                    counts.add(0, file.into(), Work::Copying, count)
                }
                _ => counts.add(0, file.into(), Work::Library, count),
            }
        }
    }
    counts
}

#[test]
fn gcov_counts_blocks_and_a_templates_line_once() {
    let text = "-: 0:Source:main.cpp\n 7*: 1:a ? b : c\n 7: 1-block 0\n%%%%%: 1-block 1\n 3: 1-block 2\n\
        -: 0:Source:/usr/vector\n 80: 1:y\n 5: 1-block 0\n---\n 2: 1:y\n";
    let counts = from_gcov(text);
    assert_eq!([1, 0].map(|line| counts.on_line(line)), [10, 5]);
}
