//! The comparison of every problem's variants, on one screen.

use bench_suite::{comparable, geometric_mean};
use locale::say;
use problems::{About, Kind};

use super::Comparison;
use crate::render::{Cell, Document, Table, units};

pub fn overview(comparisons: &[Comparison]) -> Document {
    let mut table = Table::default()
        .left(say!("crate", "크레이트"))
        .left(say!("variant", "풀이"))
        .right(say!("time", "시간"))
        .right(say!("time ratio", "시간 비율"))
        .right(say!("peak heap", "최대 힙"));
    for comparison in comparisons {
        let plainest = comparison.time(&comparison.abouts[0]);
        for about in comparison.on_show() {
            let time = comparison.time(about);
            table.push([
                crate_name(about).into(),
                Cell::code(about.name),
                units::time(time).into(),
                units::ratio(time / plainest).into(),
                comparison
                    .peak_heap(about)
                    .map(units::bytes)
                    .unwrap_or_default()
                    .into(),
            ]);
        }
    }
    let mut document = Document::default();
    document
        .heading(say!("Each crate's plainest variant, and its best readable one", "크레이트별 기본 풀이와, 읽기용 중 가장 빠른 풀이"))
        .table(table)
        .heading(say!("The fastest, and why", "가장 빠른 풀이와 그 이유"))
        .list(comparisons.iter().filter_map(Comparison::winner))
        .aside(say!(
            "Answers are checked first. A time is the geometric mean over several inputs. Add --all for every variant on every input, or read the fast idea with versus diff rows.",
            "답을 먼저 검증했고, 시간은 여러 입력의 기하평균입니다. 모든 풀이와 입력은 --all로, 빠른 풀이의 핵심은 versus diff rows로 볼 수 있습니다."
        ));
    document
}

fn crate_name(about: &About) -> &'static str {
    about.source.path.split('/').next().unwrap_or_default()
}

impl Comparison {
    /// For each crate, its first variant, and its fastest readable one.
    fn on_show(&self) -> Vec<&About> {
        let mut shown = Vec::<&About>::new();
        for first in &self.abouts {
            if shown.iter().all(|about| crate_name(about) != crate_name(first))
            {
                let readable = self.abouts.iter().filter(|about| {
                    crate_name(about) == crate_name(first)
                        && about.kind == Kind::Readable
                });
                let best = readable
                    .min_by(|a, b| self.time(a).total_cmp(&self.time(b)));
                shown.push(first);
                shown.extend(best.filter(|best| best.name != first.name));
            }
        }
        shown
    }

    /// The most, over the inputs that the ranking rests on.
    fn peak_heap(&self, about: &About) -> Option<u64> {
        let all = self.inputs.concat();
        let own = comparable(&all)
            .into_iter()
            .filter(|measured| measured.variant == about.name);
        own.filter_map(|measured| Some(measured.peak_heap_bytes? as u64)).max()
    }

    /// In nanoseconds, over the inputs that the ranking rests on.
    fn time(&self, about: &About) -> f64 {
        let all = self.inputs.concat();
        let own = comparable(&all)
            .into_iter()
            .filter(|measured| measured.variant == about.name);
        geometric_mean(&Vec::from_iter(own.map(|measured| measured.timing)))
            .median_ns
    }

    fn winner(&self) -> Option<String> {
        let name = self.ranking.first()?.variant;
        let (winner, plainest) = (
            self.abouts.iter().find(|about| about.name == name)?,
            self.abouts.first()?,
        );
        let (problem, other, idea) =
            (self.problem, plainest.name, winner.idea.local());
        let times = self.time(plainest) / self.time(winner);
        Some(say!(
            "{problem}: {name}, {times:.0} times as fast as {other}. {idea}",
            "{problem}: {name}. {other}보다 {times:.0}배 빠릅니다. {idea}"
        ))
    }
}
