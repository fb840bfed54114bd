//! A comparison of variants, as tables.

use std::collections::BTreeSet;

use bench_suite::{Measurement, comparable};
use locale::{Text, say};
use runner::os;

use crate::render::{Cell, Document, Table, units};
use crate::terminal;
use crate::variants::Comparison;

const METHOD: Text = Text {
    en: "Answers are checked first. Variants then take turns, and the time is \
         the median. Times tie within 3%, or within 15% if the ranges between \
         their quartiles overlap. Parsing is not timed.",
    ko: "답을 먼저 검증한 뒤 풀이를 번갈아 실행해 중앙값을 구했습니다. 차이가 \
         3% 이내이거나, 15% 이내이면서 사분위 범위가 겹치면 동률로 봅니다. 입력 \
         파싱은 재지 않았습니다.",
};

impl Comparison {
    /// The ranking with each variant's idea, and then each on each input.
    pub fn summary(&self) -> Document {
        let mut document = Document::default();
        let ideas = self.ranking.iter().filter_map(|rank| {
            let about =
                self.abouts.iter().find(|it| it.name == rank.variant)?;
            Some(format!("{}: {}", about.name, about.idea.local()))
        });
        document
            .heading(self.ranking_title())
            .table(self.ranking_table())
            .list(ideas)
            .append(self.matrix());
        document
    }

    /// Each variant on each input, and what those are.
    pub fn matrix(&self) -> Document {
        let mut document = Document::default();
        document.table(self.ratios())
            .aside(say!(
                "Each figure is a time over the best on that input; = is the best, or a tie with it.",
                "각 수치는 그 입력에서 가장 빠른 풀이 대비 시간입니다. =는 가장 빠르거나 그와 동률이라는 뜻입니다.",
            ))
            .append(self.caveats());
        if !self.legend.is_empty() {
            document.list(self.legend());
        }
        document
    }

    /// What each kind of workload is.
    pub fn legend(&self) -> impl Iterator<Item = String> {
        self.legend
            .iter()
            .map(move |(name, what)| format!("{name}: {}", what.local()))
    }

    fn ratios(&self) -> Table {
        // Ten whole names are too wide for most terminals.
        let is_narrow = self.abouts.len() > 6
            && terminal::columns().is_some_and(|it| it < 120);
        let titles = self.abouts.iter().map(|it| {
            match (is_narrow, it.name.rsplit('-').next()) {
                (true, Some(word)) => word.chars().take(4).collect(),
                _ => it.name.to_owned(),
            }
        });
        let table = Table::default().left("").right(say!("best", "최단 시간"));
        let mut table = titles.fold(table, Table::right);
        for measured in &self.inputs {
            let best = measured[0].timing.median_ns / measured[0].ratio;
            let ratios = measured.iter().map(|it| match it.ratio {
                _ if it.fastest => Cell::from("=").good_if(true),
                _ if !it.ranked => "-".into(),
                ..9.95 => format!("{:.1}", it.ratio).into(),
                ..9999.5 => format!("{:.0}", it.ratio).into(),
                _ => format!("{:.0e}", it.ratio).into(),
            });
            table.push(
                [measured[0].input.clone().into(), units::time(best).into()]
                    .into_iter()
                    .chain(ratios),
            );
        }
        table
    }

    /// Where a variant is not ranked, and where the run was too noisy.
    pub fn caveats(&self) -> Document {
        let mut document = Document::default();
        let idle: BTreeSet<_> = self
            .inputs
            .iter()
            .flatten()
            .filter(|it| !it.ranked)
            .map(|it| it.variant)
            .collect();
        for name in idle {
            document.aside(say!(
                "Where {name} has a -, it leaves the work to another solver, so the ranking leaves that input out.",
                "-는 {name} 풀이가 다른 풀이에 맡기는 입력이어서 순위에 넣지 않았다는 뜻입니다.",
            ));
        }
        let is_noisy = |all: &&Vec<Measurement>| {
            all.iter()
                .any(|a| all.iter().any(|b| a.timing.is_too_noisy(&b.timing)))
        };
        let noisy = Vec::from_iter(
            self.inputs.iter().filter(is_noisy).map(|it| &*it[0].input),
        )
        .join(", ");
        if !noisy.is_empty() {
            document.aside(say!(
                "The run was too noisy to be sure of the order on {noisy}; try again on a quiet machine.",
                "측정값이 크게 흔들려 다음 입력에서는 순서를 확신할 수 없습니다: {noisy}. 다른 작업을 끄고 다시 해 보세요.",
            ));
        }
        document
    }

    /// A table for each input.
    pub fn tables(&self) -> Document {
        let mut document = Document::default();
        for measured in &self.inputs {
            let Measurement { problem, input, answer, .. } = &measured[0];
            let answer = units::count(answer);
            document
                .heading(say!(
                    "{problem} {input}: answer {answer}",
                    "{problem} {input}: 정답 {answer}"
                ))
                .table(input_table(measured, self.count_titles));
        }
        document.aside(say!(
            "± is half the range between the quartiles. Memory is heap and stack. For a pool, the answer is the sum, a time or a total is the mean, and a peak is the greatest.",
            "±는 사분위 범위의 절반, 메모리는 힙과 스택의 합입니다. 무작위 묶음(pool)에서 정답은 합계, 시간과 횟수는 평균, 최댓값은 전체 중 최대입니다.",
        ));
        document
    }

    pub fn ranking_title(&self) -> String {
        let (problem, all) = (self.problem, self.inputs.concat());
        let inputs = comparable(&all).len() / self.ranking.len().max(1);
        let plural = if inputs == 1 { "" } else { "s" };
        say!(
            "{problem}: ranking by geometric mean over {inputs} input{plural}",
            "{problem}: 입력 {inputs}개의 기하평균으로 매긴 순위",
        )
    }

    pub fn ranking_table(&self) -> Table {
        let mut table = Table::default()
            .right(say!("place", "순위"))
            .left(say!("variant", "풀이"))
            .right(say!("time ratio", "시간 비율"))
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
                tie(level.count() > 1),
            ]);
        }
        table
    }
}

/// How the times were taken, and where.
pub fn method() -> String {
    let (method, machine) = (METHOD.local(), os::machine());
    say!("{method} Machine: {machine}.", "{method} 측정 환경: {machine}.")
}

/// The variants' measurements on one input.
fn input_table(measured: &[Measurement], count_titles: [Text; 2]) -> Table {
    let table = Table::default()
        .left(say!("variant", "풀이"))
        .right(say!("median", "중앙값"))
        .right("±")
        .right(say!("ratio", "비율"))
        .left("")
        .right(say!("memory", "메모리"));
    let titles = count_titles.map(|title| title.local());
    let mut table = titles.into_iter().fold(table, Table::right);

    let slowest = measured.iter().map(|m| m.ratio).fold(1.0, f64::max);
    let leaders = measured.iter().filter(|m| m.fastest).count();
    for m in measured {
        let ratio = match m.fastest && leaders > 1 {
            true => tie(true),
            false if !m.ranked => "-".into(),
            false => units::ratio(m.ratio).into(),
        };
        let unit = m.footprint.queue_unit.map(|it| format!(" {}", it.local()));
        table.push([
            Cell::code(m.variant).good_if(m.fastest),
            units::time(m.timing.median_ns).into(),
            format!("{:.0}%", m.timing.spread() * 100.0).into(),
            ratio,
            units::bar(m.ratio / slowest, 8).into(),
            memory(m).map_or("?".into(), units::bytes).into(),
            units::count(m.counts[0].1).into(),
            (units::count(m.counts[1].1) + &unit.unwrap_or_default()).into(),
        ]);
    }
    table
}

/// Its heap and its stack together.
pub fn memory(measured: &Measurement) -> Option<u64> {
    Some(
        (measured.peak_heap_bytes? + measured.footprint.peak_stack_bytes)
            as u64,
    )
}

/// A variant's stated complexity.
pub fn complexity(time: &str, space: &str) -> String {
    say!("Time {time}, space {space}.", "시간 {time}, 공간 {space}.")
}

fn tie(tied: bool) -> Cell {
    if tied { say!("tie", "동률") } else { String::new() }.into()
}
