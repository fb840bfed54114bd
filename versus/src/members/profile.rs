//! A solution's counts, laid over its functions and loops.

use std::ops::RangeInclusive;

use runner::source::Token;
use runner::source::outline::{self, Block};
use runner::{Counts, Source, Syntax};

/// The calls of a function are followed to this depth.
const MOST_DEPTH: usize = 3;

/// With more functions and loops, a source is mostly a pasted library.
const MOST_BLOCKS: usize = 300;

pub struct Profile<'a> {
    counts: &'a Counts,
    code: Vec<Token<'a>>,
    /// Those that have run.
    blocks: Vec<Block<'a>>,
    /// Python's `def` line runs once, however often its function does.
    header_lines: usize,
    /// gcov puts each basic block on one line, so the others seem never to run.
    has_uncounted_lines: bool,
}

/// A loop, or a call of a function that has one.
pub struct Repetition<'a> {
    pub line: usize,
    pub function: Option<&'a str>,
    pub times: u64,
    /// Those of all its runs, with what it calls.
    pub steps: u64,
}

impl<'a> Profile<'a> {
    pub fn new(source: &'a Source, counts: &'a Counts) -> Self {
        let code = source.code();
        let mut blocks = outline::blocks(source, &code);
        blocks.retain(|block| {
            block.lines.clone().any(|line| counts.runs(line) > 0)
        });
        blocks.truncate(MOST_BLOCKS);
        Self {
            counts,
            code,
            blocks,
            header_lines: usize::from(source.syntax == Some(Syntax::Python)),
            has_uncounted_lines: matches!(
                source.syntax,
                Some(Syntax::C | Syntax::Cpp)
            ),
        }
    }

    pub fn busiest_line(&self) -> Option<usize> {
        let lines =
            self.counts.0.keys().map(|site| site.line).filter(|&line| line > 0);
        lines.max_by_key(|&line| self.counts.on_line(line))
    }

    /// The first lines of the blocks around that one, from the outermost.
    pub fn starts_around_busiest(&self) -> Vec<usize> {
        let line = self.busiest_line().unwrap_or(0);
        let around =
            self.blocks.iter().filter(|block| block.lines.contains(&line));
        around.map(|block| *block.lines.start()).collect()
    }

    pub fn has_recursion(&self) -> bool {
        self.blocks.iter().any(|block| self.calls_itself(block))
    }

    /// The function with a loop that does the most, of those that are called
    /// again and again.
    pub fn repeated_call(&self) -> Option<Repetition<'a>> {
        let calls = self.blocks.iter().filter_map(|block| {
            let has_loop = self.blocks.iter().any(|other| {
                other.function.is_none()
                    && block.tokens.contains(&other.tokens.start)
            });
            let mut lines = self.callers(block);
            lines.retain(|line| !block.lines.contains(line));
            let called =
                lines.iter().map(|&line| self.counts.runs(line)).sum::<u64>();
            // A call may stand behind a condition on its own line.
            let entered = block
                .lines
                .clone()
                .skip(self.header_lines)
                .map(|line| self.counts.entries(line))
                .find(|&runs| runs > 0);
            Some(Repetition {
                line: lines
                    .into_iter()
                    .max_by_key(|&line| self.counts.runs(line))?,
                function: block.function,
                times: called.min(entered?),
                steps: self.steps(&block.lines),
            })
            .filter(|call| has_loop && call.times > 1)
        });
        calls.max_by_key(|call| call.steps)
    }

    /// The loop that does the most. Of a nest, that is the outermost.
    pub fn heaviest_loop(&self) -> Option<Repetition<'a>> {
        let loops =
            self.blocks.iter().rev().filter(|block| block.function.is_none());
        let loops = loops.map(|block| {
            let line = *block.lines.start();
            Repetition {
                line,
                function: None,
                times: self.counts.runs(line),
                steps: self.steps(&block.lines),
            }
        });
        loops.filter(|found| found.times > 1).max_by_key(|found| found.steps)
    }

    fn calls_itself(&self, block: &Block) -> bool {
        let lines = match self.has_uncounted_lines {
            true => self.calling_lines(block),
            false => self.callers(block),
        };
        lines.iter().any(|line| block.lines.contains(line))
    }

    /// The lines that have run, and that call a function.
    fn callers(&self, block: &Block) -> Vec<usize> {
        let mut lines = self.calling_lines(block);
        lines.retain(|&line| self.counts.runs(line) > 0);
        lines
    }

    fn calling_lines(&self, block: &Block) -> Vec<usize> {
        let text = |at: usize| self.code.get(at).map_or("", |token| token.text);
        let is_call = |&at: &usize| {
            // `list.add(x)` inside `add` is not a call of that.
            let is_anothers = block.tokens.contains(&at)
                && text(at.wrapping_sub(1)) == "."
                && !matches!(text(at.wrapping_sub(2)), "self" | "this");
            Some(text(at)) == block.function
                && text(at + 1) == "("
                && !is_anothers
                && self.blocks.iter().all(|other| other.tokens.start != at)
        };
        (0..self.code.len())
            .filter(is_call)
            .map(|at| self.code[at].line)
            .collect()
    }

    /// Those on some lines, and in the functions that they call the most.
    fn steps(&self, lines: &RangeInclusive<usize>) -> u64 {
        let mut all = std::collections::BTreeSet::from_iter(lines.clone());
        for _ in 0..MOST_DEPTH {
            for block in
                self.blocks.iter().filter(|block| block.function.is_some())
            {
                let mut callers = self.callers(block);
                callers.retain(|line| !block.lines.contains(line));
                let runs = |inside: bool| {
                    let lines = callers
                        .iter()
                        .filter(|line| all.contains(line) == inside);
                    lines.map(|&line| self.counts.runs(line)).sum::<u64>()
                };
                if runs(true) > runs(false) {
                    all.extend(block.lines.clone());
                }
            }
        }
        all.into_iter().map(|line| self.counts.on_line(line)).sum()
    }
}

#[test]
fn the_line_that_repeats_a_search_is_found() {
    let text = "def search(s):\n  seen = 0\n  for e in edges:\n    relax(e)\ndef relax(e):\n  work\nfor s in vertices:\n  search(s)";
    let source = Source::new("", Syntax::Python, text);
    let runs = [(2, 10), (3, 500), (4, 500), (6, 500), (7, 10), (8, 10)];
    let site = |line| runner::Site {
        line,
        name: String::new(),
        work: runner::Work::Own,
    };
    let counts = Counts(runs.map(|(line, runs)| (site(line), runs)).into());
    let profile = Profile::new(&source, &counts);
    let call = profile.repeated_call().unwrap();
    assert_eq!(
        (call.line, call.function, call.times, call.steps),
        (8, Some("search"), 10, 1510)
    );
    assert_eq!(profile.heaviest_loop().unwrap().line, 7);
}
