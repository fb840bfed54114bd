//! All that a review says about one problem.

use judge::growth::Alike;
use locale::say;

use super::member::Member;
use super::names::some_of;
use super::{Measures, Room, Variants};
use crate::members::report::{Report, growth};
use crate::problem::{Card, translations};
use crate::render::{Cell, Document, Table};

const MOST_REMARKS: usize = 8;
const MOST_APPROACHES: usize = 20;

pub struct Chapter {
    pub card: Card,
    /// From the fastest, and then those that were not timed.
    pub members: Vec<Member>,
    /// The one input on which the members' lines were counted, in words.
    pub counted_on: Option<String>,
    /// What puts a failure in doubt, and so goes before the table.
    doubts: Document,
    approaches: Option<Document>,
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
        let Measures { judgement, costs, .. } = measures;
        let (standings, alike) = (&costs.standings, &costs.alike);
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
        let mut differences = report.differences(costs);
        let right = members.iter().filter(|member| member.has_passed());
        if standings.placings.is_empty() && right.count() > 1 {
            differences.push(Report::nothing_timed());
        }
        Self {
            card: report.problem.card(),
            members,
            counted_on,
            doubts,
            differences,
            approaches: report.approaches(costs, MOST_APPROACHES),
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

    /// The tables of approaches and of members, and what they show. On a page, each name leads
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
        if let Some(approaches) =
            self.approaches.clone().filter(|_| self.members.len() > 1)
        {
            document.append(approaches);
        }
        let remarks = Vec::from_iter(
            self.differences
                .iter()
                .cloned()
                .chain(self.ties())
                .take(MOST_REMARKS.min(room.sections)),
        );
        if !remarks.is_empty() {
            document.list(remarks);
        }
        document.table(table.without_empty_columns());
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
