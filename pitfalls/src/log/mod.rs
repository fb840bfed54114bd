//! The log's pitfalls.

mod brute_force;
mod depth_first;
mod goal_without_orientation;
mod last_cell_as_centre;
mod minus_one;
mod orientation_from_neighbour;
mod row_zero_as_unset;
mod slide_centre_only;
mod slide_two_cells;
mod textbook;
mod turn_end_cells;
mod turn_ignores_border;
mod turn_swept_corners;
mod turn_tilde;
mod visited_without_orientation;

use problems::Entry;
use problems::log::Log;
use textbook::{Search, Steps};

/// The log's pitfalls.
pub const LOG: &[Entry<Log>] = &[
    entry::<turn_end_cells::TurnEndCells>(),
    entry::<turn_swept_corners::Clockwise>(),
    entry::<turn_swept_corners::Anticlockwise>(),
    entry::<turn_swept_corners::EitherWay>(),
    entry::<turn_ignores_border::TurnIgnoresBorder>(),
    entry::<turn_tilde::TurnTilde>(),
    entry::<slide_centre_only::SlideCentreOnly>(),
    entry::<slide_two_cells::SkipsMiddle>(),
    entry::<slide_two_cells::SkipsLast>(),
    entry::<visited_without_orientation::VisitedWithoutOrientation>(),
    entry::<goal_without_orientation::GoalWithoutOrientation>(),
    entry::<last_cell_as_centre::LastCellAsCentre>(),
    entry::<orientation_from_neighbour::OrientationFromNeighbour>(),
    entry::<row_zero_as_unset::RowZeroAsUnset>(),
    entry::<depth_first::DepthFirst>(),
    entry::<minus_one::MinusOne>(),
    entry::<brute_force::BruteForce>(),
];

const fn entry<S: Steps>() -> Entry<Log> {
    Entry::<Log>::of::<Search<S>>()
}
