//! What a judge says of a solution.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    CompileError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    WrongAnswer,
    /// Other solutions print something else, and nobody is known to be right. Or
    /// it fails on an input that is not known to be legal.
    Disputed,
    /// It showed no fault, but none of its answers could be checked.
    Unchecked,
    Accepted,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            "CE",
            "TLE",
            "MLE",
            "OLE",
            "RE",
            "WA",
            "DISPUTED",
            "UNCHECKED",
            "AC",
        ];
        f.pad(names[*self as usize])
    }
}
