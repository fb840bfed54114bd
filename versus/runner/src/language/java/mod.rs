//! Java.

mod instrumented;
mod unit;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use instrumented::{count, edit, trace};
use locale::say;
use unit::Unit;

use super::{Allowance, Language, named};
use crate::built::unaliased;
use crate::compilation::Compiled;
use crate::context::BuildContext;
use crate::errors::without_noise;
use crate::function::{Answer, NodeClass};
use crate::installation::{Installation, Locator};
use crate::limits::BUILD_LIMITS;
use crate::source::{Kind, Token};
use crate::supervisor::Program;
use crate::{Build, Built, Source, Syntax, Unavailable, Unbuilt};

pub static LANGUAGE: Language = Language {
    tools: || named(&["javac"]),
    package: "JDK (Temurin, default-jdk)",
    probe: "class A { public static void main(String[] a) {} }",
    locate,
    allowance: |_| ALLOWANCE,
    build,
    has_harness: true,
    count,
    trace,
    correct: |_, _| Ok(None),
    edit,
    parts,
};

pub const ALLOWANCE: Allowance =
    Allowance { seconds: (2, 1), megabytes: (2, 16), least_megabytes: 96 };

/// Classes of ours, each by its file and its text.
type Tools = &'static [(&'static str, &'static str)];

pub const WORKING: Tools = &[
    ("Worker.java", include_str!("Worker.java")),
    ("ClassFile.java", include_str!("ClassFile.java")),
    ("ConstantPool.java", include_str!("ConstantPool.java")),
    ("Loader.java", include_str!("Loader.java")),
];
const COMPILER: (&str, &str) = ("Compile.java", include_str!("Compile.java"));
const CALLING: Tools = &[
    ("Call.java", include_str!("Call.java")),
    ("Json.java", include_str!("Json.java")),
    ("Maker.java", include_str!("Maker.java")),
    ("Nodes.java", include_str!("Nodes.java")),
];

/// Classes that LeetCode has and a JDK has not, by the import that asks for them.
const SUPPLIED: [(&str, Tools); 2] = [
    ("import javafx.util.", &[("Pair.java", include_str!("Pair.java"))]),
    (
        "import versus_.nodes.",
        &[
            ("ListNode.java", include_str!("ListNode.java")),
            ("TreeNode.java", include_str!("TreeNode.java")),
        ],
    ),
];

/// What LeetCode imports.
const IMPORTS: &str = "import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*;";

/// The serial collector starts soonest, and the JVM's counters would be a file
/// left outside the folder.
const JVM: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// A worker loads the same classes thousands of times, so it neither verifies
/// them again nor waits for the slower compiler. Many are alive at once, so each
/// keeps little garbage.
const WORKER: &str = "-XX:+IgnoreUnrecognizedVMOptions \
    -XX:+UnlockDiagnosticVMOptions \
    -XX:-BytecodeVerificationRemote -XX:TieredStopAtLevel=1 -Xms48m -Xmn24m";

/// The first JDK that runs a source file, which warms its compiler too.
const SOURCE_LAUNCH_SINCE: u32 = 11;

/// The first JDK that takes a `main` outside any class.
const COMPACT_SINCE: u32 = 25;

/// The most files of a folder that are searched for a missing class.
const MOST_NEIGHBOURS: usize = 500;

/// The JDK that `javac` belongs to, since the `java` on the `PATH` may be another's.
pub fn locate(locator: &Locator) -> Result<Installation> {
    let settings = locator.ask(&[
        "-J-XshowSettings:properties",
        "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
        "-version",
    ])?;
    let keys =
        ["java.home", "java.runtime.version", "java.specification.version"];
    let is_wanted =
        |line: &&str| keys.iter().any(|key| line.trim().starts_with(key));
    let identity =
        Vec::from_iter(settings.lines().filter(is_wanted)).join("\n");
    let jdk = locator.as_found(identity);
    // Up to JDK 8, the home is a folder inside the JDK.
    let home = Path::new(jdk.setting("java.home =").unwrap_or(""));
    let tool = |home: &Path, name| home.join(format!("bin/{name}{EXE_SUFFIX}"));
    let Some(home) =
        home.ancestors().find(|home| tool(home, "javac").is_file())
    else {
        return Ok(Installation { runtime: "java".into(), ..jdk });
    };
    Ok(Installation {
        compiler: vec![tool(home, "javac").into()],
        runtime: tool(home, "java").into(),
        paths: vec![tool(home, "java")],
        variables: vec![("JAVA_HOME".into(), home.into())],
        ..jdk.clone()
    })
}

/// The source, whose `main` is the harness's if it is a function.
fn prepare(context: &BuildContext, text: &str) -> Unit {
    let mut unit = unit::prepare(text);
    if let Some(entry) = context.entry {
        // Programmers has the same class, and supplies no import.
        if entry.expects_imports() && entry.name != "solution" {
            unit.import(IMPORTS);
            if lacks_pair(context) {
                unit.import("import javafx.util.*;");
            }
        }
        let code = context.source.code();
        if NodeClass::ALL.iter().any(|class| class.is_lacking(&code)) {
            unit.import("import versus_.nodes.*;");
        }
        let class = unit.class(&entry.owners);
        let method = if entry.is_class() { "" } else { &entry.name };
        let answer = match entry.answer {
            Answer::Returned => String::new(),
            Answer::Changed(at) => format!("-Dversus.changed={at}"),
            Answer::Prefix(at) => {
                format!("-Dversus.changed={at} -Dversus.prefix=true")
            }
        };
        unit.main = Some(format!(
            "-Dversus.class={class} -Dversus.method={method} -Dversus.arity={} {answer} versus_.Call",
            entry.nodes.len()
        ));
    }
    unit
}

/// The files of ours that a prepared source imports.
fn supplied(text: &str) -> Vec<(String, String)> {
    let wanted = SUPPLIED.iter().filter(|(import, _)| text.contains(import));
    wanted.flat_map(|(_, tools)| owned(tools)).collect()
}

/// 1 for JDK 8, which calls itself 1.8.
fn release(context: &BuildContext) -> u32 {
    let jdk = &context.toolchain.installation;
    jdk.number("java.specification.version =").unwrap_or(0)
}

fn lacks_pair(context: &BuildContext) -> bool {
    context.source.code().iter().any(|token| token.text == "Pair")
        && context.parts.iter().all(|part| part.file_name() != "Pair.java")
}

fn build(context: &BuildContext) -> Result<Build> {
    let Unit { text, file, main, compact, mut aliases, .. } =
        prepare(context, &context.source.text);
    let too_old =
        Unbuilt::Unavailable(Unavailable::TooOld { needed: "JDK 25".into() });
    if compact && release(context) < COMPACT_SINCE {
        return Ok(Err(too_old));
    }
    let own_name =
        (format!("{file}:"), format!("{}:", context.source.file_name()));
    let with_own_name =
        |aliases: &[_]| [std::slice::from_ref(&own_name), aliases].concat();
    let mut files = vec![(file, text)];
    if context.is_kit() {
        files.extend(owned(WORKING));
        files.extend(
            owned(&[COMPILER])
                .into_iter()
                .filter(|_| release(context) < SOURCE_LAUNCH_SINCE),
        );
        context.write(COMPILER.0, COMPILER.1)?;
    }
    files.extend(supplied(&files[0].1));
    if let Err(complaint) = compile(context, &files)? {
        // Only now: a `Queue.java` beside it would hide the library's class.
        for part in context.parts {
            let neighbour = unit::prepare(&part.text);
            files.push((neighbour.file, neighbour.text));
            aliases.extend(neighbour.aliases);
        }
        files
            .iter_mut()
            .for_each(|(_, text)| *text = unit::renamed(text, &aliases));
        // With no neighbour, this shows that the first was no mishap.
        if compile(context, &files)?.is_err() {
            let complaint = match context.is_kit() {
                true => complaint,
                false => unaliased(
                    without_noise(&complaint),
                    &with_own_name(&aliases),
                ),
            };
            return Ok(Err(Unbuilt::Refused(complaint)));
        }
    }
    let Some(main) = main else {
        return Ok(Err(Unbuilt::Refused(say!(
            "no class has a main method",
            "main 메서드가 있는 클래스가 없습니다"
        ))));
    };

    let (kit, home) = (context.kit(), context.home());
    let mut path = vec![&*home];
    if context.entry.is_some() {
        ensure!(
            has_tools(context, CALLING)?,
            "javac cannot build the caller of functions"
        );
        path.push(&kit);
    }
    let built =
        built(context, &path, &main).with_worker(worker(context, &[], &main));
    Ok(Ok(Built { aliases: with_own_name(&aliases), ..built }))
}

/// The JVM keeps a third of its heap for new objects, so a large array may not
/// fit although there is memory for it. Then it is run again with less kept.
pub fn built(context: &BuildContext, class_path: &[&str], main: &str) -> Built {
    let heap = (context.limits.memory_bytes >> 20) + 32;
    let low_memory_retry = format!("-Xms16m -Xmn8m -Xmx{heap}m {main}");
    Built {
        warms_up: true,
        low_memory_retry: Some(java(context, class_path, &low_memory_retry)),
        ..context.built(java(context, class_path, main))
    }
}

/// `main` is a class, after any properties that it needs.
fn java(context: &BuildContext, class_path: &[&str], main: &str) -> Program {
    // A worker starts with a heap of this size.
    let heap = (context.limits.memory_bytes >> 20).max(48);
    let home = context.home();
    let flags = "-Xss64m -DONLINE_JUDGE=1 -DBOJ=1";
    let path = class_path.join(if cfg!(windows) { ";" } else { ":" });
    in_unicode(context.program(
        &context.toolchain.installation.runtime,
        &format!(
            "{JVM} {flags} -Dversus.home={home} -Xmx{heap}m -cp {path} {main}"
        ),
    ))
}

/// A worker can stand in for `System.in`, but not for what is behind it. Nor can
/// it undo a change to the JVM itself, or end as the JVM does.
fn can_stay_warm(context: &BuildContext) -> bool {
    const LASTING: [&str; 4] =
        ["FileDescriptor", "addShutdownHook", "setDaemon", "setDefault"];
    let mut files = std::iter::once(context.source).chain(context.parts);
    files.all(|file| {
        file.code().iter().all(|token| !LASTING.contains(&token.text))
    })
}

pub fn worker(
    context: &BuildContext,
    libraries: &[&str],
    main: &str,
) -> Option<Program> {
    let (properties, class) = main.rsplit_once(' ').unwrap_or(("", main));
    let kit = context.kit();
    let path = [&[&*kit], libraries].concat();
    can_stay_warm(context).then(|| {
        java(
            context,
            &path,
            &format!("{WORKER} {properties} versus_.Worker {class}"),
        )
    })
}

fn owned(tools: Tools) -> Vec<(String, String)> {
    tools.iter().map(|&(file, text)| (file.into(), text.into())).collect()
}

/// Whether these are in the kit. They are built on first use.
pub fn has_tools(context: &BuildContext, tools: Tools) -> Result<bool> {
    context.in_kit(tools[0].0, |kit| Ok(compile(kit, &owned(tools))?.is_ok()))
}

/// In the plain C locale, the JVM cannot find its own folder under a name in
/// Hangul; and in some others it prints a decimal comma.
fn in_unicode(program: Program) -> Program {
    program.with("LC_ALL", "C.UTF-8")
}

/// Compiles files, given by name and text, into the context's folder.
fn compile(
    context: &BuildContext,
    files: &[(String, String)],
) -> Result<Compiled> {
    let mut names = Vec::new();
    for (at, (file, text)) in files.iter().enumerate() {
        names.push(if at == 0 { file.clone() } else { format!("{at}/{file}") });
        context.write(&names[at], text)?;
    }
    context.cached("javac", || javac(context, &names))
}

fn javac(context: &BuildContext, names: &[String]) -> Result<Compiled> {
    let (flags, folder) =
        ("-encoding UTF-8 -nowarn -proc:none", context.folder.as_sibling());
    let paths = names.iter().map(|name| format!("{folder}/{name}"));
    // Only `javac` itself may refuse a file.
    let is_warm = context.source.syntax == Some(Syntax::Java)
        && (!context.is_kit() || release(context) >= SOURCE_LAUNCH_SINCE);
    if is_warm
        && warm(
            context,
            &format!("javac {flags} -cp {folder} -d {folder}"),
            paths,
        )?
        .is_some()
    {
        return Ok(Ok(()));
    }
    let jvm = JVM.replace(" -", " -J-");
    let flags = format!(
        "-J{jvm} -J-XX:TieredStopAtLevel=1 {flags} -cp . -d . {}",
        names.join(" ")
    );
    let java = Path::new(&context.toolchain.installation.runtime);
    let javac = java.with_file_name(format!("javac{EXE_SUFFIX}"));
    let javac = in_unicode(context.tool(vec![javac.into()], &flags));
    Ok(context.attempt(&javac)?.map(drop))
}

/// Has `Compile.java` run a tool on files. The result is its reply, if it worked.
fn warm(
    context: &BuildContext,
    tool: &str,
    files: impl Iterator<Item = String>,
) -> Result<Option<String>> {
    let kit = BuildContext {
        folder: &context.toolchain.kit,
        limits: BUILD_LIMITS,
        ..*context
    };
    let main = match release(context) >= SOURCE_LAUNCH_SINCE {
        true => "Compile.java",
        false => "versus_.Compile",
    };
    let program = java(&kit, &["."], &format!("{WORKER} {main}"));
    // It builds in every folder, and runs none of the members' code.
    let program = Program { folder: Some(kit.path().into()), ..program }
        .writing(kit.folder.pool.root());
    let words = tool.split(' ').map(String::from).chain(files);
    context.ask(&program, Vec::from_iter(words).join("\n"))
}

/// The source's companions, and theirs.
fn parts(source: &Source) -> Vec<Source> {
    let Some(folder) = source.folder() else { return Vec::new() };
    let own = folder.join(source.file_name());
    let mut paths = companions(&source.code(), &folder);
    let (mut parts, mut at) = (Vec::new(), 0);
    while let Some(path) = paths.get(at) {
        if let Ok(part) = Source::read(path) {
            let mut more = companions(&part.code(), &folder);
            more.retain(|path| !paths.contains(path) && *path != own);
            paths.extend(more);
            parts.push(part);
        }
        at += 1;
    }
    parts
}

/// The files of the same package that declare a class which this code names
/// and does not declare.
fn companions(code: &[Token], folder: &Path) -> Vec<PathBuf> {
    let package = unit::declarations(code).0;
    let is_declaration =
        |word| matches!(word, "class" | "interface" | "enum" | "record");
    let declared = code.windows(2).filter(|it| is_declaration(it[0].text));
    let mut found: Vec<String> = declared.map(|it| it[1].text.into()).collect();

    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| Syntax::of(path) == Some(Syntax::Java));
    paths.sort();
    paths.truncate(MOST_NEIGHBOURS);
    paths.retain(|path| {
        let Ok(other) = Source::read(path) else { return false };
        let (other_package, classes) = unit::declarations(&other.code());
        let is_named = |name: &&str| {
            code.iter().any(|it| it.kind == Kind::Word && it.text == *name)
        };
        let is_wanted = other_package == package
            && classes.iter().any(is_named)
            && classes.iter().all(|name| found.iter().all(|it| it != name));
        if is_wanted {
            found.extend(classes.into_iter().map(String::from));
        }
        is_wanted
    });
    paths
}
