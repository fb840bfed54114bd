//! # The last letter taken as the centre
//!
//! The reading loop stores every `B` in the same variable, and what is left in
//! it is an end of the log.

use problems::log::{Board, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct LastCellAsCentre;

impl Steps for LastCellAsCentre {
    fn locate(_: &Board, letters: Pose) -> Pose {
        let [_, _, (row, column)] = letters.cells();
        Pose { row, column, ..letters }
    }
}

impl Variant for LastCellAsCentre {
    const ABOUT: About = About {
        name: "last-cell-as-centre",
        idea: Text {
            en: "The last B and the last E that are read are taken as the \
                 centres, so both are one cell off.",
            ko: "마지막으로 읽은 B와 E를 중심으로 삼아서, 둘 다 한 칸씩 \
                 어긋납니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                0BBB
                0EEE
                0000
                0000",
            fix: Text {
                en: "Take the second of the three cells in reading order.",
                ko: "읽은 순서로 세 칸 중 두 번째 칸을 중심으로 삼으세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/last_cell_as_centre.rs"),
    };
}
