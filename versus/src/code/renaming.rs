//! Compares two members' lines with their comments and their own names set aside.

use std::collections::HashMap;

use runner::Source;
use runner::source::{Kind, outline};

/// A line's code: its shape, and the names that its author chose, in order.
#[derive(Clone, Default)]
pub struct Skeleton<'a> {
    pub shape: String,
    names: Vec<&'a str>,
}

/// One for each of so many lines.
pub fn skeletons(source: &Source, count: usize) -> Vec<Skeleton<'_>> {
    let code = source.code();
    let blocks = outline::blocks(source, &code);
    let text = |at: usize| code.get(at).map_or("", |token| token.text);
    let mut lines = vec![Skeleton::default(); count];
    for (at, token) in code.iter().enumerate() {
        let is_variable = text(at + 1) != "("
            && text(at.wrapping_sub(1)) != "."
            && !(token.text.starts_with(char::is_uppercase)
                && token.text.contains(char::is_lowercase));
        let is_own = token.kind == Kind::Word
            && (is_variable
                || blocks
                    .iter()
                    .any(|block| block.function == Some(token.text)));
        let Some(line) = lines.get_mut(token.line - 1) else { break };
        line.shape.extend([if is_own { "_" } else { token.text }, " "]);
        line.names.extend(is_own.then_some(token.text));
    }
    lines
}

/// For each name on one side, the name that most often stands in its place.
pub struct Renaming<'a>(HashMap<&'a str, &'a str>);

impl<'a> Renaming<'a> {
    /// Each pair has one shape.
    pub fn learn<'s>(pairs: impl Iterator<Item = [&'s Skeleton<'a>; 2]>) -> Self
    where
        'a: 's,
    {
        let mut votes = HashMap::<_, usize>::new();
        for pair in pairs.flat_map(|[a, b]| {
            a.names.iter().copied().zip(b.names.iter().copied())
        }) {
            *votes.entry(pair).or_default() += 1;
        }
        let mut votes = Vec::from_iter(votes);
        votes.sort_by_key(|&((from, to), count)| {
            std::cmp::Reverse((count, from == to, from, to))
        });
        let mut names = HashMap::new();
        for ((from, to), _) in votes {
            if !names.contains_key(from)
                && names.values().all(|&taken| taken != to)
            {
                names.insert(from, to);
            }
        }
        Self(names)
    }

    pub fn turns(&self, a: &Skeleton, b: &Skeleton) -> bool {
        a.names
            .iter()
            .zip(&b.names)
            .all(|(from, to)| self.0.get(from) == Some(to))
    }
}
