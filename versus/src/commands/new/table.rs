//! The table of examples on a function's page, as it is copied.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::material::Test;

/// The parameters' names and the examples. The last column is the result.
pub fn read(text: &str) -> Result<(Vec<String>, Vec<Test>)> {
    let text = text
        .replace(['\u{A0}', '\u{3000}'], " ")
        .replace(['\u{200B}', '\u{FEFF}'], "");
    // The heading over the table is often copied with it.
    let mut rows = (1..)
        .zip(text.lines())
        .filter(|(_, it)| !it.trim().is_empty())
        .skip_while(|(_, it)| !it.trim().contains('\t'));
    let (_, header) = rows.next().context(
        "it is neither half of a .in and .out pair, nor Competitive Companion's JSON, nor a table with tabs between its columns",
    )?;
    let mut names = Vec::from_iter(
        cells(header)
            .map(|it| it.replace(|it: char| !it.is_alphanumeric(), "_")),
    );
    ensure!(
        names.iter().all(|it| it.starts_with(char::is_alphabetic)),
        "the first row must name the columns; copy the table's header too"
    );
    let tests = rows.map(|(number, row)| {
        let values = cells(row).map(|it| value(it).map(|it| spec::spaced(&it) + "\n"));
        let mut values = values.collect::<Result<Vec<_>>>().with_context(|| format!("line {number}"))?;
        let (given, wanted) = (values.len(), names.len());
        ensure!(given == wanted, "line {number} has {given} columns parted by tabs, and the header has {wanted}");
        let output = values.pop().unwrap_or_default();
        Ok(Test { input: values.concat(), output })
    });
    let tests = tests.collect::<Result<Vec<_>>>()?;
    ensure!(!tests.is_empty(), "the table has a header, but no example");
    names.pop();
    Ok((names, tests))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.trim().split('\t').map(str::trim)
}

/// Pages also have other quotes, Python's `True`, and words with no quotes.
fn value(cell: &str) -> Result<Value> {
    let mended = cell.replace(['“', '”', '‘', '’', '\''], "\"");
    let read = [cell, &mended].into_iter().find_map(|it| it.parse().ok());
    let read = read.or_else(|| {
        mended.to_lowercase().parse().ok().filter(|_| !mended.contains('"'))
    });
    let is_word = !mended.starts_with(['[', '"']);
    read.or(is_word.then(|| cell.into())).with_context(|| {
        format!("{} is not a value", crate::render::excerpt(cell, 1))
    })
}
