//! The judge as a library: many problems and many programs on one runner.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ::judge::{
    Allowances, Builder, Case, Cases, Likeness, Options, Origin,
    ProblemPrograms, Solution, Task, Terms,
};
use runner::{Limits, Runner, Source, Syntax};

use crate::run::BINARY;
use crate::tools::{PYTHON, have};

/// The input is a number `n`, and this is the output.
struct Formula(&'static str);

fn printing(formula: &str) -> Source {
    Source::new(
        "a.py",
        Syntax::Python,
        &format!("n = int(input())\nprint({formula})"),
    )
}

impl Task for Formula {
    fn terms(&self) -> Terms {
        let limits =
            Limits { time: Duration::from_secs(1), memory_bytes: 1 << 28 };
        Terms {
            origin: Origin::File,
            limits,
            allowances: Allowances::Both,
            function: None,
            shares_process: false,
        }
    }

    fn designed(&self, _: u64) -> Vec<Case> {
        let case = |n: u64| Case {
            text: n.to_string().into(),
            weight: (n, 0),
            ..Case::default()
        };
        (1..50).map(case).collect()
    }

    fn random(&self, _: u64, _: usize) -> Vec<Case> {
        Vec::new()
    }

    fn large(&self, _: u64) -> Vec<Case> {
        Vec::new()
    }

    fn smaller<'a>(&'a self, _: &Case) -> Cases<'a> {
        Box::new(std::iter::empty())
    }

    fn read(&self, _: &str) -> Result<(Case, Vec<String>), String> {
        Err("it has no cases of the user's".into())
    }

    fn compare(&self, output: &str, expected: &str) -> Likeness {
        Likeness::of(output, expected)
    }

    fn programs(&self) -> ProblemPrograms {
        ProblemPrograms {
            reference: Some(printing(self.0)),
            ..ProblemPrograms::default()
        }
    }
}

#[test]
fn two_suites_on_one_runner_check_programs_that_come_after_them() {
    if !have(PYTHON) {
        return;
    }
    let runner = &Arc::new(
        Runner::start(Path::new(BINARY), Default::default()).unwrap(),
    );
    let (tasks, options) =
        ([Formula("n + n"), Formula("n * n")], &Options::default());
    let builders =
        tasks.each_ref().map(|task| Builder { runner, task, options });
    let mut suites = builders.map(|builder| builder.suite(&|_| {}).unwrap());
    suites.iter_mut().for_each(|suite| suite.prepare(&[]).unwrap());

    let late = ["2 * n", "n ** 2 - (n == 40)"]
        .map(|formula| Solution::File(printing(formula)));
    let first_failures =
        builders.into_iter().zip(&suites).flat_map(|(builder, suite)| {
            builder.submissions(&late).unwrap().into_iter().map(|submission| {
                let findings = suite.check(&submission).unwrap().unwrap();
                findings.failure().map(|failure| failure.run.case.weight.0)
            })
        });
    assert_eq!(
        Vec::from_iter(first_failures),
        [None, Some(1), Some(1), Some(40)]
    );
}
