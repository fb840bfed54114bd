//! The modules of `versus` depend on one another in one direction only.

use std::fs;

use walkdir::WalkDir;

use crate::run::root;

/// The words that follow `crate::` in a source, in braces or alone.
fn imports(source: &str) -> Vec<&str> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| {
        match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        }
    });
    let names = paths.filter_map(|it| {
        it.trim().split(|mark: char| !mark.is_alphabetic()).next()
    });
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn each_module_uses_only_those_after_it_in_the_manual() {
    let manual =
        fs::read_to_string(root().join("docs/contributing.md")).unwrap();
    let drawing = manual.split("```").find(|it| it.contains("cli ─▶")).unwrap();
    let order: Vec<_> =
        drawing.split(|mark: char| !mark.is_alphabetic()).collect();
    let place = |name: &str| {
        order
            .iter()
            .position(|it| *it == name)
            .unwrap_or_else(|| panic!("{name} is not drawn"))
    };

    let sources = root().join("versus/src");
    for entry in WalkDir::new(&sources).into_iter().flatten() {
        let Ok(source) = fs::read_to_string(entry.path()) else { continue };
        let module =
            entry.path().strip_prefix(&sources).unwrap().iter().next().unwrap();
        let module = module.to_str().unwrap().trim_end_matches(".rs");
        for used in imports(&source) {
            assert!(place(module) <= place(used), "{module} uses {used}");
        }
    }
}
