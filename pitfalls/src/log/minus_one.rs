//! # −1 for impossible
//!
//! Most search problems ask for −1. This one does not.

use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct MinusOne;

impl Steps for MinusOne {
    const IMPOSSIBLE: i64 = -1;
}

impl Variant for MinusOne {
    const ABOUT: About = About {
        name: "minus-one",
        idea: Text {
            en: "It prints -1 when the log cannot reach its goal.",
            ko: "목표에 갈 수 없을 때 -1을 출력합니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                BEEE
                B100
                B000
                0000",
            fix: Text { en: "Print 0 instead.", ko: "0을 출력하세요." },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/minus_one.rs"),
    };
}
