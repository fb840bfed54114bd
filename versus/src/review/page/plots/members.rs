//! The members' times, and how their work grows.

use judge::growth::Growth;
use locale::say;
use maud::{Markup, html};

use super::{Dot, Scale, TIMES, dots};
use crate::members::report::growth;
use crate::render::units;
use crate::review::member::Member;
use crate::terminal::harmless;

/// How many grey curves a plot has room for.
const MOST_BEHIND: usize = 12;

pub fn members(members: &[Member]) -> Markup {
    let rows = members.iter().filter_map(|member| {
        let run = member.run.as_ref()?;
        Some(Dot {
            name: &member.name,
            value: run.timing.median_ns,
            spread: [run.timing.q1_ns, run.timing.q3_ns],
            label: units::time(run.timing.median_ns),
            best: run.place == 1,
        })
    });
    let rows = Vec::from_iter(rows);
    let title = say!(
        "Time: the median and the quartiles",
        "실행 시간: 중앙값과 사분위 범위"
    );
    html! { @if rows.len() > 1 { (dots(&title, &rows, TIMES)) } }
}

/// A small plot for each, since like curves would hide one another. Both scales
/// are logarithmic, so a steeper line is a higher power.
pub fn classes(members: &[Member]) -> Markup {
    let counted = Vec::from_iter(
        members.iter().filter_map(|it| Some((&it.name, it.growth.as_ref()?))),
    );
    let Some((_, first)) = counted.first() else { return html! {} };
    let points = || counted.iter().flat_map(|it| &it.1.points);
    let across = Scale::covering(points().map(|it| it.0 as f64), 40.0..156.0);
    let up = Scale::covering(points().map(|it| it.1 as f64), 96.0..6.0);
    let size = harmless(&first.letters[0].name);
    let title = say!(
        "Steps as {size} grows, together with the other sizes, each on its own hardest input. A formula in a size that grows slowly can give a flat curve. The others are grey.",
        "{size}와 다른 크기를 함께 키울 때 각자 가장 불리한 입력에서의 연산 횟수입니다. 천천히 커지는 크기에 대한 식은 차수가 높아도 곡선이 완만합니다. 회색은 다른 풀이입니다."
    );
    let line = |growth: &Growth| {
        String::from_iter(growth.points.iter().map(|&(n, steps)| {
            format!("{},{} ", across.at(n as f64), up.at(steps as f64))
        }))
    };
    html! {
        figure {
            figcaption { (title) }
            ul.multiples {
                @for (name, growth) in &counted { li {
                    svg viewBox="14 0 150 116" role="img" aria-label=(harmless(name)) {
                        (up.rules(&across.onto))
                        @for (power, x) in across.ticks(4) {
                            text.tick.middle x=(x) y="108" { "10" tspan.power dy="-4" { (power) } }
                        }
                        @for (_, other) in counted.iter().take(MOST_BEHIND) { polyline.behind points=(line(other)) {} }
                        g.curve { polyline points=(line(growth)) {} }
                    }
                    code { (harmless(name)) } " " (growth::in_big_o(growth))
                } }
            }
        }
    }
}
