//! # A turn that checks only the corners it sweeps
//!
//! A real log passes over just two opposite corners of the square, but the rule
//! asks for all four. Which two get checked depends on which way one imagines
//! the log turning, so the mistake has three forms.

use problems::log::{Board, Move, Orientation, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Steps, all_free};

pub struct Clockwise;

impl Steps for Clockwise {
    fn can_turn(board: &Board, pose: Pose) -> bool {
        can_swing(board, pose, 1)
    }
}

pub struct Anticlockwise;

impl Steps for Anticlockwise {
    fn can_turn(board: &Board, pose: Pose) -> bool {
        can_swing(board, pose, -1)
    }
}

pub struct EitherWay;

impl Steps for EitherWay {
    fn can_turn(board: &Board, pose: Pose) -> bool {
        can_swing(board, pose, 1) || can_swing(board, pose, -1)
    }
}

/// `spin` is 1 for clockwise, and −1 for anticlockwise.
fn can_swing(board: &Board, pose: Pose, spin: i32) -> bool {
    let Pose { row, column, orientation } = pose;
    let side = if orientation == Orientation::Flat { spin } else { -spin };
    let corners = [(row - 1, column - side), (row + 1, column + side)];
    all_free(board, pose.after(Move::Turn).cells()) && all_free(board, corners)
}

impl Variant for Clockwise {
    const ABOUT: About = About {
        name: "turn-swept-corners",
        idea: Text {
            en: "A turn checks the cells that the log ends on and the two \
                 corners that it sweeps clockwise, but not the other two.",
            ko: "회전할 때 도착하는 칸과 시계 방향으로 쓸고 가는 두 모서리만 \
                 검사하고, 나머지 두 모서리는 빠뜨립니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                E010
                EBBB
                E000
                0000",
            fix: Text {
                en: "Check all nine cells of the 3×3 square around the \
                     centre.",
                ko: "중심을 둘러싼 3×3 아홉 칸을 모두 검사하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/turn_swept_corners.rs"),
    };
}

impl Variant for Anticlockwise {
    const ABOUT: About = About {
        name: "turn-swept-anticlockwise",
        idea: Text {
            en: "A turn checks the cells that the log ends on and the two \
                 corners that it sweeps anticlockwise, but not the other two.",
            ko: "회전할 때 도착하는 칸과 반시계 방향으로 쓸고 가는 두 \
                 모서리만 검사하고, 나머지 두 모서리는 빠뜨립니다.",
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
        source: source!("log/turn_swept_corners.rs"),
    };
}

impl Variant for EitherWay {
    const ABOUT: About = About {
        name: "turn-swept-either-way",
        idea: Text {
            en: "A turn is allowed if the log can swing one way or the other, \
                 so two clear corners are enough.",
            ko: "시계 방향이든 반시계 방향이든 한쪽으로만 돌 수 있으면 \
                 회전해서, 모서리 두 칸만 비어 있어도 돕니다.",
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
        source: source!("log/turn_swept_corners.rs"),
    };
}
