//! Modules depend on one another in one direction only, at every depth.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex::Regex;
use walkdir::WalkDir;

use crate::run::root;

/// A module or an item, by the names that lead to it from its crate's root.
type Route = Vec<String>;

/// The routes that a path stands for, with any braces multiplied out.
fn routes(path: &str) -> Vec<Route> {
    let words = Regex::new(r"\w+( as \w+)?|[{},]").unwrap();
    let (mut all, mut route, mut forks) =
        (Vec::new(), Route::new(), Vec::new());
    for word in words.find_iter(path).map(|word| word.as_str()).chain([","]) {
        match word {
            "{" => forks.push(route.len()),
            "," | "}" => {
                all.push(route.clone());
                route.truncate(forks.last().copied().unwrap_or(0));
                forks.truncate(forks.len() - usize::from(word == "}"));
            }
            _ => route.push(word.split(' ').next().unwrap().into()),
        }
    }
    all
}

/// Each module of the crate in `folder`, and the routes that its code names.
fn imports(folder: &str) -> BTreeMap<Route, Vec<Route>> {
    let paths =
        Regex::new(r"(?m)^ *(pub\S* )?use [^;]+;|\b(crate|super)(::\w+)+")
            .unwrap();
    let comments =
        Regex::new(r"//.*|(?s:#\[(test\]|cfg\(test\)\]\nmod \w+ \{).*)")
            .unwrap();
    let (sources, mut modules) = (root().join(folder), BTreeMap::new());
    for entry in WalkDir::new(&sources).into_iter().flatten() {
        let path =
            entry.path().strip_prefix(&sources).unwrap().to_str().unwrap();
        let Some(path) =
            path.strip_suffix(".rs").filter(|_| !path.contains("tests"))
        else {
            continue;
        };
        let mut module =
            Route::from_iter(path.split(['/', '\\']).map(String::from));
        module.pop_if(|name| ["mod", "lib", "main"].contains(&&**name));
        let source = fs::read_to_string(entry.path()).unwrap();
        let code = comments.replace_all(&source, "");
        let named = paths.find_iter(&code).flat_map(|path| {
            routes(path.as_str().rsplit("use ").next().unwrap())
        });
        let absolute = named.map(|route| {
            route.into_iter().fold(module.clone(), |mut so_far, name| {
                match &*name {
                    "crate" => so_far.clear(),
                    "super" => _ = so_far.pop(),
                    _ => so_far.push(name),
                }
                so_far
            })
        });
        modules.insert(module.clone(), absolute.collect());
    }
    modules
}

/// For each module, the siblings that it or any of its own modules use.
fn arrows(folder: &str) -> BTreeMap<Route, BTreeSet<Route>> {
    let modules = imports(folder);
    // A name that a module only passes on belongs to the module that it is from.
    let home = |route: &Route| {
        let depth = (0..=route.len())
            .rfind(|&depth| modules.contains_key(&route[..depth]));
        let (module, rest) = route.split_at(depth.unwrap());
        let is_source = |other: &&Route| {
            other.last() == rest.first()
                && other.len() > module.len() + 1
                && modules.contains_key(&other[..=module.len()])
        };
        modules[module].iter().find(is_source).cloned().unwrap_or(module.into())
    };
    let mut arrows = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, routes) in &modules {
        for used in routes.iter().map(home) {
            if let Some(fork) =
                module.iter().zip(&used).position(|(a, b)| a != b)
            {
                arrows
                    .entry(module[..=fork].into())
                    .or_default()
                    .insert(used[..=fork].into());
            }
        }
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
        drawing.find(name).unwrap_or_else(|| panic!("{name} is not drawn"))
    };
    for (module, used) in arrows("versus/src") {
        for used in used.iter().filter(|used| used.len() == 1) {
            assert!(
                place(&module[0]) < place(&used[0]),
                "{module:?} uses {used:?}"
            );
        }
    }
}

#[test]
fn no_crate_of_the_tool_has_a_circle_of_imports() {
    let mut circles = Vec::new();
    for name in ["", "edits/", "judge/", "runner/", "spec/"] {
        let arrows = arrows(&format!("versus/{name}src"));
        assert!(arrows.len() > 5, "the imports of {name} were not read");
        for start in arrows.keys() {
            let mut ways = vec![vec![start]];
            let mut seen = BTreeSet::new();
            while let Some(way) = ways.pop() {
                for next in arrows.get(way[way.len() - 1]).into_iter().flatten()
                {
                    if next == start {
                        let way = Vec::from_iter(
                            way.iter().map(|module| module.join("::")),
                        );
                        circles.push(format!("{name}{}", way.join(" ─▶ ")));
                    } else if next > start && seen.insert(next) {
                        ways.insert(0, [&way[..], &[next]].concat());
                    }
                }
            }
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
