//! A set of poses that knows which of its tiles are in use.

use smallvec::SmallVec;

use crate::ground::Tile;

pub(super) struct Poses<'a> {
    bits: &'a mut [Tile],
    /// A tile that has been taken stays in this list.
    pub tiles: SmallVec<[u32; 128]>,
}

impl<'a> Poses<'a> {
    #[inline(always)]
    pub fn new(bits: &'a mut [Tile]) -> Self {
        Self { bits, tiles: SmallVec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, tile: usize, bits: Tile) {
        let old = self.bits[tile];
        self.bits[tile] = [old[0] | bits[0], old[1] | bits[1]];
        if (old[0] | old[1]) == 0 {
            self.tiles.push(tile as u32);
        }
    }

    /// Adds those of `bits` that are open. Beyond the outer strips none is.
    #[inline(always)]
    pub fn add_open(&mut self, tile: usize, bits: Tile, open: &[Tile]) {
        let Some(open) = open.get(tile) else { return };
        let bits = [bits[0] & open[0], bits[1] & open[1]];
        if (bits[0] | bits[1]) != 0 {
            self.add(tile, bits);
        }
    }

    /// Empties the set into `take`, a tile at a time.
    #[inline(always)]
    pub fn drain(&mut self, mut take: impl FnMut(usize, Tile)) {
        for &tile in &self.tiles {
            take(tile as usize, std::mem::take(&mut self.bits[tile as usize]));
        }
        self.tiles.clear();
    }

    #[inline(always)]
    pub fn has(&self, tile: usize) -> bool {
        self.bits[tile] != [0; 2]
    }

    #[inline(always)]
    pub fn take(&mut self, tile: usize) -> Tile {
        std::mem::take(&mut self.bits[tile])
    }
}
