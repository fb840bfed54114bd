//! # `~o` for `o ^ 1`
//!
//! With the orientation in an integer, `~` flips all of its bits and not just
//! the last: 0 becomes −1, and 1 becomes −2. Rust spells it `!`.

use problems::log::{Orientation, Pose};
use problems::{About, Kind, Mistake, Stop, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct TurnTilde;

impl Steps for TurnTilde {
    fn turn(pose: Pose) -> Pose {
        let index = !(pose.orientation as i32);
        match Orientation::ALL.get(index as usize) {
            Some(&orientation) => Pose { orientation, ..pose },
            None => Stop::OutOfBounds.raise(),
        }
    }
}

impl Variant for TurnTilde {
    const ABOUT: About = About {
        name: "turn-tilde",
        idea: Text {
            en: "The orientation is flipped with ~o, which gives −1 or −2, so \
                 the first turn indexes outside the visited array.",
            ko: "방향을 ~o로 뒤집으면 −1이나 −2가 되어, 처음 회전할 때 방문 \
                 배열의 범위를 벗어납니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::RuntimeError,
            counterexample: "
                4
                EEE0
                BBB0
                0000
                0000",
            fix: Text {
                en: "Flip it with o ^ 1, or with 1 - o.",
                ko: "o ^ 1 또는 1 - o로 뒤집으세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/turn_tilde.rs"),
    };
}
