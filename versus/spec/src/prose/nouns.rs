//! Tells which names a Korean noun stands for.

use unicode_normalization::UnicodeNormalization;

use super::names::{Kind, Name};
use super::subject::{Context, one, own};
use crate::guess::same;

/// Nouns that stand for whatever the line has.
const ANY_VALUE: [&str; 13] = [
    "수",
    "정수",
    "값",
    "원소",
    "원소값",
    "성분",
    "숫자",
    "자연수",
    "문자",
    "문자열",
    "단어",
    "입력",
    "정보",
];

/// Nouns for what is worked out from the values.
const DERIVED: [&str; 7] = ["합", "차", "차이", "곱", "답", "정답", "결과"];

impl Context<'_> {
    /// The lines of which the statement says something that passes this test.
    fn lines(&self, is_said: impl Fn(&str) -> bool) -> Vec<usize> {
        let lines = self.names.lines.iter().enumerate();
        lines.filter(|(_, said)| is_said(said)).map(|(line, _)| line).collect()
    }

    /// `before` ends with the word before the noun.
    pub fn noun(&self, before: &str, noun: &str) -> Option<Vec<String>> {
        let owner = regex!("^(.*?)([가-힣]+?)들?의 $")
            .captures(before)
            .map(|found| found.extract::<2>().1);
        let texts =
            Vec::from_iter(self.names.all.iter().filter(|name| {
                matches!(name.kind, Kind::Text | Kind::Character)
            }));
        if ["수", "개수"].contains(&noun) && self.is_narrowed(before) {
            return None;
        }
        if let Some(name) = self.introduced(before, noun) {
            return Some(name);
        }
        match (noun, owner) {
            ("범위" | "값", Some([before, owner])) => {
                self.noun(before, owner).or_else(|| {
                    self.described(&format!("{before}{owner}의 "), noun)
                })
            }
            ("문자열" | "단어", None)
                if texts.len() == 1
                    || !texts.is_empty()
                        && texts.iter().all(|name| !name.is_repeated)
                        && noun == "문자열" =>
            {
                Some(texts.into_iter().flat_map(own).collect())
            }
            ("수" | "정수", None)
                if before.ends_with("두 ") && self.names.all.len() == 2 =>
            {
                Some(self.names.all.iter().flat_map(own).collect())
            }
            ("수" | "개수", Some([_, owner])) => self.count(owner),
            ("개수" | "종류", _) => None,
            _ if DERIVED.contains(&noun) => None,
            // It is about some of the values only.
            _ if regex!(
                "(첫|[^ij] ?번째|마지막|(가장|맨) [^ ]+|나머지|일부|어떤) $"
            )
            .is_match(before) =>
            {
                None
            }
            ("길이" | "크기", Some([before, owner])) => {
                let is_text =
                    |name: &String| texts.iter().any(|text| text.name == *name);
                match self
                    .noun(before, owner)
                    .filter(|names| names.iter().all(is_text))
                {
                    Some(names) => Some(
                        names
                            .iter()
                            .map(|name| self.names.length(name))
                            .collect(),
                    ),
                    None => {
                        self.described(&format!("{before}{owner}의 "), noun)
                    }
                }
            }
            _ => self.described(before, noun),
        }
    }

    /// Whether a word narrows the things, as in "the number of *dry* pots", and
    /// no line has that word. Such words end in the letter ㄴ.
    fn is_narrowed(&self, before: &str) -> bool {
        let word = regex!("([가-힣]+) [가-힣]+의 $").captures(before);
        word.is_some_and(|word| {
            word[1].nfd().last() == Some('\u{11AB}')
                && !["주어지는", "주어진", "입력되는", "모든"]
                    .contains(&&word[1])
                && self.lines(|said| said.contains(&word[1])).is_empty()
        })
    }

    /// The name that follows these words, as X does in "학생의 번호 X".
    fn introduced(&self, before: &str, noun: &str) -> Option<Vec<String>> {
        let words = format!(
            "{} {noun}",
            regex!("[가-힣]+ $").find(before)?.as_str().trim_end()
        );
        let rests =
            self.names.lines.iter().flat_map(|said| said.split(&words).skip(1));
        let name =
            regex!("^[A-Za-z][A-Za-z0-9_]*").find(one(rests)?.trim_start())?;
        self.names.get(name.as_str()).map(own)
    }

    /// The name that says how many there are of these things.
    fn count(&self, things: &str) -> Option<Vec<String>> {
        let counts = |said: &str| {
            let all = regex!(
                "([가-힣]+?)들?의? (?:총 )?개?수(?:[이가을를와과인 ]|$)"
            );
            all.captures_iter(said).any(|found| &found[1] == things)
        };
        if let Some(line) = one(self.lines(counts)) {
            return self.only(line).map(own);
        }
        let line = one(self.lines(|said| said.contains(things)))
            .filter(|_| self.names.is_function)?;
        one(self
            .names
            .all
            .iter()
            .filter(|name| name.line == line && name.kind == Kind::Size))
        .map(own)
    }

    /// The names of the line or the argument that is said to hold this noun.
    fn described(&self, before: &str, noun: &str) -> Option<Vec<String>> {
        let noun = if noun == "좌표값" { "좌표" } else { noun };
        let is_any = ANY_VALUE.contains(&noun);
        let is_length = ["길이", "크기"].contains(&noun);
        let mut said = self.lines(|said| self.holds(said, noun));
        // "All the scores" may stand on several lines.
        if before.ends_with("모든 ") && !is_any && !self.names.is_function {
            let names = said.iter().filter_map(|&line| self.only(line));
            let numbers = Vec::from_iter(
                names.filter(|name| name.kind == Kind::Number).flat_map(own),
            );
            if numbers.len() > 1 {
                return Some(numbers);
            }
        }
        if let Some(owner) =
            regex!("([가-힣]{2,}?)(?:들?의|별)? $").captures(before)
        {
            let is_closer =
                |line: &usize| self.names.lines[*line].contains(&owner[1]);
            if said.iter().any(is_closer) {
                said.retain(is_closer);
            }
        }
        let line = match self.line {
            Some(line) if is_any || said.contains(&line) => line,
            Some(line) if is_length => one(said).unwrap_or(line),
            None if is_any && before.contains("배열") => {
                self.only_array()?.line
            }
            _ => one(said)?,
        };
        let given = self.names.lines.get(line)?;
        match &Vec::from_iter(self.on(line))[..] {
            [name] if is_length && name.kind == Kind::Text => {
                Some(vec![self.names.length(&name.name)])
            }
            [_] if is_length && !given.contains(noun) => None,
            [name] => Some(own(name)),
            names => stands_for_all(before, noun, given, names)
                .then(|| names.iter().copied().flat_map(own).collect()),
        }
    }

    /// An argument holds what its words end with, less "an array that has".
    fn holds(&self, said: &str, noun: &str) -> bool {
        if !self.names.is_function {
            return said.contains(noun);
        }
        let array = regex!(concat!(
            "([을를이가] ([^ ]+ )?(담|들어|저장|나타)[^ ]* ([^ ]+ ){0,3})?",
            "(배열 )?$",
        ));
        let said = array.replace(said, "");
        said.split_whitespace()
            .last()
            .is_some_and(|last| last.trim_end_matches('들') == noun)
    }
}

/// Whether the noun is about each of the `names` of a line that is `given` so.
fn stands_for_all(
    before: &str,
    noun: &str,
    given: &str,
    names: &[&Name],
) -> bool {
    let is_number =
        |name: &&Name| matches!(name.kind, Kind::Number | Kind::Size);
    if same(names.iter().map(is_number)).is_none() {
        return false;
    }
    let mentions = given.matches(&format!("{before}{noun}")).count();
    if ANY_VALUE.contains(&noun) {
        return regex!("(모든|^이|주어지는|입력되는|^각|각각의) $")
            .is_match(before)
            || mentions > 0 && !given.contains(['와', '과', ',']);
    }
    let is_said_of_each = given.matches(noun).count() == names.len()
        && regex!("^([^ ]+ )?$").is_match(before)
        && mentions != 1;
    let is_place = noun.starts_with("좌표")
        && (names.len() == 2 || names.iter().all(|name| name.is_coordinate()));
    let is_pair =
        names.len() == 2 && before.contains(['와', '과']) && mentions > 0;
    is_said_of_each || is_place || is_pair
}
