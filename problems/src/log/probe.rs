//! Watching a search.

use super::Pose;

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

/// Watches a search. `()` does not, and compiles to nothing.
///
/// A variant reports the goal and every pose on its way there, so that the
/// path can be rebuilt from the distances.
pub trait Probe {
    /// Reports one pose.
    #[inline]
    fn visit(&mut self, _pose: Pose, _distance: u32, _waiting: usize) {}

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
    fn visit_all(&mut self, _: impl Iterator<Item = (Pose, u32)>, _: usize) {}
}

impl<F: FnMut(Visit)> Probe for F {
    fn visit(&mut self, pose: Pose, distance: u32, waiting: usize) {
        self(Visit { pose, distance, waiting });
    }
}
