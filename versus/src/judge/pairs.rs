//! Cases on disk, as `NAME.in` with `NAME.out`: the form that
//! online-judge-tools reads.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use problems::Verdict;

use super::grade::grade;
use crate::code::Source;
use crate::topic::{Cases, Statement};
use crate::{input, output, terminal};

/// The inputs in `folder`. The reference gives their outputs, so a `.out` file
/// is only checked.
pub fn load<P: Cases>(
    folder: &Path,
    statement: &Statement,
) -> Result<Vec<P::Input>> {
    let name = folder.display();
    let entries =
        fs::read_dir(folder).with_context(|| format!("--cases {name}"))?;
    let mut paths: Vec<_> =
        entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|it| it == "in") && path.is_file()
    });
    paths.sort();
    ensure!(!paths.is_empty(), "--cases {name}: it holds no .in file");
    paths.iter().map(|path| load_one::<P>(path, statement)).collect()
}

fn load_one<P: Cases>(path: &Path, statement: &Statement) -> Result<P::Input> {
    let input = input::read::<P>(Some(path))?;
    let (n, least, most) =
        (P::weight(&input).0, statement.sizes.start(), statement.sizes.end());
    ensure!(
        statement.allows::<P>(&input),
        "{}: N is {n}, but {} takes {least} to {most}",
        path.display(),
        statement.name,
    );
    let stated = path.with_extension("out");
    if stated.exists() {
        let (stated, right) = (Source::read(&stated)?, P::expected(&input));
        if grade(stated.text.trim(), &right) != Verdict::Accepted {
            let (name, first) =
                (stated.name, right.lines().next().unwrap_or(""));
            terminal::warning(&format!(
                "{name} is wrong, and the right output is used instead; it begins with {first}"
            ));
        }
    }
    Ok(input)
}

/// Writes a pair named after a solution, beside any that are there, and
/// returns the input's path.
pub fn save(
    folder: &Path,
    solution: &str,
    input: &str,
    expected: &str,
) -> Result<PathBuf> {
    let stem =
        Path::new(solution).file_stem().unwrap_or_default().to_string_lossy();
    let plain = |mark: char| if mark.is_alphanumeric() { mark } else { '_' };
    let stem: String = stem.chars().take(40).map(plain).collect();
    let pairs = (1..).map(|k| {
        ["in", "out"].map(|end| folder.join(format!("{stem}-{k}.{end}")))
    });
    let mut free = pairs.filter(|pair| {
        pair.iter().all(|path| path.symlink_metadata().is_err())
    });
    let [input_path, output_path] = free.next().expect("the numbers never end");
    for (path, text) in [(&output_path, expected), (&input_path, input)] {
        output::create(path, text)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(input_path)
}
