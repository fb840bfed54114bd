//! Running the binary.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_versus");

/// Down, turn, right twice, down.
pub const BOARD: &str = "4\nBBB0\n000E\n000E\n000E\n";

/// A problem that asks for twice a number.
pub const DOUBLE: &str = "time_limit = 1\nmemory_limit = 100\ninput = '''\nN\n1 ≤ N ≤ 999\n'''\n[[sample]]\ninput = '2'\noutput = '4'";

/// A word of the tests' own, which the binary is not given.
const ALL_INPUTS: &str = "--all-inputs";

pub struct Done {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Done {
    /// Standard output, after success.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("{}", self.err))
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "{}", self.err);
    }
}

/// The binary with these space-separated arguments, in an English locale. It
/// searches, and a review fixes, only if they say so, since that takes seconds.
/// It runs few inputs, unless they are for `fix` or have [`ALL_INPUTS`].
pub fn command(arguments: &str) -> Command {
    let has_few_inputs =
        !arguments.contains(ALL_INPUTS) && !arguments.starts_with("fix ");
    let mut command = Command::new(BINARY);
    let words = arguments.split_whitespace();
    command.args(words.filter(|word| *word != ALL_INPUTS));
    if arguments.starts_with("review ") && !arguments.contains("--fix-time") {
        command.args(["--fix-time", "0"]);
    }
    command
        .env("LC_ALL", "C")
        .env("VERSUS_FEW_INPUTS", has_few_inputs.to_string())
        .env("VERSUS_SEARCH", "0")
        .env("VERSUS_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command) -> Done {
    let output = command.output().unwrap();
    Done {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn versus(arguments: &str, input: &str) -> Done {
    finish(command(arguments).write_stdin(input))
}

pub fn write(folder: &Path, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn example(path: &str) -> String {
    fs::read_to_string(root().join("examples").join(path)).unwrap()
}

/// A new folder that holds these files.
pub fn folder<T: AsRef<[u8]>>(files: &[(&str, T)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        write(folder.path(), name, text);
    }
    folder
}

pub fn versus_in(folder: impl AsRef<Path>, arguments: &str) -> Done {
    finish(command(arguments).current_dir(folder))
}

/// The report on a problem's files whose names begin with `p`, in their order.
pub fn judged(flags: &str, problem: &str, files: &[(&str, &str)]) -> Value {
    let folder = folder(&[files, &[("p.toml", problem)]].concat());
    versus_in(
        &folder,
        &format!(
            "judge --format json p.toml . --match p* {ALL_INPUTS} {flags}"
        ),
    )
    .json()
}
