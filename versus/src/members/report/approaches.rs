//! Who solved it alike, and what each way costs on each input.

use judge::SolutionId;
use judge::timing::Workload;
use locale::say;

use super::{Report, growth, space};
use crate::members::approach::{Approach, Feature};
use crate::members::costs::Costs;
use crate::members::hot_lines::heaviest;
use crate::members::profile::Profile;
use crate::problem::file::Described;
use crate::problem::translations;
use crate::render::{Cell, Document, Table, units};

const MOST_NAMES: usize = 8;

impl Report<'_> {
    /// A row for each approach and language, and what the columns mean. `None`
    /// unless some approach is known.
    pub fn approaches(
        self,
        costs: &Costs,
        most_rows: usize,
    ) -> Option<Document> {
        let workloads = &costs.standings.workloads;
        let key = |id| {
            let syntax = self.judgement.of(id).solution.syntax();
            Some((costs.approach(id)?.number, syntax))
        };
        costs.ids().find_map(key)?;
        let mut rows = Vec::<Vec<SolutionId>>::new();
        for id in costs.ids() {
            let is_its =
                |row: &&mut Vec<_>| key(id).is_some() && key(row[0]) == key(id);
            match rows.iter_mut().find(is_its) {
                Some(row) => row.push(id),
                None => rows.push(vec![id]),
            }
        }
        rows.sort_by_key(|row| {
            key(row[0]).map_or(usize::MAX, |(number, _)| number)
        });
        let table = Table::default()
            .left(say!("approach", "접근 방법"))
            .left(say!("who", "풀이"))
            .left(say!("time", "시간복잡도"))
            .left(say!("space", "공간복잡도"));
        let inputs =
            workloads.iter().map(|workload| translations::word(&workload.name));
        let mut table =
            inputs.fold(table, Table::right).right(say!("memory", "메모리"));
        rows.iter()
            .take(most_rows)
            .for_each(|row| table.push(self.row(costs, row)));
        let description =
            self.problem.described().and_then(Described::description);
        let has_graph =
            description.is_some_and(|own| own.generator().draws_graphs());
        let mut document = Document::default();
        document
            .table(table.without_empty_columns())
            .aside(legend(workloads, has_graph));
        Some(document)
    }

    fn row(self, costs: &Costs, members: &[SolutionId]) -> Vec<Cell> {
        let growths = || members.iter().filter_map(|&id| costs.growth(id));
        let placings = members.iter().filter_map(|&id| costs.placing(id));
        let names = members
            .iter()
            .map(|&id| self.judgement.of(id).solution.name().to_owned());
        let mut names = Vec::from_iter(names.take(MOST_NAMES));
        names.extend((members.len() > MOST_NAMES).then(|| "…".into()));
        let times = (0..costs.standings.workloads.len()).map(|at| {
            range(
                placings
                    .clone()
                    .map(|placing| placing.timings[at].median_ns as u64),
                |ns| units::time(ns as f64),
            )
        });
        let peaks = placings
            .clone()
            .filter_map(|placing| placing.peak_bytes.iter().max().copied());
        let texts = [
            self.description(costs, members),
            names.join(", "),
            distinct(growths().map(growth::in_big_o)).join(", "),
            distinct(growths().map(space::in_big_o)).join(", "),
        ];
        texts
            .into_iter()
            .chain(times)
            .chain([range(peaks, units::bytes)])
            .map(Cell::from)
            .collect()
    }

    fn description(self, costs: &Costs, members: &[SolutionId]) -> String {
        let Some(Approach { number, features, .. }) =
            costs.approach(members[0])
        else {
            return "?".into();
        };
        let mut parts = vec![match features.is_empty() {
            true => say!("loops", "반복문"),
            false => names(features.iter()),
        }];
        let calls = Vec::from_iter(members.iter().map(|&id| {
            let growth = costs.growth(id)?;
            growth.law.as_ref().ok()?;
            let counts = heaviest(growth);
            let call =
                Profile::new(self.judgement.of(id).solution.source()?, counts)
                    .repeated_call()?;
            (call.steps >= counts.total() / 8)
                .then(|| (call.function, units::roughly(call.times)))
        }));
        if let Some((Some(function), times)) = &calls[0]
            && calls
                .iter()
                .all(|call| call.as_ref().is_some_and(|(_, own)| own == times))
        {
            // The count is projected to the limits, so only a small one is exact.
            parts.push(match times.len() {
                ..=2 => say!(
                    "{function} called {times} times",
                    "{function} {times}번 호출"
                ),
                _ => say!(
                    "{function} called about {times} times",
                    "{function} 약 {times}번 호출"
                ),
            });
        }
        let quote =
            members.iter().find_map(|&id| costs.approach(id)?.quote.as_ref());
        parts.extend(quote.map(|quote| format!("“{quote}”")));
        format!("{number}: {}", parts.join("; "))
    }
}

fn legend(workloads: &[Workload], has_graph: bool) -> String {
    let inputs = workloads.iter().map(|Workload { name, .. }| {
        let meaning = match &**name {
            "random" => say!("has random values", "무작위 값"),
            "highest" if has_graph => say!(
                "is a path with the highest values",
                "값이 가장 큰 일자형 그래프"
            ),
            "highest" => say!("has the highest values", "가장 큰 값"),
            "ascending" if has_graph => say!(
                "is a star with rising values",
                "값이 점점 커지는 별 모양 그래프"
            ),
            "ascending" => say!("has rising values", "점점 커지는 값"),
            "costliest" => say!(
                "is the judged input that took one of them longest",
                "채점 중 어느 풀이가 가장 오래 걸린 입력"
            ),
            size if size.contains(" = ") => {
                say!("has only that size cut down", "그 크기만 줄인 입력")
            }
            _ => return None,
        };
        let name = translations::word(name);
        Some(say!("“{name}” {meaning}", "“{name}”: {meaning}"))
    });
    let inputs = Vec::from_iter(inputs.flatten()).join(", ");
    let numbers = say!(
        "Rows with one number use the same structures at a like cost.",
        "번호가 같은 행은 같은 자료구조를 쓰고 비용도 비슷합니다."
    );
    match inputs.is_empty() {
        true => numbers,
        false => say!(
            "{numbers} The times are on the largest inputs: {inputs}.",
            "{numbers} 시간은 가장 큰 입력에서 쟀습니다({inputs})."
        ),
    }
}

pub(super) fn names<'a>(features: impl Iterator<Item = &'a Feature>) -> String {
    Vec::from_iter(features.map(|&feature| name(feature))).join(", ")
}

fn name(feature: Feature) -> String {
    match feature {
        Feature::Heap => say!("a heap", "힙"),
        Feature::Queue => say!("a queue or deque", "큐·덱"),
        Feature::Stack => say!("a stack", "스택"),
        Feature::HashTable => say!("a hash table", "해시 테이블"),
        Feature::SearchTree => say!("an ordered set or map", "정렬된 집합·맵"),
        Feature::Sort => say!("a sort", "정렬"),
        Feature::Table => say!("a table", "2차원 표"),
        Feature::Recursion => say!("recursion", "재귀"),
    }
}

fn distinct(texts: impl Iterator<Item = String>) -> Vec<String> {
    texts.fold(Vec::new(), |mut all, text| {
        all.extend((!text.is_empty() && !all.contains(&text)).then_some(text));
        all
    })
}

/// The least and the greatest, unless they are within a quarter of each other.
fn range(
    values: impl Iterator<Item = u64> + Clone,
    write: impl Fn(u64) -> String,
) -> String {
    let Some((least, most)) = values.clone().min().zip(values.max()) else {
        return String::new();
    };
    if most <= least + least / 4 {
        write(most)
    } else {
        format!("{} – {}", write(least), write(most))
    }
}
