//! Python.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Allowance, Language, Signs};
use crate::function::script::without_trials;
use crate::source::{Kind, Token};
use crate::supervisor::Program;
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
    probe: "import sys; print(sys.implementation.name); print(sys.executable)",
    probe_prints_path: true,
    allowance: |identity| {
        let is_pypy = identity.lines().any(|line| line == "pypy");
        Allowance {
            seconds: (3, 2),
            megabytes: (2, if is_pypy { 128 } else { 32 }),
        }
    },
    build,
    has_harness: true,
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
const BESIDE: &str =
    "import os, sys\nsys.path.append(os.environ['VERSUS_BESIDE'])\n";

/// What LeetCode imports. No built-in name is hidden.
const IMPORTS: &str = "import builtins
for name in 'string re collections heapq bisect copy math random itertools functools operator sys json typing'.split():
    module = vars(builtins)[name] = __import__(name)
    for word in getattr(module, '__all__', dir(module)):
        if word[0] != '_' and word not in ('random', 'copy'):
            vars(builtins).setdefault(word, getattr(module, word))
";

fn build(site: &Site) -> Result<Build> {
    let text = match site.entry {
        Some(entry) => {
            site.write("versus_call.py", include_str!("call.py"))?;
            let owner = entry.owners.join(".")
                + if entry.owners.is_empty() { "" } else { "()." };
            let call = format!(
                "\n__import__('versus_call').serve({owner}{})\n",
                entry.name
            );
            without_trials(site.source, entry) + &call
        }
        None => site.source.text.clone(),
    };
    // The copy is in UTF-8, whatever its first two lines may declare.
    let lines = text.split('\n').enumerate().map(|(at, line)| {
        let declares = at < 2
            && line.trim_start().starts_with('#')
            && line.contains("coding");
        if declares { "" } else { line }
    });
    site.write("main.py", &lines.collect::<Vec<_>>().join("\n"))?;
    site.write("versus_sieve.py", include_str!("sieve.py"))?;
    let beside =
        site.source.folder().filter(|_| !site.source.companions().is_empty());
    let customs = [
        beside.as_ref().map(|_| BESIDE),
        site.entry.filter(|it| it.expects_imports()).map(|_| IMPORTS),
    ];
    let customs: String = customs.into_iter().flatten().collect();
    let mut variables =
        Vec::from_iter(beside.map(|it| ("VERSUS_BESIDE".into(), it.into())));
    if !customs.is_empty() {
        site.write("sitecustomize.py", &customs)?;
        variables.push(("PYTHONPATH".into(), ".".into()));
    }
    let python = |arguments: &str| Program {
        variables: variables.clone(),
        ..site.compiler(&format!("-X utf8 -B {arguments}"))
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
    let built = Built::plain(program.and("versus_meter.py"));
    Ok(Some(Counter {
        library_speed: 10,
        ..Counter::new(site, built, 8_000_000)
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
