//! Finds GCC or Clang, and learns how it differs from the judges' compilers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::portable;
use crate::installation::{Installation, Locator};
use crate::{os, sandbox};

/// The releases of GCC that Homebrew may have installed as `g++-14` and so on.
const GCC_RELEASES: std::ops::RangeInclusive<u32> = 9..=25;

/// The user's choice in `variable`; or else GCC before Clang, as the judges have
/// GCC. On macOS, `g++` is Clang under another name.
pub fn tools(variable: &str, gcc: &str, clang: &str) -> Vec<Vec<String>> {
    let chosen = std::env::var(variable).unwrap_or_default();
    if let Ok(words) = os::split_command(&chosen)
        && !words.is_empty()
    {
        return vec![words];
    }
    let releases = GCC_RELEASES.rev().map(|release| format!("{gcc}-{release}"));
    let mut names = Vec::from_iter(
        releases.filter(|name| sandbox::find_on_path(name.as_ref()).is_some()),
    );
    let place =
        if !names.is_empty() && is_clang(gcc) { names.len() } else { 0 };
    names.insert(place, gcc.into());
    names.push(clang.into());
    names.into_iter().map(|name| vec![name]).collect()
}

fn is_clang(tool: &str) -> bool {
    let version = std::process::Command::new(tool).arg("--version").output();
    version
        .is_ok_and(|run| String::from_utf8_lossy(&run.stdout).contains("clang"))
}

/// The one that goes with the compiler: `gcov-14` for `g++-14`.
pub fn gcov(compiler: &Installation) -> OsString {
    let path = Path::new(&compiler.name);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match name.split_once("g++").or(name.split_once("gcc")) {
        Some((target, release)) if !portable::is_clang(compiler) => {
            path.with_file_name(format!("{target}gcov{release}")).into()
        }
        _ => "gcov".into(),
    }
}

/// Its identity is its macros and its folders of headers, so a wrapper's flags
/// show in it too. `language` is `c` or `c++`.
pub fn locate(locator: &Locator, language: &str) -> Result<Installation> {
    let settings = locator.ask(&["-x", language, "-E", "-dM", "-v", "-"])?;
    let is_folder = |line: &&str| {
        line.starts_with(' ') && PathBuf::from(line.trim()).is_dir()
    };
    let macros = settings.lines().filter(|line| line.starts_with("#define "));
    let headers = Vec::from_iter(settings.lines().filter(is_folder));
    let identity = Vec::from_iter(macros.chain(headers.iter().copied()));
    let mut installation = locator.as_found(identity.join("\n"));

    let searched = locator.ask(&["-print-search-dirs"])?;
    let lists = searched.lines().filter_map(|line| line.split_once(": ="));
    let libraries = lists.flat_map(|(_, list)| std::env::split_paths(list));
    let folders =
        headers.iter().map(|line| line.trim().into()).chain(libraries);
    installation.paths.extend(folders);
    if cfg!(target_os = "macos")
        && installation.paths[0].starts_with("/usr/bin")
    {
        skip_xcrun(&mut installation, &settings, language);
    }
    Ok(installation)
}

/// Apple's compilers in `/usr/bin` only start `xcrun`, which keeps a cache outside
/// the sandbox. `settings` name the real Clang, and the SDK that it was given.
fn skip_xcrun(compiler: &mut Installation, settings: &str, language: &str) {
    let after = |key| Some(settings.split_once(key)?.1);
    let folder = after("InstalledDir: ").and_then(|rest| rest.lines().next());
    let sdk = after("-isysroot ").and_then(|rest| rest.split(' ').next());
    if let Some((folder, sdk)) = folder.zip(sdk) {
        let clang = if language == "c" { "clang" } else { "clang++" };
        compiler.compiler[0] = PathBuf::from(folder).join(clang).into();
        compiler.variables.push(("SDKROOT".into(), sdk.into()));
    }
}
