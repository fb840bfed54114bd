//! What a review calls the members' files.

use std::collections::HashSet;

use judge::Solution;
use locale::say;

/// Drops the folders that all the paths have, unless two would then be alike.
pub fn shorten_names(solutions: &mut [Solution]) {
    let mut sources =
        Vec::from_iter(solutions.iter_mut().filter_map(|it| match it {
            Solution::File(source) => Some(source),
            Solution::Command(..) => None,
        }));
    let names = shortened(&Vec::from_iter(sources.iter().map(|it| &*it.name)));
    for (source, name) in sources.iter_mut().zip(names) {
        source.name = name;
    }
}

fn shortened(names: &[&str]) -> Vec<String> {
    let mut paths = Vec::from_iter(
        names
            .iter()
            .map(|it| Vec::from_iter(it.split(std::path::is_separator))),
    );
    let folders = paths.first().map(|it| it[..it.len() - 1].to_vec());
    for folder in folders.into_iter().flatten().chain(["."]) {
        let mut shorter = paths.clone();
        let removed = shorter.iter_mut().filter_map(|path| {
            let at =
                path[..path.len() - 1].iter().position(|&it| it == folder)?;
            Some(path.remove(at))
        });
        let is_shared = removed.count() == paths.len() || folder == ".";
        if is_shared && HashSet::<_>::from_iter(&shorter).len() == paths.len() {
            paths = shorter;
        }
    }
    paths.iter().map(|it| it.join("/")).collect()
}

/// The first few names, and how many more there are.
pub fn some_of(mut names: impl Iterator<Item = String>) -> String {
    let first = names.by_ref().take(5).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => {
            say!("{first} and {more} more", "{first} 외 {more}개")
        }
    }
}

#[test]
fn only_what_tells_them_apart_is_kept() {
    assert_eq!(
        shortened(&["/s/a/w3/Main.java", "/s/b/w3/Main.java"]),
        ["a/Main.java", "b/Main.java"]
    );
    assert_eq!(shortened(&["s/w3/a.py"]), ["a.py"]);
    assert_eq!(shortened(&["x/y/a.py", "y/x/a.py"]), ["x/y/a.py", "y/x/a.py"]);
}
