//! Mistakes that show in a run, each confirmed by the edit that cures it.

use anyhow::Result;
use edits::Candidate;
use runner::source::Edit;
use runner::{Source, outside_effect};

use crate::expected::Entry;
use crate::likeness::{lines, same_words};
use crate::program::{Pace, Program};
use crate::{Run, Suite};

/// So many small inputs are tried beside the failing one and the samples.
const MORE_INPUTS: usize = 6;

/// With more statements that print, none is looked into.
const MOST_PRINTS: usize = 16;

#[derive(Clone)]
pub struct Remedy {
    pub symptom: Symptom,
    pub(crate) candidate: Candidate,
}

#[derive(Clone)]
pub enum Symptom {
    /// The answer is there, among what these lines print.
    ExtraOutput {
        lines: Vec<usize>,
        is_answer_last_line: bool,
    },
    RecursionLimit,
}

/// A program that has failed, and may be edited.
struct Failed<'a> {
    suite: &'a Suite<'a>,
    program: &'a dyn Program,
    source: &'a Source,
    run: &'a Run,
}

impl Remedy {
    pub(crate) fn find(
        suite: &Suite,
        program: &dyn Program,
        source: &Source,
        run: &Run,
    ) -> Result<Option<Self>> {
        let failed = Failed { suite, program, source, run };
        let is_too_deep = run.execution.errors.contains("RecursionError");
        let has_answer = run.execution.fault.is_none()
            && run
                .expected
                .certain()
                .is_some_and(|answer| is_among(answer, &run.execution.output));
        let may_edit = || {
            program.is_confined()
                || outside_effect(source, &runner::parts(source)).is_none()
        };
        match (is_too_deep || has_answer) && may_edit() {
            true if is_too_deep => failed.recursion_limit(),
            true => failed.extra_output(),
            false => Ok(None),
        }
    }
}

impl Failed<'_> {
    fn entry(&self) -> Entry {
        (self.run.case.clone(), self.run.expected.clone())
    }

    fn recursion_limit(&self) -> Result<Option<Remedy>> {
        let Some(candidate) = edits::recursion_limit(self.source) else {
            return Ok(None);
        };
        let is_cured = self.is_cured(&candidate.edit, &[self.entry()])?;
        Ok(is_cured
            .then_some(Remedy { symptom: Symptom::RecursionLimit, candidate }))
    }

    fn extra_output(&self) -> Result<Option<Remedy>> {
        let entries = self.examples()?;
        let silences = self.needless(edits::silences(self.source), &entries)?;
        let Some(first) = silences.first() else { return Ok(None) };
        let changes =
            silences.iter().flat_map(|silence| silence.edit.changes.clone());
        let edit = Edit { changes: changes.collect(), statement: None };
        if !self.is_cured(&edit, &entries)? {
            return Ok(None);
        }
        let mut printing =
            Vec::from_iter(silences.iter().map(|silence| silence.line));
        printing.dedup();
        let last = lines(&self.run.execution.output).last();
        let is_answer_last_line = last
            .zip(self.run.expected.certain())
            .is_some_and(|(last, answer)| same_words(last, answer));
        Ok(Some(Remedy {
            symptom: Symptom::ExtraOutput {
                lines: printing,
                is_answer_last_line,
            },
            candidate: Candidate { edit, ..first.clone() },
        }))
    }

    /// A statement that prints the answer on any of these is no debugging.
    fn examples(&self) -> Result<Vec<Entry>> {
        let oracle = &self.suite.oracle;
        let samples = oracle.samples.iter().map(|sample| &sample.case);
        let small = self.suite.plan().designed.iter().rev().take(MORE_INPUTS);
        let cases = Vec::from_iter(samples.chain(small).cloned());
        let mut entries = oracle.entries(&cases, None)?;
        entries.retain(|(_, expected)| expected.certain().is_some());
        entries.push(self.entry());
        Ok(entries)
    }

    /// Those that take away some of the output, and never any of the answer.
    fn needless(
        &self,
        silences: Vec<Candidate>,
        entries: &[Entry],
    ) -> Result<Vec<Candidate>> {
        if silences.len() > MOST_PRINTS {
            return Ok(Vec::new());
        }
        let unedited = Edit::default();
        let edits = silences.iter().map(|silence| &silence.edit);
        let edits = Vec::from_iter(edits.chain([&unedited]));
        let Some(edited) = self.program.edited(self.source, &edits)? else {
            return Ok(Vec::new());
        };
        let outputs = |edit: usize| {
            let output = |(case, _): &Entry| {
                let trace = edited.run(edit, &case.text, edited.speed())?;
                Ok(trace.output().unwrap_or_default().to_owned())
            };
            entries.iter().map(output).collect::<Result<Vec<_>>>()
        };
        let (all, mut needless) = (outputs(silences.len())?, Vec::new());
        for (at, silence) in silences.iter().enumerate() {
            let left = outputs(at)?;
            let keeps_answers =
                entries.iter().zip(&left).all(|((_, expected), output)| {
                    expected
                        .certain()
                        .is_some_and(|answer| is_among(answer, output))
                });
            needless.extend(
                (keeps_answers && left != all).then(|| silence.clone()),
            );
        }
        Ok(needless)
    }

    /// By real runs of a real build.
    fn is_cured(&self, edit: &Edit, entries: &[Entry]) -> Result<bool> {
        let source = self.source.with_text(edit.apply(&self.source.text));
        let Some(program) = self.program.rebuilt(&source)? else {
            return Ok(false);
        };
        for entry @ (case, expected) in entries {
            let room = expected.question(case).most_output_bytes();
            let execution = program.run(&case.text, room, Pace::Usual)?;
            if !self
                .suite
                .oracle
                .comparer
                .grade(entry, &execution.into())?
                .is_right_in_substance()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether the answer's lines are all in the output, in their order.
fn is_among(answer: &str, output: &str) -> bool {
    let mut printed = lines(output);
    lines(answer).all(|wanted| printed.any(|line| same_words(line, wanted)))
}
