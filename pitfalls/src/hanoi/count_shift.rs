//! # The count from a shift that wraps
//!
//! In Java, and in practice in C++, a shift takes its distance modulo the width
//! of the integer. So `1 << 32` is 1.

use problems::hanoi::Tower;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct Int;

impl Steps for Int {
    fn count(tower: Tower) -> String {
        1i32.wrapping_shl(tower.disks()).wrapping_sub(1).to_string()
    }
}

pub struct Long;

impl Steps for Long {
    fn count(tower: Tower) -> String {
        1i64.wrapping_shl(tower.disks()).wrapping_sub(1).to_string()
    }
}

impl Variant for Int {
    const ABOUT: About = About {
        name: "count-32-bit-shift",
        idea: Text {
            en: "The count is (1 << n) - 1 in 32 bits, where the shift starts \
                 over at n = 32.",
            ko: "횟수를 32비트 정수의 (1 << n) - 1로 구해서, n = 32부터 \
                 시프트 횟수가 32로 나눈 나머지로 처리됩니다.",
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
        source: source!("hanoi/count_shift.rs"),
    };
}

impl Variant for Long {
    const ABOUT: About = About {
        name: "count-64-bit-shift",
        idea: Text {
            en: "The count is (1 << n) - 1 in 64 bits, where the shift starts \
                 over at n = 64.",
            ko: "횟수를 64비트 정수의 (1L << n) - 1로 구해서, n = 64부터 \
                 시프트 횟수가 64로 나눈 나머지로 처리됩니다.",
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
        source: source!("hanoi/count_shift.rs"),
    };
}
