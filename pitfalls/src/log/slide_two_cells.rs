//! # A slide that checks two cells of three
//!
//! Either the ends are thought to speak for the middle, or a loop stops one
//! short.

use problems::log::{Board, Pose};
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Steps, all_free};

pub struct SkipsMiddle;

impl Steps for SkipsMiddle {
    fn can_slide(board: &Board, to: Pose) -> bool {
        let [first, _, last] = to.cells();
        all_free(board, [first, last])
    }
}

pub struct SkipsLast;

impl Steps for SkipsLast {
    fn can_slide(board: &Board, to: Pose) -> bool {
        let [first, middle, _] = to.cells();
        all_free(board, [first, middle])
    }
}

impl Variant for SkipsMiddle {
    const ABOUT: About = About {
        name: "slide-skips-middle",
        idea: Text {
            en: "A slide checks only the two ends, so a tree can pass under \
                 the middle of the log.",
            ko: "밀 때 양 끝 칸만 검사해서, 통나무 가운데로 나무가 \
                 지나갑니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                BBB0
                0100
                EEE0
                0000",
            fix: Text {
                en: "Check all three cells that the log will lie on.",
                ko: "옮긴 뒤 통나무가 놓일 세 칸을 모두 검사하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/slide_two_cells.rs"),
    };
}

impl Variant for SkipsLast {
    const ABOUT: About = About {
        name: "slide-skips-last",
        idea: Text {
            en: "A slide checks only the first two cells, so the right or \
                 bottom end goes anywhere.",
            ko: "밀 때 앞의 두 칸만 검사해서, 오른쪽이나 아래쪽 끝이 어디든 \
                 지나갑니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                0BBB
                0001
                0EEE
                0000",
            fix: Text {
                en: "Check all three cells that the log will lie on.",
                ko: "옮긴 뒤 통나무가 놓일 세 칸을 모두 검사하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/slide_two_cells.rs"),
    };
}
