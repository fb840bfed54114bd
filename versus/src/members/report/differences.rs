//! What sets a slower solution apart from the fastest in its language.
//!
//! Between solutions that tie, a difference explains nothing. Across languages only
//! their growth does.

use judge::Judged;
use judge::growth::Growth;
use locale::say;
use runner::source::uses::Aspect;
use runner::{Source, Syntax};

use super::{Report, growth, space};
use crate::members::claims::Finding;
use crate::members::costs::Costs;
use crate::members::hot_lines::heaviest;
use crate::members::profile::{Profile, Repetition};
use crate::members::standings::{Placing, Standings};
use crate::problem::translations;
use crate::render::units;

/// Times or steps must part by so much to be worth a sentence.
const NOTABLE: f64 = 1.5;

/// Each language counts its steps in its own way, so those must part by more.
const ACROSS_LANGUAGES: u64 = 8;

/// Allocations must part by so much, and come to so many bytes.
const NOTABLE_ALLOCATION: u64 = 3;
const MANY_BYTES: u64 = 100_000;

/// A loop or a line is worth naming if each of its runs takes so many steps.
const MANY_STEPS: u64 = 8;

/// Reading or printing less than this takes no time in any way.
const LONG_BYTES: usize = 100_000;

impl Report<'_> {
    /// Where the order changes, why some are slower, and whose claim is false.
    pub fn differences(self, costs: &Costs) -> Vec<String> {
        let claims = costs.standings.placings.iter().filter_map(|placing| {
            let solution = &self.judged(placing).solution;
            let claims = space::claims_in_words(
                costs.growth(placing.id)?,
                solution.source()?,
            );
            let denied = claims
                .into_iter()
                .filter(|&(finding, _)| finding == Finding::Contradicted);
            let text =
                denied.map(|(_, text)| text).reduce(|a, b| a + " " + &b)?;
            Some(format!("{}: {text}", solution.name()))
        });
        self.reversal(&costs.standings)
            .into_iter()
            .chain(self.across_languages(costs))
            .chain(self.reasons(costs))
            .chain(claims)
            .collect()
    }

    /// The two solutions in one language whose order depends most on the input.
    fn reversal(self, standings: &Standings) -> Option<String> {
        let Standings { placings, workloads, .. } = standings;
        let syntax = |placing: &Placing| self.judged(placing).solution.syntax();
        let pairs =
            placings.iter().flat_map(|a| placings.iter().map(move |b| (a, b)));
        let reversals = pairs
            .filter(|(a, b)| syntax(a) == syntax(b))
            .filter_map(|(a, b)| {
                let lead = |input: usize| {
                    b.timings[input].median_ns / a.timings[input].median_ns
                };
                let order =
                    |x: &usize, y: &usize| lead(*x).total_cmp(&lead(*y));
                let (best, worst) = (
                    (0..workloads.len()).max_by(order)?,
                    (0..workloads.len()).min_by(order)?,
                );
                let is_reversed =
                    lead(worst) < 1.0 && standings.are_apart(a, b, worst);
                let is_level =
                    !standings.are_apart(a, b, worst) && lead(worst) < NOTABLE;
                (standings.are_apart(a, b, best)
                    && lead(best) >= NOTABLE * lead(worst).max(1.0)
                    && (is_reversed || is_level))
                    .then(|| {
                        (
                            lead(best) / lead(worst),
                            [a, b],
                            [best, worst],
                            lead(best),
                            is_reversed,
                        )
                    })
            });
        let (_, pair, inputs, lead, is_reversed) =
            reversals.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let [one, other] =
            pair.map(|placing| self.judged(placing).solution.name());
        let [here, there] =
            inputs.map(|input| translations::word(&workloads[input].name));
        let (lead, elsewhere) = (
            times(lead),
            match is_reversed {
                true => {
                    say!("{other} is the faster", "{other} 쪽이 더 빠릅니다")
                }
                false => say!("they tie", "차이가 없습니다"),
            },
        );
        Some(say!(
            "The order depends on the input. On “{here}”, {one} is {lead} times as fast as {other}; on “{there}”, {elsewhere}.",
            "입력에 따라 순서가 달라집니다. “{here}” 입력에서는 {one} 쪽이 {other}보다 {lead}배 빠르고, “{there}” 입력에서는 {elsewhere}."
        ))
    }

    /// The slowest beside the fastest, if none in its own language is faster.
    fn across_languages(self, costs: &Costs) -> Option<String> {
        let placings = &costs.standings.placings;
        let syntax = |placing: &Placing| self.judged(placing).solution.syntax();
        let (fast, slow) = (placings.first()?, placings.last()?);
        let rival = placings.iter().find(|it| syntax(it) == syntax(slow))?;
        if rival.place < slow.place || slow.ratio < NOTABLE || slow.place == 1 {
            return None;
        }
        let growths = [costs.growth(slow.id)?, costs.growth(fast.id)?];
        let [own, other] =
            [slow, fast].map(|placing| &self.judged(placing).solution);
        let laws =
            [growths[0].law.as_ref().ok()?, growths[1].law.as_ref().ok()?];
        let [more, fewer] = laws.map(|law| law.at_limits.total());
        let reason = if more / ACROSS_LANGUAGES > fewer {
            work(growths, [own.source()?, other.source()?])?
        } else {
            let [more, fewer] = [more, fewer].map(units::roughly);
            say!(
                "Its steps, about {more} against {fewer}, do not show a worse approach.",
                "연산은 약 {more} 번(빠른 쪽은 {fewer} 번)으로, 접근 방법이 더 나쁘다고 할 수는 없습니다."
            )
        };
        let (name, other, times) =
            (own.name(), other.name(), times(slow.ratio));
        Some(say!(
            "{name} takes {times} times as long as {other}, which is in another language. {reason}",
            "{name}: 다른 언어로 쓴 {other}보다 {times}배 느립니다. {reason}"
        ))
    }

    /// A sentence for each solution that has one, from the slowest.
    fn reasons(self, costs: &Costs) -> Vec<String> {
        let Standings { placings, workloads, .. } = &costs.standings;
        let syntax = |placing: &Placing| self.judged(placing).solution.syntax();
        let is_long = [
            workloads
                .iter()
                .any(|workload| workload.case.text.len() > LONG_BYTES),
            workloads.iter().any(|workload| workload.output_bytes > LONG_BYTES),
        ];
        // What a function's file reads and prints is only its author's own test.
        let aspects =
            [Aspect::Reading, Aspect::Printing].into_iter().zip(is_long);
        let aspects = aspects.filter(|&(_, is_long)| {
            is_long && self.problem.function().is_none()
        });
        let sentences = placings.iter().rev().filter_map(|slow| {
            let fast =
                placings.iter().find(|fast| syntax(fast) == syntax(slow))?;
            let ratio = Some(slow.ratio / fast.ratio)
                .filter(|&ratio| ratio >= NOTABLE && slow.place > fast.place)?;
            let [slow, fast]: [&Judged; 2] =
                [slow, fast].map(|placing| self.judged(placing));
            let sources = [slow.solution.source()?, fast.solution.source()?];
            let growths = costs.growth(slow.id).zip(costs.growth(fast.id));
            let work = growths
                .and_then(|(a, b)| work([a, b], sources))
                .or_else(|| allocation(costs, [slow, fast]));
            let habits = aspects
                .clone()
                .filter_map(|(aspect, _)| habit(aspect, sources));
            let reasons = Some(Vec::from_iter(work.into_iter().chain(habits)))
                .filter(|all| !all.is_empty())?
                .join(" ");
            let (name, other) = (slow.solution.name(), fast.solution.name());
            let times = times(ratio);
            Some(say!(
                "{name} takes {times} times as long as {other}. {reasons}",
                "{name}: {other}보다 {times}배 느립니다. {reasons}"
            ))
        });
        sentences.collect()
    }
}

fn times(ratio: f64) -> String {
    if ratio < 10.0 { format!("{ratio:.1}") } else { format!("{ratio:.0}") }
}

/// The slower one's extra steps, if it has many.
fn work(both: [&Growth; 2], sources: [&Source; 2]) -> Option<String> {
    let [more, fewer] =
        [both[0].law.as_ref().ok()?, both[1].law.as_ref().ok()?]
            .map(|law| law.at_limits.total());
    if (more as f64) < NOTABLE * fewer as f64 {
        return None;
    }
    let ([more, fewer], [own, other]) =
        ([more, fewer].map(units::roughly), both.map(growth::in_big_o));
    let place = multiplier(both, sources)
        .map(|sentence| format!(". {sentence}"))
        .or_else(|| {
            growth::place(both[0], sources[0])
                .map(|place| say!("; {place}", ". {place}"))
        })
        .unwrap_or_default();
    Some(match own == other {
        true => say!(
            "Its complexity is the same, but it takes about {more} steps against {fewer}{place}.",
            "시간복잡도는 같지만 연산이 약 {more} 번으로 더 많습니다(빠른 쪽은 {fewer} 번){place}."
        ),
        false => say!(
            "It is {own} against {other}, and takes about {more} steps against {fewer}{place}.",
            "시간복잡도는 {own}, 연산은 약 {more} 번입니다(빠른 쪽은 {other}, {fewer} 번){place}."
        ),
    })
}

/// The outermost line that multiplies the slower one's work.
fn multiplier(both: [&Growth; 2], sources: [&Source; 2]) -> Option<String> {
    let counts = both.map(heaviest);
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
        let code = crate::render::excerpt(sources[0].line(line).trim(), 1);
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

/// How much more the slower one allocates, on the input that all were counted on.
fn allocation(costs: &Costs, both: [&Judged; 2]) -> Option<String> {
    let [own, other] =
        [costs.footprint(both[0].id)?, costs.footprint(both[1].id)?];
    let totals = [own, other].map(|footprint| footprint.total_allocated());
    if totals[0] < MANY_BYTES.max(NOTABLE_ALLOCATION * totals[1]) {
        return None;
    }
    let (source, sizes) =
        (both[0].solution.source()?, &costs.alike.as_ref()?.sizes);
    let place =
        space::foremost(&own.allocated, totals[0], source).map(|(line, _)| {
            say!(
                " Line {line} allocates the most.",
                " {line}번째 줄의 할당이 가장 많습니다."
            )
        });
    let boxing = boxing(source)
        .filter(|_| both[1].solution.source().and_then(boxing).is_none())
        .map(|line| {
            say!(
                " Only it keeps numbers as objects (line {line}).",
                " 이 풀이만 수를 객체로 담습니다({line}번째 줄)."
            )
        });
    let ([more, less], [place, boxing]) = (
        totals.map(units::bytes),
        [place, boxing].map(Option::unwrap_or_default),
    );
    Some(say!(
        "At {sizes} it allocates {more} against {less}.{place}{boxing}",
        "{sizes}일 때 {more}를 할당합니다(빠른 쪽은 {less}).{place}{boxing}"
    ))
}

/// The first line on which Java has a collection or an array of boxed numbers.
fn boxing(source: &Source) -> Option<usize> {
    let code = source.code();
    let mut pairs =
        code.windows(2).filter(|_| source.syntax == Some(Syntax::Java));
    let found = pairs.find(|pair| {
        matches!(pair[0].text, "Integer" | "Long" | "Double")
            && matches!(pair[1].text, ">" | "," | "[")
    });
    found.map(|pair| pair[0].line)
}

/// How the two read or print, if both ways are known and they have nothing in common.
fn habit(aspect: Aspect, sources: [&Source; 2]) -> Option<String> {
    let [own, other] = sources.map(|source| aspect.uses(source));
    let (([(own, line)], [(other, _), ..]), false) = (
        (&own[..], &other[..]),
        other.iter().any(|a| own.iter().any(|b| a.0 == b.0)),
    ) else {
        return None;
    };
    Some(match aspect {
        Aspect::Reading => say!(
            "It reads with {own} (line {line}), and the faster one with {other}.",
            "입력 방법이 다릅니다: {own}({line}번째 줄), 빠른 쪽은 {other}."
        ),
        Aspect::Printing => say!(
            "It prints with {own} (line {line}), and the faster one with {other}.",
            "출력 방법이 다릅니다: {own}({line}번째 줄), 빠른 쪽은 {other}."
        ),
    })
}
