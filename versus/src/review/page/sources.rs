//! Every source, highlighted. The script sets any two of them side by side.

use maud::{Markup, html};
use problems::{Language, say};
use runner::source::{Kind, Source};

use crate::code::{embedded, highlight};
use crate::review::Room;
use crate::review::chapter::{Approach, Member};
use crate::terminal::harmless;

pub fn sources(
    approaches: &[Approach],
    members: &[Member],
    room: Room,
    language: Language,
) -> Markup {
    let mut ours: Vec<_> = approaches.iter().map(|it| it.about).collect();
    for pitfall in members.iter().filter_map(|it| it.pitfall) {
        if ours.iter().all(|about| about.name != pitfall.name) {
            ours.push(pitfall);
        }
    }
    let ours = ours.iter().map(|about| Source {
        name: about.name.into(),
        ..embedded(about.source)
    });
    let sources: Vec<_> = ours
        .chain(members.iter().filter_map(|it| it.source(room).cloned()))
        .collect();
    let labels = [
        say!(language, "Left source", "왼쪽 소스"),
        say!(language, "Right source", "오른쪽 소스"),
    ];
    html! {
        div.sources {
            div.choices.scripted {
                @for (side, label) in labels.iter().enumerate() {
                    select aria-label=(label) {
                        @for (at, source) in sources.iter().enumerate() {
                            option selected[at == side] { (harmless(&source.name)) }
                        }
                    }
                }
            }
            div.diff.scripted tabindex="0" {}
            div.listings {
                @for source in &sources {
                    details {
                        summary { code { (harmless(&source.name)) } }
                        pre { (highlighted(source)) }
                    }
                }
            }
        }
    }
}

fn highlighted(source: &Source) -> Markup {
    html! {
        @for line in highlight::lines(source) {
            code {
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
