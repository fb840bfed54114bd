//! # A turn that ignores the border
//!
//! The bounds test skips a cell that is off the board, where it should refuse
//! the turn.

use problems::log::{Board, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Steps, all_free, square};

pub struct TurnIgnoresBorder;

impl Steps for TurnIgnoresBorder {
    fn can_turn(board: &Board, pose: Pose) -> bool {
        all_free(board, square(pose).filter(|&(r, c)| board.contains(r, c)))
    }
}

impl Variant for TurnIgnoresBorder {
    const ABOUT: About = About {
        name: "turn-ignores-border",
        idea: Text {
            en: "A turn looks only for trees, so the log turns at the border \
                 with one end off the board.",
            ko: "회전할 때 나무만 검사해서, 가장자리에서도 한쪽 끝을 판 \
                 밖으로 내밀며 돕니다.",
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
                en: "Refuse the turn if any cell of the 3×3 square is off the \
                     board.",
                ko: "3×3 중 한 칸이라도 판 밖이면 회전하지 마세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/turn_ignores_border.rs"),
    };
}
