//! The docs say what the binary does.
//!
//! With `VERSUS_UPDATE_DOCS` set, their `console` blocks are rewritten.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;

use pulldown_cmark::{Event, Parser, Tag};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::run::{command, finish, root, write};
use crate::tools::{PYTHON, have};

/// Each page's path and text, the two READMEs first.
fn pages() -> Vec<(PathBuf, String)> {
    let docs =
        root().join("docs").read_dir().unwrap().flatten().map(|it| it.path());
    let paths = ["README.md", "README.ko.md"]
        .map(|name| root().join(name))
        .into_iter()
        .chain(docs);
    let paths =
        paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fence = format!("```{language}\n");
    page.split(&fence)
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0)
        .collect()
}

/// A folder with a copy of `examples`, for commands that write.
fn checkout() -> TempDir {
    let folder = TempDir::new().unwrap();
    for path in WalkDir::new(root().join("examples")).into_iter().flatten() {
        if let Ok(bytes) = fs::read(path.path()) {
            write(
                folder.path(),
                path.path().strip_prefix(root()).unwrap().to_str().unwrap(),
                bytes,
            );
        }
    }
    folder
}

/// What a command prints, or writes to its `--output`.
fn run(arguments: &str) -> String {
    let folder = checkout();
    let done = finish(
        command(&format!("{arguments} --all-inputs")).current_dir(&folder),
    );
    let fails_on_purpose = ["judge", "fix", "audit"]
        .iter()
        .any(|name| arguments.starts_with(name))
        && done.code == 1;
    assert!(done.code == 0 || fails_on_purpose, "{arguments}: {}", done.err);
    let mut words = arguments.split(' ').skip_while(|word| *word != "--output");
    words.nth(1).map_or(done.out, |file| {
        fs::read_to_string(folder.path().join(file)).unwrap()
    })
}

/// The lines, less the times and sizes that differ from run to run.
fn steady(output: &str) -> Vec<String> {
    // Where a count of inputs ends, so does its line.
    let output = output
        .replace("tested,\nnot", "tested, not")
        .replace(";\ntested", "; tested");
    let lines = output.lines().map(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        // What a search keeps depends on the compiler.
        if !words.contains(&"MB") && !line.contains("With that change") {
            return line.to_owned();
        }
        let is_figure = |word: &str| {
            word.replace(',', "").parse::<f64>().is_ok()
                || ["µs", "ms", "s"].contains(&word)
        };
        words
            .into_iter()
            .filter(|word| !is_figure(word))
            .collect::<Vec<_>>()
            .join(" ")
    });
    lines.collect()
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_every_transcript_is_the_real_output() {
    let mut printed = HashMap::new();
    for (path, mut page) in pages() {
        for block in blocks(&page.clone(), "console") {
            let (line, shown) = block.split_once('\n').unwrap();
            if line.contains(".java") && !have("javac")
                || line.contains(".cpp") && !have("g++")
                || line.contains(".py") && !have(PYTHON)
                || line.contains("shelf") && !have(&format!("g++ {PYTHON}"))
            {
                continue;
            }
            let arguments = line.strip_prefix("$ versus ").unwrap();
            let real = printed
                .entry(line.to_owned())
                .or_insert_with(|| run(arguments));
            if steady(shown) != steady(real) {
                let update = std::env::var_os("VERSUS_UPDATE_DOCS").is_some();
                assert!(update, "{}: {line} prints\n{real}", path.display());
                page = page.replace(
                    &format!("{block}```"),
                    &format!("{line}\n{real}```"),
                );
                fs::write(&path, &page).unwrap();
            }
        }
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_every_command_in_the_readmes_runs() {
    let pages = pages();
    let lines = pages[..2]
        .iter()
        .flat_map(|(_, page)| blocks(page, "sh"))
        .flat_map(str::lines);
    let lines: BTreeSet<_> = lines
        .map(|line| line.split(['#', '>']).next().unwrap().trim())
        .collect();
    assert!(lines.contains("cargo test"));
    let ci = [".ci/run", ".ci/release"]
        .map(|script| fs::read_to_string(root().join(script)).unwrap())
        .concat();
    for line in lines {
        match line
            .strip_prefix("versus ")
            .or(line.strip_prefix("cargo run --release -- "))
        {
            Some(_)
                if line.contains("examples")
                    && !have(&format!("javac g++ node {PYTHON}")) => {}
            Some(arguments) => {
                let printed = run(arguments);
                assert!(
                    printed.lines().count() > 1 && !printed.contains("not run"),
                    "{line}: {printed}"
                );
            }
            // Cargo cannot run inside its own tests.
            None => assert!(
                ci.lines().any(|it| it.starts_with(line)),
                "CI does not run {line}"
            ),
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    for (path, page) in pages() {
        for event in Parser::new(&page) {
            if let Event::Start(
                Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. },
            ) = event
            {
                let file = dest_url.split('#').next().unwrap();
                let exists = path.parent().unwrap().join(file).exists();
                assert!(
                    exists || file.starts_with("https:"),
                    "{}: {file}",
                    path.display()
                );
            }
        }
    }
}
