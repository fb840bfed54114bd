//! The problems as a judge sets them.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use problems::Text;

use super::Cases;
use crate::cli::ProblemName;

/// A problem with its limits.
#[derive(Clone)]
pub struct Statement {
    pub name: &'static str,
    pub problem: ProblemName,
    pub title: Text,
    pub site: Text,
    pub number: u32,
    /// Besides its number, words that give its solutions away.
    pub clues: &'static [&'static str],
    /// What N may be.
    pub sizes: RangeInclusive<usize>,
    pub seconds: u64,
    pub megabytes: u64,
}

const BAEKJOON: Text = Text { en: "Baekjoon", ko: "백준" };

static STATEMENTS: [Statement; 3] = [
    Statement {
        name: "hanoi",
        problem: ProblemName::Hanoi,
        title: Text {
            en: "The Tower of Hanoi", ko: "하노이 탑 이동 순서"
        },
        site: BAEKJOON,
        number: 11729,
        clues: &["hanoi", "하노이"],
        sizes: 1..=20,
        seconds: 1,
        megabytes: 256,
    },
    Statement {
        name: "hanoi-big",
        problem: ProblemName::Hanoi,
        title: Text {
            en: "The Tower of Hanoi, to 100 disks", ko: "하노이 탑"
        },
        site: BAEKJOON,
        number: 1914,
        clues: &[],
        sizes: 1..=100,
        seconds: 6,
        megabytes: 128,
    },
    Statement {
        name: "log",
        problem: ProblemName::Log,
        title: Text { en: "Moving a log", ko: "통나무 옮기기" },
        site: BAEKJOON,
        number: 1938,
        clues: &["log", "통나무", "'b'", "\"b\""],
        sizes: 4..=50,
        seconds: 2,
        megabytes: 128,
    },
];

impl Statement {
    pub fn allows<P: Cases>(&self, input: &P::Input) -> bool {
        self.sizes.contains(&P::weight(input).0)
    }
}

impl ValueEnum for Statement {
    fn value_variants<'a>() -> &'a [Self] {
        &STATEMENTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let Self { sizes, seconds, megabytes, .. } = self;
        let (least, most) = (sizes.start(), sizes.end());
        let help =
            format!("N from {least} to {most}; {seconds} s, {megabytes} MB");
        Some(PossibleValue::new(self.name).help(help))
    }
}
