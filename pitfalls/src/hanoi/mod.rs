//! Hanoi's pitfalls.

mod count_by_recursing;
mod count_float;
mod count_off_by_one;
mod count_overflow;
mod count_shift;
mod moves_past_twenty;
mod no_base_case;
mod textbook;
mod wrong_peg;

use problems::Entry;
use problems::hanoi::Hanoi;
use textbook::{Recursion, Steps};

/// Hanoi's pitfalls.
pub const HANOI: &[Entry<Hanoi>] = &[
    entry::<wrong_peg::WrongPeg>(),
    entry::<no_base_case::NoBaseCase>(),
    entry::<count_off_by_one::CountOffByOne>(),
    entry::<count_float::SixDigits>(),
    entry::<count_float::PointZero>(),
    entry::<count_float::Rounded>(),
    entry::<count_overflow::Int>(),
    entry::<count_overflow::Long>(),
    entry::<count_overflow::UnsignedLong>(),
    entry::<count_shift::Int>(),
    entry::<count_shift::Long>(),
    entry::<moves_past_twenty::MovesPastTwenty>(),
    entry::<count_by_recursing::CountByRecursing>(),
];

const fn entry<S: Steps>() -> Entry<Hanoi> {
    Entry::<Hanoi>::of::<Recursion<S>>()
}
