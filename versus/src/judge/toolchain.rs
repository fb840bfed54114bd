//! Finds each language's compiler, and builds solutions with it.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use problems::{Language, say};

use super::crew::Runner;
use super::java::{self, Aliases};
use super::sieve;
use super::supervisor::{Limits, Order, Program};
use crate::code::Syntax;
use crate::os;

/// Generous for any compiler, but an end to one that has lost its way.
const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };

/// How many runs of an empty program give the start-up floor.
const FLOOR_RUNS: usize = 5;

/// A compiler that is known to work.
pub struct Toolchain {
    syntax: Syntax,
    compiler: String,
    /// How long a program takes that does nothing.
    pub floor: Duration,
}

pub struct Built {
    pub program: Program,
    /// What runs it on many inputs at once, if its start is slow.
    pub sieve: Option<Program>,
    /// The older or newer standard that it needed, if any.
    pub fallback: Option<&'static str>,
    pub aliases: Aliases,
}

/// A program, or the compiler's complaint.
pub type Build = Result<Built, String>;

impl Toolchain {
    /// The first compiler on the `PATH` that builds and runs an empty program.
    /// Being there is not enough: macOS and Windows ship stand-ins.
    pub fn find(syntax: Syntax, runner: &mut Runner) -> Result<Option<Self>> {
        let (names, empty): (&[&str], _) = match syntax {
            Syntax::Java => (
                &["javac"],
                "class A { public static void main(String[] a) {} }",
            ),
            Syntax::Python => {
                (os::PYTHONS, "import sys; print(sys.executable)")
            }
            Syntax::C => (&["gcc", "clang"], "int main(void) {}"),
            Syntax::Cpp => (&["g++", "clang++"], "int main() {}"),
            Syntax::Rust => (&["rustc"], "fn main() {}"),
        };
        for &name in names {
            let mut found =
                Self { syntax, compiler: name.into(), floor: Duration::ZERO };
            let Ok(Built { mut program, .. }) =
                found.build(empty, BUILD_LIMITS, runner)?
            else {
                continue;
            };
            if attempt(&program, runner)?.is_err() {
                continue;
            }
            if syntax == Syntax::Python {
                // A launcher such as pyenv's takes longer than Python itself.
                let itself = String::from_utf8(runner.output(4096)?)?;
                found.compiler = itself.trim().into();
                program.words[0] = itself.trim().into();
            }
            let mut times = Vec::new();
            for _ in 0..FLOOR_RUNS {
                times.extend(attempt(&program, runner)?);
            }
            times.sort();
            found.floor =
                times.get(times.len() / 2).copied().unwrap_or_default();
            return Ok(Some(found));
        }
        Ok(None)
    }

    /// Builds a copy of `text` in a folder of its own.
    pub fn build(
        &self,
        text: &str,
        limits: Limits,
        runner: &mut Runner,
    ) -> Result<Build> {
        let folder = runner.new_folder()?;
        match self.syntax {
            Syntax::Java => self.java(text, limits, &folder, runner),
            Syntax::Python => self.python(text, &folder, runner),
            _ => self.native(text, limits, &folder, runner),
        }
    }

    fn java(
        &self,
        text: &str,
        limits: Limits,
        folder: &Path,
        runner: &mut Runner,
    ) -> Result<Build> {
        // The serial collector starts soonest, and the JVM's counters would be
        // a file left outside the folder.
        const JVM: [&str; 4] = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
        ];
        let java::Unit { text, file, main, aliases } = java::prepare(text);
        let mut compile = |folder: &Path, files: &[(&str, &str)]| {
            let jvm = JVM.map(|flag| format!("-J{flag}")).join(" ");
            let mut flags = format!(
                "{jvm} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp . -d ."
            );
            for (file, text) in files {
                fs::write(folder.join(file), text)?;
                flags = format!("{flags} {file}");
            }
            attempt(&program(&self.compiler, &flags, folder), runner)
        };
        if let Err(complaint) = compile(folder, &[(&file, &text)])? {
            return Ok(Err(aliases.undo(complaint)));
        }
        let Some(main) = main else {
            return Ok(Err("no class has a main method".into()));
        };
        // The JVM does not start in a heap much smaller than this.
        let heap = (limits.memory_bytes >> 20).max(16);
        let jvm = JVM.join(" ");
        let flags = format!("{jvm} -Xss64m -Xmx{heap}m -DONLINE_JUDGE=1 -cp .");

        let apart = folder.join("for-sieve");
        fs::create_dir(&apart)?;
        let diverted = java::divert_exit(&text, sieve::JAVA_CLASS);
        let files = [(&*file, &*diverted), ("Sieve.java", sieve::JAVA)];
        let sieve = compile(&apart, &files)?.is_ok().then(|| {
            program(
                "java",
                &format!(
                    "{flags} -XX:TieredStopAtLevel=1 {} {main}",
                    sieve::JAVA_CLASS
                ),
                &apart,
            )
        });
        let program = program("java", &format!("{flags} {main}"), folder);
        Ok(Ok(Built { sieve, aliases, ..Built::plain(program) }))
    }

    fn python(
        &self,
        text: &str,
        folder: &Path,
        runner: &mut Runner,
    ) -> Result<Build> {
        // The copy is in UTF-8, whatever its first two lines may declare.
        let lines = text.split('\n').enumerate().map(|(at, line)| {
            let declares = at < 2
                && line.trim_start().starts_with('#')
                && line.contains("coding");
            if declares { "" } else { line }
        });
        fs::write(
            folder.join("main.py"),
            lines.collect::<Vec<_>>().join("\n"),
        )?;
        let python = |flags| program(&self.compiler, flags, folder);
        let checked =
            attempt(&python("-X utf8 -m py_compile main.py"), runner)?;
        fs::write(folder.join("versus_sieve.py"), sieve::PYTHON)?;
        let sieve = Some(python("-X utf8 versus_sieve.py"));
        Ok(checked.map(|_| Built {
            sieve,
            ..Built::plain(python("-X utf8 main.py"))
        }))
    }

    fn native(
        &self,
        text: &str,
        limits: Limits,
        folder: &Path,
        runner: &mut Runner,
    ) -> Result<Build> {
        let file = format!("main.{}", self.syntax.extension());
        fs::write(folder.join(&file), text)?;
        let binary = format!("main{}", std::env::consts::EXE_SUFFIX);
        let stack = os::stack_flags(limits.stack_bytes()).unwrap_or_default();
        let gnu = format!("-O2 -w -DONLINE_JUDGE -lm {stack}");
        let (standards, flags): (&[&str], &str) = match self.syntax {
            Syntax::Cpp => {
                (&["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"], &gnu)
            }
            Syntax::C => (&["-std=gnu11"], &gnu),
            _ => (&["--edition=2021", "--edition=2024"], "-O -Awarnings"),
        };

        let mut first_complaint = None;
        for &standard in standards {
            let flags = format!("{standard} {file} -o {binary} {flags}");
            match attempt(&program(&self.compiler, &flags, folder), runner)? {
                Ok(_) => {
                    let built =
                        Built::plain(program(folder.join(binary), "", folder));
                    let fallback = first_complaint.map(|_| standard);
                    return Ok(Ok(Built { fallback, ..built }));
                }
                Err(complaint) => _ = first_complaint.get_or_insert(complaint),
            }
        }
        Ok(Err(first_complaint.unwrap_or_default()))
    }
}

impl Built {
    pub fn plain(program: Program) -> Self {
        Self {
            program,
            sieve: None,
            fallback: None,
            aliases: Aliases::default(),
        }
    }
}

/// `flags` holds only our own words and Java identifiers, so no spaces hide in
/// them.
fn program(tool: impl Into<OsString>, flags: &str, folder: &Path) -> Program {
    let mut words = vec![tool.into()];
    words.extend(flags.split_whitespace().map(OsString::from));
    Program { words, folder: folder.into() }
}

/// Runs a tool. The result is its time, or what it said when it failed.
fn attempt(
    program: &Program,
    runner: &mut Runner,
) -> Result<Result<Duration, String>> {
    let order = Order {
        program: program.clone(),
        limits: BUILD_LIMITS,
        most_output_bytes: 1 << 20,
    };
    Ok(match runner.run(&order, "")? {
        Ok(usage) => match usage.crash {
            Some(status) => Err(Some(runner.errors()?)
                .filter(|said| !said.is_empty())
                .unwrap_or(status)),
            None => Ok(usage.time),
        },
        Err(cannot_start) => Err(cannot_start),
    })
}

/// What to tell somebody who has no compiler for `syntax`.
pub fn how_to_install(syntax: Syntax, language: Language) -> String {
    let (tool, what) = match syntax {
        Syntax::Java => ("javac", "JDK (Temurin, default-jdk)"),
        Syntax::Python => ("python3", "Python 3"),
        Syntax::C => ("gcc", "GCC / Clang"),
        Syntax::Cpp => ("g++", "GCC / Clang"),
        Syntax::Rust => ("rustc", "Rust (rustup)"),
    };
    say!(
        language,
        "No working {tool} is on the PATH. To judge this file, install {what}.",
        "PATH에서 쓸 수 있는 {tool} 명령을 찾지 못했습니다. 이 파일을 채점하려면 {what} 설치가 필요합니다.",
    )
}
