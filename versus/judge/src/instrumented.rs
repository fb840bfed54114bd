//! A program's instrumented builds, and all that they have been seen to do.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use runner::trace::{Defect, DefectKind, Ending, Trace, Tracer};
use runner::{Corrected, Scheduling};

use crate::Case;
use crate::program::{MOST_OUTPUT_BYTES, Program};

/// The seconds' worth of steps that a single input is given.
const THOROUGH: u64 = 2;

/// A kind of defect, and those of its kind that are left as they are.
type Correction = (DefectKind, Vec<Defect>);

/// Each build is made when it is first needed.
pub struct Instrumented {
    program: Arc<dyn Program>,
    tracer: Mutex<Option<Option<Arc<Tracer>>>>,
    corrections: Mutex<HashMap<Correction, Option<Arc<Corrected>>>>,
    traces: Mutex<HashMap<Arc<str>, Arc<Trace>>>,
    /// The lines that any trace has run, and the inputs of those that ended well.
    coverage: Mutex<(BTreeSet<usize>, HashSet<Arc<str>>)>,
    /// Lines whose overflows, together, have changed an output.
    harmful: Mutex<HashSet<Vec<usize>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no worker panics")
}

impl Instrumented {
    pub fn new(program: Arc<dyn Program>) -> Self {
        Self {
            program,
            tracer: Mutex::default(),
            corrections: Mutex::default(),
            traces: Mutex::default(),
            coverage: Mutex::default(),
            harmful: Mutex::default(),
        }
    }

    /// `None` if it cannot be traced.
    pub fn tracer(&self) -> Result<Option<Arc<Tracer>>> {
        let mut known = lock(&self.tracer);
        if known.is_none() {
            *known = Some(self.program.tracer()?.map(Arc::new));
        }
        Ok(known.clone().flatten())
    }

    /// Does `work`, while an idle core builds the tracer for later.
    pub fn meanwhile<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            scope.spawn(|| self.tracer());
            work()
        })
    }

    /// A trace for each case, new or remembered; none if it cannot be traced.
    pub fn trace(
        &self,
        cases: &[&Case],
        most_steps: u64,
    ) -> Result<Vec<Arc<Trace>>> {
        let mut known = lock(&self.traces);
        let is_short = |trace: &Arc<Trace>| {
            trace.ending == Ending::OutOfSteps && trace.steps < most_steps
        };
        let mut fresh = cases.to_vec();
        fresh.retain(|case| known.get(&case.text).is_none_or(is_short));
        let traces =
            self.trace_once(&fresh, most_steps)?.into_iter().map(Arc::new);
        known.extend(fresh.iter().map(|case| case.text.clone()).zip(traces));
        Ok(cases
            .iter()
            .flat_map(|case| known.get(&case.text))
            .cloned()
            .collect())
    }

    /// New traces, of which only the coverage is remembered.
    pub fn trace_once(
        &self,
        cases: &[&Case],
        most_steps: u64,
    ) -> Result<Vec<Trace>> {
        let Some(tracer) = self.tracer()? else { return Ok(Vec::new()) };
        let inputs = Vec::from_iter(cases.iter().map(|case| &*case.text));
        let traces = tracer.trace(&inputs, most_steps)?;
        let (lines, finished) = &mut *lock(&self.coverage);
        for (case, trace) in cases.iter().zip(&traces) {
            lines.extend(tracer.lines_run(trace));
            finished.extend(trace.output().map(|_| case.text.clone()));
        }
        Ok(traces)
    }

    /// Whether a trace of this case has ended well.
    pub fn has_finished(&self, case: &Case) -> bool {
        lock(&self.coverage).1.contains(&case.text)
    }

    /// The lines that can run, and that no trace has run so far.
    pub fn lines_not_run(&self, tracer: &Tracer) -> Vec<usize> {
        let lines = BTreeSet::from_iter(tracer.lines());
        lines.difference(&lock(&self.coverage).0).copied().collect()
    }

    /// A trace of one case, if its language has defects that can be seen.
    pub fn checked(&self, case: &Case) -> Result<Option<Arc<Trace>>> {
        match self.tracer()?.filter(|tracer| tracer.checks) {
            Some(tracer) => {
                Ok(self.trace(&[case], THOROUGH * tracer.speed)?.pop())
            }
            None => Ok(None),
        }
    }

    /// What it would print without a kind of defect, but for those `left`, if it
    /// then ends well and soon; and any that its compiler has pointed out.
    pub fn corrected(
        &self,
        case: &Case,
        kind: DefectKind,
        left: &[Defect],
    ) -> Result<Option<(String, Vec<Defect>)>> {
        if let Some(tracer) = self.tracer()?.filter(|tracer| tracer.corrects) {
            let trace = tracer.corrected(
                &case.text,
                THOROUGH * tracer.speed,
                kind,
                left,
            )?;
            return Ok(trace
                .output()
                .map(|output| (output.into(), Vec::new())));
        }
        let mut known = lock(&self.corrections);
        let correction = (kind, left.to_vec());
        if !known.contains_key(&correction) {
            let build = self.program.corrected(kind, left)?;
            known.insert(correction.clone(), build.map(Arc::new));
        }
        let Some(Corrected { built, defects }) = known[&correction].as_deref()
        else {
            return Ok(None);
        };
        let run = built.run(
            &case.text,
            built.limits.time / 2,
            MOST_OUTPUT_BYTES,
            Scheduling::Concurrent,
        )?;
        Ok(run.fault.is_none().then(|| (run.output, defects.clone())))
    }

    /// Whether it overflows on a case, and would not give this `output` otherwise.
    pub fn overflows(&self, case: &Case, output: &str) -> Result<bool> {
        let Some(trace) = self.checked(case)? else { return Ok(false) };
        let overflows = trace
            .defects
            .iter()
            .filter(|defect| defect.kind == DefectKind::Overflow);
        let lines = Vec::from_iter(overflows.map(|defect| defect.line));
        // To correct a large case takes seconds, so smaller ones speak for it.
        if lines.is_empty()
            || case.heavy && lock(&self.harmful).contains(&lines)
        {
            return Ok(!lines.is_empty());
        }
        let is_harmful = self
            .corrected(case, DefectKind::Overflow, &[])?
            .is_none_or(|(exact, _)| exact != output);
        lock(&self.harmful).extend(is_harmful.then_some(lines));
        Ok(is_harmful)
    }

    /// Ends its process, and forgets its traces.
    pub fn shut_down(&self) {
        lock(&self.tracer)
            .iter()
            .flatten()
            .for_each(|tracer| tracer.shut_down());
        lock(&self.traces).clear();
    }
}
