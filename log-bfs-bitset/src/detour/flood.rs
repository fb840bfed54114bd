//! One flood: all that can be reached by moves towards the goal.

use std::cmp::Ordering;

use crate::ground::{BLOCK, State, Tile};

pub(super) struct Flood<'a> {
    pub open: &'a mut [Tile],
    pub turn: &'a [u64],
    pub height: usize,
    pub wide: bool,
    pub goal: State,
    /// Where the flood starts from.
    pub seeds: Poses<'a>,
    /// What it has covered.
    pub filled: Poses<'a>,
}

impl Flood<'_> {
    #[inline]
    pub fn sow(&mut self, tile: usize, bits: Tile) {
        self.seeds.add_open(tile, bits, self.open);
    }

    /// Fills a tile from its seeds, and runs on towards the goal's row for as
    /// long as anything gets through.
    #[inline]
    pub fn run_from(
        &mut self,
        mut tile: usize,
        mut on_fill: impl FnMut(usize, Tile),
    ) {
        if self.seeds.bits[tile] == [0; 2] {
            return; // an earlier run came through here
        }
        let (goal, height) = (self.goal, self.height);
        let strip =
            |tile: usize| if self.wide { (tile - BLOCK) / height } else { 0 };
        let (here, there) = (strip(tile), strip(goal.tile()));
        let goal_row = goal.tile() + here * height - there * height;
        // The columns up to the goal's, and those from it on.
        let (west, east) = match here.cmp(&there) {
            Ordering::Less => (u64::MAX, 0),
            Ordering::Equal => {
                (goal.bit() | (goal.bit() - 1), !(goal.bit() - 1))
            }
            Ordering::Greater => (0, u64::MAX),
        };

        let onwards = if tile < goal_row { 1 } else { -1 };
        let open = &mut *self.open;
        let turn = &self.turn[..open.len()];
        let mut bits = [0; 2];
        loop {
            let (seeds, free) =
                (std::mem::take(&mut self.seeds.bits[tile]), open[tile]);
            let fill = |bits: u64, free: u64| {
                fill_east(bits, free & west) | fill_west(bits, free & east)
            };
            bits =
                [0, 1].map(|side| fill(bits[side] | seeds[side], free[side]));
            if bits == [0; 2] {
                return;
            }
            // A turn is free only into the goal's orientation.
            let turned = |side: usize| {
                bits[side ^ 1] & turn[tile] & free[side] & !bits[side]
            };
            match goal.side() {
                0 if turned(0) != 0 => bits[0] |= fill(turned(0), free[0]),
                1 if turned(1) != 0 => bits[1] |= fill(turned(1), free[1]),
                _ => {}
            }
            open[tile] = [free[0] ^ bits[0], free[1] ^ bits[1]];
            self.filled.add(tile, bits);
            on_fill(tile, bits);

            if east == 0 {
                self.seeds.add_open(tile + height, bits.map(|b| b >> 63), open);
            } else if west == 0 {
                self.seeds.add_open(tile - height, bits.map(|b| b << 63), open);
            }
            if tile == goal_row {
                return;
            }
            tile = tile.wrapping_add_signed(onwards);
        }
    }

    /// Every free move has been made, so whatever is still open next to the
    /// flood is one detour away: the seeds of the next.
    pub fn sow_detours(&mut self) {
        for (tile, bits) in self.filled.drain() {
            let mut sow =
                |tile, bits| self.seeds.add_open(tile, bits, self.open);
            let in_row = |side: usize| {
                bits[side] << 1
                    | bits[side] >> 1
                    | bits[side ^ 1] & self.turn[tile]
            };
            sow(tile - 1, bits);
            sow(tile, [in_row(0), in_row(1)]);
            sow(tile + 1, bits);
            if self.wide {
                sow(tile.wrapping_sub(self.height), bits.map(|b| b << 63));
                sow(tile + self.height, bits.map(|b| b >> 63));
            }
        }
    }
}

/// A set of poses that knows which of its tiles are in use.
pub(super) struct Poses<'a> {
    bits: &'a mut [Tile],
    pub tiles: Vec<u32>,
}

impl<'a> Poses<'a> {
    pub fn new(bits: &'a mut [Tile]) -> Self {
        Self { bits, tiles: Vec::with_capacity(128) }
    }

    #[inline]
    fn add(&mut self, tile: usize, bits: Tile) {
        let old = self.bits[tile];
        self.bits[tile] = [old[0] | bits[0], old[1] | bits[1]];
        if old == [0; 2] {
            self.tiles.push(tile as u32);
        }
    }

    /// Adds those of `bits` that are open. Beyond the outer strips none is.
    #[inline]
    fn add_open(&mut self, tile: usize, bits: Tile, open: &[Tile]) {
        let Some(open) = open.get(tile) else { return };
        let bits = [bits[0] & open[0], bits[1] & open[1]];
        if bits != [0; 2] {
            self.add(tile, bits);
        }
    }

    /// Whether there are at most two tiles, and a pose at most in each word.
    pub fn are_few(&self) -> bool {
        let mut words = self.tiles.iter().flat_map(|&t| self.bits[t as usize]);
        self.tiles.len() <= 2 && words.all(|w| w & w.wrapping_sub(1) == 0)
    }

    pub fn drain(&mut self) -> impl Iterator<Item = (usize, Tile)> {
        let tiles = self.tiles.drain(..).map(|tile| tile as usize);
        tiles.map(|tile| (tile, std::mem::take(&mut self.bits[tile])))
    }
}

/// Spreads seeds to higher bits through runs of `free`: the carry does it.
#[inline]
fn fill_east(seeds: u64, free: u64) -> u64 {
    let seeds = seeds & free;
    (free.wrapping_add(seeds) ^ free | seeds) & free
}

/// No carry runs downwards, so this doubles its stride instead.
#[inline]
fn fill_west(seeds: u64, mut free: u64) -> u64 {
    let mut filled = seeds & free;
    if filled >> 1 & free & !filled != 0 {
        for stride in [1, 2, 4, 8, 16, 32] {
            filled |= filled >> stride & free;
            free &= free >> stride;
        }
    }
    filled
}

#[test]
fn a_fill_reaches_between_seeds_that_alternate() {
    let seeds = 0xAAAA_AAAA_AAAA_AAAA;
    assert_eq!(fill_west(seeds, u64::MAX), u64::MAX);
    assert_eq!(fill_east(seeds, u64::MAX), u64::MAX << 1);
}
