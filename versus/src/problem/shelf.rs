//! Trees of problem files, problem folders and saved pages, and which of them a file is for.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use locale::say;
use runner::source::read_text;
use spec::{ProblemFile, regex};
use walkdir::WalkDir;

use super::builtin::evidence::folded;
use super::file::MOST_MEGABYTES;
use super::folder::metadata::{self, Metadata};
use super::label::{Label, has_title, parts};
use super::saved::Saved;
use super::{folder, is_file, slug};
use crate::terminal;

/// Each site's address, and what members call it in a path.
const SITES: [(&str, &str); 7] = [
    ("acmicpc", "boj baekjoon backjoon 백준"),
    ("programmers", "programmers programers pgs 프로그래머스 kakao 카카오"),
    ("swexpert", "swea"),
    ("leetcode", "leetcode 리트코드"),
    ("codetree", "codetree 코드트리"),
    ("codeforces", "codeforces 코드포스"),
    ("atcoder", "atcoder"),
];

/// Files of this kind that tools keep, and that are no problems.
const NOT_PROBLEMS: [&str; 4] =
    ["Cargo.toml", "pyproject.toml", "rustfmt.toml", "ruff.toml"];

#[derive(Default)]
pub struct Shelves {
    entries: Vec<Entry>,
    /// The folders, by their names, and by their titles once those are needed.
    by_name: HashMap<String, Vec<usize>>,
    by_title: OnceLock<HashMap<String, Vec<usize>>>,
    files: Vec<usize>,
    /// LeetCode's pages, by their slugs and by their numbers.
    by_slug: HashMap<String, usize>,
    by_number: HashMap<String, usize>,
    /// The page that each folder has saved. Its copies are one problem.
    by_folder: HashMap<PathBuf, usize>,
    by_address: HashMap<String, usize>,
    /// The real path of each, so that a link to one is no second problem.
    real_paths: HashSet<PathBuf>,
}

pub struct Entry {
    pub path: PathBuf,
    pub name: String,
    pub shelf: usize,
    label: OnceLock<Label>,
}

impl Entry {
    /// A problem that is broken is still found by its name, and fails when opened.
    fn label(&self) -> &Label {
        self.label.get_or_init(|| {
            let label = match is_file(&self.path) {
                true => {
                    read_text(&self.path, MOST_MEGABYTES).and_then(|text| {
                        Label::of_file(&self.path, &ProblemFile::labels(&text))
                    })
                }
                false => Metadata::read(&self.path)
                    .map(|metadata| metadata.label(&self.path)),
            };
            label.unwrap_or_else(|_| Label {
                names: vec![self.name.clone()],
                ..Label::default()
            })
        })
    }

    fn title(&self) -> &str {
        self.label().title.as_deref().unwrap_or("")
    }

    /// Whether nothing shows that the two are on different sites.
    fn shares_site(&self, other: &Self) -> bool {
        let site = |entry: &Self| {
            let url = entry.label().url.as_deref()?;
            SITES.iter().position(|(host, _)| url.contains(host))
        };
        site(self).zip(site(other)).is_none_or(|(own, other)| own == other)
    }

    /// Whether a path names sites, and none is this problem's.
    fn is_elsewhere(&self, path: &str) -> bool {
        let url = self.label().url.as_deref().unwrap_or("");
        let named = Vec::from_iter(SITES.iter().filter(|(_, names)| {
            names.split(' ').any(|name| {
                if name.is_ascii() {
                    has_title(path, name)
                } else {
                    folded(path).contains(name)
                }
            })
        }));
        SITES.iter().any(|(host, _)| url.contains(host))
            && !named.is_empty()
            && named.iter().all(|(host, _)| !url.contains(host))
    }
}

impl Shelves {
    pub fn open(roots: &[PathBuf]) -> Result<Self> {
        let mut all = Self::default();
        for (shelf, root) in roots.iter().enumerate() {
            for found in problems_under(root)? {
                let path = match found {
                    Found::Described(path) => path,
                    Found::Page(page) => {
                        all.add_page(page, shelf);
                        continue;
                    }
                };
                let name = if is_file(&path) {
                    path.file_stem().unwrap_or_default().display().to_string()
                } else {
                    metadata::name(&path)
                };
                if !all
                    .real_paths
                    .insert(path.canonicalize().unwrap_or(path.clone()))
                {
                    continue;
                }
                match is_file(&path) {
                    true => all.files.push(all.entries.len()),
                    false => all
                        .by_name
                        .entry(joined(&parts(&name)))
                        .or_default()
                        .push(all.entries.len()),
                }
                all.entries.push(Entry {
                    path,
                    name,
                    shelf,
                    label: OnceLock::new(),
                });
            }
        }
        Ok(all)
    }

    /// The pages that a repository keeps beside these files.
    pub fn saved_in(files: &[PathBuf]) -> Self {
        let mut all = Self::default();
        let folders =
            BTreeSet::from_iter(files.iter().filter_map(|file| file.parent()));
        for page in folders.into_iter().filter_map(Saved::find) {
            all.add_page(page, 0);
        }
        all
    }

    fn add_page(&mut self, page: Saved, shelf: usize) {
        let folder = page.path.parent().unwrap_or(&page.path).to_owned();
        self.real_paths
            .extend(folder.canonicalize().ok().filter(|_| page.is_on_shelf()));
        let (next, Saved { path, label }) = (self.entries.len(), page);
        let at = *self
            .by_address
            .entry(label.url.clone().unwrap_or_default())
            .or_insert(next);
        self.by_folder.insert(folder, at);
        if at < next {
            return;
        }
        let (name, slugs) = (label.names[0].clone(), label.slugs());
        if slugs.is_empty() {
            self.by_name.entry(name.clone()).or_default().push(at);
        } else {
            self.by_number.entry(name.clone()).or_insert(at);
        }
        for slug in slugs {
            self.by_slug.entry(slug).or_insert(at);
        }
        self.entries.push(Entry { path, name, shelf, label: label.into() });
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The problems that a file in a repository may be for. One of these shelves'
    /// wins over a page that is `saved` there, unless it is another site's.
    pub fn choose<'a>(
        &'a self,
        saved: &'a Self,
        path: &Path,
        inside: &Path,
    ) -> Vec<&'a Entry> {
        let of = |shelves: &'a Self| {
            Vec::from_iter(
                shelves.claims(inside).into_iter().map(|at| shelves.entry(at)),
            )
        };
        let beside =
            path.parent().and_then(|folder| saved.by_folder.get(folder));
        let mut claims = of(self);
        let Some(page) = beside.map(|&at| saved.entry(at)) else {
            return if claims.is_empty() { of(saved) } else { claims };
        };
        claims.retain(|entry| entry.shares_site(page));
        if claims.len() == 1 { claims } else { vec![page] }
    }

    /// Whether a folder is one of the problems, whose programs are nobody's solutions.
    pub fn has_folder(&self, folder: &Path) -> bool {
        folder.canonicalize().is_ok_and(|real| self.real_paths.contains(&real))
    }

    pub fn entry(&self, at: usize) -> &Entry {
        &self.entries[at]
    }

    /// The problems with the best claim to a file, which has this path in its
    /// repository.
    pub fn claims(&self, path: &Path) -> Vec<usize> {
        let mut claims = self.named_claims(path);
        claims.extend(self.leetcode_claim(path));
        let first = claims.iter().map(|&at| self.entries[at].shelf).min();
        claims.retain(|&at| Some(self.entries[at].shelf) == first);
        claims
    }

    /// Its numbers are as small as a week's, so a title comes first, and a folder's
    /// number counts only beside the site's name.
    fn leetcode_claim(&self, path: &Path) -> Option<usize> {
        let stem = path.with_extension("");
        let (whole, names) = (
            stem.to_string_lossy(),
            Vec::from_iter(
                stem.iter().rev().map(|name| name.to_string_lossy()),
            ),
        );
        let mut slugs = names.iter().flat_map(|name| slug::readings(name));
        let names_site =
            regex!(r"(?i)leetcode|리트코드|\blc[ _-]?[0-9]").is_match(&whole);
        let mut numbers = names
            .iter()
            .take(if names_site { 2 } else { 1 })
            .filter_map(|name| slug::number(name));
        let by_title = slugs.find_map(|slug| self.by_slug.get(&slug));
        let found = by_title
            .or_else(|| numbers.find_map(|number| self.by_number.get(number)));
        found.copied().filter(|&at| !self.entries[at].is_elsewhere(&whole))
    }

    /// A number on its folder beats a title on the file.
    fn named_claims(&self, path: &Path) -> Vec<usize> {
        let mut claims = self.nearest_claims(path);
        let numbers = |path: &Path| {
            problem_numbers(
                &path.file_name().unwrap_or_default().to_string_lossy(),
            )
        };
        let Some(folder) = path
            .parent()
            .filter(|folder| numbers(folder) == 1 && numbers(path) == 0)
        else {
            return claims;
        };
        let is_numbered =
            |at: &usize| self.entries[*at].name.parse::<u64>().is_ok();
        if claims.iter().any(is_numbered) {
            claims.retain(|at| !is_numbered(at));
            let by_folder = self.nearest_claims(&folder.join("_"));
            claims = if by_folder.is_empty() { claims } else { by_folder };
        }
        claims
    }

    /// The nearer the path's end that a sign is, the better.
    fn nearest_claims(&self, path: &Path) -> Vec<usize> {
        let stem = path.with_extension("");
        let names =
            Vec::from_iter(stem.iter().map(|name| name.to_string_lossy()));
        let is_here = |at: &usize| {
            !self.entries[*at].is_elsewhere(&stem.to_string_lossy())
        };
        for (depth, name) in names.iter().rev().enumerate() {
            let end =
                PathBuf::from_iter(path.iter().skip(names.len() - depth - 1));
            let files = self
                .files
                .iter()
                .copied()
                .filter(|&at| self.entries[at].label().picks(&end, &end));
            let (mut named, mut titled): (Vec<_>, Vec<_>) =
                files.partition(|&at| {
                    let label = self.entries[at].label();
                    !label.patterns.is_empty() || label.is_named_in(name)
                });
            named.extend(
                lookup(&self.by_name, name).into_iter().map(|(at, _)| at),
            );
            // Where the number and the title agree, no other folder need be opened.
            let is_settled = named
                .iter()
                .any(|&at| has_title(name, self.entries[at].title()))
                || !named.is_empty()
                    && !name.contains(|mark: char| !mark.is_ascii());
            if !is_settled {
                let (by_number, by_title) = self.by_label(name, depth);
                named.extend(by_number);
                titled.extend(by_title);
            }
            named.retain(is_here);
            titled.retain(is_here);
            let claims = self.best(name, named, titled);
            if !claims.is_empty() || problem_numbers(name) > 0 {
                return claims;
            }
        }
        Vec::new()
    }

    /// The folders that a name has another number of, and those it has the title of.
    fn by_label(&self, name: &str, depth: usize) -> (Vec<usize>, Vec<usize>) {
        let index = self.by_title.get_or_init(|| {
            let mut index = HashMap::<_, Vec<_>>::new();
            for &at in self.by_name.values().flatten() {
                let label = self.entries[at].label();
                label.names[1..].iter().chain(&label.title).for_each(|word| {
                    index.entry(joined(&parts(word))).or_default().push(at)
                });
            }
            index
        });
        let (numbered, mut titled): (Vec<_>, Vec<_>) =
            lookup(index, name).into_iter().partition(|(at, word)| {
                self.entries[*at].label().names.contains(word)
            });
        // Among thousands of titles, any short word is one.
        let own = parts(name)
            .into_iter()
            .filter(|part| {
                !regex!("^([0-9]+|주차?|번|백준|문제|풀이)$").is_match(part)
            })
            .collect::<String>();
        titled.retain(|(_, title)| {
            let letters = |text: &str| {
                text.chars()
                    .filter(|mark| {
                        mark.is_alphabetic()
                            && mark.is_ascii() == title.is_ascii()
                    })
                    .count()
            };
            let is_site = SITES
                .iter()
                .any(|(_, names)| names.split(' ').any(|site| site == title));
            depth < 2
                && !is_site
                && letters(title) > 0
                && letters(title) * 2 >= letters(&own)
                && (!title.is_ascii() || own.is_ascii())
        });
        [numbered, titled]
            .map(|found| found.into_iter().map(|(at, _)| at).collect())
            .into()
    }

    fn best(
        &self,
        name: &str,
        mut named: Vec<usize>,
        mut titled: Vec<usize>,
    ) -> Vec<usize> {
        let (entry, title) = (
            |at: usize| &self.entries[at],
            |at: usize| parts(self.entries[at].title()).concat(),
        );
        let is_year =
            |at: &usize| matches!(entry(*at).name.parse(), Ok(2010..2040u32));
        if !titled.is_empty() || !named.iter().all(is_year) {
            named.retain(|at| {
                !is_year(at) || has_title(name, entry(*at).title())
            });
        }
        let longest = titled.iter().map(|&at| title(at).len()).max();
        titled.retain(|&at| Some(title(at).len()) == longest);
        // A number beats a title, even if no shelf has that number.
        let has_number = problem_numbers(name) > 0;
        let is_numbered = |at: usize| entry(at).name.parse::<u64>().is_ok();
        titled.retain(|&at| {
            !(has_number && (is_numbered(at) || !named.is_empty()))
                && named.iter().all(|&other| !title(other).contains(&title(at)))
        });
        let all = BTreeSet::from_iter(
            named.into_iter().chain(titled).map(|at| self.earliest(at)),
        );
        let first = all.iter().map(|&at| entry(at).shelf).min();
        all.into_iter().filter(|&at| Some(entry(at).shelf) == first).collect()
    }

    /// The problem of the same name on the earliest shelf that has one.
    fn earliest(&self, at: usize) -> usize {
        let Entry { name, shelf, .. } = &self.entries[at];
        let folders =
            self.by_name.get(&joined(&parts(name))).into_iter().flatten();
        let namesakes = folders.chain(&self.files).copied().filter(|&other| {
            let other = &self.entries[other];
            other.shelf < *shelf
                && other.label().names.contains(name)
                && other.shares_site(&self.entries[at])
        });
        namesakes.min().unwrap_or(at)
    }
}

/// Parts as one word. Numbers stay apart: `2531_2` is a second attempt at 2531.
fn joined(parts: &[String]) -> String {
    let is_digit = |mark: char| mark.is_ascii_digit();
    parts.iter().fold(String::new(), |word, part| {
        let is_apart = word.ends_with(is_digit) && part.starts_with(is_digit);
        word + if is_apart { "_" } else { "" } + part
    })
}

/// What an index has under any whole parts of a name, and under which word.
fn lookup(
    index: &HashMap<String, Vec<usize>>,
    name: &str,
) -> Vec<(usize, String)> {
    let parts = parts(name);
    let words =
        (1..=parts.len()).flat_map(|length| parts.windows(length)).map(joined);
    words
        .flat_map(|word| {
            index
                .get(&word)
                .into_iter()
                .flatten()
                .map(move |&at| (at, word.clone()))
        })
        .collect()
}

/// How many of a name's numbers are large enough for a problem's, and no years.
fn problem_numbers(name: &str) -> usize {
    let is_problem = |number: &regex::Match| {
        matches!(number.as_str().parse(), Ok(1000..2010 | 2040..100_000u32))
    };
    regex!("[0-9]+").find_iter(name).filter(is_problem).count()
}

pub fn is_shelf(folder: &Path) -> bool {
    let is_shelved = |found: &Found| !matches!(found, Found::Page(page) if !page.is_on_shelf());
    folder.is_dir()
        && problems_under(folder)
            .is_ok_and(|found| found.iter().any(is_shelved))
}

enum Found {
    /// A problem's file, or its folder.
    Described(PathBuf),
    Page(Saved),
}

fn problems_under(root: &Path) -> Result<Vec<Found>> {
    let name = root.display();
    root.metadata().with_context(|| {
        say!("cannot read {name}", "읽을 수 없습니다: {name}")
    })?;
    let (mut paths, mut entries) = (
        Vec::new(),
        WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter(),
    );
    while let Some(entry) = entries.next() {
        let Ok(entry) =
            entry.inspect_err(|why| terminal::warning(&why.to_string()))
        else {
            continue;
        };
        let (path, is_dir) = (entry.path(), entry.file_type().is_dir());
        let is_hidden = entry.depth() > 0
            && entry.file_name().to_string_lossy().starts_with('.');
        let is_problem = !is_hidden
            && if is_dir {
                folder::is_folder(path)
            } else {
                is_file(path)
                    && NOT_PROBLEMS
                        .iter()
                        .all(|name| entry.file_name() != *name)
            };
        let page = (is_dir && !is_hidden && !is_problem)
            .then(|| Saved::find(path))
            .flatten();
        let is_whole =
            is_problem || page.as_ref().is_some_and(Saved::is_on_shelf);
        paths.extend(is_problem.then(|| Found::Described(path.to_owned())));
        paths.extend(page.map(Found::Page));
        if is_dir && (is_hidden || is_whole) {
            entries.skip_current_dir();
        }
    }
    ensure!(
        !paths.is_empty(),
        say!(
            "{name} holds no problem file, problem's folder or saved page",
            "{name}에 문제 파일도, 문제 폴더도, 저장된 문제 페이지도 없습니다"
        )
    );
    Ok(paths)
}
