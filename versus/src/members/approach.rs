//! Groups solutions by what they were seen to do. No algorithm is recognised.

use judge::growth::Growth;
use runner::source::{Kind, Token, outline, starts_with, tokens};
use runner::{Counts, Source};
use spec::regex;

use super::profile::Profile;

/// A structure on lines that run less often than this is no part of the idea.
const FEW_RUNS: u64 = 8;

/// A table is used by a line that runs at least this part as often as any.
const TABLE_SHARE: u64 = 20;

/// Without formulas, steps that differ by fewer times than this are alike.
const ALIKE_STEPS: u64 = 8;

const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Heap,
    Queue,
    Stack,
    HashTable,
    SearchTree,
    Sort,
    Table,
    Recursion,
}

/// The libraries' words for each structure, token by token.
const WORDS: [(Feature, &str); 6] = [
    (
        Feature::Heap,
        "PriorityQueue, priority_queue, heappush (, heappop (, heapify (, push_heap (",
    ),
    (Feature::Queue, "ArrayDeque, Queue <, Deque <, deque, queue <"),
    (Feature::Stack, "Stack <, stack <"),
    (
        Feature::HashTable,
        "HashMap, HashSet, LinkedHashMap, unordered_map, unordered_set, set (, dict (, defaultdict, Counter (, new Map, new Set, = { } ",
    ),
    (
        Feature::SearchTree,
        "TreeMap, TreeSet, map <, set <, multiset <, multimap <, SortedList",
    ),
    (Feature::Sort, "sort (, sorted (, stable_sort (, qsort ("),
];

#[derive(Clone)]
pub struct Approach {
    /// From 1. Solutions that share it have the same features and a like cost.
    pub number: usize,
    pub features: Vec<Feature>,
    /// Its author's comment on the code that does the most.
    pub quote: Option<String>,
}

/// What a solution was seen to do.
pub struct Observed<'a> {
    source: &'a Source,
    counts: &'a Counts,
    /// The leading term of its formula, if it has one.
    leading: Option<String>,
}

impl<'a> Observed<'a> {
    /// `None` if it has no formula.
    pub fn growing(source: &'a Source, growth: &'a Growth) -> Option<Self> {
        let leading = Some(growth.leading()?);
        Some(Self { source, counts: &growth.last, leading })
    }

    /// For one with no formula. All such must be counted on the same input.
    pub fn once(source: &'a Source, counts: &'a Counts) -> Self {
        Self { source, counts, leading: None }
    }

    fn costs_alike(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|seen| seen.counts.total());
        self.leading == other.leading
            && (self.leading.is_some()
                || own.max(others) / ALIKE_STEPS <= own.min(others))
    }
}

/// An approach for each solution that was observed.
pub fn group(solutions: &[Option<Observed>]) -> Vec<Option<Approach>> {
    let mut known = Vec::<(&Observed, Vec<Feature>)>::new();
    let approaches = solutions.iter().map(|solution| {
        let own = solution.as_ref()?;
        let features = features(own.source, own.counts);
        let place = known.iter().position(|(other, others)| {
            features == *others && own.costs_alike(other)
        });
        let place = place.unwrap_or_else(|| {
            known.push((own, features.clone()));
            known.len() - 1
        });
        let quote = quote(own.source, own.counts);
        Some(Approach { number: place + 1, features, quote })
    });
    approaches.collect()
}

fn features(source: &Source, counts: &Counts) -> Vec<Feature> {
    let code = source.code();
    let blocks = outline::blocks(source, &code);
    let lines = code.chunk_by(|a, b| a.line == b.line);
    let lines = Vec::from_iter(lines.filter(|line| {
        !matches!(line[0].text, "import" | "from" | "#" | "using")
    }));
    let is_used = |pattern: &str| {
        let is_own = blocks
            .iter()
            .any(|block| block.function == pattern.split(' ').next());
        let mut named = lines
            .iter()
            .flat_map(|line| (0..line.len()).map(move |at| (line, at)));
        !is_own
            && named.any(|(line, at)| {
                is_word_of(pattern, line, at, source)
                    && is_busy(line, &code, counts, pattern)
            })
    };
    let used = WORDS
        .iter()
        .filter(|(_, words)| words.split(", ").map(str::trim).any(is_used));
    let mut features = Vec::from_iter(used.map(|&(feature, _)| feature));
    features.extend(has_table(&lines, counts).then_some(Feature::Table));
    features.extend(
        Profile::new(source, counts)
            .has_recursion()
            .then_some(Feature::Recursion),
    );
    features
}

/// Whether something with two subscripts is written, and is used on a busy line.
fn has_table(lines: &[&[Token]], counts: &Counts) -> bool {
    let lines = Vec::from_iter(lines.iter().map(|line| {
        (
            Vec::from_iter(line.iter().map(|token| token.text)).join(" "),
            counts.runs(line[0].line),
        )
    }));
    let most =
        lines.iter().map(|&(_, runs)| runs).max().unwrap_or(0).max(FEW_RUNS);
    let written = lines.iter().filter(|&&(_, runs)| runs > 0);
    let mut written = written.filter_map(|(text, _)| {
        regex!(r"(\w+ \[)[^=;()]*\] \[[^=;]*\] [-+|]? ?= [^=]").captures(text)
    });
    written.any(|table| {
        lines.iter().any(|(text, runs)| {
            runs * TABLE_SHARE >= most && text.contains(&table[1])
        })
    })
}

fn is_word_of(
    pattern: &str,
    line: &[Token],
    at: usize,
    source: &Source,
) -> bool {
    let is_python = source.syntax == Some(runner::Syntax::Python);
    starts_with(&line[at..], pattern)
        && match pattern {
            // Elsewhere, these are an empty array and a method of a list.
            "= { }" | "set (" => is_python,
            // In Java, any of these may be a heap.
            "Queue <" => !source.text.contains("PriorityQueue"),
            // These are also the names of variables.
            _ if pattern.ends_with('<') => !is_python,
            _ => true,
        }
}

/// Whether a line that names a structure runs often, or makes a variable that is
/// used often. A call that takes a whole list needs to run only once.
fn is_busy(
    line: &[Token],
    code: &[Token],
    counts: &Counts,
    pattern: &str,
) -> bool {
    let runs = counts.runs(line[0].line);
    let named = line.windows(2).filter(|pair| {
        pair[0].kind == Kind::Word
            && matches!(pair[1].text, "=" | ";" | "," | "[" | "(")
    });
    let names = Vec::from_iter(named.map(|pair| pair[0].text));
    let is_sort = pattern.contains("sort");
    runs >= if is_sort { 1 } else { FEW_RUNS }
        || counts.in_library(line[0].line) >= FEW_RUNS * FEW_RUNS
        || !is_sort
            && code.iter().any(|token| {
                names.contains(&token.text)
                    && counts.runs(token.line) >= FEW_RUNS
            })
}

/// The short comment just above the outermost block of its busiest line.
fn quote(source: &Source, counts: &Counts) -> Option<String> {
    let starts = Profile::new(source, counts).starts_around_busiest();
    let comments = Vec::from_iter(
        tokens(&source.text, source.syntax?)
            .filter(|token| token.kind == Kind::Comment),
    );
    starts.into_iter().find_map(|start| {
        let above = comments.iter().rfind(|comment| {
            comment.line == start
                || comment.line + 1 == start
                    && source.line(comment.line).trim() == comment.text.trim()
        })?;
        let text = above.text.trim_matches(|mark: char| {
            "/*#".contains(mark) || mark.is_whitespace()
        });
        let is_prose = !regex!(r"[;={}()\[\]\n]|http").is_match(text)
            && text.contains(char::is_alphabetic);
        (is_prose && text.chars().count() <= LONGEST_QUOTE)
            .then(|| text.to_owned())
    })
}

#[cfg(test)]
mod tests {
    use runner::{Site, Syntax, Work};

    use super::*;

    fn seen(syntax: Syntax, text: &str, busy: &[usize]) -> Vec<Feature> {
        let site = |&line: &usize| {
            (Site { line, name: String::new(), work: Work::Own }, 100)
        };
        features(
            &Source::new("", syntax, text),
            &Counts(busy.iter().map(site).collect()),
        )
    }

    #[test]
    fn without_formulas_their_steps_part_solutions() {
        let source = Source::new("", Syntax::Python, "s += 1");
        let site = Site { line: 1, name: String::new(), work: Work::Own };
        let counts = [1000, 90_000, 3000]
            .map(|steps| Counts([(site.clone(), steps)].into()));
        let observed =
            counts.each_ref().map(|own| Some(Observed::once(&source, own)));
        let approaches = group(&observed).into_iter().flatten();
        assert_eq!(Vec::from_iter(approaches.map(|own| own.number)), [1, 2, 1]);
    }

    #[test]
    fn a_structure_counts_only_if_it_is_used() {
        let text = "priority_queue<int> heap;\nmap<int, int> idle;\nint f(int n) {\nheap.push(n);\nreturn f(n - 1);\n}\nvoid g() { sort(a, b); }";
        assert_eq!(
            seen(Syntax::Cpp, text, &[4, 5]),
            [Feature::Heap, Feature::Recursion]
        );
        assert!(seen(Syntax::Cpp, text, &[4]).contains(&Feature::Recursion));
        assert_eq!(seen(Syntax::Cpp, text, &[7]), [Feature::Sort]);
        assert_eq!(
            seen(
                Syntax::Python,
                "from collections import deque\nd[i][j] = 1",
                &[1, 2]
            ),
            [Feature::Table]
        );
    }
}
