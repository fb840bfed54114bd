//! All that a review says about one problem.

use anyhow::Result;
use judge::Judged;
use problems::{About, Language, say};
use runner::Source;

use super::Room;
use crate::catalog::{Card, ProblemName, with_problem};
use crate::comparison::Comparison;
use crate::growth::Growth;
use crate::render::{Cell, Document, Table, units};
use crate::report::Report;
use crate::report::comparison::complexity;
use crate::topic::{Present, Replay};

pub struct Chapter {
    pub card: Card,
    /// Those with something to explain come first.
    pub members: Vec<Member>,
    verdicts: Table,
    /// What goes before the table of verdicts, and after it.
    doubts: Document,
    basis: Document,
    pub variants: Option<Variants>,
}

/// What only a built-in problem has.
pub struct Variants {
    pub comparison: Comparison,
    pub approaches: Vec<Approach>,
    pub growth: Growth,
    pub sketch: Document,
    pub replays: Vec<Replay>,
}

/// A member's solution.
pub struct Member {
    pub name: String,
    pub verdict: Cell,
    pub pitfall: Option<About>,
    pub measured: Option<String>,
    pub explanation: Document,
    pub source: Option<Source>,
    pub replay: Option<Replay>,
}

/// One of our variants.
pub struct Approach {
    pub about: About,
    /// Its complexity, and then what was measured.
    pub cost: Vec<String>,
}

impl Variants {
    fn gather<P: Present>(language: Language) -> Result<Self> {
        let comparison = Comparison::measure(
            &P::VARIANTS.iter().collect::<Vec<_>>(),
            Vec::new(),
        )?;
        let approaches = P::VARIANTS.iter().map(|entry| {
            Approach::new(entry.about, &comparison, P::FEATURED, language)
        });
        Ok(Self {
            approaches: approaches.collect(),
            comparison,
            growth: P::growth(),
            sketch: P::sketch(language),
            replays: P::replays(language),
        })
    }
}

impl Chapter {
    pub fn gather(report: Report) -> Result<Self> {
        let Report { problem, judgement, language } = report;
        let mut judged: Vec<_> = judgement.solutions.iter().collect();
        judged.sort_by_key(|it| it.outcome.is_accepted());
        let variants = problem.statement().map(|it| with_problem!(ProblemName::of(it), P => Variants::gather::<P>(language)));
        Ok(Self {
            card: problem.card(language),
            members: judged.iter().map(|it| Member::new(it, report)).collect(),
            verdicts: report.table(judged),
            doubts: report.doubts(),
            basis: Document::default()
                .aside(report.legend())
                .append(report.basis())
                .clone(),
            variants: variants.transpose()?,
        })
    }

    /// The table of verdicts, with its small print.
    pub(super) fn verdicts(&self, room: Room, language: Language) -> Document {
        let (mut document, mut table) =
            (self.doubts.clone(), self.verdicts.clone());
        table.rows.truncate(room.rows);
        document.table(table).append(self.basis.clone());
        if let Some(apology) = room.apology(self, language) {
            document.aside(apology);
        }
        document
    }
}

impl Member {
    fn new(judged: &Judged, report: Report) -> Self {
        let (showcase, language) = (report.problem.showcase(), report.language);
        let Judged { solution, outcome, .. } = judged;
        let measured = outcome.ran().map(|ran| {
            let time = units::duration(ran.slowest);
            let (cases, memory) = (units::count(ran.cases), units::bytes(ran.peak_bytes));
            say!(
                language,
                "Inputs tried: {cases}. Slowest run: {time}. Peak memory: {memory}.",
                "입력 {cases}개를 실행했습니다. 최대 시간 {time}, 최대 메모리 {memory}.",
            )
        });
        Self {
            name: solution.name().to_owned(),
            verdict: report.verdict(outcome),
            pitfall: outcome.mistake().and_then(|name| showcase?.pitfall(name)),
            measured,
            explanation: report.explanation(judged),
            source: solution.source().cloned(),
            replay: outcome
                .failure()
                .and_then(|failure| showcase?.replay(failure, language)),
        }
    }

    pub(super) fn source(&self, room: Room) -> Option<&Source> {
        self.source.as_ref().filter(|it| it.text.len() <= room.source_bytes)
    }
}

impl Approach {
    fn new(
        about: About,
        comparison: &Comparison,
        featured: &str,
        language: Language,
    ) -> Self {
        let About { name, time, space, .. } = about;
        let mut cost = vec![complexity(time, space, language)];
        let measured = comparison
            .inputs
            .iter()
            .flatten()
            .filter(|it| it.variant == name && it.input == featured);
        cost.extend(measured.map(|it| {
            let counts = [0, 1].map(|at| {
                let title = comparison.count_titles[at].get(language);
                format!("{title} {}", units::count(it.counts[at].1))
            });
            format!(
                "{featured}: {}, {}.",
                units::time(it.timing.median_ns),
                counts.join(", ")
            )
        }));
        cost.extend(comparison.ranking.iter().filter(|rank| rank.variant == name).map(|rank| {
            let (place, ratio) = (rank.place, units::ratio(rank.ratio));
            say!(language, "Over all inputs: place {place}, at {ratio} the best time.", "전체 입력 기준 {place}위, 가장 빠른 풀이 대비 시간 {ratio}.")
        }));
        Self { about, cost }
    }
}
