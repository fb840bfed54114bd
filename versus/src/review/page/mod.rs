//! The review as one HTML file. Its style and its scripts are in `page/`,
//! beside this crate's `src`.

mod figures;
mod members;
mod player;
mod plots;
mod sources;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use problems::{Language, Text, say};

use super::member::Member;
use super::{Chapter, Room, Variants};
use crate::comparison::Comparison;
use crate::report::comparison::method;
use crate::terminal::harmless;

const MOST_BYTES: usize = 2_000_000;

const STYLES: [&str; 5] = [
    include_str!("../../../page/page.css"),
    include_str!("../../../page/plots.css"),
    include_str!("../../../page/members.css"),
    include_str!("../../../page/player.css"),
    include_str!("../../../page/sources.css"),
];

const SCRIPTS: [&str; 5] = [
    include_str!("../../../page/page.js"),
    include_str!("../../../page/hanoi.js"),
    include_str!("../../../page/log.js"),
    include_str!("../../../page/player.js"),
    include_str!("../../../page/sources.js"),
];

/// Whatever a member's text may hold, the page can fetch nothing.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn write(chapters: &[Chapter], language: Language) -> String {
    let write = |room| page(chapters, room, language).into_string();
    Room::fit(write, |text| text.len() < MOST_BYTES)
}

fn page(chapters: &[Chapter], room: Room, language: Language) -> Markup {
    let title = say!(language, "This week’s review", "이번 주 리뷰");
    let name = |chapter: &Chapter| harmless(&chapter.card.title);
    html! {
        (DOCTYPE)
        html lang=(Text { en: "en", ko: "ko" }.get(language)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) " · versus" }
                style { (PreEscaped(STYLES.concat())) }
            }
            body {
                nav {
                    a.brand href="#" { "versus" }
                    @for chapter in chapters {
                        a href={ "#" (chapter.card.name) } { (name(chapter)) }
                    }
                    button #theme .scripted type="button" {
                        (say!(language, "Light / dark", "밝게 / 어둡게"))
                    }
                }
                main {
                    header {
                        h1 { (title) }
                        @for chapter in chapters {
                            h2 { (name(chapter)) }
                            (findings(chapter, language))
                        }
                    }
                    @for (at, it) in chapters.iter().enumerate() { (chapter(it, at, room, language)) }
                }
                script { (PreEscaped(SCRIPTS.concat())) }
            }
        }
    }
}

fn findings(chapter: &Chapter, language: Language) -> Markup {
    html! {
        dl.findings {
            @for finding in chapter.findings(language) {
                div { dt { (finding.figure) } dd { (harmless(&finding.text)) } }
            }
        }
    }
}

fn chapter(
    chapter: &Chapter,
    at: usize,
    room: Room,
    language: Language,
) -> Markup {
    let (Chapter { card, variants, .. }, id) =
        (chapter, format!("chapter-{at}"));
    let members = &chapter.members[..chapter.members.len().min(room.sections)];
    let labels = [&card.site, &card.number, &card.level].into_iter().flatten();
    let sources = html! {
        section id={ (id) "-sources" } {
            h3 { (say!(language, "Side by side", "코드 나란히 보기")) }
            (sources::sources(chapter, room, language))
        }
    };
    html! {
        article id=(card.name) {
            p.eyebrow { @for label in labels { (harmless(label)) " · " } (card.limits) }
            h2 {
                @match &card.url {
                    Some(url) => a href=(url) rel="noreferrer" { (harmless(&card.title)) },
                    None => (harmless(&card.title)),
                }
            }
            @if !chapter.members.is_empty() {
                (members::members(chapter, &id, room, language))
                (sources)
            }
            @if let Some(it) = variants { (showcase(it, members, language)) }
            @if chapter.members.is_empty() { (sources) }
        }
    }
}

fn showcase(
    variants: &Variants,
    members: &[Member],
    language: Language,
) -> Markup {
    let growth = &variants.growth;
    html! {
        section {
            h3 { (say!(language, "Step by step", "단계별로 보기")) }
            (player::player(&variants.replays, members, language))
            noscript { (variants.sketch) }
        }
        @if let Some(comparison) = &variants.comparison {
            section {
                h3 { (say!(language, "The built-in variants’ speed", "내장 풀이의 속도와 메모리")) }
                (speed(comparison, language))
            }
        }
        section {
            h3 { (variants.question.get(language)) }
            p { (growth.lesson.get(language)) }
            div.plots.pair { (plots::growth(growth, language)) }
            details {
                summary { (growth.title.get(language)) }
                (growth.table(language))
            }
        }
        section {
            h3 { (say!(language, "The built-in variants’ ideas", "내장 풀이의 아이디어")) }
            (approaches(variants, language))
        }
    }
}

fn speed(comparison: &Comparison, language: Language) -> Markup {
    html! {
        div.plots.pair {
            (plots::ranking(comparison, language))
            (plots::memory(comparison, language))
        }
        p.aside {
            (say!(
                language,
                "Below is the time on each input, on logarithmic scales. The mark is the median and the bar spans the quartiles. A diamond is the fastest, or ties with it.",
                "아래는 입력별 시간이며 로그 눈금입니다. 점은 중앙값, 막대는 사분위 범위, 마름모는 가장 빠르거나 그와 동률인 풀이입니다.",
            ))
        }
        ul.aside { @for line in comparison.legend(language) { li { (line) } } }
        div.plots { (plots::times(comparison)) }
        p.aside { (method(language)) }
        (comparison.caveats(language))
        details {
            summary { (say!(language, "All the figures", "전체 수치")) }
            h4 { (comparison.ranking_title(language)) }
            (comparison.ranking_table(language))
            (comparison.tables(language))
        }
    }
}

fn approaches(variants: &Variants, language: Language) -> Markup {
    html! {
        dl.approaches {
            @for approach in &variants.approaches {
                div {
                    dt { code { (approach.about.name) } }
                    dd { (approach.about.idea.get(language)) }
                    @for line in &approach.cost { dd.aside { (line) } }
                }
            }
        }
    }
}
