//! Drafts a description from the words of a statement.
//!
//! The samples give the layouts that fit, and a `clause` for each of the `lines`,
//! or a `function`'s parameters, give the `names`. Each `sentence` is then read
//! for `chains` such as `1 ≤ N ≤ 100` and for `phrases` about some `subject`;
//! `cues` tell whether what is left may matter. LeetCode's `english` has a reader
//! of its own, after some `respelling`. The `draft` keeps a rule only if
//! the samples keep it, and has `questions` for the rest.

mod alphabet;
mod bounds;
mod chains;
mod clause;
mod cues;
mod draft;
mod english;
mod function;
mod lines;
mod names;
mod nouns;
mod phrases;
mod questions;
mod references;
mod respelling;
mod sentence;
mod subject;
#[cfg(test)]
mod tests;

use draft::Draft;
pub use draft::Drafted;
use names::Names;
use sentence::{Section, Sentence};
use subject::Context;

use crate::guess::Call;

/// The parts of a statement.
#[derive(Default)]
pub struct Prose {
    pub story: String,
    pub input: String,
    pub limits: String,
    /// If not, it was pasted, which makes 105 of 10⁵.
    pub has_superscripts: bool,
}

/// What a sentence says.
#[derive(Clone)]
enum Fact {
    Rule(String),
    /// A rule to keep if the samples allow, since the words may mean it.
    IfSo(String),
    /// Rules of which the words mean one or more.
    Any(Vec<String>),
    /// A lower bound that counts only if there is no other, as "natural" gives.
    AtLeast(String, u8),
    /// The characters of a name, or the words or numbers that it may be.
    Alphabet(String, std::collections::BTreeSet<String>),
    /// The texts of a name are all as long.
    SameLength(String),
    /// The [edges](Names::edge) make a tree.
    Tree,
}

/// What has been made of a sentence.
#[derive(Default)]
struct Reading<'a> {
    typed: &'a str,
    /// The facts that it has in symbols, and those that it has in words.
    written: Vec<Fact>,
    told: Vec<Fact>,
    /// Whether it seems to say more than these.
    is_open: bool,
}

impl Reading<'_> {
    fn is_empty(&self) -> bool {
        self.written.is_empty() && self.told.is_empty() && !self.is_open
    }

    fn has_alphabet(&self, name: &str) -> bool {
        self.told
            .iter()
            .any(|fact| matches!(fact, Fact::Alphabet(own, _) if own == name))
    }
}

impl Prose {
    /// For a program that reads standard input.
    pub fn draft(&self, samples: &[&str]) -> Option<Drafted> {
        let mut sentences = self.sentences();
        let names = lines::names(&mut sentences, samples)?;
        Some(self.drafted(names, &sentences, samples))
    }

    pub fn draft_function(
        &self,
        call: &Call,
        samples: &[&str],
    ) -> Option<Drafted> {
        let mut sentences = self.sentences();
        let names = function::names(call, &mut sentences)?;
        Some(self.drafted(names, &sentences, samples))
    }

    fn drafted(
        &self,
        names: Names,
        sentences: &[Sentence],
        samples: &[&str],
    ) -> Drafted {
        let readings = readings(&names, sentences);
        Draft::new(names, samples, self.has_superscripts).finish(&readings)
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

fn readings<'a>(names: &Names, sentences: &'a [Sentence]) -> Vec<Reading<'a>> {
    let is_rooted = sentences.iter().any(Sentence::orders_edges);
    let mut readings = Vec::<Reading>::new();
    for sentence in sentences.iter().filter(|sentence| !sentence.is_example()) {
        let mut reading = match names.is_english {
            true => english::read(sentence, names),
            false => read(sentence, names, is_rooted),
        };
        // The limits are more exact than the story, which is read last.
        if sentence.section == Section::Story {
            reading.told.retain(|fact| match fact {
                Fact::Alphabet(name, _) => {
                    !readings.iter().any(|earlier| earlier.has_alphabet(name))
                }
                _ => true,
            });
        }
        let has_been_said = sentence.is_restatement()
            && readings.last().is_some_and(|last| !last.is_empty());
        if !(reading.is_open && has_been_said) {
            readings.push(reading);
        }
    }
    readings
}

fn read<'a>(
    sentence: &'a Sentence,
    names: &Names,
    is_rooted: bool,
) -> Reading<'a> {
    let (typed, context) =
        (&*sentence.typed, Context { names, line: sentence.line });
    let mut rest = context.with_nouns_named(&names.in_symbols(&sentence.text));
    let mut written = chains::take(&mut rest, sentence.section, names);
    if !is_rooted {
        written.extend(phrases::take_tree(&mut rest, names));
    }
    let unread = rest.len();
    let told = match sentence.section {
        Section::Story => phrases::take_from_story(&mut rest, &context),
        _ => phrases::take(&mut rest, &context),
    };
    // What holds only in some cases is no rule.
    if sentence.is_conditional()
        && written.iter().chain(&told).any(|fact| matches!(fact, Fact::Rule(_)))
    {
        return Reading { typed, is_open: true, ..Reading::default() };
    }
    let is_open = sentence
        .may_constrain(&rest, !written.is_empty() || rest.len() < unread);
    Reading { typed, written, told, is_open }
}
