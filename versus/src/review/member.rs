//! All that a review says about one member's solution.

use bench_suite::Timing;
use judge::growth::Growth;
use judge::{Judged, Verdict};
use locale::say;
use problems::About;
use runner::{Counts, Source};
use spec::Figure;

use super::{Measures, Room};
use crate::members::hot_lines::busiest_line;
use crate::members::report::failure::what_to_try;
use crate::members::report::fix::{Detail, Fixes};
use crate::members::report::{Report, growth, space};
use crate::problem::builtin::Replay;
use crate::render::{Block, Cell, Document, excerpt, units};

pub struct Member {
    pub name: String,
    /// `None` if it cannot be judged here.
    pub verdict: Option<Verdict>,
    /// Whether it has passed with no answer checked beyond any samples.
    pub is_unconfirmed: bool,
    /// The verdict as it is shown.
    pub label: Cell,
    pub pitfall: Option<About>,
    pub run: Option<Run>,
    pub growth: Option<Growth>,
    /// What was measured of its complexity, or why nothing was.
    pub complexity: Document,
    /// Its lines' counts on the input that all were counted on.
    pub counts: Option<Counts>,
    /// What the judge has to say, if anything.
    pub explanation: Document,
    /// What its author could do next, unless the explanation says so.
    pub next_step: Option<String>,
    /// Its counter-example, drawn or played.
    pub figures: Vec<Figure>,
    pub replay: Option<Replay>,
    pub source: Option<Source>,
    /// The line that its fix changes, or that its failure is put down to.
    pub faulty_line: Option<usize>,
}

/// How it did against the others.
pub struct Run {
    pub order: usize,
    pub place: usize,
    pub is_tied: bool,
    pub timing: Timing,
}

impl Member {
    pub(super) fn new(report: Report, measures: &Measures, at: usize) -> Self {
        let (Report { problem, .. }, placings) =
            (report, &measures.costs.standings.placings);
        let judged @ Judged { id, solution, outcome, .. } =
            &measures.judgement.solutions[at];
        let run = placings.iter().enumerate().find(|it| it.1.id == *id).map(
            |(order, own)| Run {
                order,
                place: own.place,
                is_tied: placings
                    .iter()
                    .filter(|it| it.place == own.place)
                    .count()
                    > 1,
                timing: own.slowest,
            },
        );
        // One that is too slow was counted as it was judged.
        let growth = measures
            .costs
            .growth(*id)
            .or_else(|| outcome.ran()?.growth.as_ref());
        let facts = match (
            growth.zip(solution.source()),
            measures.costs.counted(*id),
        ) {
            (Some((growth, source)), _) => facts(growth, source),
            (_, Some(Err(why))) => {
                vec![(growth::excuse(why), Cell::default())]
            }
            _ => vec![(
                say!(
                    "Not measured, since it did not pass.",
                    "채점을 통과하지 못해 측정하지 않았습니다."
                ),
                Cell::default(),
            )],
        };
        let mut complexity = Document::default();
        complexity.push(Block::Facts(facts));
        let description = problem.described().and_then(|it| it.description());
        let case = outcome
            .failure()
            .map(|it| &it.run.case.text)
            .filter(|it| it.len() < 10_000);
        let figures = description
            .zip(case)
            .and_then(|(it, text)| Some(it.figures(&it.read(text).ok()?)));
        let fixes =
            Fixes { report, repairs: &measures.repairs, detail: Detail::Diff };
        let mut explanation = report.explanation(judged);
        let is_fixed =
            fixes.of(judged).is_some_and(|repair| repair.fix.is_ok());
        let is_explained = is_fixed
            || problem.showcase().is_some() && outcome.failure().is_some();
        if is_fixed {
            explanation
                .folded(say!("A fix", "고치는 법"), fixes.section(judged));
        }
        Self {
            name: solution.name().to_owned(),
            verdict: outcome.verdict(),
            is_unconfirmed: report.caveat(outcome).is_some()
                || outcome.verdict() == Some(Verdict::Unchecked),
            label: report.verdict(outcome),
            pitfall: outcome
                .mistake()
                .and_then(|name| problem.showcase()?.pitfall(name)),
            run,
            growth: growth.cloned(),
            complexity,
            counts: measures.costs.counts(*id).cloned(),
            next_step: outcome
                .verdict()
                .filter(|_| !outcome.has_passed() && !is_explained)
                .map(what_to_try),
            explanation,
            figures: figures.unwrap_or_default(),
            replay: outcome
                .failure()
                .and_then(|it| problem.showcase()?.replay(it)),
            source: solution.source().cloned(),
            faulty_line: fixes.faulty_line(judged),
        }
    }

    pub(super) fn has_passed(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Accepted | Verdict::Unchecked))
    }

    /// Its time and its complexity.
    pub(super) fn figures(&self) -> [String; 2] {
        let figures = [
            self.run.as_ref().map(|it| units::time(it.timing.median_ns)),
            self.growth.as_ref().map(growth::in_big_o),
        ];
        figures.map(Option::unwrap_or_default)
    }

    pub(super) fn source(&self, room: Room) -> Option<&Source> {
        let most = if self.has_passed() {
            room.accepted_bytes
        } else {
            room.source_bytes
        };
        self.source.as_ref().filter(|source| source.text.len() <= most)
    }
}

fn facts(growth: &Growth, source: &Source) -> Vec<(String, Cell)> {
    let busiest = busiest_line(growth, source).map(|line| {
        (
            say!("Line {line}: ", "{line}번째 줄: "),
            Cell::code(excerpt(source.line(line).trim(), 1)),
        )
    });
    let claims = space::claims_in_words(growth, source)
        .into_iter()
        .map(|(_, text)| text);
    [(growth::in_words(growth, source), Cell::default())]
        .into_iter()
        .chain(busiest)
        .chain(
            space::in_words(growth, source)
                .into_iter()
                .chain(claims)
                .map(|text| (text, Cell::default())),
        )
        .collect()
}
