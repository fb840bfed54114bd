//! # The orientation read from any letter
//!
//! "A letter beside the centre means flat" holds until the log and its goal
//! stand side by side.

use problems::log::{Board, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct OrientationFromNeighbour;

impl Steps for OrientationFromNeighbour {
    fn locate(board: &Board, Pose { row, column, .. }: Pose) -> Pose {
        let letters = [board.start().cells(), board.goal().cells()].concat();
        let is_letter = |column| letters.contains(&(row, column));
        if is_letter(column - 1) || is_letter(column + 1) {
            Pose::flat(row, column)
        } else {
            Pose::upright(row, column)
        }
    }
}

impl Variant for OrientationFromNeighbour {
    const ABOUT: About = About {
        name: "orientation-from-neighbour",
        idea: Text {
            en: "Any letter beside the centre is taken to mean flat, even an \
                 E beside a B.",
            ko: "중심 옆에 글자만 있으면 가로로 보는데, B 옆의 E처럼 다른 \
                 글자여도 그렇게 판단합니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                EB00
                EB00
                EB00
                0000",
            fix: Text {
                en: "Compare the rows of two cells with the same letter.",
                ko: "같은 글자인 두 칸의 행을 비교해서 방향을 정하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/orientation_from_neighbour.rs"),
    };
}
