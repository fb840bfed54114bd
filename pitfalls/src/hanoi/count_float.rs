//! # The count printed through a float
//!
//! `pow` returns a double. C++'s `cout` shows six digits of one, Python and Java
//! add `.0`, and even printed in full it holds only 53 bits.

use problems::hanoi::Tower;
use problems::{About, Kind, Mistake, Text, Variant, Verdict, source};

use super::textbook::Steps;

pub struct SixDigits;

impl Steps for SixDigits {
    fn count(tower: Tower) -> String {
        let count = pow(tower) - 1.0;
        match format!("{count:.5e}").split_once('e') {
            Some((digits, power)) if count >= 1e6 => {
                format!("{}e+{power:0>2}", digits.trim_end_matches('0'))
            }
            _ => count.to_string(),
        }
    }
}

pub struct PointZero;

impl Steps for PointZero {
    fn count(tower: Tower) -> String {
        format!("{:?}", pow(tower) - 1.0).replace('e', "e+")
    }
}

pub struct Rounded;

impl Steps for Rounded {
    fn count(tower: Tower) -> String {
        format!("{:.0}", pow(tower) - 1.0)
    }
}

fn pow(tower: Tower) -> f64 {
    2f64.powi(tower.disks() as i32)
}

impl Variant for SixDigits {
    const ABOUT: About = About {
        name: "count-float",
        idea: Text {
            en: "The count is printed as a float, which turns into \
                 1.04858e+06 from seven digits on.",
            ko: "횟수를 실수형 그대로 출력해서, 일곱 자리부터 1.04858e+06처럼 \
                 나옵니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "20",
            fix: Text {
                en: "Keep it an integer: (1 << n) - 1, or a big integer if N \
                     can pass 30.",
                ko: "정수로 계산하세요. (1 << n) - 1을 쓰고, N이 30을 넘을 수 \
                     있으면 큰 정수를 쓰세요.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_float.rs"),
    };
}

impl Variant for PointZero {
    const ABOUT: About = About {
        name: "count-point-zero",
        idea: Text {
            en: "The count comes from pow as a float, and is printed as 7.0.",
            ko: "pow가 돌려준 실수를 그대로 출력해서 7.0처럼 나옵니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "1",
            fix: Text {
                en: "Keep it an integer: 2**n - 1 in Python, and (1 << n) - 1 \
                     or a BigInteger in Java.",
                ko: "정수로 계산하세요. Python은 2**n - 1, Java는 (1 << n) - 1 \
                     또는 BigInteger를 쓰세요.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_float.rs"),
    };
}

impl Variant for Rounded {
    const ABOUT: About = About {
        name: "count-rounded",
        idea: Text {
            en: "The count is worked out in a double, which loses the − 1 \
                 beyond 53 bits.",
            ko: "횟수를 double로 계산해서, 53비트를 넘으면 − 1이 반올림으로 \
                 사라집니다.",
        },
        kind: Kind::Pitfall(Mistake {
            verdict: Verdict::WrongAnswer,
            counterexample: "54",
            fix: Text {
                en: "Count in a big integer: BigInteger in Java, or an array \
                     of digits in C++.",
                ko: "큰 정수로 계산하세요. Java는 BigInteger, C++은 자릿수 \
                     배열을 쓰면 됩니다.",
            },
        }),
        time: "O(2^N)",
        space: "O(N)",
        source: source!("hanoi/count_float.rs"),
    };
}
