//! # The count found by recursing
//!
//! Nothing is printed above N = 20, but every move is still made so that it can
//! be counted. Where the time runs out depends on the machine; 40 disks, at a
//! trillion calls, are too many for any.

use problems::hanoi::Tower;
use problems::{About, Kind, Mistake, Stop, Text, Variant, Verdict, source};

use super::textbook::{MOST_CALLS, Steps};

pub struct CountByRecursing;

impl Steps for CountByRecursing {
    fn count(tower: Tower) -> String {
        let mut moves = 0;
        let mut calls = vec![tower.disks()];
        while let Some(n) = calls.pop() {
            if moves > MOST_CALLS {
                Stop::OutOfTime.raise();
            } else if n > 0 {
                moves += 1;
                calls.extend([n - 1, n - 1]);
            }
        }
        moves.to_string()
    }
}

impl Variant for CountByRecursing {
    const ABOUT: About = About {
        name: "count-by-recursing",
        idea: Text {
            en: "It makes all 2^N − 1 moves in order to count them.",
            ko: "횟수를 세려고 2^N − 1번의 이동을 전부 수행합니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::TimeLimit,
            counterexample: "40",
            fix: Text {
                en: "Work the count out as 2^N − 1, and recurse only if N ≤ \
                     20.",
                ko: "횟수는 2^N − 1로 바로 계산하고, 재귀는 N ≤ 20일 때만 \
                     호출하세요.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_by_recursing.rs"),
    };
}
