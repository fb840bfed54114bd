//! Names the defect that makes a run fail, where that is certain.
//!
//! That a defect happens is not enough, since a hash may wrap on purpose. The
//! program must be right without it, and wrong with it.

use anyhow::Result;
use runner::Fault;
use runner::trace::{Defect, DefectKind, Ending};

use crate::trial::Trial;
use crate::{Case, Run, vote};

/// How many of the inputs that it passed are looked at for harmless defects.
const MOST_PASSED: usize = 200;

/// With fewer than these, that a line never went out of range says little.
const FEWEST_PASSED: usize = 20;

/// Each line that may be beside the point takes a run, and in C a build.
const MOST_CLEARED: usize = 6;

/// The defects that must all be mended to cure the failure. Mostly there is one,
/// or none is known.
pub fn find(trial: Trial, run: &Run, passed: &[Case]) -> Result<Vec<Defect>> {
    let (instrumented, case) = (&trial.executor.instrumented, &run.case);
    let (Some(trace), Some(tracer)) =
        (instrumented.checked(case)?, instrumented.tracer()?)
    else {
        return Ok(Vec::new());
    };
    // One that ends when it is traced is slow for some other reason.
    let is_overrun = vote::is_overrun(&run.execution);
    if is_overrun && trace.ending != Ending::OutOfSteps {
        return Ok(Vec::new());
    }
    let is_right = |output: &str| match &run.expected.output {
        Some(answer) => {
            let (comparer, basis) =
                (&trial.oracle.comparer, run.expected.basis);
            Ok(comparer.compare_on(basis, case, output, answer)?.is_right())
        }
        // With no answer known, all that can be cured is a crash or a time-out.
        None => anyhow::Ok(run.execution.fault.is_some()),
    };
    let is_cured = |kind, left: &[Defect]| {
        instrumented
            .corrected(case, kind, left)?
            .map_or(Ok(false), |(output, _)| is_right(&output))
    };

    let passed =
        passed.iter().filter(|_| !trace.defects.is_empty()).take(MOST_PASSED);
    let passed = instrumented
        .trace(&Vec::from_iter(passed), tracer.speed / MOST_PASSED as u64)?;
    let harmless = |defect: &&Defect| {
        let is_like = |other: &Defect| {
            (other.kind, other.line) == (defect.kind, defect.line)
        };
        passed.iter().filter(|trace| trace.defects.iter().any(is_like)).count()
    };
    let likeliest_first = |kind| {
        let mut all = Vec::from_iter(
            trace.defects.iter().filter(|defect| defect.kind == kind),
        );
        all.sort_by_key(harmless);
        all
    };

    // Wider types move every array, so they may hide a bad index by chance.
    let has_bad_index_first = trace
        .defects
        .first()
        .is_some_and(|defect| defect.kind == DefectKind::Index);
    for kind in [DefectKind::Overflow, DefectKind::Identity] {
        if trace.has(kind) && !has_bad_index_first && is_cured(kind, &[])? {
            return needed(likeliest_first(kind), |left| is_cured(kind, left));
        }
    }
    if !tracer.corrects
        && !is_overrun
        && let Some((output, unset)) =
            instrumented.corrected(case, DefectKind::Unset, &[])?
        && !unset.is_empty()
        && is_right(&output)?
    {
        let lines_run = Vec::from_iter(tracer.lines_run(&trace));
        // The compiler's warnings cannot be tried one by one.
        let mut unset = unset;
        unset.retain(|defect| lines_run.contains(&defect.line));
        unset.dedup_by(|a, b| a.values == b.values || a.line == b.line);
        return Ok(unset);
    }
    // An index cannot be corrected, so it must never have been harmless.
    let is_telling = passed.len() >= FEWEST_PASSED
        || run.execution.fault == Some(Fault::Crash);
    let index = likeliest_first(DefectKind::Index).into_iter().take(1);
    Ok(index
        .filter(|defect| is_telling && harmless(defect) == 0)
        .cloned()
        .collect())
}

/// Those of the defects that cannot be left as they are, if it is to be cured.
fn needed(
    defects: Vec<&Defect>,
    is_cured: impl Fn(&[Defect]) -> Result<bool>,
) -> Result<Vec<Defect>> {
    let (mut left, mut needed) = (Vec::new(), Vec::new());
    for (tried, defect) in defects.into_iter().rev().enumerate() {
        left.push(defect.clone());
        if tried >= MOST_CLEARED || !is_cured(&left)? {
            needed.splice(..0, left.pop());
        }
    }
    Ok(needed)
}
