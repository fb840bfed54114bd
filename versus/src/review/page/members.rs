//! The members' part of a chapter: the table, a card for each, and two plots.

use locale::say;
use maud::{Markup, html};

use super::{figures, plots};
use crate::review::member::Member;
use crate::review::{Chapter, Room};
use crate::terminal::harmless;

/// `id` is the chapter's own beginning for the names of places.
pub fn members(chapter: &Chapter, id: &str, room: Room) -> Markup {
    let shown = &chapter.members[..chapter.members.len().min(room.sections)];
    let anchor = |at| (at < shown.len()).then(|| format!("#{id}-{at}"));
    let mut cards = Vec::from_iter(shown.iter().enumerate());
    cards.sort_by_key(|it| it.1.has_passed());
    html! {
        section {
            h3 { (say!("The members’ solutions", "채점 결과와 순위")) }
            (chapter.table(room, anchor))
            div.plots.pair {
                (plots::members(shown))
                (plots::classes(shown))
            }
            @if !chapter.method.is_empty() {
                details { summary { (say!("How it was measured", "측정 방법")) } (chapter.method) }
            }
        }
        section {
            h3 { (say!("One by one", "풀이별로 보기")) }
            @for (at, it) in cards { (card(it, at, id, room)) }
        }
    }
}

fn card(member: &Member, at: usize, id: &str, room: Room) -> Markup {
    html! {
        div.member id={ (id) "-" (at) } {
            h4 { (member.label) " " code { (harmless(&member.name)) } }
            (member.explanation)
            @if !member.figures.is_empty() {
                div.drawings { @for it in &member.figures { (figures::draw(it)) } }
            }
            @if member.has_passed() { (member.complexity) }
            @if let Some(step) = &member.next_step { p.next-step { strong { (say!("Next: ", "다음 할 일: ")) } (step) } }
            p.actions {
                @if member.replay.is_some() {
                    button.scripted type="button" data-plays={ "member-" (at) } {
                        (say!("Play this counter-example", "이 반례 재생하기"))
                    }
                }
                @if member.source(room).is_some() {
                    a href={ "#" (id) "-sources" } data-shows={ "member-" (at) } data-line=[member.faulty_line] {
                        (say!("Its source", "소스 코드 보기"))
                    }
                }
            }
        }
    }
}
