//! The review as one HTML file. Its style and its scripts are in `page/`,
//! beside this crate's `src`.

mod figures;
mod members;
mod player;
mod plots;
mod sources;

use locale::{Text, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::member::Member;
use super::{Chapter, Review, Room, Variants};
use crate::terminal::harmless;
use crate::variants::Comparison;
use crate::variants::report::method;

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

pub fn write(review: &Review) -> String {
    let write = |room| page(review, room).into_string();
    Room::fit(write, |text| text.len() < MOST_BYTES)
}

fn page(review: &Review, room: Room) -> Markup {
    let chapters = &review.chapters;
    let title = say!("This week’s review", "이번 주 리뷰");
    let name = |chapter: &Chapter| harmless(&chapter.card.title);
    html! {
        (DOCTYPE)
        html lang=(Text { en: "en", ko: "ko" }.local()) {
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
                        (say!("Light / dark", "밝게 / 어둡게"))
                    }
                }
                main {
                    header {
                        h1 { (title) }
                        (review.omissions())
                        @for chapter in chapters {
                            h2 { (name(chapter)) }
                            (findings(chapter))
                        }
                    }
                    @for (at, it) in chapters.iter().enumerate() { (chapter(it, at, room)) }
                }
                script { (PreEscaped(SCRIPTS.concat())) }
            }
        }
    }
}

fn findings(chapter: &Chapter) -> Markup {
    html! {
        dl.findings {
            @for finding in chapter.findings() {
                div { dt { (finding.figure) } dd { (harmless(&finding.text)) } }
            }
        }
    }
}

fn chapter(chapter: &Chapter, at: usize, room: Room) -> Markup {
    let (Chapter { card, variants, .. }, id) =
        (chapter, format!("chapter-{at}"));
    let members = &chapter.members[..chapter.members.len().min(room.sections)];
    let labels = [&card.site, &card.number, &card.level].into_iter().flatten();
    let sources = html! {
        section id={ (id) "-sources" } {
            h3 { (say!("Side by side", "코드 나란히 보기")) }
            (sources::sources(chapter, room))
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
                (members::members(chapter, &id, room))
                (sources)
            }
            @if let Some(it) = variants { (showcase(it, members)) }
            @if chapter.members.is_empty() { (sources) }
        }
    }
}

fn showcase(variants: &Variants, members: &[Member]) -> Markup {
    let growth = &variants.growth;
    html! {
        section {
            h3 { (say!("Step by step", "단계별로 보기")) }
            (player::player(&variants.replays, members))
            noscript { (variants.sketch) }
        }
        @if let Some(comparison) = &variants.comparison {
            section {
                h3 { (say!("The built-in variants’ speed", "내장 풀이의 속도와 메모리")) }
                (speed(comparison))
            }
        }
        section {
            h3 { (variants.question.local()) }
            p { (growth.lesson.local()) }
            div.plots.pair { (plots::growth(growth)) }
            details {
                summary { (growth.title.local()) }
                (growth.table())
            }
        }
        section {
            h3 { (say!("The built-in variants’ ideas", "내장 풀이의 아이디어")) }
            (approaches(variants))
        }
    }
}

fn speed(comparison: &Comparison) -> Markup {
    html! {
        div.plots.pair {
            (plots::ranking(comparison))
            (plots::memory(comparison))
        }
        p.aside {
            (say!(

                "Below is the time on each input, on logarithmic scales. The mark is the median and the bar spans the quartiles. A diamond is the fastest, or ties with it.",
                "아래는 입력별 시간이며 로그 눈금입니다. 점은 중앙값, 막대는 사분위 범위, 마름모는 가장 빠르거나 그와 동률인 풀이입니다.",
            ))
        }
        ul.aside { @for line in comparison.legend() { li { (line) } } }
        div.plots { (plots::times(comparison)) }
        p.aside { (method()) }
        (comparison.caveats())
        details {
            summary { (say!("All the figures", "전체 수치")) }
            h4 { (comparison.ranking_title()) }
            (comparison.ranking_table())
            (comparison.tables())
        }
    }
}

fn approaches(variants: &Variants) -> Markup {
    html! {
        dl.approaches {
            @for approach in &variants.approaches {
                div {
                    dt { code { (approach.about.name) } }
                    dd { (approach.about.idea.local()) }
                    @for line in &approach.cost { dd.aside { (line) } }
                }
            }
        }
    }
}
