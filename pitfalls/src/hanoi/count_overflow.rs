//! # The count overflows
//!
//! Doubling and adding one fills the integer with ones, and there it stays: at
//! −1 if it has a sign, and at its largest value if not.

use problems::hanoi::Tower;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct Int;

impl Steps for Int {
    fn count(tower: Tower) -> String {
        (ones(tower) as i32).to_string()
    }
}

pub struct Long;

impl Steps for Long {
    fn count(tower: Tower) -> String {
        (ones(tower) as i64).to_string()
    }
}

pub struct UnsignedLong;

impl Steps for UnsignedLong {
    fn count(tower: Tower) -> String {
        ones(tower).to_string()
    }
}

fn ones(tower: Tower) -> u64 {
    (0..tower.disks()).fold(0, |count, _| count.wrapping_mul(2) + 1)
}

impl Variant for Int {
    const ABOUT: About = About {
        name: "count-32-bits",
        idea: Text {
            en: "The count is kept in a 32-bit integer, which overflows.",
            ko: "횟수를 32비트 정수에 담아서 오버플로가 납니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "32",
            fix: Text {
                en: "Count in a big integer: BigInteger in Java, or an array \
                     of digits in C++.",
                ko: "큰 정수로 계산하세요. Java는 BigInteger, C++은 자릿수 \
                     배열을 쓰면 됩니다.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_overflow.rs"),
    };
}

impl Variant for Long {
    const ABOUT: About = About {
        name: "count-64-bits",
        idea: Text {
            en: "The count is kept in a 64-bit integer, which overflows.",
            ko: "횟수를 64비트 정수에 담아서 오버플로가 납니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "64",
            fix: Text {
                en: "Count in a big integer: BigInteger in Java, or an array \
                     of digits in C++.",
                ko: "큰 정수로 계산하세요. Java는 BigInteger, C++은 자릿수 \
                     배열을 쓰면 됩니다.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_overflow.rs"),
    };
}

impl Variant for UnsignedLong {
    const ABOUT: About = About {
        name: "count-unsigned-64-bits",
        idea: Text {
            en: "The count is kept in an unsigned 64-bit integer, which \
                 overflows.",
            ko: "횟수를 부호 없는 64비트 정수에 담아서 오버플로가 납니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "65",
            fix: Text {
                en: "Count in a big integer: BigInteger in Java, or an array \
                     of digits in C++.",
                ko: "큰 정수로 계산하세요. Java는 BigInteger, C++은 자릿수 \
                     배열을 쓰면 됩니다.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_overflow.rs"),
    };
}
