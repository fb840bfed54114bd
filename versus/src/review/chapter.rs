//! All that a review says about one problem.

use std::time::Duration;

use anyhow::Result;
use judge::fix::{self, Repair};
use judge::growth::{Growth, Uncounted};
use judge::{Judgement, Submission, Suite};
use locale::say;

use super::member::Member;
use super::{Room, Variants};
use crate::members::report::{Report, growth};
use crate::members::standings::Standings;
use crate::problem::Card;
use crate::render::{Cell, Document, Table, units};

/// What running the solutions has shown.
pub struct Measures {
    pub judgement: Judgement,
    pub standings: Standings,
    /// For each solution whose answers are right, so far as it gets.
    pub growths: Vec<Option<Result<Growth, Uncounted>>>,
    pub repairs: Vec<Repair>,
}

impl Measures {
    pub fn take(
        suite: &mut Suite,
        submissions: &[Submission],
        fix_time: Duration,
    ) -> Result<Self> {
        let judgement = judge::judge(suite, submissions)?;
        let standings = Standings::measure(suite, submissions, &judgement)?;
        let (all, right) =
            (&judgement.solutions, judgement.accepted(submissions));
        let mut measured = judge::growth::measure(suite, &right)?.into_iter();
        let growths = all.iter().map(|it| match it.outcome.is_accepted() {
            true => measured.next(),
            false => it.outcome.ran()?.growth.clone().map(Ok),
        });
        let growths = growths.collect();
        let repairs = match fix_time.is_zero() {
            true => Vec::new(),
            false => fix::repairs(suite, submissions, &judgement, fix_time)?,
        };
        Ok(Self { growths, judgement, standings, repairs })
    }
}

pub struct Chapter {
    pub card: Card,
    /// From the fastest, and then those that were not timed.
    pub members: Vec<Member>,
    /// The size at which every member's lines were counted on one input.
    pub counted_at: Option<String>,
    /// What goes before the table of members, and after it.
    doubts: Document,
    small_print: Document,
    pub differences: Table,
    pub variants: Option<Variants>,
}

impl Chapter {
    pub fn gather(
        report: Report,
        measures: &Measures,
        variants: Option<Variants>,
    ) -> Self {
        let Measures { judgement, standings, growths, .. } = measures;
        let counted = || growths.iter().flatten().flatten();
        let shared = counted()
            .filter_map(|it| Some((it.alike.last()?.0, &it.dimensions[0])))
            .min();
        let members = (0..judgement.solutions.len())
            .map(|at| Member::new(report, measures, at, shared.map(|it| it.0)));
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|it| {
            it.run.as_ref().map_or(usize::MAX, |it| it.order)
        });

        let cautions =
            [vec![report.basis_in_words()], report.cautions(standings)]
                .concat()
                .join(" ");
        let mut method = Document::default();
        if !standings.placings.is_empty() {
            let counting = counted().next().map(growth::caution);
            method.paragraph(
                report.timing_in_brief() + " " + &counting.unwrap_or_default(),
            );
        }
        let mut small_print = Document::default();
        if !cautions.trim().is_empty() {
            small_print.aside(cautions.trim());
        }
        if !method.is_empty() {
            small_print
                .folded(say!("How it was measured", "측정 방법"), method);
        }
        Self {
            card: report.problem.card(),
            members,
            counted_at: shared
                .map(|(size, name)| format!("{name} = {}", units::count(size))),
            doubts: report.doubts(),
            small_print,
            differences: report.differences_in_brief(standings),
            variants,
        }
    }

    /// The one table of members, with its small print. On a page, each name
    /// leads to the place that `anchor` gives it.
    pub(super) fn table(
        &self,
        room: Room,
        anchor: impl Fn(usize) -> Option<String>,
    ) -> Document {
        let mut table = Table::default()
            .left(say!("member", "풀이"))
            .left(say!("verdict", "결과"))
            .right(say!("time", "시간"))
            .left(say!("place", "순위"))
            .right(say!("memory", "메모리"))
            .left(say!("measured growth", "측정한 복잡도"));
        for (at, member) in self.members.iter().enumerate().take(room.rows) {
            let name = Cell { link: anchor(at), ..Cell::code(&member.name) };
            table.push(
                [name, member.label.clone()]
                    .into_iter()
                    .chain(member.figures().map(Cell::from)),
            );
        }
        let mut document = self.doubts.clone();
        document
            .table(table.without_empty_columns())
            .append(self.small_print.clone());
        if let Some(apology) = room.apology(self) {
            document.aside(apology);
        }
        document
    }
}
