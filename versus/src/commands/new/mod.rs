//! `versus new`

mod material;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use locale::say;
use spec::ProblemFile;

use crate::{output, problem, terminal};

/// Start this week's problem file, from its page or from samples
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus new 1707 page.txt
  versus new 1707 test/
  versus new 1707 a.in a.out
  versus new 1707 .cph/Main.prob
  versus new 42586 examples.txt")]
pub struct Args {
    /// The file to write is NAME.toml. A folder's solutions are found by this
    /// name, so the problem's number is best
    name: PathBuf,
    /// The problem's whole page, copied or saved, .in and .out files, a folder of
    /// them, Competitive Companion's JSON, or a function's table of examples;
    /// - reads standard input
    samples: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut path = self.name.into_os_string();
        if !problem::is_file(path.as_ref()) {
            path.push(".toml");
        }
        let (path, name) = (&PathBuf::from(&path), path.display());
        ensure!(
            problem::is_file(path),
            say!(
                "{name} is no name for a file",
                "{name}: 파일 이름으로 쓸 수 없습니다"
            )
        );
        ensure!(
            path.symlink_metadata().is_err(),
            say!(
                "{name} already exists, and is left as it is",
                "{name} 파일이 이미 있어 그대로 두었습니다"
            )
        );
        let text = material::gather(&self.samples)?.draft();
        output::make_folders_for(path)?;
        output::create(path, &text)?;
        let is_finished = ProblemFile::parse(&text)
            .is_ok_and(|file| file.description.is_some());
        terminal::note(&match is_finished {
            true => say!(
                "wrote {name}; compare each rule with the sentence beside it, and try: versus gen {name}",
                "{name} 파일을 만들었습니다. 규칙을 옆에 적힌 문장과 비교한 뒤 실행해 보세요: versus gen {name}",
            ),
            false => say!(
                "wrote {name}; check each guess, answer each ?, and try: versus gen {name} --explain",
                "{name} 파일을 만들었습니다. 추측한 줄을 확인하고 ?를 채운 뒤 실행해 보세요: versus gen {name} --explain",
            ),
        });
        Ok(())
    }
}
