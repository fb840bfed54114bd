//! Kotlin, on the JVM.

use anyhow::Result;
use locale::say;

use super::{Language, java, named};
use crate::context::BuildContext;
use crate::errors::without_noise;
use crate::installation::{Installation, Locator};
use crate::source::outline::closers;
use crate::source::{Token, starts_with};
use crate::{Build, Unbuilt};

pub static LANGUAGE: Language = Language {
    tools: || named(&["kotlinc", "kotlinc.bat"]),
    package: "Kotlin (kotlinc) + JDK",
    probe: "fun main() {}",
    locate,
    allowance: |_| java::ALLOWANCE,
    build,
    has_harness: false,
    count: |_| Ok(None),
    trace: |_| Ok(None),
    correct: |_, _| Ok(None),
    edit: |_, _| Ok(None),
    parts: |_| Vec::new(),
};

/// The compiler's own JVM starts sooner so.
const COMPILER_JVM: &str = "-Xmx1g -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8";

/// `kotlinc` is a script, which runs the compiler on the JDK's `java`.
fn locate(locator: &Locator) -> Result<Installation> {
    let jdk = java::locate(&Locator { tool: &["javac".into()], ..*locator })?;
    let version = locator.ask(&["-version"])?;
    let mut kotlin = locator.as_found(version + &jdk.identity);
    kotlin.paths.extend(jdk.paths);
    Ok(Installation {
        runtime: jdk.runtime,
        variables: jdk.variables,
        ..kotlin
    })
}

fn build(context: &BuildContext) -> Result<Build> {
    // One file needs no package, and its name may be no name for a folder.
    let lines = context
        .source
        .text
        .split('\n')
        .map(|line| if line.starts_with("package ") { "" } else { line });
    let code = context.source.code();
    let text = lines.collect::<Vec<_>>().join("\n")
        + &forwarder(&code).unwrap_or_default();
    context.write("main.kt", &text)?;
    // The probe's jar is the runtime library for all the others.
    let target = if context.is_kit() {
        "-include-runtime -d runtime.jar"
    } else {
        "-d ."
    };
    let compiler = context
        .compiler(&format!("main.kt -nowarn {target}"))
        .with("JAVA_OPTS", COMPILER_JVM);
    if let Err(complaint) = context.compile(&compiler)? {
        return Ok(Err(Unbuilt::Refused(without_noise(&complaint))));
    }
    let Some(main) = main_class(&code) else {
        return Ok(Err(Unbuilt::Refused(say!(
            "it has no fun main",
            "fun main이 없습니다"
        ))));
    };
    let runtime = format!("{}/runtime.jar", context.kit());
    let has_worker =
        !context.is_kit() && java::has_tools(context, java::WORKING)?;
    let worker =
        java::worker(context, &[&runtime], &main).filter(|_| has_worker);
    Ok(Ok(java::built(context, &[&context.home(), &runtime], &main)
        .with_worker(worker)))
}

fn places<'a>(
    code: &'a [Token],
    pattern: &'a str,
) -> impl Iterator<Item = usize> + 'a {
    (0..code.len()).filter(move |&at| starts_with(&code[at..], pattern))
}

/// A top-level `main` that calls an object's, if that is the only one.
fn forwarder(code: &[Token]) -> Option<String> {
    let closers = closers(code);
    let owners = |main: usize| {
        let bodies =
            places(code, "{").filter(|&at| at < main && closers[at] > main);
        let heads = bodies.filter_map(|body| {
            (0..body).rfind(|&at| matches!(code[at].text, "class" | "object"))
        });
        let named =
            heads.filter(|&at| at == 0 || code[at - 1].text != "companion");
        Vec::from_iter(named.map(|at| code[at + 1].text))
    };
    let main = places(code, "fun main (").min_by_key(|&at| owners(at).len())?;
    let arguments = match code.get(main + 3)?.text {
        ")" => "",
        "vararg" => "*arguments",
        _ => "arguments",
    };
    let owner =
        Some(owners(main).join(".")).filter(|owner| !owner.is_empty())?;
    Some(format!(
        "\nfun main(arguments: Array<String>) {{ {owner}.main({arguments}) }}\n"
    ))
}

/// The class that the compiler puts a top-level `main` in.
fn main_class(code: &[Token]) -> Option<String> {
    places(code, "fun main (").next()?;
    let file = places(code, "file : JvmName (")
        .find_map(|at| Some(code.get(at + 4)?.text.trim_matches('"')));
    Some(file.unwrap_or("MainKt").into())
}
