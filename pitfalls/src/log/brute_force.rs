//! # Brute force over move sequences
//!
//! Without the visited array, the queue holds every sequence of moves, shortest
//! first. The answer is still right, if it ever comes: each move multiplies the
//! work by up to five, and on an impossible board the log goes to and fro for
//! ever.

use problems::log::Pose;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Steps, Visited};

pub struct BruteForce;

impl Steps for BruteForce {
    const BUDGET: u64 = 1 << 20;

    fn mark(_: &mut Visited, _: Pose) -> bool {
        true
    }
}

impl Variant for BruteForce {
    const ABOUT: About = About {
        name: "brute-force",
        idea: Text {
            en: "It tries every sequence of moves, and so comes back to the \
                 same states again and again.",
            ko: "가능한 이동 순서를 전부 시도해서, 같은 상태를 몇 번이고 다시 \
                 방문합니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::TimeLimit,
            counterexample: "
                4
                BEEE
                B100
                B000
                0000",
            fix: Text {
                en: "Mark each (centre, orientation) as visited when it \
                     enters the queue.",
                ko: "(중심, 방향)을 큐에 넣을 때 방문 표시를 해서 한 번씩만 \
                     탐색하세요.",
            },
        }),
        time: "O(5^moves)",
        space: "O(5^moves)",
        source: source!("log/brute_force.rs"),
    };
}
