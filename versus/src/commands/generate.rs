//! `versus gen`

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use judge::{Builder, Options, Task};
use locale::say;
use problems::log::Shape;
use spec::Generator;

use super::judging::{Running, study};
use crate::members::report::doubts;
use crate::problem::Problem;
use crate::problem::file::Described;
use crate::problem::file::explanation::explain;
use crate::terminal;

/// How many inputs a validator or a reference may turn down.
const MOST_TRIES: u64 = 200;
const MOST_TRIED_BYTES: usize = 30 << 20;

/// The most that a size may be, if none is asked for.
const USUAL_CAP: u64 = 10;

/// Print a seeded input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus gen 1707.toml --seed 3 --size 1000
  versus gen 1707.toml --explain
  versus gen log --shape rooms --size 50 --seed 7 > board.txt")]
pub struct Args {
    /// A .toml file, a problem's folder, or log
    problem: PathBuf,
    /// The kind of board: open, sparse, scatter, dense, rooms, wall, snake,
    /// snake-upright, blocked, zigzag, spiral or staircase [default: scatter].
    /// For a file, the style of input: random, highest, ascending, descending,
    /// lowest, plain, few, mixed, wide, tall or many,
    /// each one of the judge's largest unless --size is given
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// A board's side, from 3 to 4096 [default: 50]. For a file, each of its
    /// sizes, as far as their bounds allow [default: small]
    #[arg(long, value_name = "N")]
    size: Option<u64>,
    /// The same seed always gives the same input
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
    /// Say how the file's description was read
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    running: Running,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let problem = Problem::find(&self.problem)?;
        if problem.folder().is_some() {
            study(&*self.running.runner(Default::default())?, &problem, 1)?;
        }
        let text = match problem.described() {
            Some(Described { draft: Some(blank), .. }) => bail!("{blank}"),
            Some(described) if self.explain => {
                let description = described.description();
                explain(description.with_context(|| self.has_no_input())?)
                    .text()
            }
            Some(described) => self.input(described, problem.task())?,
            None => {
                ensure!(
                    problem.name == "log" && !self.explain,
                    say!(
                        "gen takes log or a .toml file, and --explain only a file",
                        "gen에는 log나 .toml 파일을, --explain에는 .toml 파일만 쓸 수 있습니다"
                    )
                );
                self.board()?
            }
        };
        Ok(terminal::print(&text)?)
    }

    fn has_no_input(&self) -> String {
        if self.problem.is_dir() {
            return say!(
                "no layout was learnt for {}",
                "{}: 입력 형식을 알아내지 못했습니다",
                self.problem.display()
            );
        }
        say!(
            "{} does not describe its input; add the key input",
            "{}: 입력 설명이 없습니다. input에 형식과 규칙을 적으세요",
            self.problem.display()
        )
    }

    /// The place of `--shape` among these names.
    fn shape(&self, names: &[&str]) -> Result<Option<usize>> {
        let find = |name: &String| {
            names.iter().position(|it| it == name).with_context(|| {
                say!(
                    "--shape {name}: choose from {}",
                    "--shape {name}: 다음 중에서 고르세요: {}",
                    names.join(", ")
                )
            })
        };
        self.shape.as_ref().map(find).transpose()
    }

    fn board(&self) -> Result<String> {
        let names: Vec<_> =
            Shape::ALL.iter().map(|shape| shape.name()).collect();
        let (shape, size) = (
            self.shape(&names)?.map_or(Shape::Scatter, |at| Shape::ALL[at]),
            self.size.unwrap_or(50),
        );
        let board = shape.board(size.try_into()?, self.seed);
        Ok(board.with_context(|| format!("--size {size}"))?.to_string())
    }

    fn input(&self, described: &Described, task: &dyn Task) -> Result<String> {
        let (shape, programs) =
            (self.shape(&Generator::SHAPES)?, described.programs());
        let generator = described.description().map(|it| it.generator());
        ensure!(
            generator.is_some() || programs.generator.is_some(),
            self.has_no_input()
        );
        let has_promises = task.promise().is_some();
        if has_promises && programs.reference.is_none() {
            terminal::note(&say!(
                "with no reference, the rules on answer are not checked",
                "기준 풀이가 없어 answer 규칙은 확인하지 않습니다"
            ));
        }
        let options = Options::default();
        let has_programs = generator.is_none()
            || programs.validator.is_some()
            || has_promises && programs.reference.is_some();
        let runner = has_programs
            .then(|| self.running.runner(Default::default()))
            .transpose()?;
        let builder = runner.as_ref().map(|runner| Builder {
            runner,
            task,
            options: &options,
        });
        let suite =
            builder.map(|builder| builder.suite(&|_| {})).transpose()?;

        let mut bytes = 0;
        for tries in 0..MOST_TRIES {
            if bytes > MOST_TRIED_BYTES {
                break;
            }
            let seed = self.seed.wrapping_add(tries * 1_000_003);
            let drawn = generator.as_ref().and_then(|generator| {
                match (self.size, shape) {
                    (None, None) => generator.medium(seed, 0, USUAL_CAP),
                    (None, Some(shape)) => generator.large(seed, shape),
                    (Some(size), _) => {
                        let shape = shape.unwrap_or(
                            seed.wrapping_sub(1) as usize
                                % Generator::SHAPES.len(),
                        );
                        generator.sized(seed, shape, size)
                    }
                }
            });
            let case = match (drawn, &suite) {
                (Some(drawn), _) => Some(described.case(drawn)),
                (None, Some(suite)) => suite
                    .generate(seed, self.size.unwrap_or(USUAL_CAP))?
                    .and_then(|it| Some(task.read(&it).ok()?.0)),
                (None, None) => break,
            };
            bytes += case.as_ref().map_or(0, |case| case.text.len());
            if let Some(case) = case
                && suite.as_ref().map_or(Ok(true), |it| it.is_legal(&case))?
            {
                if case.is_capped {
                    terminal::note(&doubts::capped());
                }
                return Ok(case.text.to_string());
            }
        }
        bail!(say!(
            "{}: no legal input was found; try another --size, or add a generator",
            "{}: 조건에 맞는 입력을 만들지 못했습니다. --size를 바꾸거나 생성기를 추가하세요",
            self.problem.display()
        ))
    }
}
