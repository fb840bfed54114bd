//! A problem's whole page, as a browser copies it, cut at its headings.

use super::heading::Heading;
use super::table::Test;
use crate::prose::Prose;

/// No statement is as long. The rest of a page is not read for rules.
const MOST_LINES: usize = 1500;
const MOST_LINE_BYTES: usize = 4000;

pub struct Page {
    pub heading: Heading,
    /// A sentence which says that many outputs are right.
    pub many_answers: Option<String>,
    /// Whether it says that a function's result may be in any order.
    pub is_unordered: bool,
    pub says_in_place: bool,
    pub tolerance: Option<f64>,
    pub prose: Prose,
    /// The samples of a program, or else the text with those of a function.
    pub tests: Vec<Test>,
    pub examples: String,
    /// Whether a part of it was too long to be read.
    pub is_cut: bool,
}

const MANY_ANSWERS: &str = r"아무 ?거나|아무 ?것이나|(?i)(print|return|output) any\b|return .*any of (them|the)|any (one|valid|such|possible) \w+ (will|is|can|would)|returns? a random|randomly (output|shuffle|picks)|pick a random|(multiple|several) (valid |possible )?(answers|solutions).* (any|accepted)";
const ANOTHER_ANSWER: &str = r"(?i)also (be )?(an? )?(valid|accepted|correct|acceptable)|(another|other) (valid|possible|accepted|correct) (answer|solution|output)";
const ANY_ORDER: &str = r"(?i)(return|answer|output|result|print).* in any order|order .*(does not|doesn't) matter|order of the elements may be changed";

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
        (
            regex!("^(문제|문제 설명|Problem Statement|Description)$"),
            Section::Story,
        ),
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
            regex!("^(입출력 예(제|시)?|예제( 입출력)?|Example ?[0-9]* ?:)$"),
            Section::Examples,
        ),
        (
            regex!(
                "^(힌트|노트|출처|알고리즘 분류|메모|서브태스크.*|입출력 예 ?(설명|#).*|입출력 예에 대한 설명|정확성 테스트 케이스.*|테스트 케이스 구성 안내|Notes?|Follow[- ][Uu]p.*|Seen this question.*|Accepted|Topics|[Ss]olution\\.[a-z]+)$"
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
    let mut opening = None;
    // A shelf's page goes on with its own solutions.
    let is_saved = text.starts_with("https://");
    for line in
        text.lines().take_while(|&line| !is_saved || line != "Solutions")
    {
        if line.trim() == "문제 설명" {
            opening = Some(sections.len());
        }
        // A class's example has these words on lines of their own.
        let is_example = sections.last()?.0 == Section::Examples
            && ["Input", "Output"].contains(&line.trim());
        match heading(line).filter(|_| !is_example) {
            Some(section) => sections.push((section, Vec::new())),
            None => sections.last_mut()?.1.push(line),
        }
    }
    let has = |wanted| sections.iter().any(|(section, _)| *section == wanted);
    let parts =
        [Section::Story, Section::Input, Section::Limits, Section::SampleInput];
    (is_saved || parts.into_iter().any(has)).then_some(())?;
    // A site's menu may have the word too. LeetCode has no such heading at all.
    let body = sections
        .iter()
        .position(|(section, _)| {
            !matches!(section, Section::Head | Section::Story | Section::Other)
        })
        .unwrap_or(sections.len());
    let last_story = sections[..body]
        .iter()
        .rposition(|(section, _)| *section == Section::Story);
    let story =
        opening.filter(|&at| at < body).or(last_story).unwrap_or(body - 1);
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
    let said = prose(Section::Output) + "\n" + &prose(Section::Story);
    let error = regex!(r"(?s)(?:오차|error|within).{0,80}?10\s*\^?\{?\s*[-−]\s*([0-9]{1,2})|10\^?\{?[-−]([0-9]{1,2}).{0,20}오차").captures(&said);
    let tolerance = error.and_then(|error| {
        format!("1e-{}", error.extract::<1>().1[0]).parse().ok()
    });
    let examples = examples(&Vec::from_iter(lines(Section::Examples)));
    let limits = prose(Section::Limits);
    let sentences =
        || [&said, &limits].into_iter().flat_map(|text| sentences(text));
    let badge = head.iter().copied().find(|line| line.contains("스페셜 저지"));
    let many =
        sentences().find(|sentence| regex!(MANY_ANSWERS).is_match(sentence));
    let another =
        examples.lines().find(|line| regex!(ANOTHER_ANSWER).is_match(line));
    let are_numbers = !regex!(r#"Output:?\s*["\[]"#).is_match(&examples);
    let many = badge.or(many).or(another.filter(|_| !are_numbers));
    Some(Page {
        heading: Heading::read(&head),
        many_answers: many
            .filter(|_| tolerance.is_none())
            .map(|sentence| sentence.trim().into()),
        says_in_place: regex!("(?i)in[- ]place").is_match(text),
        is_unordered: sentences()
            .chain(examples.lines())
            .any(|sentence| regex!(ANY_ORDER).is_match(sentence)),
        tolerance,
        prose: Prose {
            story: prose(Section::Story),
            input: prose(Section::Input),
            limits: limits.clone(),
            has_superscripts: false,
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
        examples: examples.clone(),
        is_cut,
    })
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split_inclusive(". "))
}

/// Less any words after a table.
fn examples(lines: &[&str]) -> String {
    let text = lines.join("\n");
    let table = regex!(r"(?m)(^.*\t.*$\s*)+")
        .find(&text)
        .filter(|_| !text.contains("Input") && !text.contains("매개변수\t"));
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
        r"\n.*[가-힣]|\n\n(.*[a-z]+ [a-z]+ [a-z]+|.*[a-z]{2} .*\.\n|[A-Z][a-z]+ .*\n[^A-Z]*\n\u{200B})"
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
