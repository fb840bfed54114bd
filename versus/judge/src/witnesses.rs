//! Right solutions that vouch for an input by agreeing with the reference.
//!
//! Where they differ or crash, the input has likely broken a promise that the
//! description lacks. They are built only once some solution seems to fail.

use std::sync::{Mutex, OnceLock};

use anyhow::Result;
use runner::Execution;

use crate::comparer::Comparer;
use crate::vote::{Answerer, is_overrun};
use crate::{Case, Sample, Submission};

type Build<'a> = Box<dyn Fn() -> Result<Vec<Submission>> + Sync + 'a>;

#[derive(Default)]
pub struct Witnesses<'a> {
    build: Option<Build<'a>>,
    /// Held by whoever is building them.
    building: Mutex<()>,
    called: OnceLock<Vec<Answerer>>,
}

impl<'a> Witnesses<'a> {
    pub fn new(build: Build<'a>) -> Self {
        Self { build: Some(build), ..Self::default() }
    }

    /// Builds them, and keeps those that pass the samples here.
    pub fn call(&self, samples: &[Sample], comparer: &Comparer) -> Result<()> {
        let _building = self.building.lock().expect("no builder panics");
        let (Some(build), None) = (&self.build, self.called.get()) else {
            return Ok(());
        };
        let mut called = Vec::new();
        'witnesses: for executor in
            build()?.into_iter().flat_map(|own| own.executor)
        {
            for Sample { case, output, .. } in samples {
                if !agrees(comparer, case, &*executor.real_on(case)?, output)? {
                    continue 'witnesses;
                }
            }
            called.push(Answerer::new(&executor));
        }
        self.called.get_or_init(|| called);
        Ok(())
    }

    pub fn called(&self) -> &[Answerer] {
        self.called.get().map_or(&[], Vec::as_slice)
    }

    /// Whether one was seen to crash on a case, or to give another answer.
    pub fn object(
        &self,
        comparer: &Comparer,
        case: &Case,
        answer: &str,
    ) -> Result<bool> {
        for witness in self.called() {
            if let Some(run) = witness.executor.seen(case)
                && !is_overrun(&run)
                && !agrees(comparer, case, &run, answer)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn agrees(
    comparer: &Comparer,
    case: &Case,
    run: &Execution,
    answer: &str,
) -> Result<bool> {
    Ok(run.fault.is_none()
        && comparer.compare(case, &run.output, answer)?.is_right())
}
