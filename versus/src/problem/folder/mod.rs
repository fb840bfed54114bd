//! A problem that is a folder of programs and inputs, as testcase-ac keeps them.

mod cuts;
pub mod metadata;
mod parts;
mod study;
mod task;

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use judge::ProblemPrograms;
use locale::say;
use metadata::Metadata;
use parts::{Parts, Test};
use runner::Runner;
use spec::{ProblemFile, Sample};
use study::Study;

use super::file::Described;

pub struct Folder {
    /// Its limits and programs, and the description once that has been learnt.
    pub described: Described,
    parts: Parts,
    /// Whether many outputs are right, and it has no checker to tell which.
    is_uncheckable: bool,
    is_output_only: bool,
    has_limits: bool,
    has_allowances: bool,
    study: OnceLock<Study>,
}

/// Something that a folder has not, and what that costs.
pub struct Lack {
    pub what: String,
    pub cost: String,
}

pub fn is_folder(path: &Path) -> bool {
    // Thousands are asked this, and nearly all have the one file.
    path.join(metadata::FILE).is_file()
        || path
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .any(|entry| parts::is_sign(&entry.file_name().to_string_lossy()))
}

pub fn open(path: &Path) -> Result<Folder> {
    let metadata = Metadata::read(path)?;
    let mut parts = Parts::read(path, &metadata)?;
    if metadata.output_only {
        parts.tests.push(Test {
            name: String::new(),
            input: String::new(),
            output: None,
        });
    }
    ensure!(
        parts.tests.len()
            + parts.generators.len()
            + parts.single_generators.len()
            > 0,
        say!(
            "{} has no input and no generator",
            "{}: 입력 파일도 생성기도 없습니다",
            path.display()
        )
    );
    let is_uncheckable = metadata.is_special_judge && parts.checker.is_none();
    let programs = ProblemPrograms {
        reference: parts.reference.clone().filter(|_| !is_uncheckable),
        checker: parts.checker.clone(),
        validator: parts.validator.clone(),
        ..ProblemPrograms::default()
    };
    let samples = answered(&parts.tests).filter(|_| !is_uncheckable).map(
        |(_, input, output)| Sample {
            input: input.into(),
            output: output.into(),
        },
    );
    let file = ProblemFile {
        title: metadata.title.clone(),
        url: metadata.external_link.clone(),
        seconds: metadata.time_limit_ms.map_or(2.0, |millis| millis / 1000.0),
        megabytes: metadata.memory_limit_mb.unwrap_or(256.0),
        extra_time: true,
        samples: samples.collect(),
        ..ProblemFile::default()
    };
    let mut described = Described::new(file, metadata.label(path), programs);
    let singles = parts.single_generators.iter().map(|(source, _)| source);
    let generators = parts.generators.iter().chain(singles);
    described.helpers.extend(generators.flat_map(|source| source.path.clone()));
    Ok(Folder {
        described,
        parts,
        is_uncheckable,
        is_output_only: metadata.output_only,
        has_limits: metadata
            .time_limit_ms
            .and(metadata.memory_limit_mb)
            .is_some(),
        has_allowances: metadata::site(path).is_none_or(|site| site == "boj"),
        study: OnceLock::new(),
    })
}

/// The name, the input and the output of each test that has an output.
fn answered(tests: &[Test]) -> impl Iterator<Item = (&str, &str, &str)> {
    tests.iter().filter_map(|test| {
        Some((&*test.name, &*test.input, test.output.as_deref()?))
    })
}

impl Folder {
    /// Until this is done, it has only its fixed inputs and no description.
    pub fn study(&self, runner: &Runner, seed: u64) -> Result<()> {
        if self.study.get().is_none() {
            let mut study = study::study(runner, &self.parts, seed)?;
            if let Some(description) = study.description.take() {
                let _ = self.described.learnt.set(description);
            }
            let _ = self.study.set(study);
        }
        Ok(())
    }

    fn tests(&self) -> &[Test] {
        self.study.get().map_or(&self.parts.tests, |study| &study.tests)
    }

    /// Those of its tests whose output is sure.
    fn answered(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        answered(self.tests()).filter(|_| !self.is_uncheckable)
    }

    pub fn lacks(&self) -> Vec<Lack> {
        let Parts { reference, validator, foreign, .. } = &self.parts;
        let (has_input, foreign) = (!self.is_output_only, foreign.join(", "));
        let lacks = [
            (
                self.is_uncheckable,
                say!("no checker", "checker 없음"),
                say!(
                    "many outputs are right, so no output is called wrong; those that differ are DISPUTED",
                    "정답이 여러 가지인 문제라서 어떤 출력도 틀렸다고 하지 않고, 서로 다르다고만 알립니다"
                ),
            ),
            (
                reference.is_none(),
                say!("no reference", "기준 풀이 없음"),
                say!(
                    "the answer that most solutions give is taken as right",
                    "가장 많은 풀이가 낸 답을 정답으로 봅니다"
                ),
            ),
            (
                has_input
                    && !self.is_uncheckable
                    && self.answered().next().is_none(),
                say!("no sample output", "예제 출력 없음"),
                say!(
                    "nothing checks the reference, or says how outputs are laid out",
                    "기준 풀이와 출력 형식을 예제로 확인하지 못합니다"
                ),
            ),
            (
                has_input && self.parts.generators.is_empty(),
                say!("no generator", "생성기 없음"),
                say!(
                    "other inputs can only be modelled on its fixed ones",
                    "고정된 입력만 보고 다른 입력을 만듭니다"
                ),
            ),
            (
                has_input && validator.is_none(),
                say!("no validator", "validator 없음"),
                say!(
                    "only its own inputs are used, and none is shrunk",
                    "폴더에 있는 입력만 쓰며, 반례를 줄이지 않습니다"
                ),
            ),
            (
                has_input
                    && validator.is_some()
                    && self.described.description().is_none(),
                say!("no layout learnt", "입력 형식 모름"),
                say!(
                    "only its own inputs are used, which may all be small; they shrink by lines and numbers",
                    "폴더에 있는 입력만 쓰므로 큰 입력은 없을 수 있고, 반례는 줄과 수를 지워 가며 줄입니다"
                ),
            ),
            (
                !self.has_limits,
                say!("no limits", "제한 없음"),
                say!(
                    "2 seconds and 256 MB stand in for any that is missing",
                    "빠진 제한은 2초, 256 MB로 봅니다"
                ),
            ),
            (
                !foreign.is_empty(),
                say!("no way to build {foreign}", "빌드 불가: {foreign}"),
                say!("that is left out", "이 파일은 쓰지 않습니다"),
            ),
        ];
        lacks
            .into_iter()
            .filter_map(|(is_so, what, cost)| {
                is_so.then_some(Lack { what, cost })
            })
            .collect()
    }
}
