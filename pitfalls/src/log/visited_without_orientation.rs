//! # Visited without the orientation
//!
//! A turn keeps the centre. So with one flag for each cell, the state after a
//! turn always looks visited.

use problems::log::Pose;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::{Steps, Visited};

pub struct VisitedWithoutOrientation;

impl Steps for VisitedWithoutOrientation {
    fn mark(visited: &mut Visited, pose: Pose) -> bool {
        let cell = &mut visited[pose.row as usize][pose.column as usize];
        !std::mem::replace(&mut cell[0], true)
    }
}

impl Variant for VisitedWithoutOrientation {
    const ABOUT: About = About {
        name: "visited-without-orientation",
        idea: Text {
            en: "Visited is kept for each centre alone, so every turn looks \
                 like a second visit and the log never turns.",
            ko: "방문 여부를 중심 칸으로만 기록해서, 회전한 상태가 늘 방문한 \
                 것으로 보여 한 번도 돌지 못합니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "
                4
                BBB0
                0E00
                0E00
                0E00",
            fix: Text {
                en: "Give the array a third dimension: \
                     visited[row][column][orientation].",
                ko: "방문 배열에 방향 차원을 더하세요: visited[행][열][방향].",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/visited_without_orientation.rs"),
    };
}
