//! Every source, highlighted. The script sets any two of them side by side, as
//! `versus diff` aligns them.

use locale::say;
use maud::{Markup, html};
use runner::Counts;
use runner::source::{Kind, Source};
use serde_json::{Map, Value, json};

use crate::code::{
    Hunk, align, are_comparable, companion_name, embedded, highlight,
    not_aligned, reordering,
};
use crate::problem::translations;
use crate::render::units;
use crate::review::{Chapter, Room};
use crate::terminal::harmless;

/// Aligning every pair of more sources than this would take too long.
const MOST_ALIGNED: usize = 14;
const MOST_ALIGNED_BYTES: usize = 12_000;

struct Listing<'a> {
    source: Source,
    /// What a card's link calls it.
    key: Option<String>,
    counts: Option<&'a Counts>,
    is_accepted: bool,
    /// What it is, where its name does not say.
    gist: Option<String>,
}

impl Listing<'_> {
    fn ours(name: &str, source: problems::Source) -> Self {
        let source = Source { name: name.into(), ..embedded(source) };
        Self { source, key: None, counts: None, is_accepted: false, gist: None }
    }
}

/// The sources, in the groups within which they are aligned.
fn groups(chapter: &Chapter, room: Room) -> [(String, Vec<Listing<'_>>); 3] {
    let members = chapter.members.iter().take(room.sections).enumerate();
    let theirs = members.clone().filter_map(|(at, it)| {
        Some(Listing {
            source: it.source(room)?.clone(),
            key: Some(format!("member-{at}")),
            counts: it.counts.as_ref(),
            is_accepted: it.has_passed(),
            gist: None,
        })
    });
    let approaches = chapter.variants.iter().flat_map(|it| &it.approaches);
    let mut ours = Vec::from_iter(approaches.clone().map(|it| it.about));
    for pitfall in members.filter_map(|it| it.1.pitfall) {
        if ours.iter().all(|about| about.name != pitfall.name) {
            ours.push(pitfall);
        }
    }
    let companions = approaches.flat_map(|it| it.companions);
    [
        (say!("Members", "스터디원 풀이"), theirs.collect()),
        (
            say!("Built-in variants", "내장 풀이"),
            ours.iter()
                .map(|about| Listing {
                    gist: Some(translations::gist(about)),
                    ..Listing::ours(about.name, about.source)
                })
                .collect(),
        ),
        (
            say!("Their companion files", "함께 볼 파일"),
            companions
                .map(|it| Listing::ours(companion_name(it), *it))
                .collect(),
        ),
    ]
}

pub fn sources(chapter: &Chapter, room: Room) -> Markup {
    let groups = groups(chapter, room);
    let (mut pairs, mut first) = (Map::new(), 0);
    for (_, group) in &groups {
        let places = || {
            (first..)
                .zip(group)
                .take(MOST_ALIGNED)
                .filter(|it| it.1.source.text.len() <= MOST_ALIGNED_BYTES)
        };
        for ((left, a), (right, b)) in
            places().flat_map(|a| places().map(move |b| (a, b)))
        {
            let sources = [&a.source, &b.source];
            if are_comparable(sources) {
                pairs.insert(format!("{left} {right}"), rows(&align(sources)));
            }
        }
        first += group.len();
    }
    let all = || groups.iter().flat_map(|it| &it.1);
    let labels =
        [say!("Left source", "왼쪽 소스"), say!("Right source", "오른쪽 소스")];
    html! {
        @if let Some(input) = &chapter.counted_on {
            p.aside { (say!(
                "The margin has each line's steps, with the library's work for it, on one input: {input}.",
                "여백의 수는 각 줄의 연산 횟수이며 그 줄이 부른 라이브러리의 연산도 포함합니다. 입력은 모두 같습니다: {input}."
            )) }
        }
        @if all().next().is_some() { div.sources data-pairs=(Value::from(pairs).to_string()) {
            div.choices.scripted {
                @for label in labels {
                    select aria-label=(label) autocomplete="off" {
                        @for (title, group) in groups.iter().filter(|it| !it.1.is_empty()) {
                            optgroup label=(title) {
                                @for it in group { option value=[&it.key] data-accepted[it.is_accepted] { (harmless(&it.source.name)) @if let Some(gist) = &it.gist { ": " (gist) } } }
                            }
                        }
                    }
                }
            }
            p.aside.reordered hidden { (reordering()) }
            p.aside.unaligned hidden { (not_aligned()) }
            p.scripted { button.next-difference type="button" { (say!("Next difference", "다음 차이")) } }
            div.diff.scripted tabindex="0" {}
            div.listings {
                @for it in all() {
                    details {
                        summary { code { (harmless(&it.source.name)) } }
                        pre { (highlighted(it)) }
                    }
                }
            }
        } }
    }
}

/// `sources.js` has their shape.
fn rows(hunks: &[Hunk]) -> Value {
    let hunks = hunks.iter().map(|Hunk { same, sides }| {
        let [left, right] =
            sides.each_ref().map(|it| it.first().map_or(0, |it| it.0));
        let marks =
            sides[0].iter().zip(&sides[1]).filter(|_| !same).map(|(a, b)| {
                let marked =
                    if a.1.iter().any(|it| it.differs) { &a.1 } else { &b.1 };
                let width = |it: &highlight::Mark| {
                    (!it.differs).then_some(it.mark.len_utf16())
                };
                let ends = [
                    marked.iter().map_while(width).sum::<usize>(),
                    marked.iter().rev().map_while(width).sum(),
                ];
                json!(marked.iter().any(|it| it.differs).then_some(ends))
            });
        json!([
            u8::from(*same),
            left,
            sides[0].len(),
            right,
            sides[1].len(),
            Value::from_iter(marks)
        ])
    });
    hunks.collect()
}

fn highlighted(Listing { source, counts, .. }: &Listing) -> Markup {
    let steps = |number: usize| {
        Some(counts.as_ref()?.on_line(number))
            .filter(|&it| it > 0)
            .map(units::count)
    };
    html! {
        @for (number, line) in (1..).zip(highlight::lines(source)) {
            code data-steps=[steps(number)] {
                @for (mark, text) in highlight::spans(&line) {
                    @match class(mark.kind) {
                        Some(class) => span class=(class) { (text) },
                        None => (text),
                    }
                }
            }
            "\n"
        }
    }
}

fn class(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Comment => Some("comment"),
        Kind::Quoted | Kind::Number => Some("literal"),
        Kind::Keyword => Some("keyword"),
        Kind::Space | Kind::Word | Kind::Mark => None,
    }
}
