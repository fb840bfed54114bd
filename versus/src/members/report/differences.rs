//! What sets a slower solution apart from the fastest in its language.
//!
//! Across languages, or between solutions that tie, a difference explains nothing.

use judge::growth::Growth;
use judge::{Judged, SolutionId};
use locale::say;
use runner::Source;
use runner::source::uses::Aspect;

use super::{Report, growth};
use crate::members::standings::{Placing, Standings};
use crate::render::units;

/// Times or steps must part by so much to be worth a sentence.
const NOTABLE: f64 = 1.5;

/// Reading or printing less than this takes no time in any way.
const LONG_BYTES: usize = 100_000;

impl Report<'_> {
    /// A sentence for each solution that has one, from the slowest.
    pub fn differences<'g>(
        self,
        standings: &Standings,
        growth_of: impl Fn(SolutionId) -> Option<&'g Growth>,
    ) -> Vec<String> {
        let Standings { placings, workloads, .. } = standings;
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
            let work = growth_of(slow.id)
                .zip(growth_of(fast.id))
                .and_then(|(a, b)| work([a, b], sources[0]));
            let habits = aspects
                .clone()
                .filter_map(|(aspect, _)| habit(aspect, sources));
            let reasons = Some(Vec::from_iter(work.into_iter().chain(habits)))
                .filter(|all| !all.is_empty())?
                .join(" ");
            let (name, other) = (slow.solution.name(), fast.solution.name());
            let times = if ratio < 10.0 {
                format!("{ratio:.1}")
            } else {
                format!("{ratio:.0}")
            };
            Some(say!(
                "{name} takes {times} times as long as {other}. {reasons}",
                "{name}: {other}보다 {times}배 느립니다. {reasons}"
            ))
        });
        sentences.collect()
    }
}

/// The slower one's extra steps, if it has many.
fn work(both: [&Growth; 2], source: &Source) -> Option<String> {
    let [more, fewer] =
        [both[0].law.as_ref().ok()?, both[1].law.as_ref().ok()?]
            .map(|law| law.at_limits.total());
    if (more as f64) < NOTABLE * fewer as f64 {
        return None;
    }
    let ([more, fewer], [own, other]) =
        ([more, fewer].map(units::roughly), both.map(growth::in_big_o));
    let place = growth::place(both[0], source)
        .map(|place| say!("; {place}", ". {place}"))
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
