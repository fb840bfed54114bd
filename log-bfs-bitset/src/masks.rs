//! # Legal poses as bit masks
//!
//! `bitset` looks at up to 21 cells for each state, to learn what fits. Here
//! shifts and ANDs find every legal pose beforehand, 64 at a time, and a
//! visit clears the pose's bit: one test then tells both that a move is legal
//! and that it is new. The queue is two flat lists, this distance and the next.
//!
//! - Time: O(N²), with one bit test for each move.
//! - Space: O(N²), three bits for each cell.
//! - Wins over `bitset` by a steady factor; loses to any search that takes
//!   many poses in one step.

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::ground::{Frontier, Ground, State};

/// Breadth-first search over precomputed legal poses.
pub struct Masks;

impl Solver for Masks {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        Ground::with(board, |ground| {
            let (mut frontier, mut spare) = (ground.begin(), Vec::new());
            while ground.goal.is_in(ground.open) {
                if frontier.states.is_empty() {
                    return None;
                }
                report(ground, &frontier, probe);
                step(ground, &mut frontier, &mut spare);
            }
            report(ground, &frontier, probe);
            Some(frontier.distance)
        })
    }
}

/// Replaces the frontier by the new poses one move beyond it.
#[inline(always)]
pub(crate) fn step(
    ground: &mut Ground,
    frontier: &mut Frontier,
    next: &mut Vec<State>,
) {
    let open = &mut ground.open[..];
    next.clear();
    for &state in &frontier.states {
        for slid in state.slides(ground.height) {
            if slid.claim(open) {
                next.push(slid);
            }
        }
        let can_turn = ground.turn[state.tile()] & state.bit() != 0;
        if can_turn && state.turned().claim(open) {
            next.push(state.turned());
        }
    }
    std::mem::swap(&mut frontier.states, next);
    frontier.distance += 1;
}

pub(crate) fn report(
    ground: &Ground,
    Frontier { states, distance }: &Frontier,
    probe: &mut impl Probe,
) {
    let poses = states.iter().map(|&state| (ground.pose(state), *distance));
    probe.visit_all(poses, states.len());
}

impl Variant for Masks {
    const ABOUT: About = About {
        name: "masks",
        kind: Kind::Tuned,
        idea: Text {
            en: "Find every legal pose first, 64 at a time with shifts and \
                 ANDs. Each move of the search is then one bit test.",
            ko: "놓을 수 있는 자리를 시프트와 AND로 64칸씩 미리 구해 둡니다. \
                 그러면 탐색의 이동 한 번은 비트 검사 한 번입니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("masks.rs"),
    };
}
