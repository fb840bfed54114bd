//! Drafts a description from the words of a statement.
//!
//! The samples give the layout, and the statement's `lines` or a `function`'s
//! parameters give the `names`. Each `sentence` is then read for `chains` such
//! as `1 ≤ N ≤ 100` and for `phrases` about some `subject`. The `draft` keeps a
//! rule only if the samples keep it, and asks about all that is left.

mod chains;
mod draft;
mod function;
mod lines;
mod names;
mod phrases;
mod sentence;
mod subject;
#[cfg(test)]
mod tests;

use draft::Draft;
use names::Names;
use sentence::{Section, Sentence};
use serde_json::Value as Json;

use crate::Remarked;

/// The parts of a statement.
#[derive(Default)]
pub struct Prose {
    pub story: String,
    pub input: String,
    pub limits: String,
}

/// What a sentence says.
#[derive(Clone)]
enum Fact {
    Rule(String),
    /// A lower bound that counts only if there is no other, as "natural" gives.
    AtLeast(String, u8),
    /// The characters of a name.
    Alphabet(String, std::collections::BTreeSet<char>),
}

impl Prose {
    /// For a program that reads standard input.
    pub fn draft(&self, samples: &[&str]) -> Option<Vec<Remarked>> {
        let mut sentences = self.sentences();
        let names = lines::names(&mut sentences, samples)?;
        Some(read(names, &sentences, samples))
    }

    /// Each parameter comes with its value in every sample.
    pub fn draft_function(
        &self,
        function: &str,
        parameters: &[(String, Vec<Json>)],
        samples: &[&str],
    ) -> Option<Vec<Remarked>> {
        let mut sentences = self.sentences();
        let names = function::names(function, parameters, &mut sentences)?;
        Some(read(names, &sentences, samples))
    }

    fn sentences(&self) -> Vec<Sentence> {
        let sections = [
            (&self.input, Section::Input),
            (&self.limits, Section::Limits),
            (&self.story, Section::Story),
        ];
        sections
            .into_iter()
            .flat_map(|(text, section)| sentence::split(text, section))
            .collect()
    }
}

fn read(
    names: Names,
    sentences: &[Sentence],
    samples: &[&str],
) -> Vec<Remarked> {
    let read = sentences.iter().map(|sentence| {
        let mut rest = names.in_symbols(&sentence.text);
        let mut facts = chains::take(&mut rest, sentence.section, &names);
        if sentence.section != Section::Story {
            facts.extend(phrases::take(&mut rest, sentence.line, &names));
        }
        let is_understood = !sentence.may_constrain(&rest, !facts.is_empty());
        // What holds only in some cases is no rule.
        let is_conditional = sentence.is_conditional()
            && facts.iter().any(|fact| matches!(fact, Fact::Rule(_)));
        (
            &*sentence.typed,
            if is_conditional { Vec::new() } else { facts },
            is_understood && !is_conditional,
        )
    });
    let read = Vec::from_iter(read);
    Draft::new(names, samples).finish(&read)
}
