//! # No base case
//!
//! Every call makes another before it moves a disk, so none ever returns.

use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct NoBaseCase;

impl Steps for NoBaseCase {
    fn is_base_case(_: u32) -> bool {
        false
    }
}

impl Variant for NoBaseCase {
    const ABOUT: About = About {
        name: "no-base-case",
        idea: Text {
            en: "The recursion never reaches a base case, so the stack \
                 overflows.",
            ko: "재귀가 기저 조건에 닿지 않아 스택이 넘칩니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::RuntimeError,
            counterexample: "1",
            fix: Text {
                en: "When n is 1, move the disk and return; and pass n - 1 \
                     to both calls.",
                ko: "n이 1이면 원판을 옮기고 바로 반환하세요. 두 재귀 호출에 \
                     n - 1을 넘기는지도 확인하세요.",
            },
        }),
        time: "∞",
        space: "∞",
        source: source!("hanoi/no_base_case.rs"),
    };
}
