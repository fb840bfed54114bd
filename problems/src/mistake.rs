//! How a solution can fail.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use crate::Text;

/// What a judge says of a solution. If several apply, the least counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// CE: it does not compile.
    CompileError,
    /// TLE: it runs too long.
    TimeLimit,
    /// MLE: it takes too much memory.
    MemoryLimit,
    /// OLE: it prints far too much.
    OutputLimit,
    /// RE: it crashes.
    RuntimeError,
    /// WA: it prints something else.
    WrongAnswer,
    /// AC: it is right.
    Accepted,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["CE", "TLE", "MLE", "OLE", "RE", "WA", "AC"][*self as usize])
    }
}

/// What a deliberately wrong variant declares. Its card's idea is the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How it fails on the counter-example.
    pub verdict: Verdict,
    /// A smallest input that it fails on.
    pub counterexample: &'static str,
    /// How to put it right.
    pub fix: Text,
}

/// Why a pitfall gave up, where the real mistake would crash or hang.
///
/// It travels by unwinding, as the crash that it stands for would. So the
/// correct variants, which never stop, carry no `Result` for its sake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason().en)]
#[non_exhaustive]
pub enum Stop {
    /// It would run for far too long.
    OutOfTime,
    /// It would recurse until the stack is full.
    StackOverflow,
    /// It would index outside an array.
    OutOfBounds,
}

impl Stop {
    /// Leaves the variant for the nearest [`Self::catch`].
    pub fn raise(self) -> ! {
        panic::resume_unwind(Box::new(self))
    }

    /// Runs something that may be a pitfall.
    pub fn catch<T>(run: impl FnOnce() -> T) -> Result<T, Self> {
        panic::catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
            *payload.downcast().unwrap_or_else(|bug| panic::resume_unwind(bug))
        })
    }

    /// What a judge would have said.
    pub const fn verdict(self) -> Verdict {
        match self {
            Self::OutOfTime => Verdict::TimeLimit,
            Self::StackOverflow | Self::OutOfBounds => Verdict::RuntimeError,
        }
    }

    /// What happened, in words.
    pub const fn reason(self) -> Text {
        match self {
            Self::OutOfTime => Text {
                en: "It ran past its budget of steps, and would go on and on.",
                ko: "정해 둔 연산 횟수를 넘겨 중단했습니다. 그대로 두면 끝나지 않습니다.",
            },
            Self::StackOverflow => Text {
                en: "Its calls go ever deeper, and would overflow the stack.",
                ko: "재귀가 끝없이 깊어져 중단했습니다. 그대로 두면 스택이 넘칩니다.",
            },
            Self::OutOfBounds => Text {
                en: "Its next step would crash on an index out of bounds.",
                ko: "바로 다음 단계에서 배열 범위를 벗어나 비정상 종료합니다.",
            },
        }
    }
}
