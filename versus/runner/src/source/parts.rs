//! The files beside a source that are part of it.
//!
//! A build gets copies of these, and never sees the member's folder. So the
//! cache's key holds all that a program can use, whatever its macros or its
//! imports come to. To take one file too many does no harm.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use super::{Kind, Source, Token};

/// More files than this are a project, and not a solution.
const MOST_PARTS: usize = 200;

/// The files that stand for the folder that they are in.
const PACKAGE_FILES: [&str; 3] = ["__init__", "index", "mod"];

/// The files of its language that its imports and includes name, and that
/// theirs name in turn.
pub fn named_parts(source: &Source) -> Vec<Source> {
    let Some((syntax, home)) = source.syntax.zip(source.folder()) else {
        return Vec::new();
    };
    let own = home.join(source.file_name());
    let extensions = syntax.vocabulary().parts;
    let mut names = imported_names(source);
    let mut folders = BTreeSet::from([home.clone()]);
    let mut parts = BTreeMap::new();
    loop {
        let known = (folders.len(), parts.len());
        let mut stems = Vec::new();
        for folder in folders.clone() {
            stems.extend(names.iter().map(|name| tidied(&folder.join(name))));
        }
        for package in stems.clone().into_iter().filter(|stem| stem.is_dir()) {
            stems.extend(PACKAGE_FILES.map(|name| package.join(name)));
            folders.extend(package.starts_with(&home).then_some(package));
        }
        for path in stems.iter().flat_map(|stem| files_of(stem, extensions)) {
            if path != own
                && !parts.contains_key(&path)
                && let Ok(part) = Source::read(&path)
            {
                let part = Source { syntax: Some(syntax), ..part };
                names.extend(imported_names(&part));
                folders.extend(part.folder());
                parts.insert(path, part);
            }
        }
        if known == (folders.len(), parts.len())
            || folders.len() + parts.len() > MOST_PARTS
        {
            return parts.into_values().collect();
        }
    }
}

/// The words and the quoted texts of each statement that may import something.
fn imported_names(source: &Source) -> BTreeSet<String> {
    let signs = source.syntax.map_or("", |it| it.vocabulary().imports);
    let is_sign =
        |token: &Token| signs.split(' ').any(|sign| sign == token.text);
    let (mut names, mut open_brackets) = (BTreeSet::new(), 0);
    for line in source.code().chunk_by(|a, b| a.line == b.line) {
        if open_brackets <= 0 && !line.iter().any(is_sign) {
            continue;
        }
        for token in line {
            match (token.kind, token.text) {
                (Kind::Word, name) => _ = names.insert(name.to_owned()),
                (Kind::Quoted, text) => {
                    let path = text.trim_matches(['"', '\'', '`']);
                    // Python's `import_module` takes `package.module`.
                    let words = path.split('.').filter(|_| !path.contains('/'));
                    names.extend(words.chain([path]).map(String::from));
                }
                (_, "(" | "[" | "\\") => open_brackets += 1,
                (_, ")" | "]") => open_brackets -= 1,
                _ => {}
            }
        }
        open_brackets -= i32::from(line[0].text == "\\");
    }
    names
}

/// The sources that a name stands for, with an extension or without. A link to
/// any other kind of file is none.
fn files_of(stem: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let is_source = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let extended = extensions.iter().map(|extension| {
        let mut path = stem.as_os_str().to_owned();
        path.push(format!(".{extension}"));
        PathBuf::from(path)
    });
    let mut paths = Vec::from_iter(extended.chain([stem.into()]));
    paths.retain(|path| {
        path.is_file() && path.canonicalize().is_ok_and(|real| is_source(&real))
    });
    paths
}

/// The same path with no `.` and no `..`.
pub(super) fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = tidy.pop(),
            _ => tidy.push(component),
        }
    }
    tidy
}

/// Where a source's folder and each of its parts stand in a copy of them all.
pub fn layout(source: &Source, parts: &[Source]) -> (PathBuf, Vec<PathBuf>) {
    let home = source.folder().unwrap_or_default();
    let paths = Vec::from_iter(parts.iter().flat_map(|part| part.path.clone()));
    let holds_all =
        |root: &&Path| paths.iter().all(|path| path.starts_with(root));
    let depth =
        home.ancestors().find(holds_all).map_or(0, |root| root.iter().count());
    let copied = |path: &Path| {
        let names = path.components().skip(depth);
        Path::new("parts").join(PathBuf::from_iter(
            names.filter(|name| matches!(name, Component::Normal(_))),
        ))
    };
    (copied(&home), paths.iter().map(|path| copied(path)).collect())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The copies that are made for the first of these files.
    fn copies(files: &[(&str, &str)]) -> Vec<String> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let source = Source::read(&root.path().join(files[0].0)).unwrap();
        let (_, copies) = layout(&source, &named_parts(&source));
        let name = |path: &PathBuf| path.to_str().unwrap().replace('\\', "/");
        copies.iter().map(name).collect()
    }

    #[test]
    fn a_packages_modules_are_taken_by_name() {
        let copies = copies(&[
            ("a.py", "from lib import (\n  util,\n)\nprint(other)"),
            ("other.py", ""),
            ("lib/__init__.py", ""),
            ("lib/util.py", "from .deep.er import f"),
            ("lib/deep/er.py", ""),
            ("lib/unused.py", ""),
        ]);
        let wanted = ["__init__.py", "deep/er.py", "util.py"];
        assert_eq!(copies, wanted.map(|name| format!("parts/lib/{name}")));
    }

    #[test]
    fn a_header_may_be_named_by_a_macro_or_lie_above_but_no_other_file_is_taken()
     {
        let copies = copies(&[
            ("kim/a.c", "#include \"../e.h\"\n#include \".env\""),
            ("kim/.env", ""),
            ("e.h", "#define H \"b.h\"\n#include H"),
            ("b.h", ""),
        ]);
        assert_eq!(copies, ["parts/b.h", "parts/e.h"]);
    }
}
