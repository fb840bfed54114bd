//! Tells which names a phrase is about.

use regex::Captures;

use super::names::{Kind, Name, Names};

/// Names or formulas, and what joins them into a list.
const LIST: &str = r"[A-Za-z|][-A-Za-z0-9_()|+*]*(?:(?:, ?|[와과] | 및 |,? 그리고 |,? and | ?[-+*] ?)[A-Za-z|][-A-Za-z0-9_()|+*]*)*";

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
        // "The length (how many there are) is …"
        let before = &*regex!(";[^;]*;([은는])").replace_all(before, "$1");
        let topic = regex!(format!(
            r"({LIST})(?:의 범위)?(?:[은는]|에는|도| ?:| (?:is|are|consists?|contains?)\b)|([가-힣]+?)들?(?:(?:[은는]| ?:)(?: |$)|[이가] $)|이 (수|값)도 "
        ));
        match topic.captures_iter(before).filter(is_topic).last() {
            Some(found) => match found.get(1) {
                Some(list) => self
                    .list(list.as_str())
                    .or_else(|| self.renamed_argument(list.as_str())),
                None => {
                    let noun = found.get(2).or(found.get(3))?;
                    let (before, noun) =
                        (&before[..noun.start()], noun.as_str());
                    // "S is an array, and the length is …"
                    match noun == "길이"
                        && regex!("[며고],? $").is_match(before)
                    {
                        true => self.lengths(&self.subjects(before, "")?),
                        false => self.noun(before, noun),
                    }
                }
            },
            // It is about something that has a name, and is not in the input.
            None if regex!("([A-Za-z][A-Za-z0-9_]*)[이가] (각각 )?$")
                .captures(before)
                .is_some_and(|found| self.names.get(&found[1]).is_none()) =>
            {
                None
            }
            // A sentence of a single phrase is about a function's only array.
            None if self.names.is_function
                && before.is_empty()
                && after.len() < 2 =>
            {
                self.only_array().map(own)
            }
            // "Three numbers up to 100 are given."
            None if self.are_alike(self.line?)
                && regex!(
                    "^[가-힣]{0,2} ?(양의 |음이 아닌 )?(정수|자연수|$)"
                )
                .is_match(after) =>
            {
                Some(self.on(self.line?).flat_map(own).collect())
            }
            None => self.only(self.line?).map(own),
        }
    }

    /// The text with a name for the noun in `1 ≤ 점수 ≤ 100`.
    pub fn with_nouns_named(&self, text: &str) -> String {
        let chain = regex!("([≤<]) ?([가-힣][가-힣 ]*?) ?([≤<])");
        let named = chain.replace_all(text, |found: &Captures| {
            let (whole, [low, noun, high]) = found.extract();
            self.subjects(&format!("{noun}는 "), "")
                .map_or(whole.into(), |names| {
                    format!("{low} {} {high}", names.join(", "))
                })
        });
        named.into_owned()
    }

    fn lengths(&self, subjects: &[String]) -> Option<Vec<String>> {
        let length = |subject: &String| match self.names.get(subject)? {
            name if self.names.is_function && name.is_repeated => {
                name.count.clone()
            }
            name => matches!(name.kind, Kind::Text | Kind::Character)
                .then(|| self.names.length(subject)),
        };
        subjects.iter().map(length).collect()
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
                ["len", "sum", "and"].contains(&word)
                    || self.names.get(word).is_some()
            })
            .then(|| items.collect())
    }

    /// A function's only argument may have another name in the examples.
    fn renamed_argument(&self, name: &str) -> Option<Vec<String>> {
        let is_unknown = self.names.is_function
            && self.names.lines.iter().all(String::is_empty)
            && name.chars().all(char::is_alphabetic);
        one(self.names.all.iter())
            .filter(|only| is_unknown && only.kind == Kind::Number)
            .map(own)
    }

    /// The values that stand on a line, or in an argument.
    pub fn on(&self, line: usize) -> impl Iterator<Item = &Name> {
        let is_value =
            |name: &&Name| !self.names.is_function || name.kind != Kind::Size;
        self.names
            .all
            .iter()
            .filter(move |name| name.line == line)
            .filter(is_value)
    }

    /// Whether the statement tells none of a line's values from the others.
    fn are_alike(&self, line: usize) -> bool {
        let told_apart = regex!("[와과,A-Za-z]");
        self.names
            .lines
            .get(line)
            .is_some_and(|said| !told_apart.is_match(said))
    }

    pub fn only_array(&self) -> Option<&Name> {
        one(self.names.all.iter().filter(|name| name.is_repeated))
    }

    pub fn only(&self, line: usize) -> Option<&Name> {
        one(self.on(line))
    }
}

/// Verbs end as topics do, and "its length" belongs to the topic before it.
fn is_topic(found: &Captures) -> bool {
    let Some(noun) = found.get(2).map(|noun| noun.as_str()) else {
        return true;
    };
    let verb = regex!(concat!(
        "(있|없|하|되|지|않|같|작|많|높|받|에|에서|로|내|가|오|이|서|루|담|갖",
        "|적히)$",
    ));
    match regex!("[이가] $").is_match(&found[0]) {
        true => !regex!("^(길이?|절[댓대]값|없|같)$").is_match(noun),
        false => !verb.is_match(noun) || regex!("[길높넓]이$").is_match(noun),
    }
}

pub fn own(name: &Name) -> Vec<String> {
    vec![name.name.clone()]
}

/// `None` if there are several.
pub fn one<T>(all: impl IntoIterator<Item = T>) -> Option<T> {
    let mut all = all.into_iter();
    all.next().filter(|_| all.next().is_none())
}
