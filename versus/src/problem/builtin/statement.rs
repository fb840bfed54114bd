//! The problems as a judge sets them.

use std::ops::RangeInclusive;

use locale::Text;

/// A problem with its limits.
pub struct Statement {
    pub name: &'static str,
    pub title: Text,
    pub site: Text,
    pub number: u32,
    /// Besides its number, words that give its solutions away.
    pub clues: &'static [&'static str],
    /// Words in a path that do so only if the code quotes all the `letters`.
    pub weak_clues: &'static [&'static str],
    pub letters: &'static str,
    /// What N may be.
    pub sizes: RangeInclusive<usize>,
    pub seconds: u64,
    pub megabytes: u64,
}

const BAEKJOON: Text = Text { en: "Baekjoon", ko: "백준" };

pub static STATEMENTS: [Statement; 3] = [
    Statement {
        name: "hanoi",
        title: Text {
            en: "The Tower of Hanoi", ko: "하노이 탑 이동 순서"
        },
        site: BAEKJOON,
        number: 11729,
        clues: &["hanoi", "하노이"],
        weak_clues: &[],
        letters: "",
        sizes: 1..=20,
        seconds: 1,
        megabytes: 256,
    },
    Statement {
        name: "hanoi-big",
        title: Text {
            en: "The Tower of Hanoi, to 100 disks", ko: "하노이 탑"
        },
        site: BAEKJOON,
        number: 1914,
        clues: &[],
        weak_clues: &[],
        letters: "",
        sizes: 1..=100,
        seconds: 6,
        megabytes: 128,
    },
    Statement {
        name: "log",
        title: Text { en: "Moving a log", ko: "통나무 옮기기" },
        site: BAEKJOON,
        number: 1938,
        clues: &["통나무옮기기"],
        weak_clues: &["log", "통나무"],
        letters: "BE",
        sizes: 4..=50,
        seconds: 2,
        megabytes: 128,
    },
];
