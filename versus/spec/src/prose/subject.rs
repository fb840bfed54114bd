//! Tells which names a phrase is about.

use super::names::{Kind, Name, Names};

/// Names or formulas, and what joins them into a list.
const LIST: &str = r"[A-Za-z|][-A-Za-z0-9_()|+*]*(?:(?:, ?|[와과] | 및 |,? 그리고 |,? and | ?[-+*] ?)[A-Za-z|][-A-Za-z0-9_()|+*]*)*";

/// Nouns that stand for whatever the line has.
const ANY_VALUE: [&str; 12] = [
    "좌표값",
    "수",
    "정수",
    "값",
    "원소",
    "원소값",
    "숫자",
    "자연수",
    "문자열",
    "단어",
    "입력",
    "정보",
];

pub struct Context<'a> {
    pub names: &'a Names,
    /// The part of the layout that the sentence is about.
    pub line: Option<usize>,
}

impl Context<'_> {
    /// For a phrase that stands between `before` and `after`.
    pub fn subjects(&self, before: &str, after: &str) -> Option<Vec<String>> {
        let attribute = regex!(format!(
            "^(?:[은인의는]|진|된)? ?(?:[두세네] )?(?:양의 |음이 아닌 )?(?:자연수|정수|수|문자열|단어)? ?({LIST}) ?(?:[;이가을를와과]|$)"
        ));
        if let Some(names) =
            attribute.captures(after).and_then(|found| self.list(&found[1]))
        {
            return Some(names);
        }
        let topic = regex!(format!(
            r"({LIST})(?:[은는]|에는|도| ?:| (?:is|are|consists?|contains?)\b)|((?:[가-힣]+ )?)([가-힣]+?)들?(?:[은는]| ?:)(?: |$)|(이) (수)도 "
        ));
        let is_verb = |noun: &str| {
            regex!("(있|없|하|되|지|않|같|작|많|높|받|에|에서|로|내|가|오|이|서|루|담|갖)$").is_match(noun) && !noun.ends_with("길이")
        };
        let topic = topic
            .captures_iter(before)
            .filter(|found| {
                found.get(3).is_none_or(|noun| !is_verb(noun.as_str()))
            })
            .last();
        match topic {
            Some(found) => match found.get(1) {
                // A function's only argument may have another name in the examples.
                Some(list) => self.list(list.as_str()).or_else(|| match &self
                    .names
                    .all[..]
                {
                    [only]
                        if self.names.is_function
                            && only.kind == Kind::Number
                            && list
                                .as_str()
                                .chars()
                                .all(char::is_alphabetic) =>
                    {
                        Some(vec![only.name.clone()])
                    }
                    _ => None,
                }),
                None => {
                    let (owner, noun) = (
                        found.get(2).or(found.get(4))?,
                        found.get(3).or(found.get(5))?,
                    );
                    self.noun(&before[..owner.end()], noun.as_str())
                }
            },
            // It is about something that has a name, and is not in the input.
            None if regex!("([A-Za-z][A-Za-z0-9_]*)[이가] (각각 )?$")
                .captures(before)
                .is_some_and(|found| self.names.get(&found[1]).is_none()) =>
            {
                None
            }
            None => self.only(self.line?).map(|name| vec![name.name.clone()]),
        }
    }

    fn list(&self, text: &str) -> Option<Vec<String>> {
        let items = regex!(",? (?:and|그리고|및) |, ?|[와과] ")
            .split(text)
            .map(String::from);
        let mut words = regex!("[A-Za-z][A-Za-z0-9_]*")
            .find_iter(text)
            .map(|word| word.as_str());
        words
            .all(|word| {
                ["len", "and"].contains(&word) || self.names.get(word).is_some()
            })
            .then(|| items.collect())
    }

    fn on(&self, line: usize) -> impl Iterator<Item = &Name> {
        self.names.all.iter().filter(move |name| name.line == line)
    }

    fn only(&self, line: usize) -> Option<&Name> {
        let mut names = self.on(line);
        names.next().filter(|_| names.next().is_none())
    }

    /// `before` ends with the word before the noun.
    fn noun(&self, before: &str, noun: &str) -> Option<Vec<String>> {
        let own = |name: &Name| name.name.clone();
        let texts =
            Vec::from_iter(self.names.all.iter().filter(|name| {
                matches!(name.kind, Kind::Text | Kind::Character)
            }));
        let is_of_texts = regex!("(문자열|단어)들?의 $").is_match(before)
            && (texts.len() == 1 || texts.iter().all(|name| !name.is_repeated));
        match noun {
            "길이" | "크기" if is_of_texts => Some(
                texts
                    .iter()
                    .map(|name| self.names.length(&name.name))
                    .collect(),
            ),
            "문자열" if texts.iter().all(|name| !name.is_repeated) => {
                Some(texts.into_iter().map(own).collect())
            }
            "수" | "정수"
                if before.ends_with("두 ") && self.names.all.len() == 2 =>
            {
                Some(self.names.all.iter().map(own).collect())
            }
            "수" if before.ends_with("의 ") => None,
            "개수" | "합" | "차" | "차이" | "곱" | "답" | "정답" | "결과"
            | "종류" => None,
            _ => {
                let mut said = self
                    .names
                    .lines
                    .iter()
                    .enumerate()
                    .filter(|(_, text)| {
                        text.split_once("주어")
                            .is_some_and(|(given, _)| given.contains(noun))
                    })
                    .map(|(line, _)| line);
                let line = match self.line {
                    Some(line)
                        if ANY_VALUE.contains(&noun)
                            || ["길이", "크기"].contains(&noun) =>
                    {
                        line
                    }
                    Some(line) => said.find(|&said| said == line)?,
                    None => said.next().filter(|_| said.next().is_none())?,
                };
                // "All the numbers" may be those of other lines too.
                let given = self
                    .names
                    .lines
                    .get(line)
                    .and_then(|text| text.split_once("주어"))
                    .map_or("", |(given, _)| given);
                let count = self.on(line).count();
                let is_each = given.matches(noun).count() == count
                    && !ANY_VALUE.contains(&noun)
                    && regex!("^([^ ]+이? ?)?$").is_match(before)
                    && !before.ends_with("의 ")
                    || noun.starts_with("좌표") && count == 2;
                if (is_each
                    || before.ends_with("모든 ") && ANY_VALUE.contains(&noun))
                    && self.on(line).all(|name| {
                        name.kind == Kind::Number && name.is_repeated
                    })
                {
                    return Some(self.on(line).map(own).collect());
                }
                let name = self.only(line)?;
                match (noun, name.kind) {
                    ("길이" | "크기", Kind::Text) => {
                        Some(vec![self.names.length(&name.name)])
                    }
                    ("길이" | "크기", _)
                        if !self
                            .names
                            .lines
                            .get(line)?
                            .split_once("주어")?
                            .0
                            .contains(noun) =>
                    {
                        None
                    }
                    _ => Some(vec![own(name)]),
                }
            }
        }
    }
}
