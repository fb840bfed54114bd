//! A pose as the address of its bit.

use problems::log::Move;

use super::Tile;

/// From the high bits down: the tile, the orientation, the column in the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State(u32);

const TILE: u32 = 128;

impl State {
    pub fn new(tile: usize, orientation: usize, column: u32) -> Self {
        Self(tile as u32 * TILE + orientation as u32 * 64 + column)
    }

    /// The states whose bits are set in `bits`, which is tile number `tile`.
    pub fn all_in(tile: usize, bits: Tile) -> impl Iterator<Item = Self> {
        let mut rest = (u128::from(bits[1]) << 64) | u128::from(bits[0]);
        std::iter::from_fn(move || {
            let lowest = rest.trailing_zeros();
            rest &= rest.checked_sub(1)?;
            Some(Self(tile as u32 * TILE + lowest))
        })
    }

    pub fn tile(self) -> usize {
        (self.0 / TILE) as usize
    }

    /// Which word of the tile: 0 when flat, 1 when upright.
    pub fn orientation(self) -> usize {
        (self.0 / 64 % 2) as usize
    }

    pub fn column(self) -> u32 {
        self.0 % 64
    }

    pub fn bit(self) -> u64 {
        1 << self.column()
    }

    /// A tile with only its bit.
    pub fn alone(self) -> Tile {
        [0, 1].map(|orientation| {
            if orientation == self.orientation() { self.bit() } else { 0 }
        })
    }

    /// Up, down, left and right, on ground of the given height.
    #[inline]
    pub fn slides(self, height: usize) -> [Self; 4] {
        let next_strip = height as u32 * TILE - 63;
        let left = if self.column() == 0 { next_strip } else { 1 };
        let right = if self.column() == 63 { next_strip } else { 1 };
        [
            self.0 - TILE,
            self.0 + TILE,
            self.0.wrapping_sub(left),
            self.0 + right,
        ]
        .map(Self)
    }

    /// Where some slides lead, within a strip.
    #[inline]
    pub fn after(self, way: Move, slides: u32) -> Self {
        Self(match way {
            Move::Up => self.0 - slides * TILE,
            Move::Down => self.0 + slides * TILE,
            Move::Left => self.0 - slides,
            _ => self.0 + slides,
        })
    }

    pub fn turned(self) -> Self {
        Self(self.0 ^ 64)
    }

    /// Whether its bit is set. Beyond the outer strips, none is.
    #[inline]
    pub fn is_in(self, plane: &[Tile]) -> bool {
        let word = plane.as_flattened().get(self.0 as usize / 64);
        word.is_some_and(|word| (word & self.bit()) != 0)
    }

    /// Clears its bit, and says whether it was set.
    #[inline]
    pub fn claim(self, plane: &mut [Tile]) -> bool {
        let was_set = self.is_in(plane);
        if was_set {
            plane.as_flattened_mut()[self.0 as usize / 64] ^= self.bit();
        }
        was_set
    }

    /// Clears the bits between its own and that of a state in line with it.
    #[inline]
    pub fn clear_between(self, other: Self, plane: &mut [Tile]) {
        let (first, last, orientation) =
            (self.min(other), self.max(other), self.orientation());
        if first.tile() == last.tile() {
            plane[self.tile()][orientation] &=
                !(last.bit() - (first.bit() << 1));
        } else {
            for tile in &mut plane[first.tile() + 1..last.tile()] {
                tile[orientation] &= !self.bit();
            }
        }
    }

    /// How many slides `way` take it to `to`, if any do within its strip.
    pub fn slides_to(self, to: Self, way: Move) -> Option<u32> {
        let down = to.tile() as i32 - self.tile() as i32;
        let across = to.column() as i32 - self.column() as i32;
        let gap = match (way, down, across) {
            (Move::Up, _, 0) => -down,
            (Move::Down, _, 0) => down,
            (Move::Left, 0, _) => -across,
            (Move::Right, 0, _) => across,
            _ => return None,
        };
        (gap > 0 && self.orientation() == to.orientation())
            .then_some(gap as u32)
    }
}
