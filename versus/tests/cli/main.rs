//! Tests of the real binary, a module for each command.

mod approaches;
mod arrows;
mod audit;
mod causes;
mod compare;
mod costs;
mod described;
mod diff;
mod docs;
mod fix;
mod folders;
mod functions;
mod growth;
mod judge;
mod leetcode;
mod members;
mod outputs;
mod pages;
mod pitfalls;
#[cfg(target_os = "linux")]
mod play;
mod review;
mod run;
#[cfg(target_os = "linux")]
mod sandbox;
mod saved;
mod search;
mod show;
mod solve;
mod suites;
mod tools;
mod truthful;
