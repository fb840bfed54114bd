//! Runs the programs that a problem brings with it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail, ensure};
use locale::say;
use runner::{Execution, Fault, Source, errors, os};

use crate::executor::Executor;
use crate::program::Program;
use crate::{Case, Likeness, Task, parallel};

/// How many small inputs a generator is asked for, and their largest size.
const SMALL_INPUTS: u64 = 120;
const SMALL_SIZE: u64 = 20;

/// How much of an input an error shows.
const QUOTED_LINES: usize = 12;
const QUOTED_MARKS: usize = 200;

#[derive(Clone)]
pub struct ProblemProgram {
    pub source: Source,
    pub executor: Arc<Executor>,
}

impl ProblemProgram {
    pub fn new(source: Source, program: Arc<dyn Program>) -> Self {
        Self { source, executor: Executor::new(program, os::cores()).into() }
    }
}

/// An error that names one of the problem's programs, and an input.
pub fn blame(who: String, case: &Case, what: String) -> Error {
    let lines = case
        .text
        .lines()
        .take(QUOTED_LINES)
        .map(|line| line.chars().take(QUOTED_MARKS).collect());
    let mut quoted = Vec::<String>::from_iter(lines).join("\n");
    if quoted.len() < case.text.trim_end().len() {
        quoted += " …";
    }
    anyhow!(say!(
        "{who} {what}\non this input:\n{quoted}",
        "{who}: {what}\n입력:\n{quoted}"
    ))
}

/// Whether a program chose to fail: by a status of its own, or an assertion.
pub fn is_deliberate(run: &Execution) -> bool {
    // Windows gives a crash a negative status.
    let has_exited = run.usage.status.is_some_and(|status| status > 0);
    errors::is_assertion(&run.errors)
        || has_exited && !errors::is_exception(&run.errors)
}

pub struct Checker {
    pub program: ProblemProgram,
    rulings: Mutex<HashMap<(Case, String, String), Likeness>>,
    used: Mutex<Duration>,
}

impl Checker {
    pub fn new(program: ProblemProgram) -> Self {
        Self { program, rulings: Mutex::default(), used: Mutex::default() }
    }

    /// The time that all its runs have taken.
    pub fn used(&self) -> Duration {
        *self.used.lock().expect("no worker panics")
    }

    fn run(&self, texts: [&str; 3]) -> Result<Execution> {
        let run = self.program.executor.program.call(&[], &texts)?;
        *self.used.lock().expect("no worker panics") += run.usage.time;
        Ok(run)
    }

    /// How like a right output `output` is.
    pub fn compare(
        &self,
        case: &Case,
        output: &str,
        answer: &str,
    ) -> Result<Likeness> {
        let rulings = || self.rulings.lock().expect("no worker panics");
        let key = (case.clone(), output.to_owned(), answer.to_owned());
        if let Some(&ruling) = rulings().get(&key) {
            return Ok(ruling);
        }
        let ruling = self.ask(case, output, answer)?;
        rulings().insert(key, ruling);
        Ok(ruling)
    }

    /// Some checkers cannot read white space at the end of a line, since their
    /// judge trims it for them. Others count on the last newline.
    fn ask(&self, case: &Case, output: &str, answer: &str) -> Result<Likeness> {
        let printed = self.run([&case.text, output, answer])?;
        if printed.fault.is_none() {
            return Ok(Likeness::Same);
        }
        let [output, answer] = [output, answer].map(trim_line_ends);
        let trimmed = self.run([&case.text, &output, &answer])?;
        let rulings = [&printed, &trimmed].map(ruling_of);
        [Likeness::Same, Likeness::Different, Likeness::Malformed]
            .into_iter()
            .find(|&ruling| rulings.contains(&Some(ruling)))
            .ok_or_else(|| self.blame(case, trouble(&trimmed)))
    }

    /// Fails unless it takes a right output as right.
    pub fn vet(&self, case: &Case, answer: &str) -> Result<()> {
        match self.compare(case, answer, answer)?.is_right() {
            true => Ok(()),
            false => Err(self.blame(
                case,
                say!("rejects the right output", "정답 출력을 거부합니다"),
            )),
        }
    }

    fn blame(&self, case: &Case, what: String) -> Error {
        blame(
            say!("the checker {}", "checker({})", self.program.source.name),
            case,
            what,
        )
    }
}

/// What a checker's run says, unless it failed. The statuses are testlib's.
fn ruling_of(run: &Execution) -> Option<Likeness> {
    let has_rejected = run.fault == Some(Fault::Crash) && is_deliberate(run);
    match run.usage.status {
        _ if run.fault.is_none() => Some(Likeness::Same),
        _ if !has_rejected => None,
        Some(1) => Some(Likeness::Different),
        Some(2) => Some(Likeness::Malformed),
        _ => errors::is_assertion(&run.errors).then_some(Likeness::Different),
    }
}

fn trim_line_ends(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
}

pub struct Generator {
    pub program: ProblemProgram,
    pub largest_size: u64,
}

impl Generator {
    pub fn input(&self, seed: u64, size: u64) -> Result<String> {
        let words = [seed, size].map(|number| number.to_string());
        let execution = self.program.executor.program.call(&words, &[])?;
        let name = &self.program.source.name;
        ensure!(
            execution.fault.is_none() && !execution.output.trim().is_empty(),
            say!(
                "the generator {name}, with seed {seed} and size {size}, {}",
                "생성기({name}), 시드 {seed}, 크기 {size}: {}",
                trouble(&execution)
            )
        );
        Ok(execution.output.replace("\r\n", "\n"))
    }

    /// The seeds and the sizes to ask it for.
    pub fn orders(&self, seed: u64) -> Vec<(u64, u64)> {
        let largest = self.largest_size;
        let most_small = SMALL_SIZE.min(largest).max(1);
        let small =
            (0..SMALL_INPUTS).map(|at| at * most_small / SMALL_INPUTS + 1);
        let large = [100, 10, 1, 1, 1].map(|part| largest / part);
        let sizes =
            small.chain(large.into_iter().filter(|&size| size > SMALL_SIZE));
        // Any language can read a seed of 31 bits.
        let seeds = (0..)
            .map(|at| seed.wrapping_mul(1000).wrapping_add(at) % (1 << 31));
        seeds.zip(sizes).collect()
    }

    /// Its legal cases, and why each of the others is not.
    pub fn cases(
        &self,
        task: &dyn Task,
        orders: &[(u64, u64)],
    ) -> Result<(Vec<Case>, Vec<String>)> {
        let read = parallel::map(orders, os::cores(), |&(seed, size)| {
            let case = task.read(&self.input(seed, size)?);
            Ok(case.map(|(it, _)| Case {
                heavy: it.heavy || size > SMALL_SIZE,
                ..it
            }))
        })?;
        let (mut cases, mut refusals) = (Vec::new(), Vec::new());
        for outcome in read {
            outcome
                .map_or_else(|why| refusals.push(why), |case| cases.push(case));
        }
        if let (true, Some(why)) = (cases.is_empty(), refusals.first()) {
            bail!(say!(
                "the generator {} makes no legal input: {why}",
                "생성기({})가 조건에 맞는 입력을 만들지 못합니다: {why}",
                self.program.source.name
            ));
        }
        Ok((cases, refusals))
    }
}

/// What went wrong with a program, to follow its name in an error.
pub fn trouble(execution: &Execution) -> String {
    let Execution { fault, errors, usage, .. } = execution;
    match (fault, &usage.crash) {
        (Some(Fault::Time), _) => say!("runs out of time", "시간 초과입니다"),
        (Some(Fault::Memory), _) => {
            say!("runs out of memory", "메모리 초과입니다")
        }
        _ if usage.has_filled_scratch => {
            say!("writes far too much to files", "파일에 지나치게 많이 씁니다")
        }
        (Some(Fault::Output), _) => {
            say!("prints far too much", "지나치게 많이 출력합니다")
        }
        (_, Some(status)) => say!(
            "fails ({status})\n{errors}",
            "비정상 종료합니다({status})\n{errors}"
        )
        .trim_end()
        .into(),
        _ if execution.output.trim().is_empty() => {
            say!("prints nothing", "아무것도 출력하지 않습니다")
        }
        _ => say!(
            "prints\n{}",
            "출력은 다음과 같습니다\n{}",
            execution.output.chars().take(200).collect::<String>().trim_end()
        ),
    }
}
