//! A problem, and functions in place of programs.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use runner::supervisor::Usage;
use runner::{Execution, Fault, Limits, Source, Syntax, WarmRun};

use crate::problem_programs::ProblemProgram;
use crate::program::{Batching, Pace, Program};
use crate::{
    Allowances, Case, Cases, Judgement, Likeness, Options, Origin,
    ProblemPrograms, Promise, Sample, Solution, Submission, Suite, Task, Terms,
    Verdict, judge,
};

/// The input is a number, and the output its double.
#[derive(Default)]
pub struct Doubling {
    pub knows_answers: bool,
    /// The greatest answer that a legal input is promised to have.
    pub promise: Option<i128>,
}

pub fn case(n: u64) -> Case {
    Case {
        text: n.to_string().into(),
        weight: (n, 0),
        heavy: n >= 1000,
        is_capped: false,
    }
}

impl Task for Doubling {
    fn samples(&self) -> Vec<Sample> {
        vec![Sample {
            name: "sample 1".into(),
            case: case(1),
            output: "2".into(),
        }]
    }

    fn designed(&self, _: u64) -> Vec<Case> {
        Vec::new()
    }

    fn random(&self, _: u64, _: usize) -> Vec<Case> {
        (1..200).map(|n| case(n * 37 % 200)).collect()
    }

    fn large(&self, _: u64) -> Vec<Case> {
        vec![case(1000), case(2000)]
    }

    fn smaller<'a>(&'a self, larger: &Case) -> Cases<'a> {
        Box::new((1..larger.weight.0.min(200)).rev().map(case))
    }

    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String> {
        text.parse().map(|n| (case(n), vec![])).map_err(|why| format!("{why}"))
    }

    fn terms(&self) -> Terms {
        Terms {
            origin: if self.knows_answers {
                Origin::BuiltIn
            } else {
                Origin::File
            },
            limits: Limits { time: Duration::MAX, memory_bytes: 0 },
            allowances: Allowances::None,
            function: None,
            shares_process: false,
        }
    }

    fn compare(&self, output: &str, expected: &str) -> Likeness {
        match Likeness::of(output, expected) {
            Likeness::OtherLayout => Likeness::WrongLayout,
            other => other,
        }
    }

    fn promise(&self) -> Option<&dyn Promise> {
        self.promise.map(|_| self as _)
    }

    fn expected(&self, case: &Case) -> Option<String> {
        self.knows_answers.then(|| (case.weight.0 * 2).to_string())
    }
}

impl Promise for Doubling {
    fn is_kept(&self, _: &Case, output: &str) -> bool {
        output.parse().is_ok_and(|answer: i128| Some(answer) <= self.promise)
    }
}

pub type Answer = Result<String, Fault>;
pub type Fake = Arc<dyn Program>;

/// It gets the input, and the pace or `None` in a batch.
struct Solver<F>(F);

impl<F: Fn(u64, Option<Pace>) -> Answer + Send + Sync> Program for Solver<F> {
    fn run(&self, input: &str, _: u64, pace: Pace) -> Result<Execution> {
        Ok(match self.0(input.parse()?, Some(pace)) {
            Ok(output) => Execution { output, ..Execution::default() },
            Err(Fault::Crash) => exit(1, ""),
            Err(fault) => {
                Execution { fault: Some(fault), ..Execution::default() }
            }
        })
    }

    fn call(&self, _: &[String], _: &[&str]) -> Result<Execution> {
        unreachable!("a solver takes no arguments")
    }

    fn batching(&self) -> Batching {
        Batching::Light
    }

    fn run_batch(
        &self,
        inputs: &[&str],
        _: bool,
    ) -> Result<(Vec<WarmRun>, Duration)> {
        let answers =
            inputs.iter().map(|input| self.0(input.parse().unwrap(), None));
        let answers = answers.take_while(|answer| *answer != Err(Fault::Time));
        let run = |answer: Answer| WarmRun {
            output: answer.ok(),
            ..WarmRun::default()
        };
        Ok((answers.map(run).collect(), Duration::ZERO))
    }
}

/// A run that ends with this status, having said `errors`.
pub fn exit(status: i32, errors: &str) -> Execution {
    let crash = (status != 0).then(|| format!("exit status: {status}"));
    Execution {
        fault: crash.as_ref().map(|_| Fault::Crash),
        usage: Usage { crash, status: Some(status), ..Usage::default() },
        errors: errors.into(),
        ..Execution::default()
    }
}

/// It gets its input, or else its arguments.
struct Tool<F>(F);

impl<F: Fn(&[&str]) -> Execution + Send + Sync> Program for Tool<F> {
    fn run(&self, input: &str, _: u64, _: Pace) -> Result<Execution> {
        Ok(self.0(&[input]))
    }

    fn call(&self, words: &[String], texts: &[&str]) -> Result<Execution> {
        Ok(self.0(
            &[&Vec::from_iter(words.iter().map(String::as_str)), texts]
                .concat(),
        ))
    }
}

pub fn tool(
    run: impl Fn(&[&str]) -> Execution + Send + Sync + 'static,
) -> Option<Fake> {
    Some(Arc::new(Tool(run)))
}

pub fn solver(
    answer: impl Fn(u64, Option<Pace>) -> Answer + Send + Sync + 'static,
) -> Fake {
    Arc::new(Solver(answer))
}

/// Right, except where it `goes` otherwise.
pub fn except(
    goes: impl Fn(u64, Option<Pace>) -> Option<Answer> + Send + Sync + 'static,
) -> Fake {
    solver(move |n, pace| {
        goes(n, pace).unwrap_or_else(|| Ok((2 * n).to_string()))
    })
}

pub fn right() -> Fake {
    except(|_, _| None)
}

pub fn wrong_from(least: u64) -> Fake {
    except(move |n, _| {
        (least..least + 9).contains(&n).then(|| Ok(least.to_string()))
    })
}

/// A problem, with programs of its own.
#[derive(Default)]
pub struct Problem {
    pub task: Doubling,
    pub reference: Option<Fake>,
    pub checker: Option<Fake>,
    pub validator: Option<Fake>,
    pub generator: Option<Fake>,
}

impl Problem {
    pub fn knowing() -> Self {
        Self {
            task: Doubling { knows_answers: true, ..Doubling::default() },
            ..Self::default()
        }
    }

    pub fn trusting(reference: Fake) -> Self {
        Self { reference: Some(reference), ..Self::default() }
    }

    /// Programs that are one and the same have one source.
    pub fn judge(&self, programs: &[Fake]) -> Result<Judgement> {
        let source = |text: &str| Source::new("own.py", Syntax::Python, text);
        let own = |program: &Option<Fake>| {
            Some(ProblemProgram::new(source(""), program.clone()?))
        };
        let own = ProblemPrograms {
            reference: own(&self.reference),
            checker: own(&self.checker),
            validator: own(&self.validator),
            generator: own(&self.generator),
            largest_size: 5,
        };
        let submissions = programs.iter().map(|program| {
            let solution = Solution::File(source(
                &Arc::as_ptr(program).addr().to_string(),
            ));
            Submission::new(
                solution,
                self.task.terms().limits,
                Ok(program.clone()),
                1,
            )
        });
        let options =
            Options { shrink_time: Duration::MAX, ..Options::default() };
        let suite = &mut Suite::new(&self.task, &options, own, &|_| {});
        judge(suite, &Vec::from_iter(submissions))
    }

    #[track_caller]
    pub fn verdicts(&self, programs: &[Fake]) -> String {
        summary(&self.judge(programs).unwrap())
    }

    #[track_caller]
    pub fn refusal(&self, programs: &[Fake]) -> String {
        self.judge(programs).err().expect("it is refused").to_string()
    }
}

/// Each verdict, with its counter-example.
pub fn summary(judgement: &Judgement) -> String {
    let words = judgement.solutions.iter().map(|judged| {
        match judged.outcome.failure() {
            Some(failure) => {
                format!("{}@{}", failure.run.verdict(), failure.run.case.text)
            }
            None => Verdict::Accepted.to_string(),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
