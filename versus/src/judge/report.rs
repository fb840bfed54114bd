//! Lays out the verdicts, and explains each failure.

use problems::{Entry, Language, Problem, Verdict, say};

use super::grade::lines;
use super::supervisor::Limits;
use super::{Failure, Judged, Outcome};
use crate::render::{Cell, Document, Table, excerpt, units};
use crate::topic::Explain;

pub fn table<P: Problem>(judged: &[Judged<P>], language: Language) -> Table {
    let mut table = Table::default()
        .left(say!(language, "solution", "풀이"))
        .left(say!(language, "verdict", "결과"))
        .right(say!(language, "slowest", "최대 시간"))
        .right(say!(language, "start-up", "시작 비용"))
        .right(say!(language, "memory", "메모리"))
        .left(say!(language, "mistake", "실수"));
    for Judged { solution, outcome, .. } in judged {
        let ran = outcome.ran();
        table.push([
            Cell::code(solution.name()),
            verdict_cell(outcome, language),
            ran.map(|ran| units::duration(ran.slowest))
                .unwrap_or_default()
                .into(),
            ran.and_then(|ran| ran.floor)
                .map(units::duration)
                .unwrap_or_default()
                .into(),
            ran.map(|ran| units::bytes(ran.peak_bytes))
                .unwrap_or_default()
                .into(),
            Cell::code(outcome.pitfall().map_or("", |entry| entry.about.name)),
        ]);
    }
    table
}

pub fn verdict_cell<P: Problem>(
    outcome: &Outcome<P>,
    language: Language,
) -> Cell {
    match outcome.verdict() {
        Some(verdict) => Cell {
            good: Some(outcome.is_accepted()),
            ..verdict.to_string().into()
        },
        None => say!(language, "not run", "미채점").into(),
    }
}

/// What the table's figures mean.
pub fn legend(language: Language) -> String {
    say!(
        language,
        "Times are for the whole process, by the clock. Start-up is what an empty program takes in that language.",
        "시간은 프로세스 전체의 실제 경과 시간입니다. 시작 비용은 그 언어의 빈 프로그램이 걸리는 시간입니다.",
    )
}

/// The solution's name and its verdict.
pub fn title<P: Problem>(judged: &Judged<P>, language: Language) -> String {
    let verdict = verdict_cell(&judged.outcome, language).text;
    format!("{}: {verdict}", judged.solution.name())
}

/// All that there is to say about one solution; nothing if all is well.
pub fn explanation<P: Explain>(
    judged: &Judged<P>,
    language: Language,
) -> Document {
    let mut document = Document::default();
    if let Some(note) = judged.note(language) {
        document.paragraph(note);
    }
    if let Some(hint) = &judged.hint {
        document.paragraph(hint.text(language)).listing(excerpt(&hint.code, 1));
    }
    if let Outcome::NotCompiled(complaint) = &judged.outcome {
        document.listing(excerpt(complaint, 12));
    }
    if let Some(failure) = judged.outcome.failure() {
        explain(&mut document, failure, judged.limits, language);
    }
    document
}

fn explain<P: Explain>(
    document: &mut Document,
    failure: &Failure<P>,
    limits: Limits,
    language: Language,
) {
    let Failure { run, pitfall, shrunk, bad_layout } = failure;
    let expected = P::expected(&run.input);
    document.paragraph(what_happened(failure, limits, language));
    document.listing(run.input.to_string());
    if !shrunk {
        document.aside(say!(
            language,
            "Shrinking ran out of time; --shrink-time gives it more.",
            "시간이 부족해 반례를 끝까지 줄이지 못했습니다. --shrink-time으로 늘릴 수 있습니다.",
        ));
    }
    if run.verdict == Verdict::WrongAnswer {
        document.table(first_difference(&expected, &run.output, language));
    }
    if !run.errors.is_empty()
        && (run.verdict == Verdict::RuntimeError || run.output.is_empty())
    {
        document.listing(run.errors.clone());
    }
    if *bad_layout {
        document.paragraph(about_layout(run.layout_only, language));
    }
    if run.layout_only {
        return;
    }
    if let Some(pitfall) = pitfall {
        let name = pitfall.about.name;
        document.paragraph(say!(
            language,
            "On every case that was run, it behaves like the pitfall {name}.",
            "실행한 모든 입력에서 알려진 실수({name})와 결과가 같습니다.",
        ));
        describe(document, pitfall, language);
    }
    match (pitfall, run.verdict) {
        (Some(pitfall), _) => {
            P::explain_pitfall(document, pitfall, &run.input, language)
        }
        (None, Verdict::WrongAnswer) => {
            P::explain_output(document, &run.input, &run.output, language)
        }
        (None, _) => {}
    }
}

fn about_layout(is_all: bool, language: Language) -> String {
    let advice = say!(
        language,
        "the spaces or the line breaks differ. An empty last line counts too, such as println adds to a text that already ends its line.",
        "공백이나 줄바꿈이 다릅니다. 줄바꿈으로 끝나는 문자열을 println으로 출력할 때 생기는 맨 끝의 빈 줄도 다른 것으로 칩니다.",
    );
    match is_all {
        true => say!(
            language,
            "Only the layout is wrong. The numbers are right, but {advice}",
            "출력 형식만 틀렸습니다. 숫자는 맞지만 {advice}"
        ),
        false => say!(
            language,
            "The layout is wrong as well: {advice}",
            "출력 형식도 틀렸습니다. {advice}"
        ),
    }
}

/// A pitfall's cause and its fix.
pub fn describe<P: Problem>(
    document: &mut Document,
    pitfall: &Entry<P>,
    language: Language,
) {
    let Some(mistake) = pitfall.about.kind.mistake() else { return };
    let (cause, fix) =
        (pitfall.about.idea.get(language), mistake.fix.get(language));
    document.list([
        say!(language, "Cause: {cause}", "원인: {cause}"),
        say!(language, "Fix: {fix}", "해결: {fix}"),
    ]);
}

fn what_happened<P: Problem>(
    Failure { run, .. }: &Failure<P>,
    limits: Limits,
    language: Language,
) -> String {
    let (time, memory) =
        (units::duration(limits.time), units::bytes(limits.memory_bytes));
    let status = run.usage.crash.as_deref().unwrap_or_default();
    match run.verdict {
        Verdict::TimeLimit => say!(
            language,
            "It takes more than {time} on this input:",
            "이 입력에서 {time} 안에 끝나지 않습니다:"
        ),
        Verdict::MemoryLimit => say!(
            language,
            "It needs more than {memory} on this input:",
            "이 입력에서 메모리를 {memory} 넘게 씁니다:"
        ),
        Verdict::OutputLimit => say!(
            language,
            "It prints far too much for this input:",
            "이 입력에서 지나치게 많이 출력합니다:"
        ),
        Verdict::RuntimeError if run.usage.stack_overflow => say!(
            language,
            "Its stack overflows on this input:",
            "이 입력에서 스택이 넘칩니다:"
        ),
        Verdict::RuntimeError => say!(
            language,
            "It crashes ({status}) on this input:",
            "이 입력에서 비정상 종료합니다({status}):"
        ),
        _ => say!(
            language,
            "It is wrong on this input:",
            "이 입력에서 틀립니다:"
        ),
    }
}

/// The first line on which two outputs part.
pub fn first_difference(
    expected: &str,
    got: &str,
    language: Language,
) -> Table {
    let at =
        lines(expected).zip(lines(got)).take_while(|(a, b)| a == b).count();
    let line = |text| match lines(text).nth(at) {
        None => say!(language, "(nothing)", "(없음)").into(),
        Some("") => say!(language, "(an empty line)", "(빈 줄)").into(),
        Some(line) if line.starts_with(' ') => {
            Cell::code(format!("\"{}\"", excerpt(line, 1)))
        }
        Some(line) => Cell::code(excerpt(line, 1)),
    };
    let mut table = Table::default()
        .right(say!(language, "line", "줄"))
        .left(say!(language, "expected", "정답"))
        .left(say!(language, "got", "출력"));
    table.push([units::count(at + 1).into(), line(expected), line(got)]);
    table
}
