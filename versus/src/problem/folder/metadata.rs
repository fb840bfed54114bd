//! A folder's `metadata.yaml`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use locale::say;
use runner::Variety;
use runner::source::read_text;
use serde::Deserialize;
use serde_norway::Value;

use crate::problem::label::Label;

pub const FILE: &str = "metadata.yaml";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    pub external_link: Option<String>,
    pub time_limit_ms: Option<f64>,
    pub memory_limit_mb: Option<f64>,
    pub is_special_judge: bool,
    pub output_only: bool,
    /// A language for each of some files, or other numbers for the problem.
    codes: Value,
}

impl Metadata {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        let name = path.display();
        let metadata: Option<Self> =
            serde_norway::from_str(&read_text(&path, 1)?)
                .with_context(|| name.to_string())?;
        let mut metadata = metadata.unwrap_or_default();
        // A limit that the site does not state is written as 0.
        for limit in
            [&mut metadata.time_limit_ms, &mut metadata.memory_limit_mb]
        {
            limit.take_if(|limit| *limit == 0.0);
        }
        for (key, value, most) in [
            ("timeLimitMs", metadata.time_limit_ms, 600_000.0),
            ("memoryLimitMb", metadata.memory_limit_mb, 65536.0),
        ] {
            ensure!(
                value.is_none_or(|value| (1.0..=most).contains(&value)),
                say!(
                    "{name}: {key} must be from 1 to {most}",
                    "{name}: {key} 값은 1부터 {most}까지입니다"
                )
            );
        }
        Ok(metadata)
    }

    /// The language that a file is pinned to, as far as that changes its build.
    pub fn variety(&self, file: &str) -> Variety {
        match self.codes.get(file).and_then(Value::as_str) {
            Some("pypy3") => Variety::PyPy,
            Some("c99") => Variety::Standard("-std=gnu99"),
            Some("cpp14") => Variety::Standard("-std=gnu++14"),
            Some("cpp20") => Variety::Standard("-std=gnu++20"),
            Some("cpp23") => Variety::Standard("-std=gnu++2b"),
            _ => Variety::Usual,
        }
    }

    pub fn label(&self, folder: &Path) -> Label {
        let is_number = |word: &String| word.parse::<u64>().is_ok();
        let linked = self
            .external_link
            .iter()
            .flat_map(|link| link.rsplit('/').next())
            .map(String::from);
        let codes: Vec<&Value> = match &self.codes {
            Value::Sequence(codes) => codes.iter().collect(),
            Value::Mapping(codes) => codes.values().collect(),
            _ => Vec::new(),
        };
        let codes = codes.into_iter().filter_map(|code| {
            code.as_str()
                .map(String::from)
                .or(code.as_u64().map(|code| code.to_string()))
        });
        let mut names = Vec::from_iter(
            [name(folder)]
                .into_iter()
                .chain(linked.chain(codes).filter(is_number)),
        );
        names.dedup();
        Label {
            names,
            title: self.title.clone(),
            url: self.external_link.clone(),
            patterns: Vec::new(),
        }
    }
}

/// `boj` for `testcase/boj/1707`, and `koi` for `koi/2019/1` if that folder has
/// a `type_metadata.yaml`.
pub fn site(folder: &Path) -> Option<String> {
    let path = folder.canonicalize().ok()?;
    let is_site = |above: &&Path| {
        above.parent().is_some_and(|root| root.ends_with("testcase"))
            || above.join("type_metadata.yaml").is_file()
    };
    let site = path.ancestors().skip(1).find(is_site)?;
    Some(site.file_name()?.display().to_string())
}

/// `1707` for `testcase/boj/1707`, but `koi-2019-2-high-3` for one that lies deeper.
pub fn name(folder: &Path) -> String {
    let path = match folder.file_name() {
        Some(_) => std::path::absolute(folder),
        None => folder.canonicalize(),
    };
    let path = path.unwrap_or(folder.into());
    let names = Vec::from_iter(path.iter().map(|name| name.to_string_lossy()));
    match names.iter().rposition(|name| name == "testcase") {
        Some(root) if names.len() - root > 3 => names[root + 1..].join("-"),
        _ => names.last().map(|name| name.to_string()).unwrap_or_default(),
    }
}
