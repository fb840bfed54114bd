//! What a chapter comes to: who is fastest, and who is right.

use judge::Verdict;
use locale::say;

use super::Chapter;
use super::names::some_of;
use crate::render::{excerpt, units};
use crate::variants::Comparison;

pub struct Finding {
    /// The point, in a figure or a word.
    pub figure: String,
    pub text: String,
}

impl Chapter {
    pub(super) fn findings(&self) -> Vec<Finding> {
        let comparison =
            self.variants.as_ref().and_then(|it| it.comparison.as_ref());
        let findings = [
            self.fastest(),
            self.right(),
            self.wrong(),
            self.disputed(),
            comparison.and_then(fastest_variant),
        ];
        findings.into_iter().flatten().collect()
    }

    fn fastest(&self) -> Option<Finding> {
        let mut timed =
            self.members.iter().filter_map(|it| Some((it, it.run.as_ref()?)));
        let ((first, best), (_, second)) = (timed.next()?, timed.next()?);
        let time = units::time(best.timing.median_ns);
        if best.is_tied {
            let level = self
                .members
                .iter()
                .filter(|it| it.run.as_ref().is_some_and(|it| it.place == 1));
            let names = some_of(level.map(|it| excerpt(&it.name, 1)));
            return Some(Finding {
                figure: say!("A tie", "공동 1위"),
                text: say!(
                    "No difference shows between {names}.",
                    "속도 차이가 드러나지 않는 풀이: {names}."
                ),
            });
        }
        let next = units::time(second.timing.median_ns);
        Some(Finding {
            figure: excerpt(&first.name, 1),
            text: say!(
                "The fastest, at {time}; the next takes {next}.",
                "가장 빠른 풀이입니다({time}). 2위는 {next}입니다."
            ),
        })
    }

    fn right(&self) -> Option<Finding> {
        let right = self.members.iter().filter(|it| it.has_passed());
        let (count, all) = (right.clone().count(), self.members.len());
        let names = some_of(right.map(|it| excerpt(&it.name, 1)));
        if self.members.iter().any(|member| member.is_unconfirmed) {
            return Some(Finding {
                figure: say!(
                    "{count} of {all} showed no fault",
                    "{all}개 중 {count}개 오류 없음"
                ),
                text: say!(
                    "Nothing could check their answers, apart from any samples: {names}.",
                    "예제 말고는 답을 확인할 방법이 없었던 풀이: {names}."
                ),
            });
        }
        // While answers are disputed, nobody can be counted as wrong.
        (all > 0 && self.disputed().is_none()).then(|| Finding {
            figure: say!("{count} of {all} right", "{all}개 중 {count}개 정답"),
            text: match count {
                0 => say!(
                    "No solution was accepted.",
                    "정답으로 판정된 풀이가 없습니다."
                ),
                _ => say!("Accepted: {names}.", "정답: {names}."),
            },
        })
    }

    fn disputed(&self) -> Option<Finding> {
        let disputed = self
            .members
            .iter()
            .filter(|member| member.verdict == Some(Verdict::Disputed));
        let (count, names) = (
            disputed.clone().count(),
            some_of(disputed.map(|member| excerpt(&member.name, 1))),
        );
        (count > 0).then(|| Finding {
            figure: say!("{count} to settle", "판정 보류 {count}개"),
            text: say!(
                "Answers differ, and nobody is known to be right: {names}.",
                "답이 갈리지만 누가 맞는지는 모릅니다: {names}."
            ),
        })
    }

    fn wrong(&self) -> Option<Finding> {
        let wrong = self.members.iter().filter(|it| {
            it.verdict.is_some_and(|verdict| {
                !matches!(
                    verdict,
                    Verdict::Accepted | Verdict::Unchecked | Verdict::Disputed
                )
            })
        });
        let count = wrong.clone().count();
        let names = wrong
            .map(|it| format!("{} ({})", excerpt(&it.name, 1), it.label.text));
        let names = some_of(names);
        (count > 0).then(|| Finding {
            figure: say!("{count} to fix", "고칠 풀이 {count}개"),
            text: say!("Failed: {names}.", "통과하지 못한 풀이: {names}."),
        })
    }
}

/// The winner and any that tie with it, against the plainest variant.
fn fastest_variant(
    Comparison { ranking, abouts, .. }: &Comparison,
) -> Option<Finding> {
    let plain = abouts.first()?.name;
    let gain =
        units::ratio(ranking.iter().find(|it| it.variant == plain)?.ratio);
    let best = Vec::from_iter(
        ranking.iter().filter(|it| it.place == 1).map(|it| it.variant),
    )
    .join(" = ");
    let times = gain.trim_end_matches('×');
    Some(Finding {
        text: say!(
            "{best} is the fastest built-in variant: {gain} the speed of {plain}, by geometric mean.",
            "내장 풀이 중에서는 {best} 풀이가 가장 빠릅니다. 기하평균으로 {plain} 대비 {times}배입니다.",
        ),
        figure: best,
    })
}
