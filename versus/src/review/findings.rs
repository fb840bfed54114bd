//! What a chapter comes to: who is right, what is fastest, and what is a tie.

use problems::{Language, say};

use super::Chapter;
use super::chapter::{Member, Variants};
use crate::render::{excerpt, units};

pub struct Finding {
    /// The point, in a figure or a word.
    pub figure: String,
    pub text: String,
}

impl Chapter {
    pub(super) fn findings(&self, language: Language) -> Vec<Finding> {
        let findings = [
            self.right(language),
            self.wrong(language),
            self.variants.as_ref().and_then(|it| it.fastest(language)),
            self.variants.as_ref().map(|it| it.ties(language)),
        ];
        findings.into_iter().flatten().collect()
    }

    /// A name without the folders that all the solutions share.
    fn short_name(&self, member: &Member) -> String {
        let ends =
            member.name.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1);
        let mut folders = ends.map(|end| &member.name[..end]);
        let is_shared = |folder: &&str| {
            self.members
                .iter()
                .all(|it| it.source.is_some() && it.name.starts_with(folder))
        };
        excerpt(&member.name[folders.find(is_shared).map_or(0, str::len)..], 1)
    }

    fn right(&self, language: Language) -> Option<Finding> {
        let right =
            self.members.iter().filter(|it| it.verdict.good == Some(true));
        let (count, all) = (right.clone().count(), self.members.len());
        let names = some_of(right.map(|it| self.short_name(it)), language);
        (all > 0).then(|| Finding {
            figure: say!(
                language,
                "{count} of {all} right",
                "{all}개 중 {count}개 정답"
            ),
            text: match count {
                0 => say!(
                    language,
                    "No solution was accepted.",
                    "정답으로 판정된 풀이가 없습니다."
                ),
                _ => say!(language, "Accepted: {names}.", "정답: {names}."),
            },
        })
    }

    fn wrong(&self, language: Language) -> Option<Finding> {
        let wrong =
            self.members.iter().filter(|it| it.verdict.good == Some(false));
        let count = wrong.clone().count();
        let names = wrong.map(|it| {
            let why =
                it.pitfall.map_or(it.verdict.text.as_str(), |about| about.name);
            format!("{} ({why})", self.short_name(it))
        });
        let names = some_of(names, language);
        (count > 0).then(|| Finding {
            figure: say!(language, "{count} to fix", "고칠 풀이 {count}개"),
            text: say!(
                language,
                "Failed: {names}.",
                "통과하지 못한 풀이: {names}."
            ),
        })
    }
}

impl Variants {
    /// The winner, against the first variant of the ladder.
    fn fastest(&self, language: Language) -> Option<Finding> {
        let (ranking, plain) =
            (&self.comparison.ranking, self.approaches.first()?.about.name);
        let gain = units::ratio(
            ranking.iter().find(|rank| rank.variant == plain)?.ratio,
        );
        let (best, inputs) =
            (ranking.first()?.variant, self.comparison.inputs.len());
        let times = gain.trim_end_matches('×');
        Some(Finding {
            figure: gain.clone(),
            text: say!(
                language,
                "{best} is the fastest: {gain} the speed of {plain}, by geometric mean over {inputs} inputs.",
                "가장 빠른 풀이는 {best}입니다. 입력 {inputs}개의 기하평균으로 {plain} 대비 {times}배 빠릅니다.",
            ),
        })
    }

    fn ties(&self, language: Language) -> Finding {
        let places =
            self.comparison.ranking.chunk_by(|a, b| a.place == b.place);
        let ties = places.filter(|level| level.len() > 1).map(|level| {
            level
                .iter()
                .map(|rank| rank.variant)
                .collect::<Vec<_>>()
                .join(" = ")
        });
        match ties.collect::<Vec<_>>().join("; ").as_str() {
            "" => Finding {
                figure: say!(language, "No tie", "동률 없음"),
                text: say!(
                    language,
                    "Every gap in the ranking is larger than the noise.",
                    "순위의 모든 차이가 측정 오차보다 큽니다."
                ),
            },
            ties => Finding {
                figure: say!(language, "A tie", "동률"),
                text: say!(
                    language,
                    "These tie, within the noise: {ties}.",
                    "측정 오차 안에서 동률입니다: {ties}."
                ),
            },
        }
    }
}

/// The first few names, and how many more there are.
fn some_of(
    mut names: impl Iterator<Item = String>,
    language: Language,
) -> String {
    let first = names.by_ref().take(5).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => {
            say!(language, "{first} and {more} more", "{first} 외 {more}개")
        }
    }
}
