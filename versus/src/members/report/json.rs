//! The verdicts, for programs.

use std::time::Duration;

use judge::{Basis, Failure, Judged, Outcome};
use runner::{Syntax, Unbuilt};
use serde_json::{Value, json};

use super::{Report, basis, cause, notes};

impl Report<'_> {
    pub fn json(self) -> Value {
        let solutions =
            self.judgement.solutions.iter().map(|it| self.solution(it));
        let doubts = self.judgement.doubts.iter().map(|it| self.doubt(it));
        let mut json = json!({ "problem": self.problem.name, "doubts": doubts.collect::<Value>(), "solutions": solutions.collect::<Value>() });
        if self.problem.page().is_some() {
            json["unread"] = self.unread_sentences().into();
        }
        json
    }

    fn solution(self, judged: &Judged) -> Value {
        let Judged { solution, limits, outcome, .. } = judged;
        let (ran, failure) = (outcome.ran(), outcome.failure());
        let evidence = ran.map(|ran| ran.evidence.clone()).unwrap_or_default();
        json!({
            "path": solution.name(),
            "language": solution.syntax().map(Syntax::name),
            "verdict": outcome.verdict().map(|verdict| verdict.to_string()),
            "basis": ran.and_then(|ran| Some(basis::name(ran.basis()?).en)),
            "counterexample": failure.map(|it| self.counterexample(it)),
            "diagnosis": outcome.mistake(),
            "cause": ran.and_then(|ran| cause::json(&ran.cause)),
            "also_too_slow": ran.is_some_and(|ran| ran.slow_on.is_some()),
            "evidence": {
                "inputs": evidence.inputs,
                "answers": evidence.answers,
                "lines_not_run": evidence.lines_not_run,
                "skipped": evidence.skipped,
            },
            "layout_only": failure.is_some_and(|it| it.run.is_layout_only()),
            "varies": failure.is_some_and(|it| it.varies),
            "errors": match outcome {
                Outcome::Unbuilt(Unbuilt::Refused(complaint)) => Some(complaint.clone()),
                Outcome::Unbuilt(Unbuilt::Misfit { .. }) => notes::note(outcome),
                _ => failure.map(|failure| failure.run.execution.errors.clone()),
            },
            "hint": ran.and_then(|ran| ran.hint).map(notes::hint).or(ran.and_then(|ran| Some(cause::symptom(&ran.remedy.as_ref()?.symptom)))).or(self.tolerance_hint(outcome)),
            "note": notes::note(outcome),
            "estimate": self.estimate(judged),
            "pypy": ran.and_then(|ran| ran.under_pypy).map(|retrial| json!({
                "verdict": retrial.verdict.to_string(),
                "slowest_ms": milliseconds(retrial.slowest),
            })),
            "cases": ran.map_or(0, |ran| ran.cases),
            "runs": ran.map_or(0, |ran| ran.runs),
            "slowest_ms": ran.map(|ran| milliseconds(ran.slowest)),
            "startup_ms": ran.and_then(|ran| ran.startup).map(milliseconds),
            "peak_memory_bytes": ran.map(|ran| ran.peak_bytes),
            "time_limit_ms": milliseconds(limits.time),
            "memory_limit_bytes": limits.memory_bytes,
        })
    }

    fn counterexample(self, Failure { run, after, .. }: &Failure) -> Value {
        let votes = run.expected.votes.iter().map(|vote| json!({ "output": vote.output, "solutions": self.voters(vote) }));
        let mut example = json!({
            "input": *run.case.text,
            "expected": run.expected.output,
            "got": run.execution.output,
        });
        if run.expected.basis == Basis::Majority {
            example["votes"] = votes.collect();
        }
        if !after.is_empty() {
            example["after"] = after.iter().map(|case| &*case.text).collect();
        }
        example
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
