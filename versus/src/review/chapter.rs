//! All that a review says about one problem.

use std::time::Duration;

use anyhow::Result;
use judge::fix::{self, Repair};
use judge::growth::{Alike, Growth, Uncounted};
use judge::{Judgement, SolutionId, Submission, Suite};
use locale::say;
use runner::Counts;

use super::findings::some_of;
use super::member::Member;
use super::{Room, Variants};
use crate::members::report::{Report, growth};
use crate::members::standings::Standings;
use crate::problem::{Card, translations};
use crate::render::{Cell, Document, Table};

const MOST_REMARKS: usize = 5;

/// What running the solutions has shown.
pub struct Measures {
    pub judgement: Judgement,
    pub standings: Standings,
    /// For each solution whose answers are right, so far as it gets.
    pub growths: Vec<Option<Result<Growth, Uncounted>>>,
    /// The accepted solutions' counts, in their order.
    pub alike: Option<Alike>,
    pub repairs: Vec<Repair>,
}

impl Measures {
    pub fn take(
        suite: &mut Suite,
        submissions: &[Submission],
        fix_time: Duration,
        has_margins: bool,
    ) -> Result<Self> {
        let judgement = judge::judge(suite, submissions)?;
        let standings = Standings::measure(suite, submissions, &judgement)?;
        let (all, right) =
            (&judgement.solutions, judgement.passing(submissions));
        let (measured, alike) =
            judge::growth::measure_alike(suite, &right, has_margins)?;
        let mut measured = measured.into_iter();
        let growths = all.iter().map(|it| match it.outcome.has_passed() {
            true => measured.next(),
            false => it.outcome.ran()?.growth.clone().map(Ok),
        });
        let growths = growths.collect();
        let repairs = match fix_time.is_zero() {
            true => Vec::new(),
            false => fix::repairs(suite, submissions, &judgement, fix_time)?,
        };
        Ok(Self { growths, alike, judgement, standings, repairs })
    }

    pub fn growth(&self, id: SolutionId) -> Option<&Growth> {
        let at = self
            .judgement
            .solutions
            .iter()
            .position(|judged| judged.id == id)?;
        self.growths[at].as_ref()?.as_ref().ok()
    }

    pub fn counts(&self, id: SolutionId) -> Option<&Counts> {
        let mut accepted = self
            .judgement
            .solutions
            .iter()
            .filter(|judged| judged.outcome.has_passed());
        self.alike.as_ref()?.counts
            [accepted.position(|judged| judged.id == id)?]
        .as_ref()
    }
}

pub struct Chapter {
    pub card: Card,
    /// From the fastest, and then those that were not timed.
    pub members: Vec<Member>,
    /// The one input on which the members' lines were counted, in words.
    pub counted_on: Option<String>,
    /// What puts a failure in doubt, and so goes before the table.
    doubts: Document,
    /// Why some are slower than others.
    differences: Vec<String>,
    /// What the verdicts and the figures rest on.
    pub method: Document,
    pub variants: Option<Variants>,
}

impl Chapter {
    pub fn gather(
        report: Report,
        measures: &Measures,
        variants: Option<Variants>,
    ) -> Self {
        let Measures { judgement, standings, alike, .. } = measures;
        let mut members = Vec::from_iter(
            (0..judgement.solutions.len())
                .map(|at| Member::new(report, measures, at)),
        );
        members.sort_by_key(|member| {
            member.run.as_ref().map_or(usize::MAX, |run| run.order)
        });

        let [doubts, mut method] = report.doubts_apart();
        method.append(report.basis());
        if !standings.placings.is_empty() {
            let timing =
                [vec![report.timing_in_brief()], report.cautions(standings)]
                    .concat();
            method.paragraph(timing.join(" ")).paragraph(growth::caution());
        }
        let counted_on =
            alike.as_ref().map(|Alike { sizes, shape, .. }| {
                format!("{sizes} ({})", translations::word(shape))
            });
        Self {
            card: report.problem.card(),
            members,
            counted_on,
            doubts,
            differences: report
                .differences(standings, |id| measures.growth(id)),
            method,
            variants,
        }
    }

    /// Takes out all that is for the person who ran the command.
    pub fn take_advice(&mut self) -> Vec<String> {
        let explanations =
            self.members.iter_mut().map(|member| &mut member.explanation);
        let documents = [&mut self.doubts, &mut self.method]
            .into_iter()
            .chain(explanations);
        documents.flat_map(Document::take_advice).collect()
    }

    /// The one table of members, and what it shows. On a page, each name leads
    /// to the place that `anchor` gives it.
    pub(super) fn table(
        &self,
        room: Room,
        anchor: impl Fn(usize) -> Option<String>,
    ) -> Document {
        let mut table = Table::default()
            .left(say!("member", "풀이"))
            .left(say!("verdict", "결과"))
            .right(say!("time", "시간"))
            .left(say!("complexity", "시간복잡도"));
        for (at, member) in self.members.iter().enumerate().take(room.rows) {
            let name = Cell { link: anchor(at), ..Cell::code(&member.name) };
            table.push(
                [name, member.label.clone()]
                    .into_iter()
                    .chain(member.figures().map(Cell::from)),
            );
        }
        let mut document = self.doubts.clone();
        document.table(table.without_empty_columns());
        let remarks = Vec::from_iter(
            self.ties()
                .chain(self.differences.iter().cloned())
                .take(MOST_REMARKS.min(room.sections)),
        );
        if !remarks.is_empty() {
            document.list(remarks);
        }
        if let Some(apology) = room.apology(self) {
            document.aside(apology);
        }
        document
    }

    /// A sentence for each place that is shared.
    fn ties(&self) -> impl Iterator<Item = String> {
        let place = |member: &Member| member.run.as_ref().map(|run| run.place);
        let groups = self
            .members
            .chunk_by(move |a, b| place(a).is_some() && place(a) == place(b));
        groups.filter(|group| group.len() > 1).map(|group| {
            let names = some_of(group.iter().map(|member| member.name.clone()));
            say!(
                "Too close to tell: {names}.",
                "속도 차이를 가릴 수 없는 풀이: {names}."
            )
        })
    }
}
