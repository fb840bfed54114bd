//! # A count of 2^N
//!
//! Each disk doubles the moves and adds one: 1, 3, 7, 15.

use problems::hanoi::Tower;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct CountOffByOne;

impl Steps for CountOffByOne {
    fn count(tower: Tower) -> String {
        (tower.move_count() + 1u8).to_string()
    }
}

impl Variant for CountOffByOne {
    const ABOUT: About = About {
        name: "count-off-by-one",
        idea: Text {
            en: "It prints 2^N as the number of moves, which is one too many.",
            ko: "이동 횟수로 2^N을 출력해서 하나가 더 많습니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "1",
            fix: Text {
                en: "Print 2^N − 1.", ko: "2^N − 1을 출력하세요."
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_off_by_one.rs"),
    };
}
