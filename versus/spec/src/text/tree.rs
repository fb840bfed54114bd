//! A binary tree as LeetCode writes it, level by level, and as an input holds it,
//! in in-order.

use std::cmp::Reverse;

use serde_json::Value as Json;

type Children = [Option<usize>; 2];

/// Each node's value and its level. `None` if some value has no parent.
pub fn in_order(items: &[Json]) -> Option<Vec<(&Json, i64)>> {
    let is_node =
        |&at: &usize| items.get(at).is_some_and(|item| !item.is_null());
    let (mut children, mut next) = (vec![[None; 2]; items.len()], 1);
    for at in (0..items.len()).filter(is_node) {
        (at < next).then_some(())?;
        children[at] =
            [next, next + 1].map(|child| Some(child).filter(is_node));
        next += 2;
    }
    let (mut nodes, mut ancestors) = (Vec::new(), Vec::new());
    let (mut current, mut level) = (Some(0).filter(is_node), 0);
    loop {
        while let Some(at) = current {
            ancestors.push((at, level));
            (current, level) = (children[at][0], level + 1);
        }
        let Some((at, own)) = ancestors.pop() else { return Some(nodes) };
        nodes.push((&items[at], own));
        (current, level) = (children[at][1], own + 1);
    }
}

/// The places of nodes with these levels, in the order in which they are written.
/// A missing child is `None`.
pub fn level_order(levels: &[i64]) -> Vec<Option<usize>> {
    let (root, children) = cartesian_tree(levels);
    let (mut order, mut next) = (vec![root], 0);
    while let Some(&node) = order.get(next) {
        order.extend(node.into_iter().flat_map(|at| children[at]));
        next += 1;
    }
    while order.pop_if(|node| node.is_none()).is_some() {}
    order
}

/// Of equal levels, the place that is divisible by the highest power of two
/// goes on top. So equal levels make a balanced tree, and rising ones a chain.
fn cartesian_tree(levels: &[i64]) -> (Option<usize>, Vec<Children>) {
    let rank = |at: usize| (levels[at], Reverse((at + 1).trailing_zeros()));
    let mut children = vec![[None; 2]; levels.len()];
    let mut right_edge = Vec::new();
    for at in 0..levels.len() {
        while let Some(lower) = right_edge.pop_if(|last| rank(*last) > rank(at))
        {
            children[at][0] = Some(lower);
        }
        if let Some(&parent) = right_edge.last() {
            children[parent][1] = Some(at);
        }
        right_edge.push(at);
    }
    (right_edge.first().copied(), children)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(levels: &[i64]) -> Vec<Json> {
        level_order(levels).into_iter().map(Json::from).collect()
    }

    #[test]
    fn levels_give_the_shape() {
        let text = |levels: &[i64]| Json::from(written(levels)).to_string();
        assert_eq!(text(&[5; 7]), "[3,1,5,0,2,4,6]");
        assert_eq!(text(&[1, 2, 3]), "[0,null,1,null,2]");
        assert_eq!(text(&[3, 2, 1]), "[2,1,null,0]");
        assert_eq!(text(&[]), "[]");
        assert!(
            in_order(&[1.into(), Json::Null, Json::Null, 2.into()]).is_none()
        );
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]
        #[test]
        fn a_tree_reads_back_as_itself(levels in proptest::collection::vec(0..6i64, 0..30)) {
            let items = written(&levels);
            let (places, read): (Vec<_>, Vec<_>) = in_order(&items).unwrap().into_iter().unzip();
            assert!(places.iter().enumerate().all(|(at, &place)| place == at));
            assert_eq!(written(&read), items);
        }
    }
}
