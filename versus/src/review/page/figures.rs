//! Draws a counter-example's grid or graph.

use std::collections::{BTreeSet, HashMap};
use std::f64::consts::TAU;

use locale::say;
use maud::{Markup, html};
use spec::Figure;

use super::plots::tenths;
use crate::terminal::harmless;

/// How many kinds of cell get a colour each.
const TINTS: usize = 6;

const RING: f64 = 95.0;
const MARGIN: f64 = 40.0;
const VERTEX: f64 = 13.0;

pub fn draw(figure: &Figure) -> Markup {
    match figure {
        Figure::Grid(name, rows) => grid(name, rows),
        Figure::Graph(names, vertices, edges) => {
            let title = say!(
                "{names}: each arrow leads from the first to the second",
                "{names}: 화살표는 입력에 적힌 순서입니다"
            );
            graph(&title, vertices, edges)
        }
    }
}

fn grid(name: &str, rows: &[Vec<String>]) -> Markup {
    let kinds = Vec::from_iter(BTreeSet::from_iter(rows.iter().flatten()));
    let tint =
        |cell| kinds.binary_search(&cell).ok().filter(|_| kinds.len() <= TINTS);
    html! {
        figure {
            figcaption { (harmless(name)) }
            div.scroll { table.cells {
                @for row in rows { tr {
                    @for cell in row { td data-tint=[tint(cell)] { (harmless(cell)) } }
                } }
            } }
        }
    }
}

/// The vertices stand on a circle. Edges between the same two bow apart.
fn graph(
    title: &str,
    vertices: &[i64],
    edges: &[([i64; 2], String)],
) -> Markup {
    let ring = if vertices.len() > 1 { RING } else { 0.0 };
    let reach = ring + MARGIN;
    let view = format!(
        "-{} -{reach} {} {}",
        RING + MARGIN,
        2.0 * (RING + MARGIN),
        2.0 * reach
    );
    let place = |vertex: i64, radius: f64| {
        let angle = TAU * (vertex - vertices[0]) as f64 / vertices.len() as f64;
        [radius * angle.sin(), -radius * angle.cos()]
    };
    let mut drawn = HashMap::new();
    let arrows = edges.iter().map(|&([from, to], ref label)| {
        let count: &mut f64 = drawn.entry((from, to)).or_default();
        *count += 1.0;
        let (shape, [x, y]) = match from == to {
            true => hoop(place(from, ring + VERTEX + 7.0 * *count), 7.0 * *count),
            false => arrow(place(from, ring), place(to, ring), 22.0 * *count - 8.0),
        };
        html! { path.edge d=(shape) {} text.middle.weight x=(tenths(x)) y=(tenths(y)) { (harmless(label)) } }
    });
    let arrows = Vec::from_iter(arrows);
    html! {
        figure.graph {
            figcaption { (harmless(title)) }
            svg viewBox=(view) role="img" aria-label=(harmless(title)) {
                @for it in arrows { (it) }
                @for &vertex in vertices {
                    @let [x, y] = place(vertex, ring).map(tenths);
                    circle.vertex cx=(x) cy=(y) r=(VERTEX) {}
                    text.middle x=(x) y=(y) { (vertex) }
                }
            }
        }
    }
}

/// A path, and where its label goes.
type Edge = (String, [f64; 2]);

fn hoop([x, y]: [f64; 2], radius: f64) -> Edge {
    let (left, across) = (x - radius, 2.0 * radius);
    let half = format!("a{radius} {radius} 0 1 0");
    (format!("M{left:.1} {y:.1}{half} {across} 0{half} -{across} 0"), [x, y])
}

fn arrow([x1, y1]: [f64; 2], [x2, y2]: [f64; 2], bow: f64) -> Edge {
    let bow = bow / (x2 - x1).hypot(y2 - y1);
    let middle = [(x1 + x2) / 2.0, (y1 + y2) / 2.0];
    let [bx, by] = [middle[0] + (y2 - y1) * bow, middle[1] - (x2 - x1) * bow];
    let back = (by - y2).atan2(bx - x2);
    let step = |[x, y]: [f64; 2], angle: f64, length: f64| {
        [x + length * angle.cos(), y + length * angle.sin()]
    };
    let tip @ [x, y] = step([x2, y2], back, VERTEX);
    let [[ax, ay], [cx, cy]] =
        [-0.4, 0.4].map(|turn| step(tip, back + turn, 8.0));
    let shape = format!(
        "M{x1:.1} {y1:.1}Q{bx:.1} {by:.1} {x:.1} {y:.1}M{ax:.1} {ay:.1}L{x:.1} {y:.1}L{cx:.1} {cy:.1}"
    );
    (shape, [(middle[0] + bx) / 2.0, (middle[1] + by) / 2.0])
}
