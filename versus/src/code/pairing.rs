//! Pairs two sources' functions by likeness, whatever their order or names.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use runner::source::outline::{self, Block};
use runner::source::{Kind, Token};
use runner::{Source, Syntax};

/// Functions that share less of their code than this are not a pair.
const LEAST_LIKENESS: f64 = 0.2;

/// With more functions than this, the sources are aligned as they stand.
const MOST_FUNCTIONS: usize = 200;

/// An outermost function, with what lies between it and the one before.
struct Function<'a> {
    name: &'a str,
    lines: Range<usize>,
    /// Its runs of three tokens, with the member's own names left out, and the
    /// names by themselves.
    features: BTreeSet<[&'a str; 3]>,
}

/// What a block stands in: the place of its class's brace, or in Python of the
/// last line before it that is less indented.
fn scope(source: &Source, code: &[Token], block: &Block) -> Option<usize> {
    if source.syntax == Some(Syntax::Python) {
        let indent = |line: usize| {
            source.line(line).len() - source.line(line).trim_start().len()
        };
        let mut before =
            code[..block.tokens.start].iter().map(|token| token.line);
        return before
            .rfind(|&line| indent(line) < indent(*block.lines.start()));
    }
    let closers = outline::closers(code);
    (0..block.tokens.start)
        .rfind(|&at| code[at].text == "{" && closers[at] > block.tokens.start)
}

/// Those of the scope that has the most code, so that none moves out of its class.
fn functions(source: &Source) -> Vec<Function<'_>> {
    let (code, mut functions) = (source.code(), Vec::<Function>::new());
    let mut scopes = BTreeMap::<_, Vec<Block>>::new();
    let blocks = outline::blocks(source, &code).into_iter();
    for block in
        blocks.filter(|block| block.function.is_some()).take(MOST_FUNCTIONS + 1)
    {
        scopes.entry(scope(source, &code, &block)).or_default().push(block);
    }
    let size = |blocks: &Vec<Block>| {
        blocks.iter().map(|block| block.tokens.len()).sum::<usize>()
    };
    for block in scopes.into_values().max_by_key(size).unwrap_or_default() {
        let (after, first) =
            (functions.last().map(|it| it.lines.end), block.lines.start() - 1);
        let Some(name) =
            block.function.filter(|_| after.is_none_or(|it| first >= it))
        else {
            continue;
        };
        let tokens = &code[block.tokens];
        let shape = |at: usize| {
            if tokens[at].kind == Kind::Word { "" } else { tokens[at].text }
        };
        let runs = (2..tokens.len())
            .map(|at| [shape(at - 2), shape(at - 1), shape(at)]);
        let words = tokens
            .iter()
            .filter(|it| matches!(it.kind, Kind::Word | Kind::Quoted))
            .map(|it| [it.text; 3]);
        functions.push(Function {
            name,
            lines: after.unwrap_or(first)..*block.lines.end(),
            features: runs.chain(words).collect(),
        });
    }
    functions
}

fn likeness(a: &Function, b: &Function) -> f64 {
    let shared = a.features.intersection(&b.features).count() as f64;
    2.0 * shared / (a.features.len() + b.features.len()).max(1) as f64
        + if a.name == b.name { 0.3 } else { 0.0 }
}

/// Stretches of lines, counted from 0, to set side by side. The first source
/// keeps its order, and every line of both is in one.
pub fn sections(
    sources: [&Source; 2],
    lengths: [usize; 2],
) -> Vec<[Range<usize>; 2]> {
    let [left, right] = sources.map(functions);
    let sides = [&left, &right];
    if sides.iter().zip(lengths).any(|(it, length)| {
        it.len() > MOST_FUNCTIONS
            || it.last().is_none_or(|it| it.lines.end > length)
    }) {
        return vec![lengths.map(|it| 0..it)];
    }
    let pairs =
        (0..left.len()).flat_map(|a| (0..right.len()).map(move |b| (a, b)));
    let mut pairs: Vec<_> = pairs
        .map(|(a, b)| (likeness(&left[a], &right[b]), a, b))
        .filter(|it| it.0 >= LEAST_LIKENESS)
        .collect();
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut partners = vec![None; left.len()];
    for (_, a, b) in pairs {
        if partners[a].is_none() && !partners.contains(&Some(b)) {
            partners[a] = Some(b);
        }
    }
    // A function with no partner stays behind the one that it follows.
    let lone_from = |first: usize| {
        (first..right.len())
            .take_while(|&it| !partners.contains(&Some(it)))
            .map(|it| [0..0, right[it].lines.clone()])
    };
    let mut sections = vec![sides.map(|it| 0..it[0].lines.start)];
    sections.extend(lone_from(0));
    for (function, partner) in left.iter().zip(&partners) {
        sections.push([
            function.lines.clone(),
            partner.map_or(0..0, |it| right[it].lines.clone()),
        ]);
        sections.extend(partner.iter().flat_map(|it| lone_from(it + 1)));
    }
    sections.push([0, 1].map(|side| {
        sides[side][sides[side].len() - 1].lines.end..lengths[side]
    }));
    sections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_by_what_the_functions_do() {
        let a = "int find(int x) { while (p[x] != x) x = p[x]; return x; }\nvoid main() { print(read() + 1); }";
        let b = "void run() { print(read() + 2); }\nvoid idle() {}\nint root(int v) { while (up[v] != v) v = up[v]; return v; }";
        let sources = [a, b].map(|it| Source::new("", Syntax::Java, it));
        assert_eq!(
            sections(sources.each_ref(), [2, 3])[1..4],
            [[0..1, 2..3], [1..2, 0..1], [0..0, 1..2]]
        );
    }
}
