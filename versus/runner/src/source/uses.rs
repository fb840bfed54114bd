//! The ways of reading and printing that a source demonstrably uses.

use super::outline;
use super::{Source, starts_with};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Reading,
    Printing,
}

/// What is used, in the code's own words, and the line where it first is.
pub type Use = (String, usize);

impl Aspect {
    /// A name counts neither where it is imported nor if the source gives it a
    /// meaning of its own, as `input = sys.stdin.readline` does.
    pub fn uses(self, source: &Source) -> Vec<Use> {
        let (Some(syntax), code) = (source.syntax, source.code()) else {
            return Vec::new();
        };
        let lines = code.chunk_by(|a, b| a.line == b.line);
        let imports = lines.filter(|line| {
            matches!(line[0].text, "import" | "from" | "#" | "using" | "use")
        });
        let imports = Vec::from_iter(imports.map(|line| line[0].line));
        let named = code.windows(2).filter_map(|pair| {
            match [pair[0].text, pair[1].text] {
                ["class" | "struct" | "define", name] | [name, "="] => {
                    Some(name)
                }
                _ => None,
            }
        });
        let blocks = outline::blocks(source, &code);
        let own = Vec::from_iter(
            blocks.iter().filter_map(|block| block.function).chain(named),
        );
        let patterns = syntax.vocabulary().uses[self as usize].split(", ");
        let found = patterns.filter_map(|pattern| {
            let is_use = |&at: &usize| {
                starts_with(&code[at..], pattern)
                    && !imports.contains(&code[at].line)
                    && !pattern.split(' ').any(|word| own.contains(&word))
            };
            let name = pattern
                .trim_start_matches("new ")
                .trim_end_matches(['(', '<', '>', '!'])
                .replace(' ', "");
            Some((name, code[(0..code.len()).find(is_use)?].line))
        });
        found.collect()
    }
}

#[test]
fn only_what_the_code_does_counts() {
    let text =
        "from sys import stdin\ninput = stdin.readline\n# print(1)\ninput()";
    let source = Source::new("", crate::Syntax::Python, text);
    let uses =
        [Aspect::Reading, Aspect::Printing].map(|aspect| aspect.uses(&source));
    assert_eq!(uses.concat(), [("stdin.readline".into(), 2)]);
}
