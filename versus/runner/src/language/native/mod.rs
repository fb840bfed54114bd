//! What the languages that compile to a binary have in common.

mod correct;
mod schema;
mod trace;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
pub use correct::correct;
pub use schema::edit;
pub use trace::trace;

use crate::context::BuildContext;
use crate::counter::Meter;
use crate::errors::without_noise;
use crate::source::{Token, starts_with};
use crate::supervisor::Program;
use crate::{Build, Built, Counter, Syntax, Unbuilt, os};

/// Tries each of `dialects` until `compiler` accepts `files` in one. The source
/// is written as `main`, with its extension.
pub fn build(
    context: &BuildContext,
    files: &str,
    dialects: &[&'static str],
    compiler: impl Fn(&str) -> Program,
) -> Result<Build> {
    let binary = format!("main{EXE_SUFFIX}");
    write_source(context, &context.source.text)?;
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
                let built = context
                    .built(context.program(context.path().join(binary), ""));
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

fn write_source(context: &BuildContext, text: &str) -> Result<()> {
    let extension = context.source.syntax.map_or("", Syntax::extension);
    context.write(&format!("main.{extension}"), text)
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
        let files = format!("{} {}", self.file, self.harness);
        build(context, &files, &self.dialects(context), |flags| {
            self.compiler(context, &format!("{flags} -w {more}"))
        })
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
        context.original.map_or(self.dialects.into(), |built| {
            vec![built.fallback.unwrap_or(self.dialects[0])]
        })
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
    let compiler = context.compiler(&format!(
        "{level} {flags} -DONLINE_JUDGE -DBOJ -lm {linker}"
    ));
    let compiler = os::compilers_temporary(context.path())
        .into_iter()
        .fold(compiler, |it, folder| it.with("TMP", folder));
    let searched = [
        ("-iquote", context.source.folder()),
        ("-I", context.source.headers.clone()),
    ];
    searched.into_iter().fold(compiler, |compiler, (flag, folder)| match folder
    {
        Some(folder) => compiler.and(flag).and(folder),
        None => compiler,
    })
}

/// Unoptimised, so that each line and each of the library's stays itself.
const COUNTING: &str = "-O0 -fno-builtin --coverage -DVERSUS_COUNT";

fn counter(context: &BuildContext, build: Build) -> Option<Counter> {
    let files =
        fs::read_dir(context.path()).ok()?.flatten().map(|it| it.file_name());
    let notes = files.filter(|it| it.to_string_lossy().ends_with(".gcno"));
    let gcov = notes.fold(context.program("gcov", "-t -a"), Program::and);
    let meter = Meter::Gcov(build.ok()?.program, gcov);
    Some(Counter::new(context, meter, 20_000_000, 8.0))
}

pub fn included(code: &[Token], folder: &Path) -> Vec<PathBuf> {
    let lines = code.windows(3).filter(|it| starts_with(it, "# include"));
    lines.map(|it| folder.join(it[2].text.trim_matches('"'))).collect()
}
