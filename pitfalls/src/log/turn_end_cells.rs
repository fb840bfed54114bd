//! # A turn that checks only where the log ends
//!
//! It is tempting to treat the turn as a fifth slide. Both samples pass,
//! because neither has a tree at the corner of a turn that matters.

use problems::log::{Board, Move, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Steps, all_free};

pub struct TurnEndCells;

impl Steps for TurnEndCells {
    fn can_turn(board: &Board, pose: Pose) -> bool {
        all_free(board, pose.after(Move::Turn).cells())
    }
}

impl Variant for TurnEndCells {
    const ABOUT: About = About {
        name: "turn-end-cells",
        idea: Text {
            en: "A turn checks only the three cells that the log ends on, so \
                 it swings through trees at the corners.",
            ko: "회전할 때 돌고 난 뒤의 세 칸만 검사해서, 모서리에 있는 \
                 나무를 뚫고 돕니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                B010
                BEEE
                B000
                0000",
            fix: Text {
                en: "Check all nine cells of the 3×3 square around the \
                     centre.",
                ko: "중심을 둘러싼 3×3 아홉 칸을 모두 검사하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/turn_end_cells.rs"),
    };
}
