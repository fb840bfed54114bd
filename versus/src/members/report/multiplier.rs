//! Finds the line that is to blame for a slower solution's extra steps.

use locale::say;
use runner::{Counts, Source};

use crate::members::profile::{Profile, Repetition};
use crate::render::{excerpt, units};

/// A loop or a line is worth naming if each of its runs takes so many steps.
const MANY_STEPS: u64 = 8;

/// The outermost line that multiplies the slower one's work.
pub fn multiplier(
    counts: [&Counts; 2],
    sources: [&Source; 2],
) -> Option<String> {
    let [slow, fast] =
        [0, 1].map(|side| Profile::new(sources[side], counts[side]));
    // In C++, the library's steps are on no line.
    let placed = counts[0].total() - counts[0].on_line(0);
    let is_most = |found: &Repetition| 2 * found.steps >= placed;
    let figures = |found: &Repetition| {
        (
            found.line,
            units::roughly(found.times),
            units::roughly(found.steps / found.times),
        )
    };
    let call = slow.repeated_call().filter(is_most);
    if let Some((own, other)) = call.as_ref().zip(fast.repeated_call())
        && own.times >= 2 * other.times
    {
        let ((line, times, _), (_, fewer, _)) = (figures(own), figures(&other));
        let (function, its) = (own.function?, other.function?);
        return Some(say!(
            "Line {line} calls {function} about {times} times, where the faster one calls {its} {fewer} times",
            "{line}번째 줄이 {function} 함수를 약 {times} 번 호출합니다(빠른 쪽의 {its} 함수는 {fewer} 번)"
        ));
    }
    let line = slow.busiest_line()?;
    let (steps, runs) =
        (counts[0].in_library(line), counts[0].runs(line).max(1));
    if 2 * steps >= counts[0].total() && steps / runs >= MANY_STEPS {
        let (times, each) =
            (units::roughly(runs), units::roughly(steps / runs));
        let code = excerpt(sources[0].line(line).trim(), 1);
        return Some(match runs {
            1 => say!(
                "Most are the library's, for line {line} ({code})",
                "대부분은 {line}번째 줄({code})이 부른 라이브러리의 연산입니다"
            ),
            _ => say!(
                "Line {line} ({code}) runs about {times} times, and the library takes about {each} steps for it each time",
                "{line}번째 줄({code})이 약 {times} 번 실행되고, 그때마다 라이브러리가 약 {each} 번 연산합니다"
            ),
        });
    }
    let outer = call.or_else(|| slow.heaviest_loop().filter(is_most));
    let outer =
        outer.filter(|found| found.steps / found.times >= MANY_STEPS)?;
    let (line, times, each) = figures(&outer);
    Some(match outer.function {
        Some(function) => say!(
            "Line {line} calls {function} about {times} times, with about {each} steps each time",
            "{line}번째 줄이 {function} 함수를 약 {times} 번 호출하고, 한 번에 약 {each} 번 연산합니다"
        ),
        None => say!(
            "The loop on line {line} turns about {times} times, with about {each} steps each time",
            "{line}번째 줄의 반복문이 약 {times} 번 돌고, 한 번에 약 {each} 번 연산합니다"
        ),
    })
}
