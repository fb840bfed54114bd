//! `sandbox-exec`, with a profile that refuses all that it does not name.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

use super::{Access, find_on_path};

/// Not all of `/System`: the user's files are under `/System/Volumes` too.
pub const READABLE: &[&str] = &[
    "/usr",
    "/bin",
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Library/Preferences",
    "/Applications",
    "/opt/homebrew",
    "/opt/local",
    "/nix/store",
    "/private/etc",
    "/private/var/db",
    "/private/var/select",
];

/// The loader opens `/` itself, and a JVM asks for the user's name.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

pub fn confined(program: &OsStr, access: &Access) -> io::Result<Command> {
    // Otherwise a missing program would seem to be one that has crashed.
    let program = find_on_path(program).ok_or(io::ErrorKind::NotFound)?;
    let system = Vec::from_iter(READABLE.iter().map(OsString::from));
    let grants: [(&str, &[OsString]); 4] = [
        ("file-read*", &system),
        ("file-read*", &access.readable),
        ("file-read* file-write*", &access.writable),
        ("file-read* file-write-data", access.streams.as_slice()),
    ];
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_owned();
    for (operations, paths) in grants {
        // A rule is matched against the real path. As a parameter, that needs
        // no quoting.
        for path in paths.iter().flat_map(|path| Path::new(path).canonicalize())
        {
            let name = format!("P{}", command.get_args().len());
            let mut definition = OsString::from(format!("{name}="));
            definition.push(path);
            command.arg("-D").arg(definition);
            profile += &format!(
                "(allow {operations} file-map-executable (subpath (param \"{name}\")))\n"
            );
        }
    }
    command.arg("-p").arg(profile).arg(program);
    Ok(command)
}
