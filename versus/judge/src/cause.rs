//! Names the defect that makes a run fail, where that is certain.
//!
//! That a defect happens is not enough, since a hash may wrap on purpose. The
//! program must be right without it.

use anyhow::Result;
use runner::Fault;
use runner::trace::{Defect, DefectKind, Ending};

use crate::trial::Trial;
use crate::{Case, Run, vote};

/// How many of the inputs that it passed are looked at for harmless defects.
const MOST_PASSED: usize = 200;

/// With fewer than these, that a line never went out of range says little.
const FEWEST_PASSED: usize = 20;

pub fn find(
    trial: Trial,
    run: &Run,
    passed: &[Case],
) -> Result<Option<Defect>> {
    let (instrumented, case) = (&trial.executor.instrumented, &run.case);
    let (Some(trace), Some(tracer)) =
        (instrumented.checked(case)?, instrumented.tracer()?)
    else {
        return Ok(None);
    };
    // One that ends when it is traced is slow for some other reason.
    let is_overrun = vote::is_overrun(&run.execution);
    if is_overrun && trace.ending != Ending::OutOfSteps {
        return Ok(None);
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
    let is_cured = |kind| {
        instrumented
            .corrected(case, kind)?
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
    let likeliest = |kind| {
        trace
            .defects
            .iter()
            .filter(|defect| defect.kind == kind)
            .min_by_key(harmless)
    };

    // Wider types move every array, so they may hide a bad index by chance.
    let has_bad_index_first = trace
        .defects
        .first()
        .is_some_and(|defect| defect.kind == DefectKind::Index);
    for kind in [DefectKind::Overflow, DefectKind::Identity] {
        if trace.has(kind) && !has_bad_index_first && is_cured(kind)? {
            return Ok(likeliest(kind).cloned());
        }
    }
    if !tracer.corrects
        && !is_overrun
        && let Some((output, unset)) =
            instrumented.corrected(case, DefectKind::Unset)?
        && !unset.is_empty()
        && is_right(&output)?
    {
        let lines_run = Vec::from_iter(tracer.lines_run(&trace));
        return Ok(unset
            .into_iter()
            .find(|defect| lines_run.contains(&defect.line)));
    }
    // An index cannot be corrected, so it must never have been harmless.
    let is_telling = passed.len() >= FEWEST_PASSED
        || run.execution.fault == Some(Fault::Crash);
    Ok(likeliest(DefectKind::Index)
        .filter(|defect| is_telling && harmless(defect) == 0)
        .cloned())
}
