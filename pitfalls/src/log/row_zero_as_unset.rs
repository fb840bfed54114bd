//! # Row 0 used for "not found yet"
//!
//! The first letter is remembered only while its variable still holds 0. On the
//! top row it always does, so each letter replaces the one before.

use problems::log::{Board, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct RowZeroAsUnset;

impl Steps for RowZeroAsUnset {
    fn locate(_: &Board, letters: Pose) -> Pose {
        let (mut first, mut last) = ((0, 0), (0, 0));
        for cell in letters.cells() {
            if first.0 == 0 {
                first = cell;
            }
            last = cell;
        }
        let (row, column) = ((first.0 + last.0) / 2, (first.1 + last.1) / 2);
        Pose { row, column, ..letters }
    }
}

impl Variant for RowZeroAsUnset {
    const ABOUT: About = About {
        name: "row-zero-as-unset",
        idea: Text {
            en: "Row 0 stands for a letter not found yet, so a log or a goal \
                 on the top row is misplaced.",
            ko: "행 번호 0을 아직 못 찾았다는 뜻으로 써서, 맨 윗줄에 놓인 \
                 통나무나 목표의 위치를 잘못 잡습니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                BBB0
                EEE0
                0000
                0000",
            fix: Text {
                en: "Use -1 for not found, or collect the three cells in a \
                     list.",
                ko: "못 찾은 상태는 -1로 나타내거나, 세 칸을 리스트에 \
                     모으세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/row_zero_as_unset.rs"),
    };
}
