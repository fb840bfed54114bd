//! Explains a failure.

use judge::likeness::{lines, same_words};
use judge::{Basis, Case, Failure, Judged, Likeness, Run, Verdict};
use locale::say;
use problems::About;
use runner::Limits;

use super::Report;
use crate::problem::file::Comparer;
use crate::render::{Cell, Document, Table, excerpt, units};

/// A larger input is cut short. A board of the log's is not.
const MOST_INPUT_BYTES: usize = 3000;
const MOST_INPUT_LINES: usize = 51;

/// Of a longer result, only the difference is shown.
const MOST_RESULT_BYTES: usize = 38;

impl Report<'_> {
    pub(super) fn explain(
        self,
        document: &mut Document,
        failure: &Failure,
        Judged { limits, outcome, .. }: &Judged,
        has_hint: bool,
    ) {
        let Failure { run, shrunk, varies, bad_layout, after, .. } = failure;
        if !after.is_empty() {
            document.paragraph(say!(
                "It is right on each input alone, but keeps something from one call to the next: a static field, a global or a default argument. LeetCode makes all its calls in one process. First call it so:",
                "입력을 하나씩 돌리면 맞지만, 호출이 끝난 뒤에도 static 필드나 전역 변수, 기본 인자에 값이 남습니다. 리트코드는 모든 호출을 한 프로세스에서 합니다. 먼저 다음처럼 호출하고 나면:"
            ));
            after.iter().for_each(|case| self.input(document, case));
        }
        let is_excused = outcome.ran().is_some_and(|ran| ran.is_excused);
        document.paragraph(what_happened(
            run,
            *limits,
            self.problem.task().terms().limits,
            is_excused,
            self.judgement.doubts.iter().any(judge::Doubt::is_grave),
        ));
        self.input(document, &run.case);
        if !shrunk {
            document.advice(say!(
                "Shrinking ran out of time; --shrink-time gives it more.",
                "시간이 부족해 반례를 끝까지 줄이지 못했습니다. --shrink-time으로 늘릴 수 있습니다.",
            ));
        }
        let (output, errors) = (&run.execution.output, &run.execution.errors);
        let is_sample = run.expected.basis == Basis::Samples;
        match (run.verdict(), &run.expected.output) {
            (Verdict::Disputed, _) => self.dispute(document, run),
            (Verdict::WrongAnswer, Some(expected)) => {
                _ = document.table(self.difference(expected, output))
            }
            _ => {}
        }
        if self.problem.function().is_some()
            && run.execution.fault.is_none()
            && matches!(output.trim(), "" | "null")
            && !self.problem.task().compare(output, "[]").is_right()
        {
            document.paragraph(say!(
                "It returns nothing. What a function prints does not count.",
                "함수가 값을 반환하지 않습니다. 출력한 내용은 채점하지 않습니다.",
            ));
        }
        if !errors.is_empty()
            && (run.verdict() == Verdict::RuntimeError || output.is_empty())
        {
            document.listing(errors.clone());
        }
        if let Some(expected) = run.expected.certain().filter(|_| {
            run.execution.fault.is_some() && (is_sample || !run.case.heavy)
        }) {
            document
                .paragraph(say!("The right output is:", "올바른 출력:"))
                .listing(excerpt(expected, 4));
        }
        if run.verdict() == Verdict::TimeLimit && run.case.heavy && !is_sample {
            document.aside(say!(
                "The judge's machine may be faster than this one, and its tests milder.",
                "채점 서버는 더 빠르거나 데이터가 더 약할 수 있습니다.",
            )).advice(say!(
                "A longer --time-limit shows how near a slow solution comes.",
                "--time-limit을 늘려 보면 느린 풀이가 제한을 얼마나 넘는지 알 수 있습니다.",
            ));
        }
        if run.likeness == Likeness::Malformed {
            document.paragraph(say!(
                "The checker says that the output is not in the required form.",
                "checker에 따르면 출력이 요구된 형식이 아닙니다."
            ));
        }
        if *bad_layout {
            document.paragraph(about_layout(run.is_layout_only()));
        }
        if *varies {
            document.paragraph(say!(
                "Its answers vary from run to run: on this same input it then did something else. Look for random numbers, a variable with no start value, or the order of a hash set.",
                "실행할 때마다 답이 달라집니다. 같은 입력으로 다시 돌리자 결과가 바뀌었습니다. 난수, 초기화하지 않은 변수, 해시 집합의 순서를 살펴보세요.",
            ));
        } else if !run.is_layout_only() && !has_hint {
            self.diagnosis(document, failure);
        }
    }

    /// A case, or the beginning of a large one.
    pub(super) fn input(self, document: &mut Document, case: &Case) {
        let is_class = self
            .problem
            .task()
            .terms()
            .function
            .is_some_and(|own| !own.methods.is_empty());
        let call = self.problem.function().filter(|_| !is_class).map(|name| {
            format!("{name}({})", Vec::from_iter(case.text.lines()).join(", "))
        });
        let text = call.as_deref().unwrap_or(&case.text);
        if text.len() <= MOST_INPUT_BYTES
            && text.lines().count() <= MOST_INPUT_LINES
        {
            document.listing(text.into());
            return;
        }
        let size = units::bytes(text.len() as u64);
        document
            .listing(excerpt(text, 4))
            .aside(say!(
                "That is its beginning: it has {size} in all.",
                "입력의 앞부분입니다. 전체는 {size}입니다.",
            ))
            .advice(how_to_save());
    }

    /// Where the outputs part. Lines that the problem takes as alike do not.
    fn difference(self, expected: &str, got: &str) -> Table {
        if let Some(comparer) =
            self.problem.described().and_then(|it| it.comparer())
        {
            return results(comparer, expected, got);
        }
        let are_alike = |a: &str, b: &str| {
            self.problem.task().compare(b, a) != Likeness::Different
        };
        parting(expected, got, &are_alike)
    }

    fn diagnosis(self, document: &mut Document, failure: &Failure) {
        let Some(showcase) = self.problem.showcase() else { return };
        let fitting = failure.diagnosis.map(|it| (it.name, it.is_evident));
        if let Some((name, true)) = fitting {
            let called = crate::problem::translations::pitfall(name);
            document.paragraph(say!(
                "On every case that was run, it behaves like the pitfall {called}.",
                "실행한 모든 입력에서 알려진 실수({called})와 결과가 같습니다.",
            ));
            showcase
                .pitfall(name)
                .into_iter()
                .for_each(|it| describe(document, it));
        } else {
            if let Some(behaviour) =
                fitting.and_then(|(name, _)| showcase.behaviour(name))
            {
                document.paragraph(behaviour.local());
            }
            let next = what_to_try(failure.run.verdict());
            document
                .paragraph(say!(
                    "No known mistake can be named. {next}",
                    "알려진 실수 중에서는 원인을 특정할 수 없습니다. {next}",
                ))
                .advice(how_to_save());
        }
        showcase.explain(document, failure);
    }
}

fn how_to_save() -> String {
    say!(
        "versus judge --save DIR writes a failing input to a file.",
        "versus judge --save DIR로 반례를 파일에 저장할 수 있습니다."
    )
}

/// The author's next step.
pub fn what_to_try(verdict: Verdict) -> String {
    match verdict {
        Verdict::CompileError => say!(
            "Fix the first error and compile again; the others often follow from it.",
            "첫 번째 오류부터 고치고 다시 컴파일해 보세요. 나머지는 그 오류 때문인 경우가 많습니다.",
        ),
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
            say!(
                "Try counting how often its loops and calls run on this input.",
                "이 입력에서 반복문과 호출이 몇 번 도는지 세어 보세요.",
            )
        }
        Verdict::Disputed => say!(
            "Work this input out by hand, to see who is right.",
            "이 입력의 답을 직접 구해 누가 맞는지 확인해 보세요.",
        ),
        _ => say!(
            "Try it on this input in a debugger, or print its steps.",
            "이 입력으로 디버거를 돌리거나 중간 과정을 출력해 보세요.",
        ),
    }
}

fn about_layout(is_all: bool) -> String {
    match is_all {
        true => say!(
            "Only the layout is wrong. The words are right, but the spaces or the line breaks differ.",
            "출력 형식만 틀렸습니다. 값은 맞지만 공백이나 줄바꿈이 다릅니다."
        ),
        false => say!(
            "The layout is wrong as well: the spaces or the line breaks differ.",
            "출력 형식도 틀렸습니다. 공백이나 줄바꿈이 다릅니다."
        ),
    }
}

/// A pitfall's cause and its fix.
pub fn describe(document: &mut Document, pitfall: About) {
    let Some(mistake) = pitfall.kind.mistake() else { return };
    let (cause, fix) = (pitfall.idea.local(), mistake.fix.local());
    document.list([
        say!("Cause: {cause}", "원인: {cause}"),
        say!("Fix: {fix}", "해결: {fix}"),
    ]);
}

/// `stated` are the problem's own limits, before any allowance.
fn what_happened(
    run: &Run,
    limits: Limits,
    stated: Limits,
    is_excused: bool,
    is_in_doubt: bool,
) -> String {
    let both = |show: fn(Limits) -> String| match [limits, stated].map(show) {
        [given, stated] if given == stated => given,
        [given, stated] => say!(
            "{given} (its limit here; the problem states {stated})",
            "{given}(이 풀이에 적용한 제한, 문제에는 {stated})"
        ),
    };
    let (time, memory) = (
        both(|limits| units::duration(limits.time)),
        both(|limits| units::bytes(limits.memory_bytes)),
    );
    let status = run.execution.usage.crash.as_deref().unwrap_or_default();
    let korean_status = status
        .replace("exit status", "종료 코드")
        .replace("exit code", "종료 코드")
        .replace("signal", "시그널")
        .replace(" (core dumped)", "");
    match run.verdict() {
        Verdict::TimeLimit => say!(
            "It takes more than {time} on this input:",
            "이 입력에서 {time} 안에 끝나지 않습니다:"
        ),
        Verdict::MemoryLimit => say!(
            "It needs more than {memory} on this input:",
            "이 입력에서 메모리를 {memory} 넘게 씁니다:"
        ),
        Verdict::OutputLimit if run.execution.usage.has_filled_scratch => say!(
            "It writes far too much to files for this input:",
            "이 입력에서 파일에 지나치게 많이 씁니다:"
        ),
        Verdict::OutputLimit => say!(
            "It prints far too much for this input:",
            "이 입력에서 지나치게 많이 출력합니다:"
        ),
        Verdict::RuntimeError if run.execution.usage.stack_overflow => say!(
            "Its stack overflows on this input:",
            "이 입력에서 스택이 넘칩니다:"
        ),
        Verdict::RuntimeError => say!(
            "It crashes ({status}) on this input:",
            "이 입력에서 비정상 종료합니다({korean_status}):"
        ),
        Verdict::Disputed if run.expected.output.is_some() => say!(
            "It is outvoted on this input:",
            "이 입력에서 다수와 다른 답을 냅니다:"
        ),
        Verdict::Disputed => say!(
            "The solutions split on this input, with no majority:",
            "이 입력에서 풀이들의 답이 갈리고, 다수가 없습니다:"
        ),
        _ if is_excused => say!(
            "It gives another answer on this input:",
            "이 입력에서 다른 답을 냅니다:"
        ),
        _ if run.expected.basis == Basis::Samples => {
            say!("It is wrong on this sample:", "이 예제에서 틀립니다:")
        }
        _ if is_in_doubt && run.expected.basis == Basis::Reference => say!(
            "It differs from the reference on this input:",
            "이 입력에서 기준 풀이와 답이 다릅니다:"
        ),
        _ => say!("It is wrong on this input:", "이 입력에서 틀립니다:"),
    }
}

/// Two results whole, or the first place at which long ones differ.
fn results(comparer: Comparer, expected: &str, got: &str) -> Table {
    let is_long = expected.len().max(got.len()) > MOST_RESULT_BYTES;
    let (place, [got, expected]) =
        match comparer.parting(got, expected).filter(|_| is_long) {
            Some((path, pair)) => {
                let path: String =
                    path.iter().map(|at| format!("[{at}]")).collect();
                let sorted = if comparer.unordered > 0 {
                    say!(", once sorted", " (정렬 후)")
                } else {
                    String::new()
                };
                (
                    path + &sorted,
                    pair.map(|it| {
                        it.as_ref().map(spec::spaced).unwrap_or_default()
                    }),
                )
            }
            None => (String::new(), [got, expected].map(|it| it.trim().into())),
        };
    let cell = |text: String| match text.is_empty() {
        true => say!("(nothing)", "(없음)").into(),
        false => Cell::code(excerpt(&text, 1)),
    };
    let mut table = Table::default()
        .left(say!("at", "위치"))
        .left(say!("expected", "기댓값"))
        .left(say!("returned", "반환값"));
    table.push([Cell::code(place), cell(expected), cell(got)]);
    table.without_empty_columns()
}

/// The first line on which two outputs part.
pub fn first_difference(expected: &str, got: &str) -> Table {
    parting(expected, got, &same_words)
}

fn parting(
    expected: &str,
    got: &str,
    has_same_words: &dyn Fn(&str, &str) -> bool,
) -> Table {
    // Empty lines would hide a wrong word behind a wrong layout.
    let is_about_layout = same_words(expected, got);
    let shown = |text| {
        (1usize..)
            .zip(lines(text))
            .filter(move |(_, it)| is_about_layout || !it.trim().is_empty())
    };
    let are_alike =
        |a, b| if is_about_layout { a == b } else { has_same_words(a, b) };
    let at = shown(expected)
        .zip(shown(got))
        .take_while(|(a, b)| are_alike(a.1, b.1))
        .count();
    let number = shown(got).nth(at).map_or(lines(got).count() + 1, |it| it.0);
    let line = |text| match shown(text).nth(at).map(|it| it.1) {
        None => say!("(nothing)", "(없음)").into(),
        Some(line) => output_line(line),
    };
    let mut table = Table::default()
        .right(say!("line", "줄"))
        .left(say!("expected", "정답"))
        .left(say!("got", "출력"));
    table.push([units::count(number).into(), line(expected), line(got)]);
    table
}

/// A line of an output, with any leading spaces to be seen.
pub(super) fn output_line(line: &str) -> Cell {
    match line {
        "" => say!("(an empty line)", "(빈 줄)").into(),
        _ if line.starts_with(' ') => {
            Cell::code(format!("\"{}\"", excerpt(line, 1)))
        }
        _ => Cell::code(excerpt(line, 1)),
    }
}
