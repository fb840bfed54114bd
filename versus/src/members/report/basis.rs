//! What the verdicts on a described problem rest on.

use judge::{Basis, Run, Tally, Vote};
use locale::{Text, say};

use super::Report;
use super::failure::output_line;
use crate::render::{Cell, Document, Table, units};

/// The English is its name in JSON.
pub fn name(basis: Basis) -> Text {
    match basis {
        Basis::Samples => Text { en: "samples", ko: "예제" },
        Basis::Reference => Text { en: "reference", ko: "기준 풀이" },
        Basis::Majority => Text { en: "majority", ko: "다수결" },
    }
}

impl Report<'_> {
    /// What the least tried of the accepted solutions has shown.
    pub fn basis(self) -> Document {
        let mut document = Document::default();
        let Some(described) = self.problem.described() else {
            return document;
        };
        let accepted = self
            .judgement
            .solutions
            .iter()
            .filter(|it| it.outcome.has_passed());
        let tallies = accepted.filter_map(|it| Some(&it.outcome.ran()?.tally));
        let least = tallies.min_by_key(|it| it.by_reference + it.by_majority);
        let Some(&Tally {
            samples, by_reference, by_majority, unchecked, ..
        }) = least
        else {
            return document;
        };
        let [trusted, voted, bare] =
            [by_reference, by_majority, unchecked].map(units::count);
        let can_generate = described.file.description.is_some()
            || self.problem.folder().is_some();
        let sentences = [
            (samples > 0).then(|| say!("An AC here is right on the samples ({samples}).", "AC인 풀이는 예제 {samples}개를 맞혔습니다.")),
            (by_reference > 0).then(|| say!("It agrees with the reference on {trusted} inputs.", "생성한 입력 {trusted}개에서는 기준 풀이와 답이 같습니다.")),
            (by_majority > 0).then(|| say!(
                "It is in the majority on {voted} inputs, where a mistake that most solutions share cannot show.",
                "생성한 입력 {voted}개에서는 다수와 답이 같습니다. 다만 대부분의 풀이가 똑같이 한 실수는 드러나지 않습니다.",
            )),
            (unchecked > 0).then(|| say!(
                "On {bare} inputs there was no other answer to compare with, so only crashes, time and memory were tested.",
                "입력 {bare}개는 비교할 다른 답이 없어 비정상 종료와 시간, 메모리만 확인했습니다.",
            )),
            (by_reference + by_majority == 0 && unchecked > 0).then(|| match samples {
                0 => say!("So none of its answers was checked.", "즉 답이 맞는지는 확인하지 못했습니다."),
                _ => say!("So it has passed the samples only.", "즉 답이 맞는지는 예제로만 확인했습니다."),
            }),
            (by_reference + by_majority + unchecked == 0).then(|| match can_generate {
                true => say!("No other legal input was found, so it was judged on the samples alone.", "올바른 입력을 더 만들지 못해 예제로만 채점했습니다."),
                false => say!("It was judged on the samples alone.", "예제로만 채점했습니다."),
            }),
        ];
        document.paragraph(
            Vec::from_iter(sentences.into_iter().flatten()).join(" "),
        );
        match by_reference + by_majority {
            0 if unchecked > 0 => document.advice(say!(
                "To check its answers, judge it beside an unlike solution, or --trust one; a slow, plain one will do.",
                "답을 더 확인하려면 다른 방법의 풀이와 함께 채점하거나, 느려도 확실한 풀이를 --trust로 지정하세요.",
            )),
            0 if !can_generate => document.advice(say!(
                "To try more, describe the input in the problem's file.",
                "문제 파일에 입력 형식을 적으면 더 많은 입력으로 채점합니다.",
            )),
            _ => &mut document,
        };
        document
    }

    pub(super) fn voters(self, vote: &Vote) -> Vec<String> {
        vote.voters
            .iter()
            .map(|&id| self.judgement.of(id).solution.name().into())
            .collect()
    }

    /// Who printed what, and how to settle it.
    pub(super) fn dispute(self, document: &mut Document, run: &Run) {
        let votes = &run.expected.votes;
        // Long outputs are shown from the first line on which they part.
        let line = |vote: &Vote, at| {
            vote.output.lines().nth(at).map(|line| line.trim_end().to_owned())
        };
        let shared = votes.iter().map(|vote| {
            vote.output
                .lines()
                .zip(votes[0].output.lines())
                .take_while(|it| it.0.trim_end() == it.1.trim_end())
                .count()
        });
        let (at, is_long) = (
            shared.min().unwrap_or(0),
            votes.iter().any(|it| line(it, 1).is_some()),
        );
        let number = units::count(at + 1);
        let mut table = Table::default().left(say!("solution", "풀이")).left(
            match is_long {
                true => {
                    say!("prints, on line {number}", "{number}번째 줄 출력")
                }
                false if self.problem.function().is_some() => {
                    say!("returns", "반환값")
                }
                false => say!("prints", "출력"),
            },
        );
        for vote in votes {
            let printed = line(vote, at).map_or_else(
                || say!("(nothing)", "(없음)").into(),
                |line| output_line(&line),
            );
            self.voters(vote).into_iter().for_each(|name| {
                table.push([Cell::code(name), printed.clone()])
            });
        }
        document.table(table);
        if votes.iter().any(|vote| vote.weight == 0) {
            document.paragraph(say!(
                "A run that overflows has no vote.",
                "오버플로가 난 실행은 표로 치지 않습니다."
            ));
        }
        if votes
            .iter()
            .any(|vote| (1..vote.voters.len()).contains(&vote.weight))
        {
            document.paragraph(say!(
                "Copies of one source have one vote between them.",
                "같은 소스의 복사본은 합쳐서 한 표입니다."
            ));
        }
        document.paragraph(say!("A vote convicts nobody.", "다수결만으로는 누가 틀렸는지 알 수 없습니다.")).advice(say!(
            "To settle a dispute, work its input out and add it as a [[sample]], or --trust a solution that you are sure of. If the input is not legal, tighten the description.",
            "답이 갈린 입력은 답을 직접 구해 [[sample]]로 추가하거나, 확실한 풀이를 --trust로 지정하세요. 문제 조건에 어긋나는 입력이라면 입력 설명에 규칙을 더하세요.",
        ));
    }
}
