//! A comparison of variants, as tables.

use bench_suite::Measurement;
use problems::{Language, Text, say};
use runner::os;

use crate::comparison::Comparison;
use crate::render::{Cell, Document, Table, units};

const METHOD: Text = Text {
    en: "Answers are checked first. Variants then take turns; the time is the \
         median and ± is half the range between the quartiles. Times tie when \
         those ranges overlap or the medians are within 3%. Parsing is not \
         timed.",
    ko: "답을 먼저 검증한 뒤 풀이를 번갈아 실행했습니다. 시간은 중앙값, ±는 \
         사분위 범위의 절반입니다. 사분위 범위가 겹치거나 중앙값 차이가 3% \
         이내이면 동률로 봅니다. 입력 파싱은 재지 않았습니다.",
};

impl Comparison {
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
                .table(input_table(measured, self.count_titles, language));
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
fn input_table(
    measured: &[Measurement],
    count_titles: [Text; 2],
    language: Language,
) -> Table {
    let table = Table::default()
        .left(say!(language, "variant", "풀이"))
        .right(say!(language, "median", "중앙값"))
        .right("±")
        .right(say!(language, "ratio", "비율"))
        .left("")
        .right(say!(language, "heap", "힙"));
    let titles = count_titles.map(|title| title.get(language));
    let mut table = titles.into_iter().fold(table, Table::right);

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

fn tie(tied: bool, language: Language) -> Cell {
    if tied { say!(language, "tie", "동률") } else { String::new() }.into()
}
