//! Results, put into words and JSON. Nothing here starts a process.

mod approaches;
pub mod audit;
mod basis;
mod cause;
mod differences;
pub mod doubts;
mod edit_kinds;
mod evidence;
pub mod failure;
pub mod fix;
pub mod growth;
mod json;
mod multiplier;
mod notes;
mod reasons;
pub mod space;
mod standings;
mod unread;

use judge::{Basis, Judged, Judgement, Outcome, Verdict};
use locale::say;
use runner::Unbuilt;

use crate::problem::file::outputs;
use crate::problem::{Problem, translations};
use crate::render::{Cell, Document, Table, excerpt, units};

/// What the judge found, for a reader.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub problem: &'a Problem,
    pub judgement: &'a Judgement,
}

impl Report<'_> {
    pub fn document(self) -> Document {
        let (mut document, all) =
            (Document::default(), &self.judgement.solutions);
        document
            .append(self.doubts())
            .table(self.table(all))
            .aside(self.legend())
            .append(self.basis());
        let evidence =
            Vec::from_iter(all.iter().filter_map(evidence::in_words));
        if !evidence.is_empty() {
            document.list(evidence);
        }
        for judged in all {
            let explanation = self.explanation(judged);
            if !explanation.is_empty() {
                let (name, verdict) =
                    (judged.solution.name(), self.verdict(&judged.outcome));
                document
                    .heading(format!("{name}: {}", verdict.text))
                    .append(explanation);
            }
        }
        document
    }

    pub fn table<'j>(
        self,
        rows: impl IntoIterator<Item = &'j Judged>,
    ) -> Table {
        let mut table = Table::default()
            .left(say!("solution", "풀이"))
            .left(say!("verdict", "결과"))
            .right(say!("slowest", "최대 시간"))
            .right(say!("start-up", "시작 비용"))
            .right(say!("memory", "메모리"));
        let has_pitfalls = self.problem.showcase().is_some();
        table = table.left(match has_pitfalls {
            true => say!("mistake", "실수"),
            false => say!("rests on", "근거"),
        });
        for Judged { solution, outcome, .. } in rows {
            let ran = outcome.ran();
            let figures = [
                ran.map(|ran| units::duration(ran.slowest)),
                ran.and_then(|ran| ran.startup).map(units::duration),
                ran.map(|ran| units::bytes(ran.peak_bytes)),
            ];
            let cells = [Cell::code(solution.name()), self.verdict(outcome)]
                .into_iter();
            let cells =
                cells.chain(figures.map(|it| it.unwrap_or_default().into()));
            let last = match has_pitfalls {
                true => Cell::code(translations::pitfall(
                    outcome.mistake().unwrap_or(""),
                )),
                false => ran
                    .filter(|_| {
                        outcome
                            .failure()
                            .is_none_or(|it| it.run.execution.fault.is_none())
                    })
                    .and_then(|it| Some(basis::name(it.basis()?).local()))
                    .unwrap_or("")
                    .into(),
            };
            table.push(cells.chain([last]));
        }
        if self.problem.function().is_some() {
            table.without_empty_columns()
        } else {
            table
        }
    }

    /// What the table's figures mean.
    pub fn legend(self) -> String {
        match self.problem.function() {
            Some(_) => say!(
                "Times are for the call alone. Memory is the whole process's.",
                "시간은 함수 호출만 잰 것이고, 메모리는 프로세스 전체의 것입니다."
            ),
            None => say!(
                "Times are for the whole process, less any wait for a busy processor. Start-up is what an empty program takes in that language.",
                "시간은 프로세스 전체의 실행 시간이며, CPU를 기다린 시간은 뺐습니다. 시작 비용은 그 언어의 빈 프로그램이 걸리는 시간입니다.",
            ),
        }
    }

    pub fn verdict(self, outcome: &Outcome) -> Cell {
        if let Some(caveat) = self.caveat(outcome) {
            return format!("AC ({caveat})").into();
        }
        match outcome.verdict() {
            _ if outcome.ran().is_some_and(|ran| ran.is_excused) => {
                say!("cannot tell", "판단 불가").into()
            }
            Some(Verdict::Disputed) => say!("DISPUTED", "판정 보류").into(),
            Some(Verdict::Unchecked) => say!("UNCHECKED", "답 미확인").into(),
            Some(verdict) => Cell {
                good: Some(outcome.is_accepted()),
                ..verdict.to_string().into()
            },
            None => say!("not run", "미채점").into(),
        }
    }

    /// What an AC is worth, if no output was checked beyond the samples.
    pub fn caveat(self, outcome: &Outcome) -> Option<String> {
        let basis = outcome.ran().filter(|_| outcome.is_accepted())?.basis();
        (basis == Some(Basis::Samples)).then(|| say!("samples only", "예제만"))
    }

    /// Advice for outputs that differ only in their last decimals.
    fn tolerance_hint(self, outcome: &Outcome) -> Option<String> {
        let (file, run) =
            (&self.problem.described()?.file, &outcome.failure()?.run);
        let mut others = run
            .expected
            .output
            .iter()
            .chain(run.expected.votes.iter().map(|vote| &vote.output));
        let is_near = others.any(|other| {
            outputs::differ_in_last_decimals(&run.execution.output, other)
        });
        (is_near && run.execution.fault.is_none() && file.tolerance.is_none() && file.checker.is_none() && self.problem.folder().is_none()).then(|| say!(
"Hint: the outputs differ only in their last decimals. If the problem allows an error, add it to the problem's file, as in tolerance = 1e-6.",
"힌트: 소수의 마지막 자리만 다릅니다. 오차를 허용하는 문제라면 문제 파일에 tolerance = 1e-6처럼 적으세요.",
))
    }

    /// How long a solution that ran out of time would take.
    fn estimate(self, judged: &Judged) -> Option<String> {
        let growth = judged.outcome.ran()?.growth.as_ref()?;
        let (formula, estimate) =
            (growth::in_big_o(growth), growth::estimate(growth)?);
        Some(say!(
            "Its work is {formula}. {estimate}",
            "시간복잡도는 {formula}입니다. {estimate}"
        ))
    }

    /// All that there is to say about one solution; nothing if all is well.
    pub fn explanation(self, judged: &Judged) -> Document {
        let mut document = Document::default();
        if let Some(note) = notes::note(&judged.outcome) {
            let (sentence, quoted) =
                note.split_once('\n').unwrap_or((&note, ""));
            document.paragraph(sentence);
            if !quoted.is_empty() {
                document.listing(quoted.into());
            }
        }
        document.append(self.unread(&judged.outcome));
        let hint = judged.outcome.ran().and_then(|ran| ran.hint);
        if let Some((hint, source)) = hint.zip(judged.solution.source()) {
            let code = excerpt(source.line(hint.line()), 1);
            document.paragraph(notes::hint(hint)).listing(code);
        }
        if let Outcome::Unbuilt(Unbuilt::Refused(complaint)) = &judged.outcome {
            document.listing(excerpt(complaint, 12));
        }
        let cause = judged.outcome.ran().map_or(&[][..], |ran| &ran.cause);
        let remedy = judged.outcome.ran().and_then(|ran| ran.remedy.as_ref());
        if let Some(failure) = judged.outcome.failure() {
            self.explain(
                &mut document,
                failure,
                judged,
                hint.is_some() || !cause.is_empty() || remedy.is_some(),
            );
        }
        if let ([first, others @ ..], Some(source)) =
            (cause, judged.solution.source())
        {
            let has_answer = judged
                .outcome
                .failure()
                .is_some_and(|failure| failure.run.expected.output.is_some());
            let lines =
                cause.iter().map(|defect| excerpt(source.line(defect.line), 1));
            document
                .paragraph(cause::in_words(first, others, has_answer))
                .listing(Vec::from_iter(lines).join("\n"));
        }
        if let Some(remedy) = remedy {
            document.paragraph(cause::symptom(&remedy.symptom));
        }
        if let Some(case) =
            judged.outcome.ran().and_then(|ran| ran.slow_on.as_ref())
        {
            let (time, size) = (
                units::duration(judged.limits.time),
                units::bytes(case.text.len() as u64),
            );
            document.paragraph(say!(
                "It is also too slow: it takes more than {time} on an input of {size}.",
                "게다가 너무 느립니다. {size} 크기의 입력에서 {time} 안에 끝나지 않습니다."
            ));
        }
        if let Some(hint) = self.tolerance_hint(&judged.outcome) {
            document.advice(hint);
        }
        if let Some(estimate) = self.estimate(judged) {
            document.paragraph(estimate);
        }
        if let Some(retrial) =
            judged.outcome.ran().and_then(|ran| ran.under_pypy)
        {
            document.paragraph(notes::under_pypy(retrial));
        }
        document
    }
}
