//! The members' part of a chapter: the table, a card for each, and two plots.

use maud::{Markup, html};
use problems::{Language, say};

use super::{figures, plots};
use crate::review::member::Member;
use crate::review::{Chapter, Room};
use crate::terminal::harmless;

/// `id` is the chapter's own beginning for the names of places.
pub fn members(
    chapter: &Chapter,
    id: &str,
    room: Room,
    language: Language,
) -> Markup {
    let shown = &chapter.members[..chapter.members.len().min(room.sections)];
    let anchor = |at| (at < shown.len()).then(|| format!("#{id}-{at}"));
    let mut cards = Vec::from_iter(shown.iter().enumerate());
    cards.sort_by_key(|it| it.1.is_accepted());
    html! {
        section {
            h3 { (say!(language, "The members’ solutions", "채점 결과와 순위")) }
            (chapter.table(room, anchor, language))
            div.plots.pair {
                (plots::members(shown, language))
                (plots::classes(shown, language))
            }
            @if chapter.differences.columns.len() > 1 && !shown.is_empty() {
                h4 { (say!(language, "How they differ", "풀이별 차이")) }
                div.wrapping { (chapter.differences) }
            }
        }
        section {
            h3 { (say!(language, "One by one", "풀이별로 보기")) }
            @for (at, it) in cards { (card(it, at, id, room, language)) }
        }
    }
}

fn card(
    member: &Member,
    at: usize,
    id: &str,
    room: Room,
    language: Language,
) -> Markup {
    html! {
        div.member id={ (id) "-" (at) } {
            h4 { (member.verdict) " " code { (harmless(&member.name)) } }
            (member.explanation)
            @if !member.figures.is_empty() {
                div.drawings { @for it in &member.figures { (figures::draw(it, language)) } }
            }
            @if member.is_accepted() { (member.complexity) }
            p.actions {
                @if member.replay.is_some() {
                    button.scripted type="button" data-plays={ "member-" (at) } {
                        (say!(language, "Play this counter-example", "이 반례 재생하기"))
                    }
                }
                @if member.source(room).is_some() {
                    a href={ "#" (id) "-sources" } data-shows={ "member-" (at) } {
                        (say!(language, "Its source", "소스 코드 보기"))
                    }
                }
            }
        }
    }
}
