//! What a saved page says that was not understood, and what that leaves open.

use judge::Outcome;
use locale::say;
use runner::{Unavailable, Unbuilt};

use super::Report;
use crate::problem::file::Page;
use crate::render::{Document, excerpt};

const MOST_QUOTED: usize = 6;

impl Report<'_> {
    pub(super) fn unread_sentences(self) -> Vec<String> {
        let Some(Page { unread, obstacle, .. }) = self.problem.page() else {
            return Vec::new();
        };
        match obstacle {
            Some(sentence) => vec![sentence.clone()],
            None => unread
                .of_answer
                .iter()
                .chain(&unread.of_input)
                .cloned()
                .collect(),
        }
    }

    /// The sentences that keep a solution from getting a verdict, if any do.
    pub(super) fn unread(self, outcome: &Outcome) -> Document {
        let mut document = Document::default();
        let quoted = excerpt(&self.unread_sentences().join("\n"), MOST_QUOTED);
        let is_excused = outcome.ran().is_some_and(|ran| ran.is_excused);
        if let Outcome::Unbuilt(Unbuilt::Unavailable(Unavailable::NoCall)) =
            outcome
        {
            document.listing(quoted);
        } else if is_excused && quoted.is_empty() {
            document.paragraph(say!(
                "This is no verdict, since the page does not say which function is the solution.",
                "어느 함수가 풀이인지 페이지에 나오지 않으므로, 틀렸다는 판정이 아닙니다."
            ));
        } else if is_excused {
            document
                .paragraph(say!(
                    "This is no verdict. The page says more than was understood, so the input below may be illegal, or its answer right too:",
                    "틀렸다는 판정이 아닙니다. 페이지의 다음 내용을 이해하지 못해서, 아래 입력이 조건에 어긋나거나 이 답도 정답일 수 있습니다:"
                ))
                .listing(quoted)
                .advice(say!(
                    "To add the rule, draft a problem file from the page with versus new.",
                    "규칙을 더하려면 versus new로 이 페이지에서 문제 파일을 만드세요."
                ));
        }
        document
    }
}
