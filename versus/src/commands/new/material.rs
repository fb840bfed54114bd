//! What a member has at hand about a problem.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use locale::say;
use runner::source::{MOST_MEGABYTES, read_stream};
use serde::Deserialize;

use spec::page::{Heading, Material, Test};

use crate::members::pairs;
use crate::members::selection::walk;
use crate::terminal;

/// What Competitive Companion sends, and cph saves.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Sent {
    name: Option<String>,
    url: Option<String>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    #[serde(default)]
    interactive: bool,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

/// The problems that were sent together, such as a contest's.
#[derive(Deserialize)]
struct Batch {
    size: u64,
}

pub fn gather(paths: &[PathBuf]) -> Result<Material> {
    let (mut material, mut files) = (Material::default(), Vec::new());
    for path in paths {
        let name = path.display();
        if path == Path::new("-") {
            let name = say!("standard input", "표준 입력");
            let text = read_stream(io::stdin(), &name, MOST_MEGABYTES)?;
            add_other(&mut material, &name, &text)?;
        } else if path
            .metadata()
            .with_context(|| {
                say!("cannot read {name}", "읽을 수 없습니다: {name}")
            })?
            .is_dir()
        {
            let in_folder = walk(path, |entry| entry.file_name() != ".git");
            let (saved, others): (Vec<_>, Vec<_>) =
                in_folder.into_iter().partition(|file| {
                    file.extension().is_some_and(|end| end == "prob")
                });
            let found = if saved.is_empty() {
                pairs::find(path)?
            } else {
                pairs::pair_up(others).0
            };
            ensure!(
                !found.is_empty() || !saved.is_empty(),
                say!(
                    "{name} holds no .in or .prob file",
                    "{name}: .in이나 .prob 파일이 없습니다"
                )
            );
            add_pairs(&mut material, found)?;
            files.extend(saved);
        } else {
            files.push(path.clone());
        }
    }
    let (found, others) = pairs::pair_up(files);
    add_pairs(&mut material, found)?;
    for path in others {
        add_other(
            &mut material,
            &path.display().to_string(),
            &pairs::read(&path)?,
        )?;
    }
    if material.has_page() && material.tests.is_empty() {
        terminal::warning(&say!(
            "no sample was found on the page, so nothing checks its layout; copy the whole page, or name .in and .out files too",
            "페이지에서 예제를 찾지 못해 입력 형식을 확인할 수 없습니다. 페이지 전체를 복사하거나 .in, .out 파일을 함께 적으세요"
        ));
    }
    if let Some(sentence) = material.obstacle() {
        bail!(say!(
            "its solutions get what only the site can pass, so they cannot be judged: {sentence}",
            "채점 사이트만 넘겨줄 수 있는 것을 받는 문제여서 채점할 수 없습니다: {sentence}"
        ));
    }
    Ok(material)
}

fn add_pairs(material: &mut Material, found: Vec<pairs::Pair>) -> Result<()> {
    for (input, output) in found {
        let beside = Some(input.with_extension("out")).filter(|it| it.exists());
        let output = output.or(beside).with_context(|| {
            say!(
                "{} has no .out file beside it",
                "{}: 짝이 되는 .out 파일이 없습니다",
                input.display()
            )
        })?;
        material.tests.push(Test {
            input: pairs::read(&input)?,
            output: pairs::read(&output)?,
        });
    }
    Ok(())
}

fn add_other(material: &mut Material, name: &str, text: &str) -> Result<()> {
    if !text.trim_start().starts_with('{') {
        return material.add(text).context(name.to_owned());
    }
    let sent: Sent = serde_json::from_str(text).with_context(|| {
        say!(
            "{name} is not Competitive Companion's JSON",
            "{name}: Competitive Companion의 JSON이 아닙니다"
        )
    })?;
    sent.must_be_usable(name)?;
    if let (Some(own), Some(other)) = (&material.heading.title, &sent.name) {
        ensure!(
            (own, &material.heading.url) == (other, &sent.url),
            say!(
                "{name} is for {other}, and an earlier file for {own}; name one problem's file",
                "{name}: {other} 문제인데 앞의 파일은 {own} 문제입니다. 한 문제의 파일만 적으세요"
            )
        );
    }
    for (number, Test { input, output }) in (1..).zip(&sent.tests) {
        let test = Test {
            input: input.replace("\r\n", "\n"),
            output: output.replace("\r\n", "\n"),
        };
        if output.trim().is_empty() {
            terminal::warning(&say!(
                "{name}: test {number} has no output, and is left out",
                "{name}: 테스트 {number}에 출력이 없어 뺐습니다"
            ));
        } else if !material.tests.contains(&test) {
            material.tests.push(test);
        }
    }
    material.heading = Heading {
        title: sent.name,
        url: sent.url,
        seconds: sent.time_limit.map(|millis| millis / 1000.0),
        megabytes: sent.memory_limit,
        ..Heading::default()
    };
    Ok(())
}

impl Sent {
    fn must_be_usable(&self, name: &str) -> Result<()> {
        ensure!(
            !self.interactive,
            say!(
                "{name} is an interactive problem, which cannot be judged",
                "{name}: 인터랙티브 문제는 채점할 수 없습니다"
            )
        );
        if [&self.input, &self.output]
            .into_iter()
            .flatten()
            .any(|stream| !stream.r#type.starts_with("std"))
        {
            terminal::warning(&say!(
                "{name}: this problem reads or writes files, but solutions are judged on standard input and output",
                "{name}: 파일로 입출력하는 문제이지만 채점은 표준 입출력으로 합니다"
            ));
        }
        if let Some(Batch { size: size @ 2.. }) = self.batch {
            terminal::warning(&say!(
                "{name} is one of a batch of {size} problems; each of the others needs a file of its own",
                "{name}: 한 번에 받은 문제 {size}개 중 하나입니다. 나머지 문제는 파일을 따로 만드세요"
            ));
        }
        Ok(())
    }
}
