//! JavaScript, on Node.

use anyhow::Result;

use super::{Allowance, Language, Signs};
use crate::built::unaliased;
use crate::errors::without_noise;
use crate::function::script::without_trials;
use crate::source::{Kind, starts_with, tokens};
use crate::supervisor::Program;
use crate::toolchain::Site;
use crate::{Build, Built, Counter, Syntax, Unbuilt};

pub static LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    keywords: "async await case catch class const default delete do export \
        extends finally function import in instanceof let new null of static \
        super switch this throw try typeof undefined var yield",
    tools: &["node"],
    package: "Node.js",
    probe: "console.log(process.execPath)",
    probe_prints_path: true,
    allowance: |_| Allowance { seconds: (3, 2), megabytes: (2, 0) },
    build: |site| build(site, &text(site)),
    has_harness: true,
    count,
    uses: [
        "readFileSync (, createInterface (",
        "console . log, stdout . write",
        "new Map, new Set, shift (, splice (, new Int32Array",
        "sort (",
    ],
    companions: |_, _| Vec::new(),
    program_signs: "log stdout",
    redirects: &["readFileSync ("],
    flushes: &["console . log ("],
    signs: Signs {
        out_of_memory: &[
            "heap out of memory",
            "Array buffer allocation failed",
        ],
        out_of_stack: &["Maximum call stack size"],
        noise: &["(node:", "at node:", "Node.js v", "versus_call.js"],
        ..Signs::NONE
    },
};

/// The methods that meter.js has a cost for.
const CHARGED: &str = "includes indexOf lastIndexOf sort reverse join split \
    shift unshift splice slice concat fill";

/// Node does not know how much stack it has. This is within what any Unix gives.
const MOST_STACK_KILOBYTES: u64 = 56 << 10;

fn text(site: &Site) -> String {
    let Some(entry) = site.entry else {
        // Scripts ask this to choose between /dev/stdin and a file of their own.
        return site.source.text.replace("process.platform", "'linux'");
    };
    let text = without_trials(site.source, entry);
    let mut is_exported = false;
    let plain = tokens(&text, Syntax::JavaScript).filter(|token| {
        if token.is_code() {
            is_exported = token.text == "export"
                || is_exported && token.text == "default";
        }
        !(is_exported && token.is_code())
    });
    let name = &entry.name;
    let holder =
        entry.owners.last().cloned().unwrap_or(format!("{{ {name} }}"));
    let call = format!(
        "\n;require('./versus_call.js')(globalThis, require, {holder}, '{name}');"
    );
    plain.map(|token| token.text).collect::<String>() + &call
}

fn node(site: &Site, rest: &str) -> Program {
    let heap = (site.limits.memory_bytes >> 20).max(16);
    let kilobytes = (site.limits.stack_bytes() >> 11).min(MOST_STACK_KILOBYTES);
    // On Windows, the size of the stack is fixed in the binary.
    let stack = if cfg!(windows) {
        String::new()
    } else {
        format!("--stack-size={kilobytes}")
    };
    site.compiler(&format!(
        "--max-old-space-size={heap} {stack} -r ./stdin.js {rest}"
    ))
}

fn is_module(site: &Site) -> bool {
    let code = site.source.code();
    let mut lines = code.chunk_by(|a, b| a.line == b.line);
    lines.any(|it| starts_with(it, "import") && !starts_with(it, "import ("))
}

fn build(site: &Site, text: &str) -> Result<Build> {
    let is_module = is_module(site);
    let (file, prefix) = match is_module {
        true => (
            "main.mjs",
            "const require = (await import('node:module')).createRequire(import.meta.url);",
        ),
        false => ("main.js", ""),
    };
    site.write(
        file,
        &format!("{}{text}", if site.entry.is_some() { prefix } else { "" }),
    )?;
    site.write("stdin.js", include_str!("stdin.js"))?;
    site.write("versus_call.js", include_str!("call.js"))?;
    site.write("versus_sieve.js", include_str!("sieve.js"))?;
    let aliases =
        vec![(site.folder.join("").display().to_string(), String::new())];
    if let Err(complaint) =
        site.attempt(&site.compiler(&format!("--check {file}")))?
    {
        return Ok(Err(Unbuilt::Refused(unaliased(
            without_noise(&complaint),
            &aliases,
        ))));
    }
    let sieve = (!is_module).then(|| node(site, "versus_sieve.js"));
    Ok(Ok(Built { sieve, aliases, ..Built::plain(node(site, file)) }))
}

fn count(site: &Site) -> Result<Option<Counter>> {
    if is_module(site) || build(site, &metered(&text(site)))?.is_err() {
        return Ok(None);
    }
    site.write("versus_meter.js", include_str!("meter.js"))?;
    let built = Built::plain(node(site, "-r ./versus_meter.js main.js"));
    Ok(Some(Counter {
        library_speed: 4,
        ..Counter::new(site, built, 100_000_000)
    }))
}

/// Sends each costly method's calls through the meter. Comments go, since V8
/// would count their lines too.
fn metered(text: &str) -> String {
    let all: Vec<_> = tokens(text, Syntax::JavaScript).collect();
    let mut words: Vec<String> = all.iter().map(|it| it.text.into()).collect();
    for (at, token) in all.iter().enumerate() {
        if token.kind == Kind::Comment {
            words[at].retain(|mark| mark == '\n');
            words[at].push(' ');
        } else if let [.., before, dot] = &all[..at]
            && dot.text == "."
            && !matches!(before.text, "." | "super")
            && CHARGED.split(' ').any(|name| name == token.text)
            && starts_with(&all[at + 1..], "(")
        {
            words[at - 1].retain(|_| before.text == "?");
            words[at] = format!(
                "[versusMeter_.method({}, '{}')]",
                token.line, token.text
            );
        }
    }
    words.concat()
}
