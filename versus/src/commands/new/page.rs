//! A problem's whole page, as it is copied from a browser.

use spec::{Prose, regex};

use super::table::Test;

/// No statement is as long. The rest of a page is not read for rules.
const MOST_LINES: usize = 1500;
const MOST_LINE_BYTES: usize = 4000;

#[derive(Default)]
pub struct Page {
    pub title: Option<String>,
    pub url: Option<String>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub has_no_extra_time: bool,
    /// Whether it says that many outputs are right.
    pub needs_checker: bool,
    pub tolerance: Option<f64>,
    pub prose: Prose,
    /// The samples of a program, or else the text with those of a function.
    pub tests: Vec<Test>,
    pub examples: String,
    /// Whether a part of it was too long to be read.
    pub is_cut: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Head,
    Story,
    Input,
    Output,
    Limits,
    SampleInput,
    SampleOutput,
    Examples,
    Other,
}

fn heading(line: &str) -> Option<Section> {
    let sections = [
        (regex!("^(문제|문제 설명|Problem Statement)$"), Section::Story),
        (regex!("^(입력|입력 형식|Input)$"), Section::Input),
        (regex!("^(출력|출력 형식|Output)$"), Section::Output),
        (
            regex!(
                "^([제재]한 ?(사항|조건)?|효율성 테스트 케이스 제한 ?사항|Constraints:?)$"
            ),
            Section::Limits,
        ),
        (
            regex!(
                r"^(예제 입력|Sample Input|입력 ?#) ?[0-9]+\s*(복사|Copy)?$"
            ),
            Section::SampleInput,
        ),
        (
            regex!(
                r"^(예제 출력|Sample Output|출력 ?#) ?[0-9]+\s*(복사|Copy)?$"
            ),
            Section::SampleOutput,
        ),
        (
            regex!("^(입출력 예(제|시)?|예제( 입출력)?|Example ?[0-9]*:)$"),
            Section::Examples,
        ),
        (
            regex!(
                "^(힌트|노트|출처|알고리즘 분류|메모|서브태스크.*|입출력 예 ?(설명|#).*|입출력 예에 대한 설명|정확성 테스트 케이스.*|테스트 케이스 구성 안내|Notes?|Follow[- ]up.*|Seen this question.*|Accepted|Topics|[Ss]olution\\.[a-z]+)$"
            ),
            Section::Other,
        ),
    ];
    let line = line.trim().trim_matches(['#', ' ', '[', ']']);
    sections
        .into_iter()
        .find(|(pattern, _)| pattern.is_match(line))
        .map(|(_, section)| section)
}

/// `None` if it has no part of a page but examples.
pub fn read(text: &str) -> Option<Page> {
    let mut sections = vec![(Section::Head, Vec::new())];
    for line in text.lines() {
        match heading(line) {
            Some(section) => sections.push((section, Vec::new())),
            None => sections.last_mut()?.1.push(line),
        }
    }
    let has = |wanted| sections.iter().any(|(section, _)| *section == wanted);
    [Section::Story, Section::Input, Section::Limits, Section::SampleInput]
        .into_iter()
        .any(has)
        .then_some(())?;
    // A site's menu may have the word too. LeetCode has no such heading at all.
    let body = sections
        .iter()
        .position(|(section, _)| {
            !matches!(section, Section::Head | Section::Story | Section::Other)
        })
        .unwrap_or(sections.len());
    let story = sections[..body]
        .iter()
        .rposition(|(section, _)| *section == Section::Story)
        .unwrap_or(body - 1);
    let head = Vec::from_iter(
        sections[..story.max(1)]
            .iter()
            .flat_map(|(_, lines)| lines)
            .map(|line| line.trim())
            .filter(|line| !line.is_empty()),
    );
    sections[story].0 = Section::Story;
    let sections = &sections[story..];

    let lines = |wanted| {
        sections
            .iter()
            .filter(move |(section, _)| *section == wanted)
            .flat_map(|(_, lines)| lines.iter().copied())
    };
    let mut is_cut = false;
    let mut prose = |wanted| {
        let kept = Vec::from_iter(
            lines(wanted)
                .take(MOST_LINES)
                .filter(|line| line.len() <= MOST_LINE_BYTES),
        );
        is_cut |= kept.len() < lines(wanted).count();
        kept.join("\n")
    };
    let said = prose(Section::Output) + &prose(Section::Story);
    let error = regex!(r"(?s)(?:오차|error).{0,80}?10\s*\^?\{?\s*[-−]\s*([0-9]{1,2})|10\^?\{?[-−]([0-9]{1,2}).{0,20}오차").captures(&said);
    let tolerance = error.and_then(|error| {
        format!("1e-{}", error.extract::<1>().1[0]).parse().ok()
    });
    let many = regex!(
        "아무 ?거나|아무 ?것이나|(?i)(print|return) any|any of them|in any order"
    );
    let page = Page {
        needs_checker: tolerance.is_none()
            && (head.iter().any(|line| line.contains("스페셜 저지"))
                || many.is_match(&said)),
        tolerance,
        prose: Prose {
            story: prose(Section::Story),
            input: prose(Section::Input),
            limits: prose(Section::Limits),
        },
        tests: sections
            .windows(2)
            .filter_map(|pair| match pair {
                [
                    (Section::SampleInput, input),
                    (Section::SampleOutput, output),
                ] => Some(sample(input, output)),
                _ => None,
            })
            .collect(),
        examples: examples(&Vec::from_iter(lines(Section::Examples))),
        is_cut,
        ..Page::default()
    };
    Some(with_head(page, &head))
}

/// Less any words after a table.
fn examples(lines: &[&str]) -> String {
    let text = lines.join("\n");
    let table = regex!(r"(?m)(^.*\t.*$\s*)+")
        .find(&text)
        .filter(|_| !text.contains("Input:") && !text.contains("매개변수\t"));
    table.map_or(&*text, |table| table.as_str()).into()
}

/// An explanation may follow the output.
fn sample(input: &[&str], output: &[&str]) -> Test {
    let text = |lines: &[&str]| {
        let lines = lines
            .iter()
            .copied()
            .skip_while(|line| ["", "Copy", "복사"].contains(&line.trim()));
        Vec::from_iter(lines).join("\n").trim_end().to_owned() + "\n"
    };
    let (input, mut output) = (text(input), text(output));
    let explanation = regex!(
        r"\n.*[가-힣]|\n\n(.*[a-z]+ [a-z]+ [a-z]+|[A-Z][a-z]+ .*\n[^A-Z]*\n\u{200B})"
    );
    let is_prose = !input.is_ascii()
        || output.lines().next().is_some_and(|line| {
            !line.is_ascii()
                || line.matches(char::is_alphabetic).count() > 12
                    && line.contains(' ')
        });
    if let Some(found) = explanation.find(&output).filter(|_| !is_prose) {
        output = output[..found.start()].trim_end().to_owned() + "\n";
    }
    Test { input, output }
}

/// Adds what stands above the statement.
fn with_head(page: Page, head: &[&str]) -> Page {
    let text = head.join("\n");
    let first = |pattern: &regex::Regex| {
        Some(
            pattern
                .captures(&text)?
                .iter()
                .skip(1)
                .flatten()
                .next()?
                .as_str()
                .to_owned(),
        )
    };
    let title = first(regex!(
        r"(?m)^(?:[A-Z][a-z]? - (.+?)(?:\s+Editorial)?|[0-9]+\. (.+))$"
    ));
    let is_chrome = |line: &&&str| {
        regex!("^(도움말|컴파일 옵션|dark|light|sublime|vim|emacs|Java|Python3?|C\\+\\+|C|JavaScript|Kotlin|제출 내역|성공|실패|다국어|스페셜 저지|한국어|분류)$").is_match(line)
    };
    let above = head
        .iter()
        .take_while(|line| !line.starts_with("시간 제한"))
        .filter(|line| !is_chrome(line))
        .last();
    let badges = regex!(
        r"(\s*(성공|실패|스페셜 저지|다국어|서브태스크|출처|언어 제한))+$"
    );
    Page {
        title: title
            .or(above.map(|line| badges.replace(line, "").into_owned())),
        url: first(regex!("(?m)^([0-9]{4,5})번"))
            .map(|number| format!("https://www.acmicpc.net/problem/{number}")),
        seconds: first(regex!("([0-9.]+) ?(?:초|sec)"))
            .and_then(|seconds| seconds.parse().ok()),
        megabytes: first(regex!("([0-9]+) ?Mi?B"))
            .and_then(|megabytes| megabytes.parse().ok()),
        // AtCoder has one limit for every language.
        has_no_extra_time: text.contains("추가 시간 없음")
            || text.contains("Time Limit:"),
        ..page
    }
}
