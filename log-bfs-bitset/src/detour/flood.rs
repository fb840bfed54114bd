//! Where a flood starts from, and what it has covered.

use problems::log::{Probe, Unit};

use super::course::Course;
use super::poses::Poses;
use crate::ground::{Ground, Memory, State, Tile, estimate};

pub(crate) struct Flood<'a> {
    seeds: Poses<'a>,
    /// How many of the seeds' tiles have had their turn.
    taken: usize,
    covered: Poses<'a>,
    /// How many detours this flood's poses need.
    pub(super) detours: u32,
}

impl<'a> Flood<'a> {
    /// The first flood, whose one seed is the start.
    #[inline(always)]
    pub fn new(ground: &Ground, memory: &'a mut Memory<4>) -> Self {
        let tiles = ground.open.len();
        let (seeds, covered) =
            memory.words(tiles).as_chunks_mut().0.split_at_mut(tiles);
        let mut flood = Self {
            seeds: Poses::new(seeds),
            taken: 0,
            covered: Poses::new(covered),
            detours: 0,
        };
        flood.seeds.add(ground.start.tile(), ground.start.alone());
        flood
    }

    /// How many tiles it starts from.
    pub fn breadth(&self) -> usize {
        self.seeds.tiles.len()
    }

    #[inline(always)]
    pub(super) fn next_seeded_tile(&mut self) -> Option<usize> {
        loop {
            let tile = *self.seeds.tiles.get(self.taken)? as usize;
            self.taken += 1;
            // An earlier run may have come through here.
            if self.seeds.has(tile) {
                return Some(tile);
            }
        }
    }

    /// Takes a tile's seeds, and adds them to `poses`.
    #[inline(always)]
    pub(super) fn with_seeds(&mut self, poses: Tile, tile: usize) -> Tile {
        let seeds = self.seeds.take(tile);
        [poses[0] | seeds[0], poses[1] | seeds[1]]
    }

    /// Closes some poses of a tile, as part of this flood.
    #[inline(always)]
    pub(super) fn cover(
        &mut self,
        tile: usize,
        poses: Tile,
        course: &Course,
        ground: &mut Ground,
        probe: &mut impl Probe,
    ) {
        let (open, height) = (&mut *ground.open, ground.height);
        open[tile] = [open[tile][0] ^ poses[0], open[tile][1] ^ poses[1]];
        self.covered.add(tile, poses);
        // If the goal is in another strip, it flows on towards that.
        if course.right_of_goal == 0 {
            self.seeds.add_open(
                tile + height,
                poses.map(|word| word >> 63),
                open,
            );
        } else if course.left_of_goal == 0 {
            self.seeds.add_open(
                tile - height,
                poses.map(|word| word << 63),
                open,
            );
        }

        let (total, goal) = (ground.estimate + 2 * self.detours, ground.goal);
        let visits = State::all_in(tile, poses).map(|state| {
            let pose = state.pose(height);
            (pose, total - estimate(pose, goal.pose(height)))
        });
        probe.queues(Unit::Tiles);
        probe.visit_all(visits, self.breadth());
    }

    /// Begins the next flood, from the open poses one move beyond this one.
    #[inline]
    pub(super) fn seed_neighbours(&mut self, ground: &Ground) {
        self.seeds.tiles.clear();
        (self.taken, self.detours) = (0, self.detours + 1);
        let (open, height, is_wide) =
            (&*ground.open, ground.height, ground.is_wide());
        self.covered.drain(|tile, poses| {
            let mut seed = |tile, poses| self.seeds.add_open(tile, poses, open);
            let in_row = |o: usize| {
                (poses[o] << 1)
                    | (poses[o] >> 1)
                    | (poses[o ^ 1] & ground.turn[tile])
            };
            seed(tile - 1, poses);
            seed(tile, [in_row(0), in_row(1)]);
            seed(tile + 1, poses);
            if is_wide {
                seed(tile.wrapping_sub(height), poses.map(|word| word << 63));
                seed(tile + height, poses.map(|word| word >> 63));
            }
        });
    }
}
