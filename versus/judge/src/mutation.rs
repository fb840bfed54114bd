//! What a search gives a task to make mutants from.

use std::collections::BTreeSet;
use std::sync::Arc;

use runner::Source;
use runner::source::{Kind, number};

use crate::Case;

/// A longer string is a message or a table, and no part of an input.
const MOST_MARKS: usize = 30;

pub struct Parent {
    /// With none, they are new inputs.
    pub case: Option<Case>,
    /// Numbers that a program has compared, on that case.
    pub operands: Arc<[[i64; 2]]>,
    /// Another case to take values from.
    pub mate: Option<Case>,
    pub seed: u64,
}

/// The constants in the programs, which inputs may well need.
#[derive(Default)]
pub struct Dictionary {
    pub numbers: Vec<i64>,
    pub words: Vec<String>,
}

impl Dictionary {
    pub(crate) fn of<'a>(sources: impl Iterator<Item = &'a Source>) -> Self {
        let (mut numbers, mut words) = (BTreeSet::new(), BTreeSet::new());
        for token in sources.flat_map(Source::code) {
            match token.kind {
                Kind::Number => numbers.extend(number(token.text)),
                Kind::Quoted => {
                    let word = token.text.trim_matches(['"', '\'']);
                    numbers.extend(number(word));
                    words.extend(
                        (1..=MOST_MARKS)
                            .contains(&word.len())
                            .then(|| word.to_owned()),
                    );
                }
                _ => {}
            }
        }
        Self { numbers: Vec::from_iter(numbers), words: Vec::from_iter(words) }
    }
}

#[cfg(test)]
mod tests {
    use runner::Syntax;

    use super::*;

    #[test]
    fn reads_each_way_to_write_a_constant() {
        let text = r#"a = 1_000L + 0x3f + 1e9; // 7
            b = "push" + 'x';"#;
        let found =
            Dictionary::of([&Source::new("", Syntax::Java, text)].into_iter());
        assert_eq!(found.numbers, [63, 1000, 1_000_000_000]);
        assert_eq!(found.words, ["push", "x"]);
    }
}
