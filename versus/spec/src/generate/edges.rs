//! The edges of a graph of a given shape, over vertices numbered from 0.

use rustc_hash::FxHashSet;

use super::style::Shape;
use crate::random::{Deck, Random};

/// After this many misses in a row, an edge may ignore the shape.
const TIME_BUDGET: usize = 20;

/// What the rules ask of a graph.
#[derive(Clone, Copy, Default)]
pub struct Demands {
    pub connected: bool,
    /// Every edge leads from a parent to its child, and vertex 0 is the root.
    pub rooted: bool,
    pub acyclic: bool,
    pub no_loops: bool,
    /// No pair comes twice; whether in either order.
    pub unique: Option<bool>,
    /// Which end has the lesser number.
    pub lesser_end: Option<usize>,
    /// Whether its two ends run up to different sizes.
    pub has_two_ranges: bool,
}

/// `None` if there are not so many edges to be had.
pub fn edges(
    vertices: usize,
    count: usize,
    shape: Shape,
    demands: Demands,
    random: &mut Random,
) -> Option<Vec<[usize; 2]>> {
    let Demands { connected, rooted, acyclic, unique, lesser_end, .. } =
        demands;
    let shape = if connected && shape == Shape::Components {
        Shape::Random
    } else {
        shape
    };
    // Most of a huge range of labels is never used.
    let used = vertices.min(2 * count + 1);
    let is_one_way =
        acyclic || rooted || lesser_end.is_some() || unique == Some(true);
    let has_loops = !demands.no_loops
        && !acyclic
        && shape == Shape::Random
        && random.one_in(2);
    let (parts, width) = (2 + random.below(3), 1 + random.below(used.isqrt()));

    let rung = (count / used.max(1)).max(2);
    let layer_before = |child: usize| match (child - 1) / rung * rung {
        0 => 0..1,
        last => last + 1 - rung..last + 1,
    };
    let parent = |child: usize, random: &mut Random| match shape {
        Shape::Path | Shape::Cycle => Some(child - 1),
        Shape::Star => Some(0),
        Shape::Ladder => Some(layer_before(child).start),
        Shape::Binary => Some((child - 1) / 2),
        Shape::Caterpillar => Some((child - 1) / 2 * 2),
        Shape::Layered => Some(
            ((child - 1) / width * width).saturating_sub(random.below(width)),
        ),
        Shape::Bipartite => {
            Some(child - 1 - 2 * random.below(child.div_ceil(2)))
        }
        Shape::Components => (child >= parts)
            .then(|| child - parts * (1 + random.below(child / parts))),
        Shape::Random => {
            (connected || !random.one_in(3)).then(|| random.below(child))
        }
    };
    let mut edges: Vec<_> = (1..used)
        .filter_map(|child| Some([parent(child, random)?, child]))
        .take(count)
        .collect();
    if shape == Shape::Ladder {
        let rest = |child: usize| {
            layer_before(child).skip(1).map(move |parent| [parent, child])
        };
        edges = match connected {
            true => edges
                .into_iter()
                .chain((1..used).flat_map(rest))
                .take(count)
                .collect(),
            false => edges
                .into_iter()
                .flat_map(|edge| [edge].into_iter().chain(rest(edge[1])))
                .take(count)
                .collect(),
        };
        // Any other edge, or another order, would be a short cut.
        if edges.len() == count && lesser_end != Some(1) {
            return Some(edges);
        }
    }
    if shape == Shape::Cycle && used > 2 && edges.len() < count {
        edges.push(if is_one_way { [0, used - 1] } else { [used - 1, 0] });
    }

    let mut seen: FxHashSet<_> =
        edges.iter().copied().filter(|_| unique.is_some()).collect();
    let (mut deck, mut misses) = (Deck::new((used as i128).pow(2)), 0);
    while edges.len() < count {
        let u = random.below(used);
        let [u, v] = match shape {
            _ if misses > TIME_BUDGET && unique.is_some() => deck
                .deal(random)
                .map(|it| [it as usize / used, it as usize % used])?,
            _ if misses > TIME_BUDGET || used == 1 => [u, random.below(used)],
            Shape::Path | Shape::Cycle => {
                [u, u + 2 + random.below(2 + count / used)]
            }
            Shape::Layered => {
                [u, u.div_ceil(width) * width + 1 + random.below(width)]
            }
            Shape::Bipartite => [u, random.below(used) / 2 * 2 + 1 - u % 2],
            Shape::Components => {
                [u, random.below(used) / parts * parts + u % parts]
            }
            _ => [u, random.below(used)],
        };
        let edge = if is_one_way { [u.min(v), u.max(v)] } else { [u, v] };
        let may_loop = has_loops
            || !demands.no_loops
                && !acyclic
                && (used == 1 || misses > TIME_BUDGET);
        if v < used
            && (u != v || may_loop)
            && (unique.is_none() || seen.insert(edge))
        {
            edges.push(edge);
            misses = if unique.is_some() && misses > TIME_BUDGET {
                misses
            } else {
                0
            };
        } else if used == 1 && !may_loop {
            return None;
        } else {
            misses += 1;
        }
    }
    Some(disguised(edges, used, vertices, demands, random))
}

/// Perhaps with other labels, in another order, and each edge either way round.
fn disguised(
    mut edges: Vec<[usize; 2]>,
    used: usize,
    vertices: usize,
    demands: Demands,
    random: &mut Random,
) -> Vec<[usize; 2]> {
    // Spread over the whole range, or a query's length would not grow with it.
    let spread = |at: usize| at as u128 * vertices as u128 / used as u128;
    let mut labels = Vec::from_iter((0..used).map(|at| spread(at) as usize));
    if !(demands.rooted && demands.lesser_end.is_some()) && random.below(3) > 0
    {
        // A search mostly starts at the first vertex, so a path may too.
        let kept = usize::from(demands.rooted || random.one_in(2)).min(used);
        let mut deck = Deck::new((vertices - kept) as i128);
        labels[kept..]
            .fill_with(|| kept + deck.deal(random).unwrap_or(0) as usize);
    }
    let flips = !demands.acyclic
        && !demands.rooted
        && demands.unique != Some(false)
        && random.one_in(2);
    for edge in &mut edges {
        *edge = edge.map(|it| labels[it]);
        if demands
            .lesser_end
            .map_or(flips && random.one_in(2), |it| edge[it] > edge[1 - it])
        {
            edge.reverse();
        }
    }
    if random.one_in(2) {
        random.shuffle(&mut edges);
    }
    edges
}

#[test]
fn few_edges_reach_over_all_the_vertices() {
    for seed in 0..20 {
        let random = &mut Random(seed);
        let all = edges(100_000, 50, Shape::Random, Demands::default(), random);
        assert!(all.unwrap().concat().iter().any(|&vertex| vertex > 20_000));
    }
}
