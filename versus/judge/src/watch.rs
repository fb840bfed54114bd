//! A program's instrumented builds, and all that they have been seen to do.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use runner::trace::{Defect, DefectKind, Ending, Trace, Tracer};
use runner::{Corrected, Scheduling};

use crate::Case;
use crate::program::{MOST_OUTPUT_BYTES, Program};

/// The seconds' worth of steps that a single input is given.
const THOROUGH: u64 = 2;

/// Each build is made when it is first needed.
pub struct Watch {
    program: Arc<dyn Program>,
    tracer: Mutex<Option<Option<Arc<Tracer>>>>,
    corrections: Mutex<HashMap<DefectKind, Option<Arc<Corrected>>>>,
    traces: Mutex<HashMap<Arc<str>, Arc<Trace>>>,
    /// Lines whose overflows, together, have changed an output.
    harmful: Mutex<HashSet<Vec<usize>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no worker panics")
}

impl Watch {
    pub fn new(program: Arc<dyn Program>) -> Self {
        Self {
            program,
            tracer: Mutex::default(),
            corrections: Mutex::default(),
            traces: Mutex::default(),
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
        let Some(tracer) = self.tracer()? else { return Ok(Vec::new()) };
        let mut known = lock(&self.traces);
        let is_short = |trace: &Arc<Trace>| {
            trace.ending == Ending::OutOfSteps && trace.steps < most_steps
        };
        let fresh = Vec::from_iter(
            cases
                .iter()
                .filter(|case| known.get(&case.text).is_none_or(is_short)),
        );
        let inputs = Vec::from_iter(fresh.iter().map(|case| &*case.text));
        let traces =
            tracer.trace(&inputs, most_steps)?.into_iter().map(Arc::new);
        known.extend(fresh.iter().map(|case| case.text.clone()).zip(traces));
        Ok(cases.iter().map(|case| known[&case.text].clone()).collect())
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

    /// What it would print without a kind of defect, if it then ends well and
    /// soon; and any such defects that its compiler has pointed out.
    pub fn corrected(
        &self,
        case: &Case,
        kind: DefectKind,
    ) -> Result<Option<(String, Vec<Defect>)>> {
        if let Some(tracer) = self.tracer()?.filter(|tracer| tracer.corrects) {
            let trace =
                tracer.corrected(&case.text, THOROUGH * tracer.speed, kind)?;
            return Ok(trace
                .output()
                .map(|output| (output.into(), Vec::new())));
        }
        let mut known = lock(&self.corrections);
        if !known.contains_key(&kind) {
            known.extend([(kind, self.program.corrected(kind)?.map(Arc::new))]);
        }
        let Some(Corrected { built, defects }) = known[&kind].as_deref() else {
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
            .corrected(case, DefectKind::Overflow)?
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
