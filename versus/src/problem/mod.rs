//! Finds a problem by its name, its number, its file or its folder.

pub mod builtin;
pub mod file;
pub mod folder;
pub mod globs;
mod label;
pub mod saved;
pub mod shelf;
mod slug;
pub mod translations;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use builtin::{
    Builtin, ProblemName, STATEMENTS, Showcase, Statement, evidence,
    with_problem,
};
use file::Described;
use folder::Folder;
use judge::Task;
use locale::{Text, say};
use runner::Source;
use saved::Saved;
use spec::ProblemFile;

/// The sites that an address gives away.
const SITES: [(&str, Text); 4] = [
    ("acmicpc.net", Text { en: "Baekjoon", ko: "백준" }),
    ("programmers.co.kr", Text { en: "Programmers", ko: "프로그래머스" }),
    ("codetree.ai", Text { en: "CodeTree", ko: "코드트리" }),
    ("leetcode.com", Text { en: "LeetCode", ko: "리트코드" }),
];

pub struct Problem {
    pub name: String,
    kind: Kind,
}

enum Kind {
    Builtin(&'static Statement, Box<dyn Showcase>),
    File(Box<Described>),
    Folder(Box<Folder>),
}

/// What a review says of a problem, where that is known.
pub struct Card {
    pub name: String,
    pub title: String,
    /// An address on the web.
    pub url: Option<String>,
    pub site: Option<String>,
    pub number: Option<String>,
    pub level: Option<String>,
    pub limits: String,
}

impl Card {
    fn of_file(name: String, file: &ProblemFile) -> Self {
        let url = file.url.clone().filter(|it| {
            it.starts_with("https://") || it.starts_with("http://")
        });
        let host =
            url.as_deref().and_then(|it| it.split('/').nth(2)).unwrap_or("");
        let known = SITES
            .iter()
            .find(|it| host == it.0 || host.ends_with(&format!(".{}", it.0)));
        Self {
            title: file.title.clone().unwrap_or(name.clone()),
            site: file.site.clone().or(known.map(|it| it.1.local().into())),
            url,
            number: file
                .number
                .clone()
                .or(name.parse::<u64>().is_ok().then(|| name.clone())),
            level: file.level.clone(),
            limits: format!("{} s, {} MB", file.seconds, file.megabytes),
            name,
        }
    }
}

/// The built-in problem with this name or number.
pub fn statement(name: &str) -> Option<&'static Statement> {
    STATEMENTS
        .iter()
        .find(|it| it.name == name || it.number.to_string() == name)
}

/// The built-in problem that was typed, or else all of them. A problem's file
/// has no variants.
pub fn with_variants(name: Option<&Path>) -> Result<Vec<ProblemName>> {
    let find = |name: &Path| {
        let statement = Problem::find(name)?.statement();
        statement.map(ProblemName::of).with_context(|| {
            say!(
                "name the solutions after {}",
                "{} 뒤에 풀이 파일이나 폴더를 적으세요",
                name.display()
            )
        })
    };
    Ok(ProblemName::or_all(name.map(find).transpose()?))
}

pub fn is_file(name: &Path) -> bool {
    name.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
}

/// Whether it is a problem's file, its page or its folder.
pub fn is_described(name: &Path) -> bool {
    is_file(name)
        || name.to_str().and_then(statement).is_none()
            && (folder::is_folder(name)
                || Saved::find(name)
                    .is_some_and(|page| page.is_on_shelf() || name.is_file()))
}

impl Problem {
    pub fn builtin(statement: &'static Statement) -> Self {
        let showcase = with_problem!(ProblemName::of(statement), P => Builtin::<P>::boxed(statement));
        Self {
            name: statement.name.into(),
            kind: Kind::Builtin(statement, showcase),
        }
    }

    pub fn find(name: &Path) -> Result<Self> {
        if is_file(name) {
            let file = Described::open(name)?;
            return Ok(Self {
                name: file.label.names[0].clone(),
                kind: Kind::File(file.into()),
            });
        } else if is_described(name) && folder::is_folder(name) {
            let folder = folder::open(name)?;
            let name = folder.described.label.names[0].clone();
            return Ok(Self { name, kind: Kind::Folder(folder.into()) });
        }
        let builtin = name.to_str().and_then(statement);
        if let Some(page) = Saved::find(name).filter(|_| builtin.is_none()) {
            let name = page.label.names[0].clone();
            return Ok(Self { name, kind: Kind::File(page.open()?.into()) });
        }
        builtin.map(Self::builtin).with_context(|| {
            let known = STATEMENTS.each_ref().map(|it| format!("{} ({})", it.name, it.number));
            say!("no problem is called '{}'; give a .toml file, which versus new makes, a problem's folder, or one of {}", "그런 문제가 없습니다: '{}'. versus new로 만든 .toml 파일, 문제 폴더, 또는 다음 중 하나를 쓰세요: {}", name.display(), known.join(", "))
        })
    }

    pub fn task(&self) -> &dyn Task {
        match &self.kind {
            Kind::Builtin(_, showcase) => &**showcase,
            Kind::File(described) => &**described,
            Kind::Folder(folder) => &**folder,
        }
    }

    pub fn statement(&self) -> Option<&'static Statement> {
        if let Kind::Builtin(statement, _) = self.kind {
            Some(statement)
        } else {
            None
        }
    }

    /// Its pitfalls and pictures, which only a built-in problem has.
    pub fn showcase(&self) -> Option<&dyn Showcase> {
        if let Kind::Builtin(_, showcase) = &self.kind {
            Some(&**showcase)
        } else {
            None
        }
    }

    pub fn described(&self) -> Option<&Described> {
        match &self.kind {
            Kind::Builtin(..) => None,
            Kind::File(described) => Some(described),
            Kind::Folder(folder) => Some(&folder.described),
        }
    }

    pub fn folder(&self) -> Option<&Folder> {
        if let Kind::Folder(folder) = &self.kind { Some(folder) } else { None }
    }

    pub fn page(&self) -> Option<&file::Page> {
        self.described()?.page.as_ref()
    }

    /// The name of the function that its solutions are, if they are one.
    pub fn function(&self) -> Option<&str> {
        Some(&self.described()?.file.signature.as_ref()?.name)
    }

    pub fn card(&self) -> Card {
        let name = self.name.clone();
        match &self.kind {
            Kind::Builtin(
                Statement {
                    title,
                    site,
                    number,
                    sizes,
                    seconds,
                    megabytes,
                    ..
                },
                _,
            ) => Card {
                name,
                title: title.local().into(),
                url: Some(format!("https://www.acmicpc.net/problem/{number}")),
                site: Some(site.local().into()),
                number: Some(number.to_string()),
                level: None,
                limits: format!(
                    "{} ≤ N ≤ {}, {seconds} s, {megabytes} MB",
                    sizes.start(),
                    sizes.end()
                ),
            },
            Kind::File(described) => Card::of_file(name, &described.file),
            Kind::Folder(folder) => Card::of_file(name, &folder.described.file),
        }
    }

    /// Whether a file is its checker, its validator or its generator.
    pub fn is_problem_program(&self, path: &Path) -> bool {
        self.described().is_some_and(|it| it.is_problem_program(path))
    }

    /// Whether a file that is `inside` a folder may be a solution, by its path.
    pub fn may_be_for(&self, path: &Path, inside: &Path) -> bool {
        self.described().is_none_or(|it| it.label.picks(path, inside))
    }

    /// How well a solution fits it, if at all. A sign nearer the end of the path
    /// is better, and then a longer title, which may hold a shorter.
    pub fn claim(&self, source: &Source) -> Option<(Reverse<usize>, usize)> {
        let Some(described) = self.described() else {
            let is_ours = evidence::statement_of(source)?.name == self.name;
            return is_ours.then_some((Reverse(usize::MAX), 0));
        };
        let names = Vec::from_iter(source.path.as_ref()?.iter());
        let depth = (1..=names.len()).find(|depth| {
            let end = PathBuf::from_iter(&names[names.len() - depth..]);
            self.may_be_for(&end, &end)
        })?;
        Some((
            Reverse(depth),
            described.file.title.as_ref().map_or(0, String::len),
        ))
    }

    /// How [`Self::may_be_for`] chooses, to follow "a file that".
    pub fn choice(&self) -> Option<String> {
        self.described().map(|it| it.label.choice())
    }

    /// Takes out the files of a folder that are evidently for other problems.
    pub fn take_strangers(&self, sources: &mut Vec<Source>) -> Vec<Source> {
        self.statement()
            .map(|it| evidence::take_strangers(it, sources))
            .unwrap_or_default()
    }
}
