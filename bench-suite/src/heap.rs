//! Measuring the heap.
//!
//! The counting allocators on crates.io either count all the time or lose the
//! system's fast `calloc`, and both would change the timed runs. This one
//! costs a single untaken branch until it is switched on.

#![allow(unsafe_code, reason = "passes calls on to the system's allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

/// The system's allocator, able to report a job's peak.
///
/// Install it with `#[global_allocator]`.
pub struct HeapMeter;

#[derive(Clone, Copy, Default)]
struct Usage {
    now: isize,
    peak: isize,
}

thread_local! {
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
}

impl HeapMeter {
    /// The most bytes that `job` holds at once on this thread, or `None` if
    /// the meter is not the global allocator.
    pub fn peak(job: impl FnOnce()) -> Option<usize> {
        let installed = metered(|| drop(black_box(Box::new(0u8)))) > 0;
        installed.then(|| metered(job))
    }
}

fn metered(job: impl FnOnce()) -> usize {
    USAGE.set(Some(Usage::default()));
    job();
    USAGE.take().map_or(0, |usage| usage.peak as usize)
}

#[inline]
fn record(change: isize) {
    if let Some(Usage { now, peak }) = USAGE.get() {
        let now = now + change;
        USAGE.set(Some(Usage { now, peak: peak.max(now) }));
    }
}

// SAFETY: every call goes to the system's allocator unchanged, and `record`
// neither allocates nor unwinds.
unsafe impl GlobalAlloc for HeapMeter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        record(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        record(layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, at: *mut u8, old: Layout, size: usize) -> *mut u8 {
        record(size as isize - old.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(at, old, size) }
    }

    unsafe fn dealloc(&self, at: *mut u8, layout: Layout) {
        record(-(layout.size() as isize));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(at, layout) }
    }
}
