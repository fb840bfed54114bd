//! Which way the goal lies from a tile.

use std::cmp::Ordering;

use crate::ground::{BLOCK, Ground};

pub(super) struct Course {
    /// The strip's columns up to the goal's, and those from it on.
    pub west: u64,
    pub east: u64,
    /// The strip's tile in the goal's row, and the step that leads there.
    pub last_tile: usize,
    pub onwards: isize,
}

impl Course {
    #[inline]
    pub fn of(tile: usize, ground: &Ground) -> Self {
        let (goal, height) = (ground.goal, ground.height);
        let strip = |tile: usize| {
            if ground.is_wide() { (tile - BLOCK) / height } else { 0 }
        };
        let (here, there) = (strip(tile), strip(goal.tile()));
        let before_goal = goal.bit() - 1;
        let (west, east) = match here.cmp(&there) {
            Ordering::Less => (u64::MAX, 0),
            Ordering::Equal => (before_goal | goal.bit(), !before_goal),
            Ordering::Greater => (0, u64::MAX),
        };
        let last_tile = goal.tile() + here * height - there * height;
        Self {
            west,
            east,
            last_tile,
            onwards: if tile < last_tile { 1 } else { -1 },
        }
    }
}
