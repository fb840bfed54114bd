//! The TOML around the notation.

mod keys;

use keys::{Passage, Toml, number};
use locale::say;
use toml::de::DeTable;

use crate::notation::{self, Reading};
use crate::{Changed, Description, Error, Place, Result, Signature, function};

/// The newest `format` that this version reads.
const FORMAT: i64 = 1;

const KEYS: &str = "format title url site number level time_limit memory_limit input sample \
    match reference tolerance checker validator generator generator_size unordered extra_time result";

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
    /// The function that solutions are, unless they read standard input.
    pub signature: Option<Signature>,
    pub changed: Option<Changed>,
    /// How many levels of a function's result have no order.
    pub unordered: usize,
    /// Whether slower languages get more time.
    pub extra_time: bool,
    pub samples: Vec<Sample>,
    pub globs: Vec<String>,
    pub tolerance: Option<f64>,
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

impl ProblemFile {
    /// Reads a file whose line ends are `\n`, and checks its samples.
    pub fn parse(text: &str) -> Result<Self> {
        // Text from a web page has spaces that TOML does not know.
        let plain = text.replace(is_odd_space, " ");
        let typed = text;
        let text = if DeTable::parse(typed).is_ok() { typed } else { &plain };
        let table =
            DeTable::parse(text).map_err(|why| not_toml(text, typed, &why))?;
        let toml = Toml { text, table: table.get_ref() };
        if let Some(format) = toml
            .table
            .get("format")
            .filter(|it| number(it).is_some_and(|it| it > FORMAT as f64))
        {
            let cause = say!(
                "this file was made by a newer version of versus",
                "더 새로운 버전의 versus로 만든 파일입니다"
            );
            return Err(toml
                .error(format.span().start, cause)
                .fix(say!("install the latest", "최신 버전을 설치하세요")));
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
            unordered: toml.levels("unordered")?.unwrap_or(0),
            extra_time: toml.flag("extra_time")?.unwrap_or(true),
            globs: toml.labels("match")?,
            tolerance: toml.number("tolerance", 0.0, 1.0)?,
            reference: toml.label("reference")?,
            checker: toml.label("checker")?,
            validator: toml.label("validator")?,
            generator: toml.label("generator")?,
            generator_size: toml
                .number("generator_size", 1.0, 1e18)?
                .map(|it| it as u64),
            ..Self::default()
        };
        let mut samples = toml.samples()?;
        if let Some(notation) = toml.passage("input")?.filter(|it| {
            it.text.lines().any(|line| {
                !line.trim().is_empty() && !line.trim().starts_with('#')
            })
        }) {
            file.signature = notation::signature(&notation.text);
            file.describe(&notation, &samples)?;
        }
        file.changed = changed(&toml, file.signature.as_ref())?;
        match (&file.signature, toml.table.get("unordered")) {
            (Some(signature), _) => {
                samples.iter_mut().try_for_each(|it| tidy(signature, it))?
            }
            (None, Some(item)) if file.unordered > 0 => {
                let cause = say!(
                    "unordered is for the result of a function",
                    "unordered는 함수의 반환값에만 쓸 수 있습니다"
                );
                return Err(toml.error(item.span().start, cause).fix(say!(
                    "for printed output, give a checker",
                    "출력에는 checker를 쓰세요"
                )));
            }
            _ => {}
        }
        if samples.is_empty()
            && file.description.is_none()
            && (file.generator.is_none() || file.signature.is_some())
        {
            let cause = say!(
                "the file has no sample, and no input with rules",
                "파일에 sample도, 규칙을 적은 input도 없습니다"
            );
            return Err(file.draft.unwrap_or(toml.error(0, cause).fix(say!(
                "versus new writes a file to start from",
                "versus new로 기본 파일을 만들 수 있습니다"
            ))));
        }
        file.samples = samples
            .into_iter()
            .map(|[input, output]| Sample {
                output: ended(without_margin(&output.text, &input.text)),
                input: ended(input.text),
            })
            .collect();
        Ok(file)
    }

    /// Only the keys that say which problem it is, as far as they can be read.
    pub fn labels(text: &str) -> Self {
        let text = &text.replace(is_odd_space, " ");
        let (table, _) = DeTable::parse_recoverable(text);
        let toml = Toml { text, table: table.get_ref() };
        let label = |key| toml.label(key).ok().flatten();
        Self {
            title: label("title"),
            url: label("url"),
            number: label("number"),
            globs: toml.labels("match").unwrap_or_default(),
            ..Self::default()
        }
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
            Reading::Bare => return Ok(()),
            Reading::Draft(place) => {
                let cause = say!(
                    "a ? is still to be answered",
                    "아직 채우지 않은 ?가 있습니다"
                );
                self.draft = Some(in_notation(place.error(cause).fix(say!(
                    "put the statement's number in place of a ? for a bound; where a line begins with one, check the line or write its rule, and delete the ?",
                    "범위 자리의 ?에는 문제의 수를 적고, ?로 시작하는 줄은 내용을 확인하거나 규칙을 적은 뒤 ?를 지우세요"
                ))));
                return Ok(());
            }
        };
        description.learn_spacing(
            &samples.iter().map(|[input, _]| &*input.text).collect::<Vec<_>>(),
        );
        for (number, [input, output]) in (1..).zip(samples) {
            let read = description.read(&input.text).map_err(|error| {
                let cause = &error.cause;
                let misfit = error.place.error(say!("sample {number} does not fit: {cause}", "{number}번 예제가 설명과 맞지 않습니다. {cause}"));
                let misfit = misfit.fix(error.fix.clone().unwrap_or_else(|| say!(
                    "compare the description with the statement; gen --explain shows how it was read",
                    "입력 설명을 문제와 비교해 보세요. gen --explain으로 어떻게 읽혔는지 볼 수 있습니다",
                )));
                let misfit = misfit.within(&input.text, input.line);
                error.rule.map_or(misfit.clone(), |rule| misfit.with_excerpt_of(&in_notation(rule.error(String::new()))))
            })?;
            if !description.admits(&read, &output.text) {
                let cause = say!(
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

/// Reads `result = "nums"` or `result = "nums[:k]"`.
fn changed(
    toml: &Toml,
    signature: Option<&Signature>,
) -> Result<Option<Changed>> {
    let Some((result, item)) =
        toml.label("result")?.zip(toml.table.get("result"))
    else {
        return Ok(None);
    };
    let prefix = result.strip_suffix("[:k]");
    let mut names =
        signature.iter().flat_map(|signature| &signature.parameters);
    let argument = names.position(|name| name == prefix.unwrap_or(&result));
    let argument = argument.ok_or_else(|| {
        let cause = say!(
            "result must name one of the function's arguments",
            "result에는 함수의 인자 이름을 적어야 합니다"
        );
        toml.error(item.span().start, cause).fix(say!(
            "write \"nums\", or \"nums[:k]\" for its first k elements",
            "\"nums\"처럼, 앞의 k개만 본다면 \"nums[:k]\"처럼 쓰세요"
        ))
    })?;
    Ok(Some(Changed { argument, is_prefix: prefix.is_some() }))
}

/// Makes a function's sample one JSON value a line, as a harness reads it.
fn tidy(
    signature: &Signature,
    [input, output]: &mut [Passage; 2],
) -> Result<()> {
    let plain = |it: &Passage| it.text.replace('\u{A0}', " ");
    input.text = signature
        .tidy(&plain(input))
        .map_err(|it| it.within(&input.text, input.line))?;
    let results =
        function::values(&plain(output)).and_then(|values| match &values[..] {
            [(value, _)] => Ok(function::spaced(value)),
            _ => Err(Place::default().error(say!(
                "a function's output is one JSON value",
                "함수의 output은 JSON 값 하나입니다"
            ))),
        });
    output.text = results.map_err(|it| it.within(&output.text, output.line))?;
    Ok(())
}

fn is_odd_space(mark: char) -> bool {
    mark.is_whitespace() && !mark.is_ascii() || mark == '\u{200B}'
}

fn not_toml(text: &str, typed: &str, why: &toml::de::Error) -> Error {
    let (place, why) = (
        Place::of_byte(text, why.span().map_or(0, |it| it.start)),
        why.message(),
    );
    let key = typed
        .lines()
        .nth(place.line)
        .and_then(|line| Some(line.split_once('=')?.0.trim()));
    if key.is_some_and(|key| key.contains(is_odd_space)) {
        let cause = say!(
            "this key has a non-breaking or invisible space in it",
            "키 안에 줄바꿈 없는 공백이나 보이지 않는 공백이 있습니다"
        );
        return place
            .error(cause)
            .fix(say!("type the key again", "키를 다시 입력하세요"))
            .within(text, 0);
    }
    let error = place.error(say!(
        "this is not TOML: {why}",
        "올바른 TOML이 아닙니다: {why}"
    ));
    let fix = say!(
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

/// Spaces that begin every line of a sample only indent it in the file.
fn without_margin(output: &str, input: &str) -> String {
    let lines = input
        .lines()
        .chain(output.lines())
        .filter(|line| !line.trim().is_empty());
    let indents = lines
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
    let margin =
        indents.min().filter(|_| !input.trim().is_empty()).unwrap_or(0);
    let lines = output.split_inclusive('\n');
    lines
        .map(|line| {
            line.get(margin..).filter(|rest| !rest.is_empty()).unwrap_or(line)
        })
        .collect()
}
