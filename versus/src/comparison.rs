//! Measures one problem's variants, and lays the results out as tables.

use std::time::Duration;

use anyhow::Result;
use bench_suite::{Contest, Measurement, Rank, Workload, rank};
use problems::{Entry, Language, Text, say};

use crate::render::{Cell, Document, Table, units};
use crate::{os, terminal};

/// How long each input is timed for, over all its variants.
const BUDGET: Duration = Duration::from_millis(400);

const METHOD: Text = Text {
    en: "Answers are checked first. Variants then take turns; the time is the \
         median and ± is half the range between the quartiles. Times tie when \
         those ranges overlap or the medians are within 3%. Parsing is not \
         timed.",
    ko: "답을 먼저 검증한 뒤 풀이를 번갈아 실행했습니다. 시간은 중앙값, ±는 \
         사분위 범위의 절반입니다. 사분위 범위가 겹치거나 중앙값 차이가 3% \
         이내이면 동률로 봅니다. 입력 파싱은 재지 않았습니다.",
};

pub struct Comparison {
    pub problem: &'static str,
    /// For each input, a measurement of each variant.
    pub inputs: Vec<Vec<Measurement>>,
    pub ranking: Vec<Rank>,
}

impl Comparison {
    pub fn measure<P: Contest>(
        entries: &[&Entry<P>],
        workloads: &[Workload<P>],
    ) -> Result<Self> {
        if cfg!(debug_assertions) {
            terminal::note("this is a debug build; time with --release");
        }
        let progress = terminal::progress(workloads.len());
        let mut inputs = Vec::new();
        for workload in workloads {
            let name = terminal::harmless(&workload.name);
            progress.set_message(format!("timing {} {name}", P::NAME));
            inputs.push(workload.measure(entries, BUDGET)?);
            progress.inc(1);
        }
        let ranking = rank(&inputs.concat());
        Ok(Self { problem: P::NAME, inputs, ranking })
    }

    /// A table for each input.
    pub fn tables(&self, language: Language) -> Document {
        let mut document = Document::default();
        for measured in &self.inputs {
            let Measurement { problem, input, answer, .. } = &measured[0];
            let answer = units::count(answer);
            document
                .heading(say!(
                    language,
                    "{problem} {input}: answer {answer}",
                    "{problem} {input}: 정답 {answer}"
                ))
                .table(input_table(measured, language));
        }
        document
    }

    pub fn ranking_title(&self, language: Language) -> String {
        let (problem, inputs) = (self.problem, self.inputs.len());
        let plural = if inputs == 1 { "" } else { "s" };
        say!(
            language,
            "{problem}: ranking by geometric mean over {inputs} input{plural}",
            "{problem}: 입력 {inputs}개의 기하평균으로 매긴 순위",
        )
    }

    pub fn ranking_table(&self, language: Language) -> Table {
        let mut table = Table::default()
            .right(say!(language, "place", "순위"))
            .left(say!(language, "variant", "풀이"))
            .right(say!(language, "time ratio", "시간 비율"))
            .left("")
            .left("");
        let slowest = self.ranking.last().map_or(1.0, |rank| rank.ratio);
        for rank in &self.ranking {
            let level = self.ranking.iter().filter(|r| r.place == rank.place);
            table.push([
                rank.place.to_string().into(),
                Cell::code(rank.variant).good_if(rank.place == 1),
                units::ratio(rank.ratio).into(),
                units::bar(rank.ratio / slowest, 20).into(),
                tie(level.count() > 1, language),
            ]);
        }
        table
    }
}

/// How the times were taken, and where.
pub fn method(language: Language) -> String {
    let (method, machine) = (METHOD.get(language), os::machine());
    say!(
        language,
        "{method} Machine: {machine}.",
        "{method} 측정 환경: {machine}."
    )
}

/// The variants' measurements on one input.
fn input_table(measured: &[Measurement], language: Language) -> Table {
    let counts = measured.first().into_iter().flat_map(|first| first.counts);
    let table = Table::default()
        .left(say!(language, "variant", "풀이"))
        .right(say!(language, "median", "중앙값"))
        .right("±")
        .right(say!(language, "ratio", "비율"))
        .left("")
        .right(say!(language, "heap", "힙"));
    let mut table = counts.fold(table, |table, (name, _)| {
        table.right(count_title(name, language))
    });

    let slowest = measured.iter().map(|m| m.ratio).fold(1.0, f64::max);
    let leaders = measured.iter().filter(|m| m.fastest).count();
    for m in measured {
        let ratio = match m.fastest && leaders > 1 {
            true => tie(true, language),
            false => units::ratio(m.ratio).into(),
        };
        table.push([
            Cell::code(m.variant).good_if(m.fastest),
            units::time(m.timing.median_ns).into(),
            format!("{:.0}%", m.timing.spread() * 100.0).into(),
            ratio,
            units::bar(m.ratio / slowest, 8).into(),
            m.peak_heap_bytes
                .map_or("?".into(), |b| units::bytes(b as u64))
                .into(),
            units::count(m.counts[0].1).into(),
            units::count(m.counts[1].1).into(),
        ]);
    }
    table
}

/// A variant's stated complexity.
pub fn complexity(time: &str, space: &str, language: Language) -> String {
    say!(language, "Time {time}, space {space}.", "시간 {time}, 공간 {space}.")
}

/// The heading for one of the counts of work.
pub fn count_title(name: &str, language: Language) -> String {
    match name {
        "calls" => say!(language, "calls", "호출 수"),
        "stack_depth" => say!(language, "depth", "스택 깊이"),
        "states_reached" => say!(language, "states", "방문 상태"),
        "queue_peak" => say!(language, "queue", "큐 최대"),
        _ => name.replace('_', " "),
    }
}

fn tie(tied: bool, language: Language) -> Cell {
    if tied { say!(language, "tie", "동률") } else { String::new() }.into()
}
