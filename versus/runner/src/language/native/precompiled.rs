//! Precompiles a large header, once enough sources have begun with it.
//!
//! To read `bits/stdc++.h` or `testlib.h` takes GCC most of a small program's
//! build. A precompiled header that does not fit is passed over by GCC itself.

use std::sync::Arc;

use anyhow::Result;

use super::portable;
use crate::cache::key;
use crate::context::BuildContext;
use crate::function::Entry;
use crate::pool::Folder;
use crate::source::starts_with;
use crate::supervisor::Program;
use crate::{MEGABYTE, os};

/// To make one costs about as much as it saves on so many builds.
const BUILDS_WITHOUT: usize = 5;

/// Each takes some 100 MB, which must not be what fills the disk.
const LEAST_ROOM: u64 = 2048 * MEGABYTE;

/// How each flag begins that a precompiled header must have been made with.
const BINDING_FLAGS: [&str; 6] = ["-std=", "-O", "-f", "-g", "-D", "-U"];

/// The same command, with a precompiled header if one is due.
pub fn hastened(context: &BuildContext, compiler: &Program) -> Result<Program> {
    let mut compiler = compiler.clone();
    if let Some(folder) = header_for(context, &compiler)? {
        let place = context.toolchain.installation.compiler.len();
        let header = format!("{}/all.hpp", folder.as_sibling());
        compiler.words.splice(place..place, ["-include".into(), header.into()]);
        compiler = compiler.reading(folder.path());
    }
    Ok(compiler)
}

fn header_for(
    context: &BuildContext,
    compiler: &Program,
) -> Result<Option<Arc<Folder>>> {
    let words =
        Vec::from_iter(compiler.words.iter().flat_map(|word| word.to_str()));
    let Some(text) = header_text(context, &words) else { return Ok(None) };
    let is_binding =
        |word: &&str| BINDING_FLAGS.iter().any(|flag| word.starts_with(flag));
    let flags =
        Vec::from_iter(words.iter().copied().filter(is_binding)).join(" ");
    let headers =
        || context.toolchain.headers.lock().expect("no builder panics");
    let name = key((&text, &flags));
    let (builds, made) = {
        let mut headers = headers();
        let entry = headers.entry(name).or_default();
        entry.0 += 1;
        entry.clone()
    };
    // One thread makes it, and meanwhile the others do without.
    if builds != BUILDS_WITHOUT + 1
        || os::free_bytes(context.path())? < LEAST_ROOM
    {
        return Ok(made);
    }
    let folder = &context.folder.pool.new_folder()?;
    let own = BuildContext { folder, ..*context };
    own.write("all.hpp", &text)?;
    let precompile = own.compiler(&format!("{flags} -w -x c++-header all.hpp"));
    let made = own.attempt(&precompile)?.is_ok().then(|| folder.clone());
    headers().entry(name).or_default().1.clone_from(&made);
    Ok(made)
}

/// What the compiler reads before the source's second line, if that is much.
fn header_text(context: &BuildContext, words: &[&str]) -> Option<String> {
    let is_gcc = !portable::is_clang(&context.toolchain.installation);
    let read =
        |file: &str| std::fs::read_to_string(context.path().join(file)).ok();
    let code = context.source.code();
    let is_supplied = words.contains(&"versus_call.cpp")
        && context.entry.is_some_and(Entry::expects_imports);
    let header = if !is_gcc
        || cfg!(windows)
        || !is_supplied && !words.contains(&"main.cpp")
    {
        return None;
    } else if is_supplied
        || starts_with(&code, "# include < bits / stdc + + . h >")
    {
        "#include <bits/stdc++.h>".into()
    } else if starts_with(&code, "# include \"testlib.h\"") {
        read("include/testlib.h")?
    } else {
        return None;
    };
    let forced = words.windows(2).filter(|pair| pair[0] == "-include");
    let forced: Option<String> = forced.map(|pair| read(pair[1])).collect();
    Some(forced? + &header)
}
