//! Python.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Allowance, Language, Signs};
use crate::source::{Kind, Token};
use crate::toolchain::Site;
use crate::{Build, Built, Counter, Unbuilt, os};

pub static LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py"],
    keywords: "and as assert class def del elif except False finally from \
        global import in is lambda None nonlocal not or pass raise True try \
        with yield",
    tools: os::PYTHONS,
    package: "Python 3",
    probe: "import sys; print(sys.executable)",
    probe_prints_path: true,
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 32) },
    build,
    count,
    uses: [
        "input (, stdin . readline, stdin . read, stdin . buffer",
        "print (, stdout . write",
        "deque (, heappush (, set (, dict (, defaultdict (, Counter (, PriorityQueue (",
        "sort (, sorted (",
    ],
    companions,
    program_signs: "print stdout",
    redirects: &["open ("],
    flushes: &["flush = True", ". flush ("],
    signs: Signs {
        out_of_memory: &["MemoryError"],
        out_of_stack: &["RecursionError"],
        out_of_bounds: &["IndexError"],
        ..Signs::NONE
    },
};

/// The member's folder comes last on the path, so that a `queue.py` there does
/// not hide the library's.
const SITE: &str =
    "import os, sys\nsys.path.append(os.environ['VERSUS_BESIDE'])\n";

fn build(site: &Site) -> Result<Build> {
    // The copy is in UTF-8, whatever its first two lines may declare.
    let lines = site.source.text.split('\n').enumerate().map(|(at, line)| {
        let declares = at < 2
            && line.trim_start().starts_with('#')
            && line.contains("coding");
        if declares { "" } else { line }
    });
    site.write("main.py", &lines.collect::<Vec<_>>().join("\n"))?;
    site.write("versus_sieve.py", include_str!("sieve.py"))?;
    let beside =
        site.source.folder().filter(|_| !site.source.companions().is_empty());
    if beside.is_some() {
        site.write("sitecustomize.py", SITE)?;
    }
    let python = |arguments: &str| {
        let python = site.compiler(&format!("-X utf8 -B {arguments}"));
        match &beside {
            Some(folder) => {
                python.with("PYTHONPATH", ".").with("VERSUS_BESIDE", folder)
            }
            None => python,
        }
    };
    if !site.is_kit()
        && let Err(complaint) =
            site.attempt(&python("-m py_compile main.py"))?
    {
        return Ok(Err(Unbuilt::Refused(complaint)));
    }
    let sieve = Some(python("versus_sieve.py"));
    Ok(Ok(Built { sieve, ..Built::plain(python("main.py")) }))
}

fn count(site: &Site) -> Result<Option<Counter>> {
    let Ok(Built { program, .. }) = build(site)? else { return Ok(None) };
    site.write("versus_meter.py", include_str!("meter.py"))?;
    // The order of a set of strings would differ from run to run.
    let mut program = program.with("PYTHONHASHSEED", "0");
    program.words.pop();
    Ok(Some(Counter {
        built: Built::plain(program.and("versus_meter.py")),
        gcov: None,
        memory_bytes: site.limits.memory_bytes,
        budget: 8_000_000,
        library_speed: 10,
    }))
}

fn companions(code: &[Token], folder: &Path) -> Vec<PathBuf> {
    let lines = code.chunk_by(|a, b| a.line == b.line);
    let imports =
        lines.filter(|line| line.iter().any(|it| it.text == "import"));
    let names = imports.flatten().filter(|token| token.kind == Kind::Word);
    let files = names.flat_map(|name| {
        ["{}.py", "{}/__init__.py"].map(|form| form.replace("{}", name.text))
    });
    files.map(|file| folder.join(file)).collect()
}
