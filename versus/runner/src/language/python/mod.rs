//! Python.

mod releases;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Allowance, Language, named};
use crate::context::BuildContext;
use crate::counter::Meter;
use crate::function::Entry;
use crate::function::script::without_trials;
use crate::installation::{Installation, Locator};
use crate::source::{Edit, named_parts};
use crate::supervisor::Program;
use crate::trace::{Edited, Tracer};
use crate::{Build, Built, Counter, Source, Unavailable, Unbuilt, errors, os};

pub static LANGUAGE: Language = Language {
    tools: || named(os::PYTHONS),
    package: "Python 3",
    probe: "",
    locate,
    allowance: |python| Allowance {
        seconds: (3, 2),
        megabytes: (2, if is_pypy(python) { 128 } else { 32 }),
        least_megabytes: 0,
    },
    build,
    has_harness: true,
    count,
    trace,
    correct: |_, _| Ok(None),
    edit,
    parts: named_parts,
};

/// Prints what it is, and where. Its libraries may be in a virtual environment's
/// base, or among the user's own.
const LOCATOR: &str = "import os, site, sys
print('implementation', sys.implementation.name)
print('release', sys.version_info.minor)
print('version', sys.version)
print('program', sys.executable)
print('library', os.__file__)
if site.ENABLE_USER_SITE: print('user', site.USER_BASE)";

/// The member's folder comes last on the path, so that a `queue.py` there does
/// not hide the library's.
const BESIDE: &str =
    "import os, sys\nsys.path.append(os.environ['VERSUS_BESIDE'])\n";

/// What LeetCode sets up, in its order. `pow` stays the built-in one.
const IMPORTS: &str = "import builtins, sys
own = dict(vars(builtins))
modules = 'string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json typing'.split()
for name in modules:
    module = __import__(name)
    for word in getattr(module, '__all__', dir(module)):
        if word[0] != '_' and word not in own and not (name == 'typing' and hasattr(builtins, word)):
            setattr(builtins, word, getattr(module, word))
for name in modules:
    setattr(builtins, name, __import__(name))
sys.setrecursionlimit(550000)
";

/// Libraries that some judges have, and Python itself has not.
const LIBRARIES: [&str; 8] = [
    "sortedcontainers",
    "numpy",
    "scipy",
    "sympy",
    "networkx",
    "numba",
    "more_itertools",
    "atcoder",
];

/// LeetCode imports this too. It is slow to load, so only code that names a
/// class of it gets it.
const SORTED: &str = "import builtins, sortedcontainers
vars(builtins).update((word, getattr(sortedcontainers, word)) for word in sortedcontainers.__all__)
";

fn locate(locator: &Locator) -> Result<Installation> {
    let identity = locator.ask(&["-X", "utf8", "-c", LOCATOR])?;
    let mut python = locator.resolved(identity, |python| {
        python.setting("program ").map(PathBuf::from)
    });
    python.paths.extend(python.setting("library ").map(PathBuf::from));
    if let Some(user) = python.setting("user ").map(PathBuf::from) {
        python.paths.push(user.join("lib"));
        python.variables.push(("PYTHONUSERBASE".into(), user.into()));
    }
    // Newer releases refuse to read or print a number of over 4,300 digits.
    python.variables.push(("PYTHONINTMAXSTRDIGITS".into(), "0".into()));
    Ok(python)
}

pub fn is_pypy(python: &Installation) -> bool {
    python.setting("implementation ") == Some("pypy")
}

fn wants_sorted(context: &BuildContext) -> bool {
    let code = context.source.code();
    let is_wanted = |name: &&str| {
        let first = code.iter().position(|token| token.text == *name);
        first.is_some_and(|at| at == 0 || code[at - 1].text != "class")
    };
    context.entry.is_some_and(Entry::expects_imports)
        && ["SortedList", "SortedDict", "SortedSet"].iter().any(is_wanted)
}

/// A library that it imports, and which is not installed here.
fn missing_library(context: &BuildContext) -> Result<Option<&'static str>> {
    let code = context.source.code();
    let is_own = |name: &str| {
        context.parts.iter().flat_map(|part| &part.path).any(|path| {
            path.iter().any(|part| {
                Path::new(part).file_stem().is_some_and(|stem| stem == name)
            })
        })
    };
    let lines = code.chunk_by(|a, b| a.line == b.line);
    let imports =
        lines.filter(|line| matches!(line[0].text, "import" | "from"));
    let mut named = Vec::from_iter(imports.flatten().map(|token| token.text));
    named.extend(wants_sorted(context).then_some(LIBRARIES[0]));
    for library in LIBRARIES
        .into_iter()
        .filter(|name| named.contains(name) && !is_own(name))
    {
        let import = context.compiler("-c").and(format!("import {library}"));
        if context.attempt(&import)?.is_err() {
            return Ok(Some(library));
        }
    }
    Ok(None)
}

/// What is run for a source.
fn script(entry: Option<&Entry>, source: &Source) -> String {
    let text = match entry {
        Some(entry) => {
            let owner = entry.owners.join(".");
            let target = match &*owner {
                "" => entry.name.clone(),
                _ if entry.is_class() => owner,
                _ => format!("{owner}().{}", entry.name),
            };
            let call = format!(
                "\n__import__('versus_call').serve(lambda: {target}, '{}')\n",
                entry.plan()
            );
            without_trials(source, entry) + &call
        }
        None => source.text.clone(),
    };
    // The copy is in UTF-8, whatever its first two lines may declare.
    let lines = text.split('\n').enumerate().map(|(at, line)| {
        let declares = at < 2
            && line.trim_start().starts_with('#')
            && line.contains("coding");
        if declares { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn build(context: &BuildContext) -> Result<Build> {
    if let Some(library) = missing_library(context)? {
        return Ok(Err(Unavailable::NoLibrary { library }.into()));
    }
    context.write("main.py", &script(context.entry, context.source))?;
    context.write("versus_call.py", include_str!("call.py"))?;
    context.write("versus_nodes.py", include_str!("versus_nodes.py"))?;
    context.write("versus_worker.py", include_str!("versus_worker.py"))?;
    let beside = context.copy_parts(|part| script(None, part))?;
    let customs = [
        (!context.parts.is_empty()).then_some(BESIDE),
        context.entry.filter(|it| it.expects_imports()).map(|_| IMPORTS),
        wants_sorted(context).then_some(SORTED),
        context.entry.map(|_| "__import__('versus_nodes').install()\n"),
    ];
    let customs: String = customs.into_iter().flatten().collect();
    let mut python = context.interpreter("-X utf8 -B");
    if !customs.is_empty() {
        context.write("sitecustomize.py", &customs)?;
        python = python
            .with("PYTHONPATH", context.path())
            .with("VERSUS_BESIDE", context.path().join(beside));
    }
    if !context.is_kit()
        && let Err(complaint) = context
            .attempt(&context.compiler("-X utf8 -B -m py_compile main.py"))?
    {
        return Ok(Err(refusal(context, complaint)));
    }
    let worker =
        Some(python.clone().and(context.path().join("versus_worker.py")));
    let main = python.and(context.path().join("main.py"));
    Ok(Ok(context.built(main).with_worker(worker)))
}

/// Syntax that a newer Python takes is no compile error.
fn refusal(context: &BuildContext, complaint: String) -> Unbuilt {
    let local = context.toolchain.installation.number("release ");
    let needed = errors::own_line(&complaint)
        .and_then(|line| releases::needed(context.source, line, &complaint));
    match needed.filter(|_| needed > local) {
        Some(release) => {
            Unavailable::TooOld { needed: format!("Python 3.{release}") }.into()
        }
        None => Unbuilt::Refused(complaint),
    }
}

fn count(context: &BuildContext) -> Result<Option<Counter>> {
    Ok(instrumented(context)?.map(|python| {
        let meter =
            Meter::Worker(python.and(context.path().join("versus_meter.py")));
        Counter::new(context, meter, 600_000, 0.15)
    }))
}

fn trace(context: &BuildContext) -> Result<Option<Tracer>> {
    let Some(python) = instrumented(context)? else { return Ok(None) };
    context.write("versus_trace.py", include_str!("versus_trace.py"))?;
    let program = python.and(context.path().join("versus_trace.py"));
    let has_sites = context
        .attempt(&context.compiler("-X utf8 -B versus_trace.py sites"))?
        .is_ok();
    has_sites.then(|| Tracer::new(context, program, 2_500_000)).transpose()
}

/// The tracer compiles each edit's file when it is first asked for.
fn edit(context: &BuildContext, edits: &[&Edit]) -> Result<Option<Edited>> {
    for (at, edit) in edits.iter().enumerate() {
        let source = context.source.with_text(edit.apply(&context.source.text));
        context.write(&format!("edit{at}"), &script(context.entry, &source))?;
    }
    Ok(trace(context)?
        .map(|tracer| Edited::new(tracer, vec![Some(true); edits.len()])))
}

/// The interpreter, in a folder with the source and the meter.
fn instrumented(context: &BuildContext) -> Result<Option<Program>> {
    let Ok(Built { program, .. }) = build(context)? else { return Ok(None) };
    context.write("versus_meter.py", include_str!("versus_meter.py"))?;
    context.write("versus_library.py", include_str!("versus_library.py"))?;
    context.write("versus_space.py", include_str!("versus_space.py"))?;
    // The order of a set of strings would differ from run to run.
    let mut program = program.with("PYTHONHASHSEED", "0");
    program.words.pop();
    Ok(Some(program))
}
