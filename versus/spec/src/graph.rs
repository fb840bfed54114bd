//! What a list of edges is. Its vertices are numbered from 0.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::Property;
use crate::sets::Sets;

pub fn has(property: Property, count: usize, edges: &[(usize, usize)]) -> bool {
    match property {
        Property::Tree => {
            edges.len() + 1 == count && has(Property::Connected, count, edges)
        }
        Property::Rooted => {
            let mut children = FxHashSet::from_iter([0]);
            has(Property::Tree, count, edges)
                && edges.iter().all(|it| children.insert(it.1))
        }
        Property::Simple => {
            let mut seen = FxHashSet::with_capacity_and_hasher(
                edges.len(),
                Default::default(),
            );
            edges
                .iter()
                .all(|&(u, v)| u != v && seen.insert((u.min(v), u.max(v))))
        }
        Property::Connected => {
            edges.len() + 1 >= count && {
                let mut sets = Sets::new(count);
                edges.iter().filter(|it| sets.join(it.0, it.1)).count() + 1
                    >= count
            }
        }
        Property::Acyclic => is_acyclic(edges),
    }
}

/// Takes away the vertices that nothing leads to, for as long as there are any.
fn is_acyclic(edges: &[(usize, usize)]) -> bool {
    let mut vertices = FxHashMap::<usize, (usize, Vec<usize>)>::default();
    for &(from, to) in edges {
        vertices.entry(from).or_default().1.push(to);
        vertices.entry(to).or_default().0 += 1;
    }
    let mut free: Vec<_> =
        vertices.iter().filter(|it| it.1.0 == 0).map(|it| *it.0).collect();
    while let Some((_, targets)) =
        free.pop().and_then(|it| vertices.remove(&it))
    {
        for target in targets {
            let arriving = &mut vertices.entry(target).or_default().0;
            *arriving -= 1;
            free.extend((*arriving == 0).then_some(target));
        }
    }
    vertices.is_empty()
}
