//! Hanoi's workloads.

use std::cell::{RefCell, RefMut};
use std::hint::black_box;
use std::io::{self, Write};
use std::ops::ControlFlow;

use problems::hanoi::{Call, Checksum, Hanoi, Move, Sink, Tower, shortest};
use problems::{Entry, Problem, StackGauge};

use crate::{Contest, Counts, Footprint, Job, Outcome, TooLarge, Workload};

/// Each disk more doubles the wait; 26 take some seconds.
const MOST_TIMED: u32 = 26;

/// A tower to move, and the buffer to print into if text is wanted.
pub struct Work {
    tower: Tower,
    /// All variants share it, so none meets a colder cache than another.
    text: Option<RefCell<Vec<u8>>>,
}

impl Work {
    fn checksum(tower: Tower) -> Self {
        Self { tower, text: None }
    }

    fn text(tower: Tower) -> Self {
        Self { tower, text: Some(Hanoi::expected(&tower).into_bytes().into()) }
    }

    /// The buffer, as long as the output, if this work makes text.
    pub fn buffer(&self) -> Option<RefMut<'_, Vec<u8>>> {
        self.text.as_ref().map(RefCell::borrow_mut)
    }

    /// Does the work. The result is the checksum, or else in the buffer.
    fn run(&self, entry: &Entry<Hanoi>) -> Option<Checksum> {
        let Some(mut buffer) = self.buffer() else {
            return Some(entry.checksum(self.tower.disks()));
        };
        buffer.clear();
        // Writing to memory cannot fail, and the check would see it if it did.
        let _ = entry.answer(&self.tower, &mut *buffer);
        None
    }

    fn outcome(&self, detail: impl Into<Vec<u8>>) -> Outcome {
        Outcome { answer: Hanoi::elements(self), detail: detail.into() }
    }
}

impl Contest for Hanoi {
    type Work = Work;

    const HEADLINE: &[&str] = &["checksum-20", "text-20"];

    fn workloads() -> Vec<Workload<Self>> {
        let named = |form: &'static str, work: fn(Tower) -> Work| {
            let towers = [10, 16, 20].into_iter().filter_map(Tower::new);
            towers.map(move |tower| Workload {
                name: format!("{form}-{}", tower.disks()),
                work: work(tower),
            })
        };
        let checksums = named("checksum", Work::checksum);
        checksums.chain(named("text", Work::text)).collect()
    }

    fn work(tower: Tower) -> Result<Work, TooLarge> {
        match tower.disks() {
            ..=Tower::MAX_PRINTED => Ok(Work::text(tower)),
            disks if disks <= MOST_TIMED => Ok(Work::checksum(tower)),
            _ => Err(TooLarge { limit: MOST_TIMED }),
        }
    }

    fn elements(work: &Work) -> u64 {
        (1 << work.tower.disks()) - 1
    }

    fn reference(work: &Work) -> Outcome {
        if work.text.is_some() {
            return work.outcome(Self::expected(&work.tower));
        }
        let mut checksum = Checksum::default();
        let _ = shortest(work.tower.disks()).try_for_each(|m| checksum.step(m));
        work.outcome(format!("{checksum:?}"))
    }

    fn outcome(entry: &Entry<Self>, work: &Work) -> Outcome {
        match work.run(entry) {
            Some(checksum) => work.outcome(format!("{checksum:?}")),
            None => work.outcome(work.buffer().map_or(vec![], |b| b.clone())),
        }
    }

    fn job<'a>(entry: &'a Entry<Self>, work: &'a Work) -> Job<'a> {
        Box::new(move || _ = black_box(black_box(work).run(entry)))
    }

    fn counts(entry: &Entry<Self>, work: &Work) -> Counts {
        let (disks, mut counter) = (work.tower.disks(), CallCounter::default());
        match work.text {
            Some(_) => entry.watch_writing(disks, &mut counter),
            None => _ = entry.watch(disks, &mut counter),
        }
        [("calls", counter.calls), ("stack_depth", counter.deepest)]
    }

    fn footprint(entry: &Entry<Self>, work: &Work) -> Footprint {
        let (disks, mut sink) = (
            work.tower.disks(),
            StackDepthSink { gauge: StackGauge::here(), deepest: 0 },
        );
        match work.text {
            Some(_) => _ = entry.write_moves(disks, &mut sink),
            // The first move is made at the greatest depth.
            None => _ = entry.watch(disks, &mut sink),
        }
        Footprint { peak_stack_bytes: sink.deepest, queue_unit: None }
    }

    fn competes(entry: &Entry<Self>, work: &Work) -> bool {
        work.text.is_some() || !entry.is_for_text()
    }
}

/// Notes the deepest stack under which it is handed text or a move.
struct StackDepthSink {
    gauge: StackGauge,
    deepest: usize,
}

impl Write for StackDepthSink {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.deepest = self.deepest.max(self.gauge.depth());
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink for StackDepthSink {
    fn step(&mut self, _: Move) -> ControlFlow<()> {
        self.deepest = self.gauge.depth();
        ControlFlow::Break(())
    }
}

#[derive(Default)]
struct CallCounter {
    calls: u64,
    depth: u64,
    deepest: u64,
}

impl Sink for CallCounter {
    fn step(&mut self, _: Move) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn enter(&mut self, _: Call) {
        self.calls += 1;
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }
}
