//! `cargo bench --bench fix`: how many planted mistakes are fixed, and how soon.
//! It needs `g++`, `javac` and Python.
//!
//! Each file in `planted` holds a problem, its reference and wrong solutions,
//! under `-- name --` lines. A model wrote them. Those of `idea-*` have a wrong
//! idea; each of the others has one wrong or missing line.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

fn main() -> Result<()> {
    let planted = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/planted");
    let mut archives = Vec::from_iter(
        fs::read_dir(planted)?.flatten().map(|entry| entry.path()),
    );
    archives.sort();
    let (mut times, mut mistakes) = (Vec::new(), 0);
    println!("| problem | solution | fix | time |\n|:--|:--|:--|--:|");
    for archive in &archives {
        let problem =
            archive.file_stem().unwrap_or_default().display().to_string();
        let folder = tempfile::tempdir()?;
        for name in unpack(&fs::read_to_string(archive)?, folder.path())? {
            let (kinds, time) = fix(folder.path(), &name)?;
            println!(
                "| {problem} | {name} | {} | {time:.1?} |",
                kinds.as_deref().unwrap_or("none")
            );
            if !problem.starts_with("idea-") {
                mistakes += 1;
                times.extend(kinds.map(|_| time));
            }
        }
    }
    times.sort();
    let median = times.get(times.len() / 2).context("nothing was fixed")?;
    println!(
        "\n{} of {mistakes} one-line mistakes were fixed, in a median of {median:.1?}.",
        times.len()
    );
    Ok(())
}

/// Writes an archive's files. The result is the names of the wrong solutions.
fn unpack(archive: &str, folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for part in format!("\n{archive}").split("\n-- ").skip(1) {
        let (name, text) = part.split_once(" --\n").context("no name")?;
        fs::write(folder.join(name), format!("{text}\n"))?;
        names.extend(name.starts_with("wrong").then(|| name.to_owned()));
    }
    Ok(names)
}

fn versus(
    folder: &Path,
    command: &str,
    name: &str,
    more: &[&str],
) -> Result<Value> {
    let mut versus = Command::new(env!("CARGO_BIN_EXE_versus"));
    versus
        .args([command, "problem.toml", name, "--no-cache", "--format", "json"])
        .args(more)
        .current_dir(folder);
    Ok(serde_json::from_slice::<Value>(&versus.output()?.stdout)?["solutions"]
        [0]
    .take())
}

/// The kinds of the fix's edits, and the time of the whole command. The fix is
/// then judged on other inputs.
fn fix(folder: &Path, name: &str) -> Result<(Option<String>, Duration)> {
    let began = Instant::now();
    let report = versus(folder, "fix", name, &[])?;
    let time = began.elapsed();
    let Some(source) = report["fix"]["source"].as_str() else {
        return Ok((None, time));
    };
    fs::write(folder.join(name), source)?;
    let again = versus(
        folder,
        "judge",
        name,
        &["--seed", "77", "--rounds", "600", "--search", "0"],
    )?;
    ensure!(again["verdict"] == "AC", "the fix of {name} is false:\n{source}");
    let edits = report["fix"]["edits"].as_array().into_iter().flatten();
    Ok((
        Some(
            Vec::from_iter(edits.flat_map(|edit| edit["kind"].as_str()))
                .join(", "),
        ),
        time,
    ))
}
