//! Finds the complexities that a source states, and which are the judged code's.

use runner::source::{Kind, outline, tokens};
use runner::{Counts, Source};
use spec::regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Time,
    Space,
}

/// A label, such as `TC:`, and the bounds that follow it.
#[derive(Clone, Debug)]
pub struct Statement {
    pub resource: Resource,
    pub line: usize,
    /// What is inside each `O(…)`. The first is the claim, and the rest are those of
    /// its reasoning.
    pub bounds: Vec<String>,
}

/// The statements on a resource that may be about the code that ran, the
/// likeliest last.
pub fn of_what_ran(
    source: &Source,
    counts: &Counts,
    resource: Resource,
) -> Vec<Statement> {
    let mut all = statements(source);
    all.retain(|statement| statement.resource == resource);
    let code = source.code();
    let mut functions = Vec::<std::ops::RangeInclusive<usize>>::new();
    for block in outline::blocks(source, &code) {
        let is_outermost = functions
            .last()
            .is_none_or(|last| last.end() < block.lines.start());
        functions.extend(
            (block.function.is_some() && is_outermost).then_some(block.lines),
        );
    }
    // In Python, a `def` line runs even if its function never does.
    let has_run = |at: usize| {
        let lines = functions[at].clone();
        let first = usize::from(lines.start() < lines.end());
        lines.skip(first).any(|line| counts.runs(line) > 0)
    };
    let Some(first) = functions.first() else { return all };
    let are_below = all.iter().all(|statement| statement.line > *first.end());
    let are_below = are_below
        && all.last().is_some_and(|last| {
            functions.iter().all(|lines| *lines.end() < last.line)
        });
    all.retain(|statement| {
        let next =
            functions.iter().position(|lines| statement.line <= *lines.end());
        let is_inside =
            next.is_some_and(|at| functions[at].contains(&statement.line));
        let owner = match next {
            Some(at) if is_inside || !are_below => Some(at),
            _ => next.unwrap_or(functions.len()).checked_sub(1),
        };
        owner.is_some_and(has_run)
    });
    if are_below {
        all.reverse();
    }
    all
}

fn statements(source: &Source) -> Vec<Statement> {
    let (mut all, mut is_open) = (Vec::<Statement>::new(), false);
    for token in source
        .syntax
        .into_iter()
        .flat_map(|syntax| tokens(&source.text, syntax))
    {
        let is_docstring =
            token.text.starts_with("\"\"\"") || token.text.starts_with("'''");
        if token.kind != Kind::Comment && !is_docstring {
            is_open &= token.kind == Kind::Space;
            continue;
        }
        for (line, text) in (token.line..).zip(token.text.lines()) {
            read_line(text, line, &mut all, &mut is_open);
        }
    }
    all.retain(|statement| !statement.bounds.is_empty());
    all
}

/// `is_open` says whether a bound would belong to the last label.
fn read_line(
    text: &str,
    line: usize,
    all: &mut Vec<Statement>,
    is_open: &mut bool,
) {
    let pieces = regex!(
        r"(?<time>(?i:\b(?:t\.?c\b|time(?:\s*complexit\w*|\b)|t\s*:))|시간)|(?<space>(?i:\b(?:s\.?c\b|space(?:\s*complexit\w*|\b)|s\s*:))|공간)|\b[OoΘ]\s?\((?<bound>(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)"
    );
    let mut pieces = Vec::from_iter(pieces.captures_iter(text));
    let is_bound = |piece: &regex::Captures| piece.name("bound").is_some();
    // As in "O(n) time and O(1) space".
    if pieces.len() >= 2 && pieces.chunks(2).all(|pair| matches!(pair, [a, b] if is_bound(a) && !is_bound(b) && text[a.get_match().end()..b.get_match().start()].trim().is_empty())) {
        pieces.chunks_mut(2).for_each(<[_]>::reverse);
    } else {
        // "Time" in the middle of a sentence is no label.
        pieces.retain(|piece| {
            let (word, rest) = (piece.get_match().as_str(), &text[piece.get_match().end()..]);
            let is_bare = ["time", "space", "시간", "공간"].contains(&&*word.to_lowercase());
            !is_bare || regex!(r"^\s*(복잡도|[^\w\s]|[OoΘ]\s?\(|$)").is_match(rest)
        });
    }
    let mut end = None;
    for piece in pieces {
        let Some(bound) = piece.name("bound") else {
            let resource = if piece.name("time").is_some() {
                Resource::Time
            } else {
                Resource::Space
            };
            // A label's word may come again in its reasoning.
            if !*is_open
                || all.last().is_none_or(|last| last.resource != resource)
            {
                all.push(Statement { resource, line, bounds: Vec::new() });
            }
            (*is_open, end) = (true, None);
            continue;
        };
        let Some(last) = all.last_mut().filter(|_| *is_open) else { continue };
        let between =
            end.map(|end| text[end..piece.get_match().start()].trim());
        end = Some(piece.get_match().end());
        let bound = bound.as_str().trim();
        match (between, &mut last.bounds[..]) {
            (Some(sign @ ("+" | "*")), [.., earlier]) => {
                *earlier = format!("({earlier}) {sign} ({bound})")
            }
            (Some("=" | "->" | "=>" | "→" | "≈"), [.., earlier]) => {
                *earlier = bound.into()
            }
            (_, []) => (last.line, last.bounds) = (line, vec![bound.into()]),
            _ => last.bounds.push(bound.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use runner::{Site, Syntax, Work};

    use super::*;

    /// The claims of time and space, if only one line has run.
    fn claimed(text: &str, line: usize) -> [String; 2] {
        let counts = Counts(
            [(Site { line, name: String::new(), work: Work::Own }, 1)].into(),
        );
        [Resource::Time, Resource::Space].map(|resource| {
            let mut all = of_what_ran(
                &Source::new("", Syntax::Python, text),
                &counts,
                resource,
            );
            all.pop()
                .map_or(String::new(), |statement| statement.bounds[0].clone())
        })
    }

    #[test]
    fn a_bound_goes_with_its_label() {
        for text in [
            "# TC: O(n log(n)), SC: O(1)",
            "# O(n log(n)) time, O(1) space",
            "'''\n시간복잡도\n - O(n) + O(n log n) = O(n log(n))\n공간 복잡도: O(1)\n'''",
        ] {
            assert_eq!(claimed(text, 9), ["n log(n)", "1"], "{text}");
        }
        assert_eq!(claimed("# 찾는 시간은 O(1)", 2), ["", ""]);
        assert_eq!(claimed("# time\nx = 'O(n)'\n# O(1)", 2), ["", ""]);
    }

    #[test]
    fn of_several_solutions_it_is_the_judged_ones() {
        let above = "# TC: O(n^2)\ndef a():\n  x\n# TC: O(n)\ndef b():\n  y\n";
        assert_eq!(
            [3, 6].map(|line| claimed(above, line)[0].clone()),
            ["n^2", "n"]
        );
        let below = "def a():\n  x\n# TC: O(n^2)\ndef b():\n  y\n# TC: O(n)\n";
        assert_eq!(
            [2, 5].map(|line| claimed(below, line)[0].clone()),
            ["n^2", "n"]
        );
    }
}
