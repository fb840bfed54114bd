//! # The second call goes to the wrong peg
//!
//! The parked disks are sent back to where they started, and not on to the
//! largest disk.

use problems::hanoi::Call;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct WrongPeg;

impl Steps for WrongPeg {
    fn second_call(n: u32, Call { from, to, temp, .. }: Call) -> Call {
        Call { n, from: temp, to: from, temp: to }
    }
}

impl Variant for WrongPeg {
    const ABOUT: About = About {
        name: "wrong-peg",
        idea: Text {
            en: "The second call sends the parked disks back to from.",
            ko: "두 번째 재귀 호출이 치워 둔 원판을 from으로 되돌려 보냅니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "2",
            fix: Text {
                en: "Send them on to the target: h(n - 1, temp, to, from).",
                ko: "목표 기둥으로 보내세요: h(n - 1, temp, to, from).",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/wrong_peg.rs"),
    };
}
