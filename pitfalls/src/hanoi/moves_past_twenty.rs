//! # Moves printed past N = 20
//!
//! Where N goes up to 100, the moves are wanted only up to 20.

use problems::hanoi::Tower;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct MovesPastTwenty;

impl Steps for MovesPastTwenty {
    fn prints_moves(_: Tower) -> bool {
        true
    }
}

impl Variant for MovesPastTwenty {
    const ABOUT: About = About {
        name: "moves-past-20",
        idea: Text {
            en: "It prints the moves for every N, though above 20 only the \
                 count is wanted.",
            ko: "N이 20보다 크면 횟수만 출력해야 하는데 이동 과정까지 \
                 출력합니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::OutputLimit,
            counterexample: "21",
            fix: Text {
                en: "Call the recursion only if N ≤ 20.",
                ko: "N ≤ 20일 때만 재귀를 호출하세요.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/moves_past_twenty.rs"),
    };
}
