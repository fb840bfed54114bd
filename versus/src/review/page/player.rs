//! The player's controls, with each recording in an option of its menu.

use locale::say;
use maud::{Markup, html};

use crate::problem::builtin::Replay;
use crate::review::member::Member;
use crate::terminal::harmless;

pub fn player(replays: &[Replay], members: &[Member]) -> Markup {
    let data =
        |replay| serde_json::to_string(replay).expect("it is JSON already");
    html! {
        div.player.scripted tabindex="0" role="group" aria-label=(say!("Player", "재생기")) {
            select autocomplete="off" aria-label=(say!("What to play", "재생할 내용")) {
                @for replay in replays {
                    option data-replay=(data(replay)) { (replay.title) }
                }
                @for (at, member) in members.iter().enumerate() {
                    @if let Some(replay) = &member.replay {
                        option value={ "member-" (at) } data-replay=(data(replay)) {
                            (harmless(&member.name)) ": " (replay.title)
                        }
                    }
                }
            }
            a.to-card hidden { (say!("Back to its card", "풀이 카드로 돌아가기")) }
            div.stage {}
            p.caption aria-live="polite" {}
            div.controls {
                button.back type="button" { (say!("Back", "이전")) }
                button.toggle type="button" {
                    span.play { (say!("Play", "재생")) }
                    span.pause { (say!("Pause", "멈춤")) }
                }
                button.next type="button" { (say!("Next", "다음")) }
                input type="range" autocomplete="off" min="0" value="0" aria-label=(say!("Step", "단계"));
                output {}
            }
            p.aside {
                (say!("Keys: ← → step, Page Up and Page Down take ten, space plays and pauses, Home and End jump.", "키보드: ← → 한 단계, Page Up과 Page Down 열 단계, 스페이스 재생과 멈춤, Home과 End 처음과 끝."))
            }
        }
    }
}
