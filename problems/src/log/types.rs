//! Where the log is, and how it moves.

/// Which way the log lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Along a row.
    Flat,
    /// Along a column.
    Upright,
}

impl Orientation {
    /// Both orientations, each at its own index.
    pub const ALL: [Self; 2] = [Self::Flat, Self::Upright];

    /// The other one.
    #[inline]
    pub const fn turned(self) -> Self {
        match self {
            Self::Flat => Self::Upright,
            Self::Upright => Self::Flat,
        }
    }
}

/// One of the five things that can be done to the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Slide one row up.
    Up,
    /// Slide one row down.
    Down,
    /// Slide one column left.
    Left,
    /// Slide one column right.
    Right,
    /// Turn a quarter about the centre.
    Turn,
}

impl Move {
    /// The four moves that keep the orientation.
    pub const SLIDES: [Self; 4] =
        [Self::Up, Self::Down, Self::Left, Self::Right];

    /// All five moves.
    pub const ALL: [Self; 5] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Turn];

    /// The letter that the problem gives it.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R', 'T'][self as usize]
    }
}

/// A place for the log: its centre, counted from 0, and its orientation.
///
/// The coordinates are signed so that a pose off the board can be named, and
/// then refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The centre's row.
    pub row: i32,
    /// The centre's column.
    pub column: i32,
    /// Which way it lies.
    pub orientation: Orientation,
}

impl Pose {
    /// A log along a row.
    pub const fn flat(row: i32, column: i32) -> Self {
        Self { row, column, orientation: Orientation::Flat }
    }

    /// A log along a column.
    pub const fn upright(row: i32, column: i32) -> Self {
        Self { row, column, orientation: Orientation::Upright }
    }

    /// Where `step` would take the log, legal or not.
    #[inline]
    pub const fn after(self, step: Move) -> Self {
        let Self { row, column, orientation } = self;
        match step {
            Move::Up => Self { row: row - 1, ..self },
            Move::Down => Self { row: row + 1, ..self },
            Move::Left => Self { column: column - 1, ..self },
            Move::Right => Self { column: column + 1, ..self },
            Move::Turn => Self { orientation: orientation.turned(), ..self },
        }
    }

    /// The three cells under the log, as (row, column), in reading order.
    #[inline]
    pub const fn cells(self) -> [(i32, i32); 3] {
        let Self { row: r, column: c, orientation } = self;
        match orientation {
            Orientation::Flat => [(r, c - 1), (r, c), (r, c + 1)],
            Orientation::Upright => [(r - 1, c), (r, c), (r + 1, c)],
        }
    }

    /// The poses in a row, from a word for each orientation. A word's lowest
    /// bit is column 0.
    #[inline]
    pub fn all_in(row: i32, words: [u64; 2]) -> impl Iterator<Item = Self> {
        Orientation::ALL.into_iter().zip(words).flat_map(
            move |(orientation, mut word)| {
                std::iter::from_fn(move || {
                    let column = word.trailing_zeros() as i32;
                    word &= word.checked_sub(1)?;
                    Some(Self { row, column, orientation })
                })
            },
        )
    }

    /// The pose on these three cells, if they are a line in reading order.
    pub fn on(cells: [(i32, i32); 3]) -> Option<Self> {
        let (row, column) = cells[1];
        [Self::flat(row, column), Self::upright(row, column)]
            .into_iter()
            .find(|pose| pose.cells() == cells)
    }
}
