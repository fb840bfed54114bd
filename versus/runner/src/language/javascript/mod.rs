//! JavaScript, on Node.

pub mod typescript;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Allowance, Language, named};
use crate::built::unaliased;
use crate::context::BuildContext;
use crate::counter::Meter;
use crate::errors::without_noise;
use crate::function::NodeClass;
use crate::function::script::without_trials;
use crate::installation::{Installation, Locator};
use crate::source::{Kind, named_parts, starts_with, tokens};
use crate::supervisor::Program;
use crate::{Build, Built, Counter, Syntax, Unavailable, Unbuilt, os};

pub static LANGUAGE: Language = Language {
    tools: || named(&["node"]),
    package: "Node.js",
    probe: "",
    locate,
    allowance: |_| Allowance {
        seconds: (3, 2),
        megabytes: (2, 0),
        least_megabytes: 96,
    },
    build: |context| build(context, &text(context)),
    has_harness: true,
    count,
    trace: |_| Ok(None),
    correct: |_, _| Ok(None),
    edit: |_, _| Ok(None),
    parts: named_parts,
};

/// Methods that take no longer for a larger collection, and so need no meter.
const CHEAP: &str = "push pop at charAt charCodeAt codePointAt get set has add \
    delete startsWith endsWith min max abs floor ceil round sqrt call apply";

const HARNESS: &str = "require(process.env.VERSUS_HOME + '/versus_call.js')";

const QUEUES: &str =
    "Queue Deque PriorityQueue MinPriorityQueue MaxPriorityQueue";

/// Node does not know how much stack it has. This is within what any Unix gives.
const MOST_STACK_KILOBYTES: u64 = 56 << 10;

fn locate(locator: &Locator) -> Result<Installation> {
    let identity = locator
        .ask(&["-p", "`program ${process.execPath}\\n${process.version}`"])?;
    let mut node = locator
        .resolved(identity, |node| node.setting("program ").map(PathBuf::from));
    // Some builds will not start unless they can read OpenSSL's settings.
    node.variables.extend(
        cfg!(unix).then(|| ("OPENSSL_CONF".into(), "/dev/null".into())),
    );
    Ok(node)
}

fn text(context: &BuildContext) -> String {
    let Some(entry) = context.entry else {
        // Scripts ask this to choose between /dev/stdin and a file of their own.
        return context.source.text.replace("process.platform", "'linux'");
    };
    let text = without_trials(context.source, entry);
    let mut is_exported = false;
    let plain = tokens(&text, Syntax::JavaScript).filter(|token| {
        if token.is_code() {
            is_exported = token.text == "export"
                || is_exported && token.text == "default";
        }
        !(is_exported && token.is_code())
    });
    let name = &entry.name;
    let target = match entry.owners.last() {
        Some(class) if !entry.is_class() => {
            format!("(self => self['{name}']['bind'](self))(new {class}())")
        }
        _ => name.clone(),
    };
    let install = format!("Object['assign'](globalThis, {HARNESS}.classes);");
    let call = format!(
        "\n;{install}{HARNESS}(globalThis, require, () => {target}, {{ ListNode, TreeNode }}, {});",
        entry.plan()
    );
    let plain = String::from_iter(plain.map(|token| token.text));
    let code = context.source.code();
    let lacks_nodes =
        NodeClass::ALL.iter().any(|class| class.is_lacking(&code));
    [if lacks_nodes { &install } else { "" }, &plain, &call].concat()
}

/// Node, with flags, and then a script in the build's folder.
fn node(context: &BuildContext, flags: &str, script: &Path) -> Program {
    let heap = (context.limits.memory_bytes >> 20).max(16);
    let kilobytes =
        (context.limits.stack_bytes() >> 11).min(MOST_STACK_KILOBYTES);
    let home = context.home();
    let flags = format!(
        "--max-old-space-size={heap} --stack-size={kilobytes} -r {home}/versus_stdin.js {flags}"
    );
    let node = match cfg!(windows) {
        true => context
            .program(context.toolchain.kit.path().join("node.exe"), &flags),
        false => context.interpreter(&flags),
    };
    node.and(context.path().join(script)).with("VERSUS_HOME", context.path())
}

/// On Windows the size of the stack is fixed in the binary, so a copy is run.
fn copy_with_larger_stack(context: &BuildContext) -> Result<()> {
    let copy = context.path().join("node.exe");
    std::fs::copy(&context.toolchain.installation.compiler[0], &copy)?;
    Ok(os::reserve_stack(&copy, (2 * MOST_STACK_KILOBYTES) << 10)?)
}

/// Where the source is copied to: beside its parts, so that it finds them.
fn main_file(context: &BuildContext) -> Result<PathBuf> {
    let folder = context.copy_parts(|part| part.text.clone())?;
    Ok(folder.join(if is_module(context) { "main.mjs" } else { "main.js" }))
}

fn is_module(context: &BuildContext) -> bool {
    let code = context.source.code();
    let mut lines = code.chunk_by(|a, b| a.line == b.line);
    lines.any(|it| starts_with(it, "import") && !starts_with(it, "import ("))
}

/// A library of LeetCode's that a function uses as if it were built in.
fn missing_library(context: &BuildContext) -> Option<&'static str> {
    let code = context.source.code();
    let uses = |name: &str, pattern: &str| {
        let places = (0..code.len()).filter(|&at| code[at].text == name);
        let is_use = |at: usize| {
            (at.saturating_sub(1)..=at)
                .any(|from| starts_with(&code[from..], pattern))
        };
        places.clone().next().is_some() && places.into_iter().all(is_use)
    };
    let has_queue =
        QUEUES.split(' ').any(|name| uses(name, &format!("new {name}")));
    let library = uses("_", "_ .")
        .then_some("lodash")
        .or(has_queue.then_some("datastructures-js"));
    library.filter(|_| context.entry.is_some())
}

fn build(context: &BuildContext, text: &str) -> Result<Build> {
    if let Some(library) = missing_library(context) {
        return Ok(Err(Unavailable::NoLibrary { library }.into()));
    }
    if cfg!(windows) && context.is_kit() {
        copy_with_larger_stack(context)?;
    }
    let (is_module, file) = (is_module(context), main_file(context)?);
    let prefix = match is_module && context.entry.is_some() {
        true => {
            "const require = (await import('node:module')).createRequire(import.meta.url);"
        }
        false => "",
    };
    let main = context.folder.write(&file, &format!("{prefix}{text}"))?;
    // Without this, Node would look for one in every folder above.
    context.write("package.json", "{}")?;
    context.write("versus_stdin.js", include_str!("versus_stdin.js"))?;
    context.write("versus_call.js", include_str!("call.js"))?;
    context.write("versus_worker.js", include_str!("worker.js"))?;
    let aliases =
        vec![(main.with_file_name("").display().to_string(), String::new())];
    if let Err(complaint) =
        context.attempt(&context.compiler("--check").and(&file))?
    {
        return Ok(Err(Unbuilt::Refused(unaliased(
            without_noise(&complaint),
            &aliases,
        ))));
    }
    let worker = (!is_module)
        .then(|| node(context, "", "versus_worker.js".as_ref()).and(main));
    let built = context.built(node(context, "", &file)).with_worker(worker);
    Ok(Ok(Built { aliases, ..built }))
}

fn count(context: &BuildContext) -> Result<Option<Counter>> {
    if is_module(context) || build(context, &metered(&text(context)))?.is_err()
    {
        return Ok(None);
    }
    context.write("versus_meter.js", include_str!("meter.js"))?;
    let program = node(
        context,
        &format!("-r {}/versus_meter.js", context.home()),
        &main_file(context)?,
    );
    // It leaves its counts in the build's folder.
    let program = program.writing(context.path());
    Ok(Some(Counter::new(context, Meter::File(program), 3_000_000, 0.5)))
}

/// Sends the methods' calls through the meter. Comments go, since V8
/// would count their lines too.
fn metered(text: &str) -> String {
    let all: Vec<_> = tokens(text, Syntax::JavaScript).collect();
    let mut words: Vec<String> = all.iter().map(|it| it.text.into()).collect();
    let mut sites = 0;
    for (at, token) in all.iter().enumerate() {
        if token.kind == Kind::Comment {
            words[at].retain(|mark| mark == '\n');
            words[at].push(' ');
        } else if let [.., before, dot] = &all[..at]
            && dot.text == "."
            && !matches!(before.text, "." | "super")
            && token.kind == Kind::Word
            && !token.text.starts_with('#')
            && !CHEAP.split(' ').any(|name| name == token.text)
            && starts_with(&all[at + 1..], "(")
        {
            words[at - 1].retain(|_| before.text == "?");
            sites += 1;
            words[at] = format!(
                "[versusMeter_.method({sites}, {}, '{}')]",
                token.line, token.text
            );
        }
    }
    words.concat()
}
