//! The language of errors, notes and warnings. A process has only one.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

pub fn speak_korean() {
    IS_KOREAN.store(true, Relaxed);
}

pub fn is_korean() -> bool {
    IS_KOREAN.load(Relaxed)
}

/// Formats the English or the Korean message, with the same arguments.
#[macro_export]
macro_rules! tell {
    ($en:literal, $ko:literal $(, $argument:expr)* $(,)?) => {
        match $crate::speech::is_korean() {
            false => format!($en $(, $argument)*),
            true => format!($ko $(, $argument)*),
        }
    };
}
