//! A problem that is a page, saved in a folder beside solutions to it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge::ProblemPrograms;
use locale::say;
use runner::source::{MOST_MEGABYTES, read_text};
use runner::{Source, Syntax};
use spec::page::{self, Assumed, Heading, Material};
use spec::regex;

use super::file::{Described, Page};
use super::label::Label;

/// The page of doocs/leetcode, whose solutions the site has accepted; and that of
/// BaekjoonHub and LeetHub, whose solutions are a member's.
const ON_SHELF: &str = "README_EN.md";
const IN_REPOSITORY: &str = "README.md";

/// The languages of a shelf's solutions, from the one that makes the best
/// reference: its numbers do not overflow.
const LANGUAGES: [Syntax; 3] = [Syntax::Python, Syntax::Java, Syntax::Cpp];
const MOST_WITNESSES: usize = 4;

pub struct Saved {
    pub path: PathBuf,
    pub label: Label,
}

impl Saved {
    /// The page that a folder has, or that a Markdown or HTML file is.
    pub fn find(path: &Path) -> Option<Self> {
        let is_markup =
            path.extension().is_some_and(|end| end == "md" || end == "html");
        let files = match is_markup && path.is_file() {
            true => vec![path.to_owned()],
            false => vec![path.join(ON_SHELF), path.join(IN_REPOSITORY)],
        };
        files.into_iter().find_map(|path| {
            let Heading { title, url, number, .. } =
                Heading::of_saved(&read_text(&path, MOST_MEGABYTES).ok()?)?;
            let label = Label {
                names: vec![number?],
                title,
                url,
                patterns: Vec::new(),
            };
            Some(Self { path, label })
        })
    }

    /// Whether the solutions beside it are right, and nobody's in the group.
    pub fn is_on_shelf(&self) -> bool {
        self.path.ends_with(ON_SHELF)
    }

    pub fn open(self) -> Result<Described> {
        let (name, mut material) =
            (self.path.display().to_string(), Material::default());
        material
            .add(&read_text(&self.path, page::MOST_MEGABYTES)?)
            .context(name.clone())?;
        ensure!(
            material.has_page(),
            say!("{name} has no statement", "{name}에 문제 설명이 없습니다")
        );
        let Assumed { mut file, unread } = material.assumed().context(name)?;
        let obstacle = material.obstacle();
        let mut solutions =
            if obstacle.is_none() { self.solutions()? } else { Vec::new() }
                .into_iter();
        let programs = ProblemPrograms {
            reference: solutions.next(),
            ..ProblemPrograms::default()
        };
        let known = programs.reference.as_ref().and_then(only_method);
        let function =
            file.signature.as_mut().filter(|own| own.methods.is_empty());
        if let Some((signature, name)) = function.zip(known) {
            signature.name = name;
        }
        let witnesses = solutions.take(MOST_WITNESSES).collect();
        let mut described = Described::new(file, self.label, programs);
        described.page = Some(Page { unread, obstacle, witnesses });
        Ok(described)
    }

    /// Those beside a shelf's page, with the reference first.
    fn solutions(&self) -> Result<Vec<Source>> {
        let folder =
            self.path.parent().filter(|own| !own.as_os_str().is_empty());
        let folder = folder.unwrap_or(".".as_ref()).read_dir();
        let entries = folder
            .into_iter()
            .flatten()
            .flatten()
            .filter(|_| self.is_on_shelf());
        let mut ranked = Vec::from_iter(entries.filter_map(|entry| {
            let (name, path) = (entry.file_name(), entry.path());
            let approach = regex!(r"^Solution([0-9]*)\.")
                .captures(name.to_str()?)?[1]
                .to_owned();
            let language = LANGUAGES
                .iter()
                .position(|&own| Some(own) == Syntax::of(&path))?;
            // Another approach is a better witness than a translation.
            let is_translation = language > 0;
            Some(((is_translation, approach, language), path))
        }));
        ranked.sort();
        ranked.iter().map(|(_, path)| Source::read(path)).collect()
    }
}

/// A page does not name its function, but a solution in Python may.
fn only_method(reference: &Source) -> Option<String> {
    let (_, class) = reference.text.rsplit_once("class Solution")?;
    let mut methods = regex!(r"(?m)^    def (\w+)").captures_iter(class);
    let first = methods.next().filter(|_| methods.next().is_none())?;
    Some(first[1].into())
}
