//! The modules of each crate depend on one another in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use walkdir::WalkDir;

use crate::run::root;

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|mark: char| !mark.is_alphanumeric() && mark != '_');
    words.filter(|word| !word.is_empty())
}

/// The names that follow `crate::` in a source, in braces or alone.
fn imports(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    let starts = code.flat_map(|line| {
        let offset = line.as_ptr().addr() - source.as_ptr().addr();
        line.match_indices("crate::").map(move |(at, _)| offset + at + 7)
    });
    let paths = starts.flat_map(|at| match source[at..].strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![&source[at..]],
    });
    paths.filter_map(|path| words(path).next()).collect()
}

/// For each module of the crate in `folder`, the others that it uses.
fn arrows(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let sources = root().join(folder);
    let library =
        fs::read_to_string(sources.join("lib.rs")).unwrap_or_default();
    let exports = library.split("pub use ").skip(1);
    let exports =
        Vec::from_iter(exports.map(|rest| {
            Vec::from_iter(words(rest.split(';').next().unwrap()))
        }));
    let home = |name: &str| {
        let export = exports.iter().find(|names| names.contains(&name));
        export.map_or(name, |names| names[0]).to_owned()
    };
    let mut arrows = BTreeMap::<_, BTreeSet<_>>::new();
    for entry in WalkDir::new(&sources).into_iter().flatten() {
        let Ok(source) = fs::read_to_string(entry.path()) else { continue };
        let path = entry.path().strip_prefix(&sources).unwrap();
        let module = words(path.to_str().unwrap()).next().unwrap();
        let code = source.split("#[cfg(test)]").next().unwrap();
        let used = imports(code).into_iter().map(home);
        arrows
            .entry(module.to_owned())
            .or_default()
            .extend(used.filter(|used| used != module));
    }
    arrows
}

#[test]
fn each_module_uses_only_those_after_it_in_the_manual() {
    let manual =
        fs::read_to_string(root().join("docs/contributing.md")).unwrap();
    let drawing =
        manual.split("```").find(|part| part.contains("cli ─▶")).unwrap();
    let place = |name: &str| {
        let place = words(drawing).position(|word| word == name);
        place.unwrap_or_else(|| panic!("{name} is not drawn"))
    };
    for (module, used) in arrows("versus/src") {
        for used in used {
            assert!(place(&module) < place(&used), "{module} uses {used}");
        }
    }
}

#[test]
fn the_judge_and_the_runner_have_no_circle_of_imports() {
    for folder in ["versus/edits/src", "versus/judge/src", "versus/runner/src"]
    {
        let mut left = arrows(folder);
        while let Some((leaf, _)) = left
            .iter()
            .find(|(_, used)| used.iter().all(|used| !left.contains_key(used)))
        {
            left.remove(&leaf.clone());
        }
        assert!(left.is_empty(), "{left:#?}");
    }
}
