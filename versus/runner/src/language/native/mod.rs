//! What the languages that compile to a binary have in common.

mod correct;
mod locate;
mod portable;
mod schema;
mod trace;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;
pub use correct::correct;
pub use locate::{locate, tools};
pub use schema::edit;
pub use trace::trace;

use crate::context::BuildContext;
use crate::counter::Meter;
use crate::errors::without_noise;
use crate::source::{layout, read_text};
use crate::supervisor::Program;
use crate::{Build, Built, Counter, Syntax, Unavailable, Unbuilt, Variety, os};

/// Tries each of `dialects` until `compiler` accepts `files` in one.
pub fn build(
    context: &BuildContext,
    files: &str,
    dialects: &[&'static str],
    compiler: impl Fn(&str) -> Program,
) -> Result<Build> {
    let binary = format!("main{EXE_SUFFIX}");
    let mut first_complaint = None;
    for &dialect in dialects {
        let compiler = compiler(&format!("{dialect} {files} -o {binary}"));
        // The probe shows that the compiler works today, and a binary that
        // counts holds the path of the folder that it was built in.
        let compiled = match context.is_kit()
            || compiler.words.contains(&"--coverage".into())
        {
            true => context.attempt(&compiler)?.map(drop),
            false => context.compile(&compiler)?,
        };
        match compiled {
            Ok(()) => {
                let built = context.built(executable(context)?);
                let fallback = first_complaint
                    .map(|_| dialect)
                    .or(context.original.and_then(|built| built.fallback));
                return Built { fallback, ..built }.warmed().map(Ok);
            }
            Err(complaint) => _ = first_complaint.get_or_insert(complaint),
        }
    }
    Ok(Err(Unbuilt::Refused(without_noise(
        &first_complaint.unwrap_or_default(),
    ))))
}

/// The program that has just been linked.
fn executable(context: &BuildContext) -> Result<Program> {
    let path = context.path().join(format!("main{EXE_SUFFIX}"));
    // The sandbox has refused the linker that.
    os::make_executable(&path)?;
    if cfg!(windows) {
        os::reserve_stack(&path, context.limits.stack_bytes())?;
    }
    Ok(context.program(path, ""))
}

/// Writes a text in C or C++ as `main`, and the source's parts.
fn write_source(context: &BuildContext, text: &str) -> Result<()> {
    let bridged =
        |text: &str| portable::bridged(text, &context.toolchain.installation);
    let testlib = context.source.testlib.as_deref();
    context.copy_parts(|part| match part.file_name() {
        "testlib.h" => part.text.clone(),
        _ => bridged(&part.text),
    })?;
    if let Some(path) = testlib {
        context.write("include/testlib.h", &read_text(path, 4)?)?;
    }
    let extension = context.source.syntax.map_or("", Syntax::extension);
    context.write(&format!("main.{extension}"), &bridged(text))
}

/// How GCC or Clang builds a source in C or C++.
pub struct Recipe {
    /// The file that has the member's code in it, and any that is only ours.
    pub file: &'static str,
    pub harness: &'static str,
    pub dialects: &'static [&'static str],
    pub flags: String,
}

impl Recipe {
    pub fn build(&self, context: &BuildContext, more: &str) -> Result<Build> {
        let compiler = &context.toolchain.installation;
        let obstacle = portable::obstacle(context.source, compiler);
        if let Some(why) = obstacle.filter(|_| context.is_timed) {
            return Ok(Err(why.into()));
        }
        write_source(context, &context.source.text)?;
        let files = format!("{} {}", self.file, self.harness);
        let build = build(context, &files, &self.dialects(context), |flags| {
            self.compiler(context, &format!("{flags} -w {more}"))
        })?;
        Ok(build.map_err(|why| match why {
            Unbuilt::Refused(said)
                if portable::is_in_doubt(&said, compiler) =>
            {
                Unavailable::OtherCompiler { said }.into()
            }
            why => why,
        }))
    }

    pub fn counter(&self, context: &BuildContext) -> Result<Option<Counter>> {
        context.write("versus_memory.c", include_str!("memory.c"))?;
        let linked = if cfg!(target_os = "linux") { "-ldl" } else { "" };
        Ok(counter(
            context,
            self.build(
                context,
                &format!("{COUNTING} versus_memory.c {linked}"),
            )?,
        ))
    }

    /// Only the one that has worked before, if any has.
    fn dialects(&self, context: &BuildContext) -> Vec<&'static str> {
        let all = match context.source.variety {
            Variety::Standard(flag) => [&[flag], self.dialects].concat(),
            _ => self.dialects.into(),
        };
        match context.original {
            Some(built) => vec![built.fallback.unwrap_or(all[0])],
            None => all,
        }
    }

    fn compiler(&self, context: &BuildContext, flags: &str) -> Program {
        gnu(context, &format!("{flags} {}", self.flags))
    }
}

/// GCC or Clang, set up as the judges have it.
fn gnu(context: &BuildContext, flags: &str) -> Program {
    let linker =
        os::linker_flags(context.limits.stack_bytes()).unwrap_or_default();
    // The second compiles in half the time, where a large header is little used.
    let level = if context.is_timed { "-O2" } else { "-O1 -fwhole-program" };
    // Clang makes errors of what GCC only warns of, such as narrowing in braces.
    let lenience = match portable::is_clang(&context.toolchain.installation) {
        true => {
            "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal"
        }
        false => "",
    };
    // Without `FOR_LINUX`, testlib on Windows demands CR LF of every input.
    let testlib = match context.source.testlib {
        Some(_) => "-Iinclude -UFOR_WINDOWS -DFOR_LINUX",
        None => "",
    };
    let compiler = context.compiler(&format!(
        "{level} {flags} {lenience} {testlib} -DONLINE_JUDGE -DBOJ -lm {linker}"
    ));
    let compiler = os::compilers_temporary(context.path())
        .into_iter()
        .fold(compiler, |compiler, folder| compiler.with("TMP", folder));
    compiler.and("-iquote").and(layout(context.source, context.parts).0)
}

/// Unoptimised, so that each line and each of the library's stays itself.
const COUNTING: &str = "-O0 -fno-builtin --coverage -DVERSUS_COUNT";

fn counter(context: &BuildContext, build: Build) -> Option<Counter> {
    let files =
        fs::read_dir(context.path()).ok()?.flatten().map(|it| it.file_name());
    let notes = files.filter(|it| it.to_string_lossy().ends_with(".gcno"));
    let gcov =
        notes.fold(context.tool(vec![gcov(context)], "-t -a"), Program::and);
    // It leaves its counts beside its notes.
    let meter = Meter::Gcov(build.ok()?.program.writing(context.path()), gcov);
    Some(Counter::new(context, meter, 20_000_000, 8.0))
}

/// The one that goes with the compiler: `gcov-14` for `g++-14`.
fn gcov(context: &BuildContext) -> OsString {
    let compiler = Path::new(&context.toolchain.installation.name);
    let name = compiler.file_name().unwrap_or_default().to_string_lossy();
    match name.split_once("g++").or(name.split_once("gcc")) {
        Some((target, release)) if target != "clan" => {
            compiler.with_file_name(format!("{target}gcov{release}")).into()
        }
        _ => "gcov".into(),
    }
}
