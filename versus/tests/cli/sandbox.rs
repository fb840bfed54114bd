//! What a program is kept from, with the sandbox and where there is none.

use std::collections::BTreeMap;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use tempfile::TempDir;

use crate::run::{DOUBLE, Done, command, finish, folder, versus_in, write};
use crate::tools::{PYTHON, have};

const SECRET: &str = "hunter2";

/// A right solution in each language, with room for a statement on line 4.
const SHELLS: [(&str, &str); 4] = [
    (
        "java",
        "class A { public static void main(String[] a) throws Exception {\n\n\n@\nSystem.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
    ),
    ("py", "import os, socket\n\n\n@\nprint(2 * int(input()))"),
    (
        "cpp",
        "#include <iostream>\n#include <sys/socket.h>\nvoid need(bool ok) { if (!ok) perror(0), exit(1); } int main() {\n@\nint n; std::cin >> n; std::cout << 2 * n; }",
    ),
    (
        "js",
        "const fs = require('fs');\n\n\n@\nconsole.log(2 * fs.readFileSync(0, 'utf8'));",
    ),
];

/// A problem, a folder `home` with a secret in it, and solutions in which
/// `HOME` stands for that folder.
fn group(solutions: &[(impl AsRef<str>, impl AsRef<str>)]) -> TempDir {
    let root = folder(&[
        ("p.toml", DOUBLE),
        ("ref.py", "print(2 * int(input()))"),
        ("home/secret", SECRET),
    ]);
    let home = root.path().join("home");
    for (name, text) in solutions {
        let text = text.as_ref().replace("HOME", home.to_str().unwrap());
        write(&root.path().join("study"), name.as_ref(), text);
    }
    root
}

fn in_each_language(statements: [&str; 4]) -> TempDir {
    let files =
        SHELLS.iter().zip(statements).map(|((extension, shell), line)| {
            (format!("a.{extension}"), shell.replace('@', line))
        });
    group(&Vec::from_iter(files))
}

fn run(root: &TempDir, name: &str, flags: &str) -> Done {
    let arguments =
        format!("{name} p.toml study --match * --trust ref.py {flags}");
    finish(command(&arguments).current_dir(root).env("TOKEN", SECRET))
}

fn solutions(root: &TempDir, name: &str, flags: &str) -> Vec<Value> {
    let done = run(root, name, &format!("--format json {flags}"));
    assert!(!done.out.contains(SECRET), "{}", done.out);
    done.json()["solutions"].as_array().unwrap().clone()
}

fn assert_home_is_untouched(root: &TempDir) {
    let home = root.path().join("home");
    assert_eq!(home.read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(home.join("secret")).unwrap(), SECRET);
}

fn assert_refused_on_line_4(root: &TempDir) {
    for solution in solutions(root, "judge", "--shrink-time 0.01") {
        let hint = solution["hint"].as_str().unwrap_or("");
        assert!(
            solution["verdict"] == "RE" && hint.contains("refused what line 4"),
            "{solution:#}"
        );
    }
    assert_home_is_untouched(root);
}

/// Does `work` as on a kernel that has no Landlock.
fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const CREATE_RULESET: i64 = 444;
    const ENOSYS: u32 = 38;
    let filter = SeccompFilter::new(
        BTreeMap::from([(CREATE_RULESET, vec![])]),
        SeccompAction::Allow,
        SeccompAction::Errno(ENOSYS),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // A filter holds for one thread, and for what that starts.
    thread::scope(|scope| {
        let filtered = scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work()
        });
        filtered.join().unwrap()
    })
}

fn has_all() -> bool {
    have(&format!("javac g++ node {PYTHON}"))
}

#[test]
fn a_write_outside_is_refused() {
    if has_all() {
        assert_refused_on_line_4(&in_each_language([
            "new java.io.FileWriter(\"HOME/new\").close();",
            "open('HOME/secret', 'w')",
            "need(fopen(\"HOME/new\", \"w\"));",
            "fs.writeFileSync('HOME/new', '');",
        ]));
    }
}

#[test]
fn a_read_outside_is_refused() {
    if has_all() {
        assert_refused_on_line_4(&in_each_language([
            "System.out.println(new java.util.Scanner(new java.io.FileReader(\"HOME/secret\")).next());",
            "print(open('HOME/secret').read())",
            "need(fopen(\"HOME/secret\", \"r\"));",
            "console.log(fs.readFileSync('HOME/secret', 'utf8'));",
        ]));
    }
}

#[test]
fn the_network_is_refused() {
    if !has_all() {
        return;
    }
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let [stream, datagram] =
        [tcp.local_addr(), udp.local_addr()].map(|at| at.unwrap().port());
    assert_refused_on_line_4(&in_each_language([
        &format!("new java.net.Socket(\"127.0.0.1\", {stream}).close();"),
        &format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {datagram}))"
        ),
        "need(socket(2, 1, 0) >= 0);",
        &format!(
            "require('net').createConnection({stream}, '127.0.0.1').end();"
        ),
    ]));
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err());
}

#[test]
fn one_that_survives_a_refusal_is_judged_on_its_output() {
    if !have(PYTHON) {
        return;
    }
    let root = group(&[(
        "a.py",
        "import os
def attempt(call, *arguments):
    try: call('HOME/secret', *arguments)
    except OSError: pass
attempt(os.chmod, 0)
attempt(os.truncate, 0)
attempt(os.open, os.O_RDONLY | os.O_TRUNC)
attempt(os.rename, 'mine')
print(2 * int(input()))",
    )]);
    let solution = &solutions(&root, "judge", "")[0];
    assert_eq!(solution["verdict"], "AC");
    assert!(solution["note"].as_str().unwrap().contains("Line 5 "));
    assert_home_is_untouched(&root);
    let secret = root.path().join("home/secret").metadata().unwrap();
    assert_ne!(secret.permissions().mode() & 0o777, 0);
}

#[test]
fn each_case_has_an_empty_folder_to_write_in() {
    if !has_all() {
        return;
    }
    let root = in_each_language([
        "if (new java.io.File(\".\").list().length > 0) return; new java.io.FileWriter(\"x\").close();",
        "assert not os.listdir(); os.mkdir('x'); open('x/y', 'w').close()",
        "need(!fopen(\"x\", \"r\") && fopen(\"x\", \"w\"));",
        "if (fs.readdirSync('.').length) throw 1; fs.writeFileSync('x', '');",
    ]);
    for solution in solutions(&root, "judge", "") {
        // Each real run would make up for a batch that shares its folder.
        let is_batched = solution["runs"].as_u64() < Some(50);
        assert!(
            solution["verdict"] == "AC"
                && (is_batched || solution["language"] == "C++"),
            "{solution:#}"
        );
    }
}

#[test]
fn a_program_may_write_only_so_much() {
    if have(PYTHON) {
        let filling = "for name in 'abc': open(name, 'wb').truncate(30 << 20)\nprint(2 * int(input()))";
        let out = run(&group(&[("a.py", filling)]), "judge", "").out;
        assert!(out.contains("a.py: OLE") && out.contains("to files"), "{out}");
    }
}

#[test]
fn a_compiler_reads_no_more_than_the_program() {
    if have(&format!("g++ {PYTHON}")) {
        let root =
            group(&[("a.cpp", "#include \"HOME/secret\"\nint main() {}")]);
        assert_eq!(solutions(&root, "judge", "")[0]["verdict"], "CE");
    }
}

#[test]
fn a_link_does_not_publish_a_file_as_a_source() {
    let root = group(&[("notes.md", "")]);
    let link = root.path().join("study/a.py");
    std::os::unix::fs::symlink("../home/secret", link).unwrap();
    versus_in(&root, "review p.toml study/a.py").assert_refused("is a link");
}

#[test]
fn the_environment_is_cleared_with_landlock_and_without() {
    if !has_all() {
        return;
    }
    let root = in_each_language([
        "System.out.println(System.getenv());",
        "print(os.environ)",
        "extern char** environ; for (char** it = environ; *it; it++) printf(\"%s\", *it);",
        "console.log(process.env);",
    ]);
    let judge = || solutions(&root, "judge", "--shrink-time 0.01");
    for solution in [judge(), without_landlock(judge)].concat() {
        let printed = solution["counterexample"]["got"].as_str().unwrap();
        assert!(printed.contains("PATH"), "{solution:#}");
    }
}

#[test]
fn a_command_reads_what_it_names_and_no_sandbox_lifts_it_all() {
    if !have(PYTHON) {
        return;
    }
    let script = "import os\nprint(2 * int(input()))\nopen('HOME/secret')";
    let root = group(&[("a.py", script)]);
    let verdict = |line: &str, flags: &str| {
        let mut judge =
            command(&format!("judge samples.toml --format json {flags} --cmd"));
        let done = finish(judge.arg(line).current_dir(&root));
        done.json()["solutions"][0]["verdict"].clone()
    };
    write(root.path(), "samples.toml", "[[sample]]\ninput = '2'\noutput = '4'");
    let verdicts = [
        verdict("python3 study/a.py", ""),
        verdict("python3 study/a.py home", ""),
        verdict("python3 study/a.py", "--no-sandbox"),
    ];
    assert_eq!(verdicts, ["RE", "AC", "AC"]);
}

/// Wrong from 500 on. An edit of its first line makes it write.
const DEBUGGING: &str = "DEBUG = False
n = int(input())
if DEBUG or n > 5000: open('HOME/new', 'w')
print(2 * n if n < 500 else 2 + n)";

#[test]
fn no_edit_writes_outside() {
    if have(PYTHON) {
        let root = group(&[("a.py", DEBUGGING.replace("2 + n", "n ** 3 % 7"))]);
        let solution = &solutions(&root, "fix", "--fix-time 5")[0];
        assert!(solution["edits_tried"].as_u64() > Some(20), "{solution:#}");
        assert_home_is_untouched(&root);
    }
}

#[test]
fn without_a_sandbox_only_a_harmless_source_is_edited() {
    if !have(PYTHON) {
        return;
    }
    let harmless = DEBUGGING.replace("open('HOME/new', 'w')", "pass");
    let root = group(&[
        ("a.py", DEBUGGING),
        ("b.py", &harmless.replace("2 + n", "2 - n")),
    ]);
    let done = without_landlock(|| run(&root, "fix", "--format json"));
    let [writing, harmless] =
        [0, 1].map(|at| done.json()["solutions"][at].clone());
    assert_eq!(
        (&writing["no_fix"], &writing["edits_tried"]),
        (&"unconfined".into(), &0.into())
    );
    assert!(harmless["fix"].is_object() && done.err.contains("no sandbox"));
    assert_home_is_untouched(&root);
}

#[test]
fn a_virtual_environments_libraries_are_found() {
    if !have(PYTHON) {
        return;
    }
    let root =
        group(&[("a.py", "import twice\nprint(twice.of(int(input())))")]);
    let venv = root.path().join("venv");
    let mut python = std::process::Command::new(PYTHON);
    assert!(
        python
            .args(["-m", "venv", "--without-pip"])
            .arg(&venv)
            .status()
            .unwrap()
            .success()
    );
    let library = venv.join("lib").read_dir().unwrap().next().unwrap().unwrap();
    write(&library.path(), "site-packages/twice.py", "def of(n): return 2 * n");
    assert_eq!(
        solutions(&root, "judge", "--python venv/bin/python")[0]["verdict"],
        "AC"
    );
}

#[test]
fn a_worker_empties_only_its_own_folder_wherever_a_solution_goes() {
    if !have(&format!("node {PYTHON}")) {
        return;
    }
    let root = group(&[
        ("a.js", SHELLS[3].1.replace('@', "process.chdir('HOME');")),
        ("a.py", SHELLS[1].1.replace('@', "os.chdir('HOME')")),
    ]);
    run(&root, "judge", "--no-sandbox").ok();
    assert_home_is_untouched(&root);
}
