//! Java's builds that count, trace, or hold many edits.

use anyhow::Result;

use super::unit::Unit;
use super::{
    Tools, WORKER, can_stay_warm, has_tools, java, prepare, supplied, warm,
};
use crate::Counter;
use crate::context::BuildContext;
use crate::counter::Meter;
use crate::source::Edit;
use crate::trace::{Edited, Tracer};

/// JDK 8 keeps its compiler's classes apart, and so cannot build these.
const INSTRUMENTING: Tools = &[
    ("Instrument.java", include_str!("Instrument.java")),
    ("Checks.java", include_str!("Checks.java")),
    ("Compilation.java", include_str!("Compilation.java")),
    ("Count.java", include_str!("Count.java")),
    ("DeepSize.java", include_str!("DeepSize.java")),
    ("Edits.java", include_str!("Edits.java")),
    ("Exact.java", include_str!("Exact.java")),
    ("Library.java", include_str!("Library.java")),
    ("Meter.java", include_str!("Meter.java")),
    ("Probes.java", include_str!("Probes.java")),
    ("Space.java", include_str!("Space.java")),
    ("Statements.java", include_str!("Statements.java")),
    ("Trace.java", include_str!("Trace.java")),
];

/// A collection then leaves no dead object, and a collection's parts can be read.
const MEASURING: &str = "-XX:MarkSweepDeadRatio=0 \
    --add-opens java.base/java.util=ALL-UNNAMED \
    --add-opens java.base/java.lang=ALL-UNNAMED";

pub fn count(context: &BuildContext) -> Result<Option<Counter>> {
    // The server can stand in for `System.in`, but not for what is behind it.
    let text = ["Input", "Output"].into_iter().zip(["in", "out"]).fold(
        context.source.text.clone(),
        |text, (kind, name)| {
            text.replace(
                &format!("new File{kind}Stream(FileDescriptor.{name})"),
                &format!("System.{name}"),
            )
        },
    );
    let Some((main, _)) =
        instrument(context, "counts", &[prepare(context, &text)])?
    else {
        return Ok(None);
    };
    let (kit, (properties, class)) =
        (context.kit(), main.rsplit_once(' ').unwrap_or(("", &main)));
    let main = format!(
        "{WORKER} {MEASURING} --patch-module java.base={kit}/library.jar {properties} -Dversus.counts=true versus_.Count {class}"
    );
    let meter = Meter::Worker(java(context, &[&kit], &main));
    let can_count = !text.contains("FileDescriptor.") && has_library(context)?;
    Ok(can_count.then(|| Counter::new(context, meter, 10_000_000, 2.0)))
}

/// Whether the kit has the library that counts. It is made on first use.
fn has_library(context: &BuildContext) -> Result<bool> {
    context.in_kit("library", |kit| {
        let tool = format!("versus_.Library {}", kit.kit());
        let make = || {
            Ok(warm(kit, &tool, std::iter::empty())?
                .map(drop)
                .ok_or_else(String::new))
        };
        Ok(kit.cached("library", make)?.is_ok())
    })
}

pub fn trace(context: &BuildContext) -> Result<Option<Tracer>> {
    let unit = prepare(context, &context.source.text);
    let build = instrument(context, "probes", &[unit])?;
    Ok(build
        .map(|(main, _)| tracer(context, &main))
        .transpose()?
        .flatten()
        .map(|tracer| tracer.checking(true)))
}

/// Each edit is a whole source, in a package of its own.
pub fn edit(context: &BuildContext, edits: &[&Edit]) -> Result<Option<Edited>> {
    let units = edits.iter().enumerate().map(|(at, edit)| {
        let mut unit = prepare(context, &edit.apply(&context.source.text));
        unit.move_into(&format!("edit{at}"));
        unit
    });
    let Some((main, built)) =
        instrument(context, "steps", &Vec::from_iter(units))?
    else {
        return Ok(None);
    };
    Ok(tracer(context, &main)?.map(|tracer| {
        Edited::new(tracer, built.into_iter().map(Some).collect())
    }))
}

fn tracer(context: &BuildContext, main: &str) -> Result<Option<Tracer>> {
    let (properties, class) = main.rsplit_once(' ').unwrap_or(("", main));
    let main = format!("{WORKER} {properties} versus_.Trace {class}");
    let program = java(context, &[&context.kit()], &main);
    can_stay_warm(context)
        .then(|| Tracer::new(context, program, 25_000_000))
        .transpose()
}

/// Builds sources with their `probes`, only their `steps`, or their `counts`. The result is
/// their `main`, and which of them were built.
fn instrument(
    context: &BuildContext,
    what: &str,
    units: &[Unit],
) -> Result<Option<(String, Vec<bool>)>> {
    let Unit { text, main: Some(main), .. } =
        prepare(context, &context.source.text)
    else {
        return Ok(None);
    };
    if !has_tools(context, INSTRUMENTING)? {
        return Ok(None);
    }
    let (folder, mut files) = (context.folder.as_sibling(), Vec::new());
    let own = units.iter().map(|unit| (unit.file.clone(), unit.text.clone()));
    for (at, (file, text)) in own.chain(supplied(&text)).enumerate() {
        context.write(&format!("{at}/{file}"), &text)?;
        files.push(format!("{folder}/{at}/{file}"));
    }
    let tool = format!("versus_.Instrument {folder} {what} {}", units.len());
    let Some(refused) = warm(context, &tool, files.into_iter())? else {
        return Ok(None);
    };
    let built = Vec::from_iter((0..units.len()).map(|at| {
        refused.lines().all(|file| !file.contains(&format!("/{at}/")))
    }));
    let lines =
        units.iter().map(|unit| unit.text.lines().count()).max().unwrap_or(0);
    let is_of_use = built.contains(&true) || refused.lines().count() > 1;
    Ok(is_of_use.then(|| (format!("-Dversus.lines={lines} {main}"), built)))
}
