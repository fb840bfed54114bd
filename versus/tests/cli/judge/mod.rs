//! `versus judge`, with real compilers.

mod evidence;
mod files;
mod folders;
mod languages;
#[cfg(target_os = "linux")]
mod machine;
mod mistakes;
mod options;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod toolchains;
mod verdicts;
mod workers;

use serde_json::Value;

use crate::run::{folder, versus_in};

/// Judges these files, and returns the results in the same order.
fn judge<T: AsRef<[u8]>>(arguments: &str, files: &[(&str, T)]) -> Vec<Value> {
    let folder = folder(files);
    let done = versus_in(
        &folder,
        &format!("judge {arguments} --all-inputs --format json ."),
    );
    let solutions = done.json()["solutions"].as_array().unwrap().clone();
    let all_accepted = solutions.iter().all(|it| it["verdict"] == "AC");
    assert_eq!(done.code, i32::from(!all_accepted), "{}", done.err);

    let left = walkdir::WalkDir::new(&folder).into_iter().flatten();
    let left = left.filter(|entry| entry.file_type().is_file());
    assert_eq!(left.count(), files.len(), "it wrote to the members' folder");
    let of =
        |name| solutions.iter().find(|it| text(it, "path").ends_with(name));
    files.iter().map(|(name, _)| of(name).unwrap().clone()).collect()
}

fn text<'a>(solution: &'a Value, field: &str) -> &'a str {
    solution[field].as_str().unwrap_or("")
}

/// One field of each solution, with `-` for null.
fn column(solutions: &[Value], field: &str) -> String {
    let values = solutions.iter().map(|it| it[field].as_str().unwrap_or("-"));
    values.collect::<Vec<_>>().join(" ")
}

/// `source` with one piece replaced.
#[track_caller]
fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old}");
    source.replacen(old, new, 1)
}
