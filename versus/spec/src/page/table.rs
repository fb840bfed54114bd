//! The table of examples on a function's page, as it is copied.

use std::mem::discriminant;

use anyhow::{Context, Result, bail, ensure};
use locale::say;
use serde::Deserialize;
use serde_json::Value;

use crate::spaced;

const MOST_QUOTED: usize = 160;

#[derive(Clone, Deserialize, PartialEq)]
pub struct Test {
    pub input: String,
    pub output: String,
}

/// What a function's examples show of the call.
#[derive(Default)]
pub struct Examples {
    pub names: Vec<String>,
    /// The argument whose first elements the outputs are.
    pub prefix: Option<String>,
    /// If so, each input is the methods' names, and then their arguments.
    pub is_class: bool,
    pub is_leetcode: bool,
}

/// In a table, the last column is the result.
pub fn read(text: &str) -> Result<(Examples, Vec<Test>)> {
    let text = text
        .replace(['\u{A0}', '\u{3000}'], " ")
        .replace(['\u{200B}', '\u{FEFF}'], "");
    let mut examples = Examples::default();
    let table = from_calls(&text, &mut examples).or_else(|| upright(&text));
    let text = table.unwrap_or(text);
    // The heading over the table is often copied with it.
    let mut rows = (1..)
        .zip(text.lines())
        .filter(|(_, it)| !it.trim().is_empty() && !it.starts_with("```"))
        .skip_while(|(_, it)| !it.trim().contains('\t'));
    let (_, header) = rows.next().context(
        say!("it is neither a problem's page, nor half of a .in and .out pair, nor Competitive Companion's JSON, nor a table with tabs between its columns", "문제 페이지도, .in과 .out 쌍도, Competitive Companion의 JSON도, 탭으로 칸을 나눈 표도 아닙니다"),
    )?;
    let mut names = Vec::from_iter(
        cells(header)
            // A heading may have words before the name: "짐의 수(count)".
            .map(|cell| {
                regex!(r"^.*[가-힣] ?\(([A-Za-z]\w*)\)$")
                    .replace(cell.as_ref(), "$1")
                    .into_owned()
            })
            .map(|it| it.replace(|it: char| !it.is_alphanumeric(), "_")),
    );
    ensure!(
        names.iter().all(|it| it.starts_with(char::is_alphabetic)),
        say!(
            "the first row must name the columns; copy the table's header too",
            "첫 줄에 열 이름이 없습니다. 표의 머리글까지 복사하세요"
        )
    );
    let is_result =
        |name: &String| ["return", "result"].contains(&&*name.to_lowercase());
    if let Some(name) = names[..names.len() - 1].iter().find(|it| is_result(it))
    {
        bail!(say!(
            "the column {name} must be the last",
            "{name} 열은 맨 마지막에 있어야 합니다"
        ));
    }
    let mut kinds = vec![None; names.len()];
    let tests = rows.map(|(number, row)| {
        let values = cells(row).map(value);
        let values = values.collect::<Result<Vec<_>>>().with_context(|| say!("line {number}", "{number}번째 줄"))?;
        let (given, wanted) = (values.len(), names.len());
        ensure!(given == wanted, say!("line {number} has {given} columns parted by tabs, and the header has {wanted}", "{number}번째 줄은 탭으로 나눈 칸이 {given}개인데 머리글은 {wanted}개입니다"));
        for ((value, kind), name) in values.iter().zip(&mut kinds).zip(&names) {
            ensure!(
                value.is_null() || *kind.get_or_insert(discriminant(value)) == discriminant(value),
                say!("line {number}: {name} is another kind of value than in the first example", "{number}번째 줄: {name} 값의 종류가 첫 예제와 다릅니다")
            );
        }
        let mut values = Vec::from_iter(values.iter().map(|it| spaced(it) + "\n"));
        let output = values.pop().unwrap_or_default();
        Ok(Test { input: values.concat(), output })
    });
    let tests = tests.collect::<Result<Vec<_>>>()?;
    ensure!(
        !tests.is_empty(),
        say!(
            "the table has a header, but no example",
            "표에 머리글만 있고 예제가 없습니다"
        )
    );
    names.pop();
    Ok((Examples { names, ..examples }, tests))
}

/// As a table, from LeetCode's `Input: a = 1, b = [2]` and `Output: 3`.
fn from_calls(text: &str, examples: &mut Examples) -> Option<String> {
    let example = regex!(
        r"(?s)Input(?: ?:|\s)\s*(.+?)\s*Output(?: ?:|\s)\s*((?:[^\n]*[\[,] *\n)*(?:[^\n]+)(?:\n *\])?)"
    );
    let prefix = regex!(r"^[0-9]+, *(\w+) *= *\[(.*?)[,_ ]*\]");
    let word = regex!(
        r#""(?:[^"\\]|\\.)*"|(?:^|,\s*|,?\s*\n\s*)([A-Za-z_][A-Za-z0-9_]*)\s*=\s*"#
    );
    let (mut header, mut rows) = (None, Vec::new());
    for (_, [call, result]) in
        example.captures_iter(text).map(|found| found.extract())
    {
        examples.is_leetcode = true;
        let result = match prefix.captures(result) {
            Some(found) => {
                examples.prefix = Some(found[1].into());
                format!("[{}]", &found[2])
            }
            None => result.replace(['\n', '\t'], " "),
        };
        if let Some(lines) = operations(call) {
            examples.is_class = true;
            header = Some("methods\targuments\tresult".into());
            rows.push(format!("{lines}\t{result}"));
            continue;
        }
        let (call, mut names) = (&call.replace('\t', " "), Vec::new());
        let row = word.replace_all(call, |found: &regex::Captures| match found
            .get(1)
        {
            Some(name) => {
                names.push(name.as_str().to_owned());
                "\t".into()
            }
            None => found[0].to_owned(),
        });
        header.get_or_insert(names.join("\t") + "\tresult");
        rows.push(format!("{}\t{result}", row.trim().replace('\n', "")));
    }
    Some(format!("{}\n{}", header?, rows.join("\n")))
}

/// The two cells of a class's example: its methods' names, and their arguments.
fn operations(input: &str) -> Option<String> {
    let values = crate::function::values(input).ok()?;
    let [(names, _), (arguments, _)] = &values[..] else { return None };
    names[0].is_string().then(|| format!("{names}\t{arguments}"))
}

/// The same, from tables that have a row for each parameter.
fn upright(text: &str) -> Option<String> {
    let tables =
        regex!(r"(?m)^(?:매개변수|[Pp]arameter)\t.*\n").split(text).skip(1);
    let (mut header, mut rows) = (None, Vec::new());
    for table in tables {
        let (names, values): (Vec<_>, Vec<_>) =
            table.lines().map_while(|row| row.split_once('\t')).unzip();
        header.get_or_insert(names.join("\t"));
        rows.push(values.join("\t"));
    }
    Some(format!("{}\n{}", header?, rows.join("\n")))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.trim().split('\t').map(str::trim)
}

/// Pages also have other quotes, Python's `True`, and words with no quotes.
fn value(cell: &str) -> Result<Value> {
    let is_number =
        regex!(r"^-?[0-9]{1,3}(,[0-9]{3})+(\.[0-9]+)?$").is_match(cell);
    let cell = &*if is_number { cell.replace(',', "") } else { cell.into() };
    let requoted = cell.replace(['“', '”', '‘', '’', '\''], "\"");
    let read = [cell, &requoted].into_iter().find_map(|it| it.parse().ok());
    let read = read.or_else(|| {
        requoted.to_lowercase().parse().ok().filter(|_| !requoted.contains('"'))
    });
    let is_word = !requoted.starts_with(['[', '"']);
    read.or(is_word.then(|| cell.into())).with_context(|| {
        say!(
            "{} is not a value",
            "값으로 읽을 수 없습니다: {}",
            String::from_iter(cell.chars().take(MOST_QUOTED))
        )
    })
}
