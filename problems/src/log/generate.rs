//! Seeded boards. A seed gives the same board everywhere and in every release.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::lanes::{carve, spiral, staircase, zigzag};
use super::{Board, BoardError, Pose, shortest};

/// A kind of board, designed to stress a search in its own way.
///
/// Each has a long way to go, which [`random_boards`] seldom have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// No trees; corner to corner.
    Open,
    /// 5% trees, with a way through.
    Sparse,
    /// 10% trees, with a way through.
    Scatter,
    /// 15% trees, with a way through.
    Dense,
    /// Rooms of 7×7 cells, joined by narrow doors.
    Rooms,
    /// The goal lies behind a long wall.
    Wall,
    /// One corridor, to and fro along the rows.
    Snake,
    /// One corridor, up and down the columns.
    SnakeUpright,
    /// Impossible, which shows only after a wide search.
    Blocked,
    /// One corridor that bends every few cells.
    Zigzag,
    /// One corridor, round and round to the middle.
    Spiral,
    /// One corridor, in steps from corner to corner.
    Staircase,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[
        Self::Open,
        Self::Sparse,
        Self::Scatter,
        Self::Dense,
        Self::Rooms,
        Self::Wall,
        Self::Snake,
        Self::SnakeUpright,
        Self::Blocked,
        Self::Zigzag,
        Self::Spiral,
        Self::Staircase,
    ];

    /// The name to pass to `--shape`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Sparse => "sparse",
            Self::Scatter => "scatter",
            Self::Dense => "dense",
            Self::Rooms => "rooms",
            Self::Wall => "wall",
            Self::Snake => "snake",
            Self::SnakeUpright => "snake-upright",
            Self::Blocked => "blocked",
            Self::Zigzag => "zigzag",
            Self::Spiral => "spiral",
            Self::Staircase => "staircase",
        }
    }

    /// A board of this shape. Only trees and doors depend on the seed.
    pub fn board(self, size: usize, seed: u64) -> Result<Board, BoardError> {
        if !Board::SIZES.contains(&size) {
            return Err(BoardError::Size);
        }
        let mut dice = Dice::new(seed);
        let n = size as i32;
        Ok(match self {
            Self::Open => corner_to_corner(n, |_, _| false),
            Self::Sparse => scatter(n, 5, &mut dice),
            Self::Scatter => scatter(n, 10, &mut dice),
            Self::Dense => scatter(n, 15, &mut dice),
            Self::Rooms => rooms(n, &mut dice),
            Self::Wall => wall(n),
            Self::Snake => snake(n),
            Self::SnakeUpright => snake(n).transposed(),
            Self::Blocked => blocked(n),
            Self::Zigzag => carve(n, &zigzag(n)),
            Self::Spiral => carve(n, &spiral(n)),
            Self::Staircase => carve(n, &staircase(n)),
        })
    }
}

/// Endless boards with the log and its goal anywhere, solvable or not.
///
/// # Panics
///
/// If `sizes` is empty or reaches outside [`Board::SIZES`].
pub fn random_boards(
    sizes: RangeInclusive<usize>,
    tree_percent: u32,
    seed: u64,
) -> impl Iterator<Item = Board> {
    let (least, most) = sizes.into_inner();
    assert!(
        least <= most && [least, most].iter().all(|n| Board::SIZES.contains(n))
    );
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || {
        let n = least as i32 + dice.below((most - least) as i32 + 1);
        let (start, goal) = (dice.pose(n), dice.pose(n));
        Board::from_fn(n as usize, start, goal, |_, _| {
            dice.chance(tree_percent)
        })
    })
    .flatten()
}

/// All 155,648 boards of 4×4, those with the fewest trees first.
pub fn every_4x4_board() -> impl Iterator<Item = Board> {
    let poses = || {
        (0..4)
            .flat_map(|across| [(across, 1), (across, 2)])
            .flat_map(|(a, b)| [Pose::flat(a, b), Pose::upright(b, a)])
    };
    // The log and its goal leave ten cells, and each is a bit of `forest`.
    let mut forests: Vec<u32> = (0..1 << 10).collect();
    forests.sort_by_key(|forest| forest.count_ones());
    let parts = forests.into_iter().flat_map(move |forest| {
        poses().flat_map(move |b| poses().map(move |e| (b, e, forest)))
    });
    parts.flat_map(|(start, goal, mut forest)| {
        let taken = [start.cells(), goal.cells()].concat();
        Board::from_fn(4, start, goal, |row, column| {
            let tree = forest & 1 == 1;
            forest >>= u32::from(!taken.contains(&(row, column)));
            tree
        })
    })
}

fn build(
    n: i32,
    start: Pose,
    goal: Pose,
    is_tree: impl FnMut(i32, i32) -> bool,
) -> Board {
    Board::from_fn(n as usize, start, goal, is_tree)
        .expect("every shape keeps the log and its goal apart, on the board")
}

fn corner_to_corner(n: i32, is_tree: impl FnMut(i32, i32) -> bool) -> Board {
    // On 3×3 an upright goal would cross the log.
    let goal =
        if n == 3 { Pose::flat(2, 1) } else { Pose::upright(n - 2, n - 1) };
    build(n, Pose::flat(0, 1), goal, is_tree)
}

fn scatter(n: i32, percent: u32, dice: &mut Dice) -> Board {
    let in_clearing = |r: i32, c: i32| r.max(c) < 3 || r.min(c) >= n - 3;
    loop {
        let is_tree = |r, c| dice.chance(percent) && !in_clearing(r, c);
        let board = corner_to_corner(n, is_tree);
        if shortest(&board).is_some() {
            return board;
        }
    }
}

fn rooms(n: i32, dice: &mut Dice) -> Board {
    // The last room grows, sooner than leave a strip too narrow to turn in.
    let is_wall = |x: i32| x % 8 == 7 && x + 3 < n;
    let count = (n + 5) / 8;
    let room = |x: i32| (x / 8).min(count - 1);
    let doors: Vec<[i32; 2]> = (0..count * count)
        .map(|_| [dice.below(3), dice.below(3)].map(|door| door * 2 + 1))
        .collect();
    corner_to_corner(n, |r, c| {
        let door = |side: usize, along: i32| {
            let at = doors[(room(r) * count + room(c)) as usize][side];
            along - room(along) * 8 == at.min(n - 1 - room(along) * 8)
        };
        match (is_wall(r), is_wall(c)) {
            (false, false) => false,
            (true, false) => !door(0, c),
            (false, true) => !door(1, r),
            (true, true) => true,
        }
    })
}

fn wall(n: i32) -> Board {
    let (start, goal) = (Pose::upright(1, 0), Pose::upright(1, n - 1));
    build(n, start, goal, |r, c| c == n / 2 && r < n - 3)
}

fn snake(n: i32) -> Board {
    let last = (n - 1) / 2 * 2;
    let goal = Pose::flat(last, if last % 4 == 0 { n - 2 } else { 1 });
    build(n, Pose::flat(0, 1), goal, |r, c| match r % 4 {
        _ if r > last => true,
        1 => c < n - 3,
        3 => c >= 3,
        _ => false,
    })
}

fn blocked(n: i32) -> Board {
    let fence = (n * 3 / 4).min(n - 2);
    build(n, Pose::flat(0, 1), Pose::flat(n - 1, n - 2), |r, _| r == fence)
}

/// Only ChaCha's raw stream is used, since that alone is promised to stay.
struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: i32) -> i32 {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as i32
    }

    fn chance(&mut self, percent: u32) -> bool {
        (self.below(100) as u32) < percent
    }

    fn pose(&mut self, n: i32) -> Pose {
        let (across, along) = (self.below(n), 1 + self.below(n - 2));
        if self.chance(50) {
            Pose::flat(across, along)
        } else {
            Pose::upright(along, across)
        }
    }
}
