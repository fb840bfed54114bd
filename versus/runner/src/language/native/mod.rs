//! What the languages that compile to a binary have in common.

mod correct;
mod locate;
mod portable;
mod precompiled;
mod schema;
mod statics;
mod trace;

use std::env::consts::EXE_SUFFIX;
use std::fs;

use anyhow::{Result, ensure};
pub use correct::correct;
pub use locate::{locate, tools};
pub use schema::edit;
pub use trace::trace;

use crate::compilation::Compiled;
use crate::context::BuildContext;
use crate::counter::Meter;
use crate::errors::without_noise;
use crate::function::Entry;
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
        // A binary that counts holds the path of the folder that it was built in.
        let compiled = match compiler.words.contains(&"--coverage".into()) {
            true => context.attempt(&compiler)?.map(drop),
            false => compile(context, &compiler)?,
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

fn compile(context: &BuildContext, compiler: &Program) -> Result<Compiled> {
    context.compile_as(compiler, || precompiled::hastened(context, compiler))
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
    /// The file that has the member's code in it.
    pub file: &'static str,
    /// Our code that calls a function: to run it, and to count its work.
    pub harness: Option<[Object; 2]>,
    pub dialects: &'static [&'static str],
    pub flags: String,
}

/// Code of ours that is compiled once, into the kit: each file by its name and
/// its text. The first includes the others.
pub type Object = &'static [(&'static str, &'static str)];

const WORKER: Object = &[("worker.c", include_str!("worker.c"))];
const TRACER: Object = &[
    ("trace.c", include_str!("trace.c")),
    ("space.c", include_str!("space.c")),
    WORKER[0],
];

/// What a program is linked with.
#[derive(Clone, Copy)]
enum Runtime {
    None,
    /// gcov's, which a harness must tell when the call begins and ends.
    Counter,
    Worker,
    Tracer,
}

fn as_worker(program: Program) -> Program {
    program.with("VERSUS_WORKER", "1")
}

impl Recipe {
    /// The objects to link, for a command line.
    fn objects(
        &self,
        context: &BuildContext,
        runtime: Runtime,
    ) -> Result<String> {
        let harness = self.harness.map(|[plain, counting]| {
            if matches!(runtime, Runtime::Counter) { counting } else { plain }
        });
        let runtime = match runtime {
            Runtime::None | Runtime::Counter => None,
            Runtime::Worker => Some(WORKER),
            Runtime::Tracer => Some(TRACER),
        };
        let mut paths = Vec::new();
        for files in harness.into_iter().chain(runtime) {
            let file = files[0].0;
            let is_built = context.in_kit(file, |kit| {
                files
                    .iter()
                    .try_for_each(|(name, text)| kit.write(name, text))?;
                let language =
                    if file.ends_with(".c") { "-x c" } else { "-std=gnu++17" };
                let flags = format!("-O2 -w {language} -c {file} -o {file}.o");
                Ok(kit
                    .compile(&with_temporary(kit, kit.compiler(&flags)))?
                    .is_ok())
            })?;
            ensure!(
                is_built,
                "{} cannot build {file}",
                context.toolchain.installation.name
            );
            paths.push(format!("{}/{file}.o", context.kit()));
        }
        Ok(paths.join(" "))
    }

    pub fn build(&self, context: &BuildContext) -> Result<Build> {
        // Windows cannot fork.
        if cfg!(windows) || context.is_kit() {
            return self.linked(context, Runtime::None, "");
        }
        Ok(self.linked(context, Runtime::Worker, "")?.map(|built| {
            let worker = as_worker(built.program.clone());
            built.with_worker(Some(worker))
        }))
    }

    fn linked(
        &self,
        context: &BuildContext,
        runtime: Runtime,
        more: &str,
    ) -> Result<Build> {
        let compiler = &context.toolchain.installation;
        let obstacle = portable::obstacle(context.source, compiler);
        if let Some(why) = obstacle.filter(|_| context.is_timed) {
            return Ok(Err(why.into()));
        }
        write_source(context, &context.source.text)?;
        let files =
            format!("{} {}", self.file, self.objects(context, runtime)?);
        let build = build(context, &files, &self.dialects(context), |flags| {
            self.compiler(context, &format!("{flags} -w {more}"))
        })?;
        Ok(build.map_err(|why| match why {
            Unbuilt::Refused(said)
                if portable::is_in_doubt(&said, compiler) =>
            {
                Unavailable::OtherCompiler { said }.into()
            }
            // GCC owns up to what it lacks, and LeetCode has Clang.
            Unbuilt::Refused(said)
                if said.contains("sorry, unimplemented")
                    && context.entry.is_some_and(Entry::expects_imports) =>
            {
                Unavailable::NeedsClang { said }.into()
            }
            why => why,
        }))
    }

    pub fn counter(&self, context: &BuildContext) -> Result<Option<Counter>> {
        context.write("versus_memory.c", include_str!("memory.c"))?;
        let linked = if cfg!(target_os = "linux") { "-ldl" } else { "" };
        Ok(counter(
            context,
            self.linked(
                context,
                Runtime::Counter,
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
    let level = if context.is_timed { "-O2" } else { "-Og -fwhole-program" };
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
    let own_folder = layout(context.source, context.parts).0;
    with_temporary(context, compiler).and("-iquote").and(own_folder)
}

fn with_temporary(context: &BuildContext, compiler: Program) -> Program {
    let folder = os::compilers_temporary(context.path()).into_iter();
    folder.fold(compiler, |compiler, folder| compiler.with("TMP", folder))
}

/// Unoptimised, so that each line and each of the library's stays itself.
const COUNTING: &str = "-O0 -fno-builtin --coverage";

fn counter(context: &BuildContext, build: Build) -> Option<Counter> {
    let files =
        fs::read_dir(context.path()).ok()?.flatten().map(|it| it.file_name());
    let notes = files.filter(|it| it.to_string_lossy().ends_with(".gcno"));
    let gcov = notes.fold(
        context
            .tool(vec![locate::gcov(&context.toolchain.installation)], "-t -a"),
        Program::and,
    );
    // It leaves its counts beside its notes.
    let meter = Meter::Gcov(build.ok()?.program.writing(context.path()), gcov);
    Some(Counter::new(context, meter, 20_000_000, 8.0))
}
