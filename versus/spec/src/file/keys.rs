//! The values of a TOML table's keys, with an error for any of the wrong kind.

use locale::{particle, say};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::KEYS;
use crate::error::nearest;
use crate::{Error, Place, Result};

/// A text in the file, and the line on which it begins.
pub struct Passage {
    pub text: String,
    pub line: usize,
}

type Item<'a> = Spanned<DeValue<'a>>;

pub struct Toml<'a> {
    pub text: &'a str,
    pub table: &'a DeTable<'a>,
}

pub fn number(item: &Item) -> Option<f64> {
    match item.get_ref() {
        DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix())
            .ok()
            .map(|it| it as f64),
        DeValue::Float(it) => it.as_str().parse().ok(),
        _ => None,
    }
}

/// A number may stand for its digits.
fn label(item: &Item) -> Option<String> {
    item.get_ref()
        .as_str()
        .map(String::from)
        .or_else(|| number(item).map(|it| it.to_string()))
}

impl Toml<'_> {
    pub fn error(&self, byte: usize, cause: String) -> Error {
        Place::of_byte(self.text, byte).error(cause).within(self.text, 0)
    }

    pub fn must_know_keys(&self, known: &str) -> Result<()> {
        let Some(key) = self
            .table
            .keys()
            .find(|key| known.split(' ').all(|it| it != key.get_ref()))
        else {
            return Ok(());
        };
        let (name, all) = (key.get_ref(), known.replace(' ', ", "));
        let error = self.error(
            key.span().start,
            say!(
                "there is no key called {name} here",
                "여기에 쓸 수 없는 키입니다: {name}"
            ),
        );
        Err(error.fix(match nearest(name, known.split(' ')) {
            _ if KEYS.split(' ').any(|it| it == name) => say!(
                "move it above the first [[sample]]",
                "첫 번째 [[sample]]보다 위로 옮기세요"
            ),
            Some(near) => {
                say!("did you mean {near}?", "{near}의 오타인가요?")
            }
            None => say!("the keys are {all}", "쓸 수 있는 키: {all}"),
        }))
    }

    fn get<T>(
        &self,
        key: &str,
        wanted: String,
        read: impl FnOnce(&Item) -> Option<T>,
    ) -> Result<Option<T>> {
        let wanted = particle(wanted, ["이어야", "여야"]);
        let misfit = |item: &Item| {
            self.error(
                item.span().start,
                say!("{key} must be {wanted}", "{key}의 값은 {wanted} 합니다"),
            )
        };
        self.table
            .get(key)
            .map(|item| read(item).ok_or_else(|| misfit(item)))
            .transpose()
    }

    pub fn number(
        &self,
        key: &str,
        least: f64,
        most: f64,
    ) -> Result<Option<f64>> {
        let wanted = say!(
            "a number from {least} to {most}",
            "{least} 이상 {most} 이하의 수"
        );
        self.get(key, wanted, |item| {
            number(item).filter(|it| (least..=most).contains(it))
        })
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.get(key, say!("true or false", "true 또는 false"), |it| {
            it.get_ref().as_bool()
        })
    }

    /// None, the first, or all.
    pub fn levels(&self, key: &str) -> Result<Option<usize>> {
        self.get(
            key,
            say!("true, false or \"all\"", "true, false, \"all\" 중 하나"),
            |item| match item.get_ref().as_str() {
                Some("all") => Some(usize::MAX),
                _ => item.get_ref().as_bool().map(usize::from),
            },
        )
    }

    pub fn label(&self, key: &str) -> Result<Option<String>> {
        Ok(self
            .get(key, say!("a text in quotes", "따옴표로 묶은 글자"), label)?
            .filter(|it| !it.is_empty()))
    }

    pub fn labels(&self, key: &str) -> Result<Vec<String>> {
        let wanted = say!(
            "a text in quotes, or a list of them",
            "따옴표로 묶은 글자나 그 배열"
        );
        let all = |item: &Item| match item.get_ref() {
            DeValue::Array(items) => items.iter().map(label).collect(),
            _ => Some(vec![label(item)?]),
        };
        Ok(self.get(key, wanted, all)?.unwrap_or_default())
    }

    pub fn passage(&self, key: &str) -> Result<Option<Passage>> {
        self.get(
            key,
            say!("a text in quotes", "따옴표로 묶은 글자"),
            |item| {
                let start = item.span().start;
                let opens_alone = ["'''\n", "\"\"\"\n"]
                    .iter()
                    .any(|it| self.text[start..].starts_with(it));
                let (mut text, mut line) = (
                    label(item)?,
                    Place::of_byte(self.text, start).line
                        + usize::from(opens_alone),
                );
                // Spaces after the opening quotes, or before the closing, are no line.
                if let Some((_, rest)) = text
                    .split_once('\n')
                    .filter(|it| !opens_alone && it.0.trim().is_empty())
                {
                    (text, line) = (rest.into(), line + 1);
                }
                let end =
                    text.rfind('\n').filter(|&at| text[at..].trim().is_empty());
                text.truncate(end.map_or(text.len(), |at| at + 1));
                Some(Passage { text, line })
            },
        )
    }

    pub fn samples(&self) -> Result<Vec<[Passage; 2]>> {
        let Some(all) = self.table.get("sample") else { return Ok(Vec::new()) };
        let items = match all.get_ref() {
            DeValue::Array(items) => &items[..],
            _ => std::slice::from_ref(all),
        };
        let samples = items.iter().map(|item| {
            let incomplete = || {
                self.error(
                    item.span().start,
                    say!(
                        "a [[sample]] needs an input and an output",
                        "[[sample]]에는 input과 output이 모두 필요합니다"
                    ),
                )
            };
            let sample = Toml {
                text: self.text,
                table: item.get_ref().as_table().ok_or_else(incomplete)?,
            };
            sample.must_know_keys("input output")?;
            Ok([
                sample.passage("input")?.ok_or_else(incomplete)?,
                sample.passage("output")?.ok_or_else(incomplete)?,
            ])
        });
        samples.collect()
    }
}
