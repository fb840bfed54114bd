//! Whose solution is fastest.

use std::collections::BTreeSet;

use judge::Judged;
use locale::say;
use runner::{Syntax, os};
use serde_json::{Value, json};

use super::{Report, space};
use crate::members::costs::Costs;
use crate::members::standings::{Placing, Standings, are_close};
use crate::render::{Cell, Document, Table, units};

impl Report<'_> {
    pub(super) fn judged(&self, placing: &Placing) -> &Judged {
        self.judgement.of(placing.id)
    }

    pub fn standings(self, costs: &Costs) -> Document {
        let standings = &costs.standings;
        let mut document = self.doubts();
        let left_out = self.left_out().map(|(name, why)| {
            say!(
                "{name} is left out: {why}.",
                "{name}: 비교에서 뺐습니다. {why}."
            )
        });
        let left_out: Vec<_> = left_out.collect();
        if !left_out.is_empty() {
            document.list(left_out);
        }
        if standings.placings.is_empty() {
            document.paragraph(Self::nothing_timed());
            return document;
        }
        document.table(self.ranking(standings));
        if standings.all_tie {
            document.paragraph(say!(
                "They all tie. Within one language, their steps tell them apart.",
                "실행 시간은 모두 동률입니다. 같은 언어끼리는 연산 횟수로 비교하세요.",
            ));
        }
        for caution in self.cautions(standings) {
            document.paragraph(caution);
        }
        if let Some(approaches) = self.approaches(costs, usize::MAX) {
            document.append(approaches);
        } else if standings.workloads.len() > 1 {
            document.table(self.by_input(standings));
        }
        let differences = self.differences(costs);
        if !differences.is_empty() {
            document.list(differences);
        }
        let machine = os::machine();
        let whose = self.subject();
        document.aside(say!(
            "Answers are checked first. The solutions then take turns, one at a time. The time is the {whose}'s median on its slowest input, and ± is half the range between the quartiles. Times tie when their medians are within 15%, or when longer timing cannot part them. Machine: {machine}.",
            "답을 먼저 검증한 뒤 풀이를 하나씩 번갈아 실행했습니다. 시간은 가장 오래 걸린 입력에서 잰 {whose}의 중앙값이고, ±는 사분위 범위의 절반입니다. 중앙값 차이가 15% 이내이거나, 더 오래 재도 가려지지 않으면 동률입니다. 측정 환경: {machine}.",
        ));
        document
    }

    pub fn nothing_timed() -> String {
        say!(
            "Nothing was timed: that takes an accepted solution, and a large input that it finishes.",
            "시간을 재지 못했습니다. 정답인 풀이와 큰 입력이 있어야 합니다.",
        )
    }

    /// What a ranking does not show by itself.
    pub fn cautions(
        self,
        Standings { placings, all_tie, .. }: &Standings,
    ) -> Vec<String> {
        let languages = BTreeSet::from_iter(
            placings.iter().map(|it| self.judged(it).solution.syntax()),
        );
        let is_noisy = |a: &Placing| {
            placings.iter().any(|b| {
                a.place == b.place && !are_close(&a.slowest, &b.slowest)
            })
        };
        let cautions = [
            (!all_tie && placings.iter().any(is_noisy)).then(|| say!(
                "The run was too noisy to part some that share a place.",
                "측정값이 크게 흔들려 순위를 가리지 못한 풀이가 있습니다.",
            )),
            placings.iter().any(|placing| !self.judged(placing).outcome.has_passed()).then(|| say!(
                "Solutions whose answers are DISPUTED are timed too, though some of them must be wrong. versus judge shows where they differ.",
                "답이 갈려 판정을 보류한 풀이도 시간을 쟀습니다. 그중에는 틀린 풀이가 있으며, 어디서 갈리는지는 versus judge로 확인하세요.",
            )),
            (languages.len() > 1).then(|| say!(
                "This ranking mixes languages, so it compares them as much as the approaches.",
                "여러 언어가 섞인 순위여서 풀이 방법뿐 아니라 언어의 차이도 반영됩니다.",
            )),
        ];
        cautions.into_iter().flatten().collect()
    }

    /// What is timed.
    fn subject(self) -> String {
        match self.problem.function() {
            Some(_) => say!("call", "함수 호출"),
            None => say!("whole process", "프로세스 전체"),
        }
    }

    pub fn timing_in_brief(self) -> String {
        let (whose, machine) = (self.subject(), os::machine());
        say!(
            "The time is the {whose}'s median; members are ranked by their slowest input ({machine}).",
            "시간은 {whose}의 중앙값이고, 순위는 각자 가장 오래 걸린 입력으로 매깁니다({machine}).",
        )
    }

    /// Each solution that is not accepted, with the reason.
    fn left_out(&self) -> impl Iterator<Item = (&str, String)> {
        self.judgement
            .solutions
            .iter()
            .filter(|it| !it.outcome.is_unrefuted())
            .map(move |it| {
                let why = match it.outcome.verdict() {
                    None => super::notes::note(&it.outcome)
                        .unwrap_or_default()
                        .trim_end_matches('.')
                        .into(),
                    Some(verdict) => say!(
                        "it gets {verdict}, and versus judge shows why",
                        "채점 결과가 {verdict}입니다. versus judge로 확인하세요"
                    ),
                };
                (it.solution.name(), why)
            })
    }

    fn ranking(self, Standings { placings, .. }: &Standings) -> Table {
        let mut table = Table::default()
            .right(say!("place", "순위"))
            .left(say!("solution", "풀이"))
            .right(say!("time", "시간"))
            .right("±")
            .right(say!("ratio", "비율"))
            .right(say!("start-up", "시작 비용"))
            .right(say!("memory", "메모리"))
            .right(say!("steps", "실행 횟수"));
        for placing in placings {
            let (judged, is_level) = (
                self.judged(placing),
                placings.iter().filter(|it| it.place == placing.place).count()
                    > 1,
            );
            let startup =
                judged.outcome.ran().and_then(|it| it.startup).map(|it| {
                    (it.as_nanos() as f64).min(placing.slowest.median_ns)
                });
            table.push([
                if is_level {
                    format!("={}", placing.place)
                } else {
                    placing.place.to_string()
                }
                .into(),
                Cell::code(judged.solution.name()).good_if(placing.place == 1),
                units::time(placing.slowest.median_ns).into(),
                format!("{:.0}%", placing.slowest.spread() * 100.0).into(),
                if is_level && placing.place == 1 {
                    say!("tie", "동률")
                } else {
                    units::ratio(placing.ratio)
                }
                .into(),
                startup.map(units::time).unwrap_or_default().into(),
                units::bytes(
                    placing.peak_bytes.iter().copied().max().unwrap_or(0),
                )
                .into(),
                placing.steps.map(units::count).unwrap_or_default().into(),
            ]);
        }
        table.without_empty_columns()
    }

    fn by_input(
        self,
        Standings { workloads, placings, .. }: &Standings,
    ) -> Table {
        let first = Table::default().left(say!("on each input", "입력별 시간"));
        let mut table = workloads
            .iter()
            .map(|workload| crate::problem::translations::word(&workload.name))
            .fold(first, Table::right);
        for placing in placings {
            let times = placing
                .timings
                .iter()
                .map(|it| units::time(it.median_ns).into());
            table.push(
                [Cell::code(self.judged(placing).solution.name())]
                    .into_iter()
                    .chain(times),
            );
        }
        table
    }

    /// The rows, and the whole, in the shape that the variants' have.
    pub fn standings_json(self, costs: &Costs) -> (Vec<Value>, Value) {
        let Standings { workloads, placings, all_tie, .. } = &costs.standings;
        let problem = &self.problem.name;
        let results = workloads.iter().enumerate().flat_map(|(at, workload)| {
            let best = placings.iter().map(|it| it.timings[at]).min_by(|a, b| a.median_ns.total_cmp(&b.median_ns));
            placings.iter().zip(std::iter::repeat(best).flatten()).map(move |(placing, best)| {
                let (judged, timing) = (self.judgement.of(placing.id), placing.timings[at]);
                json!({
                    "problem": problem,
                    "input": workload.name,
                    "variant": judged.solution.name(),
                    "answer": workload.answer.parse::<i64>().ok(),
                    "median_ns": timing.median_ns,
                    "q1_ns": timing.q1_ns,
                    "q3_ns": timing.q3_ns,
                    "ratio": timing.median_ns / best.median_ns,
                    "fastest": *all_tie || are_close(&timing, &best),
                    "peak_heap_bytes": null,
                    "language": judged.solution.syntax().map(Syntax::name),
                    "startup_ns": judged.outcome.ran().and_then(|it| it.startup).map(|it| (it.as_nanos() as f64).min(timing.median_ns)),
                    "peak_memory_bytes": placing.peak_bytes[at],
                })
            })
        });
        let results: Vec<_> = results.collect();
        let ranking = placings.iter().map(|it| {
            let (solution, growth) = (&self.judged(it).solution, costs.growth(it.id));
            json!({
                "problem": problem,
                "variant": solution.name(),
                "place": it.place,
                "ratio": it.ratio,
                "steps": it.steps,
                "formula": growth.and_then(|growth| Some(growth.law.as_ref().ok()?.formula.to_string())),
                "space": space::formula_json(growth),
                "claims": space::claims_json(growth.zip(solution.source())),
                "approach": costs.approach(it.id).map(|approach| approach.number),
            })
        });
        let left_out = self
            .left_out()
            .map(|(path, reason)| json!({ "path": path, "reason": reason }));
        let whole = json!({ "machine": os::machine(), "results": results, "ranking": ranking.collect::<Value>(), "left_out": left_out.collect::<Value>() });
        (results, whole)
    }
}
