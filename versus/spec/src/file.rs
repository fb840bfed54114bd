//! The TOML around the notation.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{nearest, words};
use crate::notation::{self, Reading};
use crate::{Description, Error, Place, Result, Words};

/// The newest `format` that this version reads.
const FORMAT: i64 = 1;

const KEYS: &str = "format title url site number level time_limit memory_limit input sample \
    match reference tolerance checker validator generator generator_size unordered";

#[derive(Default)]
pub struct ProblemFile {
    pub title: Option<String>,
    pub url: Option<String>,
    pub site: Option<String>,
    pub number: Option<String>,
    pub level: Option<String>,
    pub seconds: f64,
    pub megabytes: f64,
    pub description: Option<Description>,
    /// Where a bound is still to be typed, if that is why there is none.
    pub draft: Option<Error>,
    pub samples: Vec<Sample>,
    pub globs: Vec<String>,
    pub tolerance: Option<f64>,
    pub unordered: bool,
    /// Paths, from the file's folder.
    pub reference: Option<String>,
    pub checker: Option<String>,
    pub validator: Option<String>,
    pub generator: Option<String>,
    pub generator_size: Option<u64>,
}

pub struct Sample {
    pub input: String,
    pub output: String,
}

/// A text in the file, and the line on which it begins.
struct Passage {
    text: String,
    line: usize,
}

type Item<'a> = Spanned<DeValue<'a>>;

struct Toml<'a> {
    text: &'a str,
    table: &'a DeTable<'a>,
}

impl ProblemFile {
    /// Reads a file whose line ends are `\n`, and checks its samples.
    pub fn parse(text: &str) -> Result<Self> {
        let table = DeTable::parse(text).map_err(|why| not_toml(text, &why))?;
        let toml = Toml { text, table: table.get_ref() };
        if let Some(format) = toml
            .table
            .get("format")
            .filter(|it| number(it).is_some_and(|it| it > FORMAT as f64))
        {
            let cause = words!(
                "this file was made by a newer version of versus",
                "더 새로운 버전의 versus로 만든 파일입니다"
            );
            return Err(toml
                .error(format.span().start, cause)
                .fix(words!("install the latest", "최신 버전을 설치하세요")));
        }
        toml.number("format", 1.0, FORMAT as f64)?;
        toml.must_know_keys(KEYS)?;
        let mut file = Self {
            title: toml.label("title")?,
            url: toml.label("url")?,
            site: toml.label("site")?,
            number: toml.label("number")?,
            level: toml.label("level")?,
            seconds: toml.number("time_limit", 0.01, 600.0)?.unwrap_or(2.0),
            megabytes: toml
                .number("memory_limit", 1.0, 65536.0)?
                .unwrap_or(256.0),
            globs: toml.labels("match")?,
            tolerance: toml.number("tolerance", 0.0, 1.0)?,
            unordered: toml
                .get(
                    "unordered",
                    words!("true or false", "true나 false"),
                    |it| it.get_ref().as_bool(),
                )?
                .unwrap_or(false),
            reference: toml.label("reference")?,
            checker: toml.label("checker")?,
            validator: toml.label("validator")?,
            generator: toml.label("generator")?,
            generator_size: toml
                .number("generator_size", 1.0, 1e18)?
                .map(|it| it as u64),
            ..Self::default()
        };
        let samples = toml.samples()?;
        if let Some(notation) = toml.passage("input")?.filter(|it| {
            it.text.lines().any(|line| {
                !line.trim().is_empty() && !line.trim().starts_with('#')
            })
        }) {
            file.describe(&notation, &samples)?;
        }
        if samples.is_empty()
            && file.description.is_none()
            && file.generator.is_none()
        {
            let cause = words!(
                "the file has no input and no sample",
                "파일에 input도 sample도 없습니다"
            );
            return Err(file.draft.unwrap_or(toml.error(0, cause).fix(
                words!(
                    "versus new writes a file to start from",
                    "versus new로 기본 파일을 만들 수 있습니다"
                ),
            )));
        }
        file.samples = samples
            .into_iter()
            .map(|[input, output]| Sample {
                input: ended(input.text),
                output: ended(output.text),
            })
            .collect();
        Ok(file)
    }

    fn describe(
        &mut self,
        notation: &Passage,
        samples: &[[Passage; 2]],
    ) -> Result<()> {
        let in_notation =
            |error: Error| error.within(&notation.text, notation.line);
        let mut description = match notation::parse(&notation.text)
            .map_err(in_notation)?
        {
            Reading::Whole(description) => *description,
            Reading::Draft(place) => {
                let cause = words!(
                    "a bound is still to be typed",
                    "아직 채우지 않은 범위가 있습니다"
                );
                self.draft = Some(in_notation(place.error(cause).fix(words!(
                    "put the statement's number in place of each ?",
                    "? 자리에 문제의 범위를 적으세요"
                ))));
                return Ok(());
            }
        };
        description.learn_spacing(
            &samples.iter().map(|[input, _]| &*input.text).collect::<Vec<_>>(),
        );
        for (number, [input, output]) in (1..).zip(samples) {
            let read = description.read(&input.text).map_err(|error| {
                let Words { en, ko } = &error.cause;
                let misfit = error.place.error(words!("sample {number} does not fit: {en}", "예제 {number}이(가) 설명과 맞지 않습니다. {ko}"));
                let misfit = misfit.fix(error.fix.clone().unwrap_or_else(|| words!(
                    "compare the description with the statement; gen --explain shows how it was read",
                    "입력 설명을 문제와 비교해 보세요. gen --explain으로 어떻게 읽혔는지 볼 수 있습니다",
                )));
                let misfit = misfit.within(&input.text, input.line);
                error.rule.map_or(misfit.clone(), |rule| misfit.with_excerpt_of(&in_notation(rule.error(Words::default()))))
            })?;
            if !description.admits(&read, &output.text) {
                let cause = words!(
                    "the output of sample {number} breaks the rule on answer",
                    "예제 {number}의 출력이 answer 규칙에 어긋납니다"
                );
                return Err(Place::default()
                    .error(cause)
                    .within(&output.text, output.line));
            }
        }
        // A sample shows that the rules can be met, if not by us.
        if samples.is_empty() && self.generator.is_none() {
            description.must_be_satisfiable().map_err(in_notation)?;
        }
        self.description = Some(description);
        Ok(())
    }
}

fn not_toml(text: &str, why: &toml::de::Error) -> Error {
    let (place, why) = (
        Place::of_byte(text, why.span().map_or(0, |it| it.start)),
        why.message(),
    );
    let error = place.error(words!(
        "this is not TOML: {why}",
        "올바른 TOML이 아닙니다: {why}"
    ));
    let fix = words!(
        "text goes in straight quotes: \"one line\", or ''' round several",
        "글은 곧은 따옴표로 묶으세요. 한 줄은 \"…\", 여러 줄은 '''…'''입니다"
    );
    if why.contains("duplicate") { error } else { error.fix(fix) }
        .within(text, 0)
}

/// As a solution gets it: with plain spaces, and a line end after each line.
fn ended(text: String) -> String {
    let text = text.replace('\u{A0}', " ");
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

fn number(item: &Item) -> Option<f64> {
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
    fn error(&self, byte: usize, cause: Words) -> Error {
        Place::of_byte(self.text, byte).error(cause).within(self.text, 0)
    }

    fn must_know_keys(&self, known: &str) -> Result<()> {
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
            words!(
                "there is no key called {name} here",
                "여기에 쓸 수 없는 키입니다: {name}"
            ),
        );
        Err(error.fix(match nearest(name, known.split(' ')) {
            _ if KEYS.split(' ').any(|it| it == name) => words!(
                "move it above the first [[sample]]",
                "첫 번째 [[sample]]보다 위로 옮기세요"
            ),
            Some(near) => {
                words!("did you mean {near}?", "{near}의 오타인가요?")
            }
            None => words!("the keys are {all}", "쓸 수 있는 키: {all}"),
        }))
    }

    fn get<T>(
        &self,
        key: &str,
        wanted: Words,
        read: impl FnOnce(&Item) -> Option<T>,
    ) -> Result<Option<T>> {
        let Words { en, ko } = wanted;
        let misfit = |item: &Item| {
            self.error(
                item.span().start,
                words!("{key} must be {en}", "{key}의 값은 {ko}여야 합니다"),
            )
        };
        self.table
            .get(key)
            .map(|item| read(item).ok_or_else(|| misfit(item)))
            .transpose()
    }

    fn number(&self, key: &str, least: f64, most: f64) -> Result<Option<f64>> {
        let wanted = words!(
            "a number from {least} to {most}",
            "{least} 이상 {most} 이하의 수"
        );
        self.get(key, wanted, |item| {
            number(item).filter(|it| (least..=most).contains(it))
        })
    }

    fn label(&self, key: &str) -> Result<Option<String>> {
        Ok(self
            .get(key, words!("a text in quotes", "따옴표로 묶은 글자"), label)?
            .filter(|it| !it.is_empty()))
    }

    fn labels(&self, key: &str) -> Result<Vec<String>> {
        let wanted = words!(
            "a text in quotes, or a list of them",
            "따옴표로 묶은 글자나 그 배열"
        );
        let all = |item: &Item| match item.get_ref() {
            DeValue::Array(items) => items.iter().map(label).collect(),
            _ => Some(vec![label(item)?]),
        };
        Ok(self.get(key, wanted, all)?.unwrap_or_default())
    }

    fn passage(&self, key: &str) -> Result<Option<Passage>> {
        self.get(
            key,
            words!("a text in quotes", "따옴표로 묶은 글자"),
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

    fn samples(&self) -> Result<Vec<[Passage; 2]>> {
        let Some(all) = self.table.get("sample") else { return Ok(Vec::new()) };
        let items = match all.get_ref() {
            DeValue::Array(items) => &items[..],
            _ => std::slice::from_ref(all),
        };
        let samples = items.iter().map(|item| {
            let incomplete = || {
                self.error(
                    item.span().start,
                    words!(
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
