//! # Depth-first with a visited array
//!
//! A stack finds a way if there is one. But the first visit to a state is no
//! longer by a shortest way, and the flag forbids a better second one.

use problems::log::Pose;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Queue, Steps};

pub struct DepthFirst;

impl Steps for DepthFirst {
    fn take(queue: &mut Queue) -> Option<(Pose, u32)> {
        queue.pop_back()
    }
}

impl Variant for DepthFirst {
    const ABOUT: About = About {
        name: "depth-first",
        idea: Text {
            en: "The search takes the newest state first, so the way that it \
                 finds need not be the shortest.",
            ko: "가장 나중에 넣은 상태부터 꺼내는 깊이 우선 탐색이라, 처음 \
                 찾은 길이 최단 경로가 아닐 수 있습니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                BBB0
                0000
                EEE0
                0000",
            fix: Text {
                en: "Take the oldest state first, from a queue.",
                ko: "큐를 써서 먼저 넣은 상태부터 꺼내세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/depth_first.rs"),
    };
}
