//! Keeps a program from the user's files, the network and the environment.
//!
//! `docs/sandbox.md` says what that stops on each system.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    path = "unsupported.rs"
)]
mod system;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::MEGABYTE;

/// What a program may keep in its scratch folder.
pub const MOST_SCRATCH_BYTES: u64 = 64 * MEGABYTE;

/// The user's variables that a program is given. Each helps to find or to load
/// a toolchain, and none holds a secret.
const VARIABLES: [&str; 10] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "DEVELOPER_DIR",
    "SDKROOT",
    "PYENV_VERSION",
    "RBENV_VERSION",
    "SystemRoot",
    "ComSpec",
    "PATHEXT",
];

/// The folders of an installation that hold code. `share` and `etc` are left
/// out, since under `~/.local` they hold the user's own data.
const CODE_FOLDERS: [&str; 7] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "jre"];

/// The files beside those that a virtual environment and Kotlin read.
const MANIFESTS: [&str; 2] = ["pyvenv.cfg", "build.txt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sandbox {
    Confined,
    /// The system cannot confine a program, so only the environment is cleared.
    Unsupported,
    /// A program has all the user's rights and variables.
    Off,
}

/// The files and folders that a program may use, beside the system's own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Access {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    /// A folder whose files it may read and write, but neither make nor remove.
    /// Its standard streams are there, and it may open them as `/dev/stdin`.
    pub streams: Option<OsString>,
}

impl Sandbox {
    /// A command that runs `words` in `folder`, which is its home too. The
    /// calling process must have one thread.
    pub(crate) fn command(
        self,
        words: &[OsString],
        folder: &Path,
        access: &Access,
    ) -> io::Result<Command> {
        let mut command = match self {
            Self::Confined => system::confined(&words[0], access)?,
            _ => Command::new(&words[0]),
        };
        command.args(&words[1..]).current_dir(folder);
        if self != Self::Off {
            command.env_clear().envs(environment());
            command.envs(["HOME", "USERPROFILE"].map(|name| (name, folder)));
            command.env("LANG", "C.UTF-8");
        }
        // A compiler that is killed leaves its temporary files behind.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        Ok(command)
    }
}

/// The part of the user's environment that a program sees.
pub(crate) fn environment() -> Vec<(&'static str, OsString)> {
    let values = VARIABLES.map(|name| Some((name, env::var_os(name)?)));
    values.into_iter().flatten().collect()
}

/// A toolchain's code, from the path of any file or folder in it: for
/// `~/jdk/bin/java` that is `~/jdk/bin`, `~/jdk/lib` and so on.
pub(crate) fn installation(path: &Path) -> Vec<PathBuf> {
    let has_name = |path: &Path, names: &[&str]| {
        names.iter().any(|name| path.ends_with(name))
    };
    let mut found = Vec::new();
    for path in path.canonicalize().into_iter().chain([path.into()]) {
        let root = path.ancestors().find(|folder| {
            has_name(folder, &CODE_FOLDERS) || folder.ends_with("shims")
        });
        match root.zip(root.and_then(Path::parent)) {
            // A version manager's shim may start any of its versions.
            Some((root, manager)) if root.ends_with("shims") => {
                found.push(manager.into())
            }
            Some((_, prefix)) => {
                let names = CODE_FOLDERS.iter().chain(&MANIFESTS);
                found.extend(names.map(|name| prefix.join(name)));
            }
            None => found.extend(path.is_file().then_some(path)),
        }
    }
    found
}

/// The installations of all that a shell would find by name.
pub(crate) fn installations_on_path() -> Vec<PathBuf> {
    search_path().iter().flat_map(|folder| installation(folder)).collect()
}

/// The file that a program's name stands for.
pub(crate) fn find_on_path(program: &OsStr) -> Option<PathBuf> {
    let mut file = program.to_owned();
    if Path::new(program).extension().is_none() {
        file.push(env::consts::EXE_SUFFIX);
    }
    let mut paths = search_path().into_iter().map(|folder| folder.join(&file));
    paths.find(|path| path.is_file())
}

fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter(|folder| folder.is_absolute()).collect()
}

/// Each of these that exists, once, unless every program may read it anyway.
pub(crate) fn beyond_the_system(paths: Vec<PathBuf>) -> Vec<OsString> {
    let mut paths =
        Vec::from_iter(paths.iter().flat_map(|path| path.canonicalize()));
    paths.retain(|path| {
        !system::READABLE.iter().any(|folder| path.starts_with(folder))
    });
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths.into_iter().map(OsString::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installation_in_the_home_folder_opens_only_its_code() {
        let opens = |program: &str, file: &str| {
            let folders = installation(program.as_ref());
            folders.iter().any(|folder| Path::new(file).starts_with(folder))
        };
        assert!(opens("/kim/.local/bin/node", "/kim/.local/lib/libnode.so"));
        assert!(!opens("/kim/.local/bin/node", "/kim/.local/share/keyrings"));
        assert!(!opens("/kim/bin/python3", "/kim/.ssh/config"));
        assert!(!opens("/kim/python3", "/kim/notes.txt"));
        assert!(opens("/kim/.rbenv/shims/ruby", "/kim/.rbenv/versions/3"));
    }
}
