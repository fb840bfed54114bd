//! The text of a new problem file.

use locale::say;
use serde_json::Value;
use spec::{ProblemFile, Remarked};

use super::material::Material;
use crate::render::excerpt;

/// Whatever a site calls it, a solution's function is found under this name.
const FUNCTION: &str = "solution";

const MOST_QUOTED: usize = 60;

pub fn write(material: &Material) -> String {
    let inputs: Vec<_> = material
        .tests
        .iter()
        .map(|it| it.input.replace('\u{A0}', " "))
        .collect();
    let arguments = |at| {
        inputs
            .iter()
            .filter_map(|it| it.lines().nth(at)?.parse().ok())
            .collect()
    };
    let parameters = Vec::from_iter(
        material
            .parameters
            .iter()
            .enumerate()
            .map(|(at, name)| (name.clone(), arguments(at))),
    );
    let samples = &Vec::from_iter(inputs.iter().map(String::as_str));
    let prose = material.page.as_ref().map(|page| &page.prose);
    let (read, guessed, otherwise) = match parameters.is_empty() {
        true => (
            prose.and_then(|prose| prose.draft(samples)),
            spec::guess(samples),
            example(),
        ),
        false => (
            prose.and_then(|prose| {
                prose.draft_function(FUNCTION, &parameters, samples)
            }),
            Some(spec::guess_function(FUNCTION, &parameters)),
            format!("{FUNCTION}({})\n", material.parameters.join(", ")),
        ),
    };
    // What was not read for rules is quoted whole.
    let unread = prose
        .into_iter()
        .flat_map(|prose| [&prose.input, &prose.limits])
        .flat_map(|text| text.lines().map(str::trim))
        .filter(|line| !line.is_empty());
    let unread = notation(&Vec::from_iter(
        unread.take(MOST_QUOTED).map(|line| ("?".into(), excerpt(line, 1))),
    ));
    let doubts = notation(&doubts(material));
    let drafts = [
        read.map(|lines| notation(&lines)),
        guessed.map(|lines| notation(&lines) + &unread),
    ];
    let mut files = drafts
        .into_iter()
        .flatten()
        .map(|draft| file(material, &(draft + &doubts)));
    files
        .find(|text| ProblemFile::parse(text).is_ok())
        .unwrap_or_else(|| file(material, &(otherwise + &unread)))
}

/// Questions about the page as a whole.
fn doubts(material: &Material) -> Vec<Remarked> {
    let doubts = material.page.iter().flat_map(|page| [
        page.needs_checker.then(|| say!(
            "many outputs seem to be right; add the key checker, or unordered for a function",
            "정답이 여러 가지인 것 같습니다. checker 키를, 함수라면 unordered 키를 추가하세요"
        )),
        page.is_cut.then(|| say!("a part of the page was too long to be read", "페이지의 일부가 너무 길어 읽지 않았습니다")),
    ]);
    doubts.flatten().map(|doubt| ("?".into(), doubt)).collect()
}

fn file(material: &Material, notation: &str) -> String {
    let Material {
        name, url, time_limit, memory_limit, tests, parameters, ..
    } = material;
    // Programmers states no limits, and gives a call ten seconds.
    let (seconds, megabytes) =
        if parameters.is_empty() { (2.0, 256.0) } else { (10.0, 1024.0) };
    let label = |key: &str, value: &Option<String>| match value {
        Some(value) => format!("{key} = {}", quoted(value)),
        None => format!("# {key} = \"\""),
    };
    let limit =
        |key: &str, value: Option<f64>, usual: f64, unit: String| match value
            .filter(|&it| it > 0.0)
        {
            Some(value) => format!("{key} = {value}  # {unit}"),
            None => say!(
                "{key} = {usual}  # {unit}; a guess",
                "{key} = {usual}  # {unit}, 추측"
            ),
        };
    let page = material.page.as_ref();
    // Those ten seconds are the same for every language.
    let has_one_limit = !parameters.is_empty() && time_limit.is_none()
        || page.is_some_and(|page| page.has_no_extra_time);
    let keys = [
        has_one_limit.then(|| "\nextra_time = false".into()),
        page.and_then(|page| page.tolerance)
            .map(|tolerance| format!("\ntolerance = {tolerance:e}")),
    ];
    let keys: String = keys.into_iter().flatten().collect();
    let head = [
        "format = 1".into(),
        label("title", name),
        label("url", url),
        label("level", &None),
        limit(
            "time_limit",
            time_limit.map(|it| it / 1000.0),
            seconds,
            say!("seconds", "초"),
        ),
        limit("memory_limit", *memory_limit, megabytes, "MB".into()) + &keys,
        say!(
            "# reference = \"brute.py\"  # a solution to trust; without one, solutions vote\n\n# First the input's lines, and then the rules, as the statement has them.",
            "# reference = \"brute.py\"  # 믿을 수 있는 풀이. 없으면 풀이끼리 다수결\n\n# 먼저 입력의 각 줄을, 그다음 규칙을 문제에 나온 대로 적습니다.",
        ),
        format!("input = {}", passage(notation)),
    ];
    let samples = tests.iter().map(|it| {
        format!(
            "\n[[sample]]\ninput = {}\noutput = {}\n",
            passage(&it.input),
            passage(&it.output)
        )
    });
    let blank = "\n# [[sample]]\n# input = '''\n# '''\n# output = '''\n# '''\n";
    head.join("\n")
        + "\n"
        + &samples.collect::<String>()
        + if tests.is_empty() { blank } else { "" }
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
