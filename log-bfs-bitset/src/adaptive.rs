//! # Switching by what the search sees
//!
//! No rung wins on every board. So bet a little on `detour`, which ends at
//! once if the way is nearly straight. If its floods dwindle to a trickle or
//! keep going over the same tiles, start again breadth-first: as `corridor`
//! while the frontier is narrow, and as `wavefront` while it is wide.
//!
//! - Time: O(N²); a lost bet costs a few passes over the masks.
//! - Space: O(N²), seven bits for each cell.
//! - Wins on average; loses the cost of the bet to whichever rung suits the
//!   board best.

use problems::log::{Board, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

use crate::corridor::{self, MOST_RUNNERS};
use crate::detour::{self, Effort, estimate};
use crate::ground::Ground;
use crate::wavefront::{self, Awake};

/// A frontier of more poses than this is cheaper to move as bits. It is well
/// above the width to switch back at, so that the search does not dither.
const WIDE: usize = 12;

/// The bet is off when the floods have filled each tile this often.
const PASSES: usize = 6;

/// `detour` first, then `corridor` and `wavefront` in turns.
pub struct Adaptive;

impl Solver for Adaptive {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        Ground::with(board, |ground| search(board, ground, probe))
    }
}

fn search(
    board: &Board,
    ground: &mut Ground,
    probe: &mut impl Probe,
) -> Option<u32> {
    // A few trickles are a squeeze between trees; more are a corridor.
    let most_trickles = 4 + estimate(board.start(), board.goal()) / 64;
    let most_fills = PASSES * ground.open.len();
    let go_on = |so_far: Effort| {
        so_far.trickles <= most_trickles && so_far.fills <= most_fills
    };
    if let Ok(answer) = detour::search(board, ground, go_on, probe) {
        return answer;
    }

    ground.reopen(board);
    let (frontier, awake) = (&mut ground.begin(), &mut Awake::default());
    loop {
        let answer =
            corridor::search(ground, frontier, WIDE, probe).or_else(|_| {
                wavefront::search(ground, frontier, awake, MOST_RUNNERS, probe)
            });
        if let Ok(answer) = answer {
            return answer;
        }
    }
}

impl Variant for Adaptive {
    const ABOUT: About = About {
        name: "adaptive",
        kind: Kind::Tuned,
        idea: Text {
            en: "Try the detour flood on a budget. Failing that, leap while \
                 the frontier is narrow and move it as bits while it is wide.",
            ko: "먼저 우회 횟수로 채우기를 조금 해 보고, 안 되면 탐색 경계가 \
                 좁을 때는 통로를 건너뛰고 넓을 때는 비트로 한꺼번에 옮깁니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("adaptive.rs"),
    };
}
