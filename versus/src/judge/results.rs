//! What judging found, as plain data.

use std::time::Duration;

use problems::{Entry, Language, Problem, Verdict, say};
use serde_json::{Value, json};

use super::Solution;
use super::hints::Hint;
use super::run::Run;
use super::supervisor::Limits;
use super::toolchain::how_to_install;
use super::trial::Trial;
use crate::code::Syntax;
use crate::topic::Cases;

pub struct Judged<P: Problem> {
    pub solution: Solution,
    pub limits: Limits,
    pub outcome: Outcome<P>,
    pub hint: Option<Hint>,
}

pub enum Outcome<P: Problem> {
    /// Its language is not installed, which is no fault of the solution.
    NoToolchain,
    /// What the compiler said.
    NotCompiled(String),
    Ran(Box<Ran<P>>),
}

pub struct Ran<P: Problem> {
    /// The inputs that it was tried on, and those that had a real run.
    pub cases: usize,
    pub runs: usize,
    pub slowest: Duration,
    /// How long an empty program takes in its language.
    pub floor: Option<Duration>,
    pub peak_bytes: u64,
    /// The flag for the other standard that it needed, if any.
    pub fallback: Option<&'static str>,
    pub failure: Option<Failure<P>>,
}

pub struct Failure<P: Problem> {
    /// The run on the smallest input found.
    pub run: Run<P::Input>,
    pub pitfall: Option<&'static Entry<P>>,
    /// Whether shrinking came to its end within its time.
    pub shrunk: bool,
    /// Whether it lays out badly even the answers that it gets right.
    pub bad_layout: bool,
}

impl<P: Cases> Ran<P> {
    pub(super) fn new(
        trial: &Trial<P>,
        mut failure: Option<Failure<P>>,
        floor: Option<Duration>,
    ) -> Self {
        let Trial { runs, sifted, built, .. } = trial;
        if let Some(Failure { run, .. }) = &mut failure {
            run.errors = built.aliases.undo(std::mem::take(&mut run.errors));
        }
        let usages = || runs.iter().map(|run| &run.usage);
        Self {
            cases: runs.len() + sifted,
            runs: runs.len(),
            slowest: usages().map(|usage| usage.time).max().unwrap_or_default(),
            floor,
            peak_bytes: usages()
                .map(|usage| usage.peak_bytes)
                .max()
                .unwrap_or(0),
            fallback: built.fallback,
            failure,
        }
    }
}

impl<P: Problem> Outcome<P> {
    pub fn ran(&self) -> Option<&Ran<P>> {
        if let Self::Ran(ran) = self { Some(ran) } else { None }
    }

    pub fn failure(&self) -> Option<&Failure<P>> {
        self.ran()?.failure.as_ref()
    }

    pub fn pitfall(&self) -> Option<&'static Entry<P>> {
        self.failure()?.pitfall
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::NoToolchain => None,
            Self::NotCompiled(_) => Some(Verdict::CompileError),
            Self::Ran(_) => Some(
                self.failure().map_or(Verdict::Accepted, |f| f.run.verdict),
            ),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }
}

impl<P: Problem> Judged<P> {
    /// What is worth knowing about how it was built.
    pub fn note(&self, language: Language) -> Option<String> {
        if let Outcome::NoToolchain = self.outcome {
            return Some(how_to_install(self.solution.syntax()?, language));
        }
        let flag = self.outcome.ran()?.fallback?;
        Some(say!(
            language,
            "It does not compile under the usual standard, so it was judged with {flag}. Choose that version when you submit.",
            "기본 표준으로는 컴파일되지 않아 {flag} 옵션으로 채점했습니다. 제출할 때도 이 버전을 고르세요.",
        ))
    }

    pub fn json(&self, language: Language) -> Value {
        let (ran, failure) = (self.outcome.ran(), self.outcome.failure());
        let milliseconds = |time: Duration| time.as_micros() as f64 / 1000.0;
        json!({
            "path": self.solution.name(),
            "language": self.solution.syntax().map(Syntax::name),
            "verdict": self.outcome.verdict().map(|verdict| verdict.to_string()),
            "counterexample": failure.map(|Failure { run, .. }| json!({
                "input": run.input.to_string(),
                "expected": P::expected(&run.input),
                "got": run.output,
            })),
            "diagnosis": self.outcome.pitfall().map(|entry| entry.about.name),
            "layout_only": failure.is_some_and(|it| it.run.layout_only),
            "errors": match &self.outcome {
                Outcome::NotCompiled(complaint) => Some(complaint),
                _ => failure.map(|failure| &failure.run.errors),
            },
            "hint": self.hint.as_ref().map(|hint| hint.text(language)),
            "note": self.note(language),
            "cases": ran.map_or(0, |ran| ran.cases),
            "runs": ran.map_or(0, |ran| ran.runs),
            "slowest_ms": ran.map(|ran| milliseconds(ran.slowest)),
            "startup_ms": ran.and_then(|ran| ran.floor).map(milliseconds),
            "peak_memory_bytes": ran.map(|ran| ran.peak_bytes),
            "time_limit_ms": milliseconds(self.limits.time),
            "memory_limit_bytes": self.limits.memory_bytes,
        })
    }
}
