//! # A slide that checks only the centre
//!
//! The state is the centre, so it is easy to search as if the log were one
//! cell.

use problems::log::{Board, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct SlideCentreOnly;

impl Steps for SlideCentreOnly {
    fn can_slide(board: &Board, to: Pose) -> bool {
        board.is_free(to.row, to.column)
    }
}

impl Variant for SlideCentreOnly {
    const ABOUT: About = About {
        name: "slide-centre-only",
        idea: Text {
            en: "A slide checks only the centre, so the ends pass through \
                 trees and over the border.",
            ko: "밀 때 중심 칸만 검사해서, 양 끝이 나무와 판 밖을 그대로 \
                 지나갑니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                B1E0
                B0E0
                B0E0
                0000",
            fix: Text {
                en: "Check all three cells that the log will lie on.",
                ko: "옮긴 뒤 통나무가 놓일 세 칸을 모두 검사하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/slide_centre_only.rs"),
    };
}
