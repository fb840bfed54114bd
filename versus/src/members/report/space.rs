//! A solution's memory, and its author's claims, in words and JSON.

use std::collections::BTreeMap;

use judge::growth::{Growth, Space};
use locale::say;
use runner::Source;
use serde_json::{Value, json};

use crate::members::claims::{self, Claim, Finding, Resource};
use crate::members::hot_lines::busiest_line;
use crate::problem::translations;
use crate::render::units;

/// Less than this is not worth a word.
const NOTABLE_BYTES: u64 = 4096;

/// A smaller fixed part may be only buffers: C++'s streams take 120 KB.
const LARGE_FIXED_BYTES: u64 = 160 << 10;

fn has_large_fixed_part(space: &Space) -> bool {
    space.fixed_bytes >= LARGE_FIXED_BYTES.max(space.footprint.peak() / 10)
}

/// As a member would write it, with any large part that never changes.
pub fn in_big_o(growth: &Growth) -> String {
    let Some(space) = &growth.space else { return String::new() };
    match &space.formula {
        None => say!("cannot tell", "판단 불가"),
        Some(formula) if !has_large_fixed_part(space) => {
            format!("O({formula})")
        }
        Some(formula) => {
            format!("O({formula}) + {}", units::bytes(space.fixed_bytes))
        }
    }
}

/// The line with the most bytes, if they are a third of `whole` or more.
pub fn foremost(
    lines: &BTreeMap<usize, u64>,
    whole: u64,
    source: &Source,
) -> Option<(usize, u64)> {
    let (&line, &bytes) = lines.iter().max_by_key(|&(_, bytes)| bytes)?;
    let is_own = (1..=source.text.lines().count()).contains(&line);
    (is_own && whole >= NOTABLE_BYTES && 3 * bytes >= whole)
        .then_some((line, bytes))
}

fn holder(Space { footprint, .. }: &Space, source: &Source) -> Option<String> {
    if footprint.stack > footprint.heap {
        return Some(say!(
            "Most of it is the call stack.",
            "대부분은 호출 스택입니다."
        ));
    }
    let (line, _) = foremost(&footprint.held, footprint.peak(), source)?;
    Some(say!(
        "What line {line} makes holds the most.",
        "{line}번째 줄에서 만든 것이 가장 많이 차지합니다."
    ))
}

pub fn in_words(growth: &Growth, source: &Source) -> Option<String> {
    let space @ Space { footprint, .. } = growth.space.as_ref()?;
    let (formula, main) = (in_big_o(growth), &growth.letters[0].name);
    let (size, peak) =
        (units::count(space.size), units::bytes(footprint.peak()));
    let total = footprint.total_allocated();
    let allocator = foremost(&footprint.allocated, total, source);
    let sentences = [
        Some(say!(
            "Space: {formula}. It holds {peak} at once at {main} = {size}.",
            "공간복잡도: {formula}. {main} = {size}에서 한 번에 최대 {peak}를 씁니다."
        )),
        has_large_fixed_part(space).then(|| {
            let fixed = units::bytes(space.fixed_bytes);
            say!(
                "It takes {fixed} even on a small input.",
                "작은 입력에서도 {fixed}를 씁니다."
            )
        }),
        holder(space, source).filter(|_| footprint.peak() >= NOTABLE_BYTES),
        space.is_result.then(|| {
            say!(
                "Its result alone grows that fast.",
                "반환값만으로도 그만큼 늘어납니다."
            )
        }),
        allocator.map(|(line, bytes)| {
            let [bytes, total] = [bytes, total].map(units::bytes);
            say!(
                "Line {line} allocates the most: {bytes} of {total} in all.",
                "할당은 {line}번째 줄이 가장 많습니다(전체 {total} 중 {bytes})."
            )
        }),
    ];
    Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
}

/// A sentence for each claim, with its finding.
pub fn claims_in_words(
    growth: &Growth,
    source: &Source,
) -> Vec<(Finding, String)> {
    let sentences =
        [Resource::Time, Resource::Space].into_iter().filter_map(|resource| {
            let Claim { text, line, finding } =
                claims::find(source, growth, resource)?;
            let claim = match resource {
                Resource::Time => say!(
                    "Line {line} claims {text} time",
                    "{line}번째 줄의 시간복잡도 {text}"
                ),
                Resource::Space => say!(
                    "Line {line} claims {text} space",
                    "{line}번째 줄의 공간복잡도 {text}"
                ),
            };
            let sentence = match finding {
                Finding::Agrees => say!(
                    "{claim}, which agrees.",
                    "{claim}: 측정과 일치합니다."
                ),
                Finding::NotReached => say!(
                    "{claim}, which was not reached on these inputs.",
                    "{claim}: 이 입력들에서는 그만큼 들지 않았습니다."
                ),
                Finding::Unknown => say!(
                    "{claim}, which could not be checked.",
                    "{claim}: 확인하지 못했습니다."
                ),
                Finding::Contradicted => {
                    contradiction(&claim, growth, source, resource)?
                }
            };
            Some((finding, sentence))
        });
    sentences.collect()
}

fn contradiction(
    claim: &str,
    growth: &Growth,
    source: &Source,
    resource: Resource,
) -> Option<String> {
    let (formula, shape, place) = match resource {
        Resource::Time => {
            let place = busiest_line(growth, source).map(|line| {
                say!(
                    "The busiest line is {line}.",
                    "{line}번째 줄의 연산이 가장 많습니다."
                )
            });
            (&growth.law.as_ref().ok()?.formula, growth.shape, place)
        }
        Resource::Space => {
            let space = growth.space.as_ref()?;
            (space.formula.as_ref()?, space.shape, holder(space, source))
        }
    };
    let (shape, place) = (translations::word(shape), place.unwrap_or_default());
    let sentence = say!(
        "{claim}, but O({formula}) was measured (input: {shape}). {place}",
        "{claim}: 측정값은 O({formula})입니다(입력: {shape}). {place}"
    );
    Some(sentence.trim_end().into())
}

pub fn formula_json(growth: Option<&Growth>) -> Value {
    json!(growth.and_then(|growth| Some(
        growth.space.as_ref()?.formula.as_ref()?.to_string()
    )))
}

pub fn memory_json(growth: &Growth, source: &Source) -> Option<Value> {
    let Space { size, footprint, fixed_bytes, is_result, .. } =
        growth.space.as_ref()?;
    let line =
        |lines, whole| foremost(lines, whole, source).map(|(line, _)| line);
    Some(json!({
        "n": size,
        "peak_bytes": footprint.peak(),
        "stack_bytes": footprint.stack,
        "fixed_bytes": fixed_bytes,
        "allocated_bytes": footprint.total_allocated(),
        "holding_line": line(&footprint.held, footprint.peak()).filter(|_| footprint.stack <= footprint.heap),
        "allocating_line": line(&footprint.allocated, footprint.total_allocated()),
        "is_result": is_result,
    }))
}

pub fn claims_json(measured: Option<(&Growth, &Source)>) -> Value {
    let [time, space] = [Resource::Time, Resource::Space].map(|resource| {
        let (growth, source) = measured?;
        let Claim { text, line, finding } =
            claims::find(source, growth, resource)?;
        let holds = match finding {
            Finding::Agrees => Some(true),
            Finding::Contradicted => Some(false),
            Finding::NotReached | Finding::Unknown => None,
        };
        Some(json!({ "text": text, "line": line, "holds": holds }))
    });
    json!({ "time": time, "space": space })
}
