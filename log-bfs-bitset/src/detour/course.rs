//! Which way the goal lies from a tile.

use std::cmp::Ordering;
use std::iter::successors;

use crate::ground::{BLOCK, Ground};

pub(super) struct Course {
    /// The strip's columns on each side of the goal's, which is in both.
    pub left_of_goal: u64,
    pub right_of_goal: u64,
    pub ends_flat: bool,
    /// The tile itself, and its strip's tile in the goal's row.
    first: usize,
    last: usize,
}

impl Course {
    #[inline(always)]
    pub fn of(tile: usize, ground: &Ground) -> Self {
        let (goal, height) = (ground.goal, ground.height);
        let strip = |tile: usize| {
            if ground.is_wide() { (tile - BLOCK) / height } else { 0 }
        };
        let (here, there) = (strip(tile), strip(goal.tile()));
        let before_goal = goal.bit() - 1;
        let (left_of_goal, right_of_goal) = match here.cmp(&there) {
            Ordering::Less => (u64::MAX, 0),
            Ordering::Equal => (before_goal | goal.bit(), !before_goal),
            Ordering::Greater => (0, u64::MAX),
        };
        Self {
            left_of_goal,
            right_of_goal,
            ends_flat: goal.orientation() == 0,
            first: tile,
            last: goal.tile() + here * height - there * height,
        }
    }

    /// The tiles from the first, up or down to the goal's row.
    #[inline(always)]
    pub fn tiles(&self) -> impl Iterator<Item = usize> {
        let Self { first, last, .. } = *self;
        let onwards = if first < last { 1 } else { -1 };
        successors(Some(first), move |&tile| {
            (tile != last).then(|| tile.wrapping_add_signed(onwards))
        })
    }
}
