//! Watching a search.

use super::Pose;
use crate::Text;

/// A search has settled how far a pose is from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The pose.
    pub pose: Pose,
    /// The moves that it takes to get there.
    pub distance: u32,
    /// How much work is in the queue, this included.
    pub waiting: usize,
}

/// What a search keeps in its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Single poses.
    Poses,
    /// Pieces of a row, 64 columns wide.
    Tiles,
    /// Eight tiles, one above another.
    Blocks,
}

impl Unit {
    /// Its name; the English one is for JSON too.
    pub const fn name(self) -> Text {
        match self {
            Self::Poses => Text { en: "poses", ko: "상태" },
            Self::Tiles => Text { en: "tiles", ko: "타일" },
            Self::Blocks => Text { en: "blocks", ko: "블록" },
        }
    }
}

/// Watches a search. `()` does not, and compiles to nothing.
///
/// A variant reports the goal and every pose on its way there, so that the
/// path can be rebuilt from the distances.
pub trait Probe {
    /// Reports one pose.
    #[inline]
    fn visit(&mut self, _pose: Pose, _distance: u32, _waiting: usize) {}

    /// Whether it needs the way, and all that the log can reach if there is
    /// none. If not, a variant may report any pose with any distance.
    #[inline]
    fn draws(&self) -> bool {
        true
    }

    /// Says what `waiting` counts from here on. At first it is poses.
    #[inline]
    fn queues(&mut self, _unit: Unit) {}

    /// Reports many poses, each with its distance. The iterator is run only
    /// if somebody is watching.
    #[inline]
    fn visit_all(
        &mut self,
        poses: impl Iterator<Item = (Pose, u32)>,
        waiting: usize,
    ) {
        for (pose, distance) in poses {
            self.visit(pose, distance, waiting);
        }
    }
}

impl Probe for () {
    #[inline]
    fn draws(&self) -> bool {
        false
    }

    #[inline]
    fn visit_all(&mut self, _: impl Iterator<Item = (Pose, u32)>, _: usize) {}
}

impl<F: FnMut(Visit)> Probe for F {
    fn visit(&mut self, pose: Pose, distance: u32, waiting: usize) {
        self(Visit { pose, distance, waiting });
    }
}
