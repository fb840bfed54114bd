//! Checks each rule against the samples, and asks about all that is in doubt.

use std::collections::{BTreeSet, HashMap};

use locale::say;
use regex::Captures;

use super::Fact;
use super::names::{Kind, Name, Names};
use crate::guess::rule::{class, lengths, samples_have, wide_class};
use crate::range::Range;
use crate::{Description, Remarked};

/// The bounds of a name that has none yet, and those beyond which it has none.
const WIDE: i128 = i64::MAX as i128;
const UNBOUNDED: i128 = WIDE / 4;

/// A sentence as it was typed, what it says, and whether that is all of it.
pub type Read<'a> = (&'a str, Vec<Fact>, bool);

pub struct Draft<'a> {
    names: Names,
    samples: &'a [&'a str],
    /// The rule that gives a name its characters, where there is one.
    alphabets: HashMap<String, String>,
    /// The other rules that have been kept.
    rules: Vec<String>,
    lines: Vec<Remarked>,
}

impl<'a> Draft<'a> {
    pub fn new(names: Names, samples: &'a [&'a str]) -> Self {
        Self {
            lines: names.layout.clone(),
            names,
            samples,
            alphabets: HashMap::new(),
            rules: Vec::new(),
        }
    }

    pub fn finish(mut self, sentences: &[Read]) -> Vec<Remarked> {
        let facts = || {
            sentences.iter().flat_map(|(typed, facts, _)| {
                facts.iter().map(move |fact| (*typed, fact))
            })
        };
        // Digits are a text if they have a length.
        for name in
            self.names.all.iter_mut().filter(|name| {
                name.kind == Kind::Number && !self.names.is_function
            })
        {
            if facts().any(|(_, fact)| matches!(fact, Fact::Rule(rule) if rule.contains(&format!("len({})", name.name)))) {
                name.kind = Kind::Text;
            }
        }
        let mut doubted = BTreeSet::new();
        for (typed, fact) in facts() {
            let is_kept = match fact {
                Fact::Alphabet(name, marks) => {
                    self.add_alphabet(name, marks, typed)
                }
                Fact::Rule(rule) => self.add_rule(rule, typed),
                Fact::AtLeast(..) => true,
            };
            doubted.extend((!is_kept).then_some(typed));
        }
        for (typed, fact) in facts() {
            if let Fact::AtLeast(subject, least) = fact
                && self.missing(subject)[0]
            {
                self.add_rule(&format!("{least} ≤ {subject}"), typed);
            }
        }
        self.names.all.clone().iter().for_each(|name| self.ask_about(name));
        let open = sentences.iter().filter(|(typed, _, is_understood)| {
            !is_understood || doubted.contains(typed)
        });
        self.lines
            .extend(open.map(|(typed, ..)| ("?".into(), (*typed).into())));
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
        self.lines
    }

    /// The rules so far and one more, with any value allowed that they leave open.
    fn described(&self, more: &str) -> Option<Description> {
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
        marks: &BTreeSet<char>,
        typed: &str,
    ) -> bool {
        let Some(own) = self.names.all.iter_mut().find(|own| own.name == name)
        else {
            return false;
        };
        let are_single = own.seen.iter().all(|word| word.chars().count() == 1);
        if own.kind == Kind::Text && are_single && own.is_repeated {
            own.kind = Kind::Character;
        } else if own.kind == Kind::Number && !are_single {
            own.kind = Kind::Text;
        }
        let rule = match own.kind {
            Kind::Number => format!(
                "{name} in {{{}}}",
                Vec::from_iter(marks.iter().map(char::to_string)).join(", ")
            ),
            Kind::Text if own.seen.contains(&String::new()) => {
                format!("{name} matches {}*", class(marks))
            }
            Kind::Text => format!("{name} matches {}+", class(marks)),
            _ => format!("{name} matches {}", class(marks)),
        };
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
        let is_empty = rule
            .split_once('=')
            .is_some_and(|(left, right)| left.trim() == right.trim());
        if is_empty || self.rules.iter().any(|kept| kept == rule) {
            return true;
        }
        // Pasting makes 105 of 10⁵, and 231 of 2³¹.
        let lost = regex!(
            r"(^|[^0-9A-Za-z_.^])(?:(10)([2-9]|1[0-8])|(2)(1[56]|2[0-9]|3[0-2]|6[0-4]))\b"
        );
        let raised = lost.replace_all(rule, |found: &Captures| {
            let (_, [before, base, power]) = found.extract();
            format!("{before}{base}^{power}")
        });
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

    fn domain(&self, subject: &str) -> Option<Range> {
        let description = self.described("")?;
        Some(
            description.domains[description
                .vars
                .iter()
                .position(|var| var.name == subject)?],
        )
    }

    /// Whether a name or a length lacks a lower bound, and an upper one.
    fn missing(&self, subject: &str) -> [bool; 2] {
        let Some(Range { low, high }) = self.domain(subject) else {
            return [true; 2];
        };
        // Nothing is counted below 0, whatever the rules say.
        let is_zero_stated = || {
            self.rules.iter().any(|rule| {
                rule.contains(subject) && regex!(r"(^|[ ,])0 ?≤").is_match(rule)
            })
        };
        let is_count = subject.starts_with("len(")
            || self
                .names
                .get(subject)
                .is_some_and(|name| name.kind == Kind::Size);
        [
            low < -UNBOUNDED || is_count && low <= 0 && !is_zero_stated(),
            high > UNBOUNDED,
        ]
    }

    fn ask_about(&mut self, Name { name, seen, kind, seems_grid, .. }: &Name) {
        let guess = say!("a guess from the samples", "예제로 추측했습니다");
        let has_alphabet = self.alphabets.contains_key(name);
        let is_bounded = self.rules.iter().any(|rule| {
            regex!("[A-Za-z0-9_]+")
                .find_iter(rule)
                .any(|word| word.as_str() == name)
        });
        let (subject, seen) = match kind {
            Kind::Truth => {
                return self.lines.push((
                    format!("{name} in {{\"true\", \"false\"}}"),
                    String::new(),
                ));
            }
            Kind::Character if has_alphabet => return,
            Kind::Character if is_bounded && are_digits(seen) => {
                return self.lines.push((
                    format!("0 ≤ {name} ≤ 9"),
                    say!("each is one digit", "한 자리 숫자"),
                ));
            }
            Kind::Character => {
                return self.lines.push((
                    format!(
                        "? {name} matches {}",
                        class(&seen.concat().chars().collect())
                    ),
                    guess,
                ));
            }
            Kind::Text => {
                self.lines.extend((!has_alphabet).then(|| {
                    (format!("? {name} matches {}+", wide_class(seen)), guess)
                }));
                (format!("len({name})"), lengths(seen))
            }
            _ => (name.clone(), seen.clone()),
        };
        if seen.iter().any(|word| word.contains('.')) {
            self.lines.push((
                "?".into(),
                say!(
                    "{name} has decimals; give its bounds as many places",
                    "{name} 값은 소수입니다. 범위에도 같은 자릿수를 쓰세요"
                ),
            ));
        }
        let is_tied = self
            .rules
            .iter()
            .any(|rule| rule.contains(&subject) && rule.contains('='));
        if *kind == Kind::Text && *seems_grid && !is_tied {
            self.lines.push((
                format!("? {subject} = W; 1 ≤ W ≤ ?"),
                say!(
                    "in the samples they are all as long; must they be?",
                    "예제에서는 길이가 모두 같습니다. 항상 그런가요?"
                ),
            ));
        }
        let is_twin = |other: &&Name| {
            other.name != *name
                && other.seen == seen
                && !other.is_repeated
                && (other.kind != Kind::Size || other.name < *name)
        };
        if let Some(other) = self.names.all.iter().find(is_twin).filter(|_| {
            *kind == Kind::Size && self.names.is_function && !is_tied
        }) {
            self.lines.push((
                format!("? {name} = {}", other.name),
                say!(
                    "that is so in the samples; must it be?",
                    "예제에서는 같습니다. 항상 그런가요?"
                ),
            ));
        }
        let is_count = matches!(kind, Kind::Size | Kind::Text);
        match self.missing(&subject) {
            [false, false] => {}
            [true, false] if is_count && !seen.contains(&"0".into()) => {
                self.lines.push((format!("1 ≤ {subject}"), say!("the statement has no least value; this leaves out only 0", "문제에 하한이 없어 0만 제외했습니다")));
            }
            [low, high] => {
                let [before, after] = [(low, "? ≤ "), (high, " ≤ ?")].map(
                    |(is_missing, blank)| if is_missing { blank } else { "" },
                );
                self.lines.push((
                    format!("{before}{subject}{after}"),
                    samples_have(seen),
                ));
            }
        }
    }
}

fn are_digits(seen: &[String]) -> bool {
    seen.iter().all(|word| word.parse::<u8>().is_ok())
}
