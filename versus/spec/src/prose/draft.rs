//! Checks each rule against the samples, and marks all that is in doubt.

use std::collections::{BTreeSet, HashMap};

use locale::say;
use regex::Captures;

use super::names::{Kind, Name, Names};
use super::{Fact, Reading};
use crate::guess::rule::{class, wide_class};
use crate::guess::same;
use crate::range::Range;
use crate::{Description, Remarked};

/// The bounds of a name that has none yet.
pub const WIDE: i128 = i64::MAX as i128;

/// So many refused rules are tried again in pairs.
const MOST_RETRIED: usize = 8;

pub struct Draft<'a> {
    pub names: Names,
    samples: &'a [&'a str],
    /// The rule that gives a name its characters, where there is one.
    pub alphabets: HashMap<String, String>,
    /// The other rules that have been kept.
    pub rules: Vec<String>,
    pub lines: Vec<Remarked>,
    /// What stands for each `?` bound: the range that the samples have.
    pub stopgaps: Vec<String>,
    has_superscripts: bool,
}

/// The lines of a description, with a `?` wherever something is in doubt.
pub struct Drafted {
    pub lines: Vec<Remarked>,
    stopgaps: Vec<String>,
}

impl Drafted {
    /// For when nobody answers the questions: a description that keeps to what the
    /// samples show, and all that it has left unread or has guessed.
    pub fn assumed(self) -> (Vec<Remarked>, Vec<String>) {
        let (mut lines, mut unread) = (Vec::new(), Vec::new());
        for (line, remark) in self.lines {
            let rule = line.trim_start_matches("? ");
            if line == "?" {
                unread.push(remark);
            } else if line.starts_with("? ≤") || line.ends_with('?') {
                unread.push(format!("{line} ({remark})"));
            } else {
                // To keep to what the samples show leaves every input legal.
                if rule != line && remark != so_in_samples() {
                    unread.push(if remark == guessed() {
                        format!("{rule} ({remark})")
                    } else {
                        remark
                    });
                }
                lines.push((rule.to_owned(), String::new()));
            }
        }
        lines.extend(
            self.stopgaps.into_iter().map(|rule| (rule, String::new())),
        );
        let mut seen = BTreeSet::new();
        unread.retain(|sentence| seen.insert(sentence.clone()));
        (lines, unread)
    }
}

pub fn so_in_samples() -> String {
    say!(
        "that is so in the samples; must it be?",
        "예제에서는 그렇습니다. 항상 그런가요?"
    )
}

pub fn guessed() -> String {
    say!("a guess from the samples", "예제로 추측했습니다")
}

impl<'a> Draft<'a> {
    pub fn new(
        names: Names,
        samples: &'a [&'a str],
        has_superscripts: bool,
    ) -> Self {
        Self {
            has_superscripts,
            stopgaps: Vec::new(),
            lines: names.layout.clone(),
            names,
            samples,
            alphabets: HashMap::new(),
            rules: Vec::new(),
        }
    }

    pub fn finish(mut self, readings: &[Reading]) -> Drafted {
        let open = readings.iter().filter(|reading| reading.is_open);
        let mut open = BTreeSet::from_iter(open.map(|reading| reading.typed));
        let told = self.add_all(readings, &mut open);
        let rivals = told.iter().filter(|&&(at, _)| self.has_rival(at));
        open.extend(rivals.map(|&(_, typed)| typed));
        // Words may mislead where those beside them are not understood.
        for (at, typed) in told {
            let (line, _) = &mut self.lines[at];
            if open.contains(typed) && !line.starts_with('?') {
                line.insert_str(0, "? ");
            }
        }
        for name in &self.names.all.clone() {
            self.ask_about(name);
            self.ask_about_table(name);
        }
        self.ask_about_tree();
        let open =
            readings.iter().filter(|reading| open.contains(reading.typed));
        self.lines
            .extend(open.map(|reading| ("?".into(), reading.typed.into())));
        let is_finished = self
            .lines
            .iter()
            .all(|(line, _)| !line.starts_with('?') && !line.ends_with('?'));
        let whole = Vec::from_iter(self.lines.iter().map(|(line, _)| &**line))
            .join("\n");
        if is_finished
            && Description::of(&whole, self.samples).is_none_or(|description| {
                description.must_be_satisfiable().is_err()
            })
        {
            self.lines.push((
                "?".into(),
                say!(
                    "no input could be made by these rules",
                    "이 규칙으로는 입력을 만들지 못했습니다"
                ),
            ));
        }
        Drafted { lines: self.lines, stopgaps: self.stopgaps }
    }

    /// Gives the places of the lines that came from words, with their sentences.
    /// A sentence becomes `open` if one of its facts cannot be kept.
    fn add_all<'r>(
        &mut self,
        readings: &[Reading<'r>],
        open: &mut BTreeSet<&'r str>,
    ) -> Vec<(usize, &'r str)> {
        let facts = Vec::from_iter(readings.iter().flat_map(|reading| {
            let written =
                reading.written.iter().map(|fact| (reading.typed, fact, false));
            written.chain(
                reading.told.iter().map(|fact| (reading.typed, fact, true)),
            )
        }));
        self.find_texts(facts.iter().map(|&(_, fact, _)| fact));
        // Some facts depend on the bounds that the others give.
        let is_late = |fact: &Fact| match fact {
            Fact::Rule(rule) => {
                regex!("^(tree|connected|acyclic|simple) ").is_match(rule)
            }
            other => !matches!(other, Fact::Alphabet(..)),
        };
        let (late, early): (Vec<_>, Vec<_>) =
            facts.into_iter().partition(|(_, fact, _)| is_late(fact));
        let mut told = Vec::new();
        for facts in [early, late] {
            let mut refused = Vec::new();
            for (typed, fact, is_told) in facts {
                let before = self.lines.len();
                match (self.add(fact, typed), fact) {
                    (true, _) => {}
                    (_, Fact::Rule(rule)) if !is_told => {
                        refused.push((&**rule, typed))
                    }
                    _ => _ = open.insert(typed),
                }
                told.extend(
                    (before..self.lines.len())
                        .filter(|_| is_told)
                        .map(|at| (at, typed)),
                );
            }
            open.extend(self.add_in_pairs(refused));
        }
        told
    }

    /// A name that is not in the input needs its equation and its bounds at once,
    /// as in `N = n - 1; 2 ≤ n`. Returns the sentences that are still refused.
    fn add_in_pairs<'r>(
        &mut self,
        mut refused: Vec<(&str, &'r str)>,
    ) -> Vec<&'r str> {
        let tried = refused[..refused.len().min(MOST_RETRIED)].to_vec();
        for equation in tried.iter().filter(|(rule, _)| rule.contains('=')) {
            let joined = tried
                .iter()
                .filter(|bounds| refused.contains(bounds))
                .find(|(bounds, typed)| {
                    bounds.contains('≤')
                        && self.add_rule(
                            &format!("{}; {bounds}", equation.0),
                            typed,
                        )
                });
            if let Some(bounds) = joined {
                refused.retain(|rule| rule != equation && rule != bounds);
                refused.retain(|(rule, typed)| !self.add_rule(rule, typed));
            }
        }
        refused.into_iter().map(|(_, typed)| typed).collect()
    }

    /// Whether another line gives the same name another limit. One of the two was
    /// probably meant for another name.
    fn has_rival(&self, at: usize) -> bool {
        let limit = |at: usize| {
            let found = regex!(r"([A-Za-z|][^ ]*) [≤<] ([0-9]+)$")
                .captures(&self.lines[at].0)?;
            Some(found.extract::<2>().1)
        };
        limit(at).is_some_and(|[name, most]| {
            let mut limits = (0..self.lines.len()).filter_map(limit);
            limits.any(|[other, own]| other == name && own != most)
        })
    }

    /// Digits are a text if they have a length, and a text of one character
    /// that has none is a character.
    fn find_texts<'f>(
        &mut self,
        facts: impl Iterator<Item = &'f Fact> + Clone,
    ) {
        for Name { name, kind, seen, is_repeated, .. } in &mut self.names.all {
            let length = format!("len({name})");
            let has_length = facts.clone().any(|fact| match fact {
                Fact::Rule(rule) => rule.contains(&length),
                _ => false,
            });
            let marks = facts.clone().find_map(|fact| match fact {
                Fact::Alphabet(own, marks) if own == name => Some(marks),
                _ => None,
            });
            let are_marks =
                marks.map(|marks| seen.iter().all(|word| marks.contains(word)));
            let are_words = marks.is_some_and(|marks| {
                marks.iter().any(|mark| mark.chars().count() > 1)
            });
            *kind = match (*kind, are_marks) {
                (Kind::Number, _) if has_length && !self.names.is_function => {
                    Kind::Text
                }
                (Kind::Number, Some(false)) => Kind::Text,
                (Kind::Text, Some(true))
                    if are_words || *is_repeated && !has_length =>
                {
                    Kind::Character
                }
                (kind, _) => kind,
            };
        }
    }

    /// False if it cannot be kept.
    fn add(&mut self, fact: &Fact, typed: &str) -> bool {
        match fact {
            Fact::Rule(rule) => self.add_rule(rule, typed),
            Fact::IfSo(rule) => {
                self.add_rule(rule, typed);
                true
            }
            Fact::Any(rules) => {
                rules.iter().filter(|rule| self.add_rule(rule, typed)).count()
                    > 0
            }
            Fact::Alphabet(name, marks) => {
                self.add_alphabet(name, marks, typed)
            }
            Fact::AtLeast(subject, least) => {
                self.add_least(subject, *least, typed)
            }
            Fact::Tree => {
                self.tree().is_some_and(|rule| self.add_rule(&rule, typed))
            }
            Fact::SameLength(name) => self.add_same_length(name, typed),
        }
    }

    fn add_least(&mut self, subject: &str, least: u8, typed: &str) -> bool {
        let is_negative =
            self.domain(subject).is_some_and(|domain| domain.low < 0);
        if !is_negative && !self.missing(subject)[0] {
            return true;
        }
        // "A natural number from -10" contradicts itself.
        let is_contradicted = self
            .rules
            .iter()
            .any(|rule| rule.starts_with('-') && rule.contains(subject));
        let is_number = self
            .names
            .get(subject)
            .is_some_and(|name| name.kind == Kind::Number);
        !is_contradicted
            && self.add_rule(&format!("{least} ≤ {subject}"), typed)
            || !is_number
    }

    fn add_same_length(&mut self, name: &str, typed: &str) -> bool {
        let length = format!("len({name})");
        let is_free = |width: &String| {
            self.names.get(width).is_none()
                && self.rules.iter().all(|rule| !rule.contains(width))
        };
        let width = (1..)
            .map(|times| "W".repeat(times))
            .find(is_free)
            .unwrap_or_default();
        match (self.domain(&length), self.missing(&length)) {
            (Some(Range { low, high }), [_, false]) => self.add_rule(
                &format!("{} ≤ {length} = {width} ≤ {high}", low.max(1)),
                typed,
            ),
            _ => false,
        }
    }

    /// The rule that the edges make a tree, if they do in the samples.
    pub fn tree(&self) -> Option<String> {
        let [u, v, vertices] = self.names.edge()?;
        let rule = format!("tree {u} {v}");
        let numbered = format!("1 ≤ {u}, {v} ≤ {vertices}; {rule}");
        let is_kept = |rule: &String| self.rules.contains(rule);
        let rules = [rule, numbered];
        let holds = |rule: &&String| self.described(rule).is_some();
        rules
            .iter()
            .find(|rule| is_kept(rule))
            .or(rules.iter().find(holds))
            .cloned()
    }

    /// The rules so far and one more, with any value allowed that they leave open.
    pub fn described(&self, more: &str) -> Option<Description> {
        let layout = self
            .names
            .layout
            .iter()
            .map(|(line, _)| line.clone())
            .filter(|line| line != "?");
        let loose =
            self.names.all.iter().map(|Name { name, seen, kind, .. }| {
                match (self.alphabets.get(name), kind) {
                    (Some(rule), Kind::Text) => {
                        format!("{rule}; len({name}) ≤ {WIDE}")
                    }
                    (Some(rule), _) => rule.clone(),
                    (None, Kind::Text) => format!(
                        "{name} matches {}*; len({name}) ≤ {WIDE}",
                        wide_class(seen)
                    ),
                    (None, Kind::Character) if !are_digits(seen) => {
                        format!("{name} matches {}", wide_class(seen))
                    }
                    (None, Kind::Character) => format!("0 ≤ {name} ≤ 9"),
                    (None, Kind::Truth) => {
                        format!("{name} in {{\"true\", \"false\"}}")
                    }
                    (None, _) => match seen
                        .iter()
                        .filter_map(|word| Some(word.split_once('.')?.1.len()))
                        .max()
                    {
                        Some(places) => format!(
                            "|{name}| ≤ {:.places$}",
                            10f64.powi(18 - places as i32)
                        ),
                        None => format!("|{name}| ≤ {WIDE}"),
                    },
                }
            });
        let all = Vec::from_iter(
            layout
                .chain(loose)
                .chain(self.rules.iter().cloned())
                .chain([more.into()]),
        );
        let description = Description::of(&all.join("\n"), self.samples)?;
        self.samples
            .iter()
            .all(|sample| description.read(sample).is_ok())
            .then_some(description)
    }

    fn add_alphabet(
        &mut self,
        name: &str,
        marks: &BTreeSet<String>,
        typed: &str,
    ) -> bool {
        let Some(own) = self.names.get(name) else { return false };
        let characters =
            class(&marks.iter().flat_map(|mark| mark.chars()).collect());
        let listed = |quote| {
            Vec::from_iter(
                marks.iter().map(|mark| format!("{quote}{mark}{quote}")),
            )
            .join(", ")
        };
        let rule = match own.kind {
            Kind::Number => format!("{name} in {{{}}}", listed("")),
            _ if marks.iter().any(|mark| mark.chars().count() > 1) => {
                format!("{name} in {{{}}}", listed("\""))
            }
            Kind::Text
                if own.seen.contains(&String::new())
                    || self.names.is_english =>
            {
                format!("{name} matches {characters}*")
            }
            Kind::Text => format!("{name} matches {characters}+"),
            _ => format!("{name} matches {characters}"),
        };
        // Bounds that allow more numbers show that the list is only a part.
        let is_partial =
            |Range { low, high }| high - low >= marks.len() as i128;
        if own.kind == Kind::Number
            && self.missing(name) == [false; 2]
            && !self.alphabets.contains_key(name)
            && self.domain(name).is_some_and(is_partial)
        {
            return false;
        }
        if let Some(earlier) = self.alphabets.get(name) {
            return *earlier == rule;
        }
        self.alphabets.insert(name.into(), rule.clone());
        let is_kept = self.described("").is_some();
        match is_kept {
            true => self.lines.push((rule, typed.into())),
            false => _ = self.alphabets.remove(name),
        }
        is_kept
    }

    fn add_rule(&mut self, rule: &str, typed: &str) -> bool {
        let is_empty = rule.contains('=')
            && same(rule.split('=').map(str::trim)).is_some();
        if is_empty || self.rules.iter().any(|kept| kept == rule) {
            return true;
        }
        if !rule.contains(char::is_alphabetic) {
            return false;
        }
        // Pasting makes 105 of 10⁵, 231 of 2³¹, and 10100 of 10¹⁰⁰.
        let lost = regex!(
            r"(^|[^0-9A-Za-z_.^])(?:(10)([2-9]|1[0-8]|[1-9]00+)|(2)(1[56]|2[0-9]|3[0-2]|6[0-4]))\b"
        );
        let raised = lost.replace_all(rule, |found: &Captures| {
            let (_, [before, base, power]) = found.extract();
            format!("{before}{base}^{power}")
        });
        let raised = if self.has_superscripts { rule.into() } else { raised };
        if self.described(&raised).is_none() {
            return false;
        }
        self.lines.push(match raised == rule {
            true => (rule.into(), typed.into()),
            false => (
                format!("? {raised}"),
                say!(
                    "was this a power before it was pasted? {typed}",
                    "붙여 넣기 전에는 거듭제곱이었나요? {typed}"
                ),
            ),
        });
        self.rules.push(raised.into_owned());
        true
    }
}

pub fn are_digits(seen: &[String]) -> bool {
    seen.iter().all(|word| word.parse::<u8>().is_ok())
}
