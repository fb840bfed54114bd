//! Tests of the real binary, one module for each command.

mod compare;
mod run;
mod solve;
