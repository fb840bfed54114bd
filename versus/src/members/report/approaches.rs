//! Who solved it alike, and what each way costs on each input.

use locale::say;

use super::{Report, growth, space};
use crate::members::approach::{Approach, Feature};
use crate::members::costs::Costs;
use crate::members::hot_lines::heaviest;
use crate::members::profile::Profile;
use crate::members::standings::Placing;
use crate::problem::translations;
use crate::render::{Cell, Table, units};

const MOST_NAMES: usize = 8;

impl Report<'_> {
    /// A row for each approach and language, from the fastest. `None` unless some
    /// approach is known.
    pub fn approaches(self, costs: &Costs, most_rows: usize) -> Option<Table> {
        let (placings, workloads) =
            (&costs.standings.placings, &costs.standings.workloads);
        let key = |placing: &Placing| {
            Some((
                costs.approach(placing.id)?.number,
                self.judged(placing).solution.syntax(),
            ))
        };
        placings.iter().find_map(key)?;
        let mut rows = Vec::<Vec<&Placing>>::new();
        for placing in placings {
            match rows.iter_mut().find(|row| {
                key(placing).is_some() && key(row[0]) == key(placing)
            }) {
                Some(row) => row.push(placing),
                None => rows.push(vec![placing]),
            }
        }
        let first_of = |row: &Vec<&Placing>| {
            let syntax = self.judged(row[0]).solution.syntax();
            placings.iter().position(|other| {
                self.judged(other).solution.syntax() == syntax
            })
        };
        rows.sort_by_key(first_of);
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
        Some(table.without_empty_columns())
    }

    fn row(self, costs: &Costs, members: &[&Placing]) -> Vec<Cell> {
        let growths =
            || members.iter().filter_map(|placing| costs.growth(placing.id));
        let names = members
            .iter()
            .map(|placing| self.judged(placing).solution.name().to_owned());
        let mut names = Vec::from_iter(names.take(MOST_NAMES));
        names.extend((members.len() > MOST_NAMES).then(|| "…".into()));
        let times = (0..costs.standings.workloads.len()).map(|at| {
            range(
                members
                    .iter()
                    .map(|placing| placing.timings[at].median_ns as u64),
                |ns| units::time(ns as f64),
            )
        });
        let peaks = members
            .iter()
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

    fn description(self, costs: &Costs, members: &[&Placing]) -> String {
        let Some(Approach { number, features, .. }) =
            costs.approach(members[0].id)
        else {
            return "?".into();
        };
        let mut parts = vec![match features.is_empty() {
            true => say!("loops", "반복문"),
            false => {
                Vec::from_iter(features.iter().map(|&feature| name(feature)))
                    .join(", ")
            }
        }];
        let calls = Vec::from_iter(members.iter().map(|placing| {
            let growth = costs.growth(placing.id)?;
            growth.law.as_ref().ok()?;
            let counts = heaviest(growth);
            let call =
                Profile::new(self.judged(placing).solution.source()?, counts)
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
        let quote = members
            .iter()
            .find_map(|placing| costs.approach(placing.id)?.quote.as_ref());
        parts.extend(quote.map(|quote| format!("“{quote}”")));
        format!("{number}: {}", parts.join("; "))
    }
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
    let [least, most] =
        [values.clone().min(), values.max()].map(Option::unwrap_or_default);
    if most <= least + least / 4 {
        write(most)
    } else {
        format!("{} – {}", write(least), write(most))
    }
}
