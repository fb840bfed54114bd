//! What was measured to differ between a slower solution and a faster one.

use judge::Judged;
use locale::say;
use runner::source::uses::Aspect;
use runner::{Counts, Source, Syntax};

use super::multiplier::multiplier;
use super::{approaches, growth, space};
use crate::members::approach::Feature;
use crate::members::costs::Costs;
use crate::members::hot_lines::heaviest;
use crate::render::units;

/// Times or steps must part by so much to be worth a sentence.
pub const NOTABLE: f64 = 1.5;

/// Each language counts its steps in its own way, so those must part by more.
const ACROSS_LANGUAGES: f64 = 8.0;

/// Allocations must part by so much, and come to so many bytes.
const NOTABLE_ALLOCATION: u64 = 3;
const MANY_BYTES: u64 = 100_000;

/// Reading or printing less than this takes no time in any way.
const LONG_BYTES: usize = 100_000;

/// The structures that may well save work, or cost some.
const WEIGHTY: [Feature; 4] =
    [Feature::Heap, Feature::HashTable, Feature::SearchTree, Feature::Sort];

pub struct Pair<'a> {
    pub costs: &'a Costs,
    /// The slower one first.
    pub judged: [&'a Judged; 2],
    pub is_function: bool,
}

/// Both solutions' steps on one input.
struct Steps<'a> {
    totals: [u64; 2],
    counts: [&'a Counts; 2],
    /// The input's sizes, unless they are the limits.
    sizes: Option<&'a str>,
}

impl Pair<'_> {
    /// `None` if nothing that was measured sets them apart.
    pub fn reasons(&self) -> Option<String> {
        let [slow, fast] = self.judged.map(|judged| judged.solution.source());
        let sources = [slow?, fast?];
        let mut reasons = Vec::from_iter(self.work(sources));
        if self.share_a_language() {
            if reasons.is_empty() {
                reasons.extend(allocation(self.costs, self.judged));
            }
            reasons.extend(self.habits(sources));
        }
        (!reasons.is_empty()).then(|| {
            reasons.extend(self.structures());
            reasons.join(" ")
        })
    }

    /// What can be said where no reason was found.
    pub fn no_reason(&self) -> String {
        let Some(Steps { totals, sizes, .. }) = self.steps() else {
            return say!(
                "Their steps could not be compared, so the reason is not known.",
                "연산 횟수를 비교하지 못해 이유는 알 수 없습니다."
            );
        };
        let ([own, other], size) = (totals.map(units::roughly), at(sizes));
        let steps = say!(
            "{size} it takes about {own} steps against {other}, which does not show a worse approach.",
            "{size} 연산은 약 {own} 번(빠른 쪽은 {other} 번)으로, 접근 방법이 더 나쁘다고 할 수는 없습니다."
        );
        Vec::from_iter([steps].into_iter().chain(self.startup())).join(" ")
    }

    fn share_a_language(&self) -> bool {
        let [slow, fast] = self.judged.map(|judged| judged.solution.syntax());
        slow == fast
    }

    /// At the limits if both have a formula, or else on the input that all were
    /// counted on.
    fn steps(&self) -> Option<Steps<'_>> {
        let ids = self.judged.map(|judged| judged.id);
        let projected = ids.map(|id| {
            let growth = self.costs.growth(id)?;
            Some((
                growth.law.as_ref().ok()?.at_limits.total(),
                heaviest(growth),
            ))
        });
        if let [Some((more, slow)), Some((fewer, fast))] = projected {
            let (totals, counts) = ([more, fewer], [slow, fast]);
            return Some(Steps { totals, counts, sizes: None });
        }
        let counts = [self.costs.counts(ids[0])?, self.costs.counts(ids[1])?];
        let alike =
            self.costs.alike.as_ref().filter(|alike| alike.is_telling)?;
        let sizes = Some(&*alike.sizes);
        Some(Steps { totals: counts.map(Counts::total), counts, sizes })
    }

    /// The slower one's extra steps, if it has many.
    fn work(&self, sources: [&Source; 2]) -> Option<String> {
        let Steps { totals, counts, sizes } = self.steps()?;
        let [slow, fast] =
            self.judged.map(|judged| self.costs.growth(judged.id));
        let leading = [slow, fast].map(|growth| growth?.leading());
        let grows_otherwise = sizes.is_none() && leading[0] != leading[1];
        let notable = match self.share_a_language() || grows_otherwise {
            true => NOTABLE,
            false => ACROSS_LANGUAGES,
        };
        if (totals[0] as f64) < notable * totals[1] as f64 {
            return None;
        }
        let place = multiplier(counts, sources)
            .map(|sentence| format!(". {sentence}"))
            .or_else(|| {
                let place = growth::place(slow?, sources[0])?;
                Some(say!("; {place}", ". {place}"))
            })
            .unwrap_or_default();
        let [more, fewer] = totals.map(units::roughly);
        if sizes.is_some() {
            let size = at(sizes);
            return Some(say!(
                "{size} it takes about {more} steps against {fewer}{place}.",
                "{size} 연산은 약 {more} 번입니다(빠른 쪽은 {fewer} 번){place}."
            ));
        }
        let [own, other] = [slow?, fast?].map(growth::in_big_o);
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

    /// How they read and print, where there is much of it. What a function's file
    /// reads and prints is only its author's own test.
    fn habits(&self, sources: [&Source; 2]) -> Vec<String> {
        let workloads = &self.costs.standings.workloads;
        let is_long = |aspect: &Aspect| {
            workloads.iter().any(|workload| match aspect {
                Aspect::Reading => workload.case.text.len() > LONG_BYTES,
                Aspect::Printing => workload.output_bytes > LONG_BYTES,
            })
        };
        [Aspect::Reading, Aspect::Printing]
            .into_iter()
            .filter(|aspect| !self.is_function && is_long(aspect))
            .filter_map(|aspect| habit(aspect, sources))
            .collect()
    }

    /// What each of them uses that the other does not. The slower one's structures
    /// are beside the point if most of its steps are its own statements.
    fn structures(&self) -> Option<String> {
        let [slow, fast] =
            self.judged.map(|judged| self.costs.approach(judged.id));
        let (slow, fast) = (&slow?.features, &fast?.features);
        let counts = self.steps()?.counts[0];
        let is_in_library = counts.in_statements() < counts.total() / 2;
        let only = |has: &[Feature], lacks: &[Feature]| {
            let is_its =
                |used: &&Feature| has.contains(used) && !lacks.contains(used);
            approaches::names(WEIGHTY.iter().filter(is_its))
        };
        let own = if is_in_library { only(slow, fast) } else { String::new() };
        let other = only(fast, slow);
        match (own.is_empty(), other.is_empty()) {
            (true, true) => None,
            (false, true) => Some(say!(
                "The faster one does without {own}.",
                "빠른 쪽이 쓰지 않는 것: {own}."
            )),
            (true, false) => Some(say!(
                "Only the faster one uses {other}.",
                "빠른 쪽만 쓰는 것: {other}."
            )),
            (false, false) => Some(say!(
                "It uses {own}, and the faster one {other}.",
                "쓰는 것이 다릅니다: {own}, 빠른 쪽은 {other}."
            )),
        }
    }

    /// What the slower one's language takes to start, if that is much of its time.
    fn startup(&self) -> Option<String> {
        let slow = self.judged[0];
        let startup = slow.outcome.ran()?.startup?.as_nanos() as f64;
        let whole = self.costs.placing(slow.id)?.slowest;
        let is_much = !self.is_function
            && !self.share_a_language()
            && 4.0 * startup >= whole.median_ns;
        let time = units::time(startup.min(whole.median_ns));
        is_much.then(|| {
            say!(
                "Even an empty program takes {time} in its language.",
                "이 언어는 빈 프로그램도 {time}가 걸립니다."
            )
        })
    }
}

/// How a sentence about steps begins.
fn at(sizes: Option<&str>) -> String {
    match sizes {
        Some(sizes) => say!("At {sizes}", "{sizes}일 때"),
        None => say!("At the limits", "최대 입력에서"),
    }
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
