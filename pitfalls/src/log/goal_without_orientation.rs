//! # A goal test without the orientation
//!
//! The log reaches the middle `E` lying across its goal, and the search calls
//! that done.

use problems::log::Pose;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct GoalWithoutOrientation;

impl Steps for GoalWithoutOrientation {
    fn is_goal(pose: Pose, goal: Pose) -> bool {
        (pose.row, pose.column) == (goal.row, goal.column)
    }
}

impl Variant for GoalWithoutOrientation {
    const ABOUT: About = About {
        name: "goal-without-orientation",
        idea: Text {
            en: "The goal test compares only the centres, so it accepts a log \
                 that lies across the goal.",
            ko: "도착 판정에서 중심만 비교해서, 목표와 엇갈려 놓인 통나무도 \
                 도착으로 칩니다.",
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
                en: "Compare the orientation too.",
                ko: "방향까지 함께 비교하세요.",
            },
        }),
        time: "O(N²)",
        space: "O(N²)",
        source: source!("log/goal_without_orientation.rs"),
    };
}
