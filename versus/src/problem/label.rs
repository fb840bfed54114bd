//! What a problem goes by, and so which files are for it.

use std::path::Path;

use anyhow::{Context, Result};
use glob::Pattern;
use locale::say;
use spec::ProblemFile;
use unicode_normalization::UnicodeNormalization;

use super::builtin::evidence::{folded, mentions};
use super::{globs, slug};

#[derive(Clone, Default)]
pub struct Label {
    /// Its file's or its folder's name, and any numbers that it has.
    pub names: Vec<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    /// If there are any, they alone choose.
    pub patterns: Vec<Pattern>,
}

impl Label {
    pub fn of_file(path: &Path, file: &ProblemFile) -> Result<Self> {
        let patterns = file.globs.iter().map(|glob| {
            globs::pattern(glob)
                .with_context(|| format!("{}: match {glob}", path.display()))
        });
        let stem = path.file_stem().unwrap_or_default().display().to_string();
        Ok(Self {
            names: [stem].into_iter().chain(file.number.clone()).collect(),
            title: file.title.clone(),
            url: file.url.clone(),
            patterns: patterns.collect::<Result<_>>()?,
        })
    }

    /// Whether it picks a file, which is `inside` a folder.
    pub fn picks(&self, path: &Path, inside: &Path) -> bool {
        if !self.patterns.is_empty() {
            return globs::any_matches(&self.patterns, inside)
                || globs::any_matches(&self.patterns, path);
        }
        let path = path.with_extension("").to_string_lossy().into_owned();
        self.is_named_in(&path)
            || self.title.as_ref().is_some_and(|title| has_title(&path, title))
            || path
                .split(std::path::is_separator)
                .flat_map(slug::readings)
                .any(|own| self.slugs().contains(&own))
    }

    /// Those of its address and its title, if it is LeetCode's.
    pub fn slugs(&self) -> Vec<String> {
        let in_address = self.url.as_deref().and_then(slug::in_address);
        let of_title = self
            .title
            .as_deref()
            .filter(|_| in_address.is_some())
            .map(slug::of);
        in_address.into_iter().chain(of_title).collect()
    }

    pub fn is_named_in(&self, path: &str) -> bool {
        self.names.iter().any(|name| match name.is_ascii() {
            true => mentions(&folded(path), &folded(name)),
            false => has_title(path, name),
        })
    }

    /// How it picks, to follow "a file that".
    pub fn choice(&self) -> String {
        let globs = Vec::from_iter(self.patterns.iter().map(Pattern::as_str));
        let name = self.names.first().map_or("", String::as_str);
        match (&globs[..], &self.title) {
            ([], None) => say!("has {name} in its path", "경로에 {name} 포함"),
            ([], Some(title)) => say!(
                "has {name} or '{title}' in its path",
                "경로에 {name} 또는 '{title}' 포함"
            ),
            (globs, _) => say!("matches {}", "패턴 {}", globs.join(" or ")),
        }
    }
}

/// Whether some whole parts of `path`, one after another, spell `title`.
pub fn has_title(path: &str, title: &str) -> bool {
    let (parts, title) = (parts(path), parts(title).concat());
    (0..parts.len()).any(|first| {
        let mut rest = parts[first..].iter().scan(&*title, |rest, part| {
            *rest = rest.strip_prefix(part)?;
            Some(*rest)
        });
        rest.any(str::is_empty)
    })
}

/// A name's words, in lower case. A digit or two at the end of a word belong to
/// it, since a sequel is named so.
pub fn parts(name: &str) -> Vec<String> {
    let marks = Vec::from_iter(name.nfc());
    let runs = marks.chunk_by(|a, b| match (a.is_ascii(), b.is_ascii()) {
        (true, true) => {
            a.is_ascii_digit() && b.is_ascii_digit()
                || a.is_ascii_alphabetic() && b.is_ascii_lowercase()
                || a.is_ascii_uppercase() && b.is_ascii_uppercase()
        }
        (false, false) => a.is_alphabetic() && b.is_alphabetic(),
        _ => false,
    });
    let mut parts = Vec::<String>::new();
    for run in runs {
        let is_sequel = run[0].is_ascii_digit() && run.len() <= 2;
        match parts
            .last_mut()
            .filter(|last| is_sequel && last.ends_with(char::is_alphabetic))
        {
            Some(last) => last.extend(run),
            None => parts.push(String::from_iter(run).to_lowercase()),
        }
    }
    parts.retain(|part| part != "_" && !part.trim().is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::has_title;

    #[test]
    fn a_title_is_a_whole_part_of_a_name() {
        for (title, own, other) in [
            ("합", "w1/AB_합", "w1/AB_합승택시"),
            ("중량 제한", "BOJ1939중량_제한", "최대중량제한"),
            ("숨바꼭질", "숨바꼭질_2/a", "숨바꼭질3"),
            ("숨바꼭질 3", "AB숨바꼭질3", "숨바꼭질33"),
            ("Two Sum", "MyTwoSumSolution", "two_summits"),
            ("A+B", "kim/a+b", "AB_합"),
        ] {
            assert!(
                has_title(own, title) && !has_title(other, title),
                "{title}"
            );
        }
    }
}
