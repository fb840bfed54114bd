//! # Flooding by the number of detours
//!
//! With no trees the log would need its Manhattan distance, and a turn if it
//! lies the wrong way. Every move either lowers that estimate by one or raises
//! it by one, so the answer is the estimate plus two for each raising move, or
//! *detour* (Hadlock's idea). Flood all that needs no detour, then all that
//! needs one, and so on. Within a flood order does not matter, so a whole run
//! of free poses in a row fills at once: by one addition, or six shifts.
//!
//! - Time: O(N²), since a flood touches only the tiles that it reaches.
//! - Space: O(N²), seven bits for each cell.
//! - Wins when the way is nearly straight; loses when it leads far from the
//!   goal, since each step away is a flood of its own.

mod course;
mod poses;

use std::ops::ControlFlow::{self, Break, Continue};

use course::Course;
use poses::Poses;
use problems::log::{Board, Pose, Probe, Solver, Unit};
use problems::{About, Kind, Source, Text, Variant, source};

use crate::ground::{Ground, Memory, State, Tile, estimate};
use crate::masks::open_legal_poses;

/// Hadlock's algorithm, a row at a time.
pub struct Detour;

impl Solver for Detour {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(board, memory);
        open_legal_poses(board, ground);

        let memory = &mut Memory::new();
        let flood = &mut Flood::new(board, ground, memory);
        loop {
            if let Break(answer) = flood.step(ground, probe) {
                return answer;
            }
        }
    }
}

/// Spreads seeds east, to higher bits, through runs of `free`. The carry does
/// it. A second seed in a run would stay unflipped, so the seeds are put back.
///
/// ```text
/// free           0 1 1 0 1 1 1 1     east is to the left here
/// seeds          0 0 0 0 0 0 1 0
/// free + seeds   0 1 1 1 0 0 0 1     the carry runs to the end of the run
/// ... ^ free     0 0 0 1 1 1 1 0     the bits that it flipped
/// ... & free     0 0 0 0 1 1 1 0     less the tree that stopped it
/// ```
#[inline]
fn fill_east(seeds: u64, free: u64) -> u64 {
    let seeds = seeds & free;
    ((free.wrapping_add(seeds) ^ free) | seeds) & free
}

/// No carry runs to lower bits, so this doubles its stride instead.
#[inline]
fn fill_west(seeds: u64, mut free: u64) -> u64 {
    let mut filled = seeds & free;
    if ((filled >> 1) & free & !filled) != 0 {
        for stride in [1, 2, 4, 8, 16, 32] {
            filled |= (filled >> stride) & free;
            free &= free >> stride;
        }
    }
    filled
}

pub(crate) struct Flood<'a> {
    /// Where the next flood starts from, and what this one has covered.
    seeds: Poses<'a>,
    filled: Poses<'a>,
    goal: Pose,
    /// The answer, if this flood reaches the goal.
    total: u32,
}

impl<'a> Flood<'a> {
    #[inline]
    pub fn new(board: &Board, ground: &Ground, memory: &'a mut Memory) -> Self {
        let [mut seeds, filled] =
            memory.planes(ground.open.len()).map(Poses::new);
        seeds.add(ground.start.tile(), ground.start.alone());
        let (goal, total) = (board.goal(), ground.estimate);
        Self { seeds, filled, goal, total }
    }

    /// Floods all that needs no more detours, and finds the next seeds.
    #[inline]
    pub fn step(
        &mut self,
        ground: &mut Ground,
        probe: &mut impl Probe,
    ) -> ControlFlow<Option<u32>> {
        probe.queues(Unit::Tiles);
        let mut nth = 0;
        while let Some(&tile) = self.seeds.tiles.get(nth) {
            // An earlier run may have come through here.
            if self.seeds.has(tile as usize) {
                self.run(tile as usize, ground, probe);
                if !ground.goal.is_in(ground.open) {
                    return Break(Some(self.total));
                }
            }
            nth += 1;
        }
        self.seeds.tiles.clear();
        self.sow_detours(ground);
        self.total += 2;
        if self.seeds.tiles.is_empty() { Break(None) } else { Continue(()) }
    }

    /// Fills a tile from its seeds, and runs on towards the goal's row for as
    /// long as anything gets through.
    #[inline]
    fn run(
        &mut self,
        mut tile: usize,
        ground: &mut Ground,
        probe: &mut impl Probe,
    ) {
        // `west` and `east` mask the columns on each side of the goal's, which
        // is in both. `last_tile` is in its row, and `onwards` steps that way.
        let Course { west, east, last_tile, onwards } =
            Course::of(tile, ground);
        let (height, goal_side) = (ground.height, ground.goal.side());
        let open = &mut *ground.open;
        let turn = &ground.turn[..open.len()];
        // West of the goal the log heads east, and east of it west.
        let fill = |bits: u64, free: u64| {
            fill_east(bits, free & west) | fill_west(bits, free & east)
        };
        let mut bits: Tile = [0; 2];
        loop {
            let (seeds, free) = (self.seeds.take(tile), open[tile]);
            bits =
                [0, 1].map(|side| fill(bits[side] | seeds[side], free[side]));
            if bits == [0; 2] {
                return;
            }
            // A turn is no detour if it is into the goal's orientation.
            let turned = |side: usize| {
                bits[side ^ 1] & turn[tile] & free[side] & !bits[side]
            };
            match goal_side {
                0 if turned(0) != 0 => bits[0] |= fill(turned(0), free[0]),
                1 if turned(1) != 0 => bits[1] |= fill(turned(1), free[1]),
                _ => {}
            }
            open[tile] = [free[0] ^ bits[0], free[1] ^ bits[1]];
            self.filled.add(tile, bits);
            let poses = State::all_in(tile, bits).map(|it| it.pose(height));
            let poses =
                poses.map(|it| (it, self.total - estimate(it, self.goal)));
            probe.visit_all(poses, self.seeds.tiles.len());

            // If the goal is in another strip, it flows on towards that.
            if east == 0 {
                self.seeds.add_open(
                    tile + height,
                    bits.map(|it| it >> 63),
                    open,
                );
            } else if west == 0 {
                self.seeds.add_open(
                    tile - height,
                    bits.map(|it| it << 63),
                    open,
                );
            }
            if tile == last_tile {
                return;
            }
            tile = tile.wrapping_add_signed(onwards);
        }
    }

    /// Every move towards the goal has been made, so whatever is still open
    /// next to the flood is one detour away.
    #[inline]
    fn sow_detours(&mut self, ground: &Ground) {
        let (open, height, is_wide) =
            (&*ground.open, ground.height, ground.is_wide());
        for (tile, bits) in self.filled.drain() {
            let mut sow = |tile, bits| self.seeds.add_open(tile, bits, open);
            let in_row = |side: usize| {
                (bits[side] << 1)
                    | (bits[side] >> 1)
                    | (bits[side ^ 1] & ground.turn[tile])
            };
            sow(tile - 1, bits);
            sow(tile, [in_row(0), in_row(1)]);
            sow(tile + 1, bits);
            if is_wide {
                sow(tile.wrapping_sub(height), bits.map(|it| it << 63));
                sow(tile + height, bits.map(|it| it >> 63));
            }
        }
    }

    /// How many tiles the next flood starts from.
    pub fn breadth(&self) -> usize {
        self.seeds.tiles.len()
    }
}

impl Variant for Detour {
    const ABOUT: About = About {
        name: "detour",
        kind: Kind::Tuned,
        idea: Text {
            en: "Count only the moves that lead away from the goal. All that \
                 needs no more of them is flooded a row at a time.",
            ko: "목표에서 멀어지는 이동만 셉니다. 더 돌아가지 않고 닿는 곳은 \
                 한 줄씩 한꺼번에 채웁니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("detour.rs"),
    };
    const COMPANIONS: &[Source] =
        &[source!("detour/course.rs"), source!("detour/poses.rs")];
}
