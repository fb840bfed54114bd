//! What the user can change about judging.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use judge::{
    Builder, Explanations, Options, Progress, Solution, Submission, Suite,
};
use locale::say;
use runner::cache::{self, Cache};
use runner::{MEGABYTE, Runner, Sandbox, Settings};

use crate::members::{pairs, selection};
use crate::problem::Problem;
use crate::problem::folder::Lack;
use crate::terminal;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    /// Another seed gives other inputs
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
    /// Run this many more random inputs
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    rounds: u32,
    /// Run a fifth of the planned inputs; for the tests of versus itself
    #[arg(long, hide = true, env = "VERSUS_FEW_INPUTS")]
    few_inputs: bool,
    /// Search this many times as long for inputs that show a mistake, by
    /// watching the programs run; 0 turns the search off
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale, env = "VERSUS_SEARCH")]
    search: f64,
    /// Also run the .in files in this folder
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Take this solution's outputs as right, for a problem file
    #[arg(long, value_name = "FILE")]
    pub trust: Option<PathBuf>,
    /// The time for one run, in every language [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for one run, in every language [default: the problem's]
    #[arg(long, value_name = "MB")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Hold every language to the problem's own limits. Otherwise Java and
    /// Kotlin get 2× + 1 s, and Python and JavaScript 3× + 2 s, with more memory
    #[arg(long)]
    no_allowance: bool,
    /// Run Python with this interpreter, such as pypy3
    #[arg(long, value_name = "PROGRAM")]
    python: Option<String>,
    /// How long to look for a smaller counter-example
    #[arg(long, value_name = "SECONDS", default_value = "8", value_parser = seconds)]
    shrink_time: Duration,
    #[command(flatten)]
    running: Running,
}

#[derive(clap::Args)]
pub struct Running {
    /// Neither read nor write the cache of builds and runs
    #[arg(long)]
    no_cache: bool,
    /// Run programs with all your rights and variables, and with no cache. Use
    /// it only for code that you trust
    #[arg(long)]
    no_sandbox: bool,
}

#[derive(clap::Args)]
pub struct Fixing {
    /// How long to look for each wrong solution's fix; 0 looks for none
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds_or_none)]
    pub fix_time: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Explain,
    /// The same for one problem of many, with no bar and no notes of its own.
    Audit,
    Time,
    Count,
}

impl Running {
    /// A runner whose supervisors are copies of this binary.
    pub fn runner(&self, settings: Settings) -> Result<Arc<Runner>> {
        let cache = Cache::usual_folder().filter(|_| !self.no_cache && !self.no_sandbox).and_then(|folder| {
            let name = folder.display();
            let warn = |why: &_| terminal::warning(&say!(
                "going on without the cache in {name} ({why}); VERSUS_CACHE can name another folder",
                "캐시 폴더({name})를 쓸 수 없어 캐시 없이 진행합니다({why}). VERSUS_CACHE로 다른 폴더를 지정할 수 있습니다"
            ));
            Cache::open(&folder, cache::MOST_BYTES).inspect_err(warn).ok().map(Arc::new)
        });
        let settings =
            Settings { cache, is_unconfined: self.no_sandbox, ..settings };
        let runner = Runner::start(&std::env::current_exe()?, settings)?;
        if runner.sandbox() == Sandbox::Unsupported {
            terminal::warning(&say!(
                "this system has no sandbox, so solutions and problems' programs run with all your rights",
                "이 시스템에는 샌드박스가 없어 풀이와 문제의 프로그램이 사용자의 권한으로 그대로 실행됩니다"
            ));
        }
        Ok(Arc::new(runner))
    }
}

/// Has a problem's folder make its inputs, and says what that involves.
pub fn study(runner: &Runner, problem: &Problem, seed: u64) -> Result<()> {
    let (Some(folder), name) = (problem.folder(), &problem.name) else {
        return Ok(());
    };
    let bar = terminal::progress(1);
    bar.set_message(say!(
        "learning the input of {name}",
        "입력 형식 알아내는 중: {name}"
    ));
    folder.study(runner, seed)?;
    drop(bar);
    for Lack { what, cost } in folder.lacks() {
        terminal::note(&format!("{name}: {what}: {cost}"));
    }
    Ok(())
}

impl Judging {
    pub fn runner(&self) -> Result<Arc<Runner>> {
        self.running.runner(self.settings())
    }

    /// One that keeps runs in the cache, and so is of no use for timing.
    pub fn auditing_runner(&self) -> Result<Arc<Runner>> {
        self.running.runner(Settings { keeps_runs: true, ..self.settings() })
    }

    fn settings(&self) -> Settings {
        let python = self.python.as_deref().map(selection::program);
        Settings {
            python: python.map(|path| path.display().to_string()),
            ..Settings::default()
        }
    }

    /// The flags that another command needs, to know the same answers.
    pub fn flags(&self) -> Vec<String> {
        let paths = [("--trust", &self.trust), ("--cases", &self.cases)];
        let given = paths.into_iter().filter_map(|(flag, path)| {
            Some([flag.into(), path.as_ref()?.display().to_string()])
        });
        let seed =
            (self.seed != 1).then(|| ["--seed".into(), self.seed.to_string()]);
        let lifted = self.running.no_sandbox.then(|| "--no-sandbox".into());
        given.chain(seed).flatten().chain(lifted).collect()
    }

    /// Builds the problem's suite and the solutions, and does `work` with them
    /// under a progress bar.
    pub fn with_suite<T>(
        &self,
        runner: &Arc<Runner>,
        problem: &Problem,
        solutions: &[Solution],
        purpose: Purpose,
        work: impl FnOnce(&mut Suite, &[Submission]) -> Result<T>,
    ) -> Result<T> {
        ensure!(
            self.trust.is_none() || problem.showcase().is_none(),
            say!(
                "--trust is for a problem file; {} has its own reference",
                "--trust는 문제 파일에만 씁니다. {} 문제에는 기준 풀이가 들어 있습니다",
                problem.name
            )
        );
        let is_audit = purpose == Purpose::Audit;
        match problem.folder() {
            Some(folder) if is_audit => folder.study(runner, self.seed)?,
            _ => study(runner, problem, self.seed)?,
        }
        if let Some(blank) = problem
            .described()
            .and_then(|it| it.draft.as_ref())
            .filter(|_| !is_audit)
        {
            terminal::warning(blank.lines().next().unwrap_or(blank));
        }
        let (samples, cases) = match &self.cases {
            Some(folder) => pairs::load(folder, problem.task())?,
            None => Default::default(),
        };
        let options = Options {
            seed: self.seed,
            more_cases: self.rounds as usize,
            has_few_cases: self.few_inputs,
            search: self.search,
            samples,
            cases,
            trusted: self.trust.as_deref().map(selection::file).transpose()?,
            time_limit: self.time_limit,
            memory_bytes: self.memory_limit.map(|it| it * MEGABYTE),
            no_allowance: self.no_allowance,
            shrink_time: match purpose {
                Purpose::Explain | Purpose::Audit => self.shrink_time,
                Purpose::Time | Purpose::Count => Duration::ZERO,
            },
            explanations: match purpose {
                Purpose::Explain => Explanations::Estimates,
                Purpose::Audit => Explanations::Causes,
                Purpose::Time | Purpose::Count => Explanations::None,
            },
        };
        let bar = if is_audit {
            ProgressBar::hidden()
        } else {
            terminal::progress(1)
        };
        let show = |progress: Progress| {
            let (doing, done, total) = match progress {
                Progress::Shrinking(name) => {
                    return bar.set_message(say!(
                        "shrinking {}",
                        "반례 줄이는 중: {}",
                        terminal::harmless(name)
                    ));
                }
                Progress::Running { done, total } => {
                    (say!("running", "채점 중"), done, total)
                }
                Progress::Searching { done, total } => {
                    (say!("searching", "반례 찾는 중"), done, total)
                }
                Progress::Fixing { name, done, total } => (
                    say!(
                        "trying edits of {}",
                        "고쳐 보는 중: {}",
                        terminal::harmless(name)
                    ),
                    done,
                    total,
                ),
                Progress::Timing { done, total } => {
                    (say!("timing", "시간 재는 중"), done, total)
                }
                Progress::Counting { done, total } => {
                    (say!("counting", "실행 횟수 세는 중"), done, total)
                }
            };
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(doing);
        };
        bar.set_message(say!("compiling", "컴파일 중"));
        let builder =
            Builder { runner, task: problem.task(), options: &options };
        let (mut suite, submissions) = match purpose {
            Purpose::Count => {
                (builder.suite(&show)?, builder.submissions(solutions)?)
            }
            _ => builder.for_judging(solutions, &show)?,
        };
        work(&mut suite, &submissions)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time =
        text.parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 1.5")
}

fn seconds_or_none(text: &str) -> Result<Duration, &'static str> {
    if text == "0" { Ok(Duration::ZERO) } else { seconds(text) }
}

fn scale(text: &str) -> Result<f64, &'static str> {
    let scale = text.parse().ok().filter(|scale| (0.0..=100.0).contains(scale));
    scale.ok_or("expected a number from 0 to 100")
}
