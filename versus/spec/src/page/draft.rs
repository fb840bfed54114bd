//! The text of a new problem file.

use anyhow::{Result, anyhow};
use locale::say;
use serde_json::Value;

use super::{Heading, Material, call};
use crate::guess::{Call, guess, guess_function};
use crate::prose::Drafted;
use crate::{ProblemFile, Remarked};

/// So much is quoted of a statement that was not read for rules.
const MOST_QUOTED_LINES: usize = 60;
const MOST_QUOTED_MARKS: usize = 160;

/// LeetCode takes decimals that are so near.
const USUAL_TOLERANCE: f64 = 1e-5;

/// A problem as its page gives it, with nobody to answer a question.
pub struct Assumed {
    pub file: ProblemFile,
    pub unread: Unread,
}

/// What a page says that its problem does not hold.
#[derive(Default)]
pub struct Unread {
    pub of_input: Vec<String>,
    /// That many answers are right.
    pub of_answer: Option<String>,
}

impl Material {
    /// The text of a problem file, with a `?` for each question.
    pub fn draft(&self) -> String {
        let prose = self
            .page
            .iter()
            .flat_map(|page| [&page.prose.input, &page.prose.limits]);
        let unread = prose
            .flat_map(|text| text.lines().map(str::trim))
            .filter(|line| !line.is_empty());
        let unread = unread.take(MOST_QUOTED_LINES).map(|line| {
            ("?".into(), line.chars().take(MOST_QUOTED_MARKS).collect())
        });
        let (unread, doubts) =
            (notation(&Vec::from_iter(unread)), notation(&self.doubts()));
        let read = self.read().map(|drafted| notation(&drafted.lines));
        if let Some(read) = read.as_ref().filter(|_| self.tests.is_empty()) {
            return self.file(&format!("{read}{doubts}"));
        }
        let guessed = match self.call() {
            Some(call) => Some(guess_function(&call)),
            None => {
                guess(&Vec::from_iter(self.inputs().iter().map(String::as_str)))
            }
        };
        let drafts = [read, guessed.map(|lines| notation(&lines) + &unread)];
        let mut files = drafts
            .into_iter()
            .flatten()
            .map(|draft| self.file(&(draft + &doubts)));
        files.find(|text| ProblemFile::parse(text).is_ok()).unwrap_or_else(
            || self.file(&(self.bare().unwrap_or_else(example) + &unread)),
        )
    }

    /// Where its rules cannot be read at all, it has only its samples.
    pub fn assumed(&self) -> Result<Assumed> {
        let (lines, mut of_input) =
            self.read().map(Drafted::assumed).unwrap_or_default();
        if self.tests.is_empty() {
            of_input.push(say!(
                "(The page has no sample to check the layout.)",
                "(페이지에 입력 형식을 확인할 예제가 없습니다.)"
            ));
        }
        of_input.extend(self.cut());
        let described = ProblemFile::parse(&self.file(&notation(&lines))).ok();
        let file = match described.filter(|file| file.description.is_some()) {
            Some(file) => file,
            None if self.tests.is_empty() => Err(anyhow!(say!(
                "the page has no sample, and its input could not be read; versus new drafts a file to finish",
                "페이지에 예제가 없고 입력 형식도 읽지 못했습니다. versus new로 문제 파일을 만들어 채우세요"
            )))?,
            None => {
                ProblemFile::parse(&self.file(&self.bare().unwrap_or_default()))
                    .map_err(|why| anyhow!("{why}"))?
            }
        };
        Ok(Assumed {
            file,
            unread: Unread { of_input, of_answer: self.many_answers() },
        })
    }

    fn inputs(&self) -> Vec<String> {
        self.tests
            .iter()
            .map(|test| test.input.replace('\u{A0}', " "))
            .collect()
    }

    fn story(&self) -> &str {
        self.page.as_ref().map_or("", |page| &page.prose.story)
    }

    fn call(&self) -> Option<Call> {
        Some(call::call(self.examples.as_ref()?, &self.tests, self.story()))
    }

    fn bare(&self) -> Option<String> {
        Some(self.call()?.bare().join("\n") + "\n")
    }

    fn read(&self) -> Option<Drafted> {
        let (prose, inputs) = (&self.page.as_ref()?.prose, self.inputs());
        let samples = &Vec::from_iter(inputs.iter().map(String::as_str));
        match self.call() {
            Some(call) => prose.draft_function(&call, samples),
            None => prose.draft(samples),
        }
    }

    fn many_answers(&self) -> Option<String> {
        let page = self.page.as_ref()?;
        let order = say!(
            "(The output may be in any order.)",
            "(출력 순서는 상관없습니다.)"
        );
        let is_printed = self.examples.is_none();
        page.many_answers
            .clone()
            .or((page.is_unordered && is_printed).then_some(order))
    }

    fn cut(&self) -> Option<String> {
        self.page.as_ref()?.is_cut.then(|| {
            say!(
                "a part of the page was too long to be read",
                "페이지의 일부가 너무 길어 읽지 않았습니다"
            )
        })
    }

    /// Questions about the page as a whole.
    fn doubts(&self) -> Vec<Remarked> {
        let checker = self.many_answers().map(|_| say!(
            "many outputs seem to be right; add the key checker, or unordered for a function",
            "정답이 여러 가지인 것 같습니다. checker 키를, 함수라면 unordered 키를 추가하세요"
        ));
        checker
            .into_iter()
            .chain(self.cut())
            .map(|doubt| ("?".into(), doubt))
            .collect()
    }

    /// The inner arrays have no order either, unless two of them in a sample
    /// differ only by theirs.
    fn unordered(&self) -> Option<&str> {
        self.examples.as_ref().filter(|own| !own.is_class)?;
        let outputs = self
            .tests
            .iter()
            .filter_map(|test| test.output.parse::<Value>().ok());
        let is_order_told = |output: Value| {
            let rows = output
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_array);
            let mut rows =
                Vec::from_iter(rows.map(|row| {
                    Vec::from_iter(row.iter().map(Value::to_string))
                }));
            rows.sort();
            rows.dedup();
            let unlike = rows.len();
            rows.iter_mut().for_each(|row| row.sort());
            std::collections::BTreeSet::from_iter(rows).len() < unlike
        };
        let levels = if outputs.into_iter().any(is_order_told) {
            "true"
        } else {
            "\"all\""
        };
        self.page.as_ref()?.is_unordered.then_some(levels)
    }

    /// The keys that only some problems have.
    fn rarer_keys(&self) -> String {
        let is_leetcode =
            self.examples.as_ref().is_some_and(|own| own.is_leetcode);
        let has_decimals = self.tests.iter().any(|test| {
            regex!(r"(^|[\[ ])-?[0-9]+\.[0-9]").is_match(&test.output)
        });
        let tolerance = self.page.as_ref().and_then(|page| page.tolerance);
        let tolerance = tolerance
            .or((is_leetcode && has_decimals).then_some(USUAL_TOLERANCE));
        let changed = self.examples.as_ref().zip(self.page.as_ref()).and_then(
            |(examples, page)| call::changed(examples, &self.tests, page),
        );
        // A function's ten seconds are the same for every language.
        let has_one_limit = self.examples.is_some()
            && self.heading.seconds.is_none()
            || self.heading.has_no_extra_time;
        let keys = [
            has_one_limit.then(|| "extra_time = false".into()),
            tolerance.map(|tolerance| format!("tolerance = {tolerance:e}")),
            self.unordered().map(|levels| format!("unordered = {levels}")),
            changed.map(|changed| format!("result = {}", quoted(&changed))),
            (is_leetcode && self.heading.url.is_none())
                .then(|| "site = \"LeetCode\"".into()),
            self.heading
                .number
                .as_ref()
                .map(|number| format!("number = {}", quoted(number))),
        ];
        keys.into_iter().flatten().map(|key| format!("\n{key}")).collect()
    }

    fn file(&self, notation: &str) -> String {
        let Heading { title, url, level, seconds, megabytes, .. } =
            &self.heading;
        // Programmers states no limits, and gives a call ten seconds.
        let usual =
            if self.examples.is_none() { (2.0, 256.0) } else { (10.0, 1024.0) };
        let label = |key: &str, value: &Option<String>| match value {
            Some(value) => format!("{key} = {}", quoted(value)),
            None => format!("# {key} = \"\""),
        };
        let limit =
            |key: &str, value: &Option<f64>, usual: f64, unit: String| {
                match value.filter(|&it| it > 0.0) {
                    Some(value) => format!("{key} = {value}  # {unit}"),
                    None => say!(
                        "{key} = {usual}  # {unit}; a guess",
                        "{key} = {usual}  # {unit}, 추측"
                    ),
                }
            };
        let head = [
            "format = 1".into(),
            label("title", title),
            label("url", url),
            label("level", level),
            limit("time_limit", seconds, usual.0, say!("seconds", "초")),
            limit("memory_limit", megabytes, usual.1, "MB".into())
                + &self.rarer_keys(),
            say!(
                "# reference = \"brute.py\"  # a solution to trust; without one, solutions vote\n\n# First the input's lines, and then the rules, as the statement has them.",
                "# reference = \"brute.py\"  # 믿을 수 있는 풀이. 없으면 풀이끼리 다수결\n\n# 먼저 입력의 각 줄을, 그다음 규칙을 문제에 나온 대로 적습니다.",
            ),
            format!("input = {}", passage(notation)),
        ];
        let samples = self.tests.iter().map(|it| {
            format!(
                "\n[[sample]]\ninput = {}\noutput = {}\n",
                passage(&it.input),
                passage(&it.output)
            )
        });
        let blank =
            "\n# [[sample]]\n# input = '''\n# '''\n# output = '''\n# '''\n";
        head.join("\n")
            + "\n"
            + &samples.collect::<String>()
            + if self.tests.is_empty() { blank } else { "" }
    }
}

fn notation(lines: &[Remarked]) -> String {
    let lines = lines.iter().map(|(line, remark)| match &**remark {
        "" => format!("{line}\n"),
        _ => format!("{line:22} # {}\n", remark.replace("'''", "' ' '")),
    });
    lines.collect()
}

fn example() -> String {
    let first = say!(
        "The layout could not be guessed. One looks like this:",
        "입력 형식을 추측하지 못했습니다. 다음처럼 적으세요:"
    );
    format!(
        "# {first}\n# N M\n# M lines: u v\n# 2 ≤ N ≤ 1,000, 1 ≤ M ≤ 100,000\n# 1 ≤ u, v ≤ N\n"
    )
}

/// JSON's escapes are TOML's, but for DEL.
fn quoted(text: &str) -> String {
    Value::from(text).to_string().replace('\u{7F}', "\\u007f")
}

fn passage(text: &str) -> String {
    let is_plain = !text.contains("'''")
        && !text
            .contains(|it: char| it.is_control() && it != '\n' && it != '\t');
    let end = if text.ends_with('\n') || text.is_empty() { "" } else { "\n" };
    if is_plain { format!("'''\n{text}{end}'''") } else { quoted(text) }
}
